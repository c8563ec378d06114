//! Lasting results, in SQLite: one thread writes, and another reads. Knows nothing of sockets.

mod assignments;
mod daily;
mod database;
pub(crate) mod maintenance;
mod marks;
pub(crate) mod moderation;
mod pruning;
mod pupils;
mod queries;
mod reader;
#[cfg(test)]
mod tests;
mod worker;
mod writing;

pub(crate) use assignments::{NewAssignment, Stored};
pub(crate) use daily::DailyRecord;
pub(crate) use database::StoreError;
pub(crate) use pupils::{Opening, Visit};

use crate::calendar::{Day, unix_time};
use crate::game::{AssignmentId, Complaint, DailyProgress, IdentityHash, MarkRecord, RoundRecord};
use crate::moderation::Sanction;
use queries::Ranking;
use reader::{Question, Reader};
use rusqlite::Connection;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use tokio::sync::{Semaphore, oneshot};
use wordrace_protocol::extra::{HomeworkChange, MarksPage};
use wordrace_protocol::{Code, Leaders, Name, Record, Token};
use worker::{Job, Worker};

/// A job that does not fit fails at once: a round is then shown as not saved.
const QUEUE_SIZE: usize = 4096;

/// How much of that queue may be other work than saves.
const ERRANDS: usize = 64;

#[derive(Clone)]
pub(crate) struct Store {
    path: Arc<Path>,
    jobs: SyncSender<Job>,
    errands: Arc<Semaphore>,
    questions: SyncSender<Question>,
    is_failing: Arc<AtomicBool>,
}

impl Store {
    /// Fails only for a file that must not be touched. A disk that fails is tried again later.
    pub(crate) fn open(folder: &Path, max_rows: u32) -> Result<Self, StoreError> {
        let path = database::path(folder);
        database::inspect(&path)?;
        let ((jobs, queue), (questions, asked)) =
            (sync_channel(QUEUE_SIZE), sync_channel(QUEUE_SIZE));
        let store = Self {
            path: path.as_path().into(),
            jobs,
            errands: Arc::new(Semaphore::new(ERRANDS)),
            questions,
            is_failing: Arc::default(),
        };
        let worker = Worker::new(path.clone(), max_rows, store.is_failing.clone());
        std::thread::Builder::new().name("store".into()).spawn(move || worker.run(&queue))?;
        std::thread::Builder::new()
            .name("store reader".into())
            .spawn(move || Reader::run(path, &asked))?;
        Ok(store)
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// The thread that waits for a disk that hangs cannot report it.
    pub(crate) fn note_failed_save(&self) {
        self.is_failing.store(true, Ordering::Relaxed);
    }

    /// It blocks, so that a server can know its bans before it lets anybody in.
    pub(crate) fn sanctions(&self) -> rusqlite::Result<Vec<Sanction>> {
        moderation::sanctions(&database::open_to_read(&self.path)?, unix_time())
    }

    pub(crate) fn add_report(&self, room: String, complaint: Box<Complaint>) {
        drop(
            self.run(move |database| {
                moderation::add_report(database, &room, &complaint, unix_time())
            }),
        );
    }

    /// Returns `true` once the round is on disk.
    /// `room` tells this room from others of the same name, earlier or on another server.
    pub(crate) async fn save(&self, room: Code, record: RoundRecord) -> bool {
        self.ask(|reply| Job::Save(Box::new((room, record)), reply)).await.is_some()
    }

    pub(crate) async fn leaders(&self) -> Option<Leaders> {
        self.read(|database, _| queries::leaders(database, unix_time())).await
    }

    pub(crate) async fn record(&self, player: IdentityHash) -> Option<Record> {
        self.read(move |database, ranking| queries::record(database, ranking, player, unix_time()))
            .await
    }

    pub(crate) async fn daily(&self, player: IdentityHash, day: i32) -> Option<DailyRecord> {
        self.catch_up().await?;
        self.read(move |database, _| daily::load(database, player, day)).await
    }

    /// Queued at once, so that a later question or a close comes after it. Each holds all of the
    /// day's moves, so the next one makes up for one that is lost.
    pub(crate) fn save_daily(&self, progress: Box<DailyProgress>) {
        let _ = self.jobs.try_send(Job::SaveDaily(progress));
    }

    /// Queued at once, like [`Store::save_daily`]. Says whether the mark was taken.
    pub(crate) fn save_mark(&self, record: Box<MarkRecord>) -> impl Future<Output = bool> + use<> {
        let (reply, answer) = oneshot::channel();
        if self.jobs.try_send(Job::SaveMark(record, reply)).is_err() {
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
        self.errand(move |database| pupils::open(database, &visit, Day::today())).await
    }

    /// The inner `None` means that the key opens nothing.
    pub(crate) async fn marks(&self, key: Token, page: u64) -> Option<Option<MarksPage>> {
        if page == 0 {
            self.catch_up().await?;
        }
        self.read(move |database, _| marks::page(database, key, page, Day::today())).await
    }

    /// Says whether the key opens anything.
    pub(crate) async fn change_homework(&self, key: Token, change: HomeworkChange) -> Option<bool> {
        self.errand(move |database| assignments::change(database, key, change)).await
    }

    /// A question whose asker has stopped waiting is passed over.
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &mut Ranking) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let question = move |reader: &mut Reader| {
            if !reply.is_closed() {
                worker::answer(reply, reader.read(work));
            }
        };
        self.questions.try_send(Box::new(question)).ok()?;
        answer.await.ok()
    }

    /// Returns once all that was queued has been written.
    async fn catch_up(&self) -> Option<()> {
        self.errand(|_| Ok(())).await
    }

    /// For what anybody can ask for at any time. It waits its turn outside the queue.
    async fn errand<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        let turn = self.errands.clone().acquire_owned().await.ok()?;
        self.run(move |database| (work(database), drop(turn)).0).await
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
        let _ = self.jobs.try_send(Job::Run(Box::new(job)));
        async { answer.await.ok() }
    }

    pub(crate) async fn close(&self) {
        // The last connection to close folds the log into the file, and only a writer can.
        let (closed, waiting) = oneshot::channel::<()>();
        let _ = self.questions.try_send(Box::new(|reader| (reader.close(), drop(closed)).0));
        let _ = waiting.await;
        self.ask(Job::Close).await;
    }

    /// The worker says that a job failed by dropping its reply.
    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.jobs.try_send(job(reply)).ok()?;
        answer.await.ok()
    }
}

/// Weeks start on Monday, UTC. Unix time started on a Thursday.
fn week_of(unix_time: i64) -> i64 {
    const DAY: i64 = 24 * 60 * 60;
    (unix_time + 3 * DAY).div_euclid(7 * DAY)
}
