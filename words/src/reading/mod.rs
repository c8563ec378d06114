//! Reads a host's list: bytes to rows, rows to a layout, cells to entries.
//!
//! One principle decides: find the table, see what each column holds, and ask where no reading
//! clearly wins. Every guess that is made on the way becomes a note, and every row or column of text
//! that is left out is named.

mod columns;
mod decoding;
mod delimited;
mod entries;
mod flash_cards;
mod header;
mod layout;
mod lines;
mod names;
mod row;
mod side_by_side;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod workbook;

pub use table::Table;

use super::{Language, ListItem, WordList, Words};
use entries::Collector;
use layout::Layout;
use row::{PassedOver, Row, Rows};
use std::{fs::File, io::Read, path::Path, sync::Arc};
use wordrace_protocol::{Fate, Label, ListError, Note, Preview, SkipReason, Skipped, Text, clean};
use wordrace_protocol::{ListOptions, Refusal};

const MIB: u64 = 1024 * 1024;
const MAX_FILE_BYTES: u64 = 64 * MIB;
/// With the upload itself, a room then holds under 3 MiB.
const MAX_UPLOADED_LIST_BYTES: usize = 2 * MIB as usize;
/// Columns beyond these are not looked at.
const MAX_COLUMNS: usize = 64;
/// Rows beyond these are counted but not named.
const MAX_NAMED_SKIPS: usize = 10_000;
/// How many rows the layout is judged from.
const SAMPLE_ROWS: usize = 200;
/// A preview has the first entries, and then those with several answers. It must fit a frame.
const PREVIEW_START: usize = 5;
const PREVIEW_ENTRIES: usize = 30;
const PREVIEW_SKIPS: usize = 50;

/// What is `None` is detected.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The column of words, and after it those of hints, categories, sentences and accepted answers,
    /// such as `2, 3, 1`.
    pub column: Option<Label>,
    pub header: Option<bool>,
    pub sheet: Option<Label>,
    pub language: Option<&'static Language>,
    pub hint_language: Option<&'static Language>,
    /// The host's own, for a list that names none.
    pub likely_language: Option<&'static Language>,
    /// Of a file of text, such as `windows-1250`.
    pub encoding: Option<Label>,
    /// Words and hints change places, with their languages.
    pub is_reversed: bool,
    /// It comes from the page's table: UTF-8, with tabs between the columns in that order, and an
    /// entry on each line. Nothing is guessed.
    pub is_exact: bool,
    /// The list came over the network, so its limits are smaller.
    pub uploaded: bool,
}

impl Choices {
    pub fn for_upload(options: ListOptions) -> Result<Self, Refusal> {
        let parse = |code: Option<Label>| code.map(|code| Language::parse(&code)).transpose();
        Ok(Self {
            column: options.column,
            header: options.header,
            sheet: options.sheet,
            language: parse(options.language).map_err(Refusal::UnknownLanguage)?,
            hint_language: parse(options.hint_language).map_err(Refusal::UnknownLanguage)?,
            likely_language: options.likely_language.and_then(|tag| Language::parse(&tag).ok()),
            encoding: options.encoding,
            is_reversed: options.is_reversed,
            is_exact: options.is_exact,
            uploaded: true,
        })
    }
}

#[derive(Debug)]
pub struct Reading {
    pub list: WordList,
    pub language: Option<&'static Language>,
    pub hint_language: Option<&'static Language>,
    /// The format that was found, then each choice that was made.
    pub notes: Vec<Note>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl Reading {
    pub fn into_words(self, label: Label) -> Words {
        let Self { list, language, hint_language, .. } = self;
        Words { list: Arc::new(list), language, hint_language, label }
    }

    pub fn preview(&self) -> Preview {
        let is_shown = |(index, entry): &(usize, ListItem)| {
            *index < PREVIEW_START || !entry.answers.is_empty()
        };
        let shown = |(_, entry): (usize, ListItem)| {
            let answers = entry.accepted().collect::<Vec<_>>().join(" | ");
            (answers.into(), Text::new(entry.category), Text::new(entry.hint_or_sentence()))
        };
        let skipped = self.skipped.iter().take(PREVIEW_SKIPS).cloned().map(Note::Skipped);
        Preview {
            notes: self.notes.iter().cloned().chain(skipped).collect(),
            sample: self
                .list
                .iter()
                .enumerate()
                .filter(is_shown)
                .take(PREVIEW_ENTRIES)
                .map(shown)
                .collect(),
            entries: self.list.len() as u32,
            skipped: self.skipped_count as u32,
        }
    }
}

pub fn read_file(path: &Path, choices: &Choices) -> Result<Reading, ListError> {
    let failed = |error: std::io::Error| ListError::CannotOpen(error.to_string().into());
    let too_large = || ListError::FileTooLarge(MAX_FILE_BYTES / MIB);
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe or a device reports no size.
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)? as u64
        > MAX_FILE_BYTES
    {
        return Err(too_large());
    }
    read(&bytes, choices)
}

