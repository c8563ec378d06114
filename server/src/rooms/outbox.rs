//! The bounded queue between a room and one connection.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::{Context, Poll, Waker};
use tokio_util::bytes::Bytes;
use wordrace_protocol::{Closing, Event, Sentence, frame};

/// What an event is charged on top of its frame, for the memory that it holds.
const EVENT_OVERHEAD: usize = 64;

/// An event and its frame, which is encoded once however many receive it.
#[derive(Debug)]
pub(crate) struct EncodedEvent {
    pub event: Event,
    pub frame: Vec<u8>,
    /// For browsers. The first that needs it makes it.
    pub for_page: OnceLock<Bytes>,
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

/// Takes as much of `frames` as a connection can without waiting, and says how much that was.
pub(crate) type Shortcut = Box<dyn Fn(&[u8]) -> usize + Send>;

#[derive(Debug, PartialEq)]
pub(super) enum Pushed {
    /// The outbox is now due, and the caller sees to it that a courier gets it.
    First,
    Further,
    /// The outbox has closed, and its connection has been told.
    Overflow,
}

pub(crate) struct Outbox {
    max_bytes: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    events: Vec<Arc<EncodedEvent>>,
    bytes: usize,
    closed: bool,
    /// In the couriers' line.
    is_due: bool,
    /// Flushed, and so the connection's to take.
    is_ready: bool,
    /// Set only while the connection has nothing of its own left to write.
    reader: Option<Waker>,
    shortcut: Option<Shortcut>,
}

impl Outbox {
    pub(crate) fn new(max_bytes: usize) -> Arc<Self> {
        Arc::new(Self { max_bytes, state: Mutex::default() })
    }

    pub(crate) fn set_shortcut(&self, shortcut: Shortcut) {
        self.state().shortcut = Some(shortcut);
    }

    /// For a connection that changes seats. What waited goes first, since it may be half a frame.
    pub(crate) fn take_over_from(&self, earlier: &Self) {
        let earlier = std::mem::take(&mut *earlier.state());
        let mut state = self.state();
        state.events.splice(0..0, earlier.events.into_iter().filter(|encoded| !encoded.is_last()));
        state.shortcut = earlier.shortcut;
        state.is_ready = true;
    }

    /// Never waits.
    pub(super) fn push(&self, encoded: &Arc<EncodedEvent>) -> Pushed {
        let mut state = self.state();
        if !state.add(encoded, self.max_bytes) {
            Self::flush(state, &mut Vec::new());
            Pushed::Overflow
        } else if std::mem::replace(&mut state.is_due, true) {
            Pushed::Further
        } else {
            Pushed::First
        }
    }

    pub(super) fn flush_when_due(&self, scratch: &mut Vec<u8>) {
        let mut state = self.state();
        state.is_due = false;
        Self::flush(state, scratch);
    }

    /// Goes out now, after whatever was waiting.
    pub(crate) fn send(&self, encoded: &Arc<EncodedEvent>) {
        let mut state = self.state();
        state.add(encoded, self.max_bytes);
        Self::flush(state, &mut Vec::new());
    }

    /// Swaps all that is waiting into the empty `batch`, so that it can go out in one write.
    pub(crate) fn poll_take(
        &self,
        context: &Context,
        batch: &mut Vec<Arc<EncodedEvent>>,
    ) -> Poll<()> {
        let mut state = self.state();
        if !std::mem::take(&mut state.is_ready) {
            state.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        (state.bytes, state.reader) = (0, None);
        std::mem::swap(&mut state.events, batch);
        Poll::Ready(())
    }

    /// Waking a task for each delivery would cost about a fifth more, so a connection that can take
    /// its frames as they are gets them from here.
    fn flush(mut guard: MutexGuard<'_, State>, scratch: &mut Vec<u8>) {
        let state = &mut *guard;
        if state.events.is_empty() {
            return;
        }
        if let Some(shortcut) =
            state.shortcut.as_ref().filter(|_| state.reader.is_some() && !state.closed)
        {
            scratch.clear();
            state.events.drain(..).for_each(|encoded| scratch.extend_from_slice(&encoded.frame));
            let rest = &scratch[shortcut(scratch)..];
            state.bytes = rest.len();
            if rest.is_empty() {
                return;
            }
            state.events.push(Arc::new(EncodedEvent {
                event: Event::Unknown,
                frame: rest.to_vec(),
                for_page: OnceLock::new(),
            }));
        }
        state.is_ready = true;
        let reader = state.reader.take();
        drop(guard);
        reader.into_iter().for_each(Waker::wake);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Returns `false` on overflow, which closes the outbox.
    fn add(&mut self, encoded: &Arc<EncodedEvent>, max_bytes: usize) -> bool {
        if self.closed {
            return true;
        }
        self.bytes += encoded.frame.len() + EVENT_OVERHEAD;
        let fits = self.bytes <= max_bytes;
        if fits {
            self.events.push(encoded.clone());
        } else {
            // The first may be half a frame.
            self.events.truncate(1);
            self.events.push(EncodedEvent::fault("it could not keep up with the game"));
        }
        self.closed = !fits || encoded.is_last();
        fits
    }
}
