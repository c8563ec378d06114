//! One assignment's marks, by pupil and word: whole for the desk, and in pages for the wire.

use super::assignment::Assignment;
use super::class::Class;
use super::{attempts, one_off, teachers};
use crate::sql::{Database, Result, values};
use std::ops::Range;
use wordrace_game::{AssignmentId, MAX_WORDS, Occasion, Work};
use wordrace_protocol::{Id, Label, Mark, MarkedPupil, MarksPage, Token, Word};

/// Each has two marks at most. With the longest spellings, so many still fit a frame.
const CELLS_ON_A_PAGE: usize = 50;
/// Page 0 has the words and page 1 the pupils. The number of a later one names a pupil and a word.
const FIRST_MARKS_PAGE: u64 = 2;

fn about(class: &Class, assignment: &Assignment) -> wordrace_protocol::Assignment {
    let label = |text: Option<String>| Label::from(text.unwrap_or_default());
    wordrace_protocol::Assignment {
        words: assignment.words.list.iter().map(|entry| Word::new(entry.word)).collect(),
        name: assignment.words.label.clone(),
        code: label(class.code.map(|code| code.to_string())),
        set: class.zone.day_at(assignment.made).to_string().into(),
        due: label(assignment.due.map(|due| due.to_string())),
        expires: class.expires.to_string().into(),
        is_closed: assignment.is_closed && !assignment.is_live,
        is_test: assignment.rules.is_test(),
        unstored: 0,
    }
}

/// Of those who were given it, from the id `first` on.
fn pupils(
    database: &mut Database,
    class: &Class,
    assignment: &Assignment,
    first: i64,
    most: usize,
) -> Result<Vec<(MarkedPupil, Work)>> {
    let query = "SELECT id, name, may_catch_up FROM assignees JOIN pupils ON pupils.id = pupil
        WHERE assignment = ?1 AND pupil >= ?2 ORDER BY pupil LIMIT ?3";
    let rows: Vec<(i64, String, bool)> =
        database.all(query, values![assignment.id.0, first, most as i64])?;
    let range = values![assignment.id.0, first, rows.last().map_or(first, |row| row.0)];
    let condition = "assignment = ?1 AND pupil BETWEEN ?2 AND ?3 AND set_aside = 0";
    let mut works = attempts::works(database, &class.zone, condition, range)?;
    let with_work = |(id, name, may_catch_up): (i64, String, bool)| {
        let work = works.remove(&id).unwrap_or_default();
        let is_late = assignment.score(&work, may_catch_up).is_late;
        (MarkedPupil { id: id.unsigned_abs(), name: name.into(), is_late }, work)
    };
    Ok(rows.into_iter().map(with_work).collect())
}

fn add_marks(
    page: &mut MarksPage,
    assignment: &Assignment,
    pupil: u64,
    work: &Work,
    words: Range<usize>,
) {
    let all = [Occasion::First, Occasion::Again]
        .into_iter()
        .flat_map(|occasion| work.on(assignment.id, occasion));
    for (asking, tries) in all.filter(|(asking, _)| words.contains(&(asking.word as usize))) {
        let list = if tries.is_finished() { &mut page.marks } else { &mut page.begun };
        list.push(Mark { pupil, ..tries.mark(asking) });
    }
}

pub fn whole(database: &mut Database, key: Token, id: Id) -> Result<MarksPage> {
    let teacher = teachers::find(database, key)?;
    let (class, assignment) = Assignment::of_teacher(database, teacher.id, id)?;
    let mut page = MarksPage { about: Some(about(&class, &assignment)), ..MarksPage::default() };
    for (pupil, work) in pupils(database, &class, &assignment, 0, u32::MAX as usize)? {
        add_marks(&mut page, &assignment, pupil.id, &work, 0..assignment.len());
        page.pupils.push(pupil);
    }
    Ok(page)
}

/// For the key of one lesson or homework, whose id comes with it.
pub fn page(database: &mut Database, key: Token, number: u64) -> Result<(AssignmentId, MarksPage)> {
    let (class, assignment) = one_off::by_key(database, key)?;
    let mut page =
        MarksPage { next: (number < FIRST_MARKS_PAGE).then(|| number + 1), ..MarksPage::default() };
    let Some(place) = number.checked_sub(FIRST_MARKS_PAGE) else {
        if number == 0 {
            page.about = Some(about(&class, &assignment));
        } else {
            let all = pupils(database, &class, &assignment, 0, u32::MAX as usize)?;
            page.pupils = all.into_iter().map(|(pupil, _)| pupil).collect();
        }
        return Ok((assignment.id, page));
    };
    let (first, first_word) = (place / MAX_WORDS as u64, place as usize % MAX_WORDS);
    let (words, mut room) = (assignment.len().min(MAX_WORDS), CELLS_ON_A_PAGE);
    for (pupil, work) in pupils(database, &class, &assignment, first as i64, room / words + 3)? {
        let start = if pupil.id == first { first_word.min(words) } else { 0 };
        let end = words.min(start + room);
        add_marks(&mut page, &assignment, pupil.id, &work, start..end);
        room -= end - start;
        if end < words {
            page.next = Some(FIRST_MARKS_PAGE + pupil.id * MAX_WORDS as u64 + end as u64);
            break;
        }
    }
    Ok((assignment.id, page))
}
