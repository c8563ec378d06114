//! What one pupil is asked in a lesson, and how she has done. A lesson's round has no board.

use crate::{Cell, Correction, Glyph, Label, RoundId, Sentence, Spelling, Word};
use serde::{Deserialize, Serialize};

/// Only she is told it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Exercise {
    /// From the start of a word until the next, or the end.
    pub question: Option<Question>,
    /// Once she is through. In a test, once everybody is.
    pub outcome: Option<Outcome>,
    /// What she did last could not be stored yet, and has no outcome until it is.
    pub waits_for_store: bool,
}

/// Beside the round's clue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Question {
    pub round: RoundId,
    /// For this device to say, and not to show. In a live test only the teacher's gets it.
    pub say: Option<Dictation>,
    /// She missed it in an earlier assignment.
    pub is_from_earlier: bool,
    /// The teacher says the word.
    pub is_read_aloud: bool,
    /// There is no clue, so without a voice she looks at the word, covers it, and writes it.
    pub may_look: bool,
    pub was_seen: bool,
    /// With a blank for the word.
    pub sentence: Sentence,
    /// Each is empty until she has asked for that help.
    pub cells: Vec<Cell>,
    pub bank: Vec<Glyph>,
    /// Of her latest try.
    pub correction: Option<Correction>,
    /// All that are right, the usual one first: for her to copy, or once she is done.
    pub answers: Vec<Word>,
    pub is_done: bool,
    /// The word is over, and stays until she goes on.
    pub waits: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Dictation {
    pub word: Word,
    pub sentence: Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Help {
    /// It stands in for a voice, so the word can still be right first time. Her mark says that it was seen.
    Look,
    Length,
    /// The first that is still hidden.
    Letter,
    /// The word's letters and a few more, out of order.
    Bank,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Outcome {
    /// The first time.
    pub right: u32,
    /// Those that she was asked, in the list's order.
    pub words: Vec<WordOutcome>,
    /// Those that came back from earlier assignments.
    pub earlier: Vec<WordOutcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WordOutcome {
    pub word: Label,
    pub grade: Grade,
    /// Her first wrong spelling, if any.
    pub typed: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    RightFirstTime,
    /// Missed, and right when it came again.
    Learnt,
    ToPractise,
}
