//! What a client asks. These types are frozen: a new request is an [`ExtraRequest`].

use crate::extra::{ExtraEvent, ExtraRequest, as_json};
use crate::{Code, Identity, Label, Level, Name, RoundId, Sentence, Setting, Token, Word};
use serde::{Deserialize, Serialize};

/// The largest word list that a host may send.
pub const MAX_LIST_BYTES: usize = 256 * 1024;
/// A list travels in parts, so that no connection needs room for a large frame.
pub const LIST_PART_BYTES: usize = 16 * 1024;

/// Each request but `Pong` gets exactly one answer, after any events that it causes: `Refused`, or
/// else `Welcome` for `Enter` and `Resume`, `Closed` for `Leave`, and `Done` for the rest.
/// Answers need not come in order, and `Welcome` and `Closed` cancel those still outstanding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Takes a seat. If that succeeds, any seat held before is given up.
    Enter(Entry),
    Resume(Token),
    Leave,
    Pong,
    /// The server decides whether `letter` is one.
    Guess {
        round: RoundId,
        letter: Word,
    },
    Solve {
        round: RoundId,
        word: Word,
    },
    Chat(Sentence),
    Host(HostCommand),
    Rooms,
    Top,
    Stats,
    /// The types of extra event that this connection is to get, in the seats that it takes from
    /// here on. Names that the server does not know are passed over.
    Understands(Vec<Label>),
    Extra(#[serde(with = "as_json")] Box<ExtraRequest>),
    /// Anything from a later release. Never sent.
    #[serde(other)]
    Unknown,
}

impl Request {
    /// Asks for every extra event that this release knows.
    pub fn understands_all() -> Self {
        Self::Understands(ExtraEvent::TYPES.iter().map(|name| Label::new(name)).collect())
    }
}

impl From<ExtraRequest> for Request {
    fn from(extra: ExtraRequest) -> Self {
        Self::Extra(Box::new(extra))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: Name,
    pub identity: Identity,
    pub target: Target,
    pub watch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// An open room, made if need be.
    Open(Name),
    /// An existing hosted room.
    Code(Code),
    /// A new hosted room, as its host.
    Create,
    /// A new private room that starts at once.
    Solo,
}

impl Target {
    /// The room that players join unless they name another.
    pub fn main() -> Self {
        Self::Open(Name::fitted("main", ""))
    }
}

/// Refused from anybody but the room's host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostCommand {
    Start,
    Pause(bool),
    /// Ends the round, or the break after it.
    Skip,
    /// Ends the round as the last of its match.
    End,
    Lock(bool),
    Chat(bool),
    Kick(Name),
    Set(Setting),
    AddBot(Level),
    RemoveBots,
    /// The host sits that round out.
    NextWord(Word),
    /// Parts come in order; offset 0 starts a new list.
    ListPart {
        offset: u32,
        bytes: Vec<u8>,
    },
    PreviewList(ListOptions),
    UseList(ListOptions),
    /// Asks for one page of the match's results, counted from 0.
    Results(u32),
}

/// How to read the list that was sent. What is `None` is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOptions {
    /// The whole list's bytes, so that a lost part is noticed.
    pub size: u32,
    /// The name or number of the word column.
    pub column: Option<Label>,
    /// Whether the list has a header row.
    pub header: Option<bool>,
    pub language: Option<Label>,
}
