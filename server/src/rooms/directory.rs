//! Finds rooms by name or code, here, saved or on another node, and opens new ones.

use super::members::Members;
use super::task::RoomTask;
use super::{
    Found, Lease, LeaseState, Mail, Registry, RoomHandle, Services, Stop, giving_way, relay,
    tables::Tables,
};
use crate::delivery::Flushers;
use crate::gate::{Excess, Held, Permit};
use futures_util::future::BoxFuture;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use wordrace_game::Order;
use wordrace_protocol::{
    Code, Fault, Opens, Refusal, Removal, RoomKind, RoomListing, Shortage, Target, Token,
};
use wordrace_store::chance::unpredictable;
use wordrace_store::rooms::{self, Listed, RoomId, RoomKey, SavedRoom};

/// The fullest are listed.
const MAX_LISTED: usize = 50;

pub(crate) struct Directory {
    pub services: Services,
    pub(super) flushers: Arc<Flushers>,
    /// Tells this run's seat tokens from an earlier one's.
    run: Code,
    tables: Mutex<Tables>,
    /// Without one, a room ends with its server.
    pub registry: OnceLock<Arc<dyn Registry>>,
    /// Held while the registry is asked, so that no room is taken up or opened twice.
    turn: tokio::sync::Mutex<()>,
}

pub(crate) enum Unreachable {
    Refused(Refusal),
    /// It is changing hands, or the database is away.
    ForNow,
}

type Outcome<T> = Result<T, Unreachable>;

