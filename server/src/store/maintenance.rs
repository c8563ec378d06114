//! The operator's commands on stored results. They work while servers use the file.

use super::{StoreError, database, moderation};
use rusqlite::Connection;
use std::collections::HashSet;
use std::{io::Write, path::Path};
use wordrace_protocol::{Name, ResultRow, ResultsSheet};

pub(crate) fn open_existing(folder: &Path) -> Result<Connection, StoreError> {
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

/// The players who have gone by that name, in any case, and with or without a namesake's number.
pub(crate) fn players_called(
    database: &Connection,
    name: &Name,
) -> Result<HashSet<[u8; 32]>, StoreError> {
    let mut everybody = database.prepare(
        "SELECT identity, name, 0 FROM players UNION SELECT identity, name, 0 FROM daily
         UNION SELECT identity, results.name, 0 FROM results JOIN players ON players.id = player
         UNION SELECT identity, name, 1 FROM devices JOIN pupils ON pupils.id = pupil",
    )?;
    let (wanted, mut players) = (name.folded(), HashSet::new());
    for player in everybody.query_map([], |row| row.try_into())? {
        let (identity, name, is_pupil): ([u8; 32], String, bool) = player?;
        // In homework a namesake is stored with a number.
        let unnumbered =
            name.rsplit_once(' ').filter(|(_, number)| is_pupil && number.parse::<u16>().is_ok());
        if folded(&name) == wanted || unnumbered.is_some_and(|(name, _)| folded(name) == wanted) {
            players.insert(identity);
        }
    }
    Ok(players)
}

fn folded(name: &str) -> String {
    Name::fitted(name, "").folded()
}

/// Takes every player of that name off the leaders. Returns how many were on them.
pub(crate) fn strike(folder: &Path, name: &Name) -> Result<usize, StoreError> {
    let database = open_existing(folder)?;
    let mut strike = database.prepare(
        "UPDATE players SET ranked_rounds = 0, reward = 0, week_rounds = 0, week_reward = 0
         WHERE identity = ? AND ranked_rounds > 0",
    )?;
    players_called(&database, name)?.iter().map(|identity| Ok(strike.execute([identity])?)).sum()
}

/// Erases every player of that name, with all that is stored of them. Returns how many there were.
pub(crate) fn forget(folder: &Path, name: &Name) -> Result<usize, StoreError> {
    let mut database = open_existing(folder)?;
    let (players, mut reports) =
        (players_called(&database, name)?, moderation::reports(&database)?);
    reports.retain(|(_, report)| {
        let mut names =
            report.chat.iter().map(|(name, _)| name).chain([&report.reporter, &report.accused]);
        names.any(|other| folded(other) == name.folded())
    });
    let transaction = database.transaction()?;
    transaction.execute("CREATE TEMP TABLE forgotten (identity BLOB PRIMARY KEY)", [])?;
    for identity in &players {
        transaction.execute("INSERT INTO forgotten VALUES (?)", [identity])?;
    }
    for (id, _) in &reports {
        transaction.execute("DELETE FROM reports WHERE id = ?", [id])?;
    }
    transaction.execute_batch(
        "DELETE FROM results WHERE player IN (SELECT id FROM players WHERE identity IN forgotten);
         DELETE FROM players WHERE identity IN forgotten;
         DELETE FROM pupils WHERE id IN (SELECT pupil FROM devices WHERE identity IN forgotten);
         DELETE FROM daily WHERE identity IN forgotten;",
    )?;
    transaction.commit()?;
    // Deleted rows linger in free pages and in the log until both are written anew. That is done
    // even if nobody was found, to finish an earlier try that was held up.
    database.execute_batch("VACUUM")?;
    let is_blocked: bool =
        database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if is_blocked {
        return Err(StoreError::StillRead(database::path(folder)));
    }
    Ok(players.len().max(usize::from(!reports.is_empty())))
}
