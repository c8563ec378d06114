//! Challenges: the words of one player's match, with all that it takes to race them later.
//!
//! Whoever takes one plays under the challenger's conditions: each word has the waits and tries that
//! it had for her, and the letters that her rivals tried come at the same moments. Nothing is drawn,
//! so luck plays no part. `docs/challenges.md` has the rules.

mod making;
mod taking;

pub(crate) use {making::PastRound, taking::Taking};

use crate::{IdentityHash, Source};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Accents, ChallengeRow, Code, Label, Letter, Millis, Name};
use wordrace_words::OwnedItem;

/// A longer match gives its last words.
pub(crate) const MAX_WORDS: usize = 10;
const CELL_PAY: i32 = 100;
const MISS_COST: i32 = 100;

/// It is stored as JSON, as are a [`Run`] and their parts. They may only gain fields that have defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeWords {
    pub words: Vec<ChallengeWord>,
    /// What they were dealt from, and so what a challenge back is dealt from if the server has it.
    pub pack: Label,
    /// Set if it is the daily word of that day, which is then played and paid as such.
    pub day: Option<i32>,
}

/// Times are from the start of the word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChallengeWord {
    pub item: OwnedItem,
    /// A code such as `fr`, or empty.
    pub language: Label,
    pub accents: Accents,
    pub tries: Option<u32>,
    pub counts_only_misses: bool,
    pub cooldown: Millis,
    pub after_wrong_solve: Millis,
    pub stall: Millis,
    /// Those that came onto the challenger's board from others, in their order.
    pub letters: Vec<(Millis, Letter)>,
    pub hint_at: Option<Millis>,
    /// When a rival finished it before the challenger, on a board that they shared.
    pub last_call_at: Option<Millis>,
    /// If its time ran out.
    pub time_limit: Option<Millis>,
}

impl ChallengeWord {
    /// What a move earns, the challenger's as well as anybody else's.
    pub(crate) fn pay(&self, at: Millis, found: u32, is_miss: bool) -> i32 {
        let is_late = self.last_call_at.is_some_and(|start| at > start);
        let for_a_cell = if is_late { CELL_PAY / 2 } else { CELL_PAY };
        if is_miss { -MISS_COST } else { for_a_cell * found as i32 }
    }
}

/// One player's moves in each word that she has begun. It holds no letter, so a ghost has none to tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run(pub Vec<Vec<Step>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub at: Millis,
    pub found: u32,
    pub is_miss: bool,
    pub change: i32,
    /// Set if it finished the word, to the time that counts towards breaking ties.
    pub finished: Option<Millis>,
}

impl Run {
    pub fn reward(&self) -> i64 {
        self.0.iter().flatten().map(|step| i64::from(step.change)).sum()
    }

    pub fn time(&self) -> Millis {
        self.0.iter().flatten().filter_map(|step| step.finished).sum()
    }

    /// Whether it has all the words and moves of `earlier`.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        let Some((last, whole)) = earlier.0.split_last() else { return true };
        self.0.starts_with(whole)
            && self.0.get(whole.len()).is_some_and(|steps| steps.starts_with(last))
    }
}

/// A run, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub identity: IdentityHash,
    pub name: Name,
    pub run: Run,
}

/// For the store, which gives it its code.
#[derive(Clone, Debug)]
pub struct NewChallenge {
    /// The same for every challenge that is made of one match.
    pub origin: [u8; 32],
    pub source: Source,
    pub words: ChallengeWords,
    pub challenger: RunRecord,
    /// The others of that match, who know the words.
    pub witnesses: Vec<IdentityHash>,
    /// The challenge that it answers.
    pub answers: Option<Code>,
    /// Nobody asked for it: it is kept for visitors who find an open room empty.
    pub is_for_visitors: bool,
}

/// A stored challenge, as one player finds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenedChallenge {
    pub code: Code,
    pub words: ChallengeWords,
    /// The challenger, and the best of the others.
    pub ghosts: Vec<(Name, Run)>,
    pub own: Run,
    /// She knows the words from their match, or from another challenge that was made of it.
    pub is_witness: bool,
    pub table: Vec<ChallengeRow>,
}

impl OpenedChallenge {
    /// It has expired, or its challenger has been erased, since it was opened.
    pub(crate) fn is_gone(&self) -> bool {
        !self.table.iter().any(|row| row.is_challenger)
    }

    pub fn words_left(&self) -> usize {
        if self.is_witness { 0 } else { self.words.words.len().saturating_sub(self.own.0.len()) }
    }
}
