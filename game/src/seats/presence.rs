//! Seats that are held for those who dropped out, those who may not come back, and whether anybody is here.

use super::Seat;
use crate::IdentityHash;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::{Millis, PlayerId};

/// The oldest ban goes when there are more.
const MAX_BANS: usize = 4096;

/// How long a round that would end waits for a player whose connection has just broken.
pub(crate) const GRACE: Millis = 10_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Presence {
    /// When each held seat is given up, soonest first.
    holds: VecDeque<(Millis, PlayerId)>,
    /// When each grace ends, soonest first.
    graces: VecDeque<Millis>,
    empty_since: Option<Millis>,
    banned: VecDeque<IdentityHash>,
}

impl Presence {
    pub(crate) fn new() -> Self {
        Self { holds: [].into(), graces: [].into(), empty_since: Some(0), banned: [].into() }
    }

    pub(crate) fn next_deadline(&self, hold_time: Millis) -> Option<Millis> {
        let closing = self.empty_since.map(|since| since + hold_time);
        let (hold, grace) = (self.holds.front().map(|hold| hold.0), self.graces.front().copied());
        [hold, closing, grace].into_iter().flatten().min()
    }

    /// Whether any person is connected.
    pub(crate) fn is_attended(&self) -> bool {
        self.empty_since.is_none()
    }

    pub(crate) fn note(&mut self, attended: bool, now: Millis) {
        self.empty_since = if attended { None } else { self.empty_since.or(Some(now)) };
    }

    /// It is `true` once, when the room has stood empty for the whole `hold_time`.
    pub(crate) fn take_abandonment(&mut self, hold_time: Millis, now: Millis) -> bool {
        self.empty_since.take_if(|since| *since + hold_time <= now).is_some()
    }

    pub(crate) fn hold(&mut self, player: PlayerId, until: Millis, now: Millis) {
        self.release(player);
        self.holds.push_back((until, player));
        self.graces.push_back(now + GRACE);
    }

    pub(crate) fn release(&mut self, player: PlayerId) {
        self.holds.retain(|hold| hold.1 != player);
    }

    /// The next hold that has run out, with the time at which it did.
    pub(crate) fn take_expired(&mut self, now: Millis) -> Option<(Millis, PlayerId)> {
        while self.graces.pop_front_if(|end| *end <= now).is_some() {}
        self.holds.pop_front_if(|hold| hold.0 <= now)
    }

    pub(crate) fn ban(&mut self, seat: &Seat) {
        self.banned.extend(seat.identity());
        if self.banned.len() > MAX_BANS {
            self.banned.pop_front();
        }
    }

    /// Returns whether its person was banned.
    pub(crate) fn unban(&mut self, seat: &Seat) -> bool {
        let index = self.banned.iter().position(|banned| seat.identity() == Some(*banned));
        index.and_then(|index| self.banned.remove(index)).is_some()
    }

    pub(crate) fn is_banned(&self, identity: IdentityHash) -> bool {
        self.banned.contains(&identity)
    }
}
