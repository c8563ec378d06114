//! One task owns each room. It never waits for a socket or for the disk.

mod background;
mod challenges;
mod clock;
mod costs;

mod directory;
pub(crate) mod door_names;
mod giving_way;
mod guests;
mod lessons;
mod members;

mod registry;
pub(crate) mod relay;
mod saving;
mod tables;
mod task;

pub(crate) use directory::{Directory, Unreachable};

pub(crate) use guests::{Guest, Origin, Roster};
pub(crate) use members::Sink;

pub(crate) use registry::{Found, Lease, LeaseState, Registry};

use crate::config::{Current, Policy};
use crate::{gate::Gate, metrics::Metrics, moderation::Sanction};
use std::sync::{Arc, Mutex, atomic::AtomicU32, atomic::Ordering};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use wordrace_game::{Audience, Input, Order, Source};
use wordrace_protocol::{Code, PlayerId, Refusal, Request, RoomKind, Sentence};
use wordrace_store::rooms::RoomId;
use wordrace_store::{Store, classes::Places};

const MAILBOX_SIZE: usize = 256;

/// What rooms are made with.
pub(crate) struct Services {
    pub gate: Arc<Gate>,
    pub policy: Arc<Current<Policy>>,
    pub sanctions: Arc<Current<Vec<Sanction>>>,
    pub store: Option<Store>,
    pub metrics: Metrics,
    pub tasks: TaskTracker,
    /// One list is read at a time, which leaves the other cores to the game.
    pub list_reader: Arc<Semaphore>,
    /// Whether strangers can ask for places in the store.
    pub is_public: bool,
    pub waiting_attempts: lessons::WaitingAttempts,
}

impl Services {
    pub(crate) fn places(&self, source: Source) -> Places {
        Places { source, most: self.gate.limits().max_homework, is_public: self.is_public }
    }
}

pub(crate) struct RoomHandle {
    pub id: RoomId,
    /// Every room has one, but only a hosted room can be joined by it.
    pub code: Code,
    pub kind: RoomKind,
    /// When it is full, the sending connection waits and stops reading.
    mailbox: mpsc::Sender<Mail>,
    headcount: AtomicU32,
    /// `None` while it is in use.
    spare: Mutex<Option<giving_way::Spare>>,
}

/// One connection's hold on a seat. After a resume, the older connection's is worthless.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ConnectionId {
    player: PlayerId,
    generation: u32,
}

pub(crate) struct Membership {
    pub room: Arc<RoomHandle>,
    connection: ConnectionId,
    pub guest: Arc<Guest>,
}

/// What is large is boxed, because even an empty mailbox has places for 32.
enum Mail {
    Join(Box<(Input, Joiner)>),
    Request(Box<Asked>),
    Dropped(ConnectionId),
    /// An order, or the outcome of work that the room handed out.
    Input(Box<Input>),
    Roster(oneshot::Sender<Roster>),
    /// The lease has lapsed, been renewed or been lost.
    Lease,
    /// Save, send the players away, and end.
    Stop(Stop),
}

struct Asked {
    connection: ConnectionId,
    request: Request,
    read_at: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Shutdown,
    /// This node steps aside.
    CutOff,
}

/// A connection that asks for a seat.
struct Joiner {
    sink: Sink,
    origin: Origin,
    reply: Reply,
}

type Reply = oneshot::Sender<Result<(ConnectionId, Arc<Guest>), Refusal>>;

impl RoomHandle {
    fn new(id: RoomId, code: Code, kind: RoomKind) -> (Arc<Self>, mpsc::Receiver<Mail>) {
        let (mailbox, mail) = mpsc::channel(MAILBOX_SIZE);
        (
            Arc::new(Self {
                id,
                code,
                kind,
                mailbox,
                headcount: 0.into(),
                spare: Mutex::default(),
            }),
            mail,
        )
    }

    /// `input` is an `Enter` or a `Resume`. `None` means that the room has just closed or moved.
    pub(crate) async fn join(
        self: Arc<Self>,
        input: Input,
        sink: Sink,
        origin: Origin,
    ) -> Option<Result<Membership, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.mailbox
            .send(Mail::Join(Box::new((input, Joiner { sink, origin, reply }))))
            .await
            .ok()?;
        Some(answer.await.ok()?.map(|(connection, guest)| Membership {
            room: self,
            connection,
            guest,
        }))
    }

    /// What the log and the operator call it.
    pub(crate) fn label(&self) -> String {
        match &self.kind {
            RoomKind::Open(name) => name.to_string(),
            RoomKind::Hosted(code) => code.to_string(),
            RoomKind::Solo => format!("solo-{}", self.code),
        }
    }

    /// How many people play in it. 0 for a room of another node.
    pub(crate) fn headcount(&self) -> u32 {
        self.headcount.load(Ordering::Relaxed)
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.kind, RoomKind::Open(_))
    }

    pub(crate) async fn order(&self, order: Order) {
        let _ = self.mailbox.send(Mail::Input(Box::new(Input::Order(order)))).await;
    }

    /// `None` if the room has just closed.
    pub(crate) async fn roster(&self) -> Option<Roster> {
        let (reply, answer) = oneshot::channel();
        self.mailbox.send(Mail::Roster(reply)).await.ok()?;
        answer.await.ok()
    }
}

// A room that has ended has closed its members' outboxes, so a failed send needs no handling.
impl Membership {
    pub(crate) fn is_in(&self, room: &Arc<RoomHandle>) -> bool {
        Arc::ptr_eq(&self.room, room)
    }

    pub(crate) async fn request(&self, request: Request, read_at: Instant) {
        let asked = Asked { connection: self.connection, request, read_at };
        let _ = self.room.mailbox.send(Mail::Request(Box::new(asked))).await;
    }

    /// To this player alone.
    pub(crate) async fn announce(&self, text: Sentence) {
        self.room.order(Order::Announce(Audience::One(self.connection.player), text)).await;
    }

    pub(crate) async fn dropped(self) {
        let _ = self.room.mailbox.send(Mail::Dropped(self.connection)).await;
    }
}
