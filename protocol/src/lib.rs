//! What the two ends of a wordrace connection say to each other.
//!
//! A client sends [`Request`]s and receives [`Event`]s, each in a [`frame`], after the
//! [`handshake`]. A [`View`] is what one player may know of a room; [`View::apply`] keeps it
//! current. Those types are frozen, and what is new travels as [`extra`] messages. The [`dialect`]
//! turns typed lines into requests and events into sentences.
//!
//! Nothing here opens a socket, reads a clock or knows a secret word.

pub mod dialect;
pub mod extra;
pub mod finding;
pub mod frame;
pub mod handshake;
pub mod privacy;

mod apply;
mod eligibility;
mod event;
mod keys;
mod records;
mod refusal;
mod request;
mod settings;
mod spreadsheet;
mod text;
mod view;

pub use eligibility::Eligibility;
pub use event::{
    Closing, Ending, Event, Move, Notice, Played, Reveal, RoundEnded, ServerInfo, WebAddress,
    Welcome,
};
pub use keys::{Code, Identity, KeyError, Token};
pub use records::{Leader, Leaders, Preview, Record, ResultRow, ResultsPage, RoomListing};
pub use refusal::Refusal;
pub use request::{Entry, HostCommand, LIST_PART_BYTES, ListOptions, MAX_LIST_BYTES};
pub use request::{Request, Target};
pub use settings::{Accents, Cooldown, Level, Mode, Setting, SettingError, Settings, Tries};
pub use settings::{format_duration, parse_duration, parse_rounds, parse_switch};
pub use spreadsheet::{ResultsSheet, spreadsheet};
pub use text::{Glyph, Label, Letter, Name, NotALetter, Sentence, Text, TextError, Word, clean};
pub use view::{Cell, Me, Pace, Phase, PlayerId, RoomInfo, RoomKind, Round, RoundId, Saved};
pub use view::{Standing, Standings, Status, Summary, Tried, View, Who};

/// A duration, or a moment on a room's clock, in milliseconds.
pub type Millis = u64;

/// The port that servers listen on and clients try unless told otherwise.
pub const DEFAULT_PORT: u16 = 7878;
