//! The operator's commands on what is stored. They work while servers run.

use super::sql::{Database, FromRow, Result, values};
use super::{moderation, rooms};
use crate::calendar::{unix_time, utc};
use std::collections::HashSet;
use std::io::Write;
use wordrace_game::{Snapshot, is_called};
use wordrace_protocol::{Name, ResultRow, ResultsSheet};

/// Writes every stored result as CSV, oldest first.
pub fn export(database: &mut Database, out: impl Write) -> Result<()> {
    type Columns = (i64, String, String, String, u32, String, String, bool, u32, u32, i64);
    let query =
        "SELECT ended, room, match, mode, number, word, name, solved, guesses, misses, reward
        FROM results JOIN rounds ON rounds.id = results.round ORDER BY results.id";
    let mut sheet = ResultsSheet::new(out, &["time", "room", "match", "mode"])?;
    database.for_each(query, &[], &mut |row| {
        let (ended, room, game, mode, number, word, name, solved, guesses, misses, reward) =
            Columns::from_row(row)?;
        let result = ResultRow { player: Name::fitted(&name, ""), solved, guesses, misses, reward };
        Ok(sheet.add(Some(&utc(ended)), &[&room, &game, &mode], number, &word, &result)?)
    })?;
    Ok(sheet.finish()?.flush()?)
}

/// The players who have gone by that name, in any case, and with or without a namesake's number.
pub fn players_called(database: &mut Database, name: &Name) -> Result<HashSet<[u8; 32]>> {
    let everybody =
        "SELECT identity, name, 0 FROM players UNION SELECT identity, name, 0 FROM daily
        UNION SELECT identity, name, 0 FROM runs WHERE part != 'witness'
        UNION SELECT identity, results.name, 0 FROM results JOIN players ON players.id = player
        UNION SELECT identity, name, 1 FROM credentials JOIN pupils ON pupils.id = pupil WHERE pictures = ''";
    let (wanted, mut players) = (name.folded(), HashSet::new());
    database.for_each(everybody, &[], &mut |row| {
        let (identity, stored, is_pupil) = <([u8; 32], String, bool)>::from_row(row)?;
        // In homework a namesake is stored with a number.
        if folded(&stored) == wanted || (is_pupil && is_called(&Name::fitted(&stored, ""), name)) {
            players.insert(identity);
        }
        Ok(())
    })?;
    Ok(players)
}

fn folded(name: &str) -> String {
    Name::fitted(name, "").folded()
}

/// Takes every player of that name off the leaders, and from among the ghosts of open rooms. Returns how many were on them.
pub fn strike(database: &mut Database, name: &Name) -> Result<usize> {
    let strike =
        "UPDATE players SET ranked_rounds = 0, reward = 0, week_rounds = 0, week_reward = 0, rated_rounds = 0
        WHERE identity = ?1 AND (ranked_rounds > 0 OR rated_rounds > 0)";
    let remove_ghosts = "DELETE FROM challenges WHERE visitors_of IS NOT NULL
        AND id IN (SELECT challenge FROM runs WHERE identity = ?1 AND part != 'witness')";
    let players: Vec<_> =
        players_called(database, name)?.into_iter().map(|identity| values![identity]).collect();
    database.transaction(|database| {
        database.execute_each(remove_ghosts, &players)?;
        Ok(database.execute_each(strike, &players)?.iter().sum::<u64>() as usize)
    })
}

/// The classes that have that name on their rosters, by their ids.
pub fn rosters_with(database: &mut Database, name: &Name) -> Result<Vec<i64>> {
    let pupils = pupils_called(database, name)?;
    Ok(pupils.into_iter().filter(|pupil| pupil.has_card).map(|pupil| pupil.class).collect())
}

