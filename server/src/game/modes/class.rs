//! The same word on a board each. Only finishing pays, and no luck is involved.

use super::{Attempt, Board, Play, Secret, make_move};
use rand::rngs::ChaCha8Rng;
use std::collections::HashMap;
use wordrace_protocol::{Millis, Played, PlayerId};

const PRIZE: i32 = 1000;
const MISS_COST: i32 = 100;
const LEAST_PRIZE: i32 = 100;

#[derive(Default)]
pub(super) struct Class(HashMap<PlayerId, Progress>);

#[derive(Default)]
struct Progress {
    board: Board,
    misses: i32,
}

impl Play for Class {
    fn board(&self, player: Option<PlayerId>) -> &Board {
        player
            .and_then(|player| self.0.get(&player))
            .map_or(Board::BLANK, |progress| &progress.board)
    }

    fn board_mut(&mut self, player: PlayerId) -> &mut Board {
        &mut self.0.entry(player).or_default().board
    }

    fn judge(
        &mut self,
        attempts: Vec<Attempt>,
        secret: &Secret,
        elapsed: Millis,
        _: &mut ChaCha8Rng,
    ) -> Vec<Played> {
        let judge = |attempt: Attempt| {
            let progress = self.0.entry(attempt.who.id).or_default();
            let mut played =
                make_move(attempt, secret, &progress.board.clone(), &mut progress.board);
            progress.misses =
                (progress.misses + i32::from(played.what.is_miss())).min(PRIZE / MISS_COST);
            if secret.is_full(&progress.board) {
                played.change = (PRIZE - MISS_COST * progress.misses).max(LEAST_PRIZE);
                played.finished = Some(elapsed);
            }
            played
        };
        attempts.into_iter().map(judge).collect()
    }

    /// Nobody can take a letter from anybody, so it only has to stop a sweep of the keyboard.
    fn cooldown(&self, _: usize) -> Millis {
        1_000
    }
}
