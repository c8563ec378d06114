//! An event on its way out, which is encoded once however many receive it.

use std::sync::{Arc, OnceLock};
use wordrace_protocol::{Closing, Event, Sentence, frame};

#[derive(Debug)]
pub(crate) struct EncodedEvent {
    pub event: Event,
    pub frame: Vec<u8>,
    /// For browsers. The first that needs it makes it.
    pub for_page: OnceLock<Vec<u8>>,
}

impl EncodedEvent {
    pub(crate) fn new(event: Event) -> Arc<Self> {
        match frame::encode(&event) {
            Ok(frame) => Arc::new(Self { event, frame, for_page: OnceLock::new() }),
            Err(error) => {
                // A view with a gap in it would be worse than a fresh start.
                tracing::error!("an event cannot be sent: {error}");
                Self::fault("an event was too large to send")
            }
        }
    }

    /// As another node encoded it, which may know more of it than this release does.
    pub(super) fn relayed(frame: Vec<u8>) -> Option<Arc<Self>> {
        let event = frame::decode(frame.get(2..)?).ok()?;
        Some(Arc::new(Self { event, frame, for_page: OnceLock::new() }))
    }

    pub(crate) fn fault(reason: &str) -> Arc<Self> {
        Self::new(Event::Closed(Closing::Fault(Sentence::new(reason))))
    }

    pub(crate) fn is_last(&self) -> bool {
        matches!(self.event, Event::Closed(_))
    }
}
