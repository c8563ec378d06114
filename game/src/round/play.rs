//! One group at play, with what it borrows from its room. It calls the mode's hooks, carries out what
//! they ask for, and runs the group's clocks. The files beside this one add the steps of a round.

use super::{Countdown, Group, GroupId, Round, Submission};
use crate::modes::{Context, Hooks, ModeEffect};
use crate::room::{Outputs, RoomState};
use crate::scores::Scoreboard;
use crate::seats::{Allowances, Hosting, Seat, Seats};
use crate::{Audience, Edition, RoomConfig};
use rand::rngs::ChaCha8Rng;
use wordrace_protocol::{Event, Millis, News, Pace, Phase, PlayerId, RoundId, Topic};
use wordrace_words::Deck;

/// Players are told when so much time is left.
const REMINDERS: [Millis; 2] = [30_000, 10_000];

pub(crate) struct Play<'a> {
    pub id: GroupId,
    pub group: &'a mut Group,
    pub now: Millis,
    /// Whether anybody is connected to the room.
    pub is_attended: bool,
    /// Whether any player has a group of their own.
    pub is_split: bool,
    /// The latest round of any group.
    pub last_round: &'a mut RoundId,
    /// What the room's lesson is stored as.
    pub edition: Option<Edition>,
    pub config: &'a RoomConfig,
    pub state: &'a RoomState,
    pub seats: &'a mut Seats,
    pub hosting: &'a mut Hosting,
    pub allowances: &'a mut Allowances,
    pub scoreboard: &'a mut Scoreboard,
    pub deck: &'a mut Deck,
    pub rng: &'a mut ChaCha8Rng,
    pub out: &'a mut Outputs,
    /// What the latest hook has asked for.
    pub effects: Vec<ModeEffect>,
}

