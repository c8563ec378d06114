//! A lesson or homework that is set without a class. It has one to itself, which takes whoever comes.
//! There a pupil is known by her device's secret, never by the name that she gives.

use super::assignment::Assignment;
use super::class::{Class, DAYS_A_ONE_OFF_IS_KEPT, Kind};
use super::due::{Opened, Place, Workload};
use super::places::{Places, Sort};
use super::roster::{ADD_CREDENTIAL, Pupil};
use super::{attempts, changes, require, teachers};
use crate::calendar::{Day, Zone};
use crate::chance::unpredictable;
use crate::sql::{Database, Result, values};
use wordrace_game::{AssignmentId, Draft, Edition, IdentityHash, MAX_PUPILS, Role};
use wordrace_protocol::desk::AssignmentChange;
use wordrace_protocol::{Code, Homework, HomeworkChange, Label, Name, Opens, Refusal, Token};
use wordrace_words::Words;

const MAX_DEVICES: u32 = 10;
/// Unless somebody works in it.
const DAYS_AN_EMPTY_LESSON_IS_KEPT: i32 = 2;
const ADD_DEVICE: &str = "INSERT INTO credentials (class, identity, pupil) VALUES (?1, ?2, ?3)";

pub struct New {
    pub draft: Draft,
    pub is_homework: bool,
    pub due: Option<Day>,
    pub zone: Zone,
}

pub struct Created {
    pub edition: Edition,
    pub key: Token,
    pub code: Option<Code>,
    pub expires: Day,
}

/// Who comes to which homework.
pub struct Visit {
    pub code: Code,
    pub identity: IdentityHash,
    pub name: Name,
    pub personal_code: Option<Code>,
}

pub fn create(database: &mut Database, new: &New, places: Places, now: i64) -> Result<Created> {
    let today = new.zone.day_at(now);
    let (kind, expires) = match new.is_homework {
        true => (Kind::Homework, new.due.unwrap_or(today).0 + DAYS_A_ONE_OFF_IS_KEPT),
        false => (Kind::Lesson, today.0 + DAYS_AN_EMPTY_LESSON_IS_KEPT),
    };
    database.atomically(|database| {
        places.take(database, Sort::Of(kind), now)?;
        let (teacher, key) = teachers::insert(database, false, places.source, now)?;
        let (name, zone, expires) = (Label::default(), new.zone.clone(), Day(expires));
        let class =
            Class { id: 0, teacher, kind, name, code: None, zone, expires, has_work: false };
        let class = class.insert(database, places.source)?;
        list_pupils(database, &class, &new.draft.pupils)?;
        let words = Words { label: Label::default(), ..new.draft.words.clone() };
        let assignment = Assignment {
            is_live: !new.is_homework,
            opened: (!new.is_homework).then_some(now),
            due: new.due,
            ..Assignment::new(&class, words, new.draft.rules, now)
        };
        assignment.insert(database, None)?;
        Ok(Created { edition: assignment.edition(), key, code: class.code, expires })
    })
}

/// Those who are in the teacher's room, so that the marks can show who has not begun.
fn list_pupils(
    database: &mut Database,
    class: &Class,
    pupils: &[(IdentityHash, Name)],
) -> Result<()> {
    let (mut listed, mut devices): (Vec<Pupil>, Vec<IdentityHash>) = Default::default();
    for (identity, name) in pupils.iter().take(MAX_PUPILS) {
        if !devices.contains(identity) {
            listed.push(newcomer(class, name, &listed));
            devices.push(*identity);
        }
    }
    let row = |pupil: &Pupil| {
        values![
            class.id,
            pupil.name.to_string(),
            pupil.code.to_string(),
            class.kind == Kind::Lesson
        ]
    };
    let insert = "INSERT INTO pupils (class, name, code, pictures, is_listed, has_opened) VALUES (?1, ?2, ?3, '', 1, ?4)";
    database.execute_each(insert, &listed.iter().map(row).collect::<Vec<_>>())?;
    let device = |(pupil, identity): (&Pupil, IdentityHash)| {
        values![class.id, pupil.code.to_string(), identity.0]
    };
    database
        .execute_each(ADD_CREDENTIAL, &listed.iter().zip(devices).map(device).collect::<Vec<_>>())
        .map(drop)
}

