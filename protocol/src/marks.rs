//! The marks of a lesson or homework.

use crate::{Label, Text, Word};
use serde::{Deserialize, Serialize};

/// A wrong spelling, cut short so that a page of marks always fits a frame.
pub type Spelling = Text<60>;

/// Part of the marks of one lesson or homework. The lists of all pages are to be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MarksPage {
    /// On the first page.
    pub about: Option<Assignment>,
    pub pupils: Vec<MarkedPupil>,
    pub marks: Vec<Mark>,
    /// The page to ask for next, if any.
    pub next: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Assignment {
    pub words: Vec<Word>,
    /// Empty for a live lesson.
    pub code: Label,
    /// Dates, such as `2027-01-15`. `due` may be empty.
    pub set: Label,
    pub due: Label,
    pub expires: Label,
    pub is_closed: bool,
    pub is_test: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MarkedPupil {
    pub id: u64,
    pub name: Label,
    /// Whether they did any word after the day on which it was due.
    pub is_late: bool,
}

/// How one pupil did on one word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mark {
    pub pupil: u64,
    /// An index into the words.
    pub word: u32,
    /// Whether it was asked once more, after being missed.
    pub is_review: bool,
    /// She typed it without its being shown to her to copy.
    pub solved: bool,
    /// Wrong letters and wrong spellings.
    pub mistakes: u32,
    /// The first few.
    pub spellings: Vec<Spelling>,
    /// With its length, letters or a bank of them, or by trying single letters.
    pub was_helped: bool,
    /// She looked at it and covered it, in place of hearing it.
    pub was_seen: bool,
}

impl Mark {
    /// Typed whole, with no help and no earlier try. A mark from before help was recorded keeps the
    /// two wrong letters that it was allowed; today any single letter is help.
    pub fn is_right(&self) -> bool {
        self.solved && !self.was_helped && self.spellings.is_empty() && self.mistakes <= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HomeworkChange {
    /// No pupil can start or go on. The marks stay.
    Close,
    Reopen,
    /// With its marks, for good. It works on a live lesson's marks too.
    Delete,
}
