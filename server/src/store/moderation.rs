//! The operator's bans and mutes, and players' reports.

use crate::game::{Complaint, IdentityHash};
use crate::moderation::{Kind, Sanction};
use rusqlite::{Connection, Result, params};
use serde::Serialize;
use wordrace_protocol::Label;

const REPORTS_KEPT: u32 = 1_000;
const REPORT_SECONDS: i64 = 30 * 24 * 60 * 60;

#[derive(Serialize)]
pub(crate) struct StoredReport {
    /// In UTC.
    pub time: String,
    pub room: String,
    pub reporter: String,
    pub accused: String,
    pub reason: String,
    pub chat: Vec<(String, String)>,
}

pub(super) fn erase_expired(database: &Connection, now: i64) -> Result<()> {
    database.execute("DELETE FROM sanctions WHERE until <= ?", [now])?;
    let old = "DELETE FROM reports WHERE made < ? OR id <= (SELECT max(id) FROM reports) - ?";
    database.execute(old, params![now - REPORT_SECONDS, REPORTS_KEPT]).map(drop)
}

pub(crate) fn sanctions(database: &Connection, now: i64) -> Result<Vec<Sanction>> {
    let mut query = database.prepare("SELECT kind, subject, identity, address, until FROM sanctions WHERE until IS NULL OR until > ?")?;
    let rows = query.query_map([now], |row| {
        let (kind, subject, identity, address, until): (
            String,
            String,
            Option<[u8; 32]>,
            Option<String>,
            _,
        ) = row.try_into()?;
        Ok(Sanction {
            kind: if kind == Kind::Mute.name() { Kind::Mute } else { Kind::Ban },
            subject: Label::new(&subject),
            identity: identity.map(IdentityHash),
            address: address.and_then(|address| address.parse().ok()),
            until,
        })
    })?;
    rows.collect()
}

/// In place of any earlier ones of that kind for that subject. Returns whether there were any.
pub(crate) fn replace_sanctions(
    database: &mut Connection,
    kind: Kind,
    subject: &str,
    new: &[Sanction],
    now: i64,
) -> Result<bool> {
    let transaction = database.transaction()?;
    let mut earlier = sanctions(&transaction, now)?;
    earlier.retain(|old| old.kind == kind && old.subject.to_lowercase() == subject.to_lowercase());
    for old in &earlier {
        transaction.execute(
            "DELETE FROM sanctions WHERE kind = ? AND subject = ?",
            [kind.name(), &old.subject],
        )?;
    }
    for Sanction { kind, subject, identity, address, until } in new {
        let (identity, address) =
            (identity.map(|identity| identity.0), address.map(|address| address.to_string()));
        transaction.execute(
            "INSERT INTO sanctions VALUES (?, ?, ?, ?, ?)",
            params![kind.name(), &**subject, identity, address, until],
        )?;
    }
    transaction.commit().map(|()| !earlier.is_empty())
}

pub(super) fn add_report(
    database: &Connection,
    room: &str,
    complaint: &Complaint,
    now: i64,
) -> Result<()> {
    let Complaint { reporter, accused, reason, chat } = complaint;
    let chat: String = chat.iter().map(|(name, text)| format!("{name}\t{text}\n")).collect();
    database.execute(
        "INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        params![now, room, &**reporter, &**accused, &**reason, chat],
    )?;
    erase_expired(database, now)
}

/// Oldest first.
pub(crate) fn reports(database: &Connection) -> Result<Vec<(i64, StoredReport)>> {
    let mut query = database.prepare("SELECT id, datetime(made, 'unixepoch'), room, reporter, accused, reason, chat FROM reports ORDER BY id")?;
    let rows = query.query_map([], |row| {
        let (id, time, room, reporter, accused, reason, chat): (_, _, _, _, _, _, String) =
            row.try_into()?;
        let lines = chat.lines().filter_map(|line| line.split_once('\t'));
        let chat = lines.map(|(name, text)| (name.into(), text.into())).collect();
        Ok((id, StoredReport { time, room, reporter, accused, reason, chat }))
    })?;
    rows.collect()
}