pub fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, ListError> {
    read_showing(bytes, choices, &mut Table::default(), &|| true)
}

/// Fills `table` as far as it gets, so that a host can answer a question about her list. It stops as
/// soon as the outcome `is_wanted` no more.
pub fn read_showing(
    bytes: &[u8],
    choices: &Choices,
    table: &mut Table,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Reading, ListError> {
    let go_on = || is_wanted().then_some(()).ok_or(ListError::Unfinished);
    go_on()?;
    let (mut notes, passed_over) = (Vec::new(), PassedOver::default());
    let text;
    let rows = if choices.is_exact {
        text = String::from_utf8_lossy(bytes);
        exact_rows(&text)
    } else if bytes.starts_with(b"PK\x03\x04") {
        workbook::rows(bytes, choices, &mut notes, &mut table.layout, &passed_over)?
    } else {
        let decoded = decoding::decode(bytes, choices)?;
        text = decoded.text;
        let (rows, form) = delimited::rows(&text, choices, &passed_over)?;
        notes.push(Note::Text { encoding: Label::new(decoded.encoding.name()), form });
        notes.extend(decoded.is_guessed.then_some(Note::GuessedEncoding));
        rows
    };
    let rows = Box::new(rows.map(|row| go_on().and(row)));
    let reading = collect(rows, choices, notes, table, &passed_over)?;
    if choices.uploaded && reading.list.bytes() > MAX_UPLOADED_LIST_BYTES {
        return Err(ListError::TextTooLarge(MAX_UPLOADED_LIST_BYTES as u64 / MIB));
    }
    Ok(reading)
}

fn exact_rows(text: &str) -> Rows<'_> {
    let row = |(line, number): (&str, usize)| {
        let cells =
            line.split('\t').take(MAX_COLUMNS).map(|cell| clean(cell).into_owned()).collect();
        Row { number, cells, ..Row::default() }
    };
    Box::new(text.lines().zip(1..).map(row).filter(|row| row.width() > 0).map(Ok))
}

fn collect<'a>(
    mut rows: Rows<'a>,
    choices: &Choices,
    mut notes: Vec<Note>,
    table: &mut Table,
    passed_over: &'a PassedOver,
) -> Result<Reading, ListError> {
    if !choices.is_exact {
        rows = side_by_side::unstack(without_comments(rows, passed_over), choices, &mut notes)?;
    }
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let layout = Layout::detect(&sample, choices, &mut notes).inspect_err(|_| {
        sample.iter().for_each(|row| table.add(row, || Fate::Unread));
    })?;
    layout.show(&mut table.layout);

    let mut collector = Collector::new(&layout, table);
    for row in sample.into_iter().map(Ok).chain(rows) {
        collector.add(row?);
    }
    let (named, unnamed) = passed_over.take();
    named.into_iter().for_each(|(row, reason)| collector.skip(&row, reason));
    let reading = collector.finish(choices, notes, unnamed)?;
    [table.layout.language, table.layout.hint_language] =
        [reading.language, reading.hint_language].map(|language| Some(Label::new(language?.code)));
    Ok(reading)
}

fn without_comments<'a>(rows: Rows<'a>, passed_over: &'a PassedOver) -> Rows<'a> {
    Box::new(rows.filter_map(|row| match row {
        Ok(row) if row.is_comment() => {
            passed_over.add(row, SkipReason::Comment);
            None
        }
        other => Some(other),
    }))
}

fn cut(text: &str, max_bytes: usize) -> &str {
    text[..text.floor_char_boundary(max_bytes)].trim_end()
}
