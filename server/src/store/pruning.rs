//! Keeps the file within its limit, at the cost of whoever fills it.

use super::week_of;
use rusqlite::{Connection, OptionalExtension, Result, params};

/// A source with more than this part of the limit gives up its own rows first.
const FAIR_SHARE: u32 = 10;
/// So many of the best, of all time and of this week, are never erased.
const LEADERS_KEPT: u32 = 1_000;

fn excess(database: &Connection, table: &str, max_rows: u32) -> Result<i64> {
    let mut query =
        database.prepare_cached("SELECT coalesce(sum(rows), 0) - ? FROM counts WHERE kind = ?")?;
    query.query_row(params![max_rows, table], |row| row.get(0))
}

/// `table` is `results` or `daily`.
pub(super) fn rows(database: &Connection, table: &'static str, max_rows: u32) -> Result<()> {
    while let excess @ 1.. = excess(database, table, max_rows)? {
        let largest: Option<(u16, i64)> = database
            .prepare_cached("SELECT source, rows - ?2 FROM counts WHERE kind = ?1 AND source > 0 AND rows > ?2 ORDER BY rows DESC LIMIT 1")?
            .query_row(params![table, max_rows / FAIR_SHARE], |row| row.try_into())
            .optional()?;
        let (condition, count) = match largest {
            Some((source, beyond_share)) => {
                (format!("source > 0 AND source = {source}"), excess.min(beyond_share))
            }
            None => ("true".into(), excess),
        };
        let oldest = format!(
            "DELETE FROM {table} WHERE id IN (SELECT id FROM {table} WHERE {condition} ORDER BY id LIMIT ?)"
        );
        if database.prepare_cached(&oldest)?.execute([count])? == 0 {
            break;
        }
    }
    Ok(())
}

/// Those who only looked in go first, and then those who stayed away longest. Leaders stay.
pub(super) fn players(database: &Connection, max_rows: u32, now: i64) -> Result<()> {
    let excess = excess(database, "players", max_rows)?;
    if excess > 0 {
        // A tenth at a time, because finding them takes a sort.
        database.execute(
            "DELETE FROM players WHERE id IN (
                 SELECT id FROM players WHERE id NOT IN (SELECT player FROM results)
                 AND id NOT IN (SELECT id FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC LIMIT ?2)
                 AND id NOT IN (SELECT id FROM players WHERE ranked_rounds > 0 AND week = ?3 ORDER BY week_reward DESC LIMIT ?2)
                 ORDER BY rounds > 3, last_round LIMIT ?1)",
            params![excess + i64::from(max_rows / 10), (max_rows / 10).clamp(10, LEADERS_KEPT), week_of(now)],
        )?;
    }
    Ok(())
}
