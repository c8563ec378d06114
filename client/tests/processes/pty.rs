//! A program in a real pseudo-terminal, whose screen a test can wait for.

use crate::support::*;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::Write;
use std::process::Command;
use std::sync::mpsc::Receiver;
use std::time::Instant;

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    pub(crate) fn run(home: &Home, arguments: &str) -> Self {
        Self::of(&home.command(CLIENT, arguments))
    }

    pub(crate) fn of(program: &Command) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(program.get_program());
        command.args(program.get_args());
        command.cwd(program.get_current_dir().unwrap());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("TERM", "xterm-256color");
        for (variable, value) in program.get_envs() {
            value.into_iter().for_each(|value| command.env(variable, value));
        }
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keys: pty.master.take_writer().unwrap(),
            output: chunks(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            emulator: vt100::Parser::default(),
            modes_before,
        }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(crate) fn signal(&self, name: &str) {
        signal(self.child.process_id().unwrap(), name);
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Types `keys`, and waits until the screen shows `text`.
    #[track_caller]
    pub(crate) fn press(&mut self, keys: &str, text: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// The word that follows `text`, once that is on the screen.
    #[track_caller]
    pub(crate) fn word_after(&mut self, text: &str) -> String {
        let word = |screen: &vt100::Screen| {
            let contents = screen.contents();
            Some(contents.split_once(text)?.1.split_once(char::is_whitespace)?.0.to_owned())
        };
        self.wait_until(text, |screen| word(screen).is_some());
        word(self.screen()).unwrap()
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, text: &str, is_so: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self.screen()) {
            let chunk =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let Ok(chunk) = chunk else {
                panic!("no {text:?} on:\n{}", self.emulator.screen().contents())
            };
            self.emulator.process(&chunk);
        }
    }

    #[track_caller]
    pub(crate) fn assert_leaves_cleanly(mut self, keys: &str) {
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
