//! Money: what moves pay, the scoreboard, and what is left of a round.

mod payment;
mod results;
mod scoreboard;

pub(crate) use {payment::*, results::*, scoreboard::Scoreboard};

/// Up to this many are listed in full, and told of each other's coming and going.
pub(crate) const SMALL_ROOM: usize = 40;
/// How many a larger room lists.
const LEADERS: usize = 10;
