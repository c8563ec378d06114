//! What is shown of other people's tries: to a setter at once, and to everybody afterwards.

use super::Round;
use crate::seats::{Seat, Seats};
use wordrace_protocol::{GuessersBoard, SettersView, Solve};

/// As many as a screen has room for.
const MAX_BOARDS: usize = 12;

impl Round {
    pub(crate) fn recap(&self, seats: &Seats) -> Vec<Solve> {
        let solves = self.log.solves.iter().filter_map(|solve| {
            let who = seats.to_be_named(solve.player)?.clone();
            Some(Solve { who, at: solve.at, is_right: solve.is_right, typed: solve.typed.clone() })
        });
        solves.collect()
    }

    pub(crate) fn setters_view(&self, seats: &Seats) -> SettersView {
        let board = |seat: &Seat| {
            let board = self.boards.of(seat.id());
            let missed = self.secret.tried(board).into_iter().filter(|tried| !tried.hit);

            GuessersBoard {
                who: seat.who().clone(),
                cells: self.secret.cells(board),
                missed: missed.map(|tried| tried.letter).collect(),
                wrong_solve: self.log.last_typed.get(&seat.id()).cloned(),
            }
        };
        let guessers = seats.iter().filter(|seat| self.includes(seat)).take(MAX_BOARDS);
        SettersView { word: self.secret.disclose(), boards: guessers.map(board).collect() }
    }
}
