//! How guesses are judged and paid. Each mode is one file.

mod class;
mod race;

use super::{board::Board, secret::Secret};
use rand::rngs::ChaCha8Rng;
use wordrace_protocol::{Letter, Millis, Mode, Move, Played, PlayerId, Who};

/// A guess or solve that the room has accepted.
pub(super) struct Attempt {
    pub who: Who,
    pub act: Act,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Letter(Letter),
    Solve { right: bool },
}

/// The boards of one round.
pub(super) trait Play: Send {
    /// What `player` sees; for `None`, what everybody may see.
    fn board(&self, player: Option<PlayerId>) -> &Board;

    fn board_mut(&mut self, player: PlayerId) -> &mut Board;

    /// `elapsed` is the time since the round began.
    fn judge(
        &mut self,
        attempts: Vec<Attempt>,
        secret: &Secret,
        elapsed: Millis,
        rng: &mut ChaCha8Rng,
    ) -> Vec<Played>;

    /// The cooldown, where the rules leave it to the mode.
    fn cooldown(&self, players: usize) -> Millis;
}

pub(super) fn start(mode: Mode) -> Box<dyn Play> {
    match mode {
        Mode::Race => Box::<race::Race>::default(),
        Mode::Class => Box::<class::Class>::default(),
    }
}

/// Players at one board see each other's moves, and need a tie window.
pub(super) fn shares_board(mode: Mode) -> bool {
    match mode {
        Mode::Race => true,
        Mode::Class => false,
    }
}

/// Makes a move on `board` and says what it was, judged against `before`. No money moves yet.
fn make_move(attempt: Attempt, secret: &Secret, before: &Board, board: &mut Board) -> Played {
    let mut used_try = true;
    let (what, revealed) = match attempt.act {
        Act::Solve { right: true } => {
            board.solved = true;
            (Move::Solve, secret.hidden(before))
        }
        Act::Solve { right: false } => (Move::WrongSolve, Vec::new()),
        Act::Letter(letter) => {
            let was_tried = board.has(letter);
            used_try = board.note(letter, attempt.who.id);
            match secret.contains(letter) {
                true if before.has(letter) => (Move::RepeatedHit(letter), Vec::new()),
                true => (Move::Hit(letter), secret.occurrences(letter)),
                false if was_tried => (Move::RepeatedMiss(letter), Vec::new()),
                false => (Move::Miss(letter), Vec::new()),
            }
        }
    };
    Played { who: attempt.who, what, revealed, spin: 0, change: 0, used_try, finished: None }
}
