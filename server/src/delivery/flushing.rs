//! Flushes outboxes in the order in which they were first sent something.
//!
//! Writes are most of a busy server's work. Done a few at a time between reads, they keep no guess
//! waiting to be judged, and the longer the queue grows, the more events share a write.

use super::Outbox;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::{runtime::Handle, task::unconstrained};

/// The least that a flusher flushes before it lets other tasks run.
const MIN_TURN: usize = 32;
/// A turn takes at least this part of the queue, so that a flood of reads cannot starve the writes.
const TURNS_PER_QUEUE: usize = 16;

/// At most one task for each worker thread, and none while nothing is due.
#[derive(Default)]
pub(crate) struct Flushers(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    /// An outbox stands here once at most.
    due: VecDeque<Arc<Outbox>>,
    flushers: usize,
}

impl Flushers {
    pub(crate) fn hand_over(self: &Arc<Self>, due: &mut Vec<Arc<Outbox>>) {
        let runtime = Handle::current();
        let mut queue = self.queue();
        queue.due.extend(due.drain(..));
        let wanted = queue.due.len().div_ceil(MIN_TURN).min(runtime.metrics().num_workers());
        let missing = wanted.saturating_sub(queue.flushers);
        queue.flushers += missing;
        drop(queue);
        for _ in 0..missing {
            // Out of its budget, a task would find every socket full.
            runtime.spawn(unconstrained(self.clone().deliver()));
        }
    }

    async fn deliver(self: Arc<Self>) {
        let mut turn = Vec::new();
        loop {
            let is_last_turn = self.queue().take_turn(&mut turn);
            turn.drain(..).for_each(|outbox| outbox.flush());
            if is_last_turn {
                return;
            }
            tokio::task::yield_now().await;
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    /// Returns `true`, and counts the flusher out, if that empties the queue.
    fn take_turn(&mut self, turn: &mut Vec<Arc<Outbox>>) -> bool {
        let count = (self.due.len() / TURNS_PER_QUEUE).max(MIN_TURN).min(self.due.len());
        turn.extend(self.due.drain(..count));
        self.flushers -= usize::from(self.due.is_empty());
        self.due.is_empty()
    }
}
