//! Answers to questions: rooms, leaders, records and results.

use crate::{Label, Millis, Mode, Name, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomListing {
    pub name: Name,
    pub players: u32,
    pub mode: Mode,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Leaders {
    /// Since Monday 00:00 UTC.
    pub week: Vec<Leader>,
    pub all_time: Vec<Leader>,
    #[serde(default)]
    pub by_skill: SkillLeaders,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct SkillLeaders {
    /// Each with her rating.
    pub players: Vec<(Name, i32)>,
    /// The rated rounds that it takes to be among them.
    pub least_rounds: u32,
    /// The ratings of the easy, the medium and the hard bot, which never change.
    pub bots: [i32; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Leader {
    pub name: Name,
    pub reward: i64,
    pub rounds: u32,
}

/// One player's totals on a server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Record {
    pub rounds: u32,
    pub solved: u32,
    pub guesses: u32,
    pub misses: u32,
    /// The rest is of ranked rounds only.
    pub ranked_rounds: u32,
    pub reward: i64,
    pub week_reward: i64,
    pub rank: Option<u32>,
    #[serde(default)]
    pub bests: Bests,
}

/// What a player has reached, against bots as well as people.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Bests {
    pub rating: Option<i32>,
    pub rated_rounds: u32,
    /// Those that were played to their end, against somebody.
    pub matches: u32,
    pub wins: u32,
    /// These two are of races by the usual rules.
    pub best_match: Option<i64>,
    pub quickest_solve: Option<Millis>,
    /// How many of the ladder's `rungs` she has climbed.
    pub climbed: u32,
    pub rungs: u32,
}

/// Some or all of the rows of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultsPage {
    pub round: u32,
    pub word: Word,
    pub rows: Vec<ResultRow>,
    /// The page to ask for next, if any.
    pub next: Option<u32>,
    /// The team of each row's player, in a match of teams.
    #[serde(default)]
    pub teams: Vec<(Name, Label)>,
}

/// How one player did on one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultRow {
    pub player: Name,
    pub solved: bool,
    pub guesses: u32,
    pub misses: u32,
    /// Won or lost in this round.
    pub reward: i64,
}
