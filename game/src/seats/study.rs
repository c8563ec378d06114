//! What one seat has done in a lesson. An attempt has no outcome until it is stored.

use crate::{Asking, Attempt, Work};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::Code;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Study {
    /// As the store last gave it, which includes what she has done in other tabs.
    pub work: Work,
    /// For a pupil of a class.
    pub card: Option<Code>,
    /// Oldest first, and only the first is with the store. A restart drops them, unseen.
    #[serde(skip)]
    pub unstored: VecDeque<UnstoredAttempt>,
    /// The store has kept the first of those waiting, or has failed.
    #[serde(skip)]
    pub waits_for_store: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct UnstoredAttempt {
    pub asking: Asking,
    pub attempt: Attempt,
    /// Of the list by which it was marked. `None` if it is not for the store.
    pub revision: Option<u32>,
    /// Whether her connection waits for an answer to it.
    pub is_awaited: bool,
}

impl Study {
    pub(crate) fn unstored_for(&self, asking: Asking) -> impl Iterator<Item = &Attempt> {
        self.unstored.iter().filter(move |new| new.asking == asking).map(|new| &new.attempt)
    }

    /// As it will be once the store has caught up.
    pub(crate) fn work_to_be(&self) -> Work {
        let mut work = self.work.clone();
        self.unstored.iter().for_each(|new| work.add(new.asking, new.attempt.clone()));
        work
    }
}
