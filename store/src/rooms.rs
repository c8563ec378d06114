//! Saved rooms: who owns each, its latest snapshot, and the journal that follows that.

use super::sql::{Database, Result, Value, values};
use super::{Change, Save};
use crate::calendar::unix_millis;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use wordrace_game::{Attachment, Snapshot};
use wordrace_protocol::{Code, Millis, Mode, RoomKind, RoomListing};
use wordrace_words::WordList;

/// A room that runs is saved more often than this, even if nothing happens in it.
const SECONDS_KEPT: i64 = 60 * 60;
const RECENT_LISTS: usize = 8;
/// The owner of a room whose server has gone.
pub const NOBODY: i64 = 0;

/// Unlike a code, it is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(pub i64);

/// What a room is looked for by.
#[derive(Clone, Debug)]
pub enum RoomKey {
    Code(Code),
    /// Of an open room, in one case.
    Name(String),
}

pub struct RoomRow {
    pub kind: RoomKind,
    pub place: String,
    /// Unix time in milliseconds.
    pub saved: i64,
    pub players: u32,
    pub snapshot: Snapshot,
}

/// A saved room, without its snapshot.
#[derive(Clone)]
pub struct Listed {
    pub id: RoomId,
    pub code: Code,
    pub kind: RoomKind,
    pub owner: i64,
    pub place: String,
}

pub struct SavedRoom {
    /// As it was found, with the owner that it had then.
    pub listed: Listed,
    pub snapshot: Vec<u8>,
    /// It may be empty, or an earlier snapshot's.
    pub journal: Vec<u8>,
    /// For how long it ran on after the snapshot.
    pub idle: Millis,
    pub list: Option<Arc<WordList>>,
    pub upload: Option<Vec<u8>>,
}

const UPDATE: &str = "UPDATE rooms SET saved = ?3, players = ?4, own_boards = ?5, list = ?6, upload = ?7, snapshot = ?8, idle = 0
    WHERE id = ?1 AND owner = ?2";

const INSERT: &str = "INSERT INTO rooms (id, owner, saved, players, own_boards, list, upload, snapshot, idle, code, name, kind, place)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0, ?9, ?10, ?11, ?12) ON CONFLICT DO NOTHING";

const SET_JOURNAL: &str =
    "INSERT INTO journals SELECT id, ?3 FROM rooms WHERE id = ?1 AND owner = ?2
    ON CONFLICT (room) DO UPDATE SET inputs = excluded.inputs";

fn changing<'a>(id: RoomId, owner: i64, row: &'a RoomRow) -> Vec<Value<'a>> {
    let Snapshot { bytes, own_boards, list, upload } = &row.snapshot;
    let [list, upload] = [list, upload].map(|attachment| attachment.as_ref().map(Attachment::hash));
    values![id.0, owner, row.saved, row.players, *own_boards, list, upload, &**bytes]
}

fn whole<'a>(id: RoomId, code: Code, owner: i64, row: &'a RoomRow) -> Vec<Value<'a>> {
    let name = if let RoomKind::Open(name) = &row.kind { Some(name.folded()) } else { None };
    let kind = serde_json::to_string(&row.kind).unwrap_or_default();
    [changing(id, owner, row), values![code.to_string(), name, kind, &*row.place]].concat()
}

