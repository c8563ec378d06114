//! The bytes that `docs/protocol.md` promises. No other module knows a message's number, that some
//! messages travel as JSON, or that some facts are sent as sentences.
//!
//! A frame is a big-endian `u16` length, then a number and fields in bincode's standard encoding.
//! Types that have the documented shape, such as `Round` and `Stage`, are written as they are
//! declared. The golden files in `tests/wire` fail if one of them changes: give it a type of its own
//! here, as `rooms.rs` does for the room's.

mod endings;
mod events;
mod requests;
mod rooms;

pub use events::{EventDecoder, encode_event, is_same_for_all, topic_of};
pub use requests::{decode_request, encode_request};

use crate::{Fault, LIST_PART_BYTES, Label, Mode, Note, Refusal, Removal, Sentence};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The length that stands before each payload.
pub const HEADER_BYTES: usize = 2;
/// The largest payload that a client may send.
pub const MAX_REQUEST_BYTES: usize = LIST_PART_BYTES + 64;
/// The largest payload that a server may send.
pub const MAX_EVENT_BYTES: usize = u16::MAX as usize;
/// bincode counts decoded size, not wire bytes. Without a limit a lying length aborts the process.
const DECODED_LIMIT: usize = 16 * MAX_EVENT_BYTES;

#[derive(Debug, PartialEq)]
pub enum FrameError {
    /// With the decoder's own account.
    Malformed(Sentence),
    TooLarge,
}

fn malformed(error: impl ToString) -> FrameError {
    FrameError::Malformed(error.to_string().into())
}

/// What the wire carries as a sentence. Whoever encodes an event puts these into words.
#[derive(Clone, Copy, Debug)]
pub enum Fact<'a> {
    Refusal(&'a Refusal),
    Fault(&'a Fault),
    Removal(&'a Removal),
    Note(&'a Note),
    /// How it is played.
    Mode(Mode),
    /// With the number of its entries.
    HostsList(u32),
}

/// A type of extra event. Snapshots and nodes know these by their places, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Details,
    Setup,
    Stage,
    Teams,
    Class,
    Own,
    Award,
    MarksPage,
    ListRows,
    News,
    RoomModes,
    ResultTeams,
    ListTable,
    Exercise,
    DueList,
    Bests,
    SkillLeaders,
}

#[rustfmt::skip]
const TOPICS: [&str; 17] = [
    "details", "setup", "stage", "teams", "class", "own", "award", "marks_page", "list_rows", "news",
    "room_modes", "result_teams", "list_table", "exercise", "due_list", "bests", "skill_leaders",
];

/// The topics that a connection has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Understood(u64);

impl Understood {
    pub const ALL: Self = Self((1 << TOPICS.len()) - 1);

    pub fn of(topics: &[Topic]) -> Self {
        Self(topics.iter().fold(0, |bits, topic| bits | 1 << *topic as u64))
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 & 1 << topic as u64 != 0
    }

    fn from_names(names: &[Label]) -> Self {
        let place = |name: &Label| TOPICS.iter().position(|known| *known == &**name);
        Self(names.iter().filter_map(place).fold(0, |bits, place| bits | 1 << place))
    }

    fn names(self) -> Vec<&'static str> {
        let places = (0..TOPICS.len()).filter(|place| self.0 & 1 << place != 0);
        places.map(|place| TOPICS[place]).collect()
    }
}

/// The payload of each whole frame in `bytes`.
pub fn payloads(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk::<HEADER_BYTES>()?;
        let payload;
        (payload, bytes) = rest.split_at_checked(u16::from_be_bytes(*length).into())?;
        Some(payload)
    })
}

// bincode is unmaintained, so only `Frames` and `Fields` call it.

/// Whole frames, one after another.
struct Frames {
    bytes: Vec<u8>,
    max_payload: usize,
}

impl Frames {
    fn new(max_payload: usize) -> Self {
        Self { bytes: Vec::with_capacity(48), max_payload }
    }

    /// An enum is its variant's number and then its fields, so a tuple can stand for a nested one.
    fn add(&mut self, number: u32, fields: impl Serialize) -> Result<(), FrameError> {
        let (start, config) = (self.bytes.len(), bincode::config::standard());
        self.bytes.extend([0; HEADER_BYTES]);
        let size = bincode::serde::encode_into_std_write((number, fields), &mut self.bytes, config);
        let size = Some(size.map_err(malformed)?).filter(|size| *size <= self.max_payload);
        let length = size.ok_or(FrameError::TooLarge)? as u16;
        self.bytes[start..start + HEADER_BYTES].copy_from_slice(&length.to_be_bytes());
        Ok(())
    }

    fn add_json(&mut self, number: u32, message: impl Serialize) -> Result<(), FrameError> {
        self.add(number, serde_json::to_string(&message).map_err(malformed)?)
    }
}

/// What is still unread of a payload.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<T: DeserializeOwned>(&mut self) -> Result<T, FrameError> {
        let config = bincode::config::standard().with_limit::<DECODED_LIMIT>();
        let (value, used) = bincode::serde::decode_from_slice(self.0, config).map_err(malformed)?;
        self.0 = &self.0[used..];
        Ok(value)
    }

    fn number(&mut self) -> Result<u32, FrameError> {
        self.take()
    }

    fn end<T>(self, message: T) -> Result<T, FrameError> {
        self.0.is_empty().then_some(message).ok_or_else(|| malformed("bytes after its end"))
    }
}

fn unknown_variant(number: u32) -> FrameError {
    malformed(format!("unknown variant {number}"))
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, FrameError> {
    serde_json::from_str(json).map_err(malformed)
}
