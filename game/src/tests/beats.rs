//! The race on its default pacing: beats, solves that do not wait, and the last call.

use super::*;

fn factor(played: &Played) -> i32 {
    played.change / played.spin as i32
}

#[test]
fn four_pick_unseen_and_all_who_chose_a_letter_answer_for_it() {
    let (mut table, [ann, bob, cat, dan]) = Table::seat(open(), "--word geese");
    for (player, letter) in [(ann, "e"), (bob, "x"), (cat, "e")] {
        table.guess(player, letter).unwrap();
        table.wait(900);
    }
    let beat = table.view(dan).stage.beat.clone().unwrap();
    assert_eq!((beat.picked, beat.players, table.board(dan)), (3, 4, "_____".into()));
    assert_eq!((table.view(ann).own.pick.unwrap().get(), table.view(dan).own.pick), ('e', None));
    table.guess(dan, "x").unwrap();
    assert_eq!([ann, bob, cat, dan].map(|player| factor(table.last_move(player))), [3, -1, 3, -1]);
}

#[test]
fn a_beat_waits_three_seconds_at_most() {
    let (mut table, [ann, _, _, _]) = Table::seat(open(), "--word geese");
    table.guess(ann, "g").unwrap();
    table.wait(2_999);
    assert_eq!(table.guess(ann, "e"), Err(Refusal::GuessPending));
    table.wait(1);
    assert_eq!((table.board(ann), table.guess(ann, "e")), ("g____".into(), Ok(())));
}

#[test]
fn a_solve_never_waits_behind_a_letter_and_is_not_paid_twice_for_it() {
    for flags in ["", "--cooldown 12s"] {
        let (mut table, [ann, _, _, _]) = Table::seat(open(), &format!("--word geese {flags}"));
        table.guess(ann, "e").unwrap();
        table.solve(ann, "geese").unwrap();
        table.wait(3_000);
        let me = &table.view(ann).me.standing;
        assert_eq!((me.solved, me.guesses, factor(table.last_move(ann))), (true, 1, 5));
    }
}

#[test]
fn a_wrong_solve_delays_the_next_solve_and_no_letter() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word geese");
    table.solve(ann, "goose").unwrap();
    table.wait(1_000);
    assert_eq!(table.solve(ann, "geese"), Err(Refusal::Cooldown(2_000)));
    assert_eq!(table.guess(ann, "g"), Ok(()));
}

#[test]
fn in_the_last_call_the_word_stays_hidden_a_tie_pays_in_full_and_a_late_solve_half() {
    let (mut table, [ann, bob, cat, dan]) = Table::seat(open(), "--word geese");
    table.solve(ann, "geese").unwrap();
    table.wait(150);
    table.solve(bob, "geese").unwrap();
    table.wait(2_000);
    table.solve(cat, "geese").unwrap();
    let spins = [ann, bob, cat].map(|player| table.last_move(player).spin);
    assert!(spins[0] >= 300 && spins[1] >= 300 && spins[2] == spins[1] / 2, "{spins:?}");
    let sent_a_cell =
        |event: &Event| matches!(event, Event::Played(played) if !played.revealed.is_empty());
    assert!(!table.heard[&dan].iter().any(sent_a_cell) && table.view(dan).stage.last_call);
    assert_eq!((table.board(ann), table.ending(dan)), ("geese".into(), None));
    table.wait(850);
    assert_eq!((table.ending(dan), table.board(dan)), (Some(Ending::Solved), "geese".into()));
}

#[test]
fn players_are_reminded_of_the_time() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word geese --stall 0");
    table.wait(119_000);
    let reminders = [30_000, 10_000].map(|left| Event::from(News::TimeLeft { left }));
    assert!(table.heard[&ann].ends_with(&reminders));
}
