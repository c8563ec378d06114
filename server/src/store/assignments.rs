//! Homework and live lessons: set, found, closed, deleted and expired.

use super::pupils;
use crate::calendar::Day;
use crate::chance::unpredictable;
use crate::game::{AssignmentId, Draft, Source};
use crate::words::{Language, WordList, Words};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use sha2::{Digest, Sha256};
use std::sync::Arc;
use wordrace_protocol::extra::HomeworkChange;
use wordrace_protocol::{Accents, Code, Label, Token};

/// After it was due, or without a due date after it was set.
const DAYS_KEPT: i32 = 60;

pub(crate) struct NewAssignment {
    pub id: AssignmentId,
    pub key: Token,
    pub draft: Draft,
    pub is_homework: bool,
    pub due: Option<Day>,
}

pub(crate) struct Stored {
    pub id: AssignmentId,
    pub draft: Draft,
    pub code: Option<Code>,
    pub set_on: Day,
    pub due: Option<Day>,
    pub expires: Day,
    pub is_closed: bool,
}

const COLUMNS: &str =
    "id, list, language, accents, shuffle, pause, code, set_on, due, expires, closed";

fn hash(key: Token) -> [u8; 32] {
    Sha256::digest(key.to_string()).into()
}

/// `None` if `most` pieces of homework are stored already, or a quarter of that from this source. A
/// live lesson takes the place of the oldest, by the same measure.
pub(super) fn create(
    database: &mut Connection,
    new: &NewAssignment,
    today: Day,
    most: u32,
) -> Result<Option<Stored>> {
    let transaction = database.transaction()?;
    erase_expired(&transaction, today)?;
    let (mut code, source, share) = (None, new.draft.source.0, (most / 4).max(10));
    if new.is_homework {
        let (count, own): (u32, u32) = transaction.query_row(
            "SELECT count(code), count(code) FILTER (WHERE source = ?) FROM assignments",
            [source],
            |row| row.try_into(),
        )?;
        if count >= most || own >= share {
            return Ok(None);
        }
        let mut is_taken = transaction.prepare("SELECT 1 FROM assignments WHERE code = ?")?;
        while code.is_none() || is_taken.exists([&code])? {
            code = Some(Code::random_for_homework(unpredictable).to_string());
        }
    } else {
        let mut keep_latest = transaction.prepare(
            "DELETE FROM assignments WHERE id IN (
                 SELECT id FROM assignments WHERE code IS NULL AND source = coalesce(?, source)
                 ORDER BY set_on DESC LIMIT -1 OFFSET ?)",
        )?;
        keep_latest.execute([u32::from(source), share - 1])?;
        keep_latest.execute([None, Some(most - 1)])?;
    }
    let Draft { words, accents, shuffle, pause, .. } = &new.draft;
    let (language, due) = (words.language.map(|language| language.code), new.due.map(|due| due.0));
    transaction.execute(
        "INSERT INTO assignments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)",
        params![
            new.id.0,
            hash(new.key),
            code,
            words.list.to_lines(),
            language,
            accents.to_string(),
            shuffle,
            *pause as i64,
            today.0,
            due,
            due.unwrap_or(today.0) + DAYS_KEPT,
            source
        ],
    )?;
    for (identity, name) in &new.draft.pupils {
        pupils::find_or_add(&transaction, new.id, *identity, name, !new.is_homework)?;
    }
    transaction.commit()?;
    by_key(database, new.key, today)
}

pub(super) fn erase_expired(database: &Connection, today: Day) -> Result<()> {
    database.execute("DELETE FROM assignments WHERE expires < ?", [today.0]).map(drop)
}

pub(super) fn by_key(database: &Connection, key: Token, today: Day) -> Result<Option<Stored>> {
    let query = format!("SELECT {COLUMNS} FROM assignments WHERE key_hash = ? AND expires >= ?");
    database.prepare_cached(&query)?.query_row(params![hash(key), today.0], read).optional()
}

pub(super) fn by_code(database: &Connection, code: Code, today: Day) -> Result<Option<Stored>> {
    let query = format!("SELECT {COLUMNS} FROM assignments WHERE code = ? AND expires >= ?");
    database.prepare_cached(&query)?.query_row(params![code.to_string(), today.0], read).optional()
}

/// Returns whether the key opens anything.
pub(super) fn change(database: &Connection, key: Token, change: HomeworkChange) -> Result<bool> {
    let statement = match change {
        HomeworkChange::Delete => "DELETE FROM assignments WHERE key_hash = ?",
        HomeworkChange::Reopen => "UPDATE assignments SET closed = 0 WHERE key_hash = ?",
        _ => "UPDATE assignments SET closed = 1 WHERE key_hash = ?",
    };
    Ok(database.execute(statement, [hash(key)])? > 0)
}

fn read(row: &Row) -> Result<Stored> {
    let list =
        WordList::from_lines(&row.get::<_, String>(1)?).ok_or(rusqlite::Error::InvalidQuery)?;
    let language = row.get::<_, Option<String>>(2)?.and_then(|code| Language::parse(&code).ok());
    let draft = Draft {
        words: Words { list: Arc::new(list), language, label: Label::new("homework") },
        accents: row.get::<_, String>(3)?.parse().unwrap_or(Accents::Fold),
        shuffle: row.get(4)?,
        pause: row.get::<_, i64>(5)?.unsigned_abs(),
        source: Source::default(),
        pupils: Vec::new(),
    };
    Ok(Stored {
        id: AssignmentId(row.get(0)?),
        draft,
        code: row.get::<_, Option<String>>(6)?.and_then(|code| code.parse().ok()),
        set_on: Day(row.get(7)?),
        due: row.get::<_, Option<i32>>(8)?.map(Day),
        expires: Day(row.get(9)?),
        is_closed: row.get(10)?,
    })
}
