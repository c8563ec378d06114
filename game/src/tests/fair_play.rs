use super::*;

#[test]
fn alone_there_is_no_cooldown_no_window_and_no_clock() {
    let (mut table, [ann]) = Table::seat(open(), "--word kookaburra --stall 0");
    table.guess_all(ann, "kob");
    table.wait(3_600_000);
    assert_eq!((table.board(ann), table.view(ann).pace), ("kook_b____".into(), Pace::default()));
}

#[test]
fn of_a_volley_one_guess_counts_and_the_rest_are_told_the_time_left() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word kookaburra");
    let outcomes: Vec<_> =
        ('a'..='z').map(|letter| table.guess(ann, &letter.to_string())).collect();
    assert_eq!(outcomes[1..], vec![Err(Refusal::Cooldown(2_000)); 25]);
    table.wait(1_500);
    assert_eq!(table.view(ann).me.standing.guesses, 1);
    assert_eq!(table.guess(ann, "k"), Err(Refusal::Cooldown(500)));
    table.wait(500);
    assert_eq!(table.guess(ann, "k"), Ok(()));
}

#[test]
fn in_a_window_every_hit_is_paid_and_only_the_first_miss_is_charged() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--word geese --cooldown 0");
    for (letter, factors) in [("e", [3, 3]), ("x", [-1, 0])] {
        table.guess(ann, letter).unwrap();
        assert_eq!(table.guess(ann, "g"), Err(Refusal::GuessPending));
        table.wait(100);
        table.guess(bob, letter).unwrap();
        table.wait(50);
        let factor = |played: &Played| played.change.checked_div(played.spin as i32).unwrap_or(0);
        assert_eq!([ann, bob].map(|player| factor(table.last_move(player))), factors);
    }
}

#[test]
fn two_right_solves_in_a_window_both_win_against_the_board_as_it_stood() {
    let (mut table, [ann, bob, cat]) = Table::seat(open(), "--word geese --cooldown 2s");
    table.guess(cat, "e").unwrap();
    table.solve(ann, "geese").unwrap();
    table.wait(149);
    table.solve(bob, "geese").unwrap();
    table.wait(1);
    let outcomes = [ann, bob, cat].map(|player| table.last_move(player));
    assert_eq!(
        outcomes.map(|played| (played.revealed.len(), played.finished.is_some())),
        [(5, true), (5, true), (3, false)]
    );
}

#[test]
fn idle_players_do_not_hold_a_round_and_the_clock_keeps_what_is_left() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--word cat");
    table.wait(100_000);
    table.quit(bob);
    table.wait(500_000);
    table.join("Bob");
    table.wait(19_999);
    assert_eq!(table.ending(ann), None);
    table.wait(1);
    assert_eq!(table.ending(ann), Some(Ending::OutOfTime));
}

#[test]
fn a_solve_in_the_last_instant_counts() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word cat --stall 0");
    table.wait(119_950);
    table.solve(ann, "cat").unwrap();
    table.wait(3_000);
    assert_eq!(table.ending(ann), Some(Ending::Solved));
}

#[test]
fn help_that_falls_due_in_a_window_comes_when_it_closes() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word zebra --stall 5s --tie-window 1s");
    table.wait(4_500);
    table.guess(ann, "x").unwrap();
    table.wait(1_000);
    assert_eq!(table.round(ann).hidden(), 4);
}

#[test]
fn a_cooldown_ends_with_its_match() {
    let (mut table, [ann, _]) = Table::seat(hosted(), "--cooldown 10m");
    for _ in 0..2 {
        table.host(ann, HostCommand::Start).unwrap();
        assert_eq!(table.guess(ann, "x"), Ok(()));
        table.host(ann, HostCommand::End).unwrap();
    }
}
