//! A group is players who go through words together, with one word, clock and stall timer.
//!
//! Mostly a room is one group. In a self-paced match each player is a group of their own, and only
//! those who watch stay in the shared one.

use super::countdown::Countdown;
use super::modes::ModeState;
use super::round::Round;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use wordrace_protocol::extra::Stage;
use wordrace_protocol::{Millis, Pace, Phase, PlayerId, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum GroupId {
    Shared,
    Own(PlayerId),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Group {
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
}

impl Group {
    pub(super) fn new(mode: ModeState) -> Self {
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
        }
    }

    pub(super) fn start_match(&mut self, mode: ModeState) {
        (self.mode, self.in_match, self.rounds) = (mode, true, 0);
        (self.wait, self.timer) = (Some(Countdown::new(0)), None);
    }

    pub(super) fn playing_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.phase == Phase::Playing)
    }

    pub(super) fn playing_round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut().filter(|_| self.phase == Phase::Playing)
    }

    fn next_deadline(&self) -> Option<Millis> {
        let countdowns = [self.wait, self.timer].into_iter().flatten();
        let round = self.playing_round().and_then(Round::next_deadline);
        countdowns
            .filter_map(Countdown::deadline)
            .chain(round)
            .chain(self.reminder.map(|(at, _)| at))
            .min()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Groups {
    pub shared: Group,
    pub own: BTreeMap<PlayerId, Group>,
}

impl Groups {
    /// The shared group first.
    pub(super) fn ids(&self) -> impl Iterator<Item = GroupId> + use<> {
        let own: Vec<PlayerId> = self.own.keys().copied().collect();
        [GroupId::Shared].into_iter().chain(own.into_iter().map(GroupId::Own))
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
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
