//! The store's thread: commits in groups, and outlives a failing disk.

use super::sql::{Access, Backend, Database, Result, values};
use super::thread::Connector;
use super::{Save, assignments, daily, marks, moderation, rooms, writing};
use crate::calendar::{Day, unix_time};
use crate::game::{DailyProgress, MarkRecord};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use tokio::sync::oneshot::Sender;

/// The longest wait for a group. A commit costs as much for one round as for dozens.
const MAX_GAP: Duration = Duration::from_millis(200);
/// A busy server commits sooner, for groups of about this many rounds. Where the store shares a core
/// with the game, a larger one would hold up every guess.
const GROUP: u32 = 50;

/// How often a failing disk is tried again, and a sound one cleared of what has expired.
const RETRY_TIME: Duration = Duration::from_secs(1);
const TIDY_TIME: Duration = Duration::from_secs(60);

pub(super) enum Job {
    Save(Box<Save>, Sender<()>),
    SaveDaily(Box<DailyProgress>),
    SaveMark(Box<MarkRecord>, Sender<bool>),
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Close(Sender<()>),
}

pub(super) struct Worker {
    connector: Connector,
    max_rows: u32,
    /// From a failure until the next write that lands.
    is_failing: Arc<AtomicBool>,
    tidied: Instant,
}

impl Worker {
    pub(super) fn new(
        backend: Arc<dyn Backend>,
        max_rows: u32,
        is_failing: Arc<AtomicBool>,
    ) -> Self {
        Self {
            connector: Connector::new(backend, Access::Write),
            max_rows,
            is_failing,
            tidied: Instant::now(),
        }
    }

    pub(super) fn run(mut self, queue: &Receiver<Job>) {
        // So that the operator hears of a bad folder now, and not after the first round.
        self.tidy();
        let (mut last_commit, mut gap) = (Instant::now(), Duration::ZERO);
        while let Some(first) = self.next_job(queue) {
            if matches!(first, Job::Save(..)) {
                std::thread::sleep(gap.saturating_sub(last_commit.elapsed()));
            }
            let mut jobs: Vec<Job> =
                [first].into_iter().chain(queue.try_iter().take(super::QUEUE_SIZE)).collect();
            let saves = saves_among(&mut jobs);
            let (now, max_rows, mut stored) = (unix_time(), self.max_rows, None);
            if !saves.is_empty() {
                let rounds: usize = saves.iter().map(|save| save.rounds.len()).sum();
                gap = (last_commit.elapsed() * GROUP)
                    .checked_div(rounds as u32)
                    .map_or(MAX_GAP, |gap| gap.min(MAX_GAP));
                last_commit = Instant::now();
                stored =
                    self.with_database(|database| writing::save(database, &saves, now, max_rows));
            }
            let mut stored = stored.into_iter().flatten();
            let mut jobs = jobs.into_iter().peekable();
            while let Some(job) = jobs.next() {
                match job {
                    Job::Save(_, reply) => {
                        answer(reply, stored.next().filter(|is_stored| *is_stored).map(drop))
                    }
                    // Those that stand together share a commit, and none overtakes another job.
                    Job::SaveDaily(_) | Job::SaveMark(..) => {
                        let rest = std::iter::from_fn(|| {
                            jobs.next_if(|job| matches!(job, Job::SaveDaily(_) | Job::SaveMark(..)))
                        });
                        self.save_progress([job].into_iter().chain(rest).collect());
                    }
                    Job::Run(work) => work(&mut self),
                    Job::Close(reply) => {
                        self.connector.close();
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
            database.transaction(|database| {
                assignments::erase_expired(database, Day::today())?;
                moderation::erase_expired(database, unix_time())?;
                rooms::erase_expired(database, unix_time())?;
                let note = "INSERT INTO secrets VALUES ('write test', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1";
                database.execute(note, values![rand::random::<[u8; 32]>()])
            })
        });
        if outcome.is_some() && self.is_failing.swap(false, Ordering::Relaxed) {
            tracing::info!("{} can be used again", self.connector.backend);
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
        work: impl FnOnce(&mut Database) -> Result<T>,
    ) -> Option<T> {
        let outcome = self.connector.run(work);
        if let Err(error) = &outcome
            && !self.is_failing.swap(true, Ordering::Relaxed)
        {
            tracing::warn!("results are not being saved in {}: {error}", self.connector.backend);
        }
        outcome.ok()
    }
}

fn saves_among(jobs: &mut [Job]) -> Vec<&Save> {
    let mut saves = Vec::new();
    for job in jobs {
        if let Job::Save(save, reply) = job {
            // A round whose room has stopped waiting was shown as not saved, so it is not.
            save.rounds.retain(|_| !reply.is_closed());
            saves.push(&**save);
        }
    }
    saves
}

pub(super) fn answer<T>(reply: Sender<T>, outcome: Option<T>) {
    if let Some(value) = outcome {
        let _ = reply.send(value);
    }
}
