//! The store in PostgreSQL, which several nodes share.

mod connecting;
mod connection;
mod copying;
mod erasing;
pub mod nodes;
mod tls;
mod url;
mod verifier;

pub use copying::{back_up, import};
pub use url::Postgres;

use super::StoreError;
use super::sql::{Access, Backend, Database, Result, values};
use std::time::Duration;

/// Append only: a released migration never changes.
const MIGRATIONS: [&str; 6] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
];

/// For each of those, the version of a SQLite file that has the same tables.
const SQLITE_VERSIONS: [usize; MIGRATIONS.len()] = [5, 5, 6, 7, 8, 9];

impl Backend for Postgres {
    fn connect(&self, access: Access) -> Result<Box<Database>> {
        let mut database: Box<Database> = Box::new(connection::Open::to(self, access)?);
        if access == Access::Maintain {
            self.require_unicode(&mut *database)?;
            self.migrate(&mut *database)?;
        }
        Ok(database)
    }

    fn idle_time(&self) -> Duration {
        Duration::from_secs(10 * 60)
    }

    /// Each spends most of its time waiting for the network.
    fn useful_connections(&self) -> usize {
        4
    }
}

impl Postgres {
    /// For a backup, which may be the last thing done before an upgrade, while the old nodes run.
    pub fn connect_without_migrating(&self) -> Result<Box<Database>> {
        let mut database: Box<Database> = Box::new(connection::Open::to(self, Access::Maintain)?);
        self.due_migrations(&mut *database).map(|_| database)
    }

    fn due_migrations(&self, database: &mut Database) -> Result<&'static [&'static str]> {
        let done: u32 = database.value("SELECT count(*) FROM wordrace_versions", values![])?;
        MIGRATIONS.get(done as usize..).ok_or_else(|| StoreError::Newer(self.to_string()))
    }

    /// In another encoding, one Greek name would fail the saves of every room in its batch.
    fn require_unicode(&self, database: &mut Database) -> Result<()> {
        let encoding: String =
            database.value("SELECT current_setting('server_encoding')", values![])?;
        match &*encoding {
            // SQL_ASCII stores any bytes as they come.
            "UTF8" | "SQL_ASCII" => Ok(()),
            _ => Err(StoreError::Other(format!(
                "{self} has the encoding {encoding}, which cannot hold every name; make one with createdb --encoding UTF8 --template template0"
            ))),
        }
    }

    fn migrate(&self, database: &mut Database) -> Result<()> {
        database.transaction(|database| {
            database.script(
                "CREATE TABLE IF NOT EXISTS wordrace_versions (version BIGINT PRIMARY KEY)",
            )?;
            let due = self.due_migrations(database)?;
            for (migration, version) in due.iter().zip((MIGRATIONS.len() - due.len() + 1) as u32..)
            {
                database.script(migration)?;
                database.execute("INSERT INTO wordrace_versions VALUES (?1)", values![version])?;
            }
            Ok(())
        })
    }
}
