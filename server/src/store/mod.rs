//! Lasting results, in SQLite on a thread of its own. Knows nothing of sockets.

mod assignments;
mod daily;
mod database;
pub(crate) mod maintenance;
mod marks;
mod pupils;
mod queries;
#[cfg(test)]
mod tests;
mod worker;
mod writing;

pub(crate) use assignments::{NewAssignment, Stored};
pub(crate) use daily::DailyRecord;
pub(crate) use database::StoreError;
pub(crate) use pupils::{Opening, Visit};

use crate::calendar::Day;
use crate::game::{AssignmentId, DailyProgress, IdentityHash, MarkRecord, RoundRecord};
use rusqlite::Connection;
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use tokio::sync::oneshot;
use wordrace_protocol::extra::{HomeworkChange, MarksPage};
use wordrace_protocol::{Code, Leaders, Name, Record, Token};
use worker::{Job, Worker};

/// A job that does not fit fails at once: a round is then shown as not saved.
const QUEUE_SIZE: usize = 4096;

#[derive(Clone)]
pub(crate) struct Store(SyncSender<Job>);

impl Store {
    /// Fails only for a file that must not be touched. A disk that fails is tried again later.
    pub(crate) fn open(folder: &Path, max_rows: u32) -> Result<Self, StoreError> {
        let path = database::path(folder);
        database::inspect(&path)?;
        let (jobs, queue) = sync_channel(QUEUE_SIZE);
        let thread = std::thread::Builder::new().name("store".into());
        thread.spawn(move || Worker::new(path, max_rows).run(&queue))?;
        Ok(Self(jobs))
    }

    /// Returns `true` once the round is on disk.
    /// `room` tells this room from others of the same name, earlier or on another server.
    pub(crate) async fn save(&self, room: Code, record: RoundRecord) -> bool {
        self.ask(|reply| Job::Save(Box::new((room, record)), reply)).await.is_some()
    }

    pub(crate) async fn leaders(&self) -> Option<Leaders> {
        self.ask(Job::Leaders).await
    }

    pub(crate) async fn record(&self, player: IdentityHash) -> Option<Record> {
        self.ask(|reply| Job::Record(player, reply)).await
    }

    pub(crate) async fn daily(&self, player: IdentityHash, day: i32) -> Option<DailyRecord> {
        self.run(move |database| daily::load(database, player, day)).await
    }

    /// Queued at once, so that a later question or a close comes after it. Each holds all of the
    /// day's moves, so the next one makes up for one that is lost.
    pub(crate) fn save_daily(&self, progress: Box<DailyProgress>) {
        let _ = self.0.try_send(Job::SaveDaily(progress));
    }

    /// Queued at once, like [`Store::save_daily`]. Says whether the mark was taken.
    pub(crate) fn save_mark(&self, record: Box<MarkRecord>) -> impl Future<Output = bool> + use<> {
        let (reply, answer) = oneshot::channel();
        if self.0.try_send(Job::SaveMark(record, reply)).is_err() {
            tracing::warn!("a pupil's mark was not saved: the store is too far behind");
        }
        async { answer.await == Ok(true) }
    }

    pub(crate) fn rename_pupil(&self, lesson: AssignmentId, identity: IdentityHash, name: Name) {
        drop(self.run(move |database| pupils::rename(database, lesson, identity, &name)));
    }

    /// The inner `None` means that `most` are stored already.
    pub(crate) fn assign(
        &self,
        new: NewAssignment,
        most: u32,
    ) -> impl Future<Output = Option<Option<Stored>>> + use<> {
        self.run(move |database| assignments::create(database, &new, Day::today(), most))
    }

    pub(crate) async fn open_homework(&self, visit: Visit) -> Option<Opening> {
        self.run(move |database| pupils::open(database, &visit, Day::today())).await
    }

    /// The inner `None` means that the key opens nothing.
    pub(crate) async fn marks(&self, key: Token, page: u64) -> Option<Option<MarksPage>> {
        self.run(move |database| marks::page(database, key, page, Day::today())).await
    }

    /// Says whether the key opens anything.
    pub(crate) async fn change_homework(&self, key: Token, change: HomeworkChange) -> Option<bool> {
        self.run(move |database| assignments::change(database, key, change)).await
    }

    /// The work is queued at once, whether or not its outcome is waited for.
    fn run<
        T: Send + 'static,
        W: FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    >(
        &self,
        work: W,
    ) -> impl Future<Output = Option<T>> + use<T, W> {
        let (reply, answer) = oneshot::channel();
        let job = move |worker: &mut Worker| worker::answer(reply, worker.with_database(work));
        let _ = self.0.try_send(Job::Run(Box::new(job)));
        async { answer.await.ok() }
    }

    pub(crate) async fn close(&self) {
        self.ask(Job::Close).await;
    }

    /// The worker says that a job failed by dropping its reply.
    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send(job(reply)).ok()?;
        answer.await.ok()
    }
}

/// Weeks start on Monday, UTC. Unix time started on a Thursday.
fn week_of(unix_time: i64) -> i64 {
    const DAY: i64 = 24 * 60 * 60;
    (unix_time + 3 * DAY).div_euclid(7 * DAY)
}
