//! The store's thread: commits in groups, and outlives a failing disk.

use super::backlog::{Backlog, log_lost_with_the_lease};
use super::pending::{Pending, Write};
use super::sql::{Access, Backend, Database, Result};
use super::thread::Connector;
use super::{Save, challenges, classes, moderation, rooms, secrets, writing};
use crate::calendar::unix_time;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use tokio::sync::oneshot::Sender;
use wordrace_protocol::Name;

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
    Write(Box<Write>),

    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Close(Sender<()>),
}

/// What the thread tells the rest of the server.
#[derive(Default)]
pub(super) struct Health {
    /// From a failure until the next write that lands.
    pub is_failing: AtomicBool,
    pub waiting_rounds: AtomicUsize,
}

pub(super) struct Worker {
    connector: Connector,
    max_rows: u32,
    backlog: Backlog,
    pending: Pending,
    health: Arc<Health>,
    tidied: Instant,
}

impl Worker {
    pub(super) fn new(backend: Arc<dyn Backend>, max_rows: u32, health: Arc<Health>) -> Self {
        Self {
            connector: Connector::new(backend, Access::Write),
            max_rows,
            backlog: Backlog::default(),
            pending: Pending::default(),
            health,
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
            let (mut saves, mut replies, mut others) = (Vec::new(), Vec::new(), Vec::new());
            for job in [first].into_iter().chain(queue.try_iter().take(super::QUEUE_SIZE)) {
                match job {
                    Job::Save(save, reply) => {
                        saves.push(*save);
                        replies.push(reply);
                    }
                    other => others.push(other),
                }
            }
            if !saves.is_empty() {
                let rounds: usize = saves.iter().map(|save| save.rounds.len()).sum();
                gap = (last_commit.elapsed() * GROUP)
                    .checked_div(rounds as u32)
                    .map_or(MAX_GAP, |gap| gap.min(MAX_GAP));
                last_commit = Instant::now();
                for (reply, is_stored) in
                    replies.into_iter().zip(self.save(saves).unwrap_or_default())
                {
                    answer(reply, is_stored.then_some(()));
                }
            }
            // Writes that stand together share a commit, and none overtakes another job.
            let ends_with_a_write = matches!(others.last(), Some(Job::Write(_)));
            for job in others {
                match job {
                    Job::Save(..) => {}
                    Job::Write(write) => self.pending.add(*write),

                    Job::Run(work) => {
                        self.save_pending();
                        work(&mut self);
                    }
                    Job::Close(reply) => {
                        self.close();
                        return answer(reply, Some(()));
                    }
                }
            }
            if ends_with_a_write {
                self.save_pending();
            }
        }
    }

    fn close(&mut self) {
        self.save_pending().and_then(|()| self.save_backlog());
        let reason = "the store was not back in time";
        if let count @ 1.. = self.backlog.rounds() {
            tracing::warn!(count, reason, "lost round");
        }
        if let count @ 1.. = self.pending.len() {
            tracing::warn!(count, reason, "lost write");
        }
        self.connector.close();
    }

    /// In all that waits.
    pub(super) fn forget(&mut self, name: &Name) {
        self.backlog.forget(name);
        self.pending.forget(name);
    }

    /// Says of each whether it was stored. After a failure they are all kept for later.
    fn save(&mut self, mut saves: Vec<Save>) -> Option<Vec<bool>> {
        saves.iter_mut().for_each(|save| self.backlog.add_to(save));
        let (all, max_rows): (Vec<&Save>, _) = (saves.iter().collect(), self.max_rows);
        let stored =
            self.with_database(|database| writing::save(database, &all, unix_time(), max_rows));
        match &stored {
            Some(stored) => {
                let refused = saves.iter().zip(stored).filter(|(_, is_stored)| !**is_stored);
                refused.for_each(|(save, _)| log_lost_with_the_lease(save));
            }
            None => saves.into_iter().for_each(|save| self.backlog.keep(save)),
        }
        self.health.waiting_rounds.store(self.backlog.rounds(), Ordering::Relaxed);
        stored
    }

    fn save_backlog(&mut self) -> Option<()> {
        while !self.backlog.is_empty() {
            let saves = self.backlog.take_some();
            self.save(saves)?;
        }
        Some(())
    }

    fn next_job(&mut self, queue: &Receiver<Job>) -> Option<Job> {
        loop {
            let pause =
                if self.health.is_failing.load(Ordering::Relaxed) { RETRY_TIME } else { TIDY_TIME };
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
                challenges::erase_expired(database, unix_time())?;
                classes::erase_expired(database, unix_time())?;
                moderation::erase_expired(database, unix_time())?;
                rooms::erase_expired(database, unix_time())?;
                secrets::set(database, "write test", &rand::random::<[u8; 32]>())
            })
        });
        if outcome.and_then(|()| self.save_pending()).and_then(|()| self.save_backlog()).is_some()
            && self.health.is_failing.swap(false, Ordering::Relaxed)
        {
            tracing::info!("{} can be used again", self.connector.backend);
        }
        self.tidied = Instant::now();
    }

    pub(super) fn save_pending(&mut self) -> Option<()> {
        if self.pending.len() == 0 {
            return Some(());
        }
        let outcome = self.connector.run(|database| self.pending.save(database, self.max_rows));
        self.pending.trim();
        self.note_outcome(outcome)
    }

    pub(super) fn with_database<T>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Result<T>,
    ) -> Option<T> {
        let outcome = self.connector.run(work);
        self.note_outcome(outcome)
    }

    fn note_outcome<T>(&self, outcome: Result<T>) -> Option<T> {
        if let Err(error) = &outcome
            && !self.health.is_failing.swap(true, Ordering::Relaxed)
        {
            tracing::warn!("results are not being saved in {}: {error}", self.connector.backend);
        }
        outcome.ok()
    }
}

pub(super) fn answer<T>(reply: Sender<T>, outcome: Option<T>) {
    if let Some(value) = outcome {
        let _ = reply.send(value);
    }
}
