//! The nodes' leases, on the database's clock.

use crate::calendar::unix_millis;
use crate::rooms;
use crate::sql::{Database, Result, values};
use std::{collections::BTreeSet, time::Duration};

pub const LEASE_TIME: Duration = Duration::from_secs(8);

const EXPIRY: &str = "clock_timestamp() + ?2 * interval '1 second'";

pub fn register(database: &mut Database, id: i64, address: &str) -> Result<()> {
    let statement =
        format!("INSERT INTO nodes (id, expires, seen, address) VALUES (?1, {EXPIRY}, ?3, ?4)");
    database
        .execute(&statement, values![id, LEASE_TIME.as_secs() as i64, unix_millis(), address])
        .map(drop)
}

/// Even one that has expired, as long as nobody has taken its rooms. Returns whether it is still there.
pub fn renew(database: &mut Database, id: i64) -> Result<bool> {
    let statement = format!("UPDATE nodes SET expires = {EXPIRY}, seen = ?3 WHERE id = ?1");
    Ok(database.execute(&statement, values![id, LEASE_TIME.as_secs() as i64, unix_millis()])? > 0)
}

/// Each with its address.
pub fn all(database: &mut Database) -> Result<Vec<(i64, String)>> {
    database.all("SELECT id, address FROM nodes", values![])
}

/// They are ordered by when they joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    pub joined: i64,
    pub id: i64,
}

/// In place of what `node` noted before. One that it named already keeps its time.
pub fn note_unreachable(database: &mut Database, node: i64, peers: &BTreeSet<i64>) -> Result<()> {
    let peers = format!("{{{}}}", peers.iter().map(i64::to_string).collect::<Vec<_>>().join(","));
    let statement = "WITH mended AS (DELETE FROM broken_links WHERE node = ?1 AND peer != ALL (?2::bigint[]))
        INSERT INTO broken_links SELECT id, unnest(?2::bigint[]), clock_timestamp() FROM nodes WHERE id = ?1
        ON CONFLICT DO NOTHING";
    database.execute(statement, values![node, peers]).map(drop)
}

/// Those whose two nodes have both renewed their leases since. One that has not may simply be dead.
pub fn broken_links(database: &mut Database) -> Result<Vec<[Member; 2]>> {
    let query = "SELECT near.joined, near.id, far.joined, far.id
        FROM broken_links JOIN nodes near ON near.id = node JOIN nodes far ON far.id = peer
        WHERE least(near.expires, far.expires) > since + ?1 * interval '1 second'";
    let rows: Vec<(i64, i64, i64, i64)> =
        database.all(query, values![LEASE_TIME.as_secs() as i64])?;
    let member = |joined, id| Member { joined, id };
    Ok(rows.into_iter().map(|row| [member(row.0, row.1), member(row.2, row.3)]).collect())
}

/// Frees the rooms of the nodes whose leases have expired, and returns those nodes' addresses.
pub fn remove_expired(database: &mut Database) -> Result<Vec<String>> {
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

pub fn leave(database: &mut Database, id: i64) -> Result<()> {
    database.atomically(|database| {
        database.execute("DELETE FROM nodes WHERE id = ?1", values![id])?;
        rooms::release(database, id, 0)
    })
}

/// This machine's address as the database sees it. `None` over a Unix socket.
pub fn own_host(database: &mut Database) -> Result<Option<String>> {
    database.value("SELECT host(inet_client_addr())", values![])
}