/// Within a transaction. Says of each save whether its server still owns its room.
pub(super) fn write(database: &mut Database, saves: &[&Save]) -> Result<Vec<bool>> {
    let mut stored = vec![true; saves.len()];
    let owners: BTreeSet<i64> =
        saves.iter().filter_map(|save| Some(save.change.as_ref()?.0)).collect();
    for owner in owners {
        let may_write = database.fence(owner)?;
        let (mut snapshots, mut journals, mut ended) = (Vec::new(), Vec::new(), Vec::new());
        for (index, save) in saves.iter().enumerate() {
            match save.change.as_ref().filter(|(other, _)| *other == owner) {
                Some(_) if !may_write => stored[index] = false,
                Some((_, Change::Snapshot(row))) => snapshots.push((index, row)),
                Some((_, Change::Journal(inputs))) => {
                    journals.push((index, values![save.room.0, owner, &**inputs]))
                }
                Some((_, Change::Ended)) => ended.push(values![save.room.0, owner]),
                None => {}
            }
        }
        attach(database, snapshots.iter().map(|(_, row)| &row.snapshot))?;
        let updates: Vec<_> =
            snapshots.iter().map(|(index, row)| changing(saves[*index].room, owner, row)).collect();
        for ((index, row), updated) in
            snapshots.iter().zip(database.execute_each(UPDATE, &updates)?)
        {
            let Save { room, code, .. } = *saves[*index];
            // The second try is for a new room's second snapshot of this group.
            stored[*index] = updated > 0
                || database.execute(INSERT, whole(room, code, owner, row))? > 0
                || database.execute(UPDATE, changing(room, owner, row))? > 0;
        }
        let (indices, journals): (Vec<usize>, Vec<_>) = journals.into_iter().unzip();
        for (index, written) in
            indices.into_iter().zip(database.execute_each(SET_JOURNAL, &journals)?)
        {
            stored[index] = written > 0;
        }
        database.execute_each("DELETE FROM rooms WHERE id = ?1 AND owner = ?2", &ended)?;
    }
    Ok(stored)
}

fn attach<'a>(
    database: &mut Database,
    snapshots: impl Iterator<Item = &'a Snapshot>,
) -> Result<()> {
    let attachments = snapshots.flat_map(|snapshot| snapshot.list.iter().chain(&snapshot.upload));
    let distinct: BTreeMap<_, _> =
        attachments.map(|attachment| (attachment.hash(), attachment)).collect();
    for (hash, attachment) in distinct {
        if database
            .value::<i64>("SELECT count(*) FROM attachments WHERE hash = ?1", values![hash])?
            == 0
        {
            database.execute(
                "INSERT INTO attachments VALUES (?1, ?2) ON CONFLICT DO NOTHING",
                values![hash, &*attachment.content()],
            )?;
        }
    }
    Ok(())
}

/// Returns `false` if its code or name is taken, where those are unique.
pub fn reserve(database: &mut Database, room: &Listed) -> Result<bool> {
    let row = RoomRow {
        kind: room.kind.clone(),
        place: room.place.clone(),
        saved: unix_millis(),
        players: 0,
        snapshot: Snapshot::default(),
    };
    database.atomically(|database| {
        Ok(database.fence(room.owner)?
            && database.execute(INSERT, whole(room.id, room.code, room.owner, &row))? > 0)
    })
}

/// The latest first.
pub fn find(database: &mut Database, key: &RoomKey) -> Result<Vec<Listed>> {
    match key {
        RoomKey::Code(code) => list(database, "code = ?1", code.to_string()),
        RoomKey::Name(name) => list(database, "name = ?1", name.clone()),
    }
}

/// Those that a server on that address had.
pub fn of_place(database: &mut Database, place: &str) -> Result<Vec<Listed>> {
    list(database, "place = ?1", place.into())
}

fn list(database: &mut Database, condition: &str, value: String) -> Result<Vec<Listed>> {
    let query = format!(
        "SELECT id, code, kind, owner, place FROM rooms WHERE {condition} ORDER BY saved DESC"
    );
    let read = |(id, code, kind, owner, place): (i64, String, String, i64, String)| {
        Some(Listed {
            id: RoomId(id),
            code: code.parse().ok()?,
            kind: serde_json::from_str(&kind).ok()?,
            owner,
            place,
        })
    };
    Ok(database.all(&query, values![value])?.into_iter().filter_map(read).collect())
}

/// The lists that were read last, since most rooms have the same.
#[derive(Default)]
pub(super) struct RecentLists(VecDeque<Arc<WordList>>);

