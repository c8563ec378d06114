//! Lists that stand next to each other, as on a worksheet, and are no table.

use super::{Choices, Row, Rows, SAMPLE_ROWS, header, tidy};
use wordrace_protocol::{Label, ListError, Note};

/// Gives each word a row of its own if every column holds words. Other rows pass as they are.
pub(super) fn unstack<'a>(
    mut rows: Rows<'a>,
    choices: &Choices,
    notes: &mut Vec<Note>,
) -> Result<Rows<'a>, ListError> {
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let is_numbered =
        |row: &&Row| row.filled().filter(|(_, cell)| tidy::is_numbered(cell)).count() > 1;
    let are_numbered = sample.iter().filter(is_numbered).count() * 2 > sample.len();
    let headings = sample
        .iter()
        .find(|row| row.width() > 1)
        .filter(|row| header::heads_several_lists(row))
        .cloned();
    let rows = sample.into_iter().map(Ok).chain(rows);
    if choices.column.is_some() || !(are_numbered || headings.is_some()) {
        return Ok(Box::new(rows));
    }
    notes.push(Note::EveryColumnHoldsWords);
    let split = move |row: Row| {
        let heading = |column| {
            headings
                .as_ref()
                .filter(|top| top.number < row.number)
                .map_or("", |top| super::cut(top.cell(column), Label::MAX_BYTES))
        };
        let words =
            row.filled().filter(|_| headings.as_ref().is_none_or(|top| top.number != row.number));
        words
            .filter_map(|(column, word)| Row::new(row.number, [word, heading(column)]))
            .map(Ok)
            .collect()
    };
    Ok(Box::new(rows.flat_map(move |row| row.map_or_else(|error| vec![Err(error)], &split))))
}
