//! The same word on a board each. Only finishing pays, and no luck is involved.

use super::{About, Context, Hooks, Pacing};
use crate::game::round::Round;
use serde::{Deserialize, Serialize};
use wordrace_protocol::Played;

pub(super) const ABOUT: About = About {
    name: "class",
    summary: "The same word on a board each. Finishing pays $1000, less $100 for each miss.",
    own_boards: true,
    ..About::USUAL
};

const PRIZE: u32 = 1000;
const MISS_COST: u32 = 100;
const LEAST_PRIZE: u32 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Class;

impl Hooks for Class {
    /// Nobody can take a letter from anybody, so it only has to stop a sweep of the keyboard.
    fn pacing(&self, _: usize) -> Pacing {
        Pacing { cooldown: 1_000, after_wrong_solve: 1_000, ..Pacing::default() }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_for_finishing(moves, round, context);
    }
}

/// How a board of one's own is paid.
pub(super) fn pay_for_finishing(moves: &mut [Played], round: &Round, context: &Context) {
    for played in moves {
        let player = played.who.id;
        if round.secret.is_full(round.boards.of(player)) {
            let misses = context.seats.get(player).map_or(0, |seat| seat.score.misses);
            let prize = PRIZE.saturating_sub(MISS_COST.saturating_mul(misses)).max(LEAST_PRIZE);
            played.change = prize as i32;
            played.finished = Some(round.age.elapsed(context.now));
        }
    }
}
