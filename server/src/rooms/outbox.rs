//! The bounded queue between a room and one connection.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use wordrace_protocol::{Closing, Event, Sentence, frame};

/// What a parcel is charged on top of its frame, for the memory that its event holds.
const PARCEL_OVERHEAD: usize = 64;

/// An event and its frame, which is encoded once however many receive it.
#[derive(Debug)]
pub(crate) struct Parcel {
    pub event: Event,
    pub frame: Vec<u8>,
}

impl Parcel {
    pub(crate) fn new(event: Event) -> Arc<Self> {
        match frame::encode(&event) {
            Ok(frame) => Arc::new(Self { event, frame }),
            Err(error) => {
                // A view with a gap in it would be worse than a fresh start.
                tracing::error!("an event cannot be sent: {error}");
                Self::fault("an event was too large to send")
            }
        }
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
    parcels: Vec<Arc<Parcel>>,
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
        state.parcels.splice(0..0, earlier.parcels.into_iter().filter(|parcel| !parcel.is_last()));
        state.shortcut = earlier.shortcut;
        state.is_ready = true;
    }

    /// Never waits.
    pub(super) fn push(&self, parcel: &Arc<Parcel>) -> Pushed {
        let mut state = self.state();
        if !state.add(parcel, self.max_bytes) {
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
    pub(crate) fn send(&self, parcel: &Arc<Parcel>) {
        let mut state = self.state();
        state.add(parcel, self.max_bytes);
        Self::flush(state, &mut Vec::new());
    }

    /// Swaps all that is waiting into the empty `batch`, so that it can go out in one write.
    pub(crate) fn poll_take(&self, context: &Context, batch: &mut Vec<Arc<Parcel>>) -> Poll<()> {
        let mut state = self.state();
        if !std::mem::take(&mut state.is_ready) {
            state.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        (state.bytes, state.reader) = (0, None);
        std::mem::swap(&mut state.parcels, batch);
        Poll::Ready(())
    }

    /// Waking a task for each delivery would cost about a fifth more, so a connection that can take
    /// its frames as they are gets them from here.
    fn flush(mut guard: MutexGuard<'_, State>, scratch: &mut Vec<u8>) {
        let state = &mut *guard;
        if state.parcels.is_empty() {
            return;
        }
        if let Some(shortcut) =
            state.shortcut.as_ref().filter(|_| state.reader.is_some() && !state.closed)
        {
            scratch.clear();
            state.parcels.drain(..).for_each(|parcel| scratch.extend_from_slice(&parcel.frame));
            let rest = &scratch[shortcut(scratch)..];
            state.bytes = rest.len();
            if rest.is_empty() {
                return;
            }
            state.parcels.push(Arc::new(Parcel { event: Event::Unknown, frame: rest.to_vec() }));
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
    fn add(&mut self, parcel: &Arc<Parcel>, max_bytes: usize) -> bool {
        if self.closed {
            return true;
        }
        self.bytes += parcel.frame.len() + PARCEL_OVERHEAD;
        let fits = self.bytes <= max_bytes;
        if fits {
            self.parcels.push(parcel.clone());
        } else {
            // The first may be half a frame.
            self.parcels.truncate(1);
            self.parcels.push(Parcel::fault("it could not keep up with the game"));
        }
        self.closed = !fits || parcel.is_last();
        fits
    }
}
