//! Text to rows: finds the table, if the text is one. `lines` reads the rest.

use super::{
    Choices, MAX_COLUMNS, PassedOver, Row, Rows, SAMPLE_ROWS, flash_cards, header, lines, tidy,
};
use std::io::{Cursor, SeekFrom};
use wordrace_protocol::{Label, ListError, TextForm};

/// In order of trust: a comma is the likeliest to be part of a phrase.
pub(super) const DELIMITERS: [(char, &str); 4] =
    [('\t', "tab"), (';', "semicolon"), ('|', "bar"), (',', "comma")];

pub(super) fn rows<'a>(
    text: &'a str,
    choices: &Choices,
    passed_over: &'a PassedOver,
) -> Result<(Rows<'a>, TextForm), ListError> {
    let content = text.lines().filter(|line| is_content(line));
    let sample: Vec<&str> = content.take(SAMPLE_ROWS).map(|line| line.trim_matches(' ')).collect();
    if let Some(export) = flash_cards::Export::of(text) {
        let (guessed, _) = delimiter(&sample).unwrap_or(DELIMITERS[0]);
        let rows =
            table(text, export.separator.unwrap_or(guessed), export.header_lines, passed_over);
        return Ok((export.cards(rows), TextForm::Anki));
    }
    let shape = lines::Shape::of(&sample);
    if choices.column.is_none() && shape.as_ref().is_some_and(|own| own.may_head_groups(&sample)) {
        return Err(ListError::WordsOrColumns);
    }
    let Some((delimiter, name)) = delimiter(&sample).filter(|_| shape.is_none()) else {
        return lines::rows(text, &sample, shape, passed_over);
    };
    let mut rows = table(text, delimiter, 0, passed_over);
    if choices.column.is_none() && choices.header.is_none() {
        let start: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
        if is_one_line_of_words(&start, delimiter) {
            let rows = start.into_iter().flat_map(one_row_per_cell).map(Ok);
            return Ok((Box::new(rows), TextForm::OneLine(Label::new(name))));
        }
        if delimiter == ',' && is_paragraph_of_words(&start, &sample) {
            return Err(ListError::WordsOrColumns);
        }
        rows = Box::new(start.into_iter().map(Ok).chain(rows));
    }
    Ok((rows, TextForm::Table(Label::new(name))))
}

pub(super) fn is_content(line: &str) -> bool {
    let line = line.trim();
    let names_the_delimiter = line.len() <= 5 && line.starts_with("sep=");
    // Also Markdown's fences, and the rule under its tables' headers.
    let is_blank = line.starts_with("```") || line.chars().all(|c| "-=|: ".contains(c));
    // With a bare delimiter in it, it may be a row, which must not vanish without a word.
    let has_cells = || {
        line.split(DELIMITERS.map(|known| known.0))
            .skip(1)
            .any(|cell| !cell.is_empty() && !cell.starts_with(' '))
    };
    let is_comment =
        line == "#" || (tidy::is_comment(line) && (line.starts_with("# ") || !has_cells()));
    !(is_blank || names_the_delimiter || is_comment)
}

/// A word processor puts a tab after a list marker. A bare number before one is a column.
pub(super) fn after_marker_tab(line: &str) -> &str {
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
            line.contains(delimiter)
                && line.split(delimiter).take(MAX_COLUMNS).any(header::names_a_column)
        };
        sample.iter().take(header::HEADER_ROWS).any(is_header)
    };
    let most = DELIMITERS.iter().map(|(delimiter, _)| uses(*delimiter).count()).max()?;
    let is_usual = |delimiter| most > 0 && uses(delimiter).count() * 2 > most;
    // A few lines with ", " are phrases; a few with a bare "," are rows that have a category.
    let makes_columns = |delimiter| {
        delimiter != ',' || uses(',').any(|spaced| !spaced) || uses(',').count() * 2 >= sample.len()
    };
    // One that a space follows is punctuation, if another has ended the first cell before it.
    let is_inside_a_cell = |delimiter: char| {
        let follows_another = |line: &&&str| {
            let before = line.split_once(delimiter).map_or("", |(before, _)| before);
            DELIMITERS.iter().any(|(other, _)| {
                before.contains(*other) && is_usual(*other) && makes_columns(*other)
            })
        };
        uses(delimiter).all(|spaced| spaced)
            && sample.iter().filter(follows_another).count() == uses(delimiter).count()
    };
    let by_header = DELIMITERS.into_iter().find(|(delimiter, _)| heads_columns(*delimiter));
    by_header.or(DELIMITERS.into_iter().find(|(delimiter, _)| {
        is_usual(*delimiter) && makes_columns(*delimiter) && !is_inside_a_cell(*delimiter)
    }))
}

