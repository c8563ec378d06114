//! The operator's bans and mutes, and players' reports.

use super::sql::{Database, Result, values};
use crate::calendar::utc;
use serde::Serialize;
use std::net::IpAddr;
use wordrace_game::{ChatLine, Complaint, IdentityHash};
use wordrace_protocol::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ban,
    Mute,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ban => "ban",
            Self::Mute => "mute",
        }
    }
}

/// With neither an identity nor an address, it is for whoever goes by the name.
#[derive(Clone, Debug)]
pub struct Sanction {
    pub kind: Kind,
    /// The name or address that it was given for.
    pub subject: Label,
    pub identity: Option<IdentityHash>,
    pub address: Option<IpAddr>,
    /// In Unix time. `None` is for ever.
    pub until: Option<i64>,
}

impl Sanction {
    /// `2027-01-15 09:30`, in UTC. `None` if it is for good.
    pub fn end(&self) -> Option<Label> {
        Some(jiff::Timestamp::from_second(self.until?).ok()?.strftime("%F %R").to_string().into())
    }

    pub fn term(&self) -> String {
        self.end().map_or("for good".into(), |end| format!("until {end} UTC"))
    }
}

/// Unlike the check for look-alike names, this never takes one player for another.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

const REPORTS_KEPT: u32 = 1_000;
const REPORT_SECONDS: i64 = 30 * 24 * 60 * 60;

#[derive(Serialize)]
pub struct StoredReport {
    /// In UTC.
    pub time: String,
    pub room: String,
    pub reporter: String,
    pub accused: String,
    pub reason: String,
    pub chat: Vec<(String, String)>,
}

pub(super) fn erase_expired(database: &mut Database, now: i64) -> Result<()> {
    database.execute("DELETE FROM sanctions WHERE until <= ?1", values![now])?;
    let old = "DELETE FROM reports WHERE made < ?1 OR id <= (SELECT max(id) FROM reports) - ?2";
    database.execute(old, values![now - REPORT_SECONDS, REPORTS_KEPT]).map(drop)
}

pub fn sanctions(database: &mut Database, now: i64) -> Result<Vec<Sanction>> {
    let query = "SELECT kind, subject, identity, address, until FROM sanctions WHERE until IS NULL OR until > ?1";
    let read = |(kind, subject, identity, address, until): (
        String,
        String,
        Option<_>,
        Option<String>,
        _,
    )| Sanction {
        kind: if kind == Kind::Mute.name() { Kind::Mute } else { Kind::Ban },
        subject: Label::new(&subject),
        identity: identity.map(IdentityHash),
        address: address.and_then(|address| address.parse().ok()),
        until,
    };
    Ok(database.all(query, values![now])?.into_iter().map(read).collect())
}

/// In place of any earlier ones of that kind for that subject. Returns whether there were any.
pub fn replace_sanctions(
    database: &mut Database,
    kind: Kind,
    subject: &str,
    new: &[Sanction],
    now: i64,
) -> Result<bool> {
    database.transaction(|database| {
        let mut earlier = sanctions(database, now)?;
        earlier.retain(|old| old.kind == kind && is_same_name(&old.subject, subject));
        for old in &earlier {
            database.execute(
                "DELETE FROM sanctions WHERE kind = ?1 AND subject = ?2",
                values![kind.name(), &*old.subject],
            )?;
        }
        for Sanction { kind, subject, identity, address, until } in new {
            let (identity, address) =
                (identity.map(|identity| identity.0), address.map(|address| address.to_string()));
            database.execute(
                "INSERT INTO sanctions VALUES (?1, ?2, ?3, ?4, ?5)",
                values![kind.name(), &**subject, identity, address, *until],
            )?;
        }
        Ok(!earlier.is_empty())
    })
}

pub(super) fn add_report(
    database: &mut Database,
    room: &str,
    complaint: &Complaint,
    now: i64,
) -> Result<()> {
    let Complaint { reporter, accused, reason, chat } = complaint;
    let line = |ChatLine { from, text, to_team }: &ChatLine| {
        format!("{from}\t{}{text}\n", if *to_team { "(team) " } else { "" })
    };
    let chat: String = chat.iter().map(line).collect();
    let statement = "INSERT INTO reports (made, room, reporter, accused, reason, chat) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    database.transaction(|database| {
        database
            .execute(statement, values![now, room, &**reporter, &**accused, &**reason, chat])?;
        erase_expired(database, now)
    })
}

/// Oldest first.
pub fn reports(database: &mut Database) -> Result<Vec<(i64, StoredReport)>> {
    let read = |(id, made, room, reporter, accused, reason, chat): (_, _, _, _, _, _, String)| {
        let lines = chat.lines().filter_map(|line| line.split_once('\t'));
        let chat = lines.map(|(name, text)| (name.into(), text.into())).collect();
        (id, StoredReport { time: utc(made), room, reporter, accused, reason, chat })
    };
    let query = "SELECT id, made, room, reporter, accused, reason, chat FROM reports ORDER BY id";
    Ok(database.all(query, values![])?.into_iter().map(read).collect())
}
