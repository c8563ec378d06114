//! The full-screen client in a real pseudo-terminal.

use crate::{pty::Terminal, support::*};

#[test]
fn a_match_is_played_to_the_podium_and_the_terminal_is_restored() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "solo --word kookaburra --name Ann");
    terminal.press("", said(T.letter_count(10)));
    assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
    terminal.press("k", "│ k ││ _ ││ _ ││ k │");
    terminal.press("z", said(T.outcome_miss("Z")));
    terminal.press("\x1b[200~kookaburra\x1b[201~", "Solve  kookaburra");
    terminal.press("\r", said(T.podium_for_host()));
    terminal.press(" ", said(T.first_move()));
    terminal.assert_leaves_cleanly("\x1b");
}

#[test]
fn one_enter_at_the_menu_starts_a_round_against_two_bots() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "");
    terminal.press("", said(T.menu_solo()));
    terminal.press("\r", "Sprocket (bot)");
    terminal.assert_leaves_cleanly("\x03");
}

#[test]
fn the_menu_joins_a_server_and_survives_a_wrong_code() {
    let home = Home::new();
    let server = home.server("--word cat");
    let mut terminal = Terminal::run(&home, "");
    terminal.press("", said(T.menu_solo()));
    terminal.press(&format!("\t\t\r{}\rAAAAA\r", server.address), said(T.wrong_code()));
    terminal.press("\x15\r", "room main");
    terminal.assert_leaves_cleanly("\rquit\r");
}

#[test]
fn sigterm_restores_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "solo --word cat");
    terminal.press("", said(T.letter_count(3)));
    terminal.signal("TERM");
    terminal.assert_leaves_cleanly("");
}

#[test]
fn at_a_keyboard_the_plain_client_refuses_an_early_guess_with_the_time_left() {
    let home = Home::new();
    let server = home.server("--word cat --cooldown 1h");
    let _other = home.join(server.address, "");
    let mut terminal = Terminal::run(&home, &format!("join {} --plain", server.address));
    terminal.press("", "Enter a letter:");
    terminal.press("c\r", "Board: c _ _");
    terminal.press("a\r", "Too soon: wait 3");
    terminal.assert_leaves_cleanly("\x04");
}
