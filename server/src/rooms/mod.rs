//! One task owns each room. It never waits for a socket or for the disk, and does not know which
//! door a player came through.

mod assigning;
mod couriers;
mod directory;
mod members;
mod outbox;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use directory::Directory;
pub(crate) use outbox::{EncodedEvent, Outbox, Shortcut};

use crate::game::{IdentityHash, Input, RoomConfig};
use crate::{Limits, metrics::Metrics, store::Store};
use std::sync::{Arc, atomic::AtomicU32};
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::TaskTracker;
use wordrace_protocol::{Code, PlayerId, Refusal, Request, RoomKind};

/// What rooms are made with.
pub(crate) struct Services {
    pub config: Arc<RoomConfig>,
    pub limits: Limits,
    pub store: Option<Store>,
    pub metrics: Metrics,
    pub tasks: TaskTracker,
}

pub(crate) struct RoomHandle {
    /// Every room has one, but only a hosted room can be joined by it.
    code: Code,
    kind: RoomKind,
    /// When it is full, the sending connection waits and stops reading.
    mailbox: mpsc::Sender<Mail>,
    headcount: AtomicU32,
}

/// One connection's hold on a seat. After a resume, the older connection's is worthless.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ConnectionId {
    player: PlayerId,
    generation: u32,
}

pub(crate) struct Membership {
    room: Arc<RoomHandle>,
    connection: ConnectionId,
    pub identity: IdentityHash,
}

enum Mail {
    Join(Box<(Input, Visitor)>),
    Request(ConnectionId, Request),
    Dropped(ConnectionId),
    /// The outcome of work that the room handed out.
    Finished(Box<Input>),
    Shutdown,
}

/// A connection that asks for a seat: where its events would go, and who waits for the answer.
type Visitor = (Arc<Outbox>, oneshot::Sender<Result<(ConnectionId, IdentityHash), Refusal>>);

impl RoomHandle {
    /// `input` is an `Enter` or a `Resume`. `None` means that the room has just closed.
    pub(crate) async fn join(
        self: Arc<Self>,
        input: Input,
        outbox: Arc<Outbox>,
    ) -> Option<Result<Membership, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.mailbox.send(Mail::Join(Box::new((input, (outbox, reply))))).await.ok()?;
        Some(answer.await.ok()?.map(|(connection, identity)| Membership {
            room: self,
            connection,
            identity,
        }))
    }
}

// A room that has ended has closed its members' outboxes, so a failed send needs no handling.
impl Membership {
    pub(crate) fn is_in(&self, room: &Arc<RoomHandle>) -> bool {
        Arc::ptr_eq(&self.room, room)
    }

    pub(crate) async fn request(&self, request: Request) {
        let _ = self.room.mailbox.send(Mail::Request(self.connection, request)).await;
    }

    pub(crate) async fn dropped(self) {
        let _ = self.room.mailbox.send(Mail::Dropped(self.connection)).await;
    }
}
