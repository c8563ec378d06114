//! Homework and live lessons: set, found, closed, deleted and expired.

use super::StoreError;
use super::pupils;
use super::sql::{Database, Result, Value, values};
use crate::calendar::Day;
use crate::chance::unpredictable;
use sha2::{Digest, Sha256};
use std::sync::Arc;
use wordrace_game::{AssignmentId, Draft, Source};
use wordrace_protocol::HomeworkChange;
use wordrace_protocol::{Code, Label, Mode, Rules, Token};
use wordrace_words::{Language, WordList, Words};

/// After it was due, or without a due date after it was set.
const DAYS_KEPT: i32 = 60;

pub struct NewAssignment {
    pub id: AssignmentId,
    pub key: Token,
    pub draft: Draft,
    pub is_homework: bool,
    pub due: Option<Day>,
}

pub struct Stored {
    pub id: AssignmentId,
    pub draft: Draft,
    pub code: Option<Code>,
    pub set_on: Day,
    pub due: Option<Day>,
    pub expires: Day,
    pub is_closed: bool,
}

fn hash(key: Token) -> [u8; 32] {
    Sha256::digest(key.to_string()).into()
}

/// `None` if `most` pieces of homework are stored already, or a quarter of that from this source, and
/// none can give way. A live lesson then takes the place of the oldest, by the same measure.
pub(super) fn create(
    database: &mut Database,
    new: &NewAssignment,
    today: Day,
    most: u32,
) -> Result<Option<Stored>> {
    let (source, share) = (new.draft.source, (most / 4).max(10));
    database.transaction(|database| {
        erase_expired(database, today)?;
        let counts = "SELECT count(*), count(*) FILTER (WHERE source = ?2) FROM assignments
            WHERE (code IS NOT NULL) = (?1 = 1)";
        let (count, own): (u32, u32) =
            database.first(counts, values![new.is_homework, source.0])?.unwrap_or_default();
        let has_place =
            (count < most && own < share) || erase_unused(database, new, own >= share, share / 2)?;
        if !new.is_homework {
            keep_latest_lessons(database, Some(source), share - 1)?;
            keep_latest_lessons(database, None, most - 1)?;
            return insert(database, new, None, today);
        }
        if !has_place {
            return Ok(None);
        }
        let code = free_code(database)?;
        insert(database, new, Some(code), today)
    })
}

/// Erases the oldest that nobody has worked on, of the source that has most such, if that is more than
/// `modest`. Returns whether one went.
///
/// Homework that nobody has opened yet may be next week's. So `modest` is more than a school sets ahead,
/// and a source's own never goes for its next.
fn erase_unused(
    database: &mut Database,
    new: &NewAssignment,
    has_its_share: bool,
    modest: u32,
) -> Result<bool> {
    const UNUSED: &str = "FROM assignments WHERE (code IS NOT NULL) = (?1 = 1)
        AND NOT EXISTS (SELECT 1 FROM marks WHERE assignment = assignments.id)
        AND (code IS NULL OR NOT EXISTS (SELECT 1 FROM pupils WHERE assignment = assignments.id AND has_opened = 1))";
    let by_source = format!("SELECT source, count(*) {UNUSED} GROUP BY source ORDER BY 2 DESC, 1");
    let unused: Vec<(u16, u32)> = database.all(&by_source, values![new.is_homework])?;
    let is_own = |source: u16| source == new.draft.source.0;
    let own = unused.iter().find(|(source, _)| is_own(*source)).map_or(0, |(_, count)| *count);
    let hoards = |&&(source, count): &&(u16, u32)| {
        count > modest
            && if is_own(source) { !new.is_homework } else { !has_its_share && count > own + 1 }
    };
    let Some(&(source, _)) = unused.iter().find(hoards) else { return Ok(false) };
    tracing::warn!(
        source,
        reason = "the store is full, and its address hoards",
        "erased unused homework or lesson"
    );
    let oldest = format!(
        "DELETE FROM assignments WHERE id = (SELECT id {UNUSED} AND source = ?2 ORDER BY set_on LIMIT 1)"
    );
    Ok(database.execute(&oldest, values![new.is_homework, source])? > 0)
}

fn keep_latest_lessons(database: &mut Database, source: Option<Source>, count: u32) -> Result<()> {
    let statement = "DELETE FROM assignments WHERE id IN (
        SELECT id FROM assignments WHERE code IS NULL AND source = coalesce(?1, source)
        ORDER BY set_on DESC LIMIT ?3 OFFSET ?2)";
    database.execute(statement, values![source.map(|source| source.0), count, u32::MAX]).map(drop)
}

