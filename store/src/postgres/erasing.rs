//! Rids the tables' files of deleted rows.
//!
//! A rewrite copies every row that an older transaction might still see, and for that PostgreSQL counts
//! those of all its databases. The rewritten table tells whether one was in the way.

use super::connection::Open;
use crate::StoreError;
use crate::sql::{Database, Result, values};
use std::time::{Duration, Instant};

const TABLES: [&str; 11] = [
    "players",
    "results",
    "daily",
    "pupils",
    "credentials",
    "attempts",
    "reports",
    "rooms",
    "challenges",
    "runs",
    "languages",
];
/// For the short transactions of a busy server to end.
const PATIENCE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(100);

pub(super) fn erase_remains(open: &mut Open) -> Result<()> {
    let still_there = || StoreError::StillRead("the database".into());
    let after_deleting: i64 = (open as &mut Database).value("SELECT txid_current()", values![])?;
    let deadline = Instant::now() + PATIENCE;
    loop {
        let oldest: i64 = (open as &mut Database)
            .value("SELECT txid_snapshot_xmin(txid_current_snapshot())", values![])?;
        if oldest > after_deleting {
            // It needs each table to itself, and while it waited for a reader every save would wait behind it.
            if !open.script_unless_locked(&format!("VACUUM (FULL) {}", TABLES.join(", ")))? {
                return Err(still_there());
            }
            if holds_nothing_before(open, after_deleting)? {
                break;
            }
        }
        if Instant::now() >= deadline {
            return Err(still_there());
        }
        std::thread::sleep(PAUSE);
    }
    // For the samples that were taken before the second migration. Only the database's owner may.
    open.script_unless_locked("VACUUM (FULL) pg_statistic")?.then_some(()).ok_or_else(still_there)
}

/// A rewrite freezes rows up to the oldest transaction that it had to allow for.
fn holds_nothing_before(database: &mut Database, transaction: i64) -> Result<bool> {
    let query =
        "SELECT bool_and(age(relfrozenxid) <= age((?1 % 4294967296)::text::xid)) FROM pg_class
        WHERE oid = ANY (string_to_array(?2, ',')::regclass[])";
    database.value(query, values![transaction, TABLES.join(",")])
}
