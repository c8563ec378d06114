//! Rewards and counts, and their arithmetic, which a room and its players' views both use. Sums
//! saturate, because a client does not trust a server either.

use crate::{Letter, Millis, Played, RoundId, Who};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// All the figures of one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scorecard {
    pub standing: Standing,
    /// Set in a room too large to list everybody.
    pub rank: Option<u32>,
    /// This round's guesses by letter, in the order first guessed.
    pub counts: Vec<(Letter, u32)>,
    pub tries_used: u32,
    /// When the next letter may come.
    pub ready_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    pub who: Who,
    pub status: Status,
    /// In this match.
    pub reward: i64,
    /// Spent on finishing words in this match. Less wins a tie; it stays 0 in a race.
    pub time: Millis,
    /// The rest is of this round.
    pub gain: i64,
    pub guesses: u32,
    pub misses: u32,
    /// Cells that this player's own moves uncovered.
    pub found: u32,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Status {
    Playing,
    Bot,
    Watching,
    /// The connection dropped and the seat is held.
    Away,
    Left,
    /// The record of somebody's earlier race. It has no seat, so only a stage lists it.
    Ghost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standings {
    /// Every player in the order of joining, or in a large room the leaders.
    pub rows: Vec<Standing>,
    /// Whether events keep the rows current. If not, they are replaced on a tick.
    pub live: bool,
    pub players: u32,
    pub watchers: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summary {
    pub round: RoundId,
    /// Rank and standing, best first. In a large room, the leaders and oneself.
    pub rows: Vec<(u32, Standing)>,
    /// Whether these are the final standings of a match.
    pub last: bool,
    pub saved: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Saved {
    Yes,
    Failed,
    /// This game keeps no results.
    NotKept,
}

impl Summary {
    /// The best two rows whose rewards are equal, and which only their times have put in order.
    pub fn tie_broken_by_time(&self) -> Option<(&Standing, &Standing)> {
        let pairs = self.rows.iter().zip(self.rows.iter().skip(1));
        pairs.map(|(above, below)| (&above.1, &below.1)).find(|(above, below)| {
            above.reward == below.reward && above.time < below.time && below.status != Status::Left
        })
    }
}

impl Scorecard {
    pub fn new(standing: Standing) -> Self {
        Self { standing, rank: None, counts: Vec::new(), tries_used: 0, ready_at: 0 }
    }

    /// Clears the round's figures, and for round 1 the match's.
    pub fn start_round(&mut self, number: u32) {
        self.standing.start_round(number);
        self.counts.clear();
        self.tries_used = 0;
    }

    /// Adds one of this player's own moves.
    pub fn record(&mut self, played: &Played) {
        self.standing.record(played);
        self.tries_used = self.tries_used.saturating_add(played.used_try.into());
        if let Some(letter) = played.what.letter() {
            match self.counts.iter_mut().find(|(counted, _)| *counted == letter) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => self.counts.push((letter, 1)),
            }
        }
    }
}

impl Standings {
    /// Among the rows.
    pub fn bots(&self) -> u32 {
        self.rows.iter().filter(|row| row.status == Status::Bot).count() as u32
    }

    /// Clears the round's figures, and for round 1 the match's, in rows that are not live too.
    pub fn start_round(&mut self, number: u32) {
        self.rows.iter_mut().for_each(|row| row.start_round(number));
    }
}

impl Standing {
    pub fn new(who: Who, status: Status) -> Self {
        Self {
            who,
            status,
            reward: 0,
            time: 0,
            gain: 0,
            guesses: 0,
            misses: 0,
            found: 0,
            solved: false,
        }
    }

    /// Sorts best first, and numbers the rows from 1. Equals share a rank; who left comes last.
    pub fn ranked<'a>(rows: impl IntoIterator<Item = &'a Self>) -> Vec<(u32, &'a Self)> {
        let order = |row: &Self| (row.status == Status::Left, Reverse(row.reward), row.time);
        let mut ranked: Vec<(u32, &Self)> = rows.into_iter().map(|row| (1, row)).collect();
        ranked.sort_by_key(|(_, row)| order(row));
        for index in 1..ranked.len() {
            let (rank_above, above) = ranked[index - 1];
            let tied = order(above) == order(ranked[index].1);
            ranked[index].0 = if tied { rank_above } else { index as u32 + 1 };
        }
        ranked
    }

    /// For a move, or for an award.
    pub fn pay(&mut self, change: i32) {
        self.reward = self.reward.saturating_add(change.into());
        self.gain = self.gain.saturating_add(change.into());
    }

    fn start_round(&mut self, number: u32) {
        let (reward, time) = if number == 1 { (0, 0) } else { (self.reward, self.time) };
        *self = Self { reward, time, ..Self::new(self.who.clone(), self.status) };
    }

    pub(super) fn record(&mut self, played: &Played) {
        self.pay(played.change);
        self.guesses = self.guesses.saturating_add(1);
        self.misses = self.misses.saturating_add(played.what.is_miss().into());
        self.found = self.found.saturating_add(played.revealed.len() as u32);
        if let Some(time) = played.finished {
            self.solved = true;
            self.time = self.time.saturating_add(time);
        }
    }
}
