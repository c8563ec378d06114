//! How each pupil did on each word.

use super::sql::{Database, Result, values};
use super::{assignments, pupils};
use crate::calendar::Day;
use wordrace_game::{MarkRecord, Work};
use wordrace_protocol::{Assignment, Mark, MarkedPupil, MarksPage, Spelling};
use wordrace_protocol::{Label, Token, Word};

/// With the longest spellings, so many still fit a frame.
const PAGE_MARKS: usize = 100;
/// Page 0 has the words and page 1 the pupils. A later one has the marks from its number less this.
const FIRST_MARKS_PAGE: u64 = 2;

const COLUMNS: &str = "pupil, word, is_review, solved, mistakes, spellings, helped, seen, id";
type Columns = (i64, u32, bool, bool, u32, String, bool, bool, i64);

/// Says of each whether it was taken. A finished word stands, and neither mistakes nor help are taken back.
pub(super) fn save(
    database: &mut Database,
    records: &[&MarkRecord],
    today: Day,
) -> Result<Vec<bool>> {
    database.transaction(|database| {
        records.iter().map(|record| insert(database, record, today)).collect()
    })
}

fn insert(database: &mut Database, record: &MarkRecord, today: Day) -> Result<bool> {
    let MarkRecord { assignment: Some(assignment), identity, name, mark, is_finished } = record
    else {
        return Ok(false);
    };
    if database.value::<u32>(
        "SELECT count(*) FROM assignments WHERE id = ?1 AND closed = 0",
        values![assignment.0],
    )? == 0
    {
        return Ok(false);
    }
    let Some(pupil) = pupils::find_or_add(database, *assignment, *identity, name, true)? else {
        return Ok(false);
    };
    let spellings: Vec<&str> = mark.spellings.iter().map(|spelling| &**spelling).collect();
    let upsert = "INSERT INTO marks (assignment, pupil, word, is_review, solved, mistakes, spellings, day, finished, helped, seen)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
        ON CONFLICT (pupil, word, is_review) DO UPDATE SET solved = ?5, day = ?8, finished = ?9,
            helped = marks.helped | ?10, seen = marks.seen | ?11,
            mistakes = CASE WHEN ?6 > marks.mistakes THEN ?6 ELSE marks.mistakes END,
            spellings = CASE WHEN length(?7) > length(marks.spellings) THEN ?7 ELSE marks.spellings END
        WHERE marks.finished = 0";
    let Mark { word, is_review, solved, mistakes, was_helped, was_seen, .. } = *mark;
    let row = values![
        assignment.0,
        pupil.id(),
        word,
        is_review,
        solved,
        mistakes,
        spellings.join("\n"),
        today.0,
        *is_finished,
        was_helped,
        was_seen
    ];
    Ok(database.execute(upsert, row)? > 0)
}

pub(super) fn of_pupil(database: &mut Database, pupil: i64) -> Result<Work> {
    let query =
        format!("SELECT {COLUMNS} FROM marks WHERE pupil = ?1 AND finished = ?2 ORDER BY id");
    let mut marks = |finished: bool| {
        database
            .all(&query, values![pupil, finished])
            .map(|rows| rows.into_iter().map(read).collect())
    };
    Ok(Work { finished: marks(true)?, begun: marks(false)? })
}

/// `None` if the key opens nothing.
pub(super) fn page(
    database: &mut Database,
    key: Token,
    number: u64,
    today: Day,
) -> Result<Option<MarksPage>> {
    let Some(stored) = assignments::by_key(database, key, today)? else { return Ok(None) };
    let next = (number < FIRST_MARKS_PAGE).then(|| number + 1);
    let mut page = MarksPage { next, ..MarksPage::default() };
    match number {
        0 => {
            let label = |text: Option<String>| Label::from(text.unwrap_or_default());
            let about = page.about.insert(Assignment::default());
            about.words = stored.draft.words.list.iter().map(|item| Word::new(item.word)).collect();
            about.code = label(stored.code.map(|code| code.to_string()));
            [about.set, about.due, about.expires] =
                [Some(stored.set_on), stored.due, Some(stored.expires)]
                    .map(|day| label(day.map(|day| day.to_string())));
            (about.is_closed, about.is_test) = (stored.is_closed, stored.draft.rules.is_test());
        }
        1 => {
            let query =
                "SELECT id, name, EXISTS (SELECT 1 FROM marks WHERE pupil = pupils.id AND day > ?1)
                FROM pupils WHERE assignment = ?2 ORDER BY id";
            for (id, name, is_late) in database.all::<(i64, String, bool)>(
                query,
                values![stored.due.map(|due| due.0), stored.id.0],
            )? {
                let mut pupil = MarkedPupil::default();
                (pupil.id, pupil.name, pupil.is_late) = (id.unsigned_abs(), name.into(), is_late);
                page.pupils.push(pupil);
            }
        }
        _ => {
            let from = i64::try_from(number - FIRST_MARKS_PAGE).unwrap_or(i64::MAX);
            let query = format!(
                "SELECT {COLUMNS} FROM marks WHERE assignment = ?1 AND finished = 1 AND id >= ?2 ORDER BY id LIMIT ?3"
            );
            let rows: Vec<Columns> =
                database.all(&query, values![stored.id.0, from, PAGE_MARKS as u32 + 1])?;
            page.next = rows.get(PAGE_MARKS).map(|(.., id)| id.unsigned_abs() + FIRST_MARKS_PAGE);
            page.marks = rows.into_iter().take(PAGE_MARKS).map(read).collect();
        }
    }
    Ok(Some(page))
}

fn read(
    (pupil, word, is_review, solved, mistakes, spellings, was_helped, was_seen, _): Columns,
) -> Mark {
    let (pupil, spellings) = (pupil.unsigned_abs(), spellings.lines().map(Spelling::new).collect());
    Mark { pupil, word, is_review, solved, mistakes, spellings, was_helped, was_seen }
}
