//! One shared board. Each new guess draws an amount, which a hit multiplies and a miss costs.

use super::{About, Context, Deal, Hooks, Pacing};
use crate::round::Round;
use crate::scores::pay_drawn_amounts;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, Played};

pub(crate) const ABOUT: About = About::USUAL;

pub(super) const LAST_CALL: Millis = 3_000;
/// So few get enough moves with letters that turn at once.
const FEW: usize = 3;
/// With more, the same few words would come up match after match.
const MAX_CHOICES: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Race {
    /// What the latest solve in full paid for a cell.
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
        Pacing { cooldown: 2_000, beat, after_wrong_solve: 3_000, last_call: LAST_CALL }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_drawn_amounts(moves, round, context, &mut self.full_amount);
    }
}
