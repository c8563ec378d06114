//! A lesson: what a pupil sees of it, what the teacher sees of the class, and the marks.

use crate::{Label, Millis, Text, Word};
use serde::{Deserialize, Serialize};

/// A wrong spelling, cut short so that a page of marks always fits a frame.
pub type Spelling = Text<60>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Lesson {
    /// How many the list has. Rounds beyond that are missed words, asked once more.
    pub words: u32,
    /// How many were right the first time. 0 for a class that goes together.
    pub right: u32,
    pub is_over: bool,
    pub homework: Option<Homework>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Homework {
    pub code: Label,
    /// Takes this pupil's work to another device.
    pub personal_code: Label,
    /// Such as `2027-01-15`, or empty.
    pub due: Label,
}

/// For the host alone. It holds no word, so that it can be projected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Class {
    /// By name, while a lesson is on.
    pub pupils: Vec<Pupil>,
    /// Newcomers whom the host has yet to let in.
    pub waiting: Vec<Label>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pupil {
    pub name: Label,
    /// The number of their round.
    pub word: u32,
    /// From when they count as stuck, unless they get on.
    pub stuck_at: Option<Millis>,
    /// With the lesson, or in a class that goes together with this word.
    pub is_done: bool,
    pub is_away: bool,
}

/// Part of the marks of one lesson or homework. The lists of all pages are to be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MarksPage {
    /// On the first page.
    pub about: Option<Assignment>,
    pub pupils: Vec<MarkedPupil>,
    pub marks: Vec<Mark>,
    /// The page to ask for next, if any.
    pub next: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assignment {
    pub words: Vec<Word>,
    /// Empty for a live lesson.
    pub code: Label,
    /// Dates, such as `2027-01-15`. `due` may be empty.
    pub set: Label,
    pub due: Label,
    pub expires: Label,
    pub is_closed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MarkedPupil {
    pub id: u64,
    pub name: Label,
    /// Whether they did any word after the day on which it was due.
    pub is_late: bool,
}

/// How one pupil did on one word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Mark {
    pub pupil: u64,
    /// An index into the words.
    pub word: u32,
    /// Whether it was asked once more, after being missed.
    pub is_review: bool,
    pub solved: bool,
    /// Wrong letters and wrong spellings.
    pub mistakes: u32,
    /// The first few.
    pub spellings: Vec<Spelling>,
}

impl Mark {
    /// A wrong letter or two is part of finding a word from its clue. A wrong spelling is not.
    pub fn is_right(&self) -> bool {
        self.solved && self.spellings.is_empty() && self.mistakes <= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HomeworkChange {
    /// No pupil can start or go on. The marks stay.
    Close,
    Reopen,
    /// With its marks, for good. It works on a live lesson's marks too.
    Delete,
}
