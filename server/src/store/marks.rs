//! How each pupil did on each word.

use super::{assignments, pupils};
use crate::calendar::Day;
use crate::game::MarkRecord;
use rusqlite::{Connection, Result, Row, params};
use wordrace_protocol::extra::{Assignment, Mark, MarkedPupil, MarksPage, Spelling};
use wordrace_protocol::{Label, Token, Word};

/// With the longest spellings, so many still fit a frame.
const PAGE_MARKS: usize = 100;
/// Page 0 has the words and page 1 the pupils. A later one has the marks from its number less this.
const FIRST_MARKS_PAGE: u64 = 2;

const COLUMNS: &str = "pupil, word, is_review, solved, mistakes, spellings, id";

/// The first mark for a word stands, so doing it again in a second window changes nothing.
pub(super) fn save(database: &mut Connection, records: &[&MarkRecord], today: Day) -> Result<()> {
    let transaction = database.transaction()?;
    for MarkRecord { assignment, identity, name, mark } in records {
        let Some(assignment) = *assignment else { continue };
        if !transaction
            .prepare_cached("SELECT 1 FROM assignments WHERE id = ? AND NOT closed")?
            .exists([assignment.0])?
        {
            continue;
        }
        let Some(pupil) = pupils::find_or_add(&transaction, assignment, *identity, name, true)?
        else {
            continue;
        };
        let spellings: Vec<&str> = mark.spellings.iter().map(|spelling| &**spelling).collect();
        transaction
            .prepare_cached("INSERT OR IGNORE INTO marks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                assignment.0,
                pupil.id(),
                mark.word,
                mark.is_review,
                mark.solved,
                mark.mistakes,
                spellings.join("\n"),
                today.0
            ])?;
    }
    transaction.commit()
}

pub(super) fn of_pupil(database: &Connection, pupil: i64) -> Result<Vec<Mark>> {
    let mut query = database
        .prepare_cached(&format!("SELECT {COLUMNS} FROM marks WHERE pupil = ? ORDER BY id"))?;
    query.query_map([pupil], read)?.collect()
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
            let query =
                format!("SELECT {COLUMNS} FROM marks WHERE assignment = ? AND id >= ? ORDER BY id");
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