impl Play<'_> {
    /// `hook` gets the group's mode, and the round that is being played if one is.
    pub(crate) fn ask_mode<T>(
        &mut self,
        hook: impl FnOnce(&mut dyn Hooks, Option<&mut Round>, &mut Context) -> T,
    ) -> T {
        let answer = self.ask_mode_quietly(hook);
        self.carry_out_effects();
        answer
    }

    /// For a caller that has something to tell first, and then calls [`Play::carry_out_effects`].
    pub(super) fn ask_mode_quietly<T>(
        &mut self,
        hook: impl FnOnce(&mut dyn Hooks, Option<&mut Round>, &mut Context) -> T,
    ) -> T {
        let Group { mode, round, timer, phase, .. } = self.group;
        let mut context = Context {
            host: self.state.host_id().filter(|_| self.state.is_hosted()),
            edition: self.edition,
            now: self.now,
            rules: &self.state.rules,
            deck: self.deck,
            rounds_so_far: self.last_round.0,
            rng: self.rng,
            timer,
            seats: self.seats,
            group: self.id,
            effects: &mut self.effects,
        };
        hook(&mut **mode, round.as_mut().filter(|_| *phase == Phase::Playing), &mut context)
    }

    pub(super) fn carry_out_effects(&mut self) {
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                ModeEffect::Announce(news) => self.tell_group(news.into()),
                ModeEffect::Tell(player, news) => self.out.tell(player, news.into()),
                ModeEffect::MarkIdle(player) => self.set_idle(player, true),
                ModeEffect::TellOwn(player) => self.out.own_changed(player),
                ModeEffect::TellExercise(player) => self.note_pupils_move(player),
                ModeEffect::TellExercises => self.out.exercises_changed(self.seats.of(self.id)),
                ModeEffect::Attempt(player, new) => self.take_attempt(player, new),
                ModeEffect::Award(player, change) => self.award(player, change),
                ModeEffect::ShowHint => _ = self.show_hint(),
                ModeEffect::ShowLetter(letter) => {
                    let players = self.seats.ids(Seat::takes_part);
                    players.into_iter().for_each(|player| self.show_letter(player, letter));
                }
                ModeEffect::LastCall(left) => self.open_last_call(left),
                ModeEffect::Replay(submissions) => self.replay(submissions),
                ModeEffect::Output(output) => self.out.push(output),
            }
        }
    }

    /// Makes again the moves that were made in another visit.
    pub(crate) fn replay(&mut self, submissions: Vec<Submission>) {
        submissions.into_iter().for_each(|submission| self.judge(vec![submission], false));
    }

    fn award(&mut self, player: PlayerId, change: i32) {
        let Some(seat) = self.seats.get_mut(player) else { return };
        seat.card.standing.pay(change);
        self.scoreboard.note_scores();
        self.out.tell(player, Event::Award(change));
        if !seat.understands(Topic::Award) {
            self.out.view_changed(player);
        }
    }

    /// Any try at a move shows that somebody is there, even one that is refused.
    pub(crate) fn set_idle(&mut self, player: PlayerId, is_idle: bool) {
        let seat = self.seats.get_mut(player).filter(|seat| seat.person.is_some());
        if seat.is_some_and(|seat| std::mem::replace(&mut seat.is_idle, is_idle) != is_idle) {
            self.out.own_changed(player);
        }
    }

    pub(crate) fn tell_group(&mut self, event: Event) {
        self.out.send(self.id.audience(self.seats, self.is_split), event);
    }

    /// To those who see what happens on `player`'s board.
    pub(super) fn tell_board_of(&mut self, player: PlayerId, event: Event) {
        match &self.group.round {
            Some(round) if round.boards.is_shared() => self.tell_group(event),
            _ => self.out.send(Audience::One(player), event),
        }
    }

    pub(super) fn is_contested(&self) -> bool {
        self.group.is_contested(self.id, self.seats)
    }

    /// With nobody there to see it, the game stands still.
    pub(crate) fn is_running(&self) -> bool {
        self.is_attended && !self.state.paused && self.seats.of(self.id).any(Seat::is_playing)
    }

    pub(crate) fn run_clocks(&mut self) {
        // A lesson has a clock only if its teacher has set one.
        // It does not run against a pupil whom the store keeps waiting.
        let is_timed = match self.state.mode().has_teacher {
            true => !self.seats.of(self.id).any(|seat| seat.study.waits_for_store),
            false => self.is_contested(),
        };
        let (now, live) = (self.now, self.is_running());
        let group = &mut *self.group;
        let awaited = group.mode.awaited().and_then(|player| self.seats.get(player));
        let is_turn_held = awaited.is_some_and(Seat::is_in_grace);
        group.wait.iter_mut().for_each(|wait| wait.run(live, now));
        group.timer.iter_mut().for_each(|timer| timer.run(live && !is_turn_held, now));
        if let Some(round) = group.playing_round_mut() {
            round.clock.iter_mut().for_each(|clock| clock.run(live && is_timed, now));
            round.age.run(live, now);
            round.stall.iter_mut().for_each(|stall| stall.run(live, now));
        }
    }

    pub(crate) fn remind_if_due(&mut self) {
        if let Some((at, left)) = self.group.reminder.take_if(|(at, _)| *at <= self.now)
            && self.now - at < 1_000
        {
            self.tell_group(News::TimeLeft { left }.into());
        }
    }

    pub(crate) fn run_timer_out(&mut self) {
        self.group.timer = None;
        self.ask_mode(|mode, _, context| mode.timer_ran_out(context));
    }

    /// Sends the pace and the stage, if they have changed.
    pub(crate) fn publish(&mut self, next_match: Option<Countdown>) {
        let countdown = match self.group.playing_round() {
            Some(round) => self.group.timer.or(round.clock),
            None => self.group.wait.or(self.group.timer).or(next_match),
        };
        let deadline = countdown.and_then(Countdown::deadline);
        self.plan_reminder(deadline);
        let pace = Pace { contested: self.is_contested(), deadline };
        if std::mem::replace(&mut self.group.told_pace, pace) != pace {
            self.tell_group(Event::Pace(pace));
        }
        let stage = self.group.stage(self.id, self.seats);
        if self.group.told_stage != stage {
            self.group.told_stage = stage.clone();
            self.tell_group(Event::Stage(Box::new(stage)));
        }
    }

    /// Of the time for a move, not of a break.
    fn plan_reminder(&mut self, deadline: Option<Millis>) {
        let group = &mut *self.group;
        let deadline = deadline.filter(|_| group.in_match && group.wait.is_none());
        let at = |left: Millis| Some((deadline?.checked_sub(left)?, left));
        // A clock that has only just started needs no reminder.
        let is_wanted =
            |next: &(Millis, Millis)| next.0 > self.now + 3_000 || Some(*next) == group.reminder;
        group.reminder = REMINDERS.into_iter().filter_map(at).find(is_wanted);
    }
}
