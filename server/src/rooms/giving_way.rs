//! Which unused rooms are closed, so that a newcomer need not be refused a room, a bot or a list.

use super::RoomHandle;
use crate::Limits;
use crate::gate::{Budget, Excess, Held, Permit, network};
use std::collections::HashMap;
use std::sync::{Arc, PoisonError};
use std::{cmp::Reverse, net::IpAddr, time::Duration};
use tokio::time::Instant;
use wordrace_game::{Disuse, Room};

/// After so long without a request, somebody who plays alone is taken to have walked away.
const IDLE_TIME: Duration = Duration::from_secs(60);

/// What closing an unused room would free, beside its own place.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    disuse: Disuse,
    bots: usize,
    list_bytes: usize,
    last_request: Instant,
}

impl RoomHandle {
    pub(super) fn note_use(&self, room: &Room, last_request: Instant) {
        let spare = |disuse| Spare {
            disuse,
            bots: room.added_bots(),
            list_bytes: room.list_bytes(),
            last_request,
        };
        *self.spare.lock().unwrap_or_else(PoisonError::into_inner) = room.disuse().map(spare);
    }
}

/// A room that runs here.
pub(super) struct Running {
    pub room: Arc<RoomHandle>,
    pub permit: Permit,
    pub opened: Instant,
}

struct Candidate<'a> {
    running: &'a Running,
    holder: Option<IpAddr>,
    disuse: Disuse,
    frees: u64,
}

impl Running {
    fn as_candidate(&self, excess: Excess, asker: Option<IpAddr>) -> Option<Candidate<'_>> {
        let spare = (*self.room.spare.lock().unwrap_or_else(PoisonError::into_inner))?;
        let (held, frees) = match excess.held {
            Held::Bot => (Held::Bot, spare.bots as u64),
            Held::ListByte => (Held::ListByte, spare.list_bytes as u64),
            _ => (self.permit.held, self.permit.amount()),
        };
        let holder = self.permit.address.map(network);
        let candidate = Candidate { running: self, holder, disuse: spare.disuse, frees };
        let is_in_use = spare.disuse == Disuse::Alone && spare.last_request.elapsed() < IDLE_TIME;
        (frees > 0 && !is_in_use && excess.is_eased_by(held, holder, asker)).then_some(candidate)
    }
}

/// The rooms that free `needed`, or `None` if there are too few.
///
/// Only the asker's own go, and those of an address that has more rooms. One that somebody might miss
/// goes only if its address hoards: it leaves a tenth of its budget unused, and more than the asker
/// does. Of one address's the newest go, so that whoever opens rooms by the hundred closes their own.
pub(super) fn choose<'a>(
    rooms: impl Iterator<Item = &'a Running> + Clone,
    excess: Excess,
    needed: u64,
    asker: Option<IpAddr>,
    limits: &Limits,
) -> Option<Vec<Arc<RoomHandle>>> {
    let asker = asker.map(network);
    let mut opened: HashMap<Option<IpAddr>, u64> = HashMap::new();
    for room in rooms.clone() {
        *opened.entry(room.permit.address.map(network)).or_default() += 1;
    }
    let rooms_of = |holder| opened.get(&holder).copied().unwrap_or(0);
    // Whoever asks for a bot or a list has the room that it is for already.
    let is_for_a_room = matches!(excess.held, Held::Bot | Held::ListByte);
    let askers_others = rooms_of(asker).saturating_sub(is_for_a_room.into());
    let is_fair = |room: &Candidate| room.holder == asker || rooms_of(room.holder) > askers_others;
    let mut candidates: Vec<_> =
        rooms.filter_map(|room| room.as_candidate(excess, asker)).collect();
    let mut unused: HashMap<Option<IpAddr>, u64> = HashMap::new();
    for candidate in &candidates {
        *unused.entry(candidate.holder).or_default() += candidate.frees;
    }
    let unused_by = |holder| unused.get(&holder).copied().unwrap_or(0);
    let hoards = |Candidate { holder, running, .. }: &Candidate| {
        let kind = if excess.of == Budget::Pool { running.permit.held } else { excess.held };
        let modest = (kind.for_an_address(limits) / 10).max(unused_by(asker) + needed);
        // Rooms that were taken up from their snapshots have no address, and are many people's.
        holder.is_some() && unused_by(*holder) > modest
    };
    candidates
        .retain(|room| is_fair(room) && (room.disuse == Disuse::EmptyAndUnplayed || hoards(room)));
    candidates.sort_by_cached_key(|room| {
        (!hoards(room), room.disuse, Reverse((unused_by(room.holder), room.running.opened)))
    });
    let (mut chosen, mut freed) = (Vec::new(), 0);
    for candidate in candidates {
        chosen.push(candidate.running.room.clone());
        freed += candidate.frees;
        if freed >= needed {
            return Some(chosen);
        }
    }
    None
}
