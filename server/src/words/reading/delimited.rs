//! Text to rows: finds what separates the columns, if anything does.

use super::{Choices, Row, Rows, SAMPLE_ROWS, Unreadable, flash_cards, header, tidy};
use std::io::Cursor;

/// In order of trust: a comma is the likeliest to be part of a phrase.
const DELIMITERS: [(char, &str); 4] =
    [('\t', "tab"), (';', "semicolon"), ('|', "bar"), (',', "comma")];
/// What people type between a word and its meaning.
const GLOSS_SEPARATORS: [&str; 5] = [" - ", " – ", " — ", " = ", ": "];

const COLUMN_GAP: &str = "   ";

pub(super) fn rows<'a>(
    text: &'a str,
    encoding: &str,
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<Rows<'a>, Unreadable> {
    let lines = || text.lines().zip(1..).filter(|(line, _)| is_content(line));
    let sample: Vec<&str> =
        lines().take(SAMPLE_ROWS).map(|(line, _)| line.trim_matches(' ')).collect();
    if let Some(bookkeeping) = flash_cards::bookkeeping_columns(text) {
        notes.push(format!("{encoding} text, Anki cards: fronts are words and backs are hints"));
        let (delimiter, _) = delimiter(&sample).unwrap_or(DELIMITERS[0]);
        return Ok(flash_cards::cards(table(text, delimiter), bookkeeping));
    }
    let gloss = GLOSS_SEPARATORS.into_iter().find(|separator| is_glossary(&sample, separator));
    let Some((delimiter, name)) = delimiter(&sample).filter(|_| gloss.is_none()) else {
        let is_spaced =
            |line: &&&str| gloss.is_none() && after_marker_tab(line).contains(COLUMN_GAP);
        let has_gaps =
            sample.len() > 1 && sample.iter().filter(is_spaced).count() * 2 > sample.len();
        if has_gaps
            && !sample
                .iter()
                .any(|line| spaced_cells(line).filter(|cell| tidy::is_numbered(cell)).count() > 1)
        {
            return Err(Unreadable("runs of spaces divide its lines; put one word on each line, or commas between columns".into()));
        }
        notes.push(match gloss {
            Some(separator) => format!("{encoding} text, a word{separator}its hint on each line"),
            None => format!("{encoding} text, one entry on each line"),
        });
        let row = move |(line, number): (&str, usize)| match gloss
            .and_then(|gloss| split_gloss(line, gloss))
        {
            Some((word, hint)) => Row::new(number, [word, "", hint]),
            None if has_gaps => Row::new(number, spaced_cells(line)),
            None => Row::new(number, [after_marker_tab(line)]),
        };
        return Ok(Box::new(lines().filter_map(row).map(Ok)));
    };
    let mut rows = table(text, delimiter);
    if choices.column.is_none() && choices.header.is_none() {
        let start: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
        if is_one_line_of_words(&start, delimiter) {
            let column = choices.option("column");
            notes.push(format!("{encoding} text, {name}-separated words on one line (if they are columns: {column} 1)"));
            return Ok(Box::new(start.into_iter().flat_map(one_row_per_cell).map(Ok)));
        }
        if delimiter == ',' && is_paragraph_of_words(&start, &sample) {
            return Err(Unreadable(format!(
                "its lines may hold several words each, or a word and further columns; put all the \
                 words on one line or one on each, or say {} 1",
                choices.option("column")
            )));
        }
        rows = Box::new(start.into_iter().map(Ok).chain(rows));
    }
    notes.push(format!("{encoding} text, {name}-separated"));
    Ok(rows)
}

fn is_content(line: &str) -> bool {
    let line = line.trim();
    let heads_row_numbers = DELIMITERS
        .iter()
        .any(|(delimiter, _)| line.starts_with('#') && line[1..].starts_with(*delimiter));
    let names_the_delimiter = line.len() <= 5 && line.starts_with("sep=");
    // Also Markdown's fences, and the rule under its tables' headers.
    let is_blank = line.starts_with("```") || line.chars().all(|c| "-=|: ".contains(c));
    heads_row_numbers || !(is_blank || names_the_delimiter || tidy::is_comment(line))
}

fn spaced_cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(COLUMN_GAP).map(str::trim).filter(|cell| !cell.is_empty())
}

fn split_gloss<'a>(line: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    line.split_once(separator).filter(|(word, _)| word.contains(char::is_alphabetic))
}

fn is_glossary(sample: &[&str], separator: &str) -> bool {
    let is_gloss = |line: &&&str| {
        split_gloss(line, separator)
            .is_some_and(|(word, _)| !word.contains(DELIMITERS.map(|known| known.0)))
    };
    sample.len() > 1 && sample.iter().filter(is_gloss).count() * 2 > sample.len()
}

