//! The operator's commands. Both work while servers use the file.

use super::{StoreError, database};
use rusqlite::Connection;
use std::collections::HashSet;
use std::{io::Write, path::Path};
use wordrace_protocol::{Name, ResultRow, ResultsSheet};

fn open_existing(folder: &Path) -> Result<Connection, StoreError> {
    let path = database::path(folder);
    if !path.try_exists().map_err(|error| {
        std::io::Error::other(format!("cannot open {}: {error}", path.display()))
    })? {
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
    let everybody =
        "SELECT identity, name, 0 FROM players UNION SELECT identity, name, 0 FROM daily
        UNION SELECT identity, name, 1 FROM devices JOIN pupils ON pupils.id = pupil";
    for player in database.prepare(everybody)?.query_map([], |row| row.try_into())? {
        let (identity, name, is_pupil): ([u8; 32], String, bool) = player?;
        // In homework a namesake is stored with a number.
        let unnumbered =
            name.rsplit_once(' ').filter(|(_, number)| is_pupil && number.parse::<u16>().is_ok());
        let names = [&*name].into_iter().chain(unnumbered.map(|(name, _)| name));
        players.extend(
            names
                .map(|name| Name::fitted(name, "").folded())
                .any(|name| name == wanted)
                .then_some(identity),
        );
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
         DELETE FROM pupils WHERE id IN (SELECT pupil FROM devices WHERE identity IN forgotten);
         DELETE FROM daily WHERE identity IN forgotten;",
    )?;
    transaction.execute("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM results)", [])?;
    transaction.commit()?;
    // Deleted rows linger in free pages and in the log until both are written anew.
    database.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
    Ok(players.len())
}
