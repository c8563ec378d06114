//! A room owns the parts of a game, and takes each input to them. Its files are by where an input
//! comes from: `entrance` for connections, `host`, `lessons` and `challenges` for the store,
//! `company` for a lone visitor, `operator`, and `flow` for time and for what
//! follows from any input.

mod challenges;
mod company;
mod entrance;
mod flow;
mod host;
mod io;
mod ladder;
mod lessons;
mod operator;
mod outputs;
mod snapshot;
mod state;
mod views;

pub use {io::*, lessons::MAX_PUPILS, operator::*, snapshot::*};
pub(crate) use {outputs::Outputs, state::RoomState};

use crate::bots::Bots;
use crate::modes::ModeState;
use crate::round::{Countdown, Group, GroupId, Groups, Play};
use crate::scores::{Results, Scoreboard};
use crate::seats::{Allowances, Chat, Classroom, Hosting, Presence, Seats, Speaker, Teams, Upload};
use crate::{DailyProgress, Handled, RoomConfig, require};
use flow::Matches;
use rand::rngs::ChaCha8Rng;
use std::sync::Arc;
use wordrace_protocol::{
    HostCommand, Millis, Name, PlayerId, Refusal, Request, RoomKind, Sentence, SettersView,
};
use wordrace_words::Deck;

pub struct Room {
    pub(crate) config: Arc<RoomConfig>,
    now: Millis,
    pub(crate) rng: ChaCha8Rng,
    pub(crate) state: RoomState,
    /// What players were last told of it, so that only changes are sent.
    told: RoomState,
    told_setter: Option<(PlayerId, SettersView)>,

    pub(crate) seats: Seats,
    presence: Presence,
    allowances: Allowances,
    pub(crate) bots: Bots,
    teams: Teams,
    chat: Chat,
    hosting: Hosting,
    classroom: Classroom,
    upload: Upload,

    deck: Deck,
    matches: Matches,
    pub(crate) groups: Groups,
    scoreboard: Scoreboard,
    results: Results,
    /// Those who have asked for a challenge or for ghosts, and are due an answer.
    awaiting_store: Vec<PlayerId>,
    out: Outputs,
    /// `None` while the latest snapshot cannot be brought up to date by one.
    journal: Option<Journal>,
}

impl Room {
    pub fn new(kind: RoomKind, config: Arc<RoomConfig>, rng: ChaCha8Rng) -> Self {
        let preset = &config.preset;
        let state = RoomState {
            host: None,
            rules: preset.rules,
            words: preset.words.label.clone(),
            word_count: preset.words.list.len() as u32,
            chat: config.chat && !crate::has_teacher(preset.rules.mode),
            locked: false,
            paused: false,
            is_dictation: false,
            kind,
        };
        let next = (!state.is_hosted()).then(|| Countdown::new(0));
        let shared = Group::new(ModeState::new(preset.rules.mode));
        let mut room = Self {
            config: config.clone(),
            now: 0,
            rng,
            told: state.clone(),
            told_setter: None,
            state,
            seats: Seats::default(),
            presence: Presence::new(),
            allowances: Allowances::default(),
            bots: Bots::default(),
            teams: Teams::default(),
            chat: Chat::default(),
            hosting: Hosting::default(),
            classroom: Classroom::default(),
            upload: Upload::default(),
            deck: Deck::new(preset.words.clone()),
            matches: Matches { next, ..Matches::default() },
            groups: Groups { shared, own: Default::default() },
            scoreboard: Scoreboard::default(),
            results: Results::default(),
            awaiting_store: Vec::new(),
            out: Outputs::default(),
            journal: None,
        };
        preset.bots.iter().for_each(|&level| room.add_bot(level));
        room
    }

