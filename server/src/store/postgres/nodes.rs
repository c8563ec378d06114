//! The nodes' leases, on the database's clock.

use crate::calendar::unix_millis;
use crate::store::rooms;
use crate::store::sql::{Database, Result, values};
use std::time::Duration;

pub(crate) const LEASE_TIME: Duration = Duration::from_secs(8);

const EXPIRY: &str = "clock_timestamp() + ?2 * interval '1 second'";

pub(crate) fn register(database: &mut Database, id: i64, address: &str) -> Result<()> {
    let statement =
        format!("INSERT INTO nodes (id, expires, seen, address) VALUES (?1, {EXPIRY}, ?3, ?4)");
    database
        .execute(&statement, values![id, LEASE_TIME.as_secs() as i64, unix_millis(), address])
        .map(drop)
}

/// Even one that has expired, as long as nobody has taken its rooms. Returns whether it is still there.
pub(crate) fn renew(database: &mut Database, id: i64) -> Result<bool> {
    let statement = format!("UPDATE nodes SET expires = {EXPIRY}, seen = ?3 WHERE id = ?1");
    Ok(database.execute(&statement, values![id, LEASE_TIME.as_secs() as i64, unix_millis()])? > 0)
}

/// Each with its address.
pub(crate) fn all(database: &mut Database) -> Result<Vec<(i64, String)>> {
    database.all("SELECT id, address FROM nodes", values![])
}

/// Frees the rooms of the nodes whose leases have expired, and returns those nodes' addresses.
pub(crate) fn remove_expired(database: &mut Database) -> Result<Vec<String>> {
    // One that is in the middle of a write is left for the next time, so that nothing waits for it.
    let statement = "DELETE FROM nodes WHERE id IN (
        SELECT id FROM nodes WHERE expires < clock_timestamp() FOR UPDATE SKIP LOCKED) RETURNING id, seen, address";
    database.atomically(|database| {
        let removed: Vec<(i64, i64, String)> = database.all(statement, values![])?;
        removed
            .into_iter()
            .map(|(id, seen, address)| rooms::release(database, id, seen).map(|()| address))
            .collect()
    })
}

pub(crate) fn leave(database: &mut Database, id: i64) -> Result<()> {
    database.atomically(|database| {
        database.execute("DELETE FROM nodes WHERE id = ?1", values![id])?;
        rooms::release(database, id, 0)
    })
}

/// This machine's address as the database sees it. `None` over a Unix socket.
pub(crate) fn own_host(database: &mut Database) -> Result<Option<String>> {
    database.value("SELECT host(inet_client_addr())", values![])
}
