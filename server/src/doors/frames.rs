//! The door for programs: requests and events as they are, in frames.

use crate::delivery::{EncodedEvent, Encoding, Preferences, Writer};
use crate::session::{Door, Received, Session};
use crate::{gate::Admission, hub::Hub, net::Wire, rooms::door_names};
use futures_util::StreamExt;
use std::{io, sync::Arc};
use tokio::io::ReadHalf;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::Fault;
use wordrace_protocol::frame::{self, FrameError};

/// Room for a few guesses. The default would be 8 KiB for each idle player.
const BUFFER_BYTES: usize = 64;

pub(crate) fn serve(
    wire: impl Wire + 'static,
    hub: Arc<Hub>,
    admission: Admission,
) -> impl Future<Output = ()> + Send {
    let (reader, writer) = tokio::io::split(wire);
    let input = FramedRead::with_capacity(reader, codec(hub.limits.frame_bytes), BUFFER_BYTES);
    let door = Frames { input, output: Vec::new() };
    Session::new(hub, admission, &door, Box::pin(writer)).understanding_nothing().serve(door)
}

/// Splits a byte stream into payloads of at most `max_bytes`.
pub fn codec(max_bytes: usize) -> LengthDelimitedCodec {
    let mut builder = LengthDelimitedCodec::builder();
    builder.length_field_length(frame::HEADER_BYTES).max_frame_length(max_bytes).new_codec()
}

struct Frames<W> {
    input: FramedRead<ReadHalf<W>, LengthDelimitedCodec>,
    output: Vec<u8>,
}

impl<W: Wire> Door for Frames<W> {
    const ANSWERS_PINGS: bool = true;
    const ENCODING: Encoding =
        |encoded| frame::is_same_for_all(&encoded.event).then_some(&encoded.frames);

    fn name(&self) -> &'static str {
        door_names::FRAMES
    }

    async fn receive(&mut self) -> Received {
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
        self.output.extend_from_slice(own.as_ref().unwrap_or(&encoded.frames));
    }

    fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    async fn close(self, writer: Writer) {
        crate::net::close(tokio::io::join(self.input.into_inner(), writer)).await;
    }
}
