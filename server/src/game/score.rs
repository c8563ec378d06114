//! One player's reward and counts.

use serde::{Deserialize, Serialize};
use wordrace_protocol::{Letter, Millis, Played};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Score {
    /// In this match.
    pub reward: i64,
    /// Spent on finishing words in this match. Less wins a tie.
    pub time: Millis,
    /// The rest is of this round.
    pub gain: i64,
    pub guesses: u32,
    pub misses: u32,
    /// Cells that this player's own moves uncovered.
    pub found: u32,
    pub solved: bool,
    pub tries_used: u32,
    /// Guesses by letter, in the order first guessed.
    pub counts: Vec<(Letter, u32)>,
}

impl Score {
    /// Clears the round's figures, and for round 1 the match's.
    pub(super) fn start_round(&mut self, number: u32) {
        let (reward, time) = if number == 1 { (0, 0) } else { (self.reward, self.time) };
        *self = Self { reward, time, ..Self::default() };
    }

    pub(super) fn add(&mut self, change: i32) {
        self.reward += i64::from(change);
        self.gain += i64::from(change);
    }

    pub(super) fn record(&mut self, played: &Played) {
        self.add(played.change);
        self.guesses = self.guesses.saturating_add(1);
        self.misses = self.misses.saturating_add(played.what.is_miss().into());
        self.tries_used = self.tries_used.saturating_add(played.used_try.into());
        self.found += played.revealed.len() as u32;
        if let Some(time) = played.finished {
            self.solved = true;
            self.time += time;
        }
        if let Some(letter) = played.what.letter() {
            match self.counts.iter_mut().find(|(counted, _)| *counted == letter) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => self.counts.push((letter, 1)),
            }
        }
    }
}