fn free_code(database: &mut Database) -> Result<String> {
    loop {
        let code = Code::random_for_homework(unpredictable).to_string();
        if database
            .value::<u32>("SELECT count(*) FROM assignments WHERE code = ?1", values![&*code])?
            == 0
        {
            return Ok(code);
        }
    }
}

fn insert(
    database: &mut Database,
    new: &NewAssignment,
    code: Option<String>,
    today: Day,
) -> Result<Option<Stored>> {
    let Draft { words, rules, source, pupils } = &new.draft;
    let (language, due) = (words.language.map(|language| language.code), new.due.map(|due| due.0));
    let (list, expires) = (words.list.to_lines(), due.unwrap_or(today.0) + DAYS_KEPT);
    database.execute(
        "INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, 0, ?12, ?13, ?14, ?15, ?16, ?17)",
        values![
            new.id.0,
            hash(new.key),
            code,
            list,
            language,
            rules.accents.name(),
            rules.shuffle,
            rules.pause as i64,
            today.0,
            due,
            expires,
            source.0,
            rules.kind.name(),
            rules.ask.name(),
            rules.capitals.name(),
            rules.round_time as i64,
            words.hint_language.map(|language| language.code)
        ],
    )?;
    for (identity, name) in pupils {
        pupils::find_or_add(database, new.id, *identity, name, !new.is_homework)?;
    }
    by_key(database, new.key, today)
}

pub(super) fn erase_expired(database: &mut Database, today: Day) -> Result<()> {
    database.execute("DELETE FROM assignments WHERE expires < ?1", values![today.0]).map(drop)
}

pub(super) fn by_key(database: &mut Database, key: Token, today: Day) -> Result<Option<Stored>> {
    find(database, "key_hash", hash(key).into(), today)
}

pub(super) fn by_code(database: &mut Database, code: Code, today: Day) -> Result<Option<Stored>> {
    find(database, "code", code.to_string().into(), today)
}

/// Returns whether the key opens anything.
pub(super) fn change(database: &mut Database, key: Token, change: HomeworkChange) -> Result<bool> {
    let statement = match change {
        HomeworkChange::Delete => "DELETE FROM assignments WHERE key_hash = ?1",
        HomeworkChange::Reopen => "UPDATE assignments SET closed = 0 WHERE key_hash = ?1",
        _ => "UPDATE assignments SET closed = 1 WHERE key_hash = ?1",
    };
    database.transaction(|database| Ok(database.execute(statement, values![hash(key)])? > 0))
}

fn rules_of(database: &mut Database, id: i64) -> Result<Rules> {
    let query = "SELECT kind, ask, accents, capitals, shuffle, pause, round_time FROM assignments WHERE id = ?1";
    let row: Option<(String, String, String, String, bool, i64, i64)> =
        database.first(query, values![id])?;
    let rules = row.and_then(|(kind, ask, accents, capitals, shuffle, pause, round_time)| {
        Some(Rules {
            kind: kind.parse().ok()?,
            ask: ask.parse().ok()?,
            accents: accents.parse().ok()?,
            capitals: capitals.parse().ok()?,
            shuffle,
            pause: pause.unsigned_abs(),
            round_time: round_time.unsigned_abs(),
            ..Rules::for_mode(Mode::Lesson)
        })
    });
    rules.ok_or(StoreError::Unexpected)
}

fn find(database: &mut Database, column: &str, value: Value, today: Day) -> Result<Option<Stored>> {
    type Columns =
        (i64, String, Option<String>, Option<String>, Option<String>, i32, Option<i32>, i32, bool);
    let query = format!(
        "SELECT id, list, language, hint_language, code, set_on, due, expires, closed
         FROM assignments WHERE {column} = ?1 AND expires >= ?2"
    );
    let Some(row) = database.first::<Columns>(&query, values![value, today.0])? else {
        return Ok(None);
    };
    let (id, list, language, hint_language, code, set_on, due, expires, is_closed) = row;
    let list = Arc::new(WordList::from_lines(&list).ok_or(StoreError::Unexpected)?);
    let [language, hint_language] =
        [language, hint_language].map(|code| Language::parse(&code?).ok());
    let draft = Draft {
        words: Words { list, language, hint_language, label: Label::new("homework") },
        rules: rules_of(database, id)?,
        source: Source::default(),
        pupils: Vec::new(),
    };
    let code = code.and_then(|code| code.parse().ok());
    Ok(Some(Stored {
        id: AssignmentId(id),
        draft,
        code,
        set_on: Day(set_on),
        due: due.map(Day),
        expires: Day(expires),
        is_closed,
    }))
}
