//! Leaders and records.

use super::ratings::{LEAST_ROUNDS_TO_LEAD, in_points};
use super::sql::{Database, Result, Value, values};
use super::week_of;
use wordrace_game::{IdentityHash, LADDER_RUNGS, bot_rating};
use wordrace_protocol::{Bests, Leader, Leaders, Level, Name, Record, SkillLeaders, Word};
use wordrace_words::RECENT_WORDS;

pub(super) fn leaders(database: &mut Database, now: i64) -> Result<Leaders> {
    let week = "SELECT name, week_reward, week_rounds FROM players
                WHERE ranked_rounds > 0 AND week = ?1 AND week_rounds > 0 ORDER BY week_reward DESC LIMIT 10";
    let all_time = "SELECT name, reward, ranked_rounds FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC LIMIT 10";
    Ok(Leaders {
        week: list(database, week, values![week_of(now)])?,
        all_time: list(database, all_time, values![])?,
        by_skill: skill_leaders(database)?,
    })
}

fn skill_leaders(database: &mut Database) -> Result<SkillLeaders> {
    let query = format!(
        "SELECT name, rating FROM players WHERE rated_rounds >= {LEAST_ROUNDS_TO_LEAD} ORDER BY rating DESC LIMIT 10"
    );
    let leader = |(name, rating): (String, i32)| (Name::fitted(&name, ""), in_points(rating));
    Ok(SkillLeaders {
        players: database.all(&query, values![])?.into_iter().map(leader).collect(),
        least_rounds: LEAST_ROUNDS_TO_LEAD,
        bots: [Level::Easy, Level::Medium, Level::Hard].map(bot_rating),
    })
}

fn list(database: &mut Database, query: &str, values: Vec<Value>) -> Result<Vec<Leader>> {
    let leader = |(name, reward, rounds): (String, _, _)| Leader {
        name: Name::fitted(&name, ""),
        reward,
        rounds,
    };
    Ok(database.all(query, values)?.into_iter().map(leader).collect())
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
    fn rank_of(&mut self, database: &mut Database, reward: i64, now: i64) -> Result<u32> {
        let query = "SELECT count(*) FROM (SELECT 1 FROM players WHERE ranked_rounds > 0 AND reward > ?1 LIMIT ?2) AS better";
        let better: u32 = database.value(query, values![reward, EXACT_RANKS])?;
        if better < EXACT_RANKS {
            return Ok(better + 1);
        }
        if self.rewards.is_empty() || now >= self.made + RANKING_SECONDS {
            let all = database.all(
                "SELECT reward FROM players WHERE ranked_rounds > 0 ORDER BY reward DESC",
                values![],
            )?;
            *self = Self { rewards: all.into_iter().map(|(reward,)| reward).collect(), made: now };
        }
        Ok(better.max(self.rewards.partition_point(|other| *other > reward) as u32) + 1)
    }
}

pub(super) fn record(
    database: &mut Database,
    ranking: &mut Ranking,
    player: IdentityHash,
    now: i64,
) -> Result<Record> {
    let query = "SELECT rounds, solved, guesses, misses, ranked_rounds, reward,
        CASE week WHEN ?1 THEN week_reward ELSE 0 END FROM players WHERE identity = ?2";
    let bests = bests(database, player)?;
    let Some(row) = database.first(query, values![week_of(now), player.0])? else {
        return Ok(Record { bests, ..Record::default() });
    };
    let (rounds, solved, guesses, misses, ranked_rounds, reward, week_reward) = row;
    let rank = (ranked_rounds > 0).then(|| ranking.rank_of(database, reward, now)).transpose()?;
    Ok(Record { rounds, solved, guesses, misses, ranked_rounds, reward, week_reward, rank, bests })
}

fn bests(database: &mut Database, player: IdentityHash) -> Result<Bests> {
    let query = "SELECT rating, rated_rounds, matches, wins, best_match, quickest_solve, climbed
        FROM players WHERE identity = ?1";
    let row: (i32, u32, _, _, _, Option<u32>, _) =
        database.first(query, values![player.0])?.unwrap_or_default();
    let (rating, rated_rounds, matches, wins, best_match, quickest_solve, climbed) = row;
    Ok(Bests {
        rating: (rated_rounds > 0).then(|| in_points(rating)),
        rated_rounds,
        matches,
        wins,
        best_match,
        quickest_solve: quickest_solve.map(Into::into),
        climbed,
        rungs: LADDER_RUNGS,
    })
}

/// The latest first.
pub(super) fn recent_words(database: &mut Database, player: IdentityHash) -> Result<Vec<Word>> {
    let query = "SELECT word FROM results JOIN rounds ON rounds.id = round
        WHERE player = (SELECT id FROM players WHERE identity = ?1) ORDER BY results.id DESC LIMIT ?2";
    let words: Vec<(String,)> = database.all(query, values![player.0, RECENT_WORDS as u32])?;
    Ok(words.into_iter().map(|(word,)| word.into()).collect())
}
