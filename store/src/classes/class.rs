//! A class: finding it, how long it is kept, and its end.

use crate::calendar::{Day, Zone};
use crate::chance::unpredictable;
use crate::sql::{Database, Result, Value, values};
use wordrace_game::Source;
use wordrace_protocol::{Code, Label, Opens};

/// After its last use. The page says both, in `locales/en/classes.ftl`.
pub(super) const DAYS_A_CLASS_IS_KEPT: i32 = 365;
/// After it was due, or without a due date after it was set.
pub(super) const DAYS_A_ONE_OFF_IS_KEPT: i32 = 60;
const DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It has a roster.
    Class,
    Homework,
    Lesson,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Homework => "homework",
            Self::Lesson => "lesson",
        }
    }

    pub(super) fn named(name: &str) -> Self {
        [Self::Homework, Self::Lesson]
            .into_iter()
            .find(|kind| kind.name() == name)
            .unwrap_or(Self::Class)
    }
}

pub(super) struct Class {
    pub id: i64,
    pub teacher: i64,
    pub kind: Kind,
    pub name: Label,
    pub code: Option<Code>,
    pub zone: Zone,
    pub expires: Day,
    pub has_work: bool,
}

pub(super) const COLUMNS: &str =
    "classes.id, teacher, kind, classes.name, classes.code, zone, expires, has_work";
pub(super) type Columns = (i64, i64, String, String, Option<String>, String, i32, bool);

impl Class {
    pub(super) fn read((id, teacher, kind, name, code, zone, expires, has_work): Columns) -> Self {
        Self {
            id,
            teacher,
            kind: Kind::named(&kind),
            name: name.into(),
            code: code.and_then(|code| code.parse().ok()),
            zone: Zone::named(&zone).unwrap_or(Zone::UTC),
            expires: Day(expires),
            has_work,
        }
    }

    /// Oldest first. `condition` may name `?1` and `?2`.
    pub(super) fn all(
        database: &mut Database,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Vec<Self>> {
        let query = format!("SELECT {COLUMNS} FROM classes WHERE {condition} ORDER BY id");
        Ok(database.all(&query, values)?.into_iter().map(Self::read).collect())
    }

    pub(super) fn find(
        database: &mut Database,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Option<Self>> {
        Ok(Self::all(database, condition, values)?.pop())
    }

    pub(super) fn by_code(database: &mut Database, code: Code) -> Result<Option<Self>> {
        Self::find(database, "code = ?1", values![code.to_string()])
    }

    /// It takes the place of its `id` and `code` from the store.
    pub(super) fn insert(mut self, database: &mut Database, source: Source) -> Result<Self> {
        let opens = match self.kind {
            Kind::Class => Some(Opens::Class),
            Kind::Homework => Some(Opens::Homework),
            Kind::Lesson => None,
        };
        self.code = loop {
            match opens.map(|opens| Code::random(opens, unpredictable)) {
                Some(code) if Self::by_code(database, code)?.is_some() => {}
                code => break code,
            }
        };
        let statement =
            "INSERT INTO classes (teacher, kind, name, code, zone, expires, has_work, source)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, ?7) RETURNING id";
        let code = self.code.map(|code| code.to_string());
        let row = values![
            self.teacher,
            self.kind.name(),
            &*self.name,
            code,
            self.zone.name(),
            self.expires.0,
            source.0
        ];
        self.id = database.value(statement, row)?;
        Ok(self)
    }

    /// Most of the time this has nothing to write.
    pub(super) fn note_use(&self, database: &mut Database, is_work: bool, now: i64) -> Result<()> {
        let today = self.zone.day_at(now).0;
        let expires = self.expires.0.max(match self.kind {
            Kind::Class => today + DAYS_A_CLASS_IS_KEPT,
            Kind::Lesson if is_work && !self.has_work => today + DAYS_A_ONE_OFF_IS_KEPT,
            Kind::Lesson | Kind::Homework => 0,
        });
        if expires > self.expires.0 || (is_work && !self.has_work) {
            let statement =
                "UPDATE classes SET expires = ?2, has_work = has_work | ?3 WHERE id = ?1";
            database.execute(statement, values![self.id, expires, is_work])?;
        }
        Ok(())
    }

    /// With all that is in it, and with a key that opened nothing else.
    pub(super) fn delete(&self, database: &mut Database) -> Result<()> {
        match self.kind {
            Kind::Class => database.execute("DELETE FROM classes WHERE id = ?1", values![self.id]),
            _ => database.execute("DELETE FROM teachers WHERE id = ?1", values![self.teacher]),
        }
        .map(drop)
    }
}

pub(crate) fn erase_expired(database: &mut Database, now: i64) -> Result<()> {
    // Its last day has to be over wherever on Earth it is.
    let today = Zone::UTC.day_at(now - DAY / 2).0;
    database.execute("DELETE FROM classes WHERE expires < ?1", values![today])?;
    let without_a_class = "DELETE FROM teachers
        WHERE expires < ?1 AND NOT EXISTS (SELECT 1 FROM classes WHERE teacher = teachers.id)";
    database.execute(without_a_class, values![today])?;
    erase_lessons_results(database, now - i64::from(DAYS_A_ONE_OFF_IS_KEPT) * DAY)
}

/// Earlier releases stored a lesson's rounds too, with its pupils' names.
fn erase_lessons_results(database: &mut Database, before: i64) -> Result<()> {
    const OLD: &str = "SELECT id FROM rounds WHERE mode = 'lesson' AND ended < ?1";
    if database.first::<(i64,)>(&format!("{OLD} LIMIT 1"), values![before])?.is_none() {
        return Ok(());
    }
    let only_pupils = format!(
        "DELETE FROM players WHERE ranked_rounds = 0 AND id IN (
            SELECT player FROM results WHERE round IN ({OLD})
            EXCEPT SELECT player FROM results WHERE round NOT IN ({OLD}))"
    );
    database.execute(&only_pupils, values![before])?;
    database.execute(&format!("DELETE FROM results WHERE round IN ({OLD})"), values![before])?;
    database.execute(&format!("DELETE FROM rounds WHERE id IN ({OLD})"), values![before]).map(drop)
}
