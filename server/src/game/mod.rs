//! The rules, as a state machine: the time and an [`Input`] in, addressed [`Output`]s and the next
//! deadline out. No clock, socket, file or global random generator.
//!
//! [`Room`] owns the state; each sibling file adds one concern to it.

mod board;
mod chat;
mod countdown;
mod flow;
mod guessing;
mod hints;
mod hosting;
mod io;
mod modes;
mod presence;
mod results;
mod round;
mod seats;
mod secret;
mod stall;
mod standings;
#[cfg(test)]
pub(crate) mod tests;
mod views;

pub(crate) use io::{Arrival, Audience, IdentityHash, Input, ListJob, Output, RoundRecord};

use crate::bots::Bot;
use crate::rules::Rules;
use crate::words::Deck;
use countdown::Countdown;
use rand::rngs::ChaCha8Rng;
use std::sync::Arc;
use wordrace_protocol::{
    Event, Millis, Pace, Phase, PlayerId, Refusal, Request, RoomInfo, RoomKind, ServerInfo,
};

/// What all the rooms of a server have in common.
#[derive(Debug)]
pub(crate) struct RoomConfig {
    pub rules: Rules,
    pub info: ServerInfo,
    pub chat: bool,
    pub keeps_results: bool,
    pub max_people: usize,
    /// How long a dropped seat is held, and an empty room kept.
    pub hold_time: Millis,
}

pub(crate) struct Room {
    config: Arc<RoomConfig>,
    now: Millis,
    rng: ChaCha8Rng,
    info: RoomInfo,
    phase: Phase,
    seats: seats::Seats,
    bots: Vec<(PlayerId, Bot)>,
    deck: Deck,
    /// The round being played, or the last one.
    round: Option<round::Round>,
    /// Until the next round, while one is due.
    wait: Option<Countdown>,
    attendance: presence::Attendance,
    hosting: hosting::Hosting,
    results: results::Results,
    standings: standings::Published,
    /// What players were last told, so that only changes are sent.
    told: (RoomInfo, Pace),
    outputs: Vec<Output>,
    /// Sent last, so that an answer follows everything that its request caused.
    answers: Vec<(PlayerId, Event)>,
}

/// Whether a request has been dealt with, or will be answered later.
enum Handled {
    Now,
    Later,
}

impl Room {
    pub(crate) fn new(kind: RoomKind, config: Arc<RoomConfig>, rng: ChaCha8Rng) -> Self {
        let rules = &config.rules;
        let info = RoomInfo {
            host: None,
            settings: rules.settings,
            words: rules.words.label.clone(),
            chat: config.chat,
            locked: false,
            paused: false,
            kind,
        };
        let starts_itself = !matches!(info.kind, RoomKind::Hosted(_));
        let mut room = Self {
            now: 0,
            rng,
            phase: Phase::Lobby,
            seats: seats::Seats::default(),
            bots: Vec::new(),
            deck: Deck::new(rules.words.clone()),
            round: None,
            wait: starts_itself.then(|| Countdown::new(0)),
            attendance: presence::Attendance::new(),
            hosting: hosting::Hosting::default(),
            results: results::Results::default(),
            standings: standings::Published::default(),
            told: (info.clone(), Pace::default()),
            info,
            outputs: Vec::new(),
            answers: Vec::new(),
            config: config.clone(),
        };
        config.rules.bots.iter().for_each(|&level| room.add_bot(level));
        room
    }

    /// Appends to `outputs`, in the order in which they are to be carried out.
    pub(crate) fn handle(&mut self, now: Millis, input: Input, outputs: &mut Vec<Output>) {
        std::mem::swap(&mut self.outputs, outputs);
        self.now = self.now.max(now);
        if self.next_deadline().is_some_and(|deadline| deadline <= self.now) {
            self.meet_deadlines();
        }
        match input {
            Input::Tick => {}
            Input::Enter(arrival) => self.enter(arrival),
            Input::Resume(token) => self.resume(token),
            Input::Dropped(player) => self.hold_seat(player),
            Input::Request(player, request) => {
                let outcome = self.request(player, request);
                self.answer(player, outcome);
            }
            Input::Saved { round, stored } => self.saved(round, stored),
            Input::ListRead(job, reading) => self.list_read(job, *reading),
        }
        self.settle();
        for (player, answer) in std::mem::take(&mut self.answers) {
            self.send(Audience::One(player), answer);
        }
        std::mem::swap(&mut self.outputs, outputs);
    }

    /// When the room needs an [`Input::Tick`] if nothing else comes first.
    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        let round = self.playing_round().and_then(round::Round::next_deadline);
        let wait = self.wait.and_then(Countdown::deadline);
        let bots = self.bots.iter().filter_map(|(_, bot)| bot.wake).min();
        let attendance = self.attendance.next_deadline(self.config.hold_time);
        [round, wait, bots, attendance, self.standings.next_deadline()].into_iter().flatten().min()
    }

    /// How many are playing, as players were last told.
    pub(crate) fn headcount(&self) -> u32 {
        self.standings.current.players
    }

    fn request(&mut self, player: PlayerId, request: Request) -> Result<Handled, Refusal> {
        match request {
            Request::Guess { round, letter } => self.guess(player, round, &letter),
            Request::Solve { round, word } => self.solve(player, round, &word),
            Request::Chat(text) => self.chat(player, text).map(|()| Handled::Now),
            Request::Host(command) => self.host_command(player, command),
            Request::Leave => {
                self.leave(player);
                // Its answer is the closing of the connection.
                Ok(Handled::Later)
            }
            _ => Err(Refusal::Unsupported),
        }
    }

    fn answer(&mut self, player: PlayerId, outcome: Result<Handled, Refusal>) {
        match outcome {
            Ok(Handled::Now) => self.answers.push((player, Event::Done)),
            Ok(Handled::Later) => {}
            Err(refusal) => self.answers.push((player, Event::Refused(refusal))),
        }
    }

    fn send(&mut self, audience: Audience, event: Event) {
        self.outputs.push(Output::Send(audience, event));
    }

    fn playing_round(&self) -> Option<&round::Round> {
        self.round.as_ref().filter(|_| self.phase == Phase::Playing)
    }
}
