//! The plain client: the protocol's dialogue on stdin and stdout.

use crate::session::Session;
use crate::{LinkError, Update, catalogue, files};
use anyhow::Result;
use futures_util::FutureExt;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{pin::pin, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use wordrace_protocol::{Event, Millis, Phase, Request, RoomKind, View, clean};
use wordrace_ui::lines::{Dialogue, Step, Typist};
use wordrace_ui::player::{Command, Invitation, Player, Style, quit_warning};

/// The rest of a longer line is passed over. No command comes near it.
const MAX_LINE_BYTES: u64 = 8192;

struct Plain {
    session: Session,
    dialogue: Dialogue,
    typist: Typist,
    started: Instant,
    /// The last line was a quit, and was answered with a warning.
    warned: bool,
    leaving: bool,
}

pub(crate) async fn play(session: Session, style: Style) -> Result<()> {
    for remark in &session.remarks {
        let _ = writeln!(io::stderr(), "{}", clean(remark));
    }
    let mut player = Player::new(session.profile.clone(), style, catalogue());
    player.address = session.addresses.first().cloned();
    let dialogue = Dialogue::new(player);
    let typist = if io::stdin().is_terminal() { Typist::Keyboard } else { Typist::Pipe };
    let mut plain =
        Plain { session, dialogue, typist, started: Instant::now(), warned: false, leaving: false };
    let outcome = plain.converse().await;
    plain.session.close().await;
    outcome
}

impl Plain {
    async fn converse(&mut self) -> Result<()> {
        let mut terminated = pin!(crate::signals::termination()?);
        let mut interrupts = interrupts()?;
        let mut lines = read_lines();
        self.dialogue.disconnected();
        self.announce_server();
        loop {
            self.take_steps();
            // To leave first would make one of the others the host of a game that is ending.
            if self.leaving && self.warning().is_some() {
                break;
            }
            let is_seated = self.dialogue.player().view().is_some();
            let wants_line = is_seated
                && !self.leaving
                && (self.typist == Typist::Keyboard || self.dialogue.is_idle());
            let due = self.dialogue.wake_at(self.now()).filter(|_| !self.leaving);
            tokio::select! {
                biased;
                _ = interrupts.recv() => self.quit(),
                () = &mut terminated, if !self.leaving => self.leave(),
                update = self.session.link.next() => match update {
                    Some(update) => self.follow_all(update)?,
                    None => break,
                },
                line = lines.recv(), if wants_line => self.read(line),
                () = sleep_until(self.started + Duration::from_millis(due.unwrap_or(0))), if due.is_some() => {}
            }
        }
        self.dialogue.disconnected();
        self.dialogue.say(&catalogue().goodbye());
        self.take_steps();
        Ok(())
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn announce_server(&mut self) {
        if let Some(server) =
            self.session.own_server.as_ref().filter(|_| !self.session.addresses.is_empty())
        {
            self.dialogue.say(&format!("listening on {}", server.address()));
            server
                .web_address()
                .into_iter()
                .for_each(|address| self.dialogue.say(&format!("web on http://{address}/")));
            if let Some(address) = server.ssh_address() {
                self.dialogue.say(&format!("ssh on {address}"));
            }
        }
    }

    fn read(&mut self, line: Option<String>) {
        match line {
            Some(line) => {
                self.warned &= self.dialogue.command(&line) == Ok(Command::Quit);
                self.dialogue.read(line, self.typist, self.now());
            }
            // The end of a pipe takes its turn like any line.
            None if self.typist == Typist::Pipe => {
                self.dialogue.read("/quit".into(), Typist::Pipe, self.now())
            }
            None => {
                self.quit();
                self.leave();
            }
        }
    }

    /// Takes what else has come too, so that no prompt stands between the lines of one moment.
    fn follow_all(&mut self, first: Update) -> Result<(), LinkError> {
        self.follow(first)?;
        while let Some(Some(update)) = self.session.link.next().now_or_never() {
            self.follow(update)?;
        }
        Ok(())
    }

    fn follow(&mut self, update: Update) -> Result<(), LinkError> {
        match update {
            Update::Event(event) => {
                let earlier_seat = self.dialogue.player().token();
                self.dialogue.hear(&event, self.now());
                let view = self.dialogue.player().view();
                let is_new_seat = self.dialogue.player().token() != earlier_seat;
                let is_over = match event {
                    // A pupil's outcome comes once all that she did is stored.
                    Event::Exercise(exercise) => exercise.outcome.is_some(),
                    Event::Summary(summary) => {
                        summary.last && view.and_then(View::homework).is_none()
                    }
                    // Such as a daily word that has been played.
                    Event::Welcome(welcome) => welcome.view.phase == Phase::Finished,
                    _ => false,
                };
                let is_own_solo = self.session.own_server.is_some()
                    && view.is_some_and(|view| view.room.kind == RoomKind::Solo);
                let has_only_this = view
                    .is_some_and(|view| view.homework().is_some() && view.own.classwork.is_none());
                if is_over && (is_own_solo || has_only_this) {
                    self.leave();
                } else if is_new_seat && view.is_some_and(|view| view.is_host()) {
                    self.invite();
                }
            }
            Update::Reconnecting => {
                self.dialogue.disconnected();
                self.dialogue.say(&catalogue().reconnecting());
            }
            Update::Restarted => self.dialogue.say(&catalogue().server_restarted()),
            Update::SeatExpired => self.dialogue.say(&catalogue().seat_expired()),
            Update::Lost(error) => {
                self.dialogue.disconnected();
                self.take_steps();
                return Err(error);
            }
        }
        Ok(())
    }

    fn invite(&mut self) {
        if let Some(invitation) = Invitation::new(&self.session.addresses, self.dialogue.player()) {
            self.dialogue.say(&catalogue().friends_join_with());
            for (way, line) in invitation.ways {
                self.dialogue.say(&format!("  {way:<9} {line}"));
            }
            if invitation.link.is_some() {
                self.dialogue.say(&catalogue().link_is_enough());
            }
        }
    }

    fn take_steps(&mut self) {
        while let Some(step) = self.dialogue.next_step(self.now()) {
            match step {
                Step::Print(text) => self.print(&text),
                Step::Send(request) => self.session.link.send(request),
                Step::ReadList(path) => match files::read_list(&path) {
                    Ok(list) => self.dialogue.upload(&list),
                    Err(complaint) => self.dialogue.say(&complaint),
                },
                Step::Save { path, csv } => {
                    let (Ok(outcome) | Err(outcome)) =
                        files::save_results(path.as_deref(), &csv, "/save FILE");
                    self.dialogue.say(&outcome);
                }
                Step::Quit => self.quit(),
            }
        }
    }

    /// With nobody reading, there is nobody playing.
    fn print(&mut self, text: &str) {
        let mut out = io::stdout();
        if out.write_all(text.as_bytes()).and_then(|()| out.flush()).is_err() {
            self.leave();
        }
    }

    fn warning(&self) -> Option<String> {
        let (view, owns_server) =
            (self.dialogue.player().view(), self.session.own_server.is_some());
        quit_warning(view, owns_server, self.session.serves_pupils(), catalogue())
    }

    fn quit(&mut self) {
        match self.warning().filter(|_| !std::mem::replace(&mut self.warned, true)) {
            Some(warning) if self.typist == Typist::Keyboard => {
                return self.dialogue.say(&format!("{warning} {}", catalogue().quit_again()));
            }
            Some(warning) => self.dialogue.say(&warning),
            None => {}
        }
        self.leave();
    }

    fn leave(&mut self) {
        if !std::mem::replace(&mut self.leaving, true) {
            self.dialogue.disconnected();
            if self.warning().is_none() {
                self.session.link.send(Request::Leave);
            }
        }
    }
}

#[cfg(unix)]
fn interrupts() -> io::Result<tokio::signal::unix::Signal> {
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt())
}

#[cfg(windows)]
fn interrupts() -> io::Result<tokio::signal::windows::CtrlC> {
    tokio::signal::windows::ctrl_c()
}

/// On a thread, because a read that tokio has pending on stdin would keep the process from ending.
fn read_lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        let mut line = Vec::new();
        while let Ok(1..) = stdin.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                let _ = stdin.skip_until(b'\n');
            }
            if sender.blocking_send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                break;
            }
            line.clear();
        }
    });
    lines
}
