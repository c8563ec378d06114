//! The store in PostgreSQL, which several nodes share.

mod connecting;
mod connection;
mod erasing;
mod importing;
pub(crate) mod nodes;
mod tls;
mod url;
mod verifier;

pub(crate) use importing::import;
pub(crate) use url::Postgres;

use super::StoreError;
use super::sql::{Access, Backend, Database, Result, values};
use std::time::Duration;

/// Append only: a released migration never changes.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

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
}

impl Postgres {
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
            let done =
                database.value::<u32>("SELECT count(*) FROM wordrace_versions", values![])?;
            let due = MIGRATIONS
                .get(done as usize..)
                .ok_or_else(|| StoreError::Newer(self.to_string()))?;
            for (migration, version) in due.iter().zip(done + 1..) {
                database.script(migration)?;
                database.execute("INSERT INTO wordrace_versions VALUES (?1)", values![version])?;
            }
            Ok(())
        })
    }
}
