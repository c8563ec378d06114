//! How a round and a match went, beyond their scores.

use crate::{Cell, Letter, Millis, Who, Word};
use serde::{Deserialize, Serialize};

/// A try at the whole word. One that is right may also be the letter that completed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solve {
    pub who: Who,
    /// From the start of the round.
    pub at: Millis,
    pub is_right: bool,
    /// Of a wrong one, unless the room may not show it.
    pub typed: Option<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Award {
    pub who: Who,
    #[serde(flatten)]
    pub feat: Feat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "feat", rename_all = "snake_case")]
pub enum Feat {
    FastestSolve {
        word: Word,
        time: Millis,
    },
    /// The wrong solve with the largest share of its `letters` still `hidden`.
    BoldestMiss {
        typed: Option<Word>,
        hidden: u32,
        letters: u32,
    },
    /// The most places gained, `from` the lowest after any round `to` the last.
    BestComeback {
        from: u32,
        to: u32,
    },
    /// Anything from a later release, to be ignored. Never sent.
    #[serde(other)]
    Unknown,
}

/// What a setter is shown while the others guess her word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct SettersView {
    pub word: Word,
    /// Of the first dozen guessers.
    pub boards: Vec<GuessersBoard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GuessersBoard {
    pub who: Who,
    pub cells: Vec<Cell>,
    pub missed: Vec<Letter>,
    /// The latest that the room may show.
    pub wrong_solve: Option<Word>,
}
