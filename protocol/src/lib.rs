//! The one vocabulary of wordrace: facts, and no sentences.
//!
//! A client sends [`Request`]s and receives [`Event`]s. A [`View`] is what one player may know of a
//! room, and [`View::apply`] keeps it current. What is turned down gets a [`Refusal`], which a front
//! end puts into words. On a connection all these travel in [`frame`]s, after the [`handshake`].
//!
//! Nothing here opens a socket, reads a clock or knows a secret word.

pub mod desk;
pub mod finding;
pub mod handshake;
pub mod privacy;

mod classes;
mod closing;
mod correction;
mod event;
mod keys;
mod lists;
mod marks;
mod news;
mod records;
mod refusal;
mod request;
mod rules;
mod spreadsheet;
mod text;
mod view;
mod wire;

pub use wire::{Topic, Understood};
pub use {
    classes::*, closing::*, correction::*, event::*, keys::*, lists::*, marks::*, news::*,
    records::*, refusal::*,
};
pub use {request::*, rules::*, spreadsheet::*, text::*, view::*};

/// Requests and events to the bytes of `docs/protocol.md`, and back.
pub mod frame {
    pub use crate::wire::{EventDecoder, Fact, FrameError, MAX_EVENT_BYTES, MAX_REQUEST_BYTES};
    pub use crate::wire::{HEADER_BYTES, payloads, topic_of};
    pub use crate::wire::{decode_request, encode_event, encode_request, is_same_for_all};
}

/// A duration, or a moment on a room's clock, in milliseconds.
pub type Millis = u64;

/// The port that servers listen on and clients try unless told otherwise.
pub const DEFAULT_PORT: u16 = 7878;
