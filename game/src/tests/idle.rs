//! Players who stay and do nothing.

use super::*;

#[test]
fn after_a_round_without_a_move_they_slow_nobody_until_they_move() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat --pause 1s");
    let idlers: Vec<PlayerId> = (0..7).map(|number| table.join(&format!("p{number}"))).collect();
    table.wait(10_000);
    table.solve(ann, "cat").unwrap();
    table.wait(4_000);
    table.guess_all(ann, "xq");
    assert_eq!(table.view(ann).me.standing.guesses, 2);
    table.guess(idlers[0], "j").unwrap();
    table.guess(ann, "z").unwrap();
    assert_eq!(table.guess(ann, "v"), Err(Refusal::Cooldown(2_000)));
}

#[test]
fn one_idler_makes_only_the_first_class_round_run_its_clock() {
    let (mut table, [ann, _]) = Table::seat(open(), "--mode class --word cat --pause 1s");
    table.solve(ann, "cat").unwrap();
    assert_eq!(table.view(ann).phase, Phase::Playing);
    table.wait(121_000);
    table.solve(ann, &table.word(ann)).unwrap();
    assert_eq!((table.view(ann).phase, table.ending(ann)), (Phase::Break, Some(Ending::Solved)));
}

#[test]
fn a_round_that_is_skipped_at_once_makes_nobody_idle() {
    let (mut table, [ann, _]) = Table::seat(hosted(), "--mode class --pause 0");
    table.host(ann, HostCommand::Start).unwrap();
    table.host(ann, HostCommand::Skip).unwrap();
    table.solve(ann, &table.word(ann)).unwrap();
    assert_eq!((table.round(ann).number, table.view(ann).phase), (2, Phase::Playing));
}

#[test]
fn a_round_that_others_end_within_seconds_of_its_start_or_of_my_coming_does_not_count() {
    let (mut table, [ann, bob]) = Table::seat(open(), &format!("--pause 1s --stall 0 {NO_WAITS}"));
    table.wait(9_000);
    table.solve(ann, &table.word(ann)).unwrap();
    assert!(!table.view(bob).own.is_idle);
    table.wait(30_000);
    let late = table.join("Cat");
    table.solve(ann, &table.word(ann)).unwrap();
    assert_eq!([bob, late].map(|player| table.view(player).own.is_idle), [true, false]);
}

#[test]
fn who_made_no_move_in_the_last_match_has_a_turn_in_the_next() {
    for mode in ["wheel", "setters"] {
        let (mut table, [ann, bob]) = Table::seat(hosted(), &format!("--rounds 1 {NO_WAITS}"));
        table.host(ann, HostCommand::Start).unwrap();
        table.wait(15_000);
        table.solve(bob, &table.word(bob)).unwrap();
        assert!(table.view(ann).own.is_idle);
        table.host(ann, HostCommand::set("mode", mode)).unwrap();
        table.host(ann, HostCommand::set("rounds", 2)).unwrap();
        table.host(ann, HostCommand::Start).unwrap();
        table.wait(45_000);
        table.host(ann, HostCommand::Skip).unwrap();
        table.wait(4_000);
        let is_her_turn = |event: &Event| matches!(event, Event::News(news) if matches!(&**news, News::Turn { who } | News::Choosing { who } if who.id == ann));
        assert!(table.heard[&ann].iter().any(is_her_turn), "{mode}");
    }
}
