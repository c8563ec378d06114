//! What lasts: results, challenges, classes, bans and saved rooms. One thread writes results, in groups;
//! questions, claims on rooms and classes have threads of their own. Knows nothing of sockets.

mod backlog;
pub mod calendar;
mod challenges;
pub mod chance;
pub mod classes;
mod daily;
mod error;
mod languages;
pub mod maintenance;

pub mod moderation;
mod pending;
#[cfg(feature = "postgres")]
pub mod postgres;
mod pruning;

mod queries;
mod ratings;
pub mod rooms;
pub mod secrets;
pub mod sql;
mod sqlite;
#[cfg(test)]
#[cfg(feature = "postgres")]
mod tests;
mod thread;
mod worker;
mod writing;

pub use error::StoreError;
pub use pending::Write;

pub use sqlite::{Sqlite, backup, private::create_folder};
pub use thread::DatabaseThread;
pub use writing::{Change, Save, UnsavedRound};

use calendar::unix_time;
use classes::Classes;
use moderation::Sanction;
use queries::Ranking;
use rooms::{Listed, RecentLists, SavedRoom};
use sql::{Access, Backend, Database, Result};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use tokio::sync::{Semaphore, oneshot};
use wordrace_game::{DailyRecord, IdentityHash, NewChallenge, OpenedChallenge};
use wordrace_protocol::ChosenLanguages;
use wordrace_protocol::{Code, Label, Leaders, Name, Record, RoomListing, Word};
use wordrace_words::Language;
use worker::{Health, Job, Worker};

/// Every room's last snapshot fits, at a shutdown. A job that does not fit fails at once.
const QUEUE_SIZE: usize = 16_384;

/// How much of that queue may be other work than saves.
const OTHER_JOBS: usize = 64;

#[derive(Clone)]
pub struct Store {
    jobs: SyncSender<Job>,
    other_jobs: Arc<Semaphore>,
    questions: DatabaseThread,
    /// For finding rooms, and taking them up.
    pub claims: DatabaseThread,
    pub classes: Classes,
    ranking: Arc<Mutex<Ranking>>,
    lists: Arc<Mutex<RecentLists>>,
    health: Arc<Health>,
}

impl Store {
    /// A backend that fails is tried again later.
    pub fn open(backend: Arc<dyn Backend>, max_rows: u32) -> Result<Self> {
        let (jobs, queue) = sync_channel(QUEUE_SIZE);
        let store = Self {
            jobs,
            other_jobs: Arc::new(Semaphore::new(OTHER_JOBS)),
            questions: DatabaseThread::spawn("store reader", backend.clone(), Access::Read)?,
            claims: DatabaseThread::spawn("store claims", backend.clone(), Access::Write)?,
            classes: Classes::open(&backend)?,
            ranking: Arc::default(),
            lists: Arc::default(),
            health: Arc::default(),
        };
        let worker = Worker::new(backend, max_rows, store.health.clone());
        std::thread::Builder::new().name("store".into()).spawn(move || worker.run(&queue))?;
        Ok(store)
    }

    pub fn is_failing(&self) -> bool {
        self.health.is_failing.load(Ordering::Relaxed)
    }

    /// Those that could not be saved, and will be tried again.
    pub fn waiting_rounds(&self) -> usize {
        self.health.waiting_rounds.load(Ordering::Relaxed)
    }

    /// Takes a name out of all that waits for the store. Returns once all that was queued has been written.
    pub async fn forget_in_waiting(&self, name: Name) -> Option<()> {
        self.ask_in_turn(move |worker| {
            worker.forget(&name);
            worker.with_database(|_| Ok(()))
        })
        .await
    }

    /// The thread that waits for a disk that hangs cannot report it.
    pub fn note_failed_save(&self) {
        self.health.is_failing.store(true, Ordering::Relaxed);
    }

    pub async fn sanctions(&self) -> Option<Vec<Sanction>> {
        self.questions.ask(|database| moderation::sanctions(database, unix_time())).await
    }

