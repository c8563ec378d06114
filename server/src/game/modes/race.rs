//! One shared board. Each new guess draws an amount, which a hit multiplies and a miss costs.

use super::{About, Context, Deal, Hooks};
use crate::game::round::Round;
use rand::RngExt;
use wordrace_protocol::{Millis, Move, Played};

pub(super) const ABOUT: About = About {
    name: "race",
    summary: "One board for everybody. A hit pays for each letter it turns, and a miss costs.",
    own_boards: false,
    self_paced: false,
};

const SPIN_STEP: u32 = 50;
const SPINS: std::ops::RangeInclusive<u32> = 300 / SPIN_STEP..=900 / SPIN_STEP;

#[derive(Clone, Debug, Default)]
pub(in crate::game) struct Race;

impl Hooks for Race {
    /// A word runs out of letters sooner the more players share it.
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let choices = context.players().count().saturating_sub(2).pow(2).clamp(1, 36);
        Some(Deal::Draw { choices })
    }

    /// A word takes about the same number of guesses however many make them, so a fuller room
    /// needs a longer wait for the round to last.
    fn cooldown(&self, players: usize) -> Millis {
        (players.saturating_sub(2) as Millis * 2_000).clamp(2_000, 12_000)
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        let board = round.boards.public();
        let is_full = round.secret.is_full(board);
        for played in moves {
            let factor = if played.what.is_miss() { -1 } else { played.revealed.len() as i32 };
            if factor != 0 {
                played.spin = context.rng.random_range(SPINS) * SPIN_STEP;
                played.change = played.spin as i32 * factor;
            }
            // Order within the window decides nothing: all who filled the board finished it.
            let filled = if board.solved { played.what == Move::Solve } else { factor > 0 };
            played.finished = (is_full && filled).then_some(0);
        }
    }
}
