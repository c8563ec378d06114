//! A seat on a server, kept across dropped connections. No user interface.

mod endpoint;
mod error;
mod page;
mod task;
mod transport;

pub use endpoint::Endpoint;
pub use error::LinkError;
pub(crate) use page::Page;
pub(crate) use transport::{Enquiry, open_rooms};

use task::LinkTask;
use tokio::sync::mpsc;
use transport::Route;
use wordrace_protocol::dialect::Profile;
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Entry, Event, Request, Target};

/// More than a word list's parts. When it is full the connection is stuck, and requests are dropped.
const QUEUE_SIZE: usize = 64;

/// What a [`Link`] reports.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update {
    /// Never a `Ping`: the link answers those.
    Event(Event),
    /// The connection is down. Requests are dropped until the next `Welcome`.
    Reconnecting,
    /// The server restarted; the link now enters the same open room anew.
    Restarted,
    /// The last update: the seat cannot be had back.
    Lost(LinkError),
}

/// Answers heartbeats and reconnects by itself. A request is sent once or not at all.
#[derive(Debug)]
pub struct Link {
    requests: mpsc::Sender<Request>,
    updates: mpsc::Receiver<Update>,
}

impl Link {
    /// Connects and takes a seat. The first update is the `Welcome`.
    pub async fn open(endpoint: Endpoint, entry: Entry) -> Result<Self, LinkError> {
        Self::start(Route { endpoint, wants_extras: false }, Request::Enter(entry.clone()), entry)
            .await
    }

    /// As [`Link::open`], and asks for extra events. If the server has any, its details come just
    /// before each `Welcome`.
    pub(crate) async fn open_with_extras(
        endpoint: Endpoint,
        entry: Entry,
    ) -> Result<Self, LinkError> {
        Self::start(Route { endpoint, wants_extras: true }, Request::Enter(entry.clone()), entry)
            .await
    }

    pub(crate) async fn open_daily(
        endpoint: Endpoint,
        profile: &Profile,
    ) -> Result<Self, LinkError> {
        let Profile { name, identity } = profile.clone();
        let entry = Entry { name: name.clone(), identity, target: Target::Solo, watch: false };
        let first = ExtraRequest::Daily { name, identity }.into();
        Self::start(Route { endpoint, wants_extras: true }, first, entry).await
    }

    /// `first` takes the seat, and `entry` would take another if that one is lost.
    async fn start(route: Route, first: Request, entry: Entry) -> Result<Self, LinkError> {
        let (requests, request_queue) = mpsc::channel(QUEUE_SIZE);
        let (update_queue, updates) = mpsc::channel(QUEUE_SIZE);
        let seated = route.take_seat(&first).await?;
        tokio::spawn(LinkTask::new(route, entry, request_queue, update_queue).run(seated));
        Ok(Self { requests, updates })
    }

    pub fn send(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }

    /// `None` once the seat has been left or lost. Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Option<Update> {
        self.updates.recv().await
    }
}
