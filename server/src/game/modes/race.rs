//! One shared board. Each new guess draws an amount, which a hit multiplies and a miss costs.

use super::{Attempt, Board, Play, Secret, make_move};
use rand::{RngExt, rngs::ChaCha8Rng};
use wordrace_protocol::{Millis, Move, Played, PlayerId};

const SPIN_STEP: u32 = 50;
const SPINS: std::ops::RangeInclusive<u32> = 300 / SPIN_STEP..=900 / SPIN_STEP;

#[derive(Default)]
pub(super) struct Race(Board);

impl Play for Race {
    fn board(&self, _: Option<PlayerId>) -> &Board {
        &self.0
    }

    fn board_mut(&mut self, _: PlayerId) -> &mut Board {
        &mut self.0
    }

    fn judge(
        &mut self,
        attempts: Vec<Attempt>,
        secret: &Secret,
        _: Millis,
        rng: &mut ChaCha8Rng,
    ) -> Vec<Played> {
        let before = self.0.clone();
        let make = |attempt| make_move(attempt, secret, &before, &mut self.0);
        let mut moves: Vec<Played> = attempts.into_iter().map(make).collect();
        let is_full = secret.is_full(&self.0);
        for played in &mut moves {
            let factor = if played.what.is_miss() { -1 } else { played.revealed.len() as i32 };
            if factor != 0 {
                played.spin = rng.random_range(SPINS) * SPIN_STEP;
                played.change = played.spin as i32 * factor;
            }
            // Order within the window decides nothing: all who filled the board finished it.
            let filled = if self.0.solved { played.what == Move::Solve } else { factor > 0 };
            played.finished = (is_full && filled).then_some(0);
        }
        moves
    }

    /// A word takes about the same number of guesses however many make them, so a fuller room
    /// needs a longer wait for the round to last.
    fn cooldown(&self, players: usize) -> Millis {
        (players.saturating_sub(2) as Millis * 2_000).clamp(2_000, 12_000)
    }
}
