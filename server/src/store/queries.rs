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

/// Counting a million players for each who asks would take too long, so a low rank is looked up here.
#[derive(Default)]
pub(super) struct Ranking {
    /// Best first.
    rewards: Vec<i64>,
    made: i64,
}

/// Ranks up to this are counted afresh.
const EXACT_RANKS: u32 = 5_000;
const RANKING_SECONDS: i64 = 60;

impl Ranking {
    fn rank_of(&mut self, database: &Connection, reward: i64, now: i64) -> Result<u32> {
        let better: u32 = database
            .prepare_cached("SELECT count(*) FROM (SELECT 1 FROM players WHERE ranked_rounds > 0 AND reward > ? LIMIT ?)")?
            .query_row(params![reward, EXACT_RANKS], |row| row.get(0))?;
        if better < EXACT_RANKS {
            return Ok(better + 1);
        }
        if self.rewards.is_empty() || now >= self.made + RANKING_SECONDS {
            let mut all = database.prepare_cached(
                "SELECT reward FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC",
            )?;
            *self = Self {
                rewards: all.query_map([], |row| row.get(0))?.collect::<Result<_>>()?,
                made: now,
            };
        }
        Ok(better.max(self.rewards.partition_point(|other| *other > reward) as u32) + 1)
    }
}

pub(super) fn record(
    database: &Connection,
    ranking: &mut Ranking,
    player: IdentityHash,
    now: i64,
) -> Result<Record> {
    let mut query = database.prepare_cached(
        "SELECT rounds, solved, guesses, misses, ranked_rounds, reward, week_reward * (week = ?)
         FROM players WHERE identity = ?",
    )?;
    let record = query.query_row(params![week_of(now), player.0], |row| {
        let (rounds, solved, guesses, misses, ranked_rounds, reward, week_reward) =
            row.try_into()?;
        let rank =
            (ranked_rounds > 0).then(|| ranking.rank_of(database, reward, now)).transpose()?;
        Ok(Record { rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank })
    });
    Ok(record.optional()?.unwrap_or_default())
}