/// Not stored yet. A name that is taken gets a number.
fn newcomer(class: &Class, wanted: &Name, others: &[Pupil]) -> Pupil {
    let numbered = (2..).map(|number| Name::fitted(wanted, &format!(" {number}")));
    let is_free = |name: &Name| others.iter().all(|other| other.name.folded() != name.folded());
    let name = [wanted.clone()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_else(|| wanted.clone());
    let mut code = Code::random(Opens::Room, unpredictable);
    while others.iter().any(|other| other.code == code) {
        code = Code::random(Opens::Room, unpredictable);
    }
    Pupil { id: 0, class: class.id, name, code, pictures: Vec::new(), has_opened: true }
}

fn by_device(
    database: &mut Database,
    class: &Class,
    identity: IdentityHash,
) -> Result<Option<Pupil>> {
    let condition = "id = (SELECT pupil FROM credentials WHERE class = ?1 AND identity = ?2)";
    Ok(Pupil::all(database, condition, values![class.id, identity.0])?.pop())
}

/// A newcomer takes the row of her name if that pupil was only in the room when the homework was set.
/// There is no work in it yet, and she is most likely at home now, on another device.
pub(super) fn find_or_add(
    database: &mut Database,
    class: &Class,
    identity: IdentityHash,
    name: &Name,
) -> Result<Pupil> {
    const CLAIM: &str = "UPDATE pupils SET has_opened = 1 WHERE id = ?1 AND has_opened = 0";
    if let Some(pupil) = by_device(database, class, identity)? {
        if !pupil.has_opened {
            database.execute(CLAIM, values![pupil.id])?;
        }
        return Ok(pupil);
    }
    let others = Pupil::of_class(database, class)?;
    let unclaimed =
        others.iter().find(|other| !other.has_opened && other.name.folded() == name.folded());
    let pupil = match unclaimed {
        Some(pupil) if database.execute(CLAIM, values![pupil.id])? > 0 => {
            // Her device at school would share the work with whoever has claimed her name.
            database.execute("DELETE FROM credentials WHERE pupil = ?1", values![pupil.id])?;
            pupil.clone()
        }
        _ => add(database, class, name, &others)?,
    };
    database.execute(ADD_DEVICE, values![class.id, identity.0, pupil.id]).map(|_| pupil)
}

/// Nobody whom her teacher has listed, and nobody who has done anything.
const HAS_ONLY_LOOKED_IN: &str =
    "is_listed = 0 AND NOT EXISTS (SELECT 1 FROM attempts WHERE pupil = pupils.id)
    AND NOT EXISTS (SELECT 1 FROM rulings WHERE pupil = pupils.id)";

fn add(database: &mut Database, class: &Class, name: &Name, others: &[Pupil]) -> Result<Pupil> {
    if others.len() >= MAX_PUPILS {
        let oldest = format!(
            "DELETE FROM pupils WHERE id = (SELECT min(id) FROM pupils WHERE class = ?1 AND {HAS_ONLY_LOOKED_IN})"
        );
        require(database.execute(&oldest, values![class.id])? > 0, Refusal::HomeworkFull)?;
    }
    let mut pupil = newcomer(class, name, others);
    let insert = "INSERT INTO pupils (class, name, code, pictures, is_listed, has_opened) VALUES (?1, ?2, ?3, '', 0, 1) RETURNING id";
    pupil.id = database.value(insert, values![class.id, &*pupil.name, pupil.code.to_string()])?;
    database.execute(
        "INSERT INTO assignees SELECT id, ?2, 0 FROM assignments WHERE class = ?1",
        values![class.id, pupil.id],
    )?;
    Ok(pupil)
}

/// The row that the device had until now goes if it is empty, or is free again if her teacher listed it.
fn move_device(
    database: &mut Database,
    class: &Class,
    identity: IdentityHash,
    personal_code: Code,
) -> Result<()> {
    let owner = Pupil::all(
        database,
        "class = ?1 AND code = ?2",
        values![class.id, personal_code.to_string()],
    )?
    .pop();
    let owner = owner.ok_or(Refusal::WrongPersonalCode)?;
    if let Some(before) =
        by_device(database, class, identity)?.filter(|before| before.id != owner.id)
    {
        database.execute(
            "DELETE FROM credentials WHERE class = ?1 AND identity = ?2",
            values![class.id, identity.0],
        )?;
        let unused = "id = ?1 AND NOT EXISTS (SELECT 1 FROM credentials WHERE pupil = ?1)";
        database.execute(
            &format!("DELETE FROM pupils WHERE {unused} AND {HAS_ONLY_LOOKED_IN}"),
            values![before.id],
        )?;
        let free = format!(
            "UPDATE pupils SET has_opened = 0 WHERE {unused} AND NOT EXISTS (SELECT 1 FROM attempts WHERE pupil = ?1)"
        );
        database.execute(&free, values![before.id])?;
    }
    database.execute(
        &format!("{ADD_DEVICE} ON CONFLICT DO NOTHING"),
        values![class.id, identity.0, owner.id],
    )?;
    let oldest = "DELETE FROM credentials WHERE pupil = ?1 AND id NOT IN (
        SELECT id FROM credentials WHERE pupil = ?1 ORDER BY id DESC LIMIT ?2)";
    database.execute(oldest, values![owner.id, MAX_DEVICES]).map(drop)
}

