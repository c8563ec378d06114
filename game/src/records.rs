//! What a room hands to the store, and gets back from it.

use crate::{Asking, AssignmentId, Attempt, IdentityHash, Source};
use serde::{Deserialize, Serialize};
use wordrace_words::Words;

use wordrace_protocol::{Level, Millis, Mode, Name, ResultRow, RoundId, Rules, Sentence, Word};
use wordrace_words::Language;

/// A finished round, for the store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundRecord {
    pub id: RoundId,
    pub room: String,
    /// The first round of its match.
    pub first: RoundId,
    pub mode: Mode,
    pub number: u32,
    pub word: Word,
    pub ranked: bool,
    /// Of those who made a move, or were paid.
    pub rows: Vec<PlayerRow>,
    /// Whether it was a race by the usual rules, so that ratings and bests can be taken from it.
    #[serde(default)]
    pub is_rated: bool,
    /// Each with what it gained.
    #[serde(default)]
    pub bots: Vec<(Level, i64)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayerRow {
    pub identity: IdentityHash,
    pub source: Source,
    /// The name that the player asked for, before any suffix.
    pub own_name: Name,
    /// If not, a ranked round does not count for this player.
    pub may_rank: bool,
    pub result: ResultRow,
    /// How long she took to finish the word.
    #[serde(default)]
    pub solve_time: Option<Millis>,
    /// In the last round of a match that was played to its end, against somebody.
    #[serde(default)]
    pub outcome: Option<MatchOutcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchOutcome {
    pub has_won: bool,
    /// If it was a race of the usual length and rules, so that it compares with others.
    pub reward: Option<i64>,
    /// How many rungs of the ladder she has now climbed, or 0 if it was another match.
    pub climbed: u32,
}

/// One player's report of another, for the operator.
#[derive(Clone, Debug)]
pub struct Complaint {
    pub reporter: Name,
    pub accused: Name,
    pub reason: Sentence,
    /// The room's last lines.
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug)]
pub struct ChatLine {
    pub from: Name,
    pub text: Sentence,
    pub to_team: bool,
}

/// How far one player is with the word of one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyProgress {
    pub identity: IdentityHash,
    pub source: Source,
    pub name: Name,
    /// From 1970-01-01.
    pub day: i32,
    /// Each letter that was guessed, `?` for a wrong solve and `!` for a right one.
    pub moves: String,
    pub solved: bool,
    /// A challenge has brought her to it once its day was over, so it is no part of her record.
    #[serde(default)]
    pub is_late: bool,
    /// Each has a word, and a streak, of its own.
    #[serde(default = "Language::english")]
    pub language: &'static Language,
}

/// A stored assignment, as its list stood when a room took it up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub id: AssignmentId,
    /// It counts the list's corrections.
    pub revision: u32,
}

/// A room's list and the rules that a lesson has, to be stored with a class of its own.
#[derive(Clone, Debug)]
pub struct Draft {
    pub words: Words,
    pub rules: Rules,
    /// The teacher's.
    pub source: Source,
    /// Those in the room, so that the marks can show who has not begun.
    pub pupils: Vec<(IdentityHash, Name)>,
}

#[derive(Clone, Debug)]
pub struct AttemptRecord {
    pub identity: IdentityHash,
    /// For a class that takes whoever comes.
    pub name: Name,
    pub asking: Asking,
    pub attempt: Attempt,
    /// Of the list by which it was marked.
    pub revision: u32,
    /// It was made in a teacher's room, and counts even if she has ended the lesson since.
    pub is_live: bool,
}
