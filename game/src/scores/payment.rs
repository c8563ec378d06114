//! What a hit, a miss and a finished word pay. A mode chooses among these, and the wheel has its own.

use crate::modes::Context;
use crate::round::Round;
use crate::seats::Seat;
use rand::RngExt;
use wordrace_protocol::{Move, Played};

const SPIN_STEP: u32 = 50;
const SPINS: std::ops::RangeInclusive<u32> = 300 / SPIN_STEP..=900 / SPIN_STEP;

const PRIZE: u32 = 1000;
const MISS_COST: u32 = 100;
const LEAST_PRIZE: u32 = 100;

/// A word that takes this many misses is as hard as a setter is paid for.
const HARD_MISSES: u32 = 5;
const SETTERS_LEAST_PRIZE: f64 = 200.0;

/// On a shared board each new guess draws an amount, which a hit multiplies and a miss costs.
/// `full_amount` is what the latest solve in full paid for a cell. One in the last call gets half.
pub(crate) fn pay_drawn_amounts(
    moves: &mut [Played],
    round: &Round,
    context: &mut Context,
    full_amount: &mut u32,
) {
    let board = round.boards.public();
    let is_spelled_out = round.secret.is_full(board) && !board.solved;
    let tie_window = context.rules.tie_window;
    let is_late = round.first_solve.is_some_and(|first| context.now > first + tie_window);
    for played in moves {
        let factor = if played.what.is_miss() { -1 } else { played.revealed.len() as i32 };
        let is_solve = played.what == Move::Solve;
        if factor != 0 {
            let spin = context.rng.random_range(SPINS) * SPIN_STEP * round.stakes();
            played.spin = if is_solve && is_late { *full_amount / 2 } else { spin };
            if is_solve && !is_late {
                *full_amount = spin;
            }
            played.change = played.spin as i32 * factor;
        }
        // Order within the window decides nothing: all who filled the board finished it.
        played.finished = (is_solve || (is_spelled_out && factor > 0)).then_some(0);
    }
}

/// How a board of one's own is paid.
pub(crate) fn pay_for_finishing(moves: &mut [Played], round: &Round, context: &Context) {
    for played in moves {
        let player = played.who.id;
        if round.secret.is_full(round.boards.of(player)) {
            let misses = context.seats.get(player).map_or(0, |seat| seat.standing().misses);
            let prize = PRIZE.saturating_sub(MISS_COST.saturating_mul(misses)).max(LEAST_PRIZE);
            played.change = (prize * round.stakes()) as i32;
            played.finished = Some(round.age.elapsed(context.now));
        }
    }
}

/// Nothing if nobody solves. It grows with the guessers' misses, and is whole once half solve.
pub(crate) fn setters_prize(guessers: &[&Seat]) -> i32 {
    let struggle = |seat: &&Seat| match seat.standing().solved {
        true => f64::from(seat.standing().misses.min(HARD_MISSES)) / f64::from(HARD_MISSES),
        false => 1.0,
    };
    let count = guessers.len().max(1) as f64;
    let hardness = guessers.iter().map(struggle).sum::<f64>() / count;
    let solved = guessers.iter().filter(|seat| seat.standing().solved).count() as f64 / count;
    let prize = (SETTERS_LEAST_PRIZE + (f64::from(PRIZE) - SETTERS_LEAST_PRIZE) * hardness)
        * (2.0 * solved).min(1.0);
    (prize / 50.0).round() as i32 * 50
}
