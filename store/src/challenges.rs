//! Challenges, and everybody's run at each.

use super::StoreError;
use super::chance::unpredictable;
use super::sql::{Database, Result, values};
use serde::{Serialize, de::DeserializeOwned};
use wordrace_game::{IdentityHash, NewChallenge, OpenedChallenge, Run, RunRecord};
use wordrace_protocol::{ChallengeRow, Code, Name, Opens};

const KEPT_SECONDS: i64 = 30 * 24 * 60 * 60;
/// Beyond these, the source that has made most gives up its oldest.
const MAX_CHALLENGES: u32 = 10_000;
/// For each pack. They do not count among the others.
const MAX_FOR_VISITORS: u32 = 50;
/// At one challenge. Beyond these, the worst goes.
const MAX_TAKERS: u32 = 200;
/// Beside the challenger's.
const OTHER_GHOSTS: u32 = 2;

/// A run only ever grows: but for its closing brackets, the stored JSON must begin the new one. So a
/// second connection cannot take a miss back.
const ADD_RUN: &str = "INSERT INTO runs (challenge, identity, part, name, begun, reward, time, steps)
    SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM challenges WHERE code = ?1
    ON CONFLICT (challenge, identity) DO UPDATE SET begun = ?5, reward = ?6, time = ?7, steps = ?8
    WHERE runs.part = 'taker' AND substr(?8, 1, length(rtrim(runs.steps, ']'))) = rtrim(runs.steps, ']')";

/// Returns its code, which is the earlier one if it has been made before.
pub(super) fn add(database: &mut Database, new: &NewChallenge, now: i64) -> Result<Code> {
    add_within(database, new, now, MAX_CHALLENGES)
}

pub(super) fn add_within(
    database: &mut Database,
    new: &NewChallenge,
    now: i64,
    most: u32,
) -> Result<Code> {
    // One that is kept for visitors soon gives way to newer ones, so it must not stand in for hers.
    let query = "SELECT code FROM challenges JOIN runs ON challenge = challenges.id
        WHERE origin = ?1 AND visitors_of IS NULL AND identity = ?2 AND part = 'challenger'";
    database.transaction(|database| {
        let earlier = database.first(query, values![new.origin, new.challenger.identity.0])?;
        if let Some((code,)) = earlier {
            return read_code(code);
        }
        let code = insert(database, new, now)?;
        add_run(database, code, "challenger", &new.challenger)?;
        let text = code.to_string();
        let witness = |identity: &IdentityHash| values![&*text, identity.0, "witness", "", 0, 0, 0, "[]"];
        database.execute_each(ADD_RUN, &new.witnesses.iter().map(witness).collect::<Vec<_>>())?;
        database.execute(
            "UPDATE runs SET reply = ?1 WHERE identity = ?2 AND challenge = (SELECT id FROM challenges WHERE code = ?3)",
            values![&*text, new.challenger.identity.0, new.answers.map(|code| code.to_string())],
        )?;
        make_way(database, new, most).map(|()| code)
    })
}

fn insert(database: &mut Database, new: &NewChallenge, now: i64) -> Result<Code> {
    let statement =
        "INSERT INTO challenges (code, origin, made, source, visitors_of, length, words)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (code) DO NOTHING";
    let (words, length) = (json(&new.words), new.words.words.len() as u32);
    let pack = new.is_for_visitors.then_some(&*new.words.pack);
    loop {
        let code = Code::random(Opens::Challenge, unpredictable);
        if database.execute(
            statement,
            values![code.to_string(), new.origin, now, new.source.0, pack, length, &*words],
        )? > 0
        {
            return Ok(code);
        }
    }
}

fn make_way(database: &mut Database, new: &NewChallenge, most: u32) -> Result<()> {
    if new.is_for_visitors {
        let statement = "DELETE FROM challenges WHERE visitors_of = ?1 AND id <=
            (SELECT id FROM challenges WHERE visitors_of = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)";
        return database.execute(statement, values![&*new.words.pack, MAX_FOR_VISITORS]).map(drop);
    }
    let statement = "DELETE FROM challenges WHERE id = (SELECT min(id) FROM challenges WHERE visitors_of IS NULL
        GROUP BY source ORDER BY count(*) DESC, min(id) LIMIT 1)";
    if database
        .value::<u32>("SELECT count(*) FROM challenges WHERE visitors_of IS NULL", values![])?
        > most
    {
        database.execute(statement, values![])?;
    }
    Ok(())
}

fn add_run(
    database: &mut Database,
    code: Code,
    part: &str,
    RunRecord { identity, name, run }: &RunRecord,
) -> Result<()> {
    let (begun, time) = (run.0.len() as u32, run.time() as i64);
    let row =
        values![code.to_string(), identity.0, part, &**name, begun, run.reward(), time, json(run)];
    database.execute(ADD_RUN, row).map(drop)
}

