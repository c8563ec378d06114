//! What a mode shows beside the round.

use crate::{Award, Challenge, Label, Millis, PlayerId, Solve, Team, Who};
use serde::{Deserialize, Serialize};

/// Where play stands, as far as the mode adds to the round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Stage {
    /// The one player who may move. Without it, anybody may.
    pub turn: Option<Who>,
    pub beat: Option<Beat>,
    /// Somebody has solved the word, and the others have until the deadline to do so too.
    pub last_call: bool,
    /// The round counts double.
    pub is_final: bool,
    pub wheel: Option<Wheel>,
    /// The player who is choosing the next word.
    pub chooser: Option<Who>,
    pub daily: Option<Daily>,
    pub lesson: Option<Lesson>,
    pub challenge: Option<Challenge>,
    pub ladder: Option<Ladder>,
    /// After a match: the teams that played it, as they stood at its end, best first.
    pub final_teams: Vec<Team>,
    /// From the end of a round until the next: its first solves, right and wrong, in their order.
    pub recap: Vec<Solve>,
    /// How many there were beyond those.
    pub more_solves: u32,
    /// After a match.
    pub awards: Vec<Award>,
    /// From a room's second match on: how many each has won there lately, most first.
    pub tally: Vec<(Who, u32)>,
}

/// Letters that have been picked unseen, and will turn together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Beat {
    /// At the latest: it closes as soon as everybody has picked.
    pub closes: Millis,
    /// How many have picked, and of how many. Both are 0 in a large room.
    pub picked: u32,
    pub players: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Wheel {
    pub wedges: Vec<Wedge>,
    /// The index of the wedge at the pointer.
    pub position: u32,
    /// What a consonant earns, from a spin until one is called.
    pub amount: Option<u32>,
    /// What each player has earned in this round.
    pub pots: Vec<(PlayerId, i64)>,
    /// A solve banks its player's pot, or this if that is less.
    pub least_banked: i64,
    pub vowel_price: i64,
    /// No consonant is hidden any more. Vowels are then free.
    pub only_vowels: bool,
}

impl Wheel {
    pub fn pot(&self, player: PlayerId) -> i64 {
        self.pots.iter().find(|pot| pot.0 == player).map_or(0, |pot| pot.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Wedge {
    Amount(u32),
    Bankrupt,
    LoseTurn,
}

/// A run of matches against ever better bots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Ladder {
    /// That of the latest match, from 1.
    pub rung: u32,
    pub rungs: u32,
    /// Whether that match is over, and the player has won it.
    pub is_won: bool,
}

/// One player's go at the word of a day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Daily {
    /// Such as `2026-12-26`.
    pub date: Label,
    /// For each move so far, whether it was right.
    pub moves: Vec<bool>,
    pub is_over: bool,
    pub is_solved: bool,
    /// Days in a row that were solved: up to yesterday, and once it is over up to today.
    pub streak: u32,
    /// These too count today once it is over.
    pub best_streak: u32,
    pub played: u32,
    /// How many were solved with no miss, with one, and so on.
    pub spread: Vec<u32>,
    /// A challenge has brought the player to a day that is over. It counts for none of these figures.
    pub is_late: bool,
    /// The word's, such as `fr`.
    pub language: Label,
}

impl Daily {
    /// What tells this word from all others: its date, and any language but English.
    pub fn edition(&self) -> String {
        match &*self.language {
            "" | "en" => self.date.to_string(),
            language => format!("{} ({language})", self.date),
        }
    }

    pub fn misses(&self) -> usize {
        self.moves.iter().filter(|is_right| !**is_right).count()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Lesson {
    /// How many the list has. Rounds beyond that are missed words, asked once more.
    pub words: u32,
    /// How many were right the first time. 0 for a class that goes together, and in a test.
    pub right: u32,
    pub is_over: bool,
    pub homework: Option<Homework>,
    pub is_test: bool,
    /// Codes such as `fr`, or empty where they are not known.
    pub language: Label,
    pub clue_language: Label,
    /// For a keyboard on the screen, one character each. It is not clean: it may hold a lone vowel sign.
    pub keys: String,
    /// The list has `quit` or a word like it, so only `/quit` leaves.
    pub quit_is_an_answer: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Homework {
    /// Both codes are empty in a class, where she has her card.
    pub code: Label,
    /// Takes this pupil's work to another device.
    pub personal_code: Label,
    /// Such as `2027-01-15`, or empty.
    pub due: Label,
    /// Set if she has finished it before, to how many were right first time. This time is not marked.
    pub marked: Option<u32>,
}
