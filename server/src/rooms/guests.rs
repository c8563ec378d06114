//! Who has the seats of a room and where they come from, for the log and the operator.

use crate::moderation::Suspect;
use std::collections::HashMap;
use std::{net::IpAddr, sync::Arc};
use wordrace_game::{IdentityHash, Occupant, Room};
use wordrace_protocol::{Closing, Mode, Name, PlayerId};

/// It is not saved, so a seat has none between a restart and its player's return.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub address: Option<IpAddr>,
    pub door: &'static str,
    /// Whether the connection crosses the internet in clear.
    pub is_exposed: bool,
}

pub(crate) struct Guest {
    /// As asked for, before any suffix.
    pub name: Name,
    pub identity: IdentityHash,
    pub origin: Origin,
}

impl Guest {
    pub(crate) fn as_suspect(&self) -> Suspect<'_> {
        Suspect {
            name: Some(&self.name),
            identity: Some(self.identity),
            address: self.origin.address,
        }
    }
}

pub(crate) struct Roster {
    pub mode: Mode,
    pub people: Vec<(Occupant, Origin)>,
}

pub(super) struct Guests {
    room: String,
    by_seat: HashMap<PlayerId, Arc<Guest>>,
}

impl Guests {
    pub(super) fn new(room: String) -> Self {
        Self { room, by_seat: HashMap::new() }
    }

    pub(super) fn arrive(
        &mut self,
        player: PlayerId,
        origin: Origin,
        room: &Room,
    ) -> Option<Arc<Guest>> {
        let Occupant { own_name: name, identity, .. } = room.occupant(player)?;
        // Now and then, so that a join does not cost a walk through the room.
        if self.by_seat.len() == self.by_seat.capacity() {
            self.by_seat.retain(|player, _| room.occupant(*player).is_some());
        }
        let guest = Arc::new(Guest { name, identity, origin });
        let is_back = self.by_seat.insert(player, guest.clone()).is_some();
        tracing::info!(
            room = self.room,
            name = &*guest.name,
            address = origin.address.map(display),
            door = origin.door,
            reason = is_back.then_some("came back"),
            "join"
        );
        Some(guest)
    }

    pub(super) fn get(&self, player: PlayerId) -> Option<&Guest> {
        self.by_seat.get(&player).map(|guest| &**guest)
    }

    pub(super) fn name(&self, player: PlayerId) -> Option<&str> {
        self.get(player).map(|guest| &*guest.name)
    }

    pub(super) fn is_exposed(&self, player: PlayerId) -> bool {
        self.by_seat.get(&player).is_some_and(|guest| guest.origin.is_exposed)
    }

    pub(super) fn log_leave(&self, player: PlayerId, reason: &str) {
        tracing::info!(room = self.room, name = self.name(player), reason, "leave");
    }

    pub(super) fn log_close(&self, player: PlayerId, closing: &Closing) {
        let log_kick =
            |reason| tracing::info!(room = self.room, name = self.name(player), reason, "kick");
        match closing {
            Closing::Kicked => log_kick("by the host"),
            Closing::Removed(_) => log_kick("by the operator"),
            _ => self.log_leave(player, "quit"),
        }
    }

    pub(super) fn roster(&self, room: &Room) -> Roster {
        let with_origin = |occupant: Occupant| {
            let origin =
                self.by_seat.get(&occupant.id).map(|guest| guest.origin).unwrap_or_default();
            (occupant, origin)
        };
        Roster {
            mode: room.mode(),
            people: room.occupants().into_iter().map(with_origin).collect(),
        }
    }
}
