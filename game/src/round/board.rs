//! What has been tried on a board, and who shares it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Letter, Millis, PlayerId};

/// The letters tried on one board, each with who tried it first. Free letters have nobody.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Board {
    pub tried: Vec<(Letter, Option<PlayerId>)>,
    pub solved: bool,
    /// The round's age when a cell last turned, or help last came.
    pub still_since: Millis,
}

impl Board {
    pub(crate) const BLANK: &Self = &Self { tried: Vec::new(), solved: false, still_since: 0 };

    pub(crate) const FULL: &Self = &Self { tried: Vec::new(), solved: true, still_since: 0 };

    pub(crate) fn has(&self, letter: Letter) -> bool {
        self.tried.iter().any(|(tried, _)| *tried == letter)
    }

    /// Notes `letter` if it is new. Returns whether `player` is the one who tried it first.
    pub(crate) fn note(&mut self, letter: Letter, player: PlayerId) -> bool {
        if !self.has(letter) {
            self.tried.push((letter, Some(player)));
        }
        self.tried.contains(&(letter, Some(player)))
    }

    pub(crate) fn shows(&self, letter: Letter) -> bool {
        self.solved || self.has(letter)
    }
}

/// The boards of one round.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Boards {
    Shared(Board),
    /// A player's is made at their first move.
    Own(BTreeMap<PlayerId, Board>),
}

impl Boards {
    pub(crate) fn new(own_boards: bool) -> Self {
        if own_boards { Self::Own(BTreeMap::new()) } else { Self::Shared(Board::default()) }
    }

    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Shared(_))
    }

    /// What everybody may see.
    pub(crate) fn public(&self) -> &Board {
        match self {
            Self::Shared(board) => board,
            Self::Own(_) => Board::BLANK,
        }
    }

    pub(crate) fn of(&self, player: PlayerId) -> &Board {
        match self {
            Self::Shared(board) => board,
            Self::Own(boards) => boards.get(&player).unwrap_or(Board::BLANK),
        }
    }

    pub(crate) fn of_mut(&mut self, player: PlayerId) -> &mut Board {
        match self {
            Self::Shared(board) => board,
            Self::Own(boards) => boards.entry(player).or_default(),
        }
    }
}
