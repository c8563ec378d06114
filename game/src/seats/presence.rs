//! Seats that are held for those who dropped out, those who may not come back, and whether anybody is here.

use super::Seat;
use crate::{Bucket, IdentityHash, Rate};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::{Millis, PlayerId};

/// The oldest ban goes when there are more.
const MAX_BANS: usize = 4096;

/// How long a player whose connection has broken keeps their turn, and their part in the round.
pub(crate) const GRACE: Millis = 10_000;
/// In milliseconds away. Dropping out again and again must not hold a table up for ever.
const TIME_AWAY: Rate = Rate { per_second: 250.0, burst: 3.0 * GRACE as f64 };

/// One person's grace, and how much of it they have used lately.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Grace {
    /// While it runs.
    ends: Option<Millis>,
    used: Bucket,
}

impl Grace {
    pub(crate) fn is_running(self) -> bool {
        self.ends.is_some()
    }

    pub(crate) fn start(&mut self, now: Millis) {
        self.ends = self.used.less(GRACE as f64, TIME_AWAY, now).ok().map(|_| now + GRACE);
    }

    pub(crate) fn end(&mut self, now: Millis) {
        if let Some(ends) = self.ends.take() {
            let start = ends - GRACE;
            self.used.overdraw((now.min(ends) - start) as f64, TIME_AWAY, start);
        }
    }

    pub(crate) fn end_if_due(&mut self, now: Millis) {
        if self.ends.is_some_and(|ends| ends <= now) {
            self.end(now);
        }
    }
}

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

    /// Whether anybody's grace may have run out since the last call.
    pub(crate) fn take_ended_graces(&mut self, now: Millis) -> bool {
        std::iter::from_fn(|| self.graces.pop_front_if(|end| *end <= now)).count() > 0
    }

    /// The next hold that has run out, with the time at which it did.
    pub(crate) fn take_expired(&mut self, now: Millis) -> Option<(Millis, PlayerId)> {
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
