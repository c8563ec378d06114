//! The operator's commands. Both work while servers use the file.

use super::{StoreError, database};
use rusqlite::Connection;
use std::collections::HashSet;
use std::{io::Write, path::Path};
use wordrace_protocol::{Name, ResultRow, ResultsSheet};

fn open_existing(folder: &Path) -> Result<Connection, StoreError> {
    let path = database::path(folder);
    if !path.exists() {
        return Err(StoreError::Missing(folder.into()));
    }
    database::inspect(&path)?;
    database::open(&path)
}

/// Writes every stored result as CSV, oldest first.
pub(crate) fn export(folder: &Path, out: impl Write) -> Result<(), StoreError> {
    let database = open_existing(folder)?;
    let mut query = database.prepare(
        "SELECT datetime(ended, 'unixepoch'), room, match, mode, word, name,
                number, solved, guesses, misses, reward
         FROM results JOIN rounds ON rounds.id = results.round ORDER BY results.id",
    )?;
    let mut sheet = ResultsSheet::new(out, &["time", "room", "match", "mode"])?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let texts = (0..6).map(|column| row.get(column)).collect::<Result<Vec<String>, _>>()?;
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let result = ResultRow {
            player: Name::fitted(texts[5], ""),
            solved: row.get("solved")?,
            guesses: row.get("guesses")?,
            misses: row.get("misses")?,
            reward: row.get("reward")?,
        };
        sheet.add(&texts[..4], row.get("number")?, texts[4], &result)?;
    }
    Ok(sheet.finish()?.flush()?)
}

/// Erases every player of that name, in any case, with their results. Returns how many there were.
pub(crate) fn forget(folder: &Path, name: &Name) -> Result<usize, StoreError> {
    let mut database = open_existing(folder)?;
    let wanted = name.folded();
    let mut players: HashSet<[u8; 32]> = HashSet::new();
    let everybody = "SELECT identity, name FROM players UNION SELECT identity, name FROM daily";
    for player in database.prepare(everybody)?.query_map([], |row| row.try_into())? {
        let (identity, name): ([u8; 32], String) = player?;
        players.extend((Name::fitted(&name, "").folded() == wanted).then_some(identity));
    }
    if players.is_empty() {
        return Ok(0);
    }
    let transaction = database.transaction()?;
    transaction.execute("CREATE TEMP TABLE forgotten (identity BLOB PRIMARY KEY)", [])?;
    for identity in &players {
        transaction.execute("INSERT INTO forgotten VALUES (?)", [identity])?;
    }
    transaction.execute_batch(
        "DELETE FROM results WHERE player IN (SELECT id FROM players WHERE identity IN forgotten);
         DELETE FROM players WHERE identity IN forgotten;
         DELETE FROM daily WHERE identity IN forgotten;",
    )?;
    transaction.execute("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM results)", [])?;
    transaction.commit()?;
    // Deleted rows linger in free pages and in the log until both are written anew.
    database.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
    Ok(players.len())
}
