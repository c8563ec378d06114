//! The full-screen client in a real pseudo-terminal.

use crate::support::*;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::Instant;

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    fn run(home: &Home, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(CLIENT);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("HOME", home.path(""));
        command.env("TERM", "xterm-256color");
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keys: pty.master.take_writer().unwrap(),
            output: chunks(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            emulator: vt100::Parser::default(),
            modes_before,
        }
    }

    /// Types `keys`, and waits until the screen shows `text`.
    #[track_caller]
    fn press(&mut self, keys: &str, text: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        let deadline = Instant::now() + PATIENCE;
        while !self.emulator.screen().contents().contains(text) {
            let chunk =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let Ok(chunk) = chunk else {
                panic!("no {text:?} on:\n{}", self.emulator.screen().contents())
            };
            self.emulator.process(&chunk);
        }
    }

    #[track_caller]
    fn assert_leaves_cleanly(mut self, keys: &str) {
        self.press(keys, "Goodbye");
        assert!(self.child.wait().unwrap().success());
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn a_match_is_played_to_the_podium_and_the_terminal_is_restored() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "solo --word kookaburra --name Ann");
    terminal.press("", "10 letters");
    assert!(
        terminal.emulator.screen().alternate_screen()
            && terminal.emulator.screen().bracketed_paste()
    );
    terminal.press("k", "│ k ││ _ ││ _ ││ k │");
    terminal.press("z", "Z is not in the word.");
    terminal.press("\x1b[200~kookaburra\x1b[201~", "Solve  kookaburra");
    terminal.press("\r", "Press Space for a rematch.");
    terminal.press(" ", "Press a letter to guess it.");
    terminal.assert_leaves_cleanly("\x1b");
}

#[test]
fn one_enter_at_the_menu_starts_a_round_against_two_bots() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "");
    terminal.press("", "Play the bots");
    terminal.press("\r", "Sprocket (bot)");
    terminal.assert_leaves_cleanly("\x03");
}

#[test]
fn the_menu_joins_a_server_and_survives_a_wrong_code() {
    let home = Home::new();
    let server = home.server("--word cat");
    let mut terminal = Terminal::run(&home, "");
    terminal.press("", "Play the bots");
    terminal.press(&format!("\t\t\r{}\rAAAAA\r", server.address), "No room has that code");
    terminal.press("\x15\r", "room main");
    terminal.assert_leaves_cleanly("\rquit\r");
}

#[test]
fn sigterm_restores_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "solo --word cat");
    terminal.press("", "3 letters");
    signal(terminal.child.process_id().unwrap(), "TERM");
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
