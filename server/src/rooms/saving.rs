//! When a room is saved: soon after it changes, and together with each round that it finishes.
//!
//! Guesses go into a journal, which is short. Anything else takes a whole snapshot.

use super::registry::{Lease, LeaseState};
use super::{background::Background, clock::Clock};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use tokio::sync::oneshot::{Receiver, error::TryRecvError};
use tokio::time::Instant;
use wordrace_game::{Room, RoundRecord};
use wordrace_protocol::Millis;
use wordrace_store::calendar::unix_millis;
use wordrace_store::{Change, rooms::RoomRow};

/// With the store's wait for a group, a crash loses less than a second.
const DELAY: Duration = Duration::from_millis(750);
/// Rooms save at multiples of this, so that the server wakes once for many of them.
const STEP: Duration = Duration::from_millis(50);
/// So that the snapshot of a quiet room does not expire.
const REFRESH_TIME: Duration = Duration::from_secs(10 * 60);
/// A large room is saved no faster than at a megabyte a second.
const TIME_PER_BYTE: Duration = Duration::from_micros(1);

pub(super) struct Saving {
    /// `None` where only rounds are saved.
    lease: Option<Arc<Lease>>,
    rounds: Vec<RoundRecord>,
    has_changed: bool,
    pub due: Option<Instant>,
    not_before: Instant,
    /// When the latest snapshot was made.
    last_snapshot: Instant,
    /// The store's answer to the latest save. Of one with rounds the room itself is told.
    latest: Option<Receiver<()>>,
}

/// Of the latest save.
enum Outcome {
    Awaited,
    Stored,
    Failed,
}

impl Saving {
    pub(super) fn new(lease: Option<Arc<Lease>>) -> Self {
        Self {
            lease,
            rounds: Vec::new(),
            has_changed: false,
            due: None,
            not_before: Instant::now(),
            last_snapshot: Instant::now(),
            latest: None,
        }
    }

    pub(super) fn standing(&self) -> LeaseState {
        self.lease.as_ref().map_or(LeaseState::Held, |lease| lease.standing())
    }

    pub(super) fn note_change(&mut self) {
        if self.lease.is_some() && !std::mem::replace(&mut self.has_changed, true) {
            self.bring_forward(rounded_down(Instant::now() + DELAY));
        }
    }

    pub(super) fn add_round(&mut self, round: RoundRecord) {
        self.rounds.push(round);
        self.bring_forward(Instant::now());
    }

    fn bring_forward(&mut self, wanted: Instant) {
        let wanted = wanted.max(self.not_before);
        self.due = Some(self.due.map_or(wanted, |due| due.min(wanted)));
    }

    pub(super) fn save_if_due(&mut self, room: &mut Room, clock: &Clock, background: &Background) {
        let Some(now) = self.due.map(|_| Instant::now()).filter(|now| self.due <= Some(*now))
        else {
            return;
        };
        let refresh = self.last_snapshot + REFRESH_TIME;
        match (self.outcome(room), room.journal()) {
            _ if !self.rounds.is_empty() => self.save(room, clock.now(), background),
            // One at a time, or a disk that hangs would collect them.
            (Outcome::Awaited, _) => self.due = Some(now + DELAY / 4),
            (Outcome::Stored, _) if now < refresh && !self.has_changed => self.due = Some(refresh),
            (Outcome::Stored, Some(journal)) if now < refresh => {
                let change = Change::Journal(journal.to_vec());
                self.hand_in(
                    self.lease.as_ref().map(|lease| (lease.owner, change)),
                    now,
                    background,
                );
            }
            _ => self.save(room, clock.now(), background),
        }
    }

    /// A round that could not be stored has ended the room's journal, so a snapshot follows that too.
    fn outcome(&mut self, room: &Room) -> Outcome {
        match self.latest.as_mut().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => Outcome::Awaited,
            Some(Err(TryRecvError::Closed)) => Outcome::Failed,
            None if room.has_unsaved_round() => Outcome::Awaited,
            Some(Ok(())) | None => {
                self.latest = None;
                Outcome::Stored
            }
        }
    }

    /// A whole snapshot, with the rounds that wait.
    pub(super) fn save(&mut self, room: &mut Room, time: Millis, background: &Background) {
        let now = Instant::now();
        let change = self.lease.as_ref().map(|lease| {
            let snapshot = room.start_journal(time);
            self.last_snapshot = now;
            self.not_before =
                now + TIME_PER_BYTE * snapshot.bytes.len().saturating_sub(16 * 1024) as u32;
            let (kind, place) = (background.handle.kind.clone(), lease.place.clone());
            (
                lease.owner,
                Change::Snapshot(RoomRow {
                    kind,
                    place,
                    saved: unix_millis(),
                    players: room.headcount(),
                    snapshot,
                }),
            )
        });
        self.hand_in(change, now, background);
    }

    fn hand_in(&mut self, change: Option<(i64, Change)>, now: Instant, background: &Background) {
        // To look whether it was stored.
        self.due = change.as_ref().map(|_| rounded_down(now + DELAY).max(self.not_before));
        self.latest = background.save(std::mem::take(&mut self.rounds), change);
        self.has_changed = false;
    }

    /// Returns whether the room can be taken up again just as it is.
    pub(super) async fn save_last(
        &mut self,
        room: &mut Room,
        time: Millis,
        background: &Background,
    ) -> bool {
        if self.lease.is_none() {
            return false;
        }
        self.save(room, time, background);
        let Some(outcome) = self.latest.take() else { return false };
        matches!(tokio::time::timeout(Duration::from_secs(4), outcome).await, Ok(Ok(())))
    }

    pub(super) fn end(&mut self, background: &Background) {
        background.save(
            std::mem::take(&mut self.rounds),
            self.lease.as_ref().map(|lease| (lease.owner, Change::Ended)),
        );
    }
}

fn rounded_down(time: Instant) -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    time - Duration::from_nanos(((time - *START).as_nanos() % STEP.as_nanos()) as u64)
}
