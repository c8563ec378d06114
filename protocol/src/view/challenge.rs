//! A challenge: the words of somebody's match, raced later against her ghost.

use crate::{Code, Millis, Name, Standing};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Challenge {
    pub code: Code,
    pub words: u32,
    /// Those that the player has yet to begin. She has none if she has played them, here or in the
    /// match that they are from.
    pub words_left: u32,
    /// Each as it stood at this moment of its own race.
    pub ghosts: Vec<Standing>,
    /// Best first, and empty during a race. It holds only what is stored.
    pub table: Vec<ChallengeRow>,
    /// The player's own result is not in the table yet.
    pub awaits_store: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChallengeRow {
    /// `None` for somebody who has words left.
    pub rank: Option<u32>,
    pub name: Name,
    pub reward: i64,
    /// Spent on finishing words. Less wins a tie.
    pub time: Millis,
    pub is_mine: bool,
    pub is_challenger: bool,
    /// Of the challenge with which she has answered.
    pub reply: Option<Code>,
}

impl Challenge {
    pub fn challenger(&self) -> Option<&ChallengeRow> {
        self.table.iter().find(|row| row.is_challenger)
    }

    pub fn own_row(&self) -> Option<&ChallengeRow> {
        self.table.iter().find(|row| row.is_mine)
    }
}
