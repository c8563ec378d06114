//! The store in one SQLite file of the data folder.

pub mod backup;
mod file;
pub(crate) mod private;

use super::StoreError;
use super::sql::{Access, Backend, Connection, Database, Result, Row, Value};
use rusqlite::ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
use rusqlite::params_from_iter;
use rusqlite::types::{ToSql, ToSqlOutput, ValueRef};
use std::path::{Path, PathBuf};
use std::{fmt, io, time::Duration};

/// More than the store has statements.
const CACHED_STATEMENTS: usize = 200;

pub struct Sqlite {
    pub path: PathBuf,
}

impl Sqlite {
    /// Fails only for a file that must not be touched. A disk that fails is tried again later.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let path = folder.join("results.sqlite");
        file::inspect(&path).map(|()| Self { path })
    }

    /// For a command, which has no use for a new file.
    pub fn existing(folder: &Path) -> Result<Self> {
        let sqlite = Self::in_folder(folder)?;
        let exists = sqlite
            .path
            .try_exists()
            .map_err(|error| io::Error::other(format!("cannot open {sqlite}: {error}")))?;
        if exists { Ok(sqlite) } else { Err(StoreError::Missing(folder.into())) }
    }
}

impl Sqlite {
    /// For a new file that is to hold a database of an earlier release, as that stands.
    pub fn connect_at_version(&self, version: usize) -> Result<Box<Database>> {
        let connection = file::open_at_version(&self.path, version)?;
        Ok(Box::new(Open { connection, path: self.path.clone(), is_for_one_use: false }))
    }
}

impl fmt::Display for Sqlite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

impl Backend for Sqlite {
    fn connect(&self, access: Access) -> Result<Box<Database>> {
        let mut is_for_one_use = false;
        let connection = match access {
            Access::Read => file::open_to_read(&self.path).or_else(|error| {
                is_for_one_use = true;
                let is_the_disks = matches!(
                    error.sqlite_error_code(),
                    Some(SystemIoFailure | DiskFull | CannotOpen | ReadOnly)
                );
                is_the_disks.then(|| file::open_as_it_stands(&self.path)).flatten().ok_or(error)
            })?,
            // Another server may have been creating the file at the same moment.
            Access::Write | Access::Maintain => {
                file::open(&self.path).or_else(|_| file::open(&self.path))?
            }
        };
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(Box::new(Open { connection, path: self.path.clone(), is_for_one_use }))
    }

    /// Short, so that a file that is replaced is noticed.
    fn idle_time(&self) -> Duration {
        Duration::from_secs(1)
    }

    /// Writers would only wait for each other.
    fn useful_connections(&self) -> usize {
        1
    }
}

struct Open {
    connection: rusqlite::Connection,
    path: PathBuf,
    is_for_one_use: bool,
}

impl Connection for Open {
    fn execute_each(&mut self, sql: &str, sets: &[Vec<Value>]) -> Result<Vec<u64>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        sets.iter().map(|values| Ok(statement.execute(params_from_iter(values))? as u64)).collect()
    }

    fn for_each(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let (width, mut rows) =
            (statement.column_count(), statement.query(params_from_iter(values))?);
        while let Some(row) = rows.next()? {
            visit((0..width).map(|column| read(row.get_ref(column)?)).collect::<Result<_>>()?)?;
        }
        Ok(())
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        Ok(self.connection.execute_batch(sql)?)
    }

    /// Several servers may share the file, and a lock taken late cannot wait its turn.
    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN IMMEDIATE")
    }

    /// A transaction has the whole file to itself.
    fn lock_results(&mut self) -> Result<()> {
        Ok(())
    }

    fn lock_for_reading(&self) -> &'static str {
        ""
    }

    /// A server's rooms are taken only once its process has ended.
    fn fence(&mut self, _: i64) -> Result<bool> {
        Ok(true)
    }

    fn erase_remains(&mut self) -> Result<()> {
        self.script("VACUUM")?;
        let is_blocked: bool =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if is_blocked {
            Err(StoreError::StillRead(self.path.display().to_string()))
        } else {
            Ok(())
        }
    }

    /// Writing to a file that was deleted would succeed, and save nothing.
    fn is_usable(&mut self) -> bool {
        !self.is_for_one_use && self.path.exists()
    }
}

fn read(value: ValueRef) -> Result<Value<'static>> {
    match value {
        ValueRef::Null => Ok(Value::Null),
        ValueRef::Integer(number) => Ok(Value::Number(number)),
        ValueRef::Text(text) => Ok(String::from_utf8_lossy(text).into_owned().into()),
        ValueRef::Blob(bytes) => Ok(Value::Bytes(bytes.to_vec().into())),
        ValueRef::Real(_) => Err(StoreError::Unexpected),
    }
}

impl ToSql for Value<'_> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Null => ValueRef::Null,
            Self::Number(number) => ValueRef::Integer(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        }))
    }
}
