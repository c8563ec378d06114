//! Why the store cannot do something.

use std::{io, path::PathBuf};
use wordrace_protocol::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0} was written by a newer version of wordrace; upgrade, or use another one")]
    Newer(String),
    #[error("{} is damaged or is not a wordrace database; restore a backup, move it away, or use another folder with --data", .0.display())]
    Damaged(PathBuf),
    #[error("there are no results in {}; name the server's folder with --data, or its database with --database", .0.display())]
    Missing(PathBuf),
    #[error(
        "not erased yet: the records are gone, but their text stays in {0} while an older transaction is open, such as an export's or a backup's, on PostgreSQL in any database; end it, and run this again"
    )]
    StillRead(String),
    #[error("the database holds a value that wordrace did not write")]
    Unexpected,
    /// Nothing has failed: the request is turned down, and what it had changed is taken back.
    #[error("the request was refused")]
    Refused(Box<Refusal>),
    /// It may be there in a moment.
    #[error("{0}")]
    Unreachable(String),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}
