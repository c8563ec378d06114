//! Attempts, which are only ever added, and the work that they make up.

use super::class::{self, Class, Kind};
use super::{one_off, require};
use crate::StoreError;
use crate::calendar::Zone;
use crate::sql::{Database, FromRow, Result, Value, values};
use std::collections::HashMap;
use wordrace_game::{Asking, AssignmentId, Attempt, AttemptRecord, Deed, Occasion, Work};
use wordrace_protocol::{Help, Refusal};

/// It can be handed in any number of times, and is stored once.
#[derive(Clone)]
pub struct NewAttempt {
    record: AttemptRecord,
    nonce: i64,
    made: i64,
}

impl NewAttempt {
    pub fn new(record: AttemptRecord, now: i64) -> Self {
        Self { record, nonce: rand::random(), made: now }
    }
}

const HELP: [(Help, &str); 4] = [
    (Help::Look, "look"),
    (Help::Length, "length"),
    (Help::Letter, "next_letter"),
    (Help::Bank, "bank"),
];

/// For the columns `deed, typed, is_right`.
fn columns_of(deed: &Deed) -> (&'static str, String, bool) {
    let bare = |name| (name, String::new(), false);
    match deed {
        Deed::Spelt { text, is_right } => ("spelt", text.to_string(), *is_right),
        Deed::TriedLetter { letter, is_miss } => ("letter", letter.to_string(), !is_miss),
        Deed::Copied => bare("copied"),
        Deed::MissedLetter => bare("missed_letter"),
        Deed::Help(help) => {
            bare(HELP.iter().find(|known| known.0 == *help).map_or("", |known| known.1))
        }
        Deed::AskedToBeShown => bare("shown"),
        Deed::NoAnswer => bare("no_answer"),
    }
}

fn deed_of(name: &str, typed: String, is_right: bool) -> Option<Deed> {
    Some(match name {
        "spelt" => Deed::Spelt { text: typed.into(), is_right },
        "letter" => Deed::TriedLetter { letter: typed.parse().ok()?, is_miss: !is_right },
        "copied" => Deed::Copied,
        "missed_letter" => Deed::MissedLetter,
        "shown" => Deed::AskedToBeShown,
        "no_answer" => Deed::NoAnswer,
        help => Deed::Help(HELP.iter().find(|known| known.1 == help)?.0),
    })
}

/// Of each pupil. `condition` names columns that attempts and rulings both have.
pub(super) fn works(
    database: &mut Database,
    zone: &Zone,
    condition: &str,
    values: Vec<Value>,
) -> Result<HashMap<i64, Work>> {
    type Columns = (i64, i64, i64, u32, i32, String, String, bool, bool, i64);
    let query = format!(
        "SELECT id, pupil, assignment, word, occasion, deed, typed, is_right, ends_word, made
            FROM attempts WHERE {condition}
        UNION ALL SELECT 0, pupil, assignment, word, 0, 'ruling', '', is_right, 0, 0 FROM rulings WHERE {condition}
        ORDER BY 1"
    );
    let mut works: HashMap<i64, Work> = HashMap::new();
    database.for_each(&query, &values, &mut |row| {
        let (_, pupil, assignment, word, occasion, deed, typed, is_right, ends_word, made) =
            Columns::from_row(row)?;
        let occasion = match occasion {
            0 => Occasion::First,
            1 => Occasion::Again,
            day => Occasion::Later(day),
        };
        let (work, asking) = (
            works.entry(pupil).or_default(),
            Asking { assignment: AssignmentId(assignment), occasion, word },
        );
        if deed == "ruling" {
            work.overrule(asking, is_right);
        } else {
            let deed = deed_of(&deed, typed, is_right).ok_or(StoreError::Unexpected)?;
            work.add(asking, Attempt { deed, ends_word, day: zone.day_at(made).0 });
        }
        Ok(())
    })?;
    Ok(works)
}

/// In all her assignments.
pub(super) fn whole_work(database: &mut Database, zone: &Zone, pupil: i64) -> Result<Work> {
    let mut works = works(database, zone, "pupil = ?1 AND set_aside = 0", values![pupil])?;
    Ok(works.remove(&pupil).unwrap_or_default())
}

/// Returns all that she has now done of that assignment.
pub fn add(database: &mut Database, new: &NewAttempt) -> Result<Work> {
    let AttemptRecord { identity, name, asking, attempt, revision, is_live } = &new.record;
    let query = format!(
        "SELECT {}, closed, credentials.pupil, may_catch_up
        FROM assignments JOIN classes ON classes.id = assignments.class
        LEFT JOIN credentials ON credentials.class = classes.id AND identity = ?2
        LEFT JOIN assignees ON assignment = ?1 AND assignees.pupil = credentials.pupil
        WHERE assignments.id = ?1",
        class::COLUMNS
    );
    let found = database.all_in_two(&query, values![asking.assignment.0, identity.0])?.pop();
    let (class, (is_closed, pupil, may_catch_up)): (
        class::Columns,
        (bool, Option<i64>, Option<bool>),
    ) = found.ok_or(Refusal::HomeworkChanged)?;
    let class = Class::read(class);
    let is_for_its_mark = !matches!(asking.occasion, Occasion::Later(_));
    require(
        !is_closed || *is_live || !is_for_its_mark || may_catch_up == Some(true),
        Refusal::HomeworkClosed,
    )?;
    let pupil = match pupil {
        Some(pupil) => pupil,
        None if class.kind == Kind::Class => return Err(Refusal::WrongCard.into()),
        None => {
            database
                .atomically(|database| one_off::find_or_add(database, &class, *identity, name))?
                .id
        }
    };

    // Before the attempt, so that a class which has one is never taken for empty.
    class.note_use(database, true, new.made)?;
    let occasion = match asking.occasion {
        Occasion::First => 0,
        Occasion::Again => 1,
        Occasion::Later(day) => day,
    };
    // The lock lets a correction of the list see this attempt, or else this attempt see the correction.
    let insert = format!(
        "INSERT INTO attempts (assignment, pupil, nonce, word, occasion, deed, typed, is_right, ends_word, made, set_aside)
        SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, 0 FROM assignments WHERE id = ?1 AND revision = ?11 {}
        ON CONFLICT DO NOTHING",
        database.lock_for_reading()
    );
    let (id, (deed, typed, is_right)) = (asking.assignment.0, columns_of(&attempt.deed));
    let row = values![
        id,
        pupil,
        new.nonce,
        asking.word,
        occasion,
        deed,
        typed,
        is_right,
        attempt.ends_word,
        new.made,
        *revision
    ];
    if database.execute(&insert, row)? == 0 {
        let earlier =
            "SELECT count(*) FROM attempts WHERE assignment = ?1 AND pupil = ?2 AND nonce = ?3";
        require(
            database.value::<u32>(earlier, values![id, pupil, new.nonce])? > 0,
            Refusal::HomeworkChanged,
        )?;
    }
    let hers = "pupil = ?1 AND assignment = ?2 AND set_aside = 0";
    Ok(works(database, &class.zone, hers, values![pupil, id])?.remove(&pupil).unwrap_or_default())
}
