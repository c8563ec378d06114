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
    /// Of words that a pupil has tried and not finished.
    pub begun: Vec<Mark>,
    /// The page to ask for next, if any.
    pub next: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Assignment {
    pub words: Vec<Word>,
    /// Empty for work that was set without a class.
    pub name: Label,
    /// Empty for a live lesson.
    pub code: Label,
    /// Dates, such as `2027-01-15`. `due` may be empty.
    pub set: Label,
    pub due: Label,
    pub expires: Label,
    pub is_closed: bool,
    pub is_test: bool,
    /// How many attempts wait for the store, and are not in these marks yet.
    pub unstored: u32,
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
    /// Whether it is right, if her teacher has overruled the marking.
    pub ruling: Option<bool>,
}

impl Mark {
    /// Typed whole, with no help and no earlier try. A mark from before help was recorded keeps the
    /// two wrong letters that it was allowed; today any single letter is help.
    pub fn is_right(&self) -> bool {
        let is_unaided = self.solved && !self.was_helped;
        self.ruling.unwrap_or(is_unaided && self.spellings.is_empty() && self.mistakes <= 2)
    }
}

/// How one pupil stands with one assignment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Score {
    pub progress: Progress,
    /// Words that she has finished, and of those the ones that were right first time.
    pub done: u32,
    pub right: u32,
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    NotBegun,
    Begun,
    /// Every word once. Missed words that are asked again are a help, and no part of the mark.
    Finished,
}

impl Score {
    /// From her marks for the first asking of each word, each with whether the word is finished.
    pub fn of<'a>(
        marks: impl IntoIterator<Item = (&'a Mark, bool)>,
        words: usize,
        is_late: bool,
    ) -> Self {
        let mut score = Self { is_late, ..Self::default() };
        for (mark, is_finished) in marks {
            score.done += u32::from(is_finished);
            score.right += u32::from(is_finished && mark.is_right());
            let has_all = score.done as usize >= words;
            score.progress = if has_all { Progress::Finished } else { Progress::Begun };
        }
        score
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
