//! The rules, as a state machine: the time and an [`Input`] in, addressed [`Output`]s and the next
//! deadline out. No clock, socket, file or global random generator.
//!
//! [`Room`] owns the state; each sibling file adds one concern to it.

mod board;
mod bot_players;
mod chat;
mod classroom;
mod clocks;
mod confidences;
mod countdown;
mod crowding;
mod dealing;
mod effects;
mod flow;
mod forgetting;
mod groups;
mod guessing;
mod hints;
mod homework;
mod hosting;
mod idle;
mod io;
mod judging;
mod modes;
mod moves;
mod orders;
mod presence;
mod records;
mod results;
mod round;
mod score;
mod seats;
mod secret;
mod settings;
mod snapshot;
mod stall;
mod standings;
mod state;
mod teams;
mod telling;
#[cfg(test)]
pub(crate) mod tests;
mod uploads;
mod views;

pub(crate) use forgetting::is_called;
pub(crate) use io::{
    Arrival, Audience, IdentityHash, Input, ListJob, ListOutcome, Order, Output, Source, Understood,
};
pub(crate) use modes::{Mode, Prepared};
pub(crate) use orders::{Disuse, Occupant};
pub(crate) use records::{
    AssignmentId, Complaint, DailyProgress, Draft, MarkRecord, PlayerRow, RoundRecord, Work,
};
pub(crate) use settings::{Names, Settings, parse_names, parse_teams};
pub(crate) use snapshot::{Attachment, Snapshot};

use crate::bots::Bot;
use crate::rules::Rules;
use crate::words::Deck;
use countdown::Countdown;
use groups::{Group, GroupId, Groups};
use rand::rngs::ChaCha8Rng;
use state::RoomState;
use std::{collections::VecDeque, sync::Arc};
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{
    Event, Millis, Name, PlayerId, Refusal, Request, RoomKind, RoundId, Sentence, ServerInfo,
};

/// What all the rooms of a server have in common.
#[derive(Clone, Debug)]
pub(crate) struct RoomConfig {
    pub rules: Rules,
    pub info: ServerInfo,
    pub ssh_port: Option<u16>,
    pub chat: bool,
    pub keeps_results: bool,
    pub keeps_homework: bool,
    pub takes_reports: bool,
    pub max_people: usize,
    /// How long a dropped seat is held, and an empty room kept.
    pub hold_time: Millis,
    /// Whether the room is one of the server's own, which stays when everybody has quit.
    pub is_standing: bool,
}

