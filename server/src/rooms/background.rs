//! What a room has done for it, because it must not wait: saving, and reading a list.

use super::{Directory, Mail, RoomHandle, Services, lessons};
use crate::gate::{Spender, Spent};
use std::{sync::Arc, time::Duration};
use tokio::sync::oneshot::Receiver;
use tokio::time::{Instant, timeout};
use wordrace_game::{
    AttemptRecord, Complaint, DailyProgress, Draft, Edition, Input, ListJob, ListOutcome,
    RoundRecord,
};
use wordrace_protocol::{Label, PlayerId, RoundId};
use wordrace_store::calendar::unix_time;
use wordrace_store::{Change, Save, UnsavedRound, Write};

/// A player's move waits meanwhile.
pub(super) const MOVE_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Background {
    pub directory: Arc<Directory>,
    pub handle: Arc<RoomHandle>,
}

impl Background {
    pub(super) fn new(directory: Arc<Directory>, handle: Arc<RoomHandle>) -> Self {
        Self { directory, handle }
    }

    pub(super) fn services(&self) -> &Services {
        &self.directory.services
    }

    /// The room hears of each round's outcome as an input. Without rounds, the outcome is returned.
    pub(super) fn save(
        &self,
        mut rounds: Vec<RoundRecord>,
        change: Option<(i64, Change)>,
    ) -> Option<Receiver<()>> {
        let store =
            self.services().store.clone().filter(|_| change.is_some() || !rounds.is_empty())?;
        rounds
            .iter_mut()
            .filter(|round| round.ranked || round.is_rated)
            .for_each(|round| self.decide_who_ranks(round));
        let ids: Vec<RoundId> = rounds.iter().map(|round| round.id).collect();
        let rounds =
            rounds.into_iter().map(|record| UnsavedRound { record, ended: unix_time() }).collect();
        let outcome =
            store.save(Save { room: self.handle.id, code: self.handle.code, rounds, change });
        if ids.is_empty() {
            return Some(outcome);
        }
        let (directory, handle, started) =
            (self.directory.clone(), self.handle.clone(), Instant::now());
        self.services().tasks.spawn(async move {
            let Services { gate, metrics, .. } = &directory.services;
            let outcome = timeout(gate.limits().save_time, outcome).await;
            let stored = matches!(outcome, Ok(Ok(())));
            metrics.save_seconds.observe(started.elapsed().as_secs_f64());
            if stored {
                metrics.rounds_saved.inc_by(ids.len() as u64);
            } else {
                let reason =
                    if outcome.is_ok() { "the store failed" } else { "the store took too long" };
                tracing::warn!(room = handle.label(), reason, "failed save");
                metrics.rounds_unsaved.inc_by(ids.len() as u64);
                store.note_failed_save();
            }
            for round in ids {
                let _ = handle
                    .mailbox
                    .send(Mail::Input(Box::new(Input::Saved { round, stored })))
                    .await;
            }
        });
        None
    }

    /// The leaders are public, and a player in ten rooms at once must not earn ten times as fast.
    fn decide_who_ranks(&self, record: &mut RoundRecord) {
        let (gate, policy) = (&self.services().gate, self.services().policy.get());
        let round =
            Spent::RankedRound { pause: policy.for_room(&self.handle.kind).preset.rules.pause };
        for row in &mut record.rows {
            let spender = Spender { seat: Some(row.identity), ..Spender::default() };
            row.may_rank = policy.allows(&row.own_name) && gate.spend(round, 1.0, spender).is_ok();
        }
    }

    pub(super) fn write(&self, write: Write) {
        if let Some(store) = &self.services().store {
            store.write(write);
        }
    }

    pub(super) fn store_attempt(&self, player: PlayerId, record: AttemptRecord) {
        let (directory, mailbox) = (self.directory.clone(), self.handle.mailbox.clone());
        self.services().tasks.spawn(async move {
            lessons::store_attempt(&directory.services, &mailbox, player, record).await;
        });
    }

    pub(super) fn follow_the_desk(&self, lesson: Edition) {
        let (directory, room) = (self.directory.clone(), self.handle.clone());
        self.services().tasks.spawn(async move {
            tokio::select! {
                _ = lessons::follow_the_desk(&directory.services, &room, lesson) => {}
                () = room.mailbox.closed() => {}
            }
        });
    }

    /// A store that fails or dawdles is no reason not to play.
    pub(super) fn read_daily(
        &self,
        &DailyProgress { identity, language, day, .. }: &DailyProgress,
    ) {
        let store = self.services().store.clone();
        self.hand_out(async move {
            let read =
                timeout(MOVE_PATIENCE, async { store?.daily_moves(identity, language, day).await })
                    .await;
            Input::DailyRead(read.ok().flatten().unwrap_or_default())
        });
    }

    pub(super) fn store_lesson(&self, draft: Draft) {
        let directory = self.directory.clone();
        self.hand_out(async move {
            Input::LessonStored(lessons::store_lesson(&directory.services, draft).await)
        });
    }

    pub(super) fn assign(&self, draft: Draft, due: Label, zone: Label) {
        let directory = self.directory.clone();
        self.hand_out(async move {
            Input::Assigned(lessons::assign(&directory.services, draft, &due, &zone).await)
        });
    }

    pub(super) fn report(&self, complaint: Complaint) {
        let room = self.handle.label();
        tracing::info!(room, name = &*complaint.accused, by = &*complaint.reporter, "report");
        self.write(Write::Report(complaint, room, unix_time()));
    }

    pub(super) fn read_list(&self, job: ListJob) {
        let reader = self.services().list_reader.clone();
        self.hand_out(async move {
            let _turn = reader.acquire().await;
            let outcome = tokio::task::spawn_blocking(|| job.run()).await;
            Input::ListRead(Box::new(outcome.unwrap_or_else(|_| ListOutcome::unfinished())))
        });
    }

    /// The outcome comes back as an ordinary input. A shutdown waits for the work, even if the room is gone.
    pub(super) fn hand_out(&self, work: impl Future<Output = Input> + Send + 'static) {
        let mailbox = self.handle.mailbox.clone();
        self.services().tasks.spawn(async move {
            let outcome = Box::new(work.await);
            let _ = mailbox.send(Mail::Input(outcome)).await;
        });
    }
}
