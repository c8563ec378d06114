//! A frame is a big-endian `u16` length, then one message in bincode's standard encoding.
//!
//! bincode is unmaintained, so no other file calls it.

use crate::{Event, LIST_PART_BYTES, Request};
use serde::{Serialize, de::DeserializeOwned};
use tokio_util::codec::LengthDelimitedCodec;

/// The largest payload that a client may send.
pub const MAX_REQUEST_BYTES: usize = LIST_PART_BYTES + 64;
/// The largest payload that a server may send.
pub const MAX_EVENT_BYTES: usize = u16::MAX as usize;

const HEADER_BYTES: usize = 2;
/// bincode counts decoded size, not wire bytes. Without a limit a lying length aborts the process.
const DECODED_LIMIT: usize = 16 * MAX_EVENT_BYTES;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FrameError {
    #[error("malformed message: {0}")]
    Malformed(String),
    #[error("a message of {0} bytes does not fit a frame")]
    TooLarge(usize),
}

/// [`Request`] or [`Event`].
pub trait Message: Serialize + DeserializeOwned + sealed::Sealed {
    const MAX_BYTES: usize;

    /// Whether it comes from a later release, so that its body cannot be read.
    fn is_unknown(&self) -> bool;
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for crate::Request {}
    impl Sealed for crate::Event {}
}

impl Message for Request {
    const MAX_BYTES: usize = MAX_REQUEST_BYTES;

    fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }
}

impl Message for Event {
    const MAX_BYTES: usize = MAX_EVENT_BYTES;

    fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }
}

/// Splits a byte stream into payloads of at most `max_bytes`.
pub fn codec(max_bytes: usize) -> LengthDelimitedCodec {
    LengthDelimitedCodec::builder()
        .length_field_length(HEADER_BYTES)
        .max_frame_length(max_bytes)
        .new_codec()
}

/// The whole frame, length included, so that a broadcast is encoded once.
pub fn encode<M: Message>(message: &M) -> Result<Vec<u8>, FrameError> {
    let mut frame = Vec::with_capacity(48);
    frame.extend([0; HEADER_BYTES]);
    let size =
        bincode::serde::encode_into_std_write(message, &mut frame, bincode::config::standard())
            .map_err(|error| FrameError::Malformed(error.to_string()))?;
    let length = u16::try_from(size).ok().filter(|_| size <= M::MAX_BYTES);
    let length = length.ok_or(FrameError::TooLarge(size))?;
    frame[..HEADER_BYTES].copy_from_slice(&length.to_be_bytes());
    Ok(frame)
}

/// Reads a payload, as [`codec`] yields it.
pub fn decode<M: Message>(payload: &[u8]) -> Result<M, FrameError> {
    let config = bincode::config::standard().with_limit::<DECODED_LIMIT>();
    let (message, used): (M, usize) = bincode::serde::decode_from_slice(payload, config)
        .map_err(|error| FrameError::Malformed(crate::clean(&error.to_string()).into_owned()))?;
    if used < payload.len() && !message.is_unknown() {
        return Err(FrameError::Malformed("bytes after its end".into()));
    }
    Ok(message)
}
