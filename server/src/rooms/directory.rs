//! Finds rooms by name or code, and opens new ones.

use super::{Mail, RoomHandle, Services, couriers::Couriers, task};
use crate::chance::unpredictable;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering};
use tokio::sync::mpsc;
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
    by_code: HashMap<Code, Arc<RoomHandle>>,
    /// By name in one case.
    open: HashMap<String, Arc<RoomHandle>>,
    closing: bool,
}

impl Directory {
    pub(crate) fn new(services: Services) -> Self {
        let run = Code::random(unpredictable);
        Self { services, couriers: Arc::default(), run, tables: Mutex::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.tables().by_code.len()
    }

    /// `allowance` is asked for only if a room has to be opened, and is kept until it closes.
    pub(crate) fn find<A: Send + 'static>(
        self: &Arc<Self>,
        target: &Target,
        allowance: impl FnOnce() -> Result<A, Refusal>,
    ) -> Result<Arc<RoomHandle>, Refusal> {
        let mut tables = self.tables();
        let kind: &dyn Fn(Code) -> RoomKind = match target {
            _ if tables.closing => return Err(Refusal::because("The server is shutting down.")),
            Target::Code(code) => {
                let hosted = tables
                    .by_code
                    .get(code)
                    .filter(|room| matches!(room.kind, RoomKind::Hosted(_)));
                return hosted.cloned().ok_or(Refusal::WrongCode);
            }
            Target::Open(name) => match tables.open.get(&name.folded()) {
                Some(room) => return Ok(room.clone()),
                None => &|_| RoomKind::Open(name.clone()),
            },
            Target::Create => &RoomKind::Hosted,
            Target::Solo => &|_| RoomKind::Solo,
        };
        if tables.by_code.len() >= self.services.limits.max_rooms as usize {
            return Err(Refusal::because(
                "This server has no place for another room. Join one that exists.",
            ));
        }
        let allowance = allowance()?;
        let mut code = Code::random(unpredictable);
        while tables.by_code.contains_key(&code) {
            code = Code::random(unpredictable);
        }
        let (mailbox, mail) = mpsc::channel(MAILBOX_SIZE);
        let room = Arc::new(RoomHandle { code, kind: kind(code), mailbox, headcount: 0.into() });
        tables.by_code.insert(code, room.clone());
        if let Target::Open(name) = target {
            tables.open.insert(name.folded(), room.clone());
        }
        // A task that cannot be spawned is dropped at once, and then takes this lock.
        drop(tables);
        self.services
            .tasks
            .spawn(task::RoomTask::new(self.clone(), room.clone()).run(mail, allowance));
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
        self.tables().by_code.get(&token.room()).cloned().ok_or(Refusal::SeatGone)
    }

    pub(crate) fn open_rooms(&self) -> Vec<RoomListing> {
        let mode = self.services.config.rules.settings.mode.for_wire();
        let listing = |room: &Arc<RoomHandle>| match &room.kind {
            RoomKind::Open(name) => Some(RoomListing {
                name: name.clone(),
                players: room.headcount.load(Ordering::Relaxed),
                mode,
            }),
            _ => None,
        };
        let mut rooms: Vec<_> = self.tables().open.values().filter_map(listing).collect();
        rooms.sort_by(|a, b| b.players.cmp(&a.players).then_with(|| a.name.cmp(&b.name)));
        rooms.truncate(MAX_LISTED);
        rooms
    }

    pub(crate) async fn shut_down(&self) {
        let rooms: Vec<_> = {
            let mut tables = self.tables();
            tables.closing = true;
            tables.by_code.values().cloned().collect()
        };
        for room in rooms {
            let _ = room.mailbox.send(Mail::Shutdown).await;
        }
    }

    pub(super) fn remove(&self, room: &RoomHandle) {
        let mut tables = self.tables();
        tables.by_code.remove(&room.code);
        if let RoomKind::Open(name) = &room.kind {
            tables.open.remove(&name.folded());
        }
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
