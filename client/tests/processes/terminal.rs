//! The full-screen client in a real pseudo-terminal.

use crate::{pty::Terminal, support::*};

#[test]
fn a_match_is_played_to_the_podium_and_the_terminal_is_restored() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "solo --word kookaburra --name Ann");
    terminal.press("", said(T.letter_count(10)));
    assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
    terminal.press("k\r", "│ k ││ _ ││ _ ││ k │");
    terminal.press("z\r", said(T.outcome_miss("Z")));
    terminal.press("\x1b[200~kookaburra\x1b[201~", "Guess  kookaburra");
    terminal.press("\r", said(T.podium_for_host()));
    terminal.press("\r", said(T.first_move()));
    terminal.press("\x1b", said(T.menu_solo()));
    terminal.assert_leaves_cleanly("\x1b");
}

#[test]
fn the_menu_shows_the_record_on_the_server_of_the_last_visit_however_the_name_is_spelled() {
    let (home, servers_home) = (Home::new(), Home::new());
    let server = servers_home.server("--word cat");
    let mut terminal = Terminal::run(&home, &format!("join {} --name dana", server.address));
    terminal.press("", said(T.letter_count(3)));
    terminal.press("cat\r", said(T.legend_summary()));
    terminal.assert_leaves_cleanly("\x03");

    let mut terminal = Terminal::run(&home, "--name Dana");
    terminal.press("", said(T.menu_record()));
    terminal.press("\t\t\t\t\t\r", said(T.records_on(server.address)));
    terminal.wait_until("one solved round", |screen| {
        let solved = screen
            .contents()
            .split_once(&T.record_solved())
            .map(|(_, rest)| rest.trim().to_owned());
        solved.is_some_and(|rest| rest.starts_with('1'))
    });
    terminal.press("\r\t\r", said(T.all_time()));
    terminal.assert_leaves_cleanly("\x03");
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
    terminal.assert_leaves_cleanly("quit\r");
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
