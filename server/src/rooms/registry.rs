//! How a server learns of rooms that it does not run: saved ones, and those of other nodes.

use super::relay::FramedLink;
use futures_util::future::BoxFuture;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::time::Instant;
use wordrace_protocol::RoomListing;
use wordrace_store::rooms::{Listed, RoomKey, SavedRoom};

/// For a shared data folder, or for a cluster. `None` as an answer means "ask again later".
pub(crate) trait Registry: Send + Sync {
    /// What a room that starts now runs under.
    fn lease(&self) -> Arc<Lease>;

    fn locate<'a>(&'a self, key: &'a RoomKey, lease: &'a Lease) -> BoxFuture<'a, Option<Found>>;

    /// Whether a new room may have that code and name.
    fn reserve(&self, room: Listed) -> BoxFuture<'_, Option<bool>>;

    /// Those of all nodes.
    fn open_rooms(&self, most: u32) -> BoxFuture<'_, Vec<RoomListing>>;

    /// Leaves this server's rooms to whoever comes next.
    fn leave(&self) -> BoxFuture<'_, ()>;
}

pub(crate) enum Found {
    /// It is this server's now.
    Saved(SavedRoom),
    /// With the way to its node.
    Elsewhere(Listed, BoxFuture<'static, Option<FramedLink>>),
    Nowhere,
}

/// A server's right to run its rooms. Nobody else takes them up until well after it has lapsed.
pub(crate) struct Lease {
    pub owner: i64,
    /// Where the server is reached.
    pub place: String,
    made: Instant,
    /// In milliseconds since it was made.
    end: AtomicU64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LeaseState {
    Held,
    /// Since then. It may yet be renewed.
    Lapsed(Instant),
    Lost,
}

const LOST: u64 = 0;
const FOR_EVER: u64 = u64::MAX;

impl Lease {
    /// It has no end until it is given one.
    pub(crate) fn new(place: String) -> Self {
        Self {
            owner: rand::random_range(1..i64::MAX),
            place,
            made: Instant::now(),
            end: FOR_EVER.into(),
        }
    }

    pub(crate) fn end_at(&self, end: Instant) {
        self.end.store(((end - self.made).as_millis() as u64).max(LOST + 1), Ordering::Relaxed);
    }

    pub(crate) fn lose(&self) {
        self.end.store(LOST, Ordering::Relaxed);
    }

    pub(crate) fn standing(&self) -> LeaseState {
        match self.end.load(Ordering::Relaxed) {
            LOST => LeaseState::Lost,
            FOR_EVER => LeaseState::Held,
            end => {
                let end = self.made + Duration::from_millis(end);
                if Instant::now() < end { LeaseState::Held } else { LeaseState::Lapsed(end) }
            }
        }
    }
}
