//! A room's bots, and when each of them acts.

mod bot;
mod ladder;
mod skill;
mod vocabulary;

pub(crate) use {bot::*, ladder::Ladder, skill::Skill};
pub use {ladder::LADDER_RUNGS, skill::bot_rating};

use crate::round::{Group, GroupId};
use crate::seats::Seats;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Level, Millis, PlayerId};

pub const MAX_BOTS: usize = 20;

/// Each with its seat.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bots(pub Vec<(PlayerId, Bot)>);

impl Bots {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn level_of(&self, player: PlayerId) -> Option<Level> {
        self.0.iter().find(|(id, _)| *id == player).map(|(_, bot)| bot.level)
    }

    /// Returns whether `player` was one.
    pub(crate) fn remove(&mut self, player: PlayerId) -> bool {
        self.0.extract_if(.., |(bot, _)| *bot == player).count() > 0
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        self.0.iter().filter_map(|(_, bot)| bot.wake).min()
    }

    /// What a group's bots were thinking about is gone, so they start again.
    pub(crate) fn interrupt(&mut self, group: GroupId, seats: &Seats) {
        for (player, bot) in &mut self.0 {
            bot.wake.take_if(|_| seats.get(*player).is_some_and(|seat| seat.group == group));
        }
    }
}

impl Urgency {
    pub(crate) fn in_group(group: &Group, id: GroupId, seats: &Seats) -> Self {
        let own_boards = group.playing_round().filter(|round| !round.boards.is_shared());
        let people_are_done = own_boards.is_some_and(|round| {
            !seats
                .active(id, round.setter)
                .any(|seat| seat.person.is_some() && round.waits_for(seat))
        });
        match group.told_stage.turn {
            Some(_) => Self::OnTurn,
            None if people_are_done => Self::KeepsPeopleWaiting,
            None => Self::None,
        }
    }
}