    /// Queued at once. The answer comes once it is on disk, and is dropped if it fails. Its rounds
    /// are then tried again.
    pub fn save(&self, save: Save) -> oneshot::Receiver<()> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.try_send(Job::Save(Box::new(save), reply));
        answer
    }

    /// Takes those of `listed` that nobody else owns.
    pub async fn claim(
        &self,
        listed: Vec<Listed>,
        owner: i64,
        place: String,
    ) -> Option<Vec<SavedRoom>> {
        let lists = self.lists.clone();
        let claim = move |database: &mut Database| {
            rooms::claim(
                database,
                listed,
                owner,
                &place,
                &mut lists.lock().unwrap_or_else(PoisonError::into_inner),
            )
        };
        self.claims.ask(claim).await
    }

    /// It needs no disk that takes writes. The inner `None` means that there is none of that name.
    pub async fn stored_secret(&self, name: String) -> Option<Option<Vec<u8>>> {
        self.questions.ask(move |database| secrets::get(database, &name)).await
    }

    /// It is made if there is none.
    pub async fn secret(&self, name: &'static str) -> Option<[u8; 32]> {
        if let Some(stored) = self.stored_secret(name.into()).await.flatten() {
            return stored.try_into().ok();
        }
        self.claims.ask(move |database| secrets::get_or_make(database, name)).await
    }

    pub async fn open_rooms(&self, most: u32) -> Option<Vec<RoomListing>> {
        self.questions.ask(move |database| rooms::open_rooms(database, most)).await
    }

    pub async fn leaders(&self) -> Option<Leaders> {
        self.ask_once_made(|database| queries::leaders(database, unix_time())).await
    }

    pub async fn record(&self, player: IdentityHash) -> Option<Record> {
        let ranking = self.ranking.clone();
        let record = move |database: &mut Database| {
            let mut ranking = ranking.lock().unwrap_or_else(PoisonError::into_inner);
            queries::record(database, &mut ranking, player, unix_time())
        };
        self.ask_once_made(record).await
    }

    /// A question may come before the writer has made the tables, and then waits for that.
    async fn ask_once_made<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Database) -> Result<T> + Clone + Send + 'static,
    ) -> Option<T> {
        if let Some(answer) = self.questions.ask(question.clone()).await {
            return Some(answer);
        }
        self.catch_up().await?;
        self.questions.ask(question).await
    }

    pub async fn recent_words(&self, player: IdentityHash) -> Option<Vec<Word>> {
        self.ask_once_made(move |database| queries::recent_words(database, player)).await
    }

    pub async fn languages(&self, visitor: IdentityHash) -> Option<ChosenLanguages> {
        self.ask_once_made(move |database| languages::of(database, visitor)).await
    }

    pub async fn daily_moves(
        &self,
        player: IdentityHash,
        language: &'static Language,
        day: i32,
    ) -> Option<String> {
        self.catch_up().await?;
        self.questions.ask(move |database| daily::moves(database, player, language, day)).await
    }

    pub async fn daily_record(
        &self,
        player: IdentityHash,
        language: &'static Language,
        day: i32,
    ) -> Option<DailyRecord> {
        self.ask_once_made(move |database| daily::record(database, player, language, day)).await
    }

    /// Returns its code once it is on disk.
    pub async fn add_challenge(&self, new: NewChallenge) -> Option<Code> {
        self.ask_in_turn(move |worker| {
            worker.with_database(|database| challenges::add(database, &new, unix_time()))
        })
        .await
    }

    /// With every run that was queued before. The inner `None` means that there is none of that code.
    pub async fn challenge(
        &self,
        code: Code,
        player: IdentityHash,
    ) -> Option<Option<OpenedChallenge>> {
        self.ask_in_turn(Worker::save_pending).await?;
        self.questions
            .ask(move |database| challenges::open(database, code, player, unix_time()))
            .await
    }

    pub async fn challenge_for_visitor(
        &self,
        pack: Label,
        player: IdentityHash,
    ) -> Option<OpenedChallenge> {
        self.ask_in_turn(Worker::save_pending).await?;
        let open = move |database: &mut Database| {
            challenges::open_for_visitor(database, &pack, player, unix_time())
        };
        self.questions.ask(open).await?
    }

    /// Queued at once, so that a later question or a close comes after it.
    pub fn write(&self, write: Write) {
        if self.jobs.try_send(Job::Write(Box::new(write))).is_err() {
            tracing::warn!(reason = "the store is too far behind", "lost write");
        }
    }

    /// Returns once all that was queued has been written.
    pub async fn catch_up(&self) -> Option<()> {
        self.ask_in_turn(|worker| worker.with_database(|_| Ok(()))).await
    }

    /// Anybody can ask for such work at any time, so it waits its turn outside the queue.
    async fn ask_in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let turn = self.other_jobs.clone().acquire_owned().await.ok()?;
        let (reply, answer) = oneshot::channel();
        let job = move |worker: &mut Worker| {
            worker::answer(reply, work(worker));
            drop(turn);
        };
        self.jobs.try_send(Job::Run(Box::new(job))).ok()?;
        answer.await.ok()
    }

    pub async fn close(&self) {
        // The last connection to close folds the log into the file, and only a writer can.
        self.questions.close().await;
        self.claims.close().await;
        self.classes.close().await;
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.try_send(Job::Close(reply));
        let _ = answer.await;
    }
}

/// Weeks start on Monday, UTC. Unix time started on a Thursday.
fn week_of(unix_time: i64) -> i64 {
    const DAY: i64 = 24 * 60 * 60;
    (unix_time + 3 * DAY).div_euclid(7 * DAY)
}
