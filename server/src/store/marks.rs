//! How each pupil did on each word.

use super::{assignments, pupils};
use crate::calendar::Day;
use crate::game::{MarkRecord, Work};
use rusqlite::{Connection, Result, Row, params};
use wordrace_protocol::extra::{Assignment, Mark, MarkedPupil, MarksPage, Spelling};
use wordrace_protocol::{Label, Token, Word};

/// With the longest spellings, so many still fit a frame.
const PAGE_MARKS: usize = 100;
/// Page 0 has the words and page 1 the pupils. A later one has the marks from its number less this.
const FIRST_MARKS_PAGE: u64 = 2;

const COLUMNS: &str = "pupil, word, is_review, solved, mistakes, spellings, id";

/// Says of each whether it was taken. A finished word stands, and mistakes are never taken back.
pub(super) fn save(
    database: &mut Connection,
    records: &[&MarkRecord],
    today: Day,
) -> Result<Vec<bool>> {
    let transaction = database.transaction()?;
    let taken =
        records.iter().map(|record| insert(&transaction, record, today)).collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(taken)
}

fn insert(database: &Connection, record: &MarkRecord, today: Day) -> Result<bool> {
    let MarkRecord { assignment: Some(assignment), identity, name, mark, is_finished } = record
    else {
        return Ok(false);
    };
    let mut is_open =
        database.prepare_cached("SELECT 1 FROM assignments WHERE id = ? AND NOT closed")?;
    if !is_open.exists([assignment.0])? {
        return Ok(false);
    }
    let Some(pupil) = pupils::find_or_add(database, *assignment, *identity, name, true)? else {
        return Ok(false);
    };
    let spellings: Vec<&str> = mark.spellings.iter().map(|spelling| &**spelling).collect();
    let mut upsert = database.prepare_cached(
        "INSERT INTO marks VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT (pupil, word, is_review) DO UPDATE SET
             solved = ?5, mistakes = max(mistakes, ?6), day = ?8, finished = ?9,
             spellings = iif(length(?7) > length(spellings), ?7, spellings)
         WHERE NOT finished",
    )?;
    let Mark { word, is_review, solved, mistakes, .. } = mark;
    let (assignment, spellings) = (assignment.0, spellings.join("\n"));
    let row = params![
        assignment,
        pupil.id(),
        word,
        is_review,
        solved,
        mistakes,
        spellings,
        today.0,
        is_finished
    ];
    Ok(upsert.execute(row)? > 0)
}

pub(super) fn of_pupil(database: &Connection, pupil: i64) -> Result<Work> {
    let query = format!("SELECT {COLUMNS} FROM marks WHERE pupil = ? AND finished = ? ORDER BY id");
    let mut query = database.prepare_cached(&query)?;
    let mut marks =
        |finished: bool| query.query_map(params![pupil, finished], read)?.collect::<Result<_>>();
    Ok(Work { finished: marks(true)?, begun: marks(false)? })
}

/// `None` if the key opens nothing.
pub(super) fn page(
    database: &Connection,
    key: Token,
    number: u64,
    today: Day,
) -> Result<Option<MarksPage>> {
    let Some(stored) = assignments::by_key(database, key, today)? else { return Ok(None) };
    let mut page = MarksPage::default();
    page.next = (number < FIRST_MARKS_PAGE).then(|| number + 1);
    match number {
        0 => {
            let label = |text: Option<String>| Label::from(text.unwrap_or_default());
            let about = page.about.insert(Assignment::default());
            about.words = stored.draft.words.list.iter().map(|item| Word::new(item.word)).collect();
            about.code = label(stored.code.map(|code| code.to_string()));
            [about.set, about.due, about.expires] =
                [Some(stored.set_on), stored.due, Some(stored.expires)]
                    .map(|day| label(day.map(|day| day.to_string())));
            about.is_closed = stored.is_closed;
        }
        1 => {
            let mut query = database.prepare_cached(
                "SELECT id, name, EXISTS (SELECT 1 FROM marks WHERE pupil = pupils.id AND day > ?)
                 FROM pupils WHERE assignment = ?",
            )?;
            let pupils =
                query.query_map(params![stored.due.map(|due| due.0), stored.id.0], |row| {
                    let mut pupil = MarkedPupil::default();
                    pupil.id = row.get::<_, i64>(0)?.unsigned_abs();
                    (pupil.name, pupil.is_late) = (row.get::<_, String>(1)?.into(), row.get(2)?);
                    Ok(pupil)
                })?;
            page.pupils = pupils.collect::<Result<_>>()?;
        }
        _ => {
            let from = i64::try_from(number - FIRST_MARKS_PAGE).unwrap_or(i64::MAX);
            let query = format!(
                "SELECT {COLUMNS} FROM marks WHERE assignment = ? AND finished AND id >= ? ORDER BY id"
            );
            let mut query = database.prepare_cached(&query)?;
            let mut rows = query.query([stored.id.0, from])?;
            while let Some(row) = rows.next()? {
                if page.marks.len() == PAGE_MARKS {
                    page.next = Some(row.get::<_, i64>(6)?.unsigned_abs() + FIRST_MARKS_PAGE);
                    break;
                }
                page.marks.push(read(row)?);
            }
        }
    }
    Ok(Some(page))
}

fn read(row: &Row) -> Result<Mark> {
    let mut mark = Mark::default();
    (mark.pupil, mark.word, mark.is_review) =
        (row.get::<_, i64>(0)?.unsigned_abs(), row.get(1)?, row.get(2)?);
    (mark.solved, mark.mistakes) = (row.get(3)?, row.get(4)?);
    mark.spellings = row.get::<_, String>(5)?.lines().map(Spelling::new).collect();
    Ok(mark)
}
