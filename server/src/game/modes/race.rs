//! One shared board. Each new guess draws an amount, which a hit multiplies and a miss costs.

use super::{About, Context, Deal, Hooks, Pacing};
use crate::game::round::Round;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Move, Played};

pub(super) const ABOUT: About = About {
    name: "race",
    summary: "One board. A hit pays for each cell, a miss costs, a solve pays the rest.",
    ..About::USUAL
};

/// So few get enough moves with letters that turn at once.
const FEW: usize = 3;
/// With more, the same few words would come up match after match.
const MAX_CHOICES: usize = 16;
const SPIN_STEP: u32 = 50;
const SPINS: std::ops::RangeInclusive<u32> = 300 / SPIN_STEP..=900 / SPIN_STEP;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Race {
    /// What the latest solve in full paid for a cell. One in the last call gets half of it.
    full_amount: u32,
}

impl Hooks for Race {
    /// A word runs out of letters sooner the more players share it.
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let players = context.players().count();
        Some(Deal::Draw { choices: if players <= FEW { 1 } else { players.min(MAX_CHOICES) } })
    }

    /// A word takes about the same number of different letters however many pick them. So a full
    /// room picks unseen, in beats: many choose the same letter, and all of them are paid.
    fn pacing(&self, players: usize) -> Pacing {
        let beat = if players <= FEW { 0 } else { 3_000 };
        Pacing { cooldown: 2_000, beat, after_wrong_solve: 3_000, last_call: 3_000 }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        let board = round.boards.public();
        let is_spelled_out = round.secret.is_full(board) && !board.solved;
        let tie_window = context.settings.tie_window;
        let is_late = round.first_solve.is_some_and(|first| context.now > first + tie_window);
        for played in moves {
            let factor = if played.what.is_miss() { -1 } else { played.revealed.len() as i32 };
            let is_solve = played.what == Move::Solve;
            if factor != 0 {
                let spin = context.rng.random_range(SPINS) * SPIN_STEP;
                played.spin = if is_solve && is_late { self.full_amount / 2 } else { spin };
                if is_solve && !is_late {
                    self.full_amount = spin;
                }
                played.change = played.spin as i32 * factor;
            }
            // Order within the window decides nothing: all who filled the board finished it.
            played.finished = (is_solve || (is_spelled_out && factor > 0)).then_some(0);
        }
    }
}
