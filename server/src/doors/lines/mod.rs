//! The door for netcat and telnet: a name, then the plain client's dialogue. ssh without a terminal
//! has the same dialogue.

pub(crate) mod codec;
mod naming;

pub(crate) use naming::PageLink;

use super::printable;
use crate::delivery::{EncodedEvent, Encoding, Preferences, Writer};
use crate::net::{Reader, Wire};
use crate::session::{Door, Received, Session};
use crate::{Limits, gate::Admission, hub::Hub, rooms::door_names};
use codec::{Typed, TypedLines};
use futures_util::{FutureExt, StreamExt};
use std::{collections::VecDeque, io, io::Cursor, sync::Arc, time::Duration};
use tokio::io::{AsyncReadExt, Chain};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::codec::FramedRead;
use wordrace_protocol::{Closing, Event, Fault, Identity, Millis, Refusal, Request, Target};
use wordrace_ui::lines::{Dialogue, Step, Typist};
use wordrace_ui::player::{Command, Player, Profile, Style};
use wordrace_ui::{Catalogue, wording::Worded};

/// After an interrupt, telnet hides all output until this answers its timing mark.
const NO_TIMING_MARK: [u8; 3] = [255, 252, 6];

/// Beyond these, lines stay in the socket until their turn.
const LINES_AHEAD: usize = 16;

/// The bytes that chose this door, then the rest.
type LineReader<R> = FramedRead<Chain<Cursor<Vec<u8>>, R>, TypedLines>;

/// `page` is where to send a browser that came to this port.
pub(crate) async fn serve(
    wire: impl Wire + 'static,
    start: Vec<u8>,
    page: Option<PageLink>,
    hub: Arc<Hub>,
    admission: Admission,
) {
    let (reader, writer) = tokio::io::split(wire);
    let mut writer: Writer = Box::pin(writer);
    let mut input = read_lines(reader, start, hub.limits);
    let t = Catalogue::default();
    let naming =
        timeout(hub.limits.entry_time, naming::ask(&mut input, &mut writer, page.as_ref(), t));
    let Some(answer) = admission.displacement().run_until_cancelled_owned(naming).await else {
        let farewell = t.sorry(Fault::Displaced.worded(t)) + "\r\n";
        let wire = tokio::io::join(input.into_inner(), writer);
        return drop(
            timeout(crate::net::LINGER, crate::net::say_and_close(wire, farewell.as_bytes())).await,
        );
    };
    match answer {
        Ok(Ok(Some((name, token)))) => {
            // Netcat has nowhere to keep a secret, so each visit is a new player but for its seat key.
            let profile = Profile { name, identity: Identity(rand::random()) };
            let request = token.map_or_else(|| profile.enter(Target::main()), Request::Resume);
            let door = Lines::new(input, Client::Netcat, profile, [request], t);
            Session::new(hub, admission, &door, writer).serve(door).await;
        }
        _ => close(input, writer).await,
    }
}

pub(super) fn read_lines<R: Reader>(reader: R, start: Vec<u8>, limits: Limits) -> LineReader<R> {
    let input = Cursor::new(start).chain(reader);
    FramedRead::with_capacity(input, TypedLines::new(limits.line_bytes), 256)
}

