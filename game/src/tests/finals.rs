//! The last round counts double.

use super::*;

/// What the first player's solve pays in each round.
fn pay_for_solving<const PLAYERS: usize>(flags: &str) -> Vec<(bool, i32)> {
    let (mut table, players) = Table::seat::<PLAYERS>(hosted(), &format!("{NO_WAITS} {flags}"));
    let (ann, mut paid) = (players[0], Vec::new());
    table.host(ann, HostCommand::Start).unwrap();
    while table.view(ann).phase == Phase::Playing {
        let (is_final, word) = (table.view(ann).stage.is_final, table.word(ann));
        players.iter().for_each(|&player| drop(table.solve(player, &word)));
        paid.push((is_final, table.last_move(ann).change));
        table.wait(4_000);
    }
    paid
}

#[test]
fn it_doubles_the_same_draw_in_every_mode() {
    for mode in ["race", "class", "wheel"] {
        let flags = format!("--mode {mode} --rounds 3");
        let mut doubled = pay_for_solving::<2>(&format!("{flags} --final off"));
        doubled[2] = (true, 2 * doubled[2].1);
        assert_eq!(pay_for_solving::<2>(&flags), doubled, "{mode}");
    }
}

#[test]
fn a_short_match_has_none_and_neither_has_a_player_alone() {
    let plain = (false, 1_000);
    assert_eq!(pay_for_solving::<2>("--mode class --rounds 2"), [plain; 2]);
    assert_eq!(pay_for_solving::<1>("--mode class --rounds 3"), [plain; 3]);
}
