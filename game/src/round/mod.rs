//! A round, and playing it: from the deal, through guessing and judging, to its end.

mod attempts;
mod board;
mod dealing;
mod ending;
mod groups;
mod guessing;
mod hints;
mod judging;
mod log;
mod moves;
mod play;
mod recap;
mod secret;
mod stall;
mod timers;
mod turns;

pub(crate) use {
    board::*, groups::*, hints::blanked, log::*, moves::*, play::Play, secret::Secret,
};
pub(crate) use {timers::*, turns::Turns};

use crate::seats::Seat;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, PlayerId, RoundId, Word};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Round {
    pub id: RoundId,
    pub number: u32,
    /// How long it has been played, pauses aside.
    pub age: Stopwatch,
    pub secret: Secret,
    pub boards: Boards,
    pub tries: Option<u32>,
    pub setter: Option<PlayerId>,
    /// Whether it has one of the server's own words, the server's pace, and a whole break before it.
    pub is_standard: bool,
    pub hint_shown: bool,
    pub clock: Option<Countdown>,
    /// Until the next board may have stood still for too long.
    pub stall: Option<Countdown>,
    pub window: Option<Window>,
    /// Once this is set, the last call is on, and a solve shows the word to its solver alone.
    pub first_solve: Option<Millis>,
    #[serde(default)]
    pub shown: Shown,
    #[serde(default)]
    pub is_final: bool,
    #[serde(default)]
    pub log: RoundLog,
    /// Whether it is a race such as the bots' ratings were measured in, and has not been paused.
    #[serde(default)]
    pub is_rated: bool,
}

/// What players are told of a round's word.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shown {
    #[default]
    Board,
    /// Not even its length, until the round is over.
    WordAfterwards,
    Nothing,
}

/// Moves that will be judged together: at most one from each player.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Window {
    /// A beat, and not just a tie window.
    pub is_beat: bool,
    pub closes: Millis,
    pub submissions: Vec<Submission>,
    /// Those whose connection still waits for its answer.
    pub waiting: Vec<PlayerId>,
}

impl Round {
    /// What all that it pays and costs is multiplied by.
    pub(crate) fn stakes(&self) -> u32 {
        if self.is_final { 2 } else { 1 }
    }
    /// The window that is open, if it is a beat.
    pub(crate) fn open_beat(&self) -> Option<&Window> {
        self.window.as_ref().filter(|window| window.is_beat)
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        let countdowns =
            [self.clock, self.stall].into_iter().flatten().filter_map(Countdown::deadline);
        countdowns.chain(self.window.as_ref().map(|window| window.closes)).min()
    }

    /// As it is shown to whoever plays on `board`.
    pub(crate) fn view(&self, board: &Board, is_over: bool) -> wordrace_protocol::Round {
        let secret = &self.secret;
        wordrace_protocol::Round {
            id: self.id,
            number: self.number,
            category: secret.category.clone(),
            hint: secret.hint().filter(|_| self.hint_shown).cloned(),
            cells: match self.shown {
                Shown::Board => secret.cells(if is_over { Board::FULL } else { board }),
                Shown::WordAfterwards | Shown::Nothing => Vec::new(),
            },
            alphabet: secret.offered.clone(),
            tried: secret.tried(board),
            tries: self.tries,
            setter: self.setter,
            word: is_over.then(|| self.word_afterwards()),
        }
    }

    pub(crate) fn word_afterwards(&self) -> Word {
        if self.shown == Shown::Nothing { Word::default() } else { self.secret.disclose() }
    }

    /// Whether the seat takes part, even if it has finished or has no tries left.
    pub(crate) fn includes(&self, seat: &Seat) -> bool {
        seat.takes_part() && self.setter != Some(seat.id())
    }

    pub(crate) fn tries_left(&self, seat: &Seat) -> Option<u32> {
        Some(self.tries?.saturating_sub(seat.card.tries_used))
    }

    pub(crate) fn waits_for(&self, seat: &Seat) -> bool {
        self.includes(seat) && self.tries_left(seat) != Some(0) && !seat.standing().solved
    }

    /// The player's move in the open window.
    pub(crate) fn pending(&self, player: PlayerId) -> Option<Act> {
        let mut attempts = self.window.iter().flat_map(|window| &window.submissions);
        attempts.find(|attempt| attempt.who.id == player).map(|attempt| attempt.act)
    }
}
