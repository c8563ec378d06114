//! A seat on a server, kept across dropped connections. No user interface.

mod endpoint;
mod error;
mod page;
mod task;
mod transport;

pub use endpoint::Endpoint;
pub use error::LinkError;
pub(crate) use page::Page;
pub(crate) use transport::Transport;

use task::LinkTask;
use tokio::sync::mpsc;

use wordrace_protocol::{Entry, Event, HostCommand, Label, Request, Target};

/// More than a word list's parts. When it is full the connection is stuck, and requests are dropped.
const QUEUE_SIZE: usize = 64;

/// What a [`Link`] reports.
#[derive(Debug)]
pub enum Update {
    /// Never a `Ping`: the link answers those.
    Event(Event),
    /// The connection is down. Requests are dropped until the next `Welcome`.
    Reconnecting,
    /// The server restarted; the link now enters the same open room anew.
    Restarted,
    /// The seat was held for less time than it took to come back; the link now asks for a new one.
    SeatExpired,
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
    pub async fn open(endpoint: Endpoint, mut entry: Entry) -> Result<Self, LinkError> {
        add_own_date(&mut entry);
        let (requests, request_queue) = mpsc::channel(QUEUE_SIZE);
        let (update_queue, updates) = mpsc::channel(QUEUE_SIZE);
        let seated = transport::take_seat(&endpoint, &Request::Enter(entry.clone())).await?;
        tokio::spawn(LinkTask::new(endpoint, entry, request_queue, update_queue).run(seated));
        Ok(Self { requests, updates })
    }

    pub fn send(&self, mut request: Request) {
        match &mut request {
            Request::Enter(entry) => add_own_date(entry),
            // Homework is due on the teacher's calendar.
            Request::Host(HostCommand::Assign { zone, .. }) => {
                *zone = Label::new(jiff::tz::TimeZone::system().iana_name().unwrap_or_default());
            }
            _ => {}
        }
        let _ = self.requests.try_send(request);
    }

    /// `None` once the seat has been left or lost. Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Option<Update> {
        self.updates.recv().await
    }
}

/// The daily word changes at the player's midnight, not at the server's.
fn add_own_date(entry: &mut Entry) {
    if let Target::Daily { date } = &mut entry.target {
        *date = jiff::ZonedDateTime::now().date().to_string().into();
    }
}
