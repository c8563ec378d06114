//! Leaders and records.

use super::week_of;
use crate::game::IdentityHash;
use rusqlite::{Connection, OptionalExtension, Params, Result, params};
use wordrace_protocol::{Leader, Leaders, Name, Record};

pub(super) fn leaders(database: &Connection, now: i64) -> Result<Leaders> {
    let week = "SELECT name, week_reward, week_rounds FROM players
                WHERE ranked_rounds > 0 AND week = ? AND week_rounds > 0 ORDER BY week_reward DESC LIMIT 10";
    let all_time = "SELECT name, reward, ranked_rounds FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC LIMIT 10";
    Ok(Leaders {
        week: list(database, week, [week_of(now)])?,
        all_time: list(database, all_time, [])?,
    })
}

fn list(database: &Connection, query: &str, parameters: impl Params) -> Result<Vec<Leader>> {
    let mut query = database.prepare_cached(query)?;
    let leaders = query.query_map(parameters, |row| {
        Ok(Leader {
            name: Name::fitted(&row.get::<_, String>(0)?, ""),
            reward: row.get(1)?,
            rounds: row.get(2)?,
        })
    })?;
    leaders.collect()
}

pub(super) fn record(database: &Connection, player: IdentityHash, now: i64) -> Result<Record> {
    let mut query = database.prepare_cached(
        "SELECT rounds, solved, guesses, misses, ranked_rounds, reward, week_reward * (week = ?),
                CASE WHEN ranked_rounds > 0 THEN
                    (SELECT 1 + count(*) FROM players WHERE ranked_rounds > 0 AND reward > me.reward) END
         FROM players AS me WHERE identity = ?",
    )?;
    let record = query.query_row(params![week_of(now), player.0], |row| {
        let (rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank) =
            row.try_into()?;
        Ok(Record { rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank })
    });
    Ok(record.optional()?.unwrap_or_default())
}
