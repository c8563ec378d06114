//! Flushes outboxes in the order in which they were first sent something.
//!
//! Writes are most of a busy server's work. Done a few at a time between reads, they keep no guess
//! waiting to be judged, and the longer the queue grows, the more events share a write.

use super::Outbox;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::{runtime::Handle, sync::Semaphore, task::unconstrained};

/// The least that a flusher flushes before it lets other tasks run.
const MIN_TURN: usize = 32;
/// A turn takes at least this part of the queue, so that a flood of reads cannot starve the writes.
const TURNS_PER_QUEUE: usize = 16;

/// At most one task for each worker thread. Each is started when it is first needed, and then stays.
pub(crate) struct Flushers {
    queue: Mutex<Queue>,
    /// A permit for each that is to stop resting.
    calls: Semaphore,
}

#[derive(Default)]
struct Queue {
    /// An outbox stands here once at most.
    due: VecDeque<Arc<Outbox>>,
    started: usize,
    working: usize,
}

impl Default for Flushers {
    fn default() -> Self {
        Self { queue: Mutex::default(), calls: Semaphore::new(0) }
    }
}

impl Flushers {
    pub(crate) fn hand_over(self: &Arc<Self>, due: &mut Vec<Arc<Outbox>>) {
        let mut queue = self.queue();
        queue.due.extend(due.drain(..));
        let wanted = queue.due.len().div_ceil(MIN_TURN);
        while queue.started < wanted && queue.started < Handle::current().metrics().num_workers() {
            queue.started += 1;
            // Out of its budget, a task would find every socket full.
            tokio::spawn(unconstrained(self.clone().flush_when_called()));
        }
        let missing = wanted.min(queue.started).saturating_sub(queue.working);
        queue.working += missing;
        drop(queue);
        self.calls.add_permits(missing);
    }

    async fn flush_when_called(self: Arc<Self>) {
        let mut turn = Vec::new();
        while let Ok(call) = self.calls.acquire().await {
            call.forget();
            loop {
                let is_last_turn = self.queue().take_turn(&mut turn);
                turn.drain(..).for_each(|outbox| outbox.flush());
                if is_last_turn {
                    break;
                }
                tokio::task::yield_now().await;
            }
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    /// Returns `true`, and counts the flusher out, if that empties the queue.
    fn take_turn(&mut self, turn: &mut Vec<Arc<Outbox>>) -> bool {
        let count = (self.due.len() / TURNS_PER_QUEUE).max(MIN_TURN).min(self.due.len());
        turn.extend(self.due.drain(..count));
        self.working -= usize::from(self.due.is_empty());
        self.due.is_empty()
    }
}
