//! What a pupil of a class is told of it: who is in it, and what she has to do.

use crate::{Code, Invalid, Label, Name, Score};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A card has so many pictures, out of so many.
pub const PICTURES_ON_A_CARD: usize = 4;
pub const PICTURE_COUNT: u8 = 12;

/// Names a stored class, pupil, list or assignment. It travels as text, since JavaScript would round it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub i64);

impl FromStr for Id {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        text.parse().map(Self).map_err(|_| Invalid::Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Something that a pupil can choose to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub enum Task {
    Assignment(Id),
    /// Those that she has missed, and not yet learnt.
    #[default]
    MissedWords,
}

const MISSED_WORDS: &str = "missed";

impl FromStr for Task {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text == MISSED_WORDS {
            Ok(Self::MissedWords)
        } else {
            text.parse().map(Self::Assignment)
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Assignment(id) => id.fmt(f),
            Self::MissedWords => f.write_str(MISSED_WORDS),
        }
    }
}

/// All that a class's code shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Roster {
    pub class: Label,
    pub pupils: Vec<(Id, Name)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct DueList {
    pub class: Label,
    pub class_code: Label,
    pub pupil: Label,
    /// On the class's calendar, such as `2027-01-15`.
    pub today: Label,
    /// The most urgent first, and then the latest that she has finished.
    pub items: Vec<DueItem>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct DueItem {
    pub task: Task,
    /// Empty for her missed words.
    pub name: Label,
    pub is_test: bool,
    /// Her teacher has opened it, and the class does it now.
    pub is_live: bool,
    /// If not, it only shows how she did.
    pub is_open: bool,
    /// It may be empty.
    pub due: Label,
    pub words: u32,
    pub score: Score,
    /// If not, it is a test that is not over, and `score.right` is 0.
    pub shows_marks: bool,
}

/// Whose work a room plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Classwork {
    pub class: Label,
    pub class_code: Label,
    /// Of the assignment.
    pub name: Label,
    pub task: Task,
    /// A pupil's own.
    pub card: Option<Code>,
    /// A live lesson is played once in a room, and opened again from the desk.
    pub is_over: bool,
}
