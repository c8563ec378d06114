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

#[derive(Debug)]
pub(crate) struct Outbox {
    max_bytes: usize,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    parcels: Vec<Arc<Parcel>>,
    bytes: usize,
    closed: bool,
    reader: Option<Waker>,
}

impl Outbox {
    pub(crate) fn new(max_bytes: usize) -> Arc<Self> {
        Arc::new(Self { max_bytes, state: Mutex::default() })
    }

    /// Never waits. Returns `false` on overflow, which empties the outbox and closes it.
    pub(crate) fn push(&self, parcel: &Arc<Parcel>) -> bool {
        let mut state = self.state();
        if state.closed {
            return true;
        }
        state.bytes += parcel.frame.len() + PARCEL_OVERHEAD;
        let fits = state.bytes <= self.max_bytes;
        if fits {
            state.parcels.push(parcel.clone());
        } else {
            state.parcels = vec![Parcel::fault("it could not keep up with the game")];
        }
        state.closed = !fits || parcel.is_last();
        let reader = state.reader.take();
        drop(state);
        reader.into_iter().for_each(Waker::wake);
        fits
    }

    pub(crate) fn send(&self, event: Event) {
        self.push(&Parcel::new(event));
    }

    /// Swaps all that is waiting into the empty `batch`, so that it can go out in one write.
    pub(crate) fn poll_take(&self, context: &Context, batch: &mut Vec<Arc<Parcel>>) -> Poll<()> {
        let mut state = self.state();
        if state.parcels.is_empty() {
            state.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        state.bytes = 0;
        std::mem::swap(&mut state.parcels, batch);
        Poll::Ready(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