impl Directory {
    pub(crate) fn new(services: Services) -> Self {
        let run = Code::random(Opens::Room, unpredictable);
        Self {
            services,
            flushers: Arc::default(),
            run,
            tables: Mutex::default(),
            registry: OnceLock::new(),
            turn: Default::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.tables().rooms().len()
    }

    /// Those that run here.
    pub(crate) fn all(&self) -> Vec<Arc<RoomHandle>> {
        self.tables().rooms().cloned().collect()
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.tables().is_closing
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        self.tables().is_cut_off
    }

    /// Why this node takes no players for now.
    pub(crate) fn obstacle(&self) -> Option<Fault> {
        let is_suspended = self.lease().is_some_and(|lease| lease.standing() != LeaseState::Held);
        is_suspended.then_some(Fault::DatabaseAway).or(self.is_cut_off().then_some(Fault::CutOff))
    }

    /// A room that has to be opened is charged to `address`, unless it is one of the server's own.
    pub(crate) async fn find(
        self: &Arc<Self>,
        target: &Target,
        address: Option<IpAddr>,
    ) -> Outcome<Arc<RoomHandle>> {
        let code = Code::random(Opens::Room, unpredictable);
        match target {
            Target::Code(code) => {
                let room = self
                    .by_code(*code)
                    .await?
                    .filter(|room| matches!(room.kind, RoomKind::Hosted(_)));
                room.ok_or(Unreachable::Refused(Refusal::WrongCode))
            }
            Target::Open(name) => {
                let standing = self.services.policy.get().standing(name).map(|(own, _)| own);
                let name = standing.unwrap_or_else(|| name.clone());
                let key = RoomKey::Name(name.folded());
                if let Some(room) = self.live(&key)? {
                    return Ok(room);
                }
                let _turn = self.turn.lock().await;
                match self.locate(&key).await? {
                    Some(room) => Ok(room),
                    None => self.open(code, RoomKind::Open(name), address).await,
                }
            }
            Target::Create | Target::CreateAsStaff { .. } | Target::Teach { .. } => {
                self.open(code, RoomKind::Hosted(code), address).await
            }
            Target::Solo
            | Target::Ladder
            | Target::Daily { .. }
            | Target::Homework { .. }
            | Target::Classwork { .. } => self.open(code, RoomKind::Solo, address).await,
        }
    }

    pub(crate) fn new_token(&self, room: &RoomHandle) -> Token {
        Token::random(self.run, room.code, unpredictable)
    }

    /// A missing room is refused like a missing seat, so tokens are no way to try codes.
    pub(crate) fn refusal_of(&self, token: &Token) -> Refusal {
        if token.run() == self.run { Refusal::SeatGone } else { Refusal::Restarted }
    }

    /// Of any kind.
    pub(crate) async fn by_code(self: &Arc<Self>, code: Code) -> Outcome<Option<Arc<RoomHandle>>> {
        let key = RoomKey::Code(code);
        if let Some(room) = self.live(&key)? {
            return Ok(Some(room));
        }
        let _turn = self.turn.lock().await;
        self.locate(&key).await
    }

    /// If it runs here.
    pub(crate) fn live(&self, key: &RoomKey) -> Outcome<Option<Arc<RoomHandle>>> {
        let tables = self.tables();
        if tables.is_closing || tables.is_cut_off {
            Err(Unreachable::ForNow)
        } else {
            Ok(tables.get(key))
        }
    }

    async fn locate(self: &Arc<Self>, key: &RoomKey) -> Outcome<Option<Arc<RoomHandle>>> {
        // Whoever had the turn before may have taken it up.
        let live = self.live(key)?;
        let Some(registry) = self.registry.get().filter(|_| live.is_none()) else {
            return Ok(live);
        };
        let lease = registry.lease();
        match registry.locate(key, &lease).await.ok_or(Unreachable::ForNow)? {
            Found::Saved(saved) => Ok(self.take_up(saved, lease).await),
            Found::Elsewhere(room, link) => Ok(Some(self.relay_to(room, link))),
            Found::Nowhere => Ok(None),
        }
    }

    /// Runs a room that has been claimed under `lease`, or discards it.
    pub(crate) async fn take_up(
        self: &Arc<Self>,
        saved: SavedRoom,
        lease: Arc<Lease>,
    ) -> Option<Arc<RoomHandle>> {
        let Listed { id, code, kind, owner, .. } = saved.listed.clone();
        let has_ended = saved.snapshot.is_empty()
            || (owner == lease.owner && self.tables().ended.contains(&id));
        let (room, mail) = RoomHandle::new(id, code, kind);
        match (!has_ended).then(|| RoomTask::restored(self.clone(), room.clone(), saved, lease)) {
            Some(Ok(task)) => {
                // It had its place before, so it is counted but never refused.
                let permit = self.services.gate.grant(place_for(&room.kind), None);
                let is_listed = self.tables().insert(&room, permit);
                return is_listed.then(|| self.services.tasks.spawn(task.run(mail))).map(|_| room);
            }
            Some(Err(reason)) => {
                tracing::warn!(room = room.label(), reason, "cannot read a saved room")
            }
            None => {}
        }
        self.services
            .store
            .as_ref()?
            .claims
            .ask(move |database| rooms::discard(database, id))
            .await;
        None
    }

    fn relay_to(
        self: &Arc<Self>,
        listed: Listed,
        link: BoxFuture<'static, Option<relay::FramedLink>>,
    ) -> Arc<RoomHandle> {
        let mut tables = self.tables();
        if let Some(room) = tables.relayed.get(&listed.id) {
            return room.clone();
        }
        let (room, mail) = RoomHandle::new(listed.id, listed.code, listed.kind);
        tables.relayed.insert(listed.id, room.clone());
        let directory = self.clone();
        tokio::spawn(async move {
            relay::run_proxy(link, Members::new(directory.flushers.clone()), mail).await;
            directory.tables().relayed.remove(&listed.id);
        });
        room
    }

    async fn open(
        self: &Arc<Self>,
        code: Code,
        kind: RoomKind,
        address: Option<IpAddr>,
    ) -> Outcome<Arc<RoomHandle>> {
        let permit = self
            .permit_for(&kind, address)
            .map_err(|shortage| Unreachable::Refused(Refusal::Shortage(shortage)))?;
        let ((room, mail), lease) =
            (RoomHandle::new(RoomId(rand::random()), code, kind.clone()), self.lease());
        if let Some((registry, lease)) = self.registry.get().zip(lease.as_ref()) {
            let listed =
                Listed { id: room.id, code, kind, owner: lease.owner, place: lease.place.clone() };
            registry.reserve(listed).await.filter(|is_free| *is_free).ok_or(Unreachable::ForNow)?;
        }
        let payer = permit.address;
        if !self.tables().insert(&room, permit) {
            return Err(Unreachable::ForNow);
        }
        self.services
            .tasks
            .spawn(RoomTask::new(self.clone(), room.clone(), payer, lease).run(mail));
        Ok(room)
    }

    fn permit_for(&self, kind: &RoomKind, address: Option<IpAddr>) -> Result<Permit, Shortage> {
        let (gate, held) = (&self.services.gate, place_for(kind));
        if self.services.policy.get().for_room(kind).is_standing {
            return Ok(gate.empty_permit(held, None));
        }
        let mut permit = gate.empty_permit(held, address);
        self.enlarge(&mut permit, 1).map(|()| permit)
    }

    /// Closes unused rooms, if that is what it takes.
    pub(super) fn enlarge(&self, permit: &mut Permit, amount: u64) -> Result<(), Shortage> {
        permit.resize(amount).or_else(|excess| {
            self.make_way(excess, amount - permit.amount(), permit.address)
                .ok_or(excess.shortage())?;
            permit.resize_anyway(amount);
            Ok(())
        })
    }

    fn make_way(&self, excess: Excess, needed: u64, asker: Option<IpAddr>) -> Option<()> {
        let (limits, mut tables) = (self.services.gate.limits(), self.tables());
        for room in giving_way::choose(tables.by_code.values(), excess, needed, asker, &limits)? {
            tables.remove(&room);
            tracing::info!(
                room = room.label(),
                reason = "it was unused, and its place was needed",
                "close"
            );

            tokio::spawn(async move { room.order(Order::Close(Removal::RoomUnused)).await });
        }
        Some(())
    }

    /// Those that the operator named are listed even while nobody is in them.
    pub(crate) async fn open_rooms(&self) -> Vec<RoomListing> {
        let elsewhere = match self.registry.get() {
            Some(registry) => registry.open_rooms(MAX_LISTED as u32).await,
            None => Vec::new(),
        };
        let policy = self.services.policy.get();
        let listing = |kind: &RoomKind, players: u32| {
            let mode = policy.for_room(kind).preset.rules.mode;
            if let RoomKind::Open(name) = kind {
                Some(RoomListing { name: name.clone(), players, mode })
            } else {
                None
            }
        };
        let named =
            policy.named.iter().filter_map(|(name, _)| listing(&RoomKind::Open(name.clone()), 0));
        let here: Vec<_> = self
            .tables()
            .open
            .values()
            .filter_map(|room| listing(&room.kind, room.headcount()))
            .collect();
        // The store says only whether boards are shared, and nodes mostly have the same settings.
        let with_mode = |room: RoomListing| {
            let by_policy = listing(&RoomKind::Open(room.name.clone()), room.players);
            by_policy
                .filter(|own| own.mode.has_own_boards() == room.mode.has_own_boards())
                .unwrap_or(room)
        };
        let elsewhere = elsewhere.into_iter().map(with_mode);
        // The later know better.
        let by_name: BTreeMap<String, RoomListing> =
            named.chain(elsewhere).chain(here).map(|room| (room.name.folded(), room)).collect();
        let mut rooms: Vec<RoomListing> = by_name.into_values().collect();
        rooms.sort_by_key(|room| Reverse(room.players));
        rooms.truncate(MAX_LISTED);
        rooms
    }

    pub(crate) async fn reconfigure(&self) {
        let policy = self.services.policy.get();
        for room in self.all() {
            room.order(Order::Reconfigure(policy.for_room(&room.kind).clone())).await;
        }
    }

    /// A room looks at its lease before each step. This is for those that have none to take.
    pub(crate) fn tell_of_lease(&self) {
        self.tables().rooms().for_each(|room| drop(room.mailbox.try_send(Mail::Lease)));
    }

    pub(crate) async fn shut_down(&self) {
        self.tables().is_closing = true;
        self.stop_all(Stop::Shutdown).await;
    }

    /// Returns once every room has saved itself and ended. None starts until [`Directory::step_in`].
    pub(crate) async fn step_aside(&self) {
        // Whoever is taking up a room finishes first, so that it is stopped with the rest.
        let turn = self.turn.lock().await;
        self.tables().is_cut_off = true;
        drop(turn);
        for room in self.stop_all(Stop::CutOff).await {
            room.mailbox.closed().await;
            // It has not ended, and this node may take it up again under the same lease.
            let mut tables = self.tables();
            tables.remove(&room);
            tables.ended.retain(|id| *id != room.id);
        }
    }

    pub(crate) fn step_in(&self) {
        self.tables().is_cut_off = false;
    }

    /// Returns those that run here.
    async fn stop_all(&self, stop: Stop) -> Vec<Arc<RoomHandle>> {
        let own = self.all();
        let relayed: Vec<_> = self.tables().relayed.values().cloned().collect();
        for room in own.iter().chain(&relayed) {
            let _ = room.mailbox.send(Mail::Stop(stop)).await;
        }
        own
    }

    pub(super) fn remove(&self, room: &Arc<RoomHandle>) {
        self.tables().remove(room);
    }

    fn lease(&self) -> Option<Arc<Lease>> {
        self.registry.get().map(|registry| registry.lease())
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn place_for(kind: &RoomKind) -> Held {
    if *kind == RoomKind::Solo { Held::PrivateRoom } else { Held::Room }
}
