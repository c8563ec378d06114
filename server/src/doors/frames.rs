//! The door for programs: requests and events as they are, in frames.

use super::Wire;
use crate::rooms::{EncodedEvent, Encoding, Writer};
use crate::session::{Door, Received, Session};
use crate::{gate::Admission, hub::Hub};
use futures_util::StreamExt;
use std::{io, sync::Arc};
use tokio::io::ReadHalf;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::frame;

pub(super) const NAME: &str = "frames";

/// Room for a few guesses. The default would be 8 KiB for each idle player.
const BUFFER_BYTES: usize = 64;

pub(crate) fn serve(
    wire: impl Wire + 'static,
    hub: Arc<Hub>,
    admission: Admission,
) -> impl Future<Output = ()> + Send {
    let (reader, writer) = tokio::io::split(wire);
    let input =
        FramedRead::with_capacity(reader, frame::codec(hub.limits.frame_bytes), BUFFER_BYTES);
    let door = Frames { input, output: Vec::new() };
    Session::new(hub, admission, &door, Box::pin(writer)).serve(door)
}

struct Frames<W> {
    input: FramedRead<ReadHalf<W>, LengthDelimitedCodec>,
    output: Vec<u8>,
}

impl<W: Wire> Door for Frames<W> {
    const ANSWERS_PINGS: bool = true;
    const ENCODING: Encoding = |encoded| Some(&encoded.frame);

    fn name(&self) -> &'static str {
        NAME
    }

    async fn receive(&mut self) -> Received {
        match self.input.next().await {
            Some(Ok(payload)) => frame::decode(&payload)
                .map_or_else(|error| Received::Fault(error.to_string()), Received::Request),
            Some(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Received::Fault("a frame was too large".into())
            }
            Some(Err(_)) | None => Received::Gone,
        }
    }

    fn hear(&mut self, encoded: &EncodedEvent) {
        self.output.extend_from_slice(&encoded.frame);
    }

    fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    async fn close(self, writer: Writer) {
        super::close(tokio::io::join(self.input.into_inner(), writer)).await;
    }
}
