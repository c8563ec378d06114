//! How well each level of bot plays. `docs/rules.md` says whom each is a match for.

use std::ops::Range;
use wordrace_protocol::{Level, Millis};

pub(crate) struct Skill {
    /// The share of the built-in words that it knows, in per cent.
    pub vocabulary: u64,
    /// The share of the letters that must show before a word comes to mind, in per cent.
    pub recall: usize,
    /// While none does: how often, in per cent, it picks a letter of some word that fits.
    pub hunch: u32,
    /// Among how many of the commonest letters it picks otherwise.
    pub spread: usize,
    pub think: Range<Millis>,
}

/// What a simulated player's rating comes to against each level, so that all three agree on it.
/// `tests/balance.rs` holds them to that.
pub fn bot_rating(level: Level) -> i32 {
    match level {
        Level::Easy => 900,
        Level::Medium => 1_000,
        Level::Hard => 1_200,
    }
}

impl Skill {
    pub(crate) fn of(level: Level) -> Self {
        let (vocabulary, recall, hunch, spread, think) = match level {
            Level::Easy => (25, 80, 10, 7, 7_000..12_000),
            Level::Medium => (58, 60, 10, 5, 3_800..7_600),
            Level::Hard => (90, 42, 0, 3, 2_600..5_200),
        };
        Self { vocabulary, recall, hunch, spread, think }
    }
}
