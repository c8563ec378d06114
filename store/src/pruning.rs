//! Keeps the store within its limit, at the cost of whoever fills it.

use super::ratings::LEAST_ROUNDS_TO_LEAD;
use super::sql::{Database, Result, values};
use super::week_of;

/// A source with more than this part of the limit gives up its own rows first.
const FAIR_SHARE: u32 = 10;
/// So many of the best, of all time, of this week and by skill, are never erased.
const LEADERS_KEPT: u32 = 1_000;

fn excess(database: &mut Database, table: &str, max_rows: u32) -> Result<i64> {
    let query = "SELECT CAST(coalesce(sum(rows), 0) AS BIGINT) - ?1 FROM counts WHERE kind = ?2";
    database.value(query, values![max_rows, table])
}

/// `table` is `results` or `daily`.
pub(super) fn rows(database: &mut Database, table: &'static str, max_rows: u32) -> Result<()> {
    let largest =
        "SELECT source, rows - ?2 FROM counts WHERE kind = ?1 AND source > 0 AND rows > ?2
        ORDER BY rows DESC LIMIT 1";
    let oldest = |condition: &str| {
        format!(
            "DELETE FROM {table} WHERE id IN (SELECT id FROM {table} {condition} ORDER BY id LIMIT ?1)"
        )
    };
    while let excess @ 1.. = excess(database, table, max_rows)? {
        let erased =
            match database.first::<(u16, i64)>(largest, values![table, max_rows / FAIR_SHARE])? {
                Some((source, beyond_share)) => database.execute(
                    &oldest("WHERE source > 0 AND source = ?2"),
                    values![excess.min(beyond_share), source],
                )?,
                None => database.execute(&oldest(""), values![excess])?,
            };
        if erased == 0 {
            break;
        }
    }
    Ok(())
}

/// Those who only looked in go first, and then those who stayed away longest. Leaders stay.
pub(super) fn players(database: &mut Database, max_rows: u32, now: i64) -> Result<()> {
    let statement = format!("DELETE FROM players WHERE id IN (
        SELECT id FROM players WHERE id IN (SELECT id FROM players EXCEPT SELECT player FROM results)
        AND id NOT IN (SELECT id FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC LIMIT ?2)
        AND id NOT IN (SELECT id FROM players WHERE ranked_rounds > 0 AND week = ?3
                       ORDER BY week_reward DESC LIMIT ?2)
        AND id NOT IN (SELECT id FROM players WHERE rated_rounds >= {LEAST_ROUNDS_TO_LEAD} ORDER BY rating DESC LIMIT ?2)
        ORDER BY rounds > 3, last_round LIMIT ?1)");
    let excess = excess(database, "players", max_rows)?;
    if excess > 0 {
        // A tenth at a time, because finding them takes a sort.
        let tenth = max_rows / 10;
        database.execute(
            &statement,
            values![excess + i64::from(tenth), tenth.clamp(10, LEADERS_KEPT), week_of(now)],
        )?;
    }
    Ok(())
}