/// Of takers. One whose challenge has gone is passed over.
pub(super) fn save_runs(database: &mut Database, runs: &[(Code, &RunRecord)]) -> Result<()> {
    let drop_the_worst = "DELETE FROM runs WHERE id = (SELECT runs.id FROM runs JOIN challenges ON challenges.id = challenge
        WHERE code = ?1 AND part = 'taker' AND identity != ?2 ORDER BY reward DESC, time LIMIT 1 OFFSET ?3)";
    database.transaction(|database| {
        for (code, record) in runs {
            add_run(database, *code, "taker", record)?;
            database.execute(
                drop_the_worst,
                values![code.to_string(), record.identity.0, MAX_TAKERS - 1],
            )?;
        }
        Ok(())
    })
}

pub(super) fn open(
    database: &mut Database,
    code: Code,
    player: IdentityHash,
    now: i64,
) -> Result<Option<OpenedChallenge>> {
    let query = "SELECT id, length, words FROM challenges WHERE code = ?1 AND made > ?2";
    let found: Option<(i64, u32, String)> =
        database.first(query, values![code.to_string(), now - KEPT_SECONDS])?;
    let Some((id, length, words)) = found else { return Ok(None) };

    let query =
        "SELECT steps FROM runs WHERE challenge = ?1 AND identity = ?2 AND part != 'witness'";
    let own: Option<(String,)> = database.first(query, values![id, player.0])?;
    // Each player of a match can make a challenge of it, and all have the same words.
    let query = "SELECT EXISTS (SELECT 1 FROM challenges JOIN runs ON challenge = challenges.id
        WHERE origin = (SELECT origin FROM challenges WHERE id = ?1) AND identity = ?2)";
    let knows_the_words: bool = database.value(query, values![id, player.0])?;
    let query =
        "SELECT name, steps FROM runs WHERE challenge = ?1 AND identity != ?2 AND begun = ?3
        ORDER BY part = 'challenger' DESC, reward DESC, time LIMIT ?4";
    let ghosts: Vec<(String, String)> =
        database.all(query, values![id, player.0, length, 1 + OTHER_GHOSTS])?;
    let ghost =
        |(name, steps): &(String, String)| Ok((Name::fitted(name, ""), from_json::<Run>(steps)?));
    Ok(Some(OpenedChallenge {
        code,
        words: from_json(&words)?,
        ghosts: ghosts.iter().map(ghost).collect::<Result<_>>()?,
        own: own.as_ref().map(|(steps,)| from_json(steps)).transpose()?.unwrap_or_default(),
        is_witness: knows_the_words && own.is_none(),
        table: table(database, id, length, player)?,
    }))
}

/// Those who have begun every word are ranked, and equals share a rank.
fn table(
    database: &mut Database,
    id: i64,
    length: u32,
    player: IdentityHash,
) -> Result<Vec<ChallengeRow>> {
    let query = "SELECT CASE WHEN begun = ?2 THEN rank() OVER (ORDER BY begun = ?2 DESC, reward DESC, time) END,
            name, reward, time, identity = ?3, part = 'challenger', reply
        FROM runs WHERE challenge = ?1 AND part != 'witness' ORDER BY begun = ?2 DESC, reward DESC, time, id";
    type Columns = (Option<u32>, String, i64, i64, bool, bool, Option<String>);
    let row = |(rank, name, reward, time, is_mine, is_challenger, reply): Columns| {
        let (name, reply) = (Name::fitted(&name, ""), reply.map(read_code).transpose()?);
        Ok(ChallengeRow { rank, name, reward, time: time as u64, is_mine, is_challenger, reply })
    };
    database.all(query, values![id, length, player.0])?.into_iter().map(row).collect()
}

/// The newest from that pack that `player` has had no part in. A match that has been sent to friends
/// is kept for them.
pub(super) fn open_for_visitor(
    database: &mut Database,
    pack: &str,
    player: IdentityHash,
    now: i64,
) -> Result<Option<OpenedChallenge>> {
    let query = "SELECT code FROM challenges WHERE visitors_of = ?1
        AND NOT EXISTS (SELECT 1 FROM runs WHERE challenge = challenges.id AND identity = ?2)
        AND NOT EXISTS (SELECT 1 FROM challenges sent WHERE sent.origin = challenges.origin AND sent.visitors_of IS NULL)
        ORDER BY id DESC LIMIT 1";
    let Some((code,)) = database.first(query, values![pack, player.0])? else { return Ok(None) };
    open(database, read_code(code)?, player, now)
}

pub(super) fn erase_expired(database: &mut Database, now: i64) -> Result<()> {
    database
        .execute("DELETE FROM challenges WHERE made <= ?1", values![now - KEPT_SECONDS])
        .map(drop)
}

fn read_code(text: String) -> Result<Code> {
    text.parse().map_err(|_| StoreError::Unexpected)
}

fn json(value: &impl Serialize) -> String {
    // Nothing here has a map, whose keys are all that could fail.
    serde_json::to_string(value).unwrap_or_default()
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| StoreError::Unexpected)
}