async fn close<R: Reader>(input: LineReader<R>, writer: Writer) {
    crate::net::close(tokio::io::join(input.into_inner(), writer)).await;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Client {
    Netcat,
    SshGuest,
    /// The key takes the seat back, and keeps the record.
    SshWithKey,
}

pub(super) struct Lines<R> {
    input: LineReader<R>,
    client: Client,
    dialogue: Dialogue,
    t: Catalogue,
    requests: VecDeque<Request>,
    output: Vec<u8>,
    opened: Instant,
    /// Whether the peer has been waited for since its last line. If not, the next one is piped.
    waited: bool,
    /// The same, while a line waits its turn. It outlasts a wait that an event cuts short.
    caught_up: bool,
    last_typist: Typist,
    /// What was read while an earlier line waited its turn. `None` is the end of the input.
    ahead: VecDeque<Option<Typed>>,
    ended: bool,
}

impl<R: Reader> Lines<R> {
    pub(super) fn new(
        input: LineReader<R>,
        client: Client,
        profile: Profile,
        requests: impl IntoIterator<Item = Request>,
        t: Catalogue,
    ) -> Self {
        let mut dialogue = Dialogue::new(Player::new(profile, Style::Transcript, t));
        requests.into_iter().for_each(|request| dialogue.send(request));
        Self {
            input,
            client,
            dialogue,
            t,
            requests: VecDeque::new(),
            output: Vec::new(),
            opened: Instant::now(),
            waited: false,
            caught_up: false,
            last_typist: Typist::Pipe,
            ahead: VecDeque::new(),
            ended: false,
        }
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    fn take_steps(&mut self) {
        while let Some(step) = self.dialogue.next_step(self.now()) {
            match step {
                Step::Print(text) if self.client == Client::Netcat => {
                    self.output.extend(text.replace('\n', "\r\n").bytes())
                }
                Step::Print(text) => self.output.extend(text.bytes()),
                Step::Send(request) => self.requests.push_back(request),
                Step::ReadList(_) => self.dialogue.say(&self.t.no_files()),
                Step::Save { csv, .. } => self.dialogue.say(&printable(&csv)),
                Step::Quit => self.dialogue.send(Request::Leave),
            }
        }
    }

    /// Unconstrained, or a busy task would be told that a line which is there has not come.
    fn typed_already(&mut self) -> Option<Option<io::Result<Typed>>> {
        tokio::task::unconstrained(self.input.next()).now_or_never()
    }

    async fn next_typed(&mut self) -> Option<io::Result<Typed>> {
        if let Some(typed) = self.ahead.pop_front() {
            return typed.map(Ok);
        }
        if let Some(typed) = self.typed_already() {
            return typed;
        }
        self.waited = true;
        self.input.next().await
    }

    /// Waits for the held line's turn, and meanwhile notices a peer that leaves or dies.
    async fn wait_for_turn(&mut self) -> Received {
        let due = self.dialogue.wake_at(self.now());
        let may_read = self.ahead.len() < LINES_AHEAD && self.ahead.back() != Some(&None);
        let ready = match may_read.then(|| self.typed_already()).flatten() {
            Some(typed) => typed,
            None => {
                self.caught_up |= may_read;
                tokio::select! {
                    () = sleep_until(self.opened + Duration::from_millis(due.unwrap_or(0))), if due.is_some() => return Received::Output,
                    typed = self.input.next(), if may_read => typed,
                    else => std::future::pending().await,
                }
            }
        };
        let was_typed = std::mem::take(&mut self.caught_up);
        let awaits_round = self.dialogue.awaits_round(self.now());
        match ready.transpose() {
            Ok(Some(interrupt @ Typed::Interrupt { .. })) => self.read(interrupt),
            // Behind a guess that waits for a match to start, a quit could wait for ever.
            Ok(Some(Typed::Line(line)))
                if was_typed
                    && awaits_round
                    && self.dialogue.command(&line) == Ok(Command::Quit) =>
            {
                self.dialogue.send(Request::Leave)
            }
            // A letter may wait seconds for its beat, and a solve that is typed meanwhile must not.
            Ok(Some(Typed::Line(line))) if was_typed && self.may_overtake(&line) => {
                self.dialogue.read(line, Typist::Remote, self.now())
            }
            Ok(typed) => self.ahead.push_back(typed),
            Err(_) => return Received::Gone,
        }
        Received::Activity
    }

    fn may_overtake(&self, line: &str) -> bool {
        let is_next = self.ahead.is_empty() && !self.dialogue.holds_a_line();
        is_next && matches!(self.dialogue.command(line), Ok(Command::Solve(_)))
    }

    fn read(&mut self, typed: Typed) {
        self.caught_up = false;
        self.last_typist =
            if std::mem::take(&mut self.waited) { Typist::Remote } else { Typist::Pipe };
        match typed {
            Typed::Line(line) => self.dialogue.read(line, self.last_typist, self.now()),
            Typed::TooLong(_) => self.dialogue.say(&self.t.line_too_long()),
            Typed::NotText => self.dialogue.say(&self.t.line_not_text()),
            Typed::Interrupt { by_telnet } => {
                self.output.extend(NO_TIMING_MARK.iter().filter(|_| by_telnet));
                self.dialogue.send(Request::Leave);
            }
            Typed::Refusal(bytes) => self.output.extend(bytes),
            Typed::Noise => {}
        }
    }

    /// The end of a pipe is a quit. An end that comes out of silence may be a cut line, which
    /// ssh reports as an error instead.
    fn end_of_input(&mut self) {
        if self.client != Client::Netcat || (!self.waited && self.last_typist == Typist::Pipe) {
            return self.dialogue.read("/quit".into(), Typist::Pipe, self.now());
        }
        self.dialogue.disconnected();
        self.say_seat_key();
        self.dialogue.say(&self.t.goodbye());
        self.ended = true;
    }

    fn offer_other_rooms(&mut self, refusal: &Refusal) {
        if !matches!(refusal, Refusal::CodeNeeded | Refusal::WrongCode) {
            self.dialogue.say(&self.t.offer_other_rooms());
        }
    }

    fn say_seat_key(&mut self) {
        if let Some(token) =
            self.dialogue.player().token().filter(|_| self.client != Client::SshWithKey)
        {
            self.dialogue.say(&format!(
                "{}\n/resume {token}",
                self.t.if_cut_off(self.client == Client::Netcat)
            ));
        }
    }
}

impl<R: Reader> Door for Lines<R> {
    const ANSWERS_PINGS: bool = false;
    const ENCODING: Encoding = |_| None;

    fn name(&self) -> &'static str {
        if self.client == Client::Netcat { door_names::LINES } else { door_names::SSH }
    }

    async fn receive(&mut self) -> Received {
        self.take_steps();
        if let Some(request) = self.requests.pop_front() {
            return Received::Request(request);
        }
        if !self.output.is_empty() {
            return Received::Output;
        }
        if self.ended {
            return Received::Gone;
        }
        if !self.dialogue.is_idle() {
            return self.wait_for_turn().await;
        }
        match self.next_typed().await {
            Some(Ok(typed)) => self.read(typed),
            Some(Err(_)) => return Received::Gone,
            None => self.end_of_input(),
        }
        Received::Activity
    }

    fn hear(&mut self, EncodedEvent { event, .. }: &EncodedEvent, _: Preferences) {
        // The key scrolled away long ago, and netcat does not come back by itself.
        if matches!(event, Event::Closed(Closing::Shutdown | Closing::Fault(_))) {
            self.say_seat_key();
        }
        self.dialogue.hear(event, self.now());
        match event {
            Event::Welcome(welcome) => {
                let stage = &welcome.view.stage;
                let counts_on_a_later_visit =
                    stage.daily.is_some() || stage.ladder.is_some() || stage.challenge.is_some();
                match self.client {
                    Client::Netcat if counts_on_a_later_visit => {
                        self.dialogue.say(&self.t.netcat_keeps_no_secret())
                    }
                    Client::SshGuest if counts_on_a_later_visit => {
                        self.dialogue.say(&self.t.ssh_guest())
                    }
                    _ => {}
                }
                self.say_seat_key();
            }
            Event::Closed(_) => self.dialogue.say(&self.t.goodbye()),
            // The least that a person can be sent to keep a proxy from cutting a silent line.
            Event::Ping if self.dialogue.is_prompting() => self.output.push(b' '),
            Event::Ping => self.dialogue.say(""),
            Event::Refused(refusal) if self.dialogue.player().view().is_none() => {
                self.offer_other_rooms(refusal)
            }
            _ => {}
        }
    }

    fn take_output(&mut self) -> Vec<u8> {
        self.take_steps();
        std::mem::take(&mut self.output)
    }

    async fn close(self, writer: Writer) {
        // ssh closes its channel itself.
        if self.client == Client::Netcat {
            close(self.input, writer).await;
        }
    }
}
