//! The one way out of a connection: what waits for it, and the writing half of its socket.
//!
//! Whoever holds the lock may write, and never waits. Only when the socket takes no more, or an event
//! needs the door itself, is the connection's own task woken.

use super::EncodedEvent;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::{io, mem, pin::Pin};
use tokio::io::AsyncWrite;
use wordrace_protocol::{Fault, Understood, frame};

/// What an event is charged on top of its frame, for the memory that it holds.
const EVENT_OVERHEAD: usize = 64;
/// Room for the events of a guess.
const FIRST_CAPACITY: usize = 256;

pub(crate) type Writer = Pin<Box<dyn AsyncWrite + Send>>;

/// What everybody at one kind of door is sent for an event, or `None` if the door must hear of it.
pub(crate) type Encoding = fn(&EncodedEvent) -> Option<&[u8]>;

#[derive(Debug, PartialEq)]
pub(crate) enum Pushed {
    /// The outbox is now due, and the caller sees to it that it is flushed.
    First,
    Further,
    /// The outbox has closed, and its connection has been told.
    Overflow,
}

pub(crate) struct Outbox {
    max_bytes: usize,
    encoding: Encoding,
    /// A room's events of any other topic are left out.
    understood: Understood,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// `None` in a successor until it takes over, and in the one that it took over from.
    writer: Option<Writer>,
    /// An idle connection has no buffer.
    bytes: Vec<u8>,
    /// A last event is always among these, since it ends the session.
    for_door: Vec<Arc<EncodedEvent>>,
    /// The door has taken events and not yet written its output, which nothing may overtake.
    is_with_door: bool,
    /// For what waits.
    charged: usize,
    is_closed: bool,
    is_due: bool,
    /// A write has failed or must wait, and the rest is up to the connection's task.
    is_stalled: bool,
    task: Option<Waker>,
}

impl Outbox {
    pub(crate) fn new(max_bytes: usize, encoding: Encoding, writer: Option<Writer>) -> Arc<Self> {
        let state = State { writer, ..State::default() }.into();
        Arc::new(Self { max_bytes, encoding, understood: Understood::ALL, state })
    }

    /// For another seat of the same connection. It collects events until it takes over.
    pub(crate) fn successor(&self, understood: Understood) -> Arc<Self> {
        Arc::new(Self { understood, state: Mutex::default(), ..*self })
    }

    /// What waited goes first, since it may be half a frame.
    pub(crate) fn take_over_from(&self, earlier: &Self) {
        let earlier = mem::take(&mut *earlier.state());
        let mut state = self.state();
        state.bytes.splice(0..0, earlier.bytes);
        let unheard = earlier.for_door.into_iter().filter(|encoded| !encoded.is_last());
        state.for_door.splice(0..0, unheard);
        (state.writer, state.is_stalled) = (earlier.writer, true);
    }

    /// For a door's last words.
    pub(crate) fn take_writer(&self) -> Option<Writer> {
        self.state().writer.take()
    }

    /// It goes out with the next flush.
    pub(crate) fn push(&self, encoded: &Arc<EncodedEvent>) -> Pushed {
        if frame::topic_of(&encoded.event).is_some_and(|topic| !self.understood.has(topic)) {
            return Pushed::Further;
        }
        let mut state = self.state();
        if !self.add(&mut state, encoded) {
            state.flush();
            Pushed::Overflow
        } else if mem::replace(&mut state.is_due, true) {
            Pushed::Further
        } else {
            Pushed::First
        }
    }

    pub(super) fn flush(&self) {
        let mut state = self.state();
        state.is_due = false;
        state.flush();
    }

    /// Goes out now, after whatever was waiting.
    pub(crate) fn send(&self, encoded: &Arc<EncodedEvent>) {
        let mut state = self.state();
        self.add(&mut state, encoded);
        state.flush();
    }

    /// Ready when the connection's task has work: events for its door, or a stalled write.
    pub(crate) fn poll_work(&self, context: &Context) -> Poll<Vec<Arc<EncodedEvent>>> {
        let mut state = self.state();
        if state.is_stalled || !state.for_door.is_empty() {
            state.is_with_door = !state.for_door.is_empty();
            return Poll::Ready(mem::take(&mut state.for_door));
        }
        if !state.task.as_ref().is_some_and(|task| task.will_wake(context.waker())) {
            state.task = Some(context.waker().clone());
        }
        Poll::Pending
    }

    /// Writes a door's own output. Returns `false` if some of what waits is left for `poll_catch_up`.
    pub(crate) fn write(&self, output: Vec<u8>) -> bool {
        let mut state = self.state();
        state.is_with_door = false;
        if !output.is_empty() {
            state.bytes.extend(output);
            state.try_write();
        }
        !state.is_stalled
    }

    pub(crate) fn poll_catch_up(&self, context: &mut Context) -> Poll<io::Result<()>> {
        let mut state = self.state();
        ready!(state.poll_write(context))?;
        state.is_stalled = false;
        Poll::Ready(Ok(()))
    }

    /// Returns `false` on overflow, which closes the outbox.
    fn add(&self, state: &mut State, encoded: &Arc<EncodedEvent>) -> bool {
        if state.is_closed {
            return true;
        }
        if state.bytes.is_empty() && state.for_door.is_empty() {
            state.charged = 0;
        }
        let follows_door = state.is_with_door || !state.for_door.is_empty();
        let shared = (self.encoding)(encoded).filter(|_| !follows_door && !encoded.is_last());
        state.charged += match shared {
            Some(bytes) => bytes.len(),
            None if let Some(frames) = encoded.frames() => frames.len() + EVENT_OVERHEAD,
            None => return self.add(state, &EncodedEvent::fault(Fault::EventTooLarge)),
        };
        let fits = state.charged <= self.max_bytes;
        match shared {
            _ if !fits => state.for_door = vec![EncodedEvent::fault(Fault::TooSlow)],
            Some(bytes) => {
                if state.bytes.capacity() == 0 {
                    state.bytes = Vec::with_capacity(FIRST_CAPACITY.max(bytes.len()));
                }
                state.bytes.extend_from_slice(bytes);
            }
            None => state.for_door.push(encoded.clone()),
        }
        state.is_closed = !fits || encoded.is_last();
        fits
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn flush(&mut self) {
        self.try_write();
        if (self.is_stalled || !self.for_door.is_empty())
            && let Some(task) = self.task.take()
        {
            task.wake();
        }
    }

    /// A stalled socket is left alone, or it would forget which task to wake.
    fn try_write(&mut self) {
        if !self.is_stalled && !self.bytes.is_empty() {
            let outcome = self.poll_write(&mut Context::from_waker(Waker::noop()));
            self.is_stalled = !matches!(outcome, Poll::Ready(Ok(())));
        }
    }

    fn poll_write(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let Some(writer) = &mut self.writer else { return Poll::Pending };
        while !self.bytes.is_empty() {
            match ready!(writer.as_mut().poll_write(context, &self.bytes))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => {
                    self.bytes.drain(..count);
                    self.charged = self.charged.saturating_sub(count);
                }
            }
        }
        self.bytes = Vec::new();
        writer.as_mut().poll_flush(context)
    }
}
