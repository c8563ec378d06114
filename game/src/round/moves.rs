//! What a guess or a solve does to a board. What it pays is the mode's business.

use super::{Board, Round};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Letter, Move, Played, Who, Word};

/// A guess or solve that the room has accepted.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Submission {
    pub who: Who,
    pub act: Act,
    /// Of a wrong solve that others may read.
    #[serde(default)]
    pub typed: Option<Word>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Act {
    Letter(Letter),
    Solve { right: bool },
}

impl Round {
    /// Each submission is judged against its board as it stood before any of them.
    ///
    /// In a tie window only the first to try a letter answers for it. A beat is long enough for
    /// that to reward waiting, so there all who picked it do.
    pub(crate) fn make_moves(
        &mut self,
        submissions: Vec<Submission>,
        is_beat: bool,
    ) -> Vec<Played> {
        let board_of = |submission: &Submission| self.boards.of(submission.who.id).clone();
        let before: Vec<Board> = submissions.iter().map(board_of).collect();
        let make = |(submission, before)| self.make_move(submission, before, is_beat);
        submissions.into_iter().zip(&before).map(make).collect()
    }

    fn make_move(&mut self, submission: Submission, before: &Board, is_beat: bool) -> Played {
        let (secret, board) = (&self.secret, self.boards.of_mut(submission.who.id));
        let mut used_try = true;
        let (what, revealed) = match submission.act {
            Act::Solve { right: true } => {
                board.solved |= self.first_solve.is_none();
                (Move::Solve, secret.hidden(before))
            }
            Act::Solve { right: false } => (Move::WrongSolve, Vec::new()),
            Act::Letter(letter) => {
                let was_tried = if is_beat { before.has(letter) } else { board.has(letter) };
                used_try = board.note(letter, submission.who.id) || !was_tried;
                match secret.contains(letter) {
                    true if before.has(letter) => (Move::RepeatedHit(letter), Vec::new()),
                    true => (Move::Hit(letter), secret.occurrences(letter)),
                    false if was_tried => (Move::RepeatedMiss(letter), Vec::new()),
                    false => (Move::Miss(letter), Vec::new()),
                }
            }
        };
        Played { who: submission.who, what, revealed, spin: 0, change: 0, used_try, finished: None }
    }
}
