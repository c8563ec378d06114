//! A room's clock, which stands still while its server is away and a little after.

use std::time::Duration;
use tokio::time::Instant;
use wordrace_protocol::{Millis, PlayerId};

/// How long seats stay as they were if nobody comes back, and how long after the first has.
const WAIT_FOR_ANYBODY: Duration = Duration::from_secs(60);
const WAIT_FOR_THE_REST: Duration = Duration::from_secs(8);
/// A player's own clock may be this far ahead without being put right.
const DRIFT: Duration = Duration::from_secs(1);

pub(super) struct Clock {
    base: Millis,
    running_since: Option<Instant>,
}

impl Clock {
    pub(super) fn stopped_at(base: Millis) -> Self {
        Self { base, running_since: None }
    }

    pub(super) fn now(&self) -> Millis {
        self.base + self.running_since.map_or(0, |since| since.elapsed().as_millis() as Millis)
    }

    /// `None` while it stands.
    pub(super) fn instant_of(&self, time: Millis) -> Option<Instant> {
        Some(self.running_since? + Duration::from_millis(time.saturating_sub(self.base)))
    }

    pub(super) fn run(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }

    /// As of `when`, which may be past.
    pub(super) fn stop(&mut self, when: Instant) {
        self.base +=
            self.running_since.take().map_or(0, |since| (when - since).as_millis() as Millis);
    }
}

/// The players who were cut off by the server, and not by their own connections. The game takes them
/// for present, so that each finds the turn and the round as they were.
pub(super) struct Returning {
    pub absent: Vec<PlayerId>,
    pub until: Instant,
    back: Vec<(PlayerId, Instant)>,
}

impl Returning {
    pub(super) fn new(absent: Vec<PlayerId>) -> Self {
        Self { absent, until: Instant::now() + WAIT_FOR_ANYBODY, back: Vec::new() }
    }

    pub(super) fn note_arrival(&mut self, player: PlayerId) {
        let now = Instant::now();
        self.absent.retain(|other| *other != player);
        self.back.push((player, now));
        self.until = self.until.min(now + WAIT_FOR_THE_REST);
    }

    pub(super) fn is_over(&self) -> bool {
        self.absent.is_empty() || self.until <= Instant::now()
    }

    /// Those whose clocks have run on while the room's stood.
    pub(super) fn take_drifted(&mut self) -> Vec<PlayerId> {
        self.back
            .drain(..)
            .filter(|(_, since)| since.elapsed() > DRIFT)
            .map(|(player, _)| player)
            .collect()
    }
}