    /// Appends to `outputs`, in the order in which they are to be carried out.
    pub fn handle(&mut self, now: Millis, input: Input, outputs: &mut Vec<Output>) {
        std::mem::swap(&mut self.out.list, outputs);
        self.now = self.now.max(now);
        let journal_entry = self.before_journal_entry(&input);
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
                    self.play_of(player).set_idle(player, false);
                }
                self.out.answer(player, outcome);
            }
            Input::PrivateSolve(player, round, word) => {
                let outcome = self.play_of(player).solve(player, round, &word, false);
                self.play_of(player).set_idle(player, false);
                self.out.answer(player, outcome);
            }
            Input::Saved { round, stored } => {
                self.results.note_saved(round, stored);
                self.results.publish(&mut self.groups, &self.seats, &mut self.out);
            }
            Input::Order(order) => self.obey(order),
            Input::DailyRead(moves) => self.catch_up_with_daily(&moves),
            Input::AttemptStored(player, outcome) => self.attempt_stored(player, *outcome),
            Input::AttemptWaits(player) => self.play_of(player).attempt_waits(player),
            Input::Admitted(people) => self.keep_to_the_desk(people.as_deref()),
            Input::LessonStored(outcome) => self.lesson_stored(outcome),
            Input::Assigned(outcome) => self.assigned(outcome),
            Input::ChallengeStored(player, outcome) => self.challenge_stored(player, outcome),
            Input::RunRead(stored) => {
                stored.into_iter().for_each(|stored| self.catch_up_with_run(*stored))
            }
            Input::TableRead(code, table) => self.table_read(code, table),
            Input::GhostsFound(player, found) => {
                self.ghosts_found(player, found.map(|found| *found))
            }
            Input::ListRead(outcome) => self.list_read(*outcome),
        }
        self.settle();
        self.out.send_answers();
        std::mem::swap(&mut self.out.list, outputs);
        self.add_to_journal(journal_entry, outputs);
    }

    fn request(&mut self, player: PlayerId, request: Request) -> Result<Handled, Refusal> {
        match request {
            Request::Guess { round, letter } => {
                return self.play_of(player).guess(player, round, &letter);
            }
            Request::Solve { round, word } => {
                return self.play_of(player).solve(player, round, &word, true);
            }
            Request::Challenge => return self.make_challenge(player),
            Request::Ghosts => return self.call_ghosts(player),
            Request::Host(HostCommand::AddBot(level)) if self.state.is_open() => {
                self.call_bot(player, level)?
            }
            Request::Host(HostCommand::RemoveBots) if self.state.is_open() => {
                self.dismiss_company(player)?
            }
            Request::Host(command) => return self.host_command(player, command),
            Request::Leave => {
                self.leave(player);
                // Its answer is the closing of the connection.
                return Ok(Handled::Later);
            }
            Request::Spin
            | Request::Choose { .. }
            | Request::Pass
            | Request::Help { .. }
            | Request::Next => return self.mode_command(player, &request),
            Request::TakeSeat => self.take_seat(player)?,
            Request::Chat { text, to_team } => self.say(player, text, to_team)?,
            Request::JoinTeam { team, player: other } => self.join_team(player, &team, other)?,
            Request::Report { player: accused, reason } => {
                require(self.config.takes_reports, Refusal::NoOperator)?;
                let reporter = self.seats.get(player).ok_or(Refusal::NotSeated)?;
                self.chat.report(reporter, accused, reason, &self.seats, &mut self.out)?;
            }
            _ => return Err(Refusal::Unsupported),
        }
        Ok(Handled::Now)
    }

    fn mode_command(&mut self, player: PlayerId, request: &Request) -> Result<Handled, Refusal> {
        self.play_of(player).set_idle(player, false);
        require(self.seats.get(player).is_none_or(|seat| seat.is_playing()), Refusal::NotPlaying)?;
        // Going on does nothing by itself, so it can be said at any time.
        require(self.is_in_match() || *request == Request::Next, Refusal::NoRound)?;
        require(!self.state.paused || *request == Request::Next, Refusal::Paused)?;
        self.play_of(player).answer_once_stored(player, |play| {
            play.ask_mode(|mode, round, context| {
                mode.command(player, request, round.as_deref(), context)
            })
        })
    }

    fn say(&mut self, player: PlayerId, text: Sentence, to_team: bool) -> Result<(), Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::NotSeated)?;
        require(self.state.chat, Refusal::ChatOff)?;
        let round = self.groups[seat.group].playing_round();
        let watches_own_list =
            seat.watches() && self.state.is_host(player) && self.hosting.has_own_list;
        let known = round.filter(|round| watches_own_list || round.setter == Some(player));
        let next = self.hosting.next_word.iter().filter(|(_, setter)| *setter == player);
        let secrets =
            next.map(|(word, _)| word.clone()).chain(known.map(|round| round.secret.disclose()));
        let speaker = Speaker { seat, round, secrets: secrets.collect() };
        self.chat.say(speaker, text, to_team, &self.seats, &mut self.out)
    }

    /// Whose daily word of which day is being played here.
    pub fn daily_in_play(&self) -> Option<&DailyProgress> {
        match &self.groups.shared.mode {
            ModeState::Daily(daily) if self.is_in_match() => daily.progress(),
            _ => None,
        }
    }

    fn catch_up_with_daily(&mut self, stored: &str) {
        let mut play = self.play(GroupId::Shared);
        let who = play.seats.iter().next().map(|seat| seat.who().clone());
        let (ModeState::Daily(daily), Some(who)) = (&mut play.group.mode, who) else { return };
        match daily.catch_up(stored, &who) {
            Some(attempts) => play.replay(attempts),
            None => self.reopen_prepared(),
        }
    }

    fn join_team(
        &mut self,
        asker: PlayerId,
        team: &str,
        other: Option<Name>,
    ) -> Result<(), Refusal> {
        self.teams.check_open(self.is_in_match())?;
        let player =
            other.map_or(Ok(asker), |name| self.seats.called(&name).map(|seat| seat.id()))?;
        require(player == asker || self.state.is_host(asker), Refusal::OnlyHostMovesOthers)?;
        let seat = self.seats.get_mut(player).ok_or(Refusal::NotSeated)?;
        self.teams.join(seat, team, &mut self.out)?;
        self.scoreboard.mark_stale();
        Ok(())
    }

    pub(crate) fn is_in_match(&self) -> bool {
        self.groups.shared.in_match
    }

    fn play_of(&mut self, player: PlayerId) -> Play<'_> {
        self.play(self.seats.group_of(player))
    }

    fn play(&mut self, id: GroupId) -> Play<'_> {
        Play {
            id,
            is_split: !self.groups.own.is_empty(),
            group: &mut self.groups[id],
            now: self.now,
            is_attended: self.presence.is_attended(),
            last_round: &mut self.matches.last_round,
            edition: self.classroom.edition,
            config: &self.config,
            state: &self.state,
            seats: &mut self.seats,
            hosting: &mut self.hosting,
            allowances: &mut self.allowances,
            scoreboard: &mut self.scoreboard,
            deck: &mut self.deck,
            rng: &mut self.rng,
            out: &mut self.out,
            effects: Vec::new(),
        }
    }
}
