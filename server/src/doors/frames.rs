//! The door for programs: requests and events as they are, in frames.

use crate::delivery::{EncodedEvent, Encoding, Preferences, Writer};
use crate::session::{Door, Received, Session};
use crate::{gate::Admission, hub::Hub, net::Reader, rooms::door_names};
use futures_util::StreamExt;
use std::{io, sync::Arc};
use tokio::io::AsyncWrite;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::Fault;
use wordrace_protocol::frame::{self, FrameError};

/// Room for a few guesses. The default would be 8 KiB for each idle player.
const BUFFER_BYTES: usize = 64;

pub(crate) fn serve(
    (reader, writer): (impl Reader + 'static, impl AsyncWrite + Send + 'static),
    hub: Arc<Hub>,
    admission: Admission,
) -> impl Future<Output = ()> + Send {
    let input = FramedRead::with_capacity(reader, codec(hub.limits.frame_bytes), BUFFER_BYTES);
    let door = Frames { input, output: Vec::new() };
    Session::new(hub, admission, &door, Box::pin(writer)).understanding_nothing().serve(door)
}

/// Splits a byte stream into payloads of at most `max_bytes`.
pub fn codec(max_bytes: usize) -> LengthDelimitedCodec {
    let mut builder = LengthDelimitedCodec::builder();
    builder.length_field_length(frame::HEADER_BYTES).max_frame_length(max_bytes).new_codec()
}

struct Frames<R> {
    input: FramedRead<R, LengthDelimitedCodec>,
    output: Vec<u8>,
}

impl<R: Reader> Door for Frames<R> {
    const ANSWERS_PINGS: bool = true;
    const ENCODING: Encoding =
        |encoded| encoded.frames().filter(|_| frame::is_same_for_all(&encoded.event));

    fn name(&self) -> &'static str {
        door_names::FRAMES
    }

    async fn receive(&mut self) -> Received {
        // Else it would use up the end of its buffer first, and read a request in pieces.
        if self.input.read_buffer().is_empty() {
            self.input.read_buffer_mut().reserve(BUFFER_BYTES);
        }
        match self.input.next().await {
            Some(Ok(payload)) => match frame::decode_request(&payload) {
                Ok(request) => Received::Request(request),
                Err(FrameError::Malformed(detail)) => Received::Fault(Fault::Malformed(detail)),
                Err(FrameError::TooLarge) => Received::Fault(Fault::RequestTooLarge),
            },
            Some(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Received::Fault(Fault::RequestTooLarge)
            }
            Some(Err(_)) | None => Received::Gone,
        }
    }

    fn hear(&mut self, encoded: &EncodedEvent, preferences: Preferences) {
        let is_own = preferences != Preferences::usual() && !frame::is_same_for_all(&encoded.event);
        let own = is_own.then(|| preferences.frames_of(&encoded.event).ok()).flatten();
        self.output.extend_from_slice(own.as_deref().or(encoded.frames()).unwrap_or_default());
    }

    fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    async fn close(self, writer: Writer) {
        crate::net::close(tokio::io::join(self.input.into_inner(), writer)).await;
    }
}
