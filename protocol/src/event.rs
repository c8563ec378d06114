//! What a server tells. These types are frozen: a new event is an [`ExtraEvent`].

use crate::extra::{ExtraEvent, as_json};
use crate::{
    Glyph, Label, Leaders, Letter, Millis, Name, Pace, Preview, Record, Refusal, ResultsPage,
    RoomInfo, RoomListing, Round, Sentence, Standings, Summary, Token, View, Who, Word,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A seat and a whole view. The events that follow change that view.
    Welcome(Box<Welcome>),
    Done,
    Refused(Refusal),
    /// To be answered with `Pong`.
    Ping,
    /// The last event on a connection.
    Closed(Closing),
    Room(Box<RoomInfo>),
    Pace(Pace),
    Standings(Standings),
    /// One's own place, in a room too large to list everybody.
    Rank(Option<u32>),
    RoundStarted(Box<Round>),
    Played(Played),
    /// A guess was accepted, and the next may come at this time.
    ReadyAt(Millis),
    Hint(Sentence),
    FreeLetter {
        letter: Letter,
        revealed: Vec<Reveal>,
    },
    RoundEnded(RoundEnded),
    /// Follows `RoundEnded` once the store has answered; the next round may have begun by then.
    Summary(Box<Summary>),
    Notice {
        about: Name,
        notice: Notice,
    },
    Chat {
        from: Name,
        text: Sentence,
    },
    Rooms(Vec<RoomListing>),
    Top(Box<Leaders>),
    Stats(Box<Record>),
    Preview(Box<Preview>),
    Results(ResultsPage),
    Extra(#[serde(with = "as_json")] Box<ExtraEvent>),
    /// Anything from a later release, to be ignored. Never sent.
    #[serde(other)]
    Unknown,
}

impl From<ExtraEvent> for Event {
    fn from(extra: ExtraEvent) -> Self {
        Self::Extra(Box::new(extra))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub token: Token,
    /// The room's clock, on which every moment in the view and in later events is given.
    pub now: Millis,
    pub server: ServerInfo,
    pub view: View,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerInfo {
    pub web: Option<WebAddress>,
    /// What a host may choose from.
    pub packs: Vec<Label>,
    pub languages: Vec<Label>,
}

/// Where the page for browsers is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WebAddress {
    /// On the same host as the game, with TLS if the game has it.
    Port(u16),
    Url(Word),
}

impl WebAddress {
    /// `host` is the server as the reader reaches it; an IPv6 address has its brackets.
    pub fn url(&self, host: &str, tls: bool) -> String {
        match self {
            Self::Port(port) => format!("http{}://{host}:{port}/", if tls { "s" } else { "" }),
            Self::Url(url) => url.to_string(),
        }
    }
}

/// A counted guess or solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub who: Who,
    pub what: Move,
    pub revealed: Vec<Reveal>,
    /// The amount drawn, or 0 if none was.
    pub spin: u32,
    /// What it paid, or cost if negative.
    pub change: i32,
    pub used_try: bool,
    /// Set if it finished the word, to the time that counts towards breaking ties.
    pub finished: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Hit(Letter),
    Miss(Letter),
    /// A letter already tried on this board.
    RepeatedHit(Letter),
    RepeatedMiss(Letter),
    Solve,
    WrongSolve,
}

impl Move {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Hit(letter)
            | Self::Miss(letter)
            | Self::RepeatedHit(letter)
            | Self::RepeatedMiss(letter) => Some(letter),
            Self::Solve | Self::WrongSolve => None,
        }
    }

    /// Whether the letter is in the word, or the solve is right.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Hit(_) | Self::RepeatedHit(_) | Self::Solve)
    }

    /// Whether it counts among the player's misses.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::Miss(_) | Self::WrongSolve)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    /// Into the round's cells.
    pub index: u8,
    pub glyph: Glyph,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundEnded {
    pub word: Word,
    /// The cells that were still hidden from anybody.
    pub rest: Vec<Reveal>,
    pub why: Ending,
    /// Whether the match is over too.
    pub last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved,
    OutOfTime,
    OutOfTries,
    Skipped,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Joined,
    Watching,
    Dropped,
    Returned,
    Quit,
    Kicked,
    ChoseNextWord,
}

/// Why the server ends a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Closing {
    #[error("You left the room.")]
    Left,
    #[error("The word was {0}")]
    LeftAndRevealed(Word),
    #[error("The word stays secret, because others are still guessing it.")]
    LeftOthersGuessing,
    #[error("The host removed you from the room.")]
    Kicked,
    #[error("Your seat was taken over by another of your connections.")]
    Replaced,
    #[error("The server is shutting down.")]
    Shutdown,
    #[error("The server closed the connection: {0}.")]
    Fault(Sentence),
}
