//! Who may guess now. The server and every front end decide it here, so they cannot disagree.

use crate::extra::Stage;
use crate::{Millis, Name, Phase, Refusal, View};

/// The facts about one player that decide it. The default is a player between rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Eligibility {
    pub is_watching: bool,
    pub has_round: bool,
    pub is_paused: bool,
    pub set_the_word: bool,
    pub has_finished: bool,
    pub tries_left: Option<u32>,
    /// The other player whose turn it is.
    pub waits_for: Option<Name>,
    pub cooldown_left: Millis,
}

impl Eligibility {
    /// As a view shows it at `now`, on the room's clock.
    pub fn of(view: &View, stage: &Stage, now: Millis) -> Self {
        let others_turn = stage.turn.as_ref().filter(|who| who.id != view.my_id());
        Self {
            is_watching: view.is_watching(),
            has_round: view.phase == Phase::Playing,
            is_paused: view.room.paused,
            set_the_word: view.round.as_ref().and_then(|round| round.setter) == Some(view.my_id()),
            has_finished: view.me.standing.solved,
            tries_left: view.tries_left(),
            waits_for: others_turn.map(|who| who.name.clone()),
            cooldown_left: view.cooldown_left(now),
        }
    }

    /// Why any guess would be refused.
    pub fn obstacle(&self) -> Option<Refusal> {
        Some(match &self.waits_for {
            _ if self.is_watching => Refusal::NotPlaying,
            _ if !self.has_round => Refusal::NoRound,
            _ if self.is_paused => Refusal::Paused,
            _ if self.set_the_word => Refusal::NotPlaying,
            _ if self.has_finished => Refusal::Finished,
            _ if self.tries_left == Some(0) => Refusal::OutOfTries,
            Some(name) => Refusal::because(format!("It is {name}'s turn.")),
            None if self.cooldown_left > 0 => Refusal::Cooldown(self.cooldown_left),
            None => return None,
        })
    }
}
