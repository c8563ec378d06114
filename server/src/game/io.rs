//! What goes into a room, and what comes out.

use super::{Mode, Prepared};
use crate::words::Words;
use crate::words::reading::{Choices, Reading, Unreadable, read_showing};
use sha2::{Digest, Sha256};
use std::sync::Arc;
use wordrace_protocol::extra::{ExtraEvent, ListRows, Mark, News};
use wordrace_protocol::{
    Accents, Closing, Event, Identity, Label, Millis, Name, PlayerId, Refusal, Request, ResultRow,
    RoundId, Token, Word,
};

/// All that the server keeps of a client's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct IdentityHash(pub [u8; 32]);

impl From<Identity> for IdentityHash {
    fn from(identity: Identity) -> Self {
        Self(Sha256::digest(identity.0).into())
    }
}

/// The types of extra event that a connection asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Made outside, because the room's own generator may be seeded.
    pub token: Token,
    pub watch: bool,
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
}

#[derive(Debug)]
pub(crate) enum Output {
    Send(Audience, Event),
    /// From here on, this player's events go to the connection that just asked for a seat.
    Seated(PlayerId, IdentityHash),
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
    /// The room is over.
    Shut,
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
        let reading = read_showing(&self.bytes, &self.choices, &mut rows);
        ListOutcome { reading, rows, adopt: self.adopt }
    }
}

impl ListOutcome {
    pub(crate) fn fault() -> Self {
        Self { reading: Err(Unreadable::fault()), rows: ListRows::default(), adopt: false }
    }
}

/// A finished round, for the store.
#[derive(Clone, Debug)]
pub(crate) struct RoundRecord {
    pub id: RoundId,
    pub room: String,
    /// The first round of its match.
    pub first: RoundId,
    pub mode: Mode,
    pub number: u32,
    pub word: Word,
    pub ranked: bool,
    /// Each with the name that the player asked for, before any suffix.
    pub rows: Vec<(IdentityHash, Name, ResultRow)>,
}

/// How far one player is with the word of one day.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyProgress {
    pub identity: IdentityHash,
    pub name: Name,
    /// From 1970-01-01.
    pub day: i32,
    /// Each letter that was guessed, `?` for a wrong solve and `!` for a right one.
    pub moves: String,
    pub solved: bool,
}

/// Names a stored lesson or homework.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AssignmentId(pub i64);

/// A room's list and the rules that a lesson has, to be stored.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub words: Words,
    pub accents: Accents,
    pub shuffle: bool,
    pub pause: Millis,
    /// Those in the room, so that the marks can show who has not begun.
    pub pupils: Vec<(IdentityHash, Name)>,
}

/// What one pupil has done of her homework.
#[derive(Clone, Debug, Default)]
pub(crate) struct Work {
    pub finished: Vec<Mark>,
    pub begun: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub(crate) struct MarkRecord {
    /// `None` for the room's live lesson.
    pub assignment: Option<AssignmentId>,
    pub identity: IdentityHash,
    pub name: Name,
    pub mark: Mark,
    /// If not, it only keeps her mistakes so far, so that quitting does not wipe them.
    pub is_finished: bool,
}
