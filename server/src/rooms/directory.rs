//! Finds rooms by name or code, and opens new ones.

use super::{Mail, RoomHandle, Services, couriers::Couriers, task};
use crate::chance::unpredictable;
use crate::game::Order;
use crate::gate::{Held, Permit, network};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering};
use tokio::{sync::mpsc, time::Instant};
use wordrace_protocol::{Code, Refusal, RoomKind, RoomListing, Target, Token};

const MAILBOX_SIZE: usize = 256;
/// The fullest are listed.
const MAX_LISTED: usize = 50;

pub(crate) struct Directory {
    pub(super) services: Services,
    pub(super) couriers: Arc<Couriers>,
    /// Tells this run's seat tokens from an earlier one's.
    run: Code,
    tables: Mutex<Tables>,
}

#[derive(Default)]
struct Tables {
    by_code: HashMap<Code, Entry>,
    /// By name in one case.
    open: HashMap<String, Arc<RoomHandle>>,
    closing: bool,
}

struct Entry {
    room: Arc<RoomHandle>,
    permit: Permit,
    opened: Instant,
}

impl Tables {
    /// Another room may have taken its name or its code since it was last removed.
    fn remove(&mut self, room: &Arc<RoomHandle>) {
        if self.by_code.get(&room.code).is_some_and(|entry| Arc::ptr_eq(&entry.room, room)) {
            self.by_code.remove(&room.code);
            if let RoomKind::Open(name) = &room.kind {
                self.open.remove(&name.folded());
            }
        }
    }

    /// Closes a room of this address in which nobody is and nobody has played. It takes the newest,
    /// so that whoever opens rooms by the hundred closes their own.
    fn close_unused(&mut self, kind: Held, address: Option<IpAddr>) {
        let is_spare = |entry: &&Entry| {
            (entry.permit.held, entry.permit.address.map(network)) == (kind, address.map(network))
                && entry.room.is_unused.load(Ordering::Relaxed)
        };
        let newest = self.by_code.values().filter(is_spare).max_by_key(|entry| entry.opened);
        if let Some(room) = newest.map(|entry| entry.room.clone()) {
            self.remove(&room);
            tokio::spawn(async move { room.order(Order::Close).await });
        }
    }
}

impl Directory {
    pub(crate) fn new(services: Services) -> Self {
        let run = Code::random(unpredictable);
        Self { services, couriers: Arc::default(), run, tables: Mutex::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.tables().by_code.len()
    }

    pub(crate) fn all(&self) -> Vec<Arc<RoomHandle>> {
        self.tables().by_code.values().map(|entry| entry.room.clone()).collect()
    }

    /// A room that has to be opened is charged to `address`, unless it is one of the server's own.
    pub(crate) fn find(
        self: &Arc<Self>,
        target: &Target,
        address: Option<IpAddr>,
    ) -> Result<Arc<RoomHandle>, Refusal> {
        let (mut tables, policy) = (self.tables(), self.services.policy.get());
        let code = std::iter::repeat_with(|| Code::random(unpredictable))
            .find(|code| !tables.by_code.contains_key(code))
            .unwrap_or(self.run);
        let kind = match target {
            _ if tables.closing => return Err(Refusal::because("The server is shutting down.")),
            Target::Code(code) => {
                let room = tables.by_code.get(code).map(|entry| entry.room.clone());
                return room
                    .filter(|room| matches!(room.kind, RoomKind::Hosted(_)))
                    .ok_or(Refusal::WrongCode);
            }
            Target::Open(name) => match tables.open.get(&name.folded()) {
                Some(room) => return Ok(room.clone()),
                None => RoomKind::Open(
                    policy.standing(name).map_or_else(|| name.clone(), |(name, _)| name),
                ),
            },
            Target::Create => RoomKind::Hosted(code),
            Target::Solo => RoomKind::Solo,
        };
        let (gate, held) = (
            &self.services.gate,
            if kind == RoomKind::Solo { Held::PrivateRoom } else { Held::Room },
        );
        let permit = match policy.for_room(&kind).is_standing {
            true => gate.empty_permit(held, None),
            false => gate
                .admit(held, address)
                .or_else(|_| {
                    tables.close_unused(held, address);
                    gate.admit(held, address)
                })
                .map_err(Refusal::because)?,
        };
        let (mailbox, mail) = mpsc::channel(MAILBOX_SIZE);
        let room = Arc::new(RoomHandle {
            code,
            kind,
            mailbox,
            headcount: 0.into(),
            is_unused: false.into(),
        });
        let payer = permit.address;
        tables.by_code.insert(code, Entry { room: room.clone(), permit, opened: Instant::now() });
        if let Target::Open(name) = target {
            tables.open.insert(name.folded(), room.clone());
        }
        // A task that cannot be spawned is dropped at once, and then takes this lock.
        drop(tables);
        self.services.tasks.spawn(task::RoomTask::new(self.clone(), room.clone(), payer).run(mail));
        Ok(room)
    }

    pub(crate) fn new_token(&self, room: &RoomHandle) -> Token {
        Token::random(self.run, room.code, unpredictable)
    }

    /// A missing room is refused like a missing seat, so tokens are no way to try codes.
    pub(crate) fn room_of(&self, token: &Token) -> Result<Arc<RoomHandle>, Refusal> {
        if token.run() != self.run {
            return Err(Refusal::Restarted);
        }
        self.tables()
            .by_code
            .get(&token.room())
            .map(|entry| entry.room.clone())
            .ok_or(Refusal::SeatGone)
    }

    /// Those that the operator named are listed even while nobody is in them.
    pub(crate) fn open_rooms(&self) -> Vec<RoomListing> {
        let (policy, tables) = (self.services.policy.get(), self.tables());
        let live = tables
            .open
            .values()
            .map(|room| (room.kind.clone(), room.headcount.load(Ordering::Relaxed)));
        let waiting =
            policy.named.iter().filter(|(name, _)| !tables.open.contains_key(&name.folded()));
        let listing = |(kind, players): (RoomKind, u32)| {
            let mode = policy.for_room(&kind).rules.settings.mode.for_wire();
            if let RoomKind::Open(name) = kind {
                Some(RoomListing { name, players, mode })
            } else {
                None
            }
        };
        let mut rooms: Vec<_> = live
            .chain(waiting.map(|(name, _)| (RoomKind::Open(name.clone()), 0)))
            .filter_map(listing)
            .collect();
        drop(tables);
        rooms.sort_by(|a, b| b.players.cmp(&a.players).then_with(|| a.name.cmp(&b.name)));
        rooms.truncate(MAX_LISTED);
        rooms
    }

    pub(crate) async fn reconfigure(&self) {
        let policy = self.services.policy.get();
        for room in self.all() {
            room.order(Order::Reconfigure(policy.for_room(&room.kind).clone())).await;
        }
    }

    pub(crate) async fn shut_down(&self) {
        self.tables().closing = true;
        for room in self.all() {
            let _ = room.mailbox.send(Mail::Shutdown).await;
        }
    }

    pub(super) fn remove(&self, room: &Arc<RoomHandle>) {
        self.tables().remove(room);
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
