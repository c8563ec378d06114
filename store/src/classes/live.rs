//! A class's live lesson, and the room in which it is held.

use super::assignment::Assignment;
use super::{class::Kind, require, teachers};
use crate::sql::{Database, Result, values};
use wordrace_game::{AssignmentId, Edition, IdentityHash, Prepared};
use wordrace_protocol::{Code, Id, Refusal, Token};

/// What a new room for it is to play, and the code of the room that it had last.
pub fn lesson_to_teach(
    database: &mut Database,
    key: Token,
    id: Id,
) -> Result<(Prepared, Option<Code>)> {
    let teacher = teachers::find(database, key)?;
    let (class, lesson) = Assignment::of_teacher(database, teacher.id, id)?;
    require(lesson.is_live && class.kind == Kind::Class, Refusal::NoLongerThere)?;
    let prepared = Prepared::live_lesson(lesson.edition(), lesson.words.clone(), lesson.rules);
    Ok((prepared.of_class(lesson.classwork(&class)), lesson.room.filter(|_| !lesson.is_closed)))
}

/// Its pupils are then led to that room.
pub fn note_opened(database: &mut Database, id: AssignmentId, room: Code, now: i64) -> Result<()> {
    let statement = "UPDATE assignments SET room = ?2, opened = ?3, closed = 0 WHERE id = ?1";
    require(
        database.execute(statement, values![id.0, room.to_string(), now])? > 0,
        Refusal::NoLongerThere,
    )
}

/// It stays on, unless it has ended.
pub fn note_teachers_presence(database: &mut Database, id: AssignmentId, now: i64) -> Result<()> {
    let statement = "UPDATE assignments SET opened = ?2 WHERE id = ?1 AND closed = 0";
    database.execute(statement, values![id.0, now]).map(drop)
}

/// Its teacher, and then its pupils. `None` if it has ended, has changed, or is held in another room.
pub fn admitted_to(
    database: &mut Database,
    lesson: Edition,
    room: Code,
) -> Result<Option<Vec<IdentityHash>>> {
    let query = "SELECT key_hash FROM assignments JOIN classes ON classes.id = class JOIN teachers ON teachers.id = teacher
        WHERE assignments.id = ?1 AND revision = ?2 AND room = ?3 AND closed = 0";
    let wanted = values![lesson.id.0, lesson.revision, room.to_string()];
    let Some(teacher) = database.first(query, wanted)? else { return Ok(None) };
    let query = "SELECT identity FROM assignees JOIN credentials USING (pupil) WHERE assignment = ?1 ORDER BY credentials.id";
    let pupils = database.all(query, values![lesson.id.0])?;
    Ok(Some([teacher].into_iter().chain(pupils).map(|(hash,)| IdentityHash(hash)).collect()))
}

/// Unless it has been opened again since `ended`.
pub fn end_lesson(database: &mut Database, id: AssignmentId, ended: i64) -> Result<()> {
    let statement = "UPDATE assignments SET room = NULL, opened = NULL, closed = 1
        WHERE id = ?1 AND is_live = 1 AND coalesce(opened, 0) <= ?2";
    database.execute(statement, values![id.0, ended]).map(drop)
}
