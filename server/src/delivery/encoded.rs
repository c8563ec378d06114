//! An event on its way out, which is encoded once however many receive it.

use std::sync::{Arc, OnceLock};
use wordrace_protocol::frame::{self, FrameError};
use wordrace_protocol::{Closing, Event, Fault, Understood};
use wordrace_ui::{Catalogue, Locale, wording::Worded};

/// What a connection has said of how it wants its events.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub locale: Locale,
    pub understood: Understood,
}

impl Preferences {
    /// Those of a front end that is part of this server, and of the terminal client in English.
    pub(crate) fn usual() -> Self {
        Self { locale: Locale::default(), understood: Understood::ALL }
    }

    pub(crate) fn frames_of(self, event: &Event) -> Result<Vec<u8>, FrameError> {
        let t = Catalogue::of(self.locale);
        frame::encode_event(event, self.understood, &|fact| fact.worded(t))
    }
}

/// Each encoding is made by the first connection that needs it.
#[derive(Debug)]
pub(crate) struct EncodedEvent {
    pub event: Event,
    frames: OnceLock<Option<Vec<u8>>>,
    pub for_page: OnceLock<Vec<u8>>,
}

impl EncodedEvent {
    pub(crate) fn new(event: Event) -> Arc<Self> {
        Arc::new(Self { event, frames: OnceLock::new(), for_page: OnceLock::new() })
    }

    pub(crate) fn with_frames(event: Event, frames: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { event, frames: Some(frames).into(), for_page: OnceLock::new() })
    }

    /// For the usual preferences. `None` if it is too large. Whoever was to get it is then sent
    /// `Fault::EventTooLarge`, since a view with a gap in it would be worse than a fresh start.
    pub(crate) fn frames(&self) -> Option<&[u8]> {
        let encode = || {
            let frames = Preferences::usual().frames_of(&self.event);
            frames.inspect_err(|error| tracing::error!("an event cannot be sent: {error:?}")).ok()
        };
        self.frames.get_or_init(encode).as_deref()
    }

    pub(crate) fn fault(fault: Fault) -> Arc<Self> {
        Self::new(Event::Closed(Closing::Fault(fault)))
    }

    pub(crate) fn is_last(&self) -> bool {
        matches!(self.event, Event::Closed(_))
    }
}
