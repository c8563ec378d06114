//! Saves rounds.

use super::{pruning, week_of};
use crate::game::{PlayerRow, RoundRecord};
use rusqlite::{Connection, Result, Transaction, params};
use wordrace_protocol::Code;

/// All of `records` or none.
pub(super) fn save(
    database: &mut Connection,
    records: &[&(Code, RoundRecord)],
    now: i64,
    max_rows: u32,
) -> Result<()> {
    let transaction = database.transaction()?;
    for record in records {
        insert(&transaction, record, now)?;
    }
    pruning::rows(&transaction, "results", max_rows)?;
    pruning::players(&transaction, max_rows, now)?;
    transaction.commit()
}

fn insert(transaction: &Transaction, (code, record): &(Code, RoundRecord), now: i64) -> Result<()> {
    let (game, mode) = (format!("{code}-{}", record.first.0), record.mode.name());
    let round = transaction
        .prepare_cached(
            "INSERT INTO rounds (ended, room, match, mode, number, word, ranked)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
        )?
        .insert(params![
            now,
            record.room,
            game,
            mode,
            record.number,
            &*record.word,
            record.ranked
        ])?;
    let mut add_to_totals = transaction.prepare_cached(
        "INSERT INTO players (identity, name, rounds, solved, guesses, misses, last_round,
                              ranked_rounds, reward, week, week_rounds, week_reward)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?8, ?9)
         ON CONFLICT (identity) DO UPDATE SET
             name = ?2, rounds = rounds + ?3, solved = solved + ?4, guesses = guesses + ?5,
             misses = misses + ?6, last_round = ?7, ranked_rounds = ranked_rounds + ?8,
             reward = reward + ?9, week = ?10,
             week_rounds = ?8 + week_rounds * (week = ?10),
             week_reward = ?9 + week_reward * (week = ?10)",
    )?;
    let mut add_result = transaction.prepare_cached(
        "INSERT INTO results (round, player, name, solved, guesses, misses, reward, source)
         VALUES (?, (SELECT id FROM players WHERE identity = ?), ?, ?, ?, ?, ?, ?)",
    )?;
    for PlayerRow { identity, source, own_name, may_rank, result: row } in &record.rows {
        let played = row.guesses > 0;
        let ranked = played && record.ranked && *may_rank;
        let reward = if ranked { row.reward } else { 0 };
        let (solved, guesses, misses) = (row.solved, row.guesses, row.misses);
        add_to_totals.execute(params![
            identity.0,
            &**own_name,
            played,
            solved,
            guesses,
            misses,
            round,
            ranked,
            reward,
            week_of(now)
        ])?;
        add_result.execute(params![
            round,
            identity.0,
            &*row.player,
            solved,
            guesses,
            misses,
            row.reward,
            source.0
        ])?;
    }
    Ok(())
}
