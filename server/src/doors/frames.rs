//! The door for programs: requests and events as they are, in frames.

use super::Wire;
use crate::session::{Door, Received};
use crate::{Limits, rooms::EncodedEvent};
use futures_util::StreamExt;
use std::io;
use tokio::io::AsyncWriteExt;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::frame;

pub(super) const NAME: &str = "frames";

/// Room for a few guesses or their outcomes. The default would be 8 KiB for each idle player.
const BUFFER_BYTES: usize = 128;

pub(crate) struct Frames<W> {
    input: FramedRead<W, LengthDelimitedCodec>,
    output: Vec<u8>,
}

impl<W: Wire> Frames<W> {
    pub(crate) fn new(wire: W, limits: Limits) -> Self {
        Self {
            input: FramedRead::with_capacity(wire, frame::codec(limits.frame_bytes), BUFFER_BYTES),
            output: Vec::new(),
        }
    }
}

impl<W: Wire> Door for Frames<W> {
    const ANSWERS_PINGS: bool = true;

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

    fn queue(&mut self, encoded: &EncodedEvent) {
        self.output.extend_from_slice(&encoded.frame);
    }

    async fn flush(&mut self) -> io::Result<()> {
        self.input.get_mut().write_all(&self.output).await?;
        self.output.clear();
        self.output.shrink_to(BUFFER_BYTES);
        self.input.get_mut().flush().await
    }

    async fn close(self) {
        super::close(self.input.into_inner()).await;
    }
}
