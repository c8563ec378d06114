//! A round as one player sees it, and the moves that are made in it.

use crate::{Glyph, Label, Letter, Millis, PlayerId, Sentence, Who, Word};
use serde::{Deserialize, Serialize};

/// Counts a room's rounds across matches, so that a late guess cannot land in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoundId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Round {
    pub id: RoundId,
    /// Within the match, from 1.
    pub number: u32,
    pub category: Label,
    pub hint: Option<Sentence>,
    /// A lesson has none.
    pub cells: Vec<Cell>,
    /// The letters to offer, one character each. Others are legal too.
    pub alphabet: Sentence,
    pub tried: Vec<Tried>,
    /// Each player's allowance, if there is one.
    pub tries: Option<u32>,
    /// The host, when they chose the word and sit the round out.
    pub setter: Option<PlayerId>,
    /// Set once the round is over. In a test it is then empty.
    pub word: Option<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Cell {
    Hidden,
    Letter(Glyph),
    /// A digit or punctuation, shown from the start.
    Mark(Glyph),
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tried {
    pub letter: Letter,
    pub hit: bool,
}

impl Round {
    /// How many cells are letters, hidden or not.
    pub fn letters(&self) -> usize {
        self.cells.iter().filter(|cell| matches!(cell, Cell::Hidden | Cell::Letter(_))).count()
    }

    pub fn hidden(&self) -> usize {
        self.cells.iter().filter(|cell| **cell == Cell::Hidden).count()
    }

    /// The alphabet, then any other letters that have been tried.
    pub fn keys(&self) -> impl Iterator<Item = char> {
        let tried = self.tried.iter().map(|tried| tried.letter.get());
        self.alphabet.chars().chain(tried.filter(|&letter| !self.alphabet.contains(letter)))
    }

    /// Whether `letter` hit, if it has been tried.
    pub fn outcome(&self, letter: char) -> Option<bool> {
        self.tried.iter().find(|tried| tried.letter.get() == letter).map(|tried| tried.hit)
    }

    pub(super) fn reveal(&mut self, revealed: &[Reveal]) {
        for Reveal { index, glyph } in revealed {
            if let Some(cell) = self.cells.get_mut(usize::from(*index)) {
                *cell = Cell::Letter(glyph.clone());
            }
        }
    }

    pub(super) fn note(&mut self, letter: Letter, hit: bool) {
        if self.outcome(letter.get()).is_none() {
            self.tried.push(Tried { letter, hit });
        }
    }
}

/// A counted guess or solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub who: Who,
    pub what: Move,
    pub revealed: Vec<Reveal>,
    /// The amount drawn, or 0 if none was.
    pub spin: u32,
    /// What it paid, or cost if negative.
    pub change: i32,
    pub used_try: bool,
    /// Set if it finished the word, to the time that counts towards breaking ties.
    pub finished: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Move {
    Hit(Letter),
    Miss(Letter),
    /// A letter already tried on this board.
    RepeatedHit(Letter),
    RepeatedMiss(Letter),
    Solve,
    WrongSolve,
}

impl Move {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Hit(letter)
            | Self::Miss(letter)
            | Self::RepeatedHit(letter)
            | Self::RepeatedMiss(letter) => Some(letter),
            Self::Solve | Self::WrongSolve => None,
        }
    }

    /// Whether the letter is in the word, or the solve is right.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Hit(_) | Self::RepeatedHit(_) | Self::Solve)
    }

    /// Whether it counts among the player's misses.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::Miss(_) | Self::WrongSolve)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reveal {
    /// Into the round's cells.
    pub index: u8,
    pub glyph: Glyph,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoundEnded {
    pub word: Word,
    /// The cells that were still hidden from anybody.
    pub rest: Vec<Reveal>,
    pub why: Ending,
    /// Whether the match is over too.
    pub last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Ending {
    Solved,
    OutOfTime,
    OutOfTries,
    Skipped,
    Abandoned,
    /// Each pupil is through with the word, though not all have typed it rightly, or been told so.
    Passed,
}

impl Ending {
    /// By its host, or because its players left.
    pub fn is_broken_off(self) -> bool {
        matches!(self, Self::Skipped | Self::Abandoned)
    }
}
