//! The rooms that this server runs or relays to.

use super::{RoomHandle, giving_way::Running};
use crate::gate::Permit;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use tokio::time::Instant;
use wordrace_protocol::{Code, RoomKind};
use wordrace_store::rooms::{RoomId, RoomKey};

const ENDED_KEPT: usize = 4_096;

#[derive(Default)]
pub(super) struct Tables {
    pub by_code: HashMap<Code, Running>,
    /// By name in one case.
    pub open: HashMap<String, Arc<RoomHandle>>,
    pub relayed: HashMap<RoomId, Arc<RoomHandle>>,
    /// The latest. The store may not have deleted their snapshots yet.
    pub ended: VecDeque<RoomId>,
    pub is_closing: bool,
    /// While this node stands aside for the others.
    pub is_cut_off: bool,
}

impl Tables {
    /// Those that run here.
    pub(super) fn rooms(&self) -> impl ExactSizeIterator<Item = &Arc<RoomHandle>> {
        self.by_code.values().map(|entry| &entry.room)
    }

    pub(super) fn get(&self, key: &RoomKey) -> Option<Arc<RoomHandle>> {
        match key {
            RoomKey::Code(code) => self.by_code.get(code).map(|entry| entry.room.clone()),
            RoomKey::Name(name) => self.open.get(name).cloned(),
        }
    }

    /// Returns `false` if its code is taken. If only its name is, its players reach it by their tokens.
    pub(super) fn insert(&mut self, room: &Arc<RoomHandle>, permit: Permit) -> bool {
        if self.is_closing || self.is_cut_off || self.by_code.contains_key(&room.code) {
            return false;
        }
        self.by_code
            .insert(room.code, Running { room: room.clone(), permit, opened: Instant::now() });
        if let RoomKind::Open(name) = &room.kind {
            self.open.entry(name.folded()).or_insert_with(|| room.clone());
        }
        true
    }

    /// Another room may have taken its name or its code since it was last removed.
    pub(super) fn remove(&mut self, room: &Arc<RoomHandle>) {
        if self.by_code.get(&room.code).is_some_and(|entry| Arc::ptr_eq(&entry.room, room)) {
            self.by_code.remove(&room.code);
            self.ended.truncate(ENDED_KEPT);
            self.ended.push_front(room.id);
        }
        if let RoomKind::Open(name) = &room.kind
            && self.open.get(&name.folded()).is_some_and(|other| Arc::ptr_eq(other, room))
        {
            self.open.remove(&name.folded());
        }
    }
}
