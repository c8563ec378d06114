//! Each player's daily words.

use crate::game::{DailyProgress, IdentityHash};
use rusqlite::{Connection, OptionalExtension, Result, params};

/// What is stored of one player, as of one day.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct DailyRecord {
    /// Of that day.
    pub moves: String,
    /// Solved days in a row, up to the day before.
    pub streak: u32,
}

pub(super) fn load(database: &Connection, player: IdentityHash, day: i32) -> Result<DailyRecord> {
    let moves = database
        .prepare_cached("SELECT moves FROM daily WHERE identity = ? AND day = ?")?
        .query_row(params![player.0, day], |row| row.get(0))
        .optional()?;
    let mut query = database.prepare_cached(
        "SELECT day FROM daily WHERE identity = ? AND day < ? AND solved ORDER BY day DESC",
    )?;
    let mut streak = 0;
    for solved in query.query_map(params![player.0, day], |row| row.get::<_, i32>(0))? {
        if solved? != day - 1 - streak {
            break;
        }
        streak += 1;
    }
    Ok(DailyRecord { moves: moves.unwrap_or_default(), streak: streak.unsigned_abs() })
}

/// Moves are only ever added, so a second connection cannot take a miss back.
pub(super) fn save(database: &mut Connection, all: &[&DailyProgress], max_rows: u32) -> Result<()> {
    let transaction = database.transaction()?;
    for DailyProgress { identity, source, name, day, moves, solved } in all {
        transaction
            .prepare_cached(
                "INSERT INTO daily (identity, name, day, moves, solved, source) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT (identity, day) DO UPDATE SET moves = ?4, solved = ?5
                 WHERE substr(?4, 1, length(moves)) = moves",
            )?
            .execute(params![identity.0, &**name, day, moves, solved, source.0])?;
    }
    super::pruning::rows(&transaction, "daily", max_rows)?;
    transaction.commit()
}