/// Comments are passed over only where a row would start, so a quoted cell can hold anything.
/// Those in the first `header_lines` describe the file, and are not named.
fn table<'a>(
    text: &'a str,
    delimiter: char,
    header_lines: usize,
    passed_over: &'a PassedOver,
) -> Rows<'a> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true).buffer_capacity(512);
    let (mut reader, mut number) = (builder.from_reader(Cursor::new(text)), 0);
    let mut next_row = move || -> Result<Option<Option<Row>>, ListError> {
        let start = reader.position().byte() as usize;
        let mut bytes = 0;
        for line in text[start..].split_inclusive('\n').take_while(|line| !is_content(line)) {
            (number, bytes) = (number + 1, bytes + line.len());
            if number > header_lines {
                passed_over.add_line(number, line);
            }
        }
        number += 1;
        // The text is in memory and is UTF-8, which leaves the reader nothing else to fail on.
        let unreadable = |_| ListError::UnclosedQuote { row: number };
        if bytes > 0 {
            let mut position = csv::Position::new();
            position.set_byte((start + bytes) as u64);
            reader.seek_raw(SeekFrom::Start(position.byte()), position).map_err(unreadable)?;
        }
        let mut record = csv::StringRecord::new();
        if !reader.read_record(&mut record).map_err(unreadable)? {
            return Ok(None);
        }
        let raw = &text[start + bytes..reader.position().byte() as usize];
        // A quote that nobody closed runs on over rows, to the end or up to some later quote.
        let is_quoted_whole =
            |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if record
            .iter()
            .take(MAX_COLUMNS)
            .any(|cell| cell.trim_end().contains('\n') && !is_quoted_whole(cell))
        {
            return Err(ListError::UnclosedQuote { row: number });
        }
        let cells = with_spaced_quotes_joined(&record, delimiter);
        Ok(Some(Row::new(number, cells.iter().map(String::as_str))))
    };
    let rows = std::iter::from_fn(move || next_row().transpose());
    Box::new(rows.filter_map(Result::transpose))
}

/// People type `cat, "small, furry"`. To the CSV standard, a quote after a space quotes nothing.
fn with_spaced_quotes_joined(record: &csv::StringRecord, delimiter: char) -> Vec<String> {
    let (mut cells, mut is_open): (Vec<String>, bool) = (Vec::new(), false);
    for piece in record {
        let opens = !is_open && piece.starts_with(' ') && piece.trim_start().starts_with('"');
        match cells.last_mut().filter(|_| is_open) {
            Some(cell) => cell.extend([&delimiter.to_string(), piece]),
            None => cells.push(piece.into()),
        }
        if opens || is_open {
            is_open ^= piece.matches('"').count() % 2 == 1;
            if let Some(cell) = cells.last_mut().filter(|_| !is_open)
                && let Some(inner) =
                    cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
            {
                *cell = inner.replace("\"\"", "\"");
            }
        }
    }
    cells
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
    let mut cells =
        rows.iter().flat_map(|row| row.filled().take(MAX_COLUMNS)).map(|(_, cell)| cell);
    let has_only_triples = rows.len() > 1 && rows.iter().all(|row| row.width() == 3);
    (has_only_triples || rows.iter().any(|row| row.width() > 3))
        && lines.iter().any(|line| line.contains(", "))
        && cells.all(|cell| {
            cell.matches(' ').count() < 2 && !header::names_a_column(cell) && seen.insert(cell)
        })
}