pub(crate) struct Room {
    config: Arc<RoomConfig>,
    now: Millis,
    rng: ChaCha8Rng,
    state: RoomState,
    /// What players were last told of it, so that only changes are sent.
    told: RoomState,
    seats: seats::Seats,
    bots: Vec<(PlayerId, Bot)>,
    deck: Deck,
    groups: Groups,
    /// The state that the first match starts in, in place of a fresh one.
    prepared: Option<Prepared>,
    is_prepared: bool,
    /// Until the next match, while one is due.
    next_match: Option<Countdown>,
    /// The latest round of any group.
    last_round: RoundId,
    /// The first round of the latest match, which names that match in the store.
    first_round: RoundId,
    attendance: presence::Attendance,
    crowding: crowding::Crowding,
    /// The last lines, for a report.
    recent_chat: VecDeque<(Name, Sentence)>,
    /// Whether the server's rules have changed since the room took them up.
    has_old_rules: bool,
    hosting: hosting::Hosting,
    classroom: classroom::Classroom,
    upload: uploads::Upload,
    results: results::Results,
    teams: teams::Teams,
    standings: standings::Published,
    /// What the hook that is running has asked for.
    effects: Vec<modes::Effect>,
    /// Those whom no event can bring up to date, and who are due a whole view.
    outdated_views: Vec<PlayerId>,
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
        let starts_itself = !matches!(kind, RoomKind::Hosted(_));
        let state = RoomState {
            host: None,
            settings: rules.settings,
            words: rules.words.label.clone(),
            chat: config.chat && !rules.settings.mode.has_teacher(),
            word_count: rules.words.list.len() as u32,
            locked: false,
            paused: false,
            kind,
        };
        let shared = Group::new(rules.settings.mode.start());
        let mut room = Self {
            now: 0,
            rng,
            told: state.clone(),
            state,
            seats: seats::Seats::default(),
            bots: Vec::new(),
            deck: Deck::new(rules.words.clone()),
            groups: Groups { shared, own: Default::default() },
            next_match: starts_itself.then(|| Countdown::new(0)),
            prepared: None,
            is_prepared: false,
            last_round: RoundId(0),
            first_round: RoundId(0),
            attendance: presence::Attendance::new(),
            crowding: crowding::Crowding::default(),
            recent_chat: VecDeque::new(),
            has_old_rules: false,
            hosting: hosting::Hosting::default(),
            classroom: classroom::Classroom::default(),
            upload: uploads::Upload::default(),
            results: results::Results::default(),
            teams: teams::Teams::default(),
            standings: standings::Published::default(),
            effects: Vec::new(),
            outdated_views: Vec::new(),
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
            Input::Resume(token, understood) => self.resume(token, understood),
            Input::Dropped(player) => self.hold_seat(player),
            Input::Request(player, request) => {
                let is_move = matches!(request, Request::Guess { .. } | Request::Solve { .. });
                let outcome = self.request(player, request);
                if is_move {
                    self.set_idle(player, false);
                }
                self.answer(player, outcome);
            }
            Input::Saved { round, stored } => self.saved(round, stored),
            Input::Order(order) => self.obey(order),
            Input::MarkSaved(true) => {}
            Input::MarkSaved(false) => self.reopen_homework(),
            Input::LessonKey(key) => self.set_teacher_key(key),
            Input::Assigned(outcome) => self.assigned(outcome),
            Input::ListRead(outcome) => self.list_read(*outcome),
        }
        self.settle();
        for (player, answer) in std::mem::take(&mut self.answers) {
            self.send(Audience::One(player), answer);
        }
        std::mem::swap(&mut self.outputs, outputs);
    }

    /// How many are playing, as players were last told.
    pub(crate) fn headcount(&self) -> u32 {
        self.standings.current.players
    }

    /// Beyond those that the server's rules give every room.
    pub(crate) fn added_bots(&self) -> usize {
        self.bots.len().saturating_sub(self.config.rules.bots.len())
    }

    fn request(&mut self, player: PlayerId, request: Request) -> Result<Handled, Refusal> {
        match request {
            Request::Guess { round, letter } => self.guess(player, round, &letter),
            Request::Solve { round, word } => self.solve(player, round, &word),
            Request::Chat(text) => self.chat(player, text, chat::To::Room).map(|()| Handled::Now),
            Request::Host(command) => self.host_command(player, command),
            Request::Extra(ref extra) if let ExtraRequest::Assign { due } = &**extra => {
                self.assign(player, due)
            }
            Request::Extra(extra) => self.extra_request(player, *extra).map(|()| Handled::Now),
            Request::Leave => {
                self.leave(player);
                // Its answer is the closing of the connection.
                Ok(Handled::Later)
            }
            _ => Err(Refusal::Unsupported),
        }
    }

    fn extra_request(&mut self, player: PlayerId, request: ExtraRequest) -> Result<(), Refusal> {
        match request {
            ExtraRequest::SetRule { name, value } => self.set_rule(player, &name, &value),
            ExtraRequest::JoinTeam { team, player: other } => self.join_team(player, &team, other),
            ExtraRequest::ShuffleTeams => self.shuffle_teams(player),
            ExtraRequest::TeamChat { text } => self.chat(player, text, chat::To::Team),
            ExtraRequest::Approve { player: other } => self.approve(player, other),
            ExtraRequest::Rename { player: other, name } => self.rename(player, &other, &name),
            ExtraRequest::Report { player: other, reason } => self.report(player, &other, reason),
            ExtraRequest::Unknown => Err(Refusal::Unsupported),
            request => self.mode_command(player, &request),
        }
    }

    fn answer(&mut self, player: PlayerId, outcome: Result<Handled, Refusal>) {
        match outcome {
            Ok(Handled::Now) => self.answers.push((player, Event::Done)),
            Ok(Handled::Later) => {}
            Err(refusal) => self.answers.push((player, Event::Refused(refusal))),
        }
    }

    fn group_of(&self, player: PlayerId) -> GroupId {
        self.seats.get(player).map_or(GroupId::Shared, |seat| seat.group)
    }
}

fn require(condition: bool, otherwise: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::because(otherwise)) }
}
