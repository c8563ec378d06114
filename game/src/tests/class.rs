use super::*;

const CLASS: &str = "--mode class --word zebra --cooldown 0 --rounds 1";

#[test]
fn finishing_pays_by_misses_and_time_breaks_ties() {
    let (mut table, [ann, bob, cat, dan]) = Table::seat(open(), CLASS);
    table.guess_all(dan, "cdfghijklmnozebra");
    table.solve(cat, "cobra").unwrap();
    table.guess_all(cat, "xxzebra");
    table.wait(1_000);
    table.solve(bob, "zebra").unwrap();
    assert_eq!(table.guess(bob, "q"), Err(Refusal::Finished));
    table.wait(1_000);
    table.guess_all(ann, "zebra");
    let rows = &table.view(ann).summary.as_ref().unwrap().rows;
    let results: Vec<_> = rows.iter().map(|(rank, row)| (*rank, row.who.id, row.reward)).collect();
    assert_eq!(results, [(1, bob, 1_000), (2, ann, 1_000), (3, cat, 800), (4, dan, 100)]);
}

#[test]
fn others_see_progress_but_no_letter_and_no_chat_of_those_who_finished() {
    let (mut table, [ann, bob, cat]) = Table::seat(open(), CLASS);
    let eve = table.arrive("Eve", "eve", true).unwrap();
    table.guess_all(ann, "zebra");
    table.solve(cat, "zebra").unwrap();
    table.ask(ann, Request::Chat { text: Sentence::new("it is zebra"), to_team: false }).unwrap();
    table.wait(1_000);
    assert!(table.was_sent(cat, "it is zebra"));
    for other in [bob, eve] {
        assert!(!table.was_sent(other, "zebra") && table.round(other).tried.is_empty());
        assert_eq!(
            (table.board(other), table.view(other).standings.rows[0].found),
            ("_____".into(), 5)
        );
    }
}

#[test]
fn a_large_room_gets_the_leaders_and_its_own_rank_on_a_tick() {
    let (mut table, []) = Table::seat(open(), CLASS);
    let pupils: Vec<PlayerId> = (0..60).map(|number| table.join(&format!("p{number}"))).collect();
    table.wait(1_000);
    let last = pupils[59];
    let heard_before = table.heard[&last].len();
    pupils[..50].iter().for_each(|&pupil| table.solve(pupil, "zebra").unwrap());
    table.wait(1_000);
    assert_eq!(table.heard[&last].len() - heard_before, 2);
    let ranks: Vec<u32> = table.view(last).scoreboard().iter().map(|(rank, _)| *rank).collect();
    assert_eq!(ranks, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 51]);
    table.wait(120_000);
    let rows = &table.view(last).summary.as_ref().unwrap().rows;
    assert_eq!((rows.len(), rows[10].1.who.id), (11, last));
}

#[test]
fn a_board_that_stands_still_is_helped_however_busy_the_others_are() {
    let (mut table, [ann, bob]) = Table::seat(open(), &format!("{CLASS} --stall 5s"));
    for letter in ["z", "e", "b"] {
        table.guess(ann, letter).unwrap();
        table.wait(4_000);
    }
    assert_eq!((table.board(ann), table.round(bob).hidden()), ("zeb__".into(), 3));
}

#[test]
fn a_pause_is_not_part_of_the_time_taken() {
    let (mut table, [ann]) = Table::seat(hosted(), CLASS);
    for command in [HostCommand::Start, HostCommand::Pause(true), HostCommand::Pause(false)] {
        table.host(ann, command).unwrap();
        table.wait(1_000);
    }
    table.solve(ann, "zebra").unwrap();
    assert_eq!(table.view(ann).me.standing.time, 2_000);
}
