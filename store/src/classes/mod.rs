//! Teachers, their lists and classes, and all that pupils have done.
//!
//! A lesson or homework that is set without a class is a class of one assignment, which takes whoever
//! comes. Each function here is given the time, and refuses with [`StoreError::Refused`].

mod assignment;
mod attempts;
mod changes;
mod class;
mod due;
mod lists;
mod live;
mod marks;
pub mod one_off;
pub mod operator;
mod pasted;
mod places;
mod record;
mod roster;
mod teachers;

pub use attempts::{NewAttempt, add as add_attempt};
pub use changes::apply as change;
pub(crate) use class::erase_expired;
pub use due::{Opened, Place, due_list, open_task};
pub use lists::{save as save_list, words_at};
pub use live::{admitted_to, end_lesson, lesson_to_teach, note_opened, note_teachers_presence};
pub use marks::{page as marks_page, whole as marks};
pub use pasted::names as pasted_names;
pub use places::Places;
pub use record::record;
pub use roster::{card_for, roster};
pub use teachers::{check_key, create as create_desk, desk, replace_key};

use crate::sql::{Access, Backend, Database, Result};
use crate::{DatabaseThread, StoreError};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, sync::Arc};
use wordrace_protocol::Refusal;

fn require(condition: bool, otherwise: Refusal) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

/// Threads for this work alone. With a database far away, one would keep a school waiting in line.
#[derive(Clone)]
pub struct Classes {
    readers: Arc<Pool>,
    writers: Arc<Pool>,
}

impl Classes {
    pub(crate) fn open(backend: &Arc<dyn Backend>) -> io::Result<Self> {
        let pool = |name, access| Pool::spawn(name, backend, access).map(Arc::new);
        Ok(Self {
            readers: pool("class reader", Access::Read)?,
            writers: pool("class writer", Access::Write)?,
        })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Refusal> {
        self.readers.ask(work).await.unwrap_or(Err(Refusal::StoreUnreadable))
    }

    /// [`Refusal::NotStored`] stands for any failure.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Refusal> {
        self.writers.ask(work).await.unwrap_or(Err(Refusal::NotStored))
    }

    pub(crate) async fn close(&self) {
        for (thread, _) in self.readers.0.iter().chain(&self.writers.0) {
            thread.close().await;
        }
    }
}

/// Each thread, with how many wait for it.
struct Pool(Vec<(DatabaseThread, AtomicUsize)>);

struct Waiting<'a>(&'a AtomicUsize);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Pool {
    fn spawn(name: &str, backend: &Arc<dyn Backend>, access: Access) -> io::Result<Self> {
        let spawn =
            |_| Ok((DatabaseThread::spawn(name, backend.clone(), access)?, AtomicUsize::new(0)));
        (0..backend.useful_connections()).map(spawn).collect::<io::Result<_>>().map(Self)
    }

    /// The first of the least busy, so that a quiet server holds one connection.
    async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> Option<std::result::Result<T, Refusal>> {
        let (thread, count) =
            self.0.iter().min_by_key(|(_, count)| count.load(Ordering::Relaxed))?;
        count.fetch_add(1, Ordering::Relaxed);
        let _waiting = Waiting(count);
        let work = |database: &mut Database| match work(database) {
            Err(StoreError::Refused(refusal)) => Ok(Err(*refusal)),
            outcome => outcome.map(Ok),
        };
        thread.ask(work).await
    }
}