/// A word processor puts a tab after a list marker. A bare number before one is a column.
fn after_marker_tab(line: &str) -> &str {
    // Word's second level of bullets is the letter o.
    let is_marker = |cell: &str| {
        cell == "o" || (tidy::is_marker(cell) && !cell.chars().all(|c| c.is_ascii_digit()))
    };
    line.split_once('\t').filter(|(first, _)| is_marker(first)).map_or(line, |(_, rest)| rest)
}

fn delimiter(sample: &[&str]) -> Option<(char, &'static str)> {
    // For each line that has the delimiter outside quotes, whether a space follows its first use.
    let uses = |delimiter: char| {
        let first_use = move |line: &&str| {
            let line = after_marker_tab(line);
            let mut unquoted = line.trim_end_matches([delimiter, ' ']).split('"').step_by(2);
            unquoted
                .find_map(|part| part.split_once(delimiter))
                .map(|(_, rest)| rest.starts_with(' '))
        };
        sample.iter().filter_map(first_use)
    };
    let heads_columns = |delimiter: char| {
        let is_header = |line: &&str| {
            line.contains(delimiter) && line.split(delimiter).any(header::names_a_column)
        };
        sample.iter().take(header::HEADER_ROWS).any(is_header)
    };
    let most = DELIMITERS.iter().map(|(delimiter, _)| uses(*delimiter).count()).max()?;
    let is_usual = |delimiter| most > 0 && uses(delimiter).count() * 2 > most;
    // A few lines with ", " are phrases; a few with a bare "," are rows that have a category.
    let makes_columns = |delimiter| {
        delimiter != ',' || uses(',').any(|spaced| !spaced) || uses(',').count() * 2 >= sample.len()
    };
    let by_header = DELIMITERS.into_iter().find(|(delimiter, _)| heads_columns(*delimiter));
    by_header.or(DELIMITERS
        .into_iter()
        .find(|(delimiter, _)| is_usual(*delimiter) && makes_columns(*delimiter)))
}

fn table(text: &str, delimiter: char) -> Rows<'static> {
    // Comments become blank rows, which keeps the numbering. Spaces before a quote would hide it.
    let mut prepared = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        for (index, piece) in line.split(delimiter).enumerate().filter(|_| is_content(line)) {
            prepared.extend((index > 0).then_some(delimiter));
            let unspaced = piece.trim_start_matches(' ');
            prepared += if unspaced.starts_with('"') { unspaced } else { piece };
        }
        prepared += " \n";
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let records = reader.from_reader(Cursor::new(prepared)).into_records().zip(1..);
    Box::new(records.filter_map(move |(record, number)| match record {
        Ok(record) if record.iter().any(|cell| swallowed_rows(cell, delimiter)) => {
            Some(Err(Unreadable(format!(
                "row {number} opens a quote and does not close it; close or remove it"
            ))))
        }
        Ok(record) => Row::new(number, &record).map(Ok),
        Err(error) => Some(Err(Unreadable(format!("row {number} cannot be read: {error}")))),
    }))
}

/// Whether a quoted cell ran on to the end of the file, or over rows up to some later quote.
fn swallowed_rows(cell: &str, delimiter: char) -> bool {
    let looks_like_a_row =
        |line: &str| line.split(delimiter).skip(1).any(|next| !next.starts_with(' '));
    cell.ends_with('\n') || cell.lines().skip(1).any(looks_like_a_row)
}

/// Two or three cells could be a word, its category and its hint, unless commas divide them.
fn is_one_line_of_words(rows: &[Row], delimiter: char) -> bool {
    let (Some(line), 1..=2) = (rows.last(), rows.len()) else { return false };
    let has_title = rows.len() == 1 || (rows[0].width() == 1 && header::is_title(rows[0].cell(0)));
    let is_header = line.filled().all(|(_, cell)| header::names_a_column(cell));
    has_title && !is_header && (delimiter == ',' || line.width() > 3)
}

fn one_row_per_cell(row: Row) -> Vec<Row> {
    // A title may stand before the first word, up to a colon.
    let parts = row
        .filled()
        .flat_map(|(column, cell)| cell.split_inclusive(move |c| c == ':' && column == 0));
    parts.filter_map(|part| Row::new(row.number, [part])).collect()
}

/// Typed lines of many short cells, with nothing repeated as a category would be.
fn is_paragraph_of_words(rows: &[Row], lines: &[&str]) -> bool {
    let mut seen = std::collections::HashSet::new();
    let mut cells = rows.iter().flat_map(Row::filled).map(|(_, cell)| cell);
    rows.iter().any(|row| row.width() > 3)
        && lines.iter().any(|line| line.contains(", "))
        && cells.all(|cell| {
            cell.matches(' ').count() < 2 && !header::names_a_column(cell) && seen.insert(cell)
        })
}
