//! Who is in a room: as players, in teams and as a class.

use crate::{Classwork, Label, Letter, Millis, Name, SettersView, Token, Word};
use serde::{Deserialize, Serialize};

/// Names a seat within its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Who {
    pub id: PlayerId,
    pub name: Name,
}

/// What only one player is told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Own {
    /// My letter in the open beat.
    pub pick: Option<Letter>,
    /// After a wrong solve, when the next may come. It binds while the round is contested.
    pub solve_ready_at: Millis,
    /// Nobody waits for me, and I get no turn, until I try to move.
    pub is_idle: bool,
    /// The words that I may take, while I am the chooser.
    pub offer: Vec<Word>,
    /// An index into the teams.
    pub team: Option<u32>,
    /// I look on until the host lets me in.
    pub awaits_approval: bool,
    /// For the host: it opens the marks of the room's latest lesson.
    pub teacher_key: Option<Token>,
    /// In a room that plays a class's assignment.
    pub classwork: Option<Classwork>,
    /// Among setters, while the others guess my word.
    pub as_setter: Option<SettersView>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Team {
    /// As commands name it, in every language.
    pub name: Label,
    /// What its average member has earned, in the rounds of this match that are over.
    pub total: i64,
    pub size: u32,
    /// Empty in a room too large to list everybody.
    pub members: Vec<PlayerId>,
}

/// For the host alone. It holds no word, so that it can be projected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Class {
    /// By name, while a lesson is on.
    pub pupils: Vec<Pupil>,
    /// Newcomers whom the host has yet to let in.
    pub waiting: Vec<Label>,
    /// The latest whom a host has put out, and who can be let back.
    pub removed: Vec<Label>,
    /// How many answers could not be stored yet.
    pub unstored: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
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

impl Pupil {
    pub fn is_stuck(&self, now: Millis) -> bool {
        self.stuck_at.is_some_and(|stuck_at| stuck_at <= now)
    }
}
