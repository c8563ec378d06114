//! The thread that answers questions, so that none of them delays a save.

use super::{database, queries::Ranking};
use rusqlite::{Connection, Result};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// The file is not held open for longer without a question, so one that is replaced is noticed.
const IDLE_TIME: Duration = Duration::from_secs(1);

pub(super) type Question = Box<dyn FnOnce(&mut Reader) + Send>;

pub(super) struct Reader {
    path: PathBuf,
    database: Option<Connection>,
    ranking: Ranking,
}

impl Reader {
    pub(super) fn run(path: PathBuf, questions: &Receiver<Question>) {
        let mut reader = Self { path, database: None, ranking: Ranking::default() };
        while let Ok(first) = questions.recv() {
            first(&mut reader);
            while let Ok(next) = questions.recv_timeout(IDLE_TIME) {
                next(&mut reader);
            }
            reader.close();
        }
    }

    pub(super) fn close(&mut self) {
        self.database = None;
    }

    pub(super) fn read<T>(
        &mut self,
        work: impl FnOnce(&Connection, &mut Ranking) -> Result<T>,
    ) -> Option<T> {
        let opened = self.database.take().map_or_else(|| database::open_to_read(&self.path), Ok);
        let outcome =
            opened.and_then(|database| Ok((work(&database, &mut self.ranking)?, database)));
        let (answer, database) = outcome
            .inspect_err(|error| tracing::warn!(reason = error.to_string(), "read failed"))
            .ok()?;
        self.database = Some(database);
        Some(answer)
    }
}
