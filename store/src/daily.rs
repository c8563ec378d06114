//! Each player's daily words.

use super::sql::{Database, Result, values};
use wordrace_game::{DailyProgress, DailyRecord, IdentityHash};
use wordrace_words::Language;

/// Of one day.
pub(super) fn moves(
    database: &mut Database,
    player: IdentityHash,
    language: &Language,
    day: i32,
) -> Result<String> {
    let query = "SELECT moves FROM daily WHERE identity = ?1 AND language = ?2 AND day = ?3";
    let (moves,) =
        database.first(query, values![player.0, language.code, day])?.unwrap_or_default();
    Ok(moves)
}

/// Of the player's other days.
pub(super) fn record(
    database: &mut Database,
    player: IdentityHash,
    language: &'static Language,
    day: i32,
) -> Result<DailyRecord> {
    let query = "SELECT day, moves, solved FROM daily WHERE identity = ?1 AND language = ?2 AND late = 0 ORDER BY day";
    Ok(DailyRecord::before(day, language, &database.all(query, values![player.0, language.code])?))
}

/// Moves are only ever added, so a second connection cannot take a miss back.
pub(super) fn save(database: &mut Database, all: &[&DailyProgress], max_rows: u32) -> Result<()> {
    let statement = "INSERT INTO daily (identity, name, day, moves, solved, source, late, language)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
        ON CONFLICT (identity, language, day) DO UPDATE SET moves = ?4, solved = ?5
        WHERE substr(?4, 1, length(daily.moves)) = daily.moves";
    let rows: Vec<_> = all
        .iter()
        .map(|one| {
            let DailyProgress { identity, source, name, day, moves, solved, is_late, language } =
                one;
            let counts_as_won = *solved && !is_late;
            values![
                identity.0,
                &**name,
                *day,
                &**moves,
                counts_as_won,
                source.0,
                *is_late,
                language.code
            ]
        })
        .collect();
    database.transaction(|database| {
        database.execute_each(statement, &rows)?;
        super::pruning::rows(database, "daily", max_rows)
    })
}