pub fn open(database: &mut Database, visit: &Visit, now: i64) -> Result<Opened> {
    let class = Class::by_code(database, visit.code)?.filter(|class| class.kind == Kind::Homework);
    let class = class.ok_or(Refusal::WrongCode)?;
    let homework = Assignment::of_class(database, &class)?.pop().ok_or(Refusal::WrongCode)?;
    let pupil = database.atomically(|database| {
        if let Some(personal_code) = visit.personal_code {
            move_device(database, &class, visit.identity, personal_code)?;
        }
        let pupil = find_or_add(database, &class, visit.identity, &visit.name)?;
        let is_let_in = "SELECT count(*) FROM assignees WHERE pupil = ?1 AND may_catch_up = 1";
        let is_open =
            !homework.is_closed || database.value::<u32>(is_let_in, values![pupil.id])? > 0;
        require(is_open, Refusal::HomeworkClosed).map(|()| pupil)
    })?;
    let work = attempts::whole_work(database, &class.zone, pupil.id)?;
    let workload = Workload { class: &class, assignments: Vec::new(), work: &work, now };
    let (code, personal_code) = (visit.code.to_string().into(), pupil.code.to_string().into());
    let (prepared, work) =
        workload.prepare(&homework, Homework { code, personal_code, ..Homework::default() })?;
    let role = Role::Pupil { assignment: homework.id, card: None, work };
    Ok(Opened { name: pupil.name, role, place: Place::OwnRoom(Box::new(prepared)) })
}

/// As the teacher has renamed her in the room.
pub fn rename(
    database: &mut Database,
    lesson: AssignmentId,
    identity: IdentityHash,
    name: &Name,
) -> Result<()> {
    let statement = "UPDATE pupils SET name = ?3 WHERE id = (SELECT pupil FROM credentials
        WHERE class = (SELECT class FROM assignments WHERE id = ?1) AND identity = ?2)";
    database.execute(statement, values![lesson.0, identity.0, &**name]).map(drop)
}

pub(super) fn by_key(database: &mut Database, key: Token) -> Result<(Class, Assignment)> {
    let teacher = teachers::find(database, key)?;
    require(!teacher.has_desk, Refusal::KeyOpensADesk)?;
    let class = Class::find(database, "teacher = ?1", values![teacher.id])?
        .ok_or(Refusal::WrongTeacherKey)?;
    let assignment =
        Assignment::of_class(database, &class)?.pop().ok_or(Refusal::WrongTeacherKey)?;
    Ok((class, assignment))
}

pub fn change(database: &mut Database, key: Token, change: HomeworkChange, now: i64) -> Result<()> {
    let change = match change {
        HomeworkChange::Close => AssignmentChange::Close,
        HomeworkChange::Reopen => AssignmentChange::Reopen,
        HomeworkChange::Delete => AssignmentChange::Delete,
    };
    database.atomically(|database| {
        let (class, assignment) = by_key(database, key)?;
        changes::change_assignment(database, &class, &assignment, &change, now)
    })
}
