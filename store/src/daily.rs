//! Each player's daily words.

use super::sql::{Database, Result, values};
use wordrace_game::{DailyProgress, IdentityHash};

/// What is stored of one player, as of one day.
#[derive(Debug, Default, PartialEq)]
pub struct DailyRecord {
    /// Of that day.
    pub moves: String,
    /// Solved days in a row, up to the day before.
    pub streak: u32,
}

pub(super) fn load(database: &mut Database, player: IdentityHash, day: i32) -> Result<DailyRecord> {
    let (moves,) = database
        .first("SELECT moves FROM daily WHERE identity = ?1 AND day = ?2", values![player.0, day])?
        .unwrap_or_default();
    let query =
        "SELECT day FROM daily WHERE identity = ?1 AND day < ?2 AND solved = 1 ORDER BY day DESC";
    let solved: Vec<(i32,)> = database.all(query, values![player.0, day])?;
    let streak =
        solved.iter().zip(1..).take_while(|((solved,), back)| *solved == day - back).count();
    Ok(DailyRecord { moves, streak: streak as u32 })
}

/// Moves are only ever added, so a second connection cannot take a miss back.
pub(super) fn save(database: &mut Database, all: &[&DailyProgress], max_rows: u32) -> Result<()> {
    let statement = "INSERT INTO daily (identity, name, day, moves, solved, source) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (identity, day) DO UPDATE SET moves = ?4, solved = ?5
        WHERE substr(?4, 1, length(daily.moves)) = daily.moves";
    let rows: Vec<_> = all
        .iter()
        .map(|one| {
            values![one.identity.0, &*one.name, one.day, &*one.moves, one.solved, one.source.0]
        })
        .collect();
    database.transaction(|database| {
        database.execute_each(statement, &rows)?;
        super::pruning::rows(database, "daily", max_rows)
    })
}
