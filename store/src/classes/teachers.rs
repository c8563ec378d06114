//! A teacher, who is her key, and what stands on her desk.

use super::assignment::Assignment;
use super::class::{Class, DAYS_A_CLASS_IS_KEPT};
use super::places::{Places, Sort};
use super::{require, roster};
use crate::calendar::Zone;
use crate::chance::unpredictable;
use crate::sql::{Database, Result, values};
use wordrace_game::{IdentityHash, Source};
use wordrace_protocol::desk::{ClassSummary, Desk, ListSummary};
use wordrace_protocol::{Id, Refusal, Token};

const MAX_CLASSES: u32 = 100;
const MAX_LISTS: u32 = 500;
const MAX_ASSIGNMENTS: u32 = 10_000;
/// Of the entries of her lists and assignments.
const MAX_CHARACTERS: i64 = 20_000_000;

pub(super) struct Teacher {
    pub id: i64,
    pub has_desk: bool,
}

pub(super) fn find(database: &mut Database, key: Token) -> Result<Teacher> {
    let query = "SELECT id, has_desk FROM teachers WHERE key_hash = ?1";
    let (id, has_desk) = database
        .first(query, values![IdentityHash::of_token(key).0])?
        .ok_or(Refusal::WrongTeacherKey)?;
    Ok(Teacher { id, has_desk })
}

pub fn check_key(database: &mut Database, key: Token) -> Result<()> {
    find(database, key).map(drop)
}

/// For a change. On PostgreSQL any other by the same key then waits for the end of the transaction.
pub(super) fn find_to_change(database: &mut Database, key: Token, now: i64) -> Result<Teacher> {
    let statement =
        "UPDATE teachers SET expires = has_desk * ?2 WHERE key_hash = ?1 RETURNING id, has_desk";
    let found = database.first(statement, values![IdentityHash::of_token(key).0, last_day(now)])?;
    let (id, has_desk) = found.ok_or(Refusal::WrongTeacherKey)?;
    Ok(Teacher { id, has_desk })
}

fn last_day(now: i64) -> i32 {
    Zone::UTC.day_at(now).0 + DAYS_A_CLASS_IS_KEPT
}

/// Without a desk, the key goes when its class does.
pub(super) fn insert(
    database: &mut Database,
    has_desk: bool,
    source: Source,
    now: i64,
) -> Result<(i64, Token)> {
    let key = Token::random_key(unpredictable);
    let statement = "INSERT INTO teachers (key_hash, has_desk, expires, source) VALUES (?1, ?2, ?3, ?4) RETURNING id";
    let expires = if has_desk { last_day(now) } else { 0 };
    Ok((
        database.value(
            statement,
            values![IdentityHash::of_token(key).0, has_desk, expires, source.0],
        )?,
        key,
    ))
}

pub fn create(database: &mut Database, places: Places, now: i64) -> Result<Token> {
    database.atomically(|database| {
        places.take(database, Sort::Desk, now)?;
        Ok(insert(database, true, places.source, now)?.1)
    })
}

/// `new` is made by whoever asks, who then has it even if the answer is lost.
pub fn replace_key(database: &mut Database, old: Token, new: Token) -> Result<()> {
    let [old, new] = [old, new].map(|key| IdentityHash::of_token(key).0);
    let statement = "UPDATE teachers SET key_hash = ?2 WHERE key_hash = ?1";
    require(database.execute(statement, values![old, new])? > 0, Refusal::WrongTeacherKey)
}

/// After something has been added, which a refusal then takes back.
pub(super) fn check_size(database: &mut Database, teacher: &Teacher) -> Result<()> {
    let query = "SELECT classes, lists.count, assignments.count, CAST(lists.size + assignments.size AS BIGINT) FROM
        (SELECT count(*) AS classes FROM classes WHERE teacher = ?1) AS own,
        (SELECT count(*) AS count, coalesce(sum(length(entries)), 0) AS size FROM lists WHERE teacher = ?1) AS lists,
        (SELECT count(*) AS count, coalesce(sum(length(entries)), 0) AS size FROM assignments
            WHERE class IN (SELECT id FROM classes WHERE teacher = ?1)) AS assignments";
    let (classes, lists, assignments, size): (u32, u32, u32, i64) =
        database.first(query, values![teacher.id])?.unwrap_or_default();
    let fits = classes <= MAX_CLASSES && lists <= MAX_LISTS && assignments <= MAX_ASSIGNMENTS;
    require(fits && size <= MAX_CHARACTERS, Refusal::DeskIsFull)
}

pub(super) fn summary(class: &Class, pupils: &[roster::Pupil], now: i64) -> ClassSummary {
    ClassSummary {
        id: Id(class.id),
        name: class.name.clone(),
        code: class.code,
        zone: class.zone.name().to_owned().into(),
        today: class.zone.day_at(now).to_string().into(),
        kept_until: class.expires.to_string().into(),
        pupils: pupils.iter().map(|pupil| (Id(pupil.id), pupil.name.clone())).collect(),
    }
}

/// Those made from her lists that are still out.
pub(super) fn out(
    database: &mut Database,
    classes: &[Class],
    teacher: &Teacher,
    now: i64,
) -> Result<Vec<Assignment>> {
    let condition = "closed = 0 AND list IS NOT NULL AND coalesce(due, ?2) >= ?2
        AND class IN (SELECT id FROM classes WHERE teacher = ?1)";
    let mut out =
        Assignment::all(database, condition, values![teacher.id, Zone::UTC.day_at(now).0 - 1])?;
    out.retain(|one| {
        classes.iter().any(|class| class.id == one.class && one.is_out(class.zone.day_at(now)))
    });
    Ok(out)
}

pub fn desk(database: &mut Database, key: Token, now: i64) -> Result<Desk> {
    let teacher = find(database, key)?;
    let classes = Class::all(database, "teacher = ?1", values![teacher.id])?;
    let pupils = roster::Pupil::all(
        database,
        "class IN (SELECT id FROM classes WHERE teacher = ?1)",
        values![teacher.id],
    )?;
    let out = out(database, &classes, &teacher, now)?;
    let lists: Vec<(i64, String, String)> = database.all(
        "SELECT id, name, entries FROM lists WHERE teacher = ?1 ORDER BY id DESC",
        values![teacher.id],
    )?;
    let list = |(id, name, entries): (i64, String, String)| ListSummary {
        id: Id(id),
        name: name.into(),
        words: entries.lines().count() as u32,
        out: out.iter().filter(|assignment| assignment.list == Some(id)).count() as u32,
    };
    let class = |class: &Class| {
        let own: Vec<_> = pupils.iter().filter(|pupil| pupil.class == class.id).cloned().collect();
        summary(class, &own, now)
    };
    Ok(Desk {
        is_for_a_term: teacher.has_desk,
        classes: classes.iter().map(class).collect(),
        lists: lists.into_iter().map(list).collect(),
    })
}