impl RecentLists {
    fn get(
        &mut self,
        database: &mut Database,
        hash: Option<[u8; 32]>,
    ) -> Result<Option<Arc<WordList>>> {
        if let Some(list) = self.0.iter().find(|list| Some(list.hash()) == hash) {
            return Ok(Some(list.clone()));
        }
        let list = attachment(database, hash)?
            .and_then(|lines| WordList::from_lines(str::from_utf8(&lines).ok()?))
            .map(Arc::new);
        list.iter().for_each(|list| self.0.push_front(list.clone()));
        self.0.truncate(RECENT_LISTS);
        Ok(list)
    }
}

fn attachment(database: &mut Database, hash: Option<[u8; 32]>) -> Result<Option<Vec<u8>>> {
    let Some(hash) = hash else { return Ok(None) };
    Ok(database
        .first("SELECT content FROM attachments WHERE hash = ?1", values![hash])?
        .map(|(content,)| content))
}

/// Takes those of `rooms` that nobody else owns.
pub(super) fn claim(
    database: &mut Database,
    rooms: Vec<Listed>,
    owner: i64,
    place: &str,
    lists: &mut RecentLists,
) -> Result<Vec<SavedRoom>> {
    let take = "UPDATE rooms SET owner = ?2, place = ?3 WHERE id = ?1 AND owner IN (?2, ?4) RETURNING snapshot, idle, list, upload";
    database.atomically(|database| {
        let (may_write, mut claimed) = (database.fence(owner)?, Vec::new());
        for listed in rooms.into_iter().filter(|_| may_write) {
            let row: Option<(_, i64, _, _)> =
                database.first(take, values![listed.id.0, owner, place, NOBODY])?;
            let Some((snapshot, idle, list, upload)) = row else { continue };
            let (list, upload) = (lists.get(database, list)?, attachment(database, upload)?);
            let journal: Option<(Vec<u8>,)> = database
                .first("SELECT inputs FROM journals WHERE room = ?1", values![listed.id.0])?;
            claimed.push(SavedRoom {
                listed,
                snapshot,
                journal: journal.unwrap_or_default().0,
                idle: idle.try_into().unwrap_or(0),
                list,
                upload,
            });
        }
        Ok(claimed)
    })
}

/// Leaves a server's rooms to whoever wants them. `last_seen` is when it last ran, on its own clock.
pub fn release(database: &mut Database, owner: i64, last_seen: i64) -> Result<()> {
    database
        .execute(
            "UPDATE rooms SET owner = ?3, idle = ?2 - saved WHERE owner = ?1",
            values![owner, last_seen, NOBODY],
        )
        .map(drop)
}

pub fn discard(database: &mut Database, room: RoomId) -> Result<()> {
    database.execute("DELETE FROM rooms WHERE id = ?1", values![room.0]).map(drop)
}

/// The fullest that some server runs.
pub fn open_rooms(database: &mut Database, most: u32) -> Result<Vec<RoomListing>> {
    let query = "SELECT kind, players, own_boards FROM rooms WHERE name IS NOT NULL AND owner != ?2 ORDER BY players DESC LIMIT ?1";
    let read = |(kind, players, own_boards): (String, u32, bool)| {
        let RoomKind::Open(name) = serde_json::from_str(&kind).ok()? else { return None };
        Some(RoomListing { name, players, mode: if own_boards { Mode::Class } else { Mode::Race } })
    };
    Ok(database.all(query, values![most, NOBODY])?.into_iter().filter_map(read).collect())
}

pub(super) fn erase_expired(database: &mut Database, now: i64) -> Result<()> {
    database
        .execute("DELETE FROM rooms WHERE saved < ?1", values![(now - SECONDS_KEPT) * 1_000])?;
    database.script("DELETE FROM journals WHERE room NOT IN (SELECT id FROM rooms)")?;
    let unused = "DELETE FROM attachments WHERE hash NOT IN (
        SELECT list FROM rooms WHERE list IS NOT NULL UNION SELECT upload FROM rooms WHERE upload IS NOT NULL)";
    database.execute(unused, values![]).map(drop)
}
