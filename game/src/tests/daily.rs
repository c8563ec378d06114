use super::*;
use rand::seq::IndexedRandom;
use wordrace_protocol::Daily;

/// On a server whose own rules are nothing like the daily word's, after a streak of four.
fn visit(day: i32, moves: &str) -> (Table, PlayerId) {
    let rules = rules("--mode wheel --word cat --bots 2 --teams 2 --language de");
    let mut table =
        Table::new(RoomKind::Solo, RoomConfig { keeps_results: true, ..config(rules) }, 1);
    let (identity, name) = (IdentityHash([0; 32]), "Ann".parse().unwrap());
    let progress = DailyProgress {
        language: wordrace_words::Language::english(),
        source: Source(1),
        identity,
        name,
        day,
        moves: moves.into(),
        solved: false,
        is_late: false,
    };
    table.prepared = Some(Box::new(Prepared::daily(
        progress,
        "today",
        DailyRecord { streak: 4, ..Default::default() },
    )));
    let ann = table.join("Ann");
    (table, ann)
}

fn card(table: &Table, player: PlayerId) -> Daily {
    table.view(player).stage.daily.clone().unwrap()
}

#[test]
fn only_misses_use_tries_the_third_shows_the_hint_and_the_sixth_ends_the_streak() {
    let (mut table, ann) = visit(1, "");
    let word = table.word(ann);
    assert_eq!(
        (&*word, table.view(ann).standings.players),
        (wordrace_words::DailyWords::of(wordrace_words::Language::english()).on(1).word, 1)
    );
    table.guess_all(ann, &word[..1]);
    assert!(table.guess(ann, &word[..1]).is_err());
    for (miss, letter) in ('a'..='z').filter(|letter| !word.contains(*letter)).take(6).enumerate() {
        assert_eq!(table.round(ann).hint.is_some(), miss >= 3);
        table.guess_all(ann, &letter.to_string());
    }
    let card = card(&table, ann);
    assert_eq!((card.is_over, card.is_solved, card.streak, card.moves.len()), (true, false, 0, 7));
    assert_eq!(table.host(ann, HostCommand::Start), Err(Refusal::NotHost));
    assert!(table.records.is_empty());
}

#[test]
fn leaving_tells_no_word_and_a_solved_day_stays_solved() {
    let (mut table, ann) = visit(1, "");
    assert_eq!(table.quit(ann), Closing::Left);
    let (table, ann) = visit(1, "?!");
    let card = card(&table, ann);
    assert_eq!(
        (table.view(ann).phase, card.streak, card.moves),
        (Phase::Finished, 5, vec![false, true])
    );
    assert_eq!(table.daily, None);
}

#[test]
fn a_visit_after_any_move_finds_all_as_it_was_left() {
    for day in 0..40 {
        let (mut rng, (mut table, ann)) = (ChaCha8Rng::seed_from_u64(day as u64), visit(day, ""));
        let word = table.word(ann);
        let letters: Vec<char> = word.chars().chain("etxqñ!?".chars()).collect();
        while table.view(ann).phase == Phase::Playing {
            let _ = match letters.choose(&mut rng).unwrap() {
                '!' => table.solve(ann, &word),
                '?' => table.solve(ann, &format!("j{}", &word[1..])),
                letter => table.guess(ann, &letter.to_string()),
            };
            let (again, _) = visit(day, table.daily.as_ref().map_or("", |saved| &saved.moves));
            assert_eq!(
                (again.round(ann), &again.view(ann).me),
                (table.round(ann), &table.view(ann).me)
            );
            assert_eq!(card(&again, ann), card(&table, ann));
        }
    }
}

#[test]
fn moves_that_another_tab_has_stored_are_made_here_too() {
    let (mut table, ann) = visit(1, "?");
    table.input(Input::DailyRead(String::new()));
    table.input(Input::DailyRead("???".into()));
    assert_eq!((table.view(ann).tries_left(), &table.daily), (Some(3), &None));
    table.input(Input::DailyRead("??????".into()));
    assert!(card(&table, ann).is_over && table.solve(ann, &table.word(ann)).is_err());

    let (mut parted, _) = visit(1, "?");
    parted.input(Input::DailyRead("e".into()));
    assert!(parted.is_shut);
}
