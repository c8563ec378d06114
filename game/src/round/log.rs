//! What has happened in a round, and when. Times are on the round's own clock.

use crate::modes::Pacing;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Letter, Millis, Move, Played, PlayerId, Word};

/// A round with more is one of a crowd, and no challenge is made of it.
const MAX_MOVES: usize = 1_000;
/// As many as can be read in a break.
const MAX_RIGHT_SOLVES: usize = 4;
const MAX_WRONG_SOLVES: usize = 8;
/// Only its letters have to fit the board, so a solve may be padded with spaces to any length.
const MAX_TYPED_CHARS: usize = 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RoundLog {
    /// Repeated letters are left out.
    pub moves: Vec<LoggedMove>,
    /// Whether there were too many to keep.
    pub is_cut: bool,
    /// The first few of each kind.
    pub solves: Vec<LoggedSolve>,
    /// How many there were beyond those.
    pub more_solves: u32,
    /// Each player's latest wrong one, while a setter watches.
    pub last_typed: BTreeMap<PlayerId, Word>,
    /// The wrong one with the most letters hidden.
    pub boldest_miss: Option<LoggedSolve>,
    pub free_letters: Vec<(Millis, Letter, PlayerId)>,
    pub hint_at: Option<Millis>,
    /// As it held for the latest move.
    pub pacing: Pacing,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct LoggedMove {
    pub player: PlayerId,
    pub at: Millis,
    pub what: Move,
    /// How many cells it turned.
    pub found: u32,
    pub change: i32,
    pub has_finished: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LoggedSolve {
    pub player: PlayerId,
    pub at: Millis,
    pub is_right: bool,
    pub typed: Option<Word>,
    /// How many letters its player had not seen.
    pub hidden: u32,
}

/// A wrong solve of `word` as others are to read it. `None` if more than letters are in it, since a
/// number or a link could be.
pub(super) fn quoted(typed: &str, word: &str) -> Option<Word> {
    let is_of_a_word = |c: char| c.is_alphabetic() || " -'’".contains(c) || word.contains(c);
    let typed = typed.trim_matches(|c| !is_of_a_word(c));
    typed
        .chars()
        .all(is_of_a_word)
        .then(|| typed.chars().take(MAX_TYPED_CHARS).collect::<String>().into())
}

impl RoundLog {
    /// `typed` and `hidden` are for a wrong solve.
    pub(super) fn add(
        &mut self,
        played: &Played,
        at: Millis,
        typed: Option<Word>,
        hidden: impl FnOnce() -> u32,
    ) {
        let Played { what, change, .. } = *played;
        let (player, has_finished) = (played.who.id, played.finished.is_some());
        if has_finished || what == Move::WrongSolve {
            self.add_solve(LoggedSolve {
                player,
                at,
                is_right: has_finished,
                typed,
                hidden: hidden(),
            });
        }
        if matches!(what, Move::RepeatedHit(_) | Move::RepeatedMiss(_)) {
            return;
        }
        self.is_cut |= self.moves.len() == MAX_MOVES;
        if !self.is_cut {
            let found = played.revealed.len() as u32;
            self.moves.push(LoggedMove { player, at, what, found, change, has_finished });
        }
    }

    fn add_solve(&mut self, solve: LoggedSolve) {
        if !solve.is_right
            && self.boldest_miss.as_ref().is_none_or(|best| solve.hidden > best.hidden)
        {
            self.boldest_miss = Some(solve.clone());
        }
        let most = if solve.is_right { MAX_RIGHT_SOLVES } else { MAX_WRONG_SOLVES };
        if self.solves.iter().filter(|other| other.is_right == solve.is_right).count() < most {
            self.solves.push(solve);
        } else {
            self.more_solves += 1;
        }
    }

    pub(crate) fn first_finish(&self) -> Option<&LoggedSolve> {
        self.solves.iter().find(|solve| solve.is_right)
    }

    /// Leaves nothing that those players have typed.
    pub(crate) fn unquote(&mut self, is_meant: impl Fn(PlayerId) -> bool) {
        let solves = self.solves.iter_mut().chain(&mut self.boldest_miss);
        solves.filter(|solve| is_meant(solve.player)).for_each(|solve| solve.typed = None);
        self.last_typed.retain(|player, _| !is_meant(*player));
    }
}
