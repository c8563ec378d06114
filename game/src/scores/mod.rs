//! Money: what moves pay, the scoreboard, and what is left of a round.

mod awards;
mod history;
mod payment;
mod results;
mod scoreboard;
mod tally;

use {awards::Awards, tally::Tally};
pub(crate) use {history::*, payment::*, results::*, scoreboard::Scoreboard};

/// Up to this many are listed in full, and told of each other's coming and going.
pub(crate) const SMALL_ROOM: usize = 40;
/// How many a larger room lists.
const LEADERS: usize = 10;
