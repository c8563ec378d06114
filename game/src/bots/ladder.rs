//! A player's climb through ever better bots, one match for each rung.

use serde::{Deserialize, Serialize};
use wordrace_protocol::Level::{self, Easy, Hard, Medium};

const RUNGS: [&[Level]; 5] = [&[Easy], &[Medium], &[Medium, Medium], &[Hard], &[Hard, Hard]];
pub const LADDER_RUNGS: u32 = RUNGS.len() as u32;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ladder {
    pub climbed: u32,
    pub shown: wordrace_protocol::Ladder,
}

impl Ladder {
    pub(crate) fn new(climbed: u32) -> Self {
        Self { climbed, shown: Default::default() }
    }

    /// Returns its bots. The top rung can be played again and again.
    pub(crate) fn start_match(&mut self) -> &'static [Level] {
        let rung = self.climbed.min(LADDER_RUNGS - 1) + 1;
        self.shown = wordrace_protocol::Ladder { rung, rungs: LADDER_RUNGS, is_won: false };
        RUNGS[rung as usize - 1]
    }

    pub(crate) fn win_match(&mut self) {
        (self.climbed, self.shown.is_won) = (self.shown.rung, true);
    }
}
