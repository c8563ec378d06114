//! Opening the results file: checked first, then migrated.

use super::private;
use crate::StoreError;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use std::path::{Path, PathBuf};
use std::{io, sync::Mutex, time::Duration};

/// Append only: a released migration never changes.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
    M::up(include_str!("migrations/5.sql")),
    M::up(include_str!("migrations/6.sql")),
    M::up(include_str!("migrations/7.sql")),
    M::up(include_str!("migrations/8.sql")),
    M::up(include_str!("migrations/9.sql")),
];
const APPLICATION_ID: i64 = 0x5752_4452;
/// For another server's commit. Less than a summary waits.
const BUSY_TIME: Duration = Duration::from_secs(3);

/// Refuses a newer or damaged file without writing to it. One that cannot be read now passes.
pub(super) fn inspect(path: &Path) -> Result<(), StoreError> {
    let checked = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(StoreError::from)
        .and_then(|database| {
            check_version(&database, path)?;
            let verdict: String =
                database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(path.into())) }
        });
    match checked {
        Err(StoreError::Sqlite(error)) => match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Err(StoreError::Damaged(path.into()))
            }
            _ => Ok(()),
        },
        other => other,
    }
}

pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    open_at_version(path, MIGRATIONS.len())
}

pub(super) fn open_at_version(path: &Path, version: usize) -> Result<Connection, StoreError> {
    if let Some(folder) = path.parent() {
        private::create_folder(folder)?;
    }
    create_if_missing(path)?;
    let mut database = Connection::open(path)?;
    check_version(&database, path)?;
    #[cfg(unix)]
    private::restrict(path);
    // Several servers may share the file, and a lock taken late cannot wait its turn.
    database.set_transaction_behavior(TransactionBehavior::Immediate);
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "FULL")?;
    // Otherwise the names of expired homework stay readable in the file's free pages.
    database.pragma_update(None, "secure_delete", true)?;
    database.pragma_update(None, "foreign_keys", true)?;
    Migrations::from_slice(MIGRATIONS).to_version(&mut database, version)?;
    Ok(database)
}

/// Closing a file drops this process's locks on it, so no other thread may have opened it meanwhile.
fn create_if_missing(path: &Path) -> io::Result<()> {
    static CREATING: Mutex<()> = Mutex::new(());
    let _turn = CREATING.lock();
    match private::create_file(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// The database's own file, and the two that SQLite keeps beside it.
pub(super) fn with_side_files(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| {
        let mut path = database.as_os_str().to_owned();
        path.push(suffix);
        path.into()
    })
}

/// For a connection that only asks. It takes no lock that a save could wait for.
pub(super) fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let database = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    database.busy_timeout(BUSY_TIME)?;
    // The files are opened only with the first question.
    database.query_row("PRAGMA schema_version", [], |_| Ok(()))?;
    Ok(database)
}

/// For a disk that is full or read-only, where SQLite cannot make the files that it needs beside the
/// database even to read it. This takes no lock and sees no later write, so it is for one short question.
/// `None` if the log holds writes, which it would miss.
pub(super) fn open_as_it_stands(path: &Path) -> Option<Connection> {
    let [_, log, _] = with_side_files(path);
    if log.metadata().is_ok_and(|log| log.len() > 0) {
        return None;
    }
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{path}?immutable=1"), flags).ok()
}

fn check_version(database: &Connection, path: &Path) -> Result<(), StoreError> {
    database.busy_timeout(BUSY_TIME)?;
    let (application, version, tables): (i64, i64, i64) = database.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if version > MIGRATIONS.len() as i64 {
        return Err(StoreError::Newer(path.display().to_string()));
    }
    let is_new = (application, version, tables) == (0, 0, 0);
    if is_new || (application == APPLICATION_ID && version > 0) {
        Ok(())
    } else {
        Err(StoreError::Damaged(path.into()))
    }
}
