//! A group is players who go through words together, with one word, clock and stall timer.
//!
//! Mostly a room is one group. In a self-paced match each player is a group of their own, and only
//! those who watch stay in the shared one.

use super::{Countdown, Round};
use crate::Audience;
use crate::bots::Ladder;
use crate::challenges::Taking;
use crate::modes::ModeState;
use crate::scores::{History, SMALL_ROOM};
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use wordrace_protocol::{Beat, Eligibility, Millis, Pace, Phase, PlayerId, Stage, Summary, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GroupId {
    Shared,
    Own(PlayerId),
}

impl GroupId {
    /// `is_split` says whether any player has a group of their own.
    pub(crate) fn audience(self, seats: &Seats, is_split: bool) -> Audience {
        match self {
            Self::Own(player) => Audience::One(player),
            Self::Shared if is_split => Audience::Some(seats.of(self).map(Seat::id).collect()),
            Self::Shared => Audience::All,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub mode: ModeState,
    /// As players know it. It stays `Lobby` or `Finished` until a match's first word is dealt.
    pub phase: Phase,
    /// Whether it has rounds still to play in the present match.
    pub in_match: bool,
    /// How many rounds of that match have begun.
    pub rounds: u32,
    /// The round being played, or the last one.
    pub round: Option<Round>,
    /// Until the next round. Once it has run out, the mode is asked for a word until it gives one.
    pub wait: Option<Countdown>,
    /// The mode's own.
    pub timer: Option<Countdown>,
    /// When players are next reminded of the time, and how much is left then.
    pub reminder: Option<(Millis, Millis)>,
    /// The latest, with every player's row.
    pub summary: Option<Arc<Summary>>,
    /// Whether its players may see each other's rows in that.
    pub summary_ranks: bool,
    /// What players were last told, so that only changes are sent.
    pub told_pace: Pace,
    #[serde(skip)]
    pub told_stage: Stage,
    /// As they stood at the end of the latest match, whatever has become of them since.
    #[serde(default)]
    pub final_teams: Vec<Team>,
    #[serde(default)]
    pub history: History,
    #[serde(default)]
    pub challenge: Option<Box<Taking>>,
    #[serde(default)]
    pub ladder: Option<Ladder>,
}

impl Group {
    pub(crate) fn new(mode: ModeState) -> Self {
        Self {
            mode,
            phase: Phase::Lobby,
            in_match: false,
            rounds: 0,
            round: None,
            wait: None,
            timer: None,
            reminder: None,
            summary: None,
            summary_ranks: true,
            told_pace: Pace::default(),
            told_stage: Stage::default(),
            final_teams: Vec::new(),
            history: History::default(),
            challenge: None,
            ladder: None,
        }
    }

    pub(crate) fn start_match(&mut self, mode: ModeState) {
        (self.mode, self.in_match, self.rounds) = (mode, true, 0);
        (self.wait, self.timer) = (Some(Countdown::new(0)), None);
    }

    pub(crate) fn playing_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.phase == Phase::Playing)
    }

    pub(crate) fn playing_round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut().filter(|_| self.phase == Phase::Playing)
    }

    /// Takes back the wrong solves of those players, which could say as much as a line of chat.
    pub(crate) fn unquote(&mut self, is_meant: impl Fn(PlayerId) -> bool + Copy) {
        self.round.iter_mut().for_each(|round| round.log.unquote(is_meant));
        self.history.awards.unquote(is_meant);
    }

    /// A pause gives time to think to all but the bots, and a bot that comes late has no chance.
    pub(crate) fn leave_round_unrated(&mut self) {
        self.playing_round_mut().into_iter().for_each(|round| round.is_rated = false);
    }

    /// Whether two or more are active, which is when the fair-play rules hold.
    pub(crate) fn is_contested(&self, id: GroupId, seats: &Seats) -> bool {
        self.playing_round().is_some_and(|round| {
            self.mode.has_absent_rivals() || seats.active(id, round.setter).nth(1).is_some()
        })
    }

    /// The same facts that a client reads from its view.
    pub(crate) fn eligibility(
        &self,
        seat: &Seat,
        seats: &Seats,
        is_paused: bool,
        now: Millis,
    ) -> Eligibility {
        let round = self.round.as_ref();
        let others_turn = self.told_stage.turn.as_ref().filter(|who| who.id != seat.id());
        let is_contested = self.is_contested(seat.group, seats);
        let wait_until = |time: Millis| if is_contested { time.saturating_sub(now) } else { 0 };
        Eligibility {
            is_watching: !seat.is_playing(),
            has_round: self.phase == Phase::Playing,
            is_paused,
            set_the_word: round.and_then(|round| round.setter) == Some(seat.id()),
            has_finished: self.mode.has_finished(seat),
            tries_left: round.and_then(|round| round.tries_left(seat)),
            waits_for: others_turn.map(|who| who.name.clone()),
            cooldown_left: wait_until(seat.card.ready_at),
            solve_wait: wait_until(seat.solve_ready_at),
        }
    }

    /// The open beat, with how many have picked in it and how many may.
    pub(crate) fn beat(&self, id: GroupId, seats: &Seats) -> Option<Beat> {
        let round = self.playing_round()?;
        let window = round.open_beat()?;
        let may_pick = |seat: &&Seat| round.waits_for(seat);
        let picked = window.submissions.iter().filter_map(|attempt| seats.get(attempt.who.id));
        let players = seats.active(id, round.setter).filter(may_pick).count() as u32;
        Some(Beat {
            closes: window.closes,
            picked: picked.filter(may_pick).count() as u32,
            players,
        })
    }

    /// What the mode shows, and what any round can.
    pub(crate) fn stage(&self, id: GroupId, seats: &Seats) -> Stage {
        // In a large room, telling everybody of each pick would grow with its square.
        let without_crowd = |beat: Beat| match beat.players as usize {
            ..=SMALL_ROOM => beat,
            _ => Beat { closes: beat.closes, ..Beat::default() },
        };
        let last_call = self.playing_round().is_some_and(|round| round.first_solve.is_some());
        let is_finished = self.phase == Phase::Finished;
        let ended_round = self.round.as_ref().filter(|_| self.phase != Phase::Playing);
        let history = Some(&self.history).filter(|history| is_finished && history.is_over);
        Stage {
            last_call,
            is_final: self.playing_round().is_some_and(|round| round.is_final),
            beat: self.beat(id, seats).map(without_crowd),
            final_teams: if is_finished { self.final_teams.clone() } else { Vec::new() },
            recap: ended_round.map(|round| round.recap(seats)).unwrap_or_default(),
            more_solves: ended_round.map_or(0, |round| round.log.more_solves),
            awards: history.map(|history| history.awards.shown(seats)).unwrap_or_default(),
            tally: history.map(|history| history.tally.shown(seats)).unwrap_or_default(),
            challenge: self.challenge.as_ref().map(|taking| taking.shown(self.in_match)),
            ladder: self.ladder.map(|ladder| ladder.shown),
            ..self.mode.stage()
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        let countdowns = [self.wait, self.timer].into_iter().flatten();
        let round = self.playing_round().and_then(Round::next_deadline);
        let ghosts_move = self.challenge.as_ref().and_then(|taking| taking.next_ghosts_move());
        let on_rounds_clock = [self.mode.next_update(), ghosts_move].into_iter().flatten();
        countdowns
            .filter_map(Countdown::deadline)
            .chain(round)
            .chain(on_rounds_clock.filter_map(|time| self.playing_round()?.age.moment_of(time)))
            .chain(self.reminder.map(|(at, _)| at))
            .min()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Groups {
    pub shared: Group,
    pub own: BTreeMap<PlayerId, Group>,
}

impl Groups {
    /// The shared group first.
    pub(crate) fn ids(&self) -> impl Iterator<Item = GroupId> + use<> {
        let own: Vec<PlayerId> = self.own.keys().copied().collect();
        [GroupId::Shared].into_iter().chain(own.into_iter().map(GroupId::Own))
    }

    /// Gives each player of the shared group one of their own. A player's view must not change
    /// until their first round does, so it starts as a copy.
    pub(crate) fn split(&mut self, seats: &mut Seats, start: impl Fn() -> ModeState) {
        for seat in seats.of_mut(GroupId::Shared).filter(|seat| seat.is_playing()) {
            let mut group = Group {
                phase: self.shared.phase,
                summary: self.shared.summary.clone(),
                summary_ranks: self.shared.summary_ranks,
                told_pace: self.shared.told_pace,
                told_stage: self.shared.told_stage.clone(),
                ..Group::new(start())
            };
            group.start_match(start());
            self.own.insert(seat.id(), group);
            seat.group = GroupId::Own(seat.id());
        }
    }

    /// In a self-paced match. A held seat may come back to its words; one that has left is not waited for.
    pub(crate) fn have_all_finished(&self, seats: &Seats) -> bool {
        let is_busy = |seat: &Seat| seat.is_listed() && self[seat.group].in_match;
        self.own.values().any(|group| !group.in_match) && !seats.iter().any(is_busy)
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        self.own.values().chain([&self.shared]).filter_map(Group::next_deadline).min()
    }
}

/// A player who has no group of their own is in the shared one.
impl Index<GroupId> for Groups {
    type Output = Group;

    fn index(&self, id: GroupId) -> &Group {
        match id {
            GroupId::Own(player) => self.own.get(&player).unwrap_or(&self.shared),
            GroupId::Shared => &self.shared,
        }
    }
}

impl IndexMut<GroupId> for Groups {
    fn index_mut(&mut self, id: GroupId) -> &mut Group {
        match id {
            GroupId::Own(player) => self.own.get_mut(&player).unwrap_or(&mut self.shared),
            GroupId::Shared => &mut self.shared,
        }
    }
}
