//! Whose work is whose. A device is known by its secret, never by the name that it gives.

use super::assignments::{self, Stored};
use super::marks;
use super::sql::{Database, Result, values};
use crate::calendar::Day;
use crate::chance::unpredictable;
use wordrace_game::{AssignmentId, IdentityHash, Work};
use wordrace_protocol::{Code, Name};

/// With the longest names, so many still fit one page of the marks.
const MAX_PUPILS: usize = 300;
const MAX_DEVICES: u32 = 10;

const ADD_DEVICE: &str = "INSERT INTO devices (assignment, identity, pupil) VALUES (?1, ?2, ?3)";

pub struct PupilRecord {
    id: i64,
    pub name: Name,
    pub personal_code: String,
    has_opened: bool,
}

/// Who comes to which homework.
pub struct HomeworkVisit {
    pub code: Code,
    pub identity: IdentityHash,
    pub name: Name,
    pub personal_code: Option<Code>,
}

pub enum HomeworkAccess {
    Open(Box<(Stored, PupilRecord, Work)>),
    WrongCode,
    WrongPersonalCode,
    Closed,
    Full,
}

pub(super) fn open(
    database: &mut Database,
    visit: &HomeworkVisit,
    today: Day,
) -> Result<HomeworkAccess> {
    let Some(homework) = assignments::by_code(database, visit.code, today)? else {
        return Ok(HomeworkAccess::WrongCode);
    };
    if homework.is_closed {
        return Ok(HomeworkAccess::Closed);
    }
    database.transaction(|database| {
        if let Some(personal_code) = visit.personal_code.map(|code| code.to_string()) {
            let owner = all(database, homework.id)?
                .into_iter()
                .find(|pupil| pupil.personal_code == personal_code);
            let Some(owner) = owner else { return Ok(HomeworkAccess::WrongPersonalCode) };
            move_device(database, homework.id, visit.identity, owner.id)?;
        }
        let Some(pupil) = find_or_add(database, homework.id, visit.identity, &visit.name, true)?
        else {
            return Ok(HomeworkAccess::Full);
        };
        let marks = marks::of_pupil(database, pupil.id)?;
        Ok(HomeworkAccess::Open(Box::new((homework, pupil, marks))))
    })
}

/// `None` if the assignment has all the pupils that it takes.
///
/// A name that is taken gets a number, unless its pupil was only in the room when the homework was
/// set. She has no work yet to take over, and is now most likely at home, on another device.
pub(super) fn find_or_add(
    database: &mut Database,
    assignment: AssignmentId,
    identity: IdentityHash,
    name: &Name,
    opens: bool,
) -> Result<Option<PupilRecord>> {
    let known = "SELECT id, name, personal_code, has_opened FROM pupils
        WHERE id = (SELECT pupil FROM devices WHERE assignment = ?1 AND identity = ?2)";
    let pupil = match database.first(known, values![assignment.0, identity.0])?.map(read) {
        Some(pupil) => pupil,
        None => {
            let mut others = all(database, assignment)?;
            let is_unclaimed = |other: &PupilRecord| {
                opens && !other.has_opened && other.name.folded() == name.folded()
            };
            let pupil = match others.iter().position(is_unclaimed) {
                Some(index) => others.swap_remove(index),
                None if others.len() >= MAX_PUPILS => return Ok(None),
                None => add(database, assignment, name, &others)?,
            };
            // Her device at school would share the work with whoever has claimed her name.
            database.execute("DELETE FROM devices WHERE pupil = ?1", values![pupil.id])?;
            database.execute(ADD_DEVICE, values![assignment.0, identity.0, pupil.id])?;
            pupil
        }
    };
    if opens && !pupil.has_opened {
        database.execute("UPDATE pupils SET has_opened = 1 WHERE id = ?1", values![pupil.id])?;
    }
    Ok(Some(pupil))
}

pub(super) fn rename(
    database: &mut Database,
    assignment: AssignmentId,
    identity: IdentityHash,
    name: &Name,
) -> Result<()> {
    let statement = "UPDATE pupils SET name = ?1
                     WHERE id = (SELECT pupil FROM devices WHERE assignment = ?2 AND identity = ?3)";
    database.execute(statement, values![&**name, assignment.0, identity.0]).map(drop)
}

impl PupilRecord {
    pub(super) fn id(&self) -> i64 {
        self.id
    }
}

fn add(
    database: &mut Database,
    assignment: AssignmentId,
    wanted: &Name,
    others: &[PupilRecord],
) -> Result<PupilRecord> {
    let mut name = wanted.clone();
    for number in 2.. {
        if others.iter().all(|other| other.name.folded() != name.folded()) {
            break;
        }
        name = Name::fitted(wanted, &format!(" {number}"));
    }
    let mut personal_code = Code::random(unpredictable).to_string();
    while others.iter().any(|other| other.personal_code == personal_code) {
        personal_code = Code::random(unpredictable).to_string();
    }
    let statement = "INSERT INTO pupils (assignment, name, personal_code, has_opened) VALUES (?1, ?2, ?3, 0) RETURNING id";
    let id = database.value(statement, values![assignment.0, &*name, &*personal_code])?;
    Ok(PupilRecord { id, name, personal_code, has_opened: false })
}

/// The pupil that the device was taken for until now goes, unless she has done a word.
fn move_device(
    database: &mut Database,
    assignment: AssignmentId,
    identity: IdentityHash,
    owner: i64,
) -> Result<()> {
    database.execute(
        "DELETE FROM pupils WHERE id = (SELECT pupil FROM devices WHERE assignment = ?1 AND identity = ?2)
         AND id != ?3 AND NOT EXISTS (SELECT 1 FROM marks WHERE pupil = pupils.id)",
        values![assignment.0, identity.0, owner],
    )?;
    database.execute(
        "DELETE FROM devices WHERE assignment = ?1 AND identity = ?2",
        values![assignment.0, identity.0],
    )?;
    database.execute(ADD_DEVICE, values![assignment.0, identity.0, owner])?;
    let oldest = "DELETE FROM devices WHERE pupil = ?1 AND rowid NOT IN (
        SELECT rowid FROM devices WHERE pupil = ?1 ORDER BY rowid DESC LIMIT ?2)";
    database.execute(oldest, values![owner, MAX_DEVICES]).map(drop)
}

fn all(database: &mut Database, assignment: AssignmentId) -> Result<Vec<PupilRecord>> {
    let query =
        "SELECT id, name, personal_code, has_opened FROM pupils WHERE assignment = ?1 ORDER BY id";
    Ok(database.all(query, values![assignment.0])?.into_iter().map(read).collect())
}

fn read((id, name, personal_code, has_opened): (i64, String, String, bool)) -> PupilRecord {
    PupilRecord { id, name: Name::fitted(&name, ""), personal_code, has_opened }
}
