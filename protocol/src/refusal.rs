//! Why a request was turned down. A refused request costs nothing and changes nothing.

use crate::{Millis, NotALetter, Sentence};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    /// For the reasons that a program has no need to tell apart.
    #[error("{0}")]
    Because(Sentence),
    #[error("{0}")]
    NotALetter(NotALetter),
    #[error("That cannot fit the board, so it costs nothing.")]
    CannotFit,
    #[error("Too soon: wait {:.1} s.", .0.div_ceil(100) as f64 / 10.0)]
    Cooldown(Millis),
    #[error("Your last guess is still being judged.")]
    GuessPending,
    #[error("Sorry out of tries!")]
    OutOfTries,
    #[error("That round is over, so the guess was not counted.")]
    OldRound,
    #[error("No round is being played right now.")]
    NoRound,
    #[error("The host has paused the game.")]
    Paused,
    #[error("You are watching this round.")]
    NotPlaying,
    #[error("You have finished this word.")]
    Finished,
    /// Holds the time until the next request would be taken.
    #[error("Too many messages: slow down.")]
    TooFast(Millis),
    #[error("Only the host of a hosted room can do that.")]
    NotHost,
    #[error("You are not in a room yet.")]
    NotSeated,
    #[error("No room has that code. Check it with the host.")]
    WrongCode,
    #[error("This server needs a room code. Ask the host for it.")]
    CodeNeeded,
    #[error("The room is full. Try again later, or try another room.")]
    RoomFull,
    #[error("The host has locked the room.")]
    Locked,
    #[error("The host removed you from that room.")]
    Banned,
    #[error("That seat is no longer held.")]
    SeatGone,
    #[error("The server restarted, and the match was lost.")]
    Restarted,
    #[error("This server does not know that request. It may be older than your client.")]
    Unsupported,
}

impl Refusal {
    pub fn because(reason: impl std::fmt::Display) -> Self {
        Self::Because(reason.to_string().into())
    }
}
