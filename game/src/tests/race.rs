use super::*;

#[test]
fn a_hit_pays_for_each_occurrence_and_a_miss_costs_once() {
    let (mut table, [ann]) = Table::seat(open(), "--word kookaburra");
    table.guess(ann, "A").unwrap();
    let hit = i64::from(table.last_move(ann).spin);
    assert_eq!((table.board(ann), table.reward(ann)), ("____a____a".into(), 2 * hit));
    table.guess(ann, "c").unwrap();
    assert_eq!(table.reward(ann), 2 * hit - i64::from(table.last_move(ann).spin));
}

#[test]
fn a_repeat_is_counted_and_broadcast_and_moves_no_money() {
    let (mut table, [ann, bob]) = Table::seat(open(), &format!("--word kookaburra {NO_WAITS}"));
    table.guess_all(ann, "ae");
    let reward = table.reward(ann);
    table.guess_all(ann, "aea");
    table.guess_all(bob, "e");
    assert_eq!((table.reward(ann), table.reward(bob)), (reward, 0));
    let counts: Vec<_> =
        table.view(ann).me.counts.iter().map(|(letter, count)| (letter.get(), *count)).collect();
    assert_eq!(counts, [('a', 3), ('e', 2)]);
    assert_eq!(table.view(bob).standings.rows[0].guesses, 5);
}

#[test]
fn what_is_not_one_letter_costs_and_counts_nothing() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat --tries 1");
    let before = table.view(ann).clone();
    let cases = [
        ("", NotALetter::Empty),
        ("\u{3164}", NotALetter::Empty),
        ("7", NotALetter::Digit),
        ("?", NotALetter::Symbol),
        ("ab", NotALetter::Several),
        ("cat", NotALetter::Several),
        ("œ", NotALetter::Ligature),
    ];
    for (input, reason) in cases {
        assert_eq!(table.guess(ann, input), Err(Refusal::NotALetter(reason)), "{input}");
    }
    assert_eq!(*table.view(ann), before);
}

#[test]
fn a_solve_pays_for_hidden_cells_costs_if_wrong_and_is_free_if_impossible() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat");
    table.guess_all(ann, "cz");
    let reward = table.reward(ann);
    for impossible in ["dog", "cats", "cot!s", "caz", "cac", ""] {
        assert_eq!(table.solve(ann, impossible), Err(Refusal::CannotFit), "{impossible}");
    }
    table.solve(ann, "cup").unwrap();
    let reward = reward - i64::from(table.last_move(ann).spin);
    assert_eq!(table.reward(ann), reward);
    table.solve(ann, "CAT").unwrap();
    assert_eq!(table.reward(ann), reward + 2 * i64::from(table.last_move(ann).spin));
    assert_eq!(table.ending(ann), Some(Ending::Solved));
}

#[test]
fn each_move_uses_a_try_unless_somebody_else_tried_the_letter_first() {
    let (mut table, [ann, bob]) =
        Table::seat(open(), &format!("--word on --tries double {NO_WAITS}"));
    table.guess_all(ann, "xx");
    table.guess_all(bob, "xx");
    assert_eq!((table.view(ann).tries_left(), table.view(bob).tries_left()), (Some(2), Some(4)));
    table.solve(ann, "up").unwrap();
    table.guess_all(ann, "o");
    assert_eq!(table.guess(ann, "n"), Err(Refusal::OutOfTries));
    table.guess_all(bob, "abc");
    assert_eq!(table.ending(bob), None);
    table.guess_all(bob, "d");
    assert_eq!(table.ending(bob), Some(Ending::OutOfTries));
}

#[test]
fn an_open_room_plays_match_after_match_from_zero() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat --rounds 2");
    let first = table.view(ann).round_id();
    table.solve(ann, "cat").unwrap();
    let reward = table.reward(ann);
    assert_eq!(table.guess(ann, "e"), Err(Refusal::OldRound));
    table.wait(4_000);
    assert_eq!(
        (table.round(ann).number, table.reward(ann), table.view(ann).me.standing.guesses),
        (2, reward, 0)
    );
    assert_eq!(
        table.ask(ann, Request::Guess { round: first, letter: Word::new("e") }),
        Err(Refusal::OldRound)
    );
    let word = table.room.groups.shared.round.as_ref().unwrap().secret.disclose();
    table.solve(ann, &word).unwrap();
    assert!(table.view(ann).summary.as_ref().unwrap().last);
    table.wait(12_000);
    assert_eq!((table.round(ann).number, table.reward(ann)), (1, 0));
}

#[test]
fn a_stall_brings_the_hint_then_free_letters_but_never_the_last() {
    let (mut table, [ann]) = Table::seat(open(), "--pack animals");
    let hidden = table.round(ann).hidden();
    table.wait(19_999);
    assert_eq!(table.round(ann).hint, None);
    table.wait(1);
    assert!(table.round(ann).hint.is_some() && table.round(ann).hidden() == hidden);
    table.wait(20_000);
    assert!(table.round(ann).hidden() < hidden);
    table.wait(3_600_000);
    assert!(table.round(ann).hidden() > 0);
    assert_eq!((table.view(ann).phase, table.reward(ann)), (Phase::Playing, 0));
}

#[test]
fn only_the_summary_waits_for_the_store_and_summaries_keep_their_order() {
    let config = RoomConfig {
        keeps_results: true,
        ..config(rules(&format!("--word cat --pause 0 {NO_WAITS}")))
    };
    let mut table = Table::new(open(), config, 1);
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.join(name));
    table.guess_all(bob, "c");
    table.solve(ann, "cat").unwrap();
    assert_eq!((table.round(ann).number, &table.view(ann).summary), (2, &None));
    table.guess_all(bob, "q");
    table.wait(120_000);
    table.input(Input::Saved { round: table.records[1].id, stored: true });
    assert_eq!(table.view(ann).summary, None);
    table.input(Input::Saved { round: table.records[0].id, stored: false });
    let saved = |event: &Event| {
        if let Event::Summary(summary) = event { Some(summary.saved) } else { None }
    };
    assert_eq!(
        table.heard[&ann].iter().filter_map(saved).collect::<Vec<_>>(),
        [Saved::Failed, Saved::Yes]
    );
    assert_eq!((table.records[0].ranked, table.records[1].ranked), (true, false));
}

#[test]
fn bots_and_a_second_client_of_the_same_person_do_not_make_a_round_rank() {
    let config = RoomConfig {
        keeps_results: true,
        ..config(rules(&format!("--word abcdefghijk --bots 1 {NO_WAITS}")))
    };
    let mut table = Table::new(open(), config, 1);
    let [ann, twin] = ["Ann", "Ann"].map(|name| table.join(name));
    table.guess_all(twin, "a");
    table.wait(11_000);
    table.solve(ann, "abcdefghijk").unwrap();
    assert!(table.view(ann).standings.rows[0].guesses > 0);
    assert_eq!((table.records[0].rows.len(), table.records[0].ranked), (2, false));
}

#[test]
fn a_flood_of_foreign_letters_stops_counting_but_blocks_no_real_guess() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat");
    let outcomes: Vec<_> =
        ('一'..).take(300).map(|letter| table.guess(ann, &letter.to_string())).collect();
    assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 200);
    table.guess_all(ann, "zcat");
    assert_eq!(table.ending(ann), Some(Ending::Solved));
}