/// Erases every player of that name, with all that is stored of them. Returns how many there were.
pub fn forget(database: &mut Database, name: &Name) -> Result<usize> {
    let players: Vec<_> =
        players_called(database, name)?.into_iter().map(|identity| values![identity]).collect();
    let pupils = pupils_called(database, name)?;
    let on_rosters = pupils.iter().filter(|pupil| pupil.has_card).count();
    let pupils: Vec<_> = pupils.into_iter().map(|pupil| values![pupil.id]).collect();
    let mentions =
        pupils.len() + forget_in_rooms(database, name)? + forget_in_reports(database, name)?;
    database.transaction(|database| {
        database.script("CREATE TEMP TABLE forgotten AS SELECT identity FROM players LIMIT 0")?;
        database.execute_each("INSERT INTO forgotten VALUES (?1)", &players)?;
        rooms::erase_expired(database, unix_time())?;
        database.execute_each("DELETE FROM pupils WHERE id = ?1", &pupils)?;
        database.script(
            "DELETE FROM results WHERE player IN (SELECT id FROM players JOIN forgotten USING (identity));
             DELETE FROM players WHERE identity IN (SELECT identity FROM forgotten);
             DELETE FROM pupils WHERE id IN (SELECT pupil FROM credentials JOIN forgotten USING (identity));
             DELETE FROM daily WHERE identity IN (SELECT identity FROM forgotten);
             DELETE FROM languages WHERE identity IN (SELECT identity FROM forgotten);
             DELETE FROM challenges WHERE id IN (SELECT challenge FROM runs JOIN forgotten USING (identity) WHERE part = 'challenger');
             DELETE FROM runs WHERE identity IN (SELECT identity FROM forgotten);
             DROP TABLE forgotten",
        )
    })?;
    // Even if nobody was found, to finish an earlier try that was held up.
    database.erase_remains()?;
    Ok((players.len() + on_rosters).max(usize::from(mentions > 0)))
}

/// What the pupils of that name in one class are known by in a room.
pub fn identities_in_class(
    database: &mut Database,
    name: &Name,
    class: i64,
) -> Result<Vec<[u8; 32]>> {
    let mut identities = Vec::new();
    for pupil in pupils_called(database, name)?.into_iter().filter(|pupil| pupil.class == class) {
        let own =
            database.all("SELECT identity FROM credentials WHERE pupil = ?1", values![pupil.id])?;
        identities.extend(own.into_iter().map(|(identity,): ([u8; 32],)| identity));
    }
    Ok(identities)
}

/// Erases the pupils of that name in one class, and no namesake elsewhere. Returns how many there were.
pub fn forget_in_class(database: &mut Database, name: &Name, class: i64) -> Result<usize> {
    let pupils = pupils_called(database, name)?.into_iter().filter(|pupil| pupil.class == class);
    let pupils: Vec<_> = pupils.map(|pupil| values![pupil.id]).collect();
    forget_in_rooms(database, name)?;
    database.transaction(|database| {
        database.execute_each("DELETE FROM pupils WHERE id = ?1", &pupils)
    })?;
    database.erase_remains().map(|()| pupils.len())
}

struct StoredPupil {
    id: i64,
    class: i64,
    has_card: bool,
}

/// Without a roster a namesake is stored with a number,
/// and one whose device has moved on to another pupil is no player any more.
fn pupils_called(database: &mut Database, name: &Name) -> Result<Vec<StoredPupil>> {
    let mut ids = Vec::new();
    database.for_each("SELECT id, name, class, pictures != '' FROM pupils", &[], &mut |row| {
        let (id, stored, class, has_card) = <(i64, String, i64, bool)>::from_row(row)?;
        let is_hers = if has_card {
            folded(&stored) == name.folded()
        } else {
            is_called(&Name::fitted(&stored, ""), name)
        };
        ids.extend(is_hers.then_some(StoredPupil { id, class, has_card }));
        Ok(())
    })?;
    Ok(ids)
}

fn forget_in_reports(database: &mut Database, name: &Name) -> Result<usize> {
    let mut ids = Vec::new();
    for (id, report) in moderation::reports(database)? {
        let mut names =
            report.chat.iter().map(|(name, _)| name).chain([&report.reporter, &report.accused]);
        ids.extend(names.any(|other| folded(other) == name.folded()).then(|| values![id]));
    }
    Ok(database.execute_each("DELETE FROM reports WHERE id = ?1", &ids)?.len())
}

/// A room that runs has been told to forget the name itself. Any other that holds it goes.
fn forget_in_rooms(database: &mut Database, name: &Name) -> Result<usize> {
    let mut ids = Vec::new();
    database.for_each("SELECT id, snapshot FROM rooms", &[], &mut |row| {
        let (id, snapshot) = <(i64, Vec<u8>)>::from_row(row)?;
        ids.extend(Snapshot::may_mention(&snapshot, name).then(|| values![id]));
        Ok(())
    })?;
    Ok(database.execute_each("DELETE FROM rooms WHERE id = ?1", &ids)?.len())
}
