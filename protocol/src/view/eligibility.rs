//! Who may guess now. The server and the terminals decide it here. The page's `mayMove` mirrors it,
//! only to choose what to show.

use crate::{Millis, Name, Phase, Refusal, View};

/// The facts about one player that decide it. The default is a player between rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Eligibility {
    pub is_watching: bool,
    pub has_round: bool,
    pub is_paused: bool,
    pub set_the_word: bool,
    pub has_finished: bool,
    pub tries_left: Option<u32>,
    /// The other player whose turn it is.
    pub waits_for: Option<Name>,
    /// Until the next letter may come, and until the next solve.
    pub cooldown_left: Millis,
    pub solve_wait: Millis,
}

impl Eligibility {
    /// As a view shows it at `now`, on the room's clock.
    pub fn of(view: &View, now: Millis) -> Self {
        let others_turn = view.stage.turn.as_ref().filter(|who| who.id != view.my_id());
        let solve_ready_at = view.own.solve_ready_at;
        Self {
            is_watching: view.is_watching(),
            has_round: view.phase == Phase::Playing,
            is_paused: view.room.paused,
            set_the_word: view.is_setter(),
            has_finished: view.me.standing.solved
                || view.question().is_some_and(|question| question.is_done),
            tries_left: view.tries_left(),
            waits_for: others_turn.map(|who| who.name.clone()),
            cooldown_left: view.cooldown_left(now),
            solve_wait: if view.pace.contested { solve_ready_at.saturating_sub(now) } else { 0 },
        }
    }

    /// Why any letter would be refused.
    pub fn obstacle(&self) -> Option<Refusal> {
        self.obstacle_after(self.cooldown_left)
    }

    /// Why any solve would be refused.
    pub fn obstacle_to_solve(&self) -> Option<Refusal> {
        self.obstacle_after(self.solve_wait)
    }

    fn obstacle_after(&self, wait: Millis) -> Option<Refusal> {
        Some(match &self.waits_for {
            _ if self.is_watching => Refusal::NotPlaying,
            _ if !self.has_round => Refusal::NoRound,
            _ if self.is_paused => Refusal::Paused,
            _ if self.set_the_word => Refusal::NotPlaying,
            _ if self.has_finished => Refusal::Finished,
            _ if self.tries_left == Some(0) => Refusal::OutOfTries,
            Some(name) => Refusal::NotYourTurn(name.clone()),
            None if wait > 0 => Refusal::Cooldown(wait),
            None => return None,
        })
    }
}
