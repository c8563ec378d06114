//! What a teacher changes at her desk. Each change is stored whole, or not at all.

use super::assignment::{Assignment, RULES};
use super::class::{Class, DAYS_A_CLASS_IS_KEPT, DAYS_A_ONE_OFF_IS_KEPT, Kind};
use super::places::{Places, Sort};
use super::teachers::{self, Teacher};
use super::{lists, require, roster};
use crate::calendar::{Day, Zone};
use crate::sql::{Database, Result, values};
use wordrace_protocol::desk::{AssignmentChange, ClassChange, DeskChange, NewWork};
use wordrace_protocol::{Id, Label, Mode, Refusal, Rule, Rules, Token};

/// Returns the ids of what it has made.
pub fn apply(
    database: &mut Database,
    key: Token,
    change: &DeskChange,
    places: Places,
    now: i64,
) -> Result<Vec<Id>> {
    database.atomically(|database| {
        let teacher = teachers::find_to_change(database, key, now)?;
        match change {
            DeskChange::AddClass { name, zone, roster } => {
                return Ok(vec![add_class(database, &teacher, (name, zone, roster), places, now)?]);
            }
            DeskChange::SetWork(work) => return set_work(database, &teacher, work, now),
            DeskChange::DeleteDesk => {
                _ = database.execute("DELETE FROM teachers WHERE id = ?1", values![teacher.id])?
            }
            DeskChange::DeleteList(id) => {
                database.execute(
                    "DELETE FROM lists WHERE teacher = ?1 AND id = ?2",
                    values![teacher.id, id.0],
                )?;
            }
            DeskChange::Class(id, change) => {
                let class = use_class(database, &teacher, "id = ?2", *id, now)?;
                change_class(database, &class, change, now)?;
            }
            DeskChange::Pupil(id, change) => {
                let class = use_class(
                    database,
                    &teacher,
                    "id = (SELECT class FROM pupils WHERE id = ?2)",
                    *id,
                    now,
                )?;
                roster::change(database, &class, *id, change)?;
            }
            DeskChange::Assignment(id, change) => {
                let (class, assignment) = Assignment::of_teacher(database, teacher.id, *id)?;
                class.note_use(database, false, now)?;
                change_assignment(database, &class, &assignment, change, now)?;
            }
        }
        Ok(Vec::new())
    })
}

/// `condition` finds it by `?2`.
fn use_class(
    database: &mut Database,
    teacher: &Teacher,
    condition: &str,
    id: Id,
    now: i64,
) -> Result<Class> {
    let class =
        Class::find(database, &format!("teacher = ?1 AND {condition}"), values![teacher.id, id.0])?;
    let class = class.ok_or(Refusal::NoLongerThere)?;
    class.note_use(database, false, now).map(|()| class)
}

fn add_class(
    database: &mut Database,
    teacher: &Teacher,
    (name, zone, roster): (&Label, &str, &str),
    places: Places,
    now: i64,
) -> Result<Id> {
    require(teacher.has_desk, Refusal::KeyOpensNoDesk)?;
    require(!name.is_empty(), Refusal::NameIsMissing)?;
    let zone = Zone::named(zone)?;
    places.take(database, Sort::Of(Kind::Class), now)?;
    let expires = Day(zone.day_at(now).0 + DAYS_A_CLASS_IS_KEPT);
    let class = Class {
        id: 0,
        teacher: teacher.id,
        kind: Kind::Class,
        name: name.clone(),
        code: None,
        zone,
        expires,
        has_work: false,
    };
    let class = class.insert(database, places.source)?;
    roster::add(database, &class, roster, now)?;
    teachers::check_size(database, teacher).map(|()| Id(class.id))
}

fn set_work(
    database: &mut Database,
    teacher: &Teacher,
    work: &NewWork,
    now: i64,
) -> Result<Vec<Id>> {
    let mut words = lists::find(database, teacher, work.list)?;
    if !work.name.is_empty() {
        words.label = work.name.clone();
    }
    let mut rules = Rules::for_mode(Mode::Lesson);
    for (name, value) in &work.rules {
        let rule = name.parse().ok().filter(|rule: &Rule| RULES.contains(rule));
        let rule = rule.ok_or_else(|| Refusal::UnknownRule(name.clone()))?;
        require(rule.usual_values().contains(&&**value), Refusal::BadValue(rule))?;
        rules.set(rule, value).map_err(|_| Refusal::BadValue(rule))?;
    }
    require(!work.classes.is_empty(), Refusal::NoPupils)?;
    let mut made = Vec::new();
    for (id, pupils) in &work.classes {
        let class = use_class(database, teacher, "id = ?2", *id, now)?;
        let due = work.due.as_ref().filter(|_| !work.is_live);
        let assignment = Assignment {
            list: Some(work.list.0),
            is_live: work.is_live,
            due: due.map(|due| Day::parse_due(due, class.zone.day_at(now))).transpose()?,
            ..Assignment::new(&class, words.clone(), rules, now)
        };
        assignment.insert(database, pupils.as_deref())?;
        teachers::check_size(database, teacher)?;
        made.push(Id(assignment.id.0));
    }
    Ok(made)
}

