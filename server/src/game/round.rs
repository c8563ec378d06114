//! The state of one round.

use super::board::Boards;
use super::countdown::{Countdown, Stopwatch};
use super::moves::{Act, Attempt};
use super::seats::Seat;
use super::secret::Secret;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, PlayerId, RoundId};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub id: RoundId,
    pub number: u32,
    /// How long it has been played, pauses aside.
    pub age: Stopwatch,
    pub secret: Secret,
    pub boards: Boards,
    pub tries: Option<u32>,
    pub setter: Option<PlayerId>,
    /// Whether it has one of the server's own words, the server's pace, and a whole break before it.
    pub is_standard: bool,
    pub hint_shown: bool,
    pub clock: Option<Countdown>,
    /// Until the next board may have stood still for too long.
    pub stall: Option<Countdown>,
    pub window: Option<Window>,
    /// Once this is set, the last call is on, and a solve shows the word to its solver alone.
    pub first_solve: Option<Millis>,
}

/// Moves that will be judged together: at most one from each player.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Window {
    /// A beat, and not just a tie window.
    pub is_beat: bool,
    pub closes: Millis,
    pub attempts: Vec<Attempt>,
    /// Those whose connection still waits for its answer.
    pub waiting: Vec<PlayerId>,
}

impl Round {
    pub(super) fn next_deadline(&self) -> Option<Millis> {
        let countdowns =
            [self.clock, self.stall].into_iter().flatten().filter_map(Countdown::deadline);
        countdowns.chain(self.window.as_ref().map(|window| window.closes)).min()
    }

    /// Whether the seat takes part, even if it has finished or has no tries left.
    pub(super) fn includes(&self, seat: &Seat) -> bool {
        seat.is_playing() && self.setter != Some(seat.id())
    }

    pub(super) fn tries_left(&self, seat: &Seat) -> Option<u32> {
        Some(self.tries?.saturating_sub(seat.score.tries_used))
    }

    pub(super) fn waits_for(&self, seat: &Seat) -> bool {
        seat.is_playing() && self.has_moves_for(seat)
    }

    pub(super) fn has_moves_for(&self, seat: &Seat) -> bool {
        self.setter != Some(seat.id()) && self.tries_left(seat) != Some(0) && !seat.score.solved
    }

    /// The player's move in the open window.
    pub(super) fn pending(&self, player: PlayerId) -> Option<Act> {
        let mut attempts = self.window.iter().flat_map(|window| &window.attempts);
        attempts.find(|attempt| attempt.who.id == player).map(|attempt| attempt.act)
    }
}
