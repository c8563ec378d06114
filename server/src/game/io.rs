//! What goes into a room, and what comes out.

use super::{Complaint, DailyProgress, Draft, MarkRecord, Prepared, RoomConfig, RoundRecord};
use crate::words::reading::{Choices, Reading, Unreadable, read_showing};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::sync::{Arc, Weak};
use wordrace_protocol::extra::{ExtraEvent, ListRows, News};
use wordrace_protocol::{
    Closing, Event, Identity, Label, Name, PlayerId, Refusal, Request, RoundId, Sentence, Token,
};

/// All that the server keeps of a client's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct IdentityHash(#[serde(with = "serde_bytes")] pub [u8; 32]);

impl From<Identity> for IdentityHash {
    fn from(identity: Identity) -> Self {
        Self(Sha256::digest(identity.0).into())
    }
}

impl IdentityHash {
    /// All that is stored of a token. It also stands for a seat's holder until the room has named them.
    pub(crate) fn of_token(token: Token) -> Self {
        Self(Sha256::digest(token.to_string()).into())
    }
}

/// One of a few thousand groups into which addresses fall. It tells players' origins apart, and is
/// too coarse to say where anybody is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Source(pub u16);

impl Source {
    /// They count from 1. 0 stands for an origin that is not known.
    pub(crate) const COUNT: u16 = 4_096;
}

/// The types of extra event that a connection asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Understood(u64);

impl Understood {
    pub(crate) const ALL: Self = Self(u64::MAX);

    pub(crate) fn of(names: &[Label]) -> Self {
        Self(names.iter().fold(0, |bits, name| bits | Self::bit(name)))
    }

    pub(super) fn has(self, name: &str) -> bool {
        self.0 & Self::bit(name) != 0
    }

    fn bit(name: &str) -> u64 {
        const { assert!(ExtraEvent::TYPES.len() <= u64::BITS as usize) };
        ExtraEvent::TYPES.iter().position(|known| *known == name).map_or(0, |index| 1 << index)
    }
}

#[derive(Debug)]
pub(crate) struct Arrival {
    pub name: Name,
    pub identity: IdentityHash,
    pub source: Source,
    /// Made outside, because the room's own generator may be seeded.
    pub token: Token,
    pub watch: bool,
    /// Takes their seat even from a live connection, for a door whose people keep no token.
    pub takes_over: bool,
    pub understood: Understood,
    /// The one match that a new private room is to play.
    pub prepared: Option<Box<Prepared>>,
}

#[derive(Debug)]
pub(crate) enum Input {
    Tick,
    /// Leads to `Seated` or `TurnedAway`.
    Enter(Arrival),
    /// Leads to `Seated` or `TurnedAway`.
    Resume(Token, Understood),
    Dropped(PlayerId),
    Request(PlayerId, Request),
    Saved {
        round: RoundId,
        stored: bool,
    },
    /// `false` if the homework was closed, or the word was done elsewhere, or the store failed.
    MarkSaved(bool),
    /// The key to the marks of the lesson that has just started.
    LessonKey(Token),
    Assigned(Result<News, Refusal>),
    ListRead(Box<ListOutcome>),
    Order(Order),
}

/// From the server, or its operator.
#[derive(Clone, Debug)]
pub(crate) enum Order {
    Announce(Audience, Sentence),
    /// With the reason that they are told.
    Remove(PlayerId, Sentence),
    /// The same.
    Close(Sentence),
    /// Erases a name from all that the room holds.
    Forget(Name),
    /// After it was restored from a snapshot.
    GoOn,
    /// Sends these players their whole view again.
    Refresh(Vec<PlayerId>),
    /// An open room takes up the new rules with its next match.
    Reconfigure(Arc<RoomConfig>),
}

#[derive(Debug)]
pub(crate) enum Output {
    Send(Audience, Event),
    /// From here on, this player's events go to the connection that just asked for a seat.
    Seated(PlayerId),
    TurnedAway(Refusal),
    Close(PlayerId, Closing),
    /// To be answered with `Input::Saved`.
    Save(Box<RoundRecord>),
    /// Not answered: play goes on whether or not it is kept.
    SaveDaily(Box<DailyProgress>),
    /// One of homework is answered with `Input::MarkSaved`.
    SaveMark(Box<MarkRecord>),
    /// In the marks of the live lesson.
    RenamePupil(IdentityHash, Name),
    /// To be answered at once with `Input::LessonKey`. The marks that follow are this lesson's.
    StartLesson(Box<Draft>),
    /// With the due date as it was typed. To be answered with `Input::Assigned`.
    Assign(Box<Draft>, Label),
    /// To be answered with `Input::ListRead`. Reading takes too long to do between two guesses.
    ReadList(ListJob),
    Report(Box<Complaint>),
    /// The room is over.
    Shut,
}

impl Output {
    /// `None` if it is not for the store.
    pub(crate) fn rows_written(&self) -> Option<usize> {
        match self {
            Self::Save(record) => Some(record.rows.len()),
            Self::StartLesson(draft) | Self::Assign(draft, _) => {
                Some(draft.words.list.len() + draft.pupils.len())
            }
            Self::SaveDaily(_) | Self::SaveMark(_) | Self::RenamePupil(..) => Some(1),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    All,
    One(PlayerId),
    Some(Vec<PlayerId>),
}

#[derive(Debug)]
pub(crate) struct ListJob {
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) choices: Box<Choices>,
    /// Whether to play the list, or only preview it.
    pub(super) adopt: bool,
    /// It is gone once nobody waits for the outcome.
    pub(super) wanted: Weak<()>,
}

#[derive(Debug)]
pub(crate) struct ListOutcome {
    pub(super) reading: Result<Reading, Unreadable>,
    pub(super) rows: ListRows,
    pub(super) adopt: bool,
}

impl ListJob {
    pub(crate) fn run(self) -> ListOutcome {
        let mut rows = ListRows::default();
        let reading =
            read_showing(&self.bytes, &self.choices, &mut rows, &|| self.wanted.strong_count() > 0);
        ListOutcome { reading, rows, adopt: self.adopt }
    }
}

impl ListOutcome {
    /// How much more the room would hold.
    pub(crate) fn bytes_to_keep(&self) -> usize {
        self.reading.as_ref().ok().filter(|_| self.adopt).map_or(0, |reading| reading.list.bytes())
    }

    pub(crate) fn refuse(&mut self, reason: &str) {
        self.reading = Err(Unreadable(reason.trim_end_matches('.').into()));
    }

    pub(crate) fn fault() -> Self {
        Self { reading: Err(Unreadable::fault()), rows: ListRows::default(), adopt: false }
    }
}
