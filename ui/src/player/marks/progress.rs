//! A class's term as sheets, each with its name.

use crate::Catalogue;
use wordrace_protocol::desk::{AssignmentRecord, ClassRecord, PupilResult};
use wordrace_protocol::{Progress, SheetCell};

/// Each pupil over the weeks, the hardest words, and the commonest wrong spellings.
pub fn progress_sheets(record: &ClassRecord, t: Catalogue) -> Vec<(String, Vec<Vec<SheetCell>>)> {
    let text = |cells: &[String]| cells.iter().map(SheetCell::text).collect::<Vec<_>>();
    let row = |first: String, cell: &dyn Fn(&AssignmentRecord) -> SheetCell, last: String| {
        let cells = record.assignments.iter().map(cell);
        [SheetCell::Text(first)]
            .into_iter()
            .chain(cells)
            .chain([SheetCell::Text(last)])
            .collect::<Vec<_>>()
    };
    let heading = |one: &AssignmentRecord| {
        SheetCell::Text(t.sheet_assignment(
            &one.name,
            one.due.as_ref().unwrap_or(&one.set),
            one.words,
        ))
    };
    let mut pupils = vec![row(t.marks_pupil(), &heading, t.sheet_to_practise())];
    let mut late = vec![text(&[t.marks_pupil(), t.sheet_late_with()])];
    for (index, pupil) in record.pupils.iter().enumerate() {
        let result = |one: &AssignmentRecord| one.results.get(index).copied().flatten();
        let words: Vec<&str> = pupil.to_practise.iter().map(|word| &**word).collect();
        pupils.push(row(pupil.name.to_string(), &|one| cell(result(one), t), words.join(", ")));
        let was_late = record
            .assignments
            .iter()
            .filter(|one| result(one).is_some_and(|result| result.score.is_late));
        late.extend(was_late.map(|one| vec![SheetCell::text(&pupil.name), heading(one)]));
    }

    let mut hardest = vec![text(&[t.sheet_word(), t.marks_right_first_time(), t.sheet_asked()])];
    for word in &record.hardest {
        hardest.push(vec![
            SheetCell::text(&word.word),
            SheetCell::number(word.right),
            SheetCell::number(word.asked),
        ]);
    }
    let mut spellings = vec![text(&[t.sheet_word(), t.sheet_typed(), t.sheet_pupils()])];
    for one in &record.misspellings {
        spellings.push(vec![
            SheetCell::text(&one.word),
            SheetCell::text(&one.typed),
            SheetCell::number(one.pupils),
        ]);
    }
    vec![
        (t.marks_progress(), pupils),
        (t.sheet_late(), late),
        (t.sheet_hardest(), hardest),
        (t.marks_wrong_spellings(), spellings),
    ]
}

/// Only finished work is a number, so that an average takes no absence for a zero.
fn cell(result: Option<PupilResult>, t: Catalogue) -> SheetCell {
    match result.map(|result| result.score) {
        None => SheetCell::text(""),
        Some(score) => match score.progress {
            Progress::Finished => SheetCell::number(score.right),
            Progress::Begun => SheetCell::Text(t.sheet_unfinished(score.right, score.done)),
            Progress::NotBegun => SheetCell::Text(t.progress_not_begun()),
        },
    }
}
