//! The store's thread: commits in groups, and outlives a failing disk.

use super::{StoreError, assignments, daily, database, marks, queries, writing};
use crate::calendar::Day;
use crate::game::{DailyProgress, IdentityHash, MarkRecord, RoundRecord};
use rusqlite::Connection;
use std::time::{Duration, Instant, SystemTime};
use std::{path::PathBuf, sync::mpsc::Receiver};
use tokio::sync::oneshot::Sender;
use wordrace_protocol::{Code, Leaders, Record};

/// The longest wait for a group. A commit costs as much for one round as for dozens.
const MAX_GAP: Duration = Duration::from_millis(250);
/// A busy server commits sooner, for groups of about this many rounds. Where the store shares a core
/// with the game, a larger one would hold up every guess.
const GROUP: u32 = 50;

pub(super) enum Job {
    Save(Box<(Code, RoundRecord)>, Sender<()>),
    Leaders(Sender<Leaders>),
    Record(IdentityHash, Sender<Record>),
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
    is_failing: bool,
}

impl Worker {
    pub(super) fn new(path: PathBuf, max_rows: u32) -> Self {
        Self { path, max_rows, database: None, is_failing: false }
    }

    pub(super) fn run(mut self, queue: &Receiver<Job>) {
        // So that the operator hears of a bad folder now, and not after the first round.
        self.with_database(|database| assignments::erase_expired(database, Day::today()));
        let (mut last_commit, mut gap) = (Instant::now(), Duration::ZERO);
        while let Ok(first) = queue.recv() {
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
                    Job::Leaders(reply) => answer(
                        reply,
                        self.with_database(|database| queries::leaders(database, now)),
                    ),
                    Job::Record(player, reply) => answer(
                        reply,
                        self.with_database(|database| queries::record(database, player, now)),
                    ),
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
        match (&outcome, std::mem::replace(&mut self.is_failing, outcome.is_err())) {
            (Err(error), false) => {
                tracing::warn!("results are not being saved in {}: {error}", self.path.display())
            }
            (Ok(_), true) => tracing::info!("{} can be used again", self.path.display()),
            _ => {}
        }
        if outcome.is_err() {
            self.database = None;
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

fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
