//! Players who stay and do nothing.

use super::*;

#[test]
fn after_a_round_without_a_move_they_slow_nobody_until_they_move() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat --pause 1s");
    let idlers: Vec<PlayerId> = (0..7).map(|number| table.join(&format!("p{number}"))).collect();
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
