//! Saves finished rounds, each in one transaction with its room's snapshot.

use super::rooms::{self, RoomId, RoomRow};
use super::sql::{Database, Result, values};
use super::{pruning, ratings, week_of};
use wordrace_game::{PlayerRow, RoundRecord};
use wordrace_protocol::Code;

/// What one room has to store.
pub struct Save {
    pub room: RoomId,
    pub code: Code,
    pub rounds: Vec<UnsavedRound>,
    /// With the server that runs the room. `None` where rooms are not saved.
    pub change: Option<(i64, Change)>,
}

pub struct UnsavedRound {
    pub record: RoundRecord,
    /// In Unix time. It may be stored much later.
    pub ended: i64,
}

pub enum Change {
    Snapshot(RoomRow),
    /// All that has happened since a snapshot which is known to be stored.
    Journal(Vec<u8>),
    Ended,
}

/// Says of each whether it was stored, which it is unless its server has lost its rooms.
pub(super) fn save(
    database: &mut Database,
    saves: &[&Save],
    now: i64,
    max_rows: u32,
) -> Result<Vec<bool>> {
    database.atomically(|database| {
        let stored = rooms::write(database, saves)?;
        let accepted = saves.iter().zip(&stored).filter(|(_, is_stored)| **is_stored);
        let rounds: Vec<_> =
            accepted.flat_map(|(save, _)| save.rounds.iter().map(|round| (*save, round))).collect();
        if !rounds.is_empty() {
            database.lock_results()?;
            insert(database, &rounds, now)?;
            pruning::rows(database, "results", max_rows)?;
            pruning::players(database, max_rows, now)?;
        }
        Ok(stored)
    })
}

const ADD_ROUND: &str =
    "INSERT INTO rounds (room_id, round_id, ended, room, match, mode, number, word, ranked)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO NOTHING";

const ADD_TO_TOTALS: &str =
    "INSERT INTO players (identity, name, rounds, solved, guesses, misses, ranked_rounds, reward,
                         week, week_rounds, week_reward, last_round)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?12, ?13,
            (SELECT id FROM rounds WHERE room_id = ?10 AND round_id = ?11))
    ON CONFLICT (identity) DO UPDATE SET
        name = ?2, rounds = players.rounds + ?3, solved = players.solved + ?4,
        guesses = players.guesses + ?5, misses = players.misses + ?6,
        ranked_rounds = players.ranked_rounds + ?7, reward = players.reward + ?8,
        week = ?9, last_round = excluded.last_round,
        week_rounds = ?12 + CASE players.week WHEN ?9 THEN players.week_rounds ELSE 0 END,
        week_reward = ?13 + CASE players.week WHEN ?9 THEN players.week_reward ELSE 0 END";

const ADD_RESULT: &str =
    "INSERT INTO results (round, player, name, solved, guesses, misses, reward, source)
    VALUES ((SELECT id FROM rounds WHERE room_id = ?1 AND round_id = ?2),
            (SELECT id FROM players WHERE identity = ?3), ?4, ?5, ?6, ?7, ?8, ?9)";

const ADD_MATCH: &str = "UPDATE players SET matches = matches + 1, wins = wins + ?2,
    best_match = CASE WHEN best_match >= ?3 THEN best_match ELSE coalesce(?3, best_match) END,
    climbed = CASE WHEN climbed < ?4 THEN ?4 ELSE climbed END
    WHERE identity = ?1";
const ADD_SOLVE: &str = "UPDATE players SET quickest_solve = ?2
    WHERE identity = ?1 AND (quickest_solve IS NULL OR quickest_solve > ?2)";

/// A round that is there already is passed over, and pays nobody again.
fn insert(database: &mut Database, rounds: &[(&Save, &UnsavedRound)], now: i64) -> Result<()> {
    let headings = rounds.iter().map(|(save, UnsavedRound { record: round, ended })| {
        let game = format!("{}-{}", save.code, round.first.0);
        values![
            save.room.0,
            round.id.0,
            *ended,
            &*round.room,
            game,
            round.mode.name(),
            round.number,
            &*round.word,
            round.ranked
        ]
    });
    let added = database.execute_each(ADD_ROUND, &headings.collect::<Vec<_>>())?;
    let (mut totals, mut results, mut new_rounds) = (Vec::new(), Vec::new(), Vec::new());
    for ((save, UnsavedRound { record: round, ended }), _) in
        rounds.iter().zip(added).filter(|(_, added)| *added > 0)
    {
        new_rounds.push(round);
        for PlayerRow { identity, source, own_name, may_rank, result, .. } in &round.rows {
            let (solved, guesses, misses) = (result.solved, result.guesses, result.misses);
            let ranked = guesses > 0 && round.ranked && *may_rank;
            let (room, id, reward) =
                (save.room.0, round.id.0, if ranked { result.reward } else { 0 });
            let is_for_this_week = ranked && week_of(*ended) >= week_of(now);
            totals.push(values![
                identity.0,
                &**own_name,
                guesses > 0,
                solved,
                guesses,
                misses,
                ranked,
                reward,
                week_of(now),
                room,
                id,
                is_for_this_week,
                if is_for_this_week { reward } else { 0 }
            ]);
            results.push(values![
                room,
                id,
                identity.0,
                &*result.player,
                solved,
                guesses,
                misses,
                result.reward,
                source.0
            ]);
        }
    }
    database.execute_each(ADD_TO_TOTALS, &totals)?;
    database.execute_each(ADD_RESULT, &results)?;
    add_to_bests(database, &new_rounds)?;
    ratings::update(database, &new_rounds)
}

fn add_to_bests(database: &mut Database, rounds: &[&RoundRecord]) -> Result<()> {
    let (mut matches, mut solves) = (Vec::new(), Vec::new());
    for round in rounds {
        for PlayerRow { identity, outcome, solve_time, .. } in &round.rows {
            matches.extend(
                outcome.map(|end| values![identity.0, end.has_won, end.reward, end.climbed]),
            );
            solves.extend(
                solve_time.filter(|_| round.is_rated).map(|time| values![identity.0, time as i64]),
            );
        }
    }
    database.execute_each(ADD_MATCH, &matches)?;
    database.execute_each(ADD_SOLVE, &solves).map(drop)
}
