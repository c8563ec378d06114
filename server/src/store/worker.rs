//! The store's thread: commits in groups, and outlives a failing disk.

use super::{StoreError, assignments, daily, database, marks, moderation, writing};
use crate::calendar::{Day, unix_time};
use crate::game::{DailyProgress, MarkRecord, RoundRecord};
use rusqlite::Connection;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{path::PathBuf, sync::Arc};
use tokio::sync::oneshot::Sender;
use wordrace_protocol::Code;

/// The longest wait for a group. A commit costs as much for one round as for dozens.
const MAX_GAP: Duration = Duration::from_millis(250);
/// A busy server commits sooner, for groups of about this many rounds. Where the store shares a core
/// with the game, a larger one would hold up every guess.
const GROUP: u32 = 50;

/// How often a failing disk is tried again, and a sound one cleared of what has expired.
const RETRY_TIME: Duration = Duration::from_secs(1);
const TIDY_TIME: Duration = Duration::from_secs(60 * 60);

pub(super) enum Job {
    Save(Box<(Code, RoundRecord)>, Sender<()>),
    SaveDaily(Box<DailyProgress>),
    SaveMark(Box<MarkRecord>, Sender<bool>),
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Close(Sender<()>),
}

pub(super) struct Worker {
    path: PathBuf,
    max_rows: u32,
    /// `None` after a failure: the next job opens it again.
    database: Option<Connection>,
    /// From a failure until the next write that lands.
    is_failing: Arc<AtomicBool>,
    tidied: Instant,
}

impl Worker {
    pub(super) fn new(path: PathBuf, max_rows: u32, is_failing: Arc<AtomicBool>) -> Self {
        Self { path, max_rows, database: None, is_failing, tidied: Instant::now() }
    }

    pub(super) fn run(mut self, queue: &Receiver<Job>) {
        // So that the operator hears of a bad folder now, and not after the first round.
        self.tidy();
        let (mut last_commit, mut gap) = (Instant::now(), Duration::ZERO);
        while let Some(first) = self.next_job(queue) {
            if matches!(first, Job::Save(..)) {
                std::thread::sleep(gap.saturating_sub(last_commit.elapsed()));
            }
            let jobs: Vec<Job> =
                [first].into_iter().chain(queue.try_iter().take(super::QUEUE_SIZE)).collect();
            // A round whose room has stopped waiting was shown as not saved, so it is not.
            let records = jobs.iter().filter_map(|job| match job {
                Job::Save(record, reply) if !reply.is_closed() => Some(&**record),
                _ => None,
            });
            let records: Vec<_> = records.collect();
            let (now, max_rows) = (unix_time(), self.max_rows);
            let mut stored = None;
            if !records.is_empty() {
                gap = (last_commit.elapsed() * GROUP / records.len() as u32).min(MAX_GAP);
                last_commit = Instant::now();
                stored =
                    self.with_database(|database| writing::save(database, &records, now, max_rows));
            }
            let mut jobs = jobs.into_iter().peekable();
            while let Some(job) = jobs.next() {
                match job {
                    Job::Save(_, reply) => answer(reply, stored),
                    // Those that stand together share a commit, and none overtakes another job.
                    Job::SaveDaily(_) | Job::SaveMark(..) => {
                        let rest = std::iter::from_fn(|| {
                            jobs.next_if(|job| matches!(job, Job::SaveDaily(_) | Job::SaveMark(..)))
                        });
                        self.save_progress([job].into_iter().chain(rest).collect());
                    }
                    Job::Run(work) => work(&mut self),
                    Job::Close(reply) => {
                        self.database = None;
                        return answer(reply, Some(()));
                    }
                }
            }
        }
    }

    fn next_job(&mut self, queue: &Receiver<Job>) -> Option<Job> {
        loop {
            let pause =
                if self.is_failing.load(Ordering::Relaxed) { RETRY_TIME } else { TIDY_TIME };
            if self.tidied.elapsed() >= pause {
                self.tidy();
            }
            match queue.recv_timeout(RETRY_TIME) {
                Err(RecvTimeoutError::Timeout) => {}
                job => return job.ok(),
            }
        }
    }

    /// It always writes, so it also shows whether the disk works.
    fn tidy(&mut self) {
        let outcome = self.with_database(|database| {
            let transaction = database.transaction()?;
            assignments::erase_expired(&transaction, Day::today())?;
            moderation::erase_expired(&transaction, unix_time())?;
            let version: u32 =
                transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()
        });
        if outcome.is_some() && self.is_failing.swap(false, Ordering::Relaxed) {
            tracing::info!("{} can be used again", self.path.display());
        }
        self.tidied = Instant::now();
    }

    fn save_progress(&mut self, jobs: Vec<Job>) {
        let (mut dailies, mut records, max_rows) = (Vec::new(), Vec::new(), self.max_rows);
        for job in &jobs {
            match job {
                Job::SaveDaily(progress) => dailies.push(&**progress),
                Job::SaveMark(record, _) => records.push(&**record),
                _ => {}
            }
        }
        if !dailies.is_empty() {
            self.with_database(|database| daily::save(database, &dailies, max_rows));
        }
        if !records.is_empty() {
            let taken =
                self.with_database(|database| marks::save(database, &records, Day::today()));
            let mut taken = taken.unwrap_or_default().into_iter();
            for job in jobs {
                if let Job::SaveMark(_, reply) = job {
                    answer(reply, taken.next());
                }
            }
        }
    }

    pub(super) fn with_database<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let outcome = self.open().and_then(|database| Ok(work(database)?));
        if let Err(error) = &outcome {
            self.database = None;
            if !self.is_failing.swap(true, Ordering::Relaxed) {
                tracing::warn!("results are not being saved in {}: {error}", self.path.display());
            }
        }
        outcome.ok()
    }

    fn open(&mut self) -> Result<&mut Connection, StoreError> {
        let database = match self.database.take() {
            // Writing to a file that was deleted would succeed, and save nothing.
            Some(database) if self.path.exists() => database,
            stale => {
                drop(stale);
                // Another server may have been creating the file at the same moment.
                database::open(&self.path).or_else(|_| database::open(&self.path))?
            }
        };
        Ok(self.database.insert(database))
    }
}

pub(super) fn answer<T>(reply: Sender<T>, outcome: Option<T>) {
    if let Some(value) = outcome {
        let _ = reply.send(value);
    }
}
