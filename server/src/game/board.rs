//! What has been tried on one board.

use wordrace_protocol::{Letter, PlayerId};

/// The letters tried on one board, each with who tried it first. Free letters have nobody.
#[derive(Clone, Default)]
pub(super) struct Board {
    pub tried: Vec<(Letter, Option<PlayerId>)>,
    pub solved: bool,
}

impl Board {
    pub(super) const BLANK: &Self = &Self { tried: Vec::new(), solved: false };

    pub(super) fn has(&self, letter: Letter) -> bool {
        self.tried.iter().any(|(tried, _)| *tried == letter)
    }

    /// Notes `letter` if it is new. Returns whether `player` is the one who tried it first.
    pub(super) fn note(&mut self, letter: Letter, player: PlayerId) -> bool {
        if !self.has(letter) {
            self.tried.push((letter, Some(player)));
        }
        self.tried.contains(&(letter, Some(player)))
    }

    pub(super) fn shows(&self, letter: Letter) -> bool {
        self.solved || self.has(letter)
    }
}