fn change_class(
    database: &mut Database,
    class: &Class,
    change: &ClassChange,
    now: i64,
) -> Result<()> {
    match change {
        ClassChange::Describe { name, zone } => {
            require(!name.is_empty() || class.kind != Kind::Class, Refusal::NameIsMissing)?;
            let (statement, zone) =
                ("UPDATE classes SET name = ?2, zone = ?3 WHERE id = ?1", Zone::named(zone)?);
            database.execute(statement, values![class.id, &**name, zone.name()]).map(drop)
        }
        ClassChange::AddPupils(text) => {
            require(class.kind == Kind::Class, Refusal::KeyOpensNoDesk)?;
            roster::add(database, class, text, now)
        }
        ClassChange::Delete => class.delete(database),
    }
}

pub(super) fn change_assignment(
    database: &mut Database,
    class: &Class,
    assignment: &Assignment,
    change: &AssignmentChange,
    now: i64,
) -> Result<()> {
    let id = assignment.id.0;
    let mut run = |statement: &str| database.execute(statement, values![id]).map(drop);
    match change {
        AssignmentChange::Describe { name, due } => {
            describe(database, class, assignment, name, due.as_deref(), now)
        }
        AssignmentChange::Close => {
            run("UPDATE assignments SET closed = 1, opened = NULL WHERE id = ?1")
        }
        AssignmentChange::Reopen => run("UPDATE assignments SET closed = 0 WHERE id = ?1"),
        AssignmentChange::Delete if class.kind == Kind::Class => {
            run("DELETE FROM assignments WHERE id = ?1")
        }
        AssignmentChange::Delete => class.delete(database),
        AssignmentChange::GiveTo(pupil) => {
            let is_past = !assignment.is_out(class.zone.day_at(now)) || assignment.has_lapsed(now);
            give(database, class, assignment, *pupil, is_past)
        }
        AssignmentChange::LetCatchUp(pupil) => give(database, class, assignment, *pupil, true),
        AssignmentChange::LetTryAgain(pupil) => {
            require(!assignment.is_on(now), Refusal::LessonIsOn)?;
            give(database, class, assignment, *pupil, true)?;
            let hers = "SET set_aside = set_aside + 1 WHERE assignment = ?1 AND pupil = ?2";
            let begun = "SELECT (SELECT count(*) FROM attempts WHERE assignment = ?1 AND pupil = ?2 AND set_aside = 0 AND occasion <= 1)
                + (SELECT count(*) FROM rulings WHERE assignment = ?1 AND pupil = ?2 AND set_aside = 0)";
            // A second click must not push her first go out of sight.
            if database.value::<u32>(begun, values![id, pupil.0])? > 0 {
                database.execute(
                    &format!("UPDATE attempts {hers} AND occasion <= 1"),
                    values![id, pupil.0],
                )?;
                database.execute(&format!("UPDATE rulings {hers}"), values![id, pupil.0])?;
            }
            Ok(())
        }
        AssignmentChange::Overrule { pupil, word, is_right } => {
            require(assignment.answer(*word).is_some(), Refusal::NoLongerThere)?;
            let earlier = "DELETE FROM rulings WHERE assignment = ?1 AND pupil = ?2 AND word = ?3 AND set_aside = 0";
            database.execute(earlier, values![id, pupil.0, *word])?;
            let Some(is_right) = *is_right else { return Ok(()) };
            let insert = "INSERT INTO rulings SELECT assignment, pupil, ?3, ?4, 0 FROM assignees WHERE assignment = ?1 AND pupil = ?2";
            require(
                database.execute(insert, values![id, pupil.0, *word, is_right])? > 0,
                Refusal::NoLongerThere,
            )
        }
    }
}

fn describe(
    database: &mut Database,
    class: &Class,
    assignment: &Assignment,
    name: &str,
    due: Option<&str>,
    now: i64,
) -> Result<()> {
    require(!name.is_empty() || class.kind != Kind::Class, Refusal::NameIsMissing)?;
    // It may be moved to any day since it was set, to put a slip right.
    let (set_on, today) = (class.zone.day_at(assignment.made), class.zone.day_at(now));
    let read = |due: &str| match Day::parse_due(due, today) {
        Err(Refusal::DueDatePast(_)) => Day::parse(due)
            .filter(|day| *day >= set_on)
            .ok_or(Refusal::DueDatePast(Label::new(due))),
        outcome => outcome,
    };
    let due = due.filter(|_| !assignment.is_live).map(read).transpose()?;
    let statement = "UPDATE assignments SET name = ?2, due = ?3 WHERE id = ?1";
    database.execute(statement, values![assignment.id.0, name, due.map(|due| due.0)])?;
    if let Some(due) = due.filter(|_| class.kind == Kind::Homework) {
        let expires = class.expires.0.max(due.0 + DAYS_A_ONE_OFF_IS_KEPT);
        database
            .execute("UPDATE classes SET expires = ?2 WHERE id = ?1", values![class.id, expires])?;
    }
    Ok(())
}

fn give(
    database: &mut Database,
    class: &Class,
    assignment: &Assignment,
    pupil: Id,
    may_catch_up: bool,
) -> Result<()> {
    // Nobody can come back to a lesson that had no class.
    require(class.kind != Kind::Lesson, Refusal::KeyOpensNoDesk)?;
    let statement =
        "INSERT INTO assignees SELECT ?1, id, ?4 FROM pupils WHERE id = ?2 AND class = ?3
        ON CONFLICT (assignment, pupil) DO UPDATE SET may_catch_up = ?4";
    require(
        database.execute(statement, values![assignment.id.0, pupil.0, class.id, may_catch_up])? > 0,
        Refusal::NoLongerThere,
    )
}
