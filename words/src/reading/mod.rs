//! Reads a host's list: bytes to rows, rows to a layout, cells to entries.
//!
//! One principle decides: find the table, see what each column holds, and ask where no reading
//! clearly wins. Every guess that is made on the way becomes a note, and every row left out is named.

mod columns;
mod decoding;
mod delimited;
mod flash_cards;
mod header;
mod layout;
mod lines;
mod names;
mod side_by_side;
#[cfg(test)]
mod tests;
mod tidy;
mod workbook;

use super::list::{ListBuilder, ListItem};
use super::{Language, WordList, playable};
use layout::Layout;
use std::{fs::File, io::Read, path::Path};
use wordrace_protocol::{
    Label, ListError, ListRows, Note, Preview, Sentence, SkipReason, Skipped, Text,
};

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
/// How much of a list its host is shown as it stands.
const SHOWN_ROWS: usize = 6;
const SHOWN_COLUMNS: usize = 16;

/// What is `None` is detected.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The column of words, and after it those of hints and categories, such as `2, 3, 1`.
    pub column: Option<Label>,
    pub header: Option<bool>,
    pub sheet: Option<Label>,
    pub language: Option<&'static Language>,
    /// Of a file of text, such as `windows-1250`.
    pub encoding: Option<Label>,
    /// The list came over the network, so its limits are smaller.
    pub uploaded: bool,
}

#[derive(Debug)]
pub struct Reading {
    pub list: WordList,
    pub language: Option<&'static Language>,
    /// The format that was found, then each choice that was made.
    pub notes: Vec<Note>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl Reading {
    pub fn preview(&self) -> Preview {
        let sample = self.list.iter().take(5);
        let skipped = self.skipped.iter().take(3).cloned().map(Note::Skipped);
        Preview {
            notes: self.notes.iter().cloned().chain(skipped).collect(),
            sample: sample
                .map(|entry| {
                    (Text::new(entry.word), Text::new(entry.category), Text::new(entry.hint))
                })
                .collect(),
            entries: self.list.len() as u32,
            skipped: self.skipped_count as u32,
        }
    }
}

/// `number` is as the host's editor or spreadsheet shows it.
#[derive(Clone, Debug)]
struct Row {
    number: usize,
    cells: Vec<String>,
}

impl Row {
    /// `None` for a blank row or a comment.
    fn new<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let row = Self { number, cells: cells.into_iter().map(tidy::cell).collect() };
        let first = row.filled().next()?.1;
        let is_comment = tidy::is_comment(first) && (row.width() == 1 || first.starts_with("# "));
        (!is_comment).then_some(row)
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    fn width(&self) -> usize {
        self.filled().count()
    }
}

type Rows<'a> = Box<dyn Iterator<Item = Result<Row, ListError>> + 'a>;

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
    read_showing(bytes, choices, &mut ListRows::default(), &|| true)
}

/// Fills `shown` as far as it gets, so that a host can choose the columns of a list that is refused.
/// It stops as soon as the outcome `is_wanted` no more.
pub fn read_showing(
    bytes: &[u8],
    choices: &Choices,
    shown: &mut ListRows,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Reading, ListError> {
    let go_on = || is_wanted().then_some(()).ok_or(ListError::Unfinished);
    go_on()?;
    let mut notes = Vec::new();
    let decoded;
    let rows = if bytes.starts_with(b"PK\x03\x04") {
        workbook::rows(bytes, choices, &mut notes)?
    } else {
        decoded = decoding::decode(bytes, choices)?;
        let (rows, form) = delimited::rows(&decoded.text, choices)?;
        notes.push(Note::Text { encoding: Label::new(decoded.encoding.name()), form });
        notes.extend(decoded.is_guessed.then_some(Note::GuessedEncoding));
        rows
    };
    let reading = collect(Box::new(rows.map(|row| go_on().and(row))), choices, notes, shown)?;
    if choices.uploaded && reading.list.bytes() > MAX_UPLOADED_LIST_BYTES {
        return Err(ListError::TextTooLarge(MAX_UPLOADED_LIST_BYTES as u64 / MIB));
    }
    Ok(reading)
}

fn collect(
    mut rows: Rows,
    choices: &Choices,
    mut notes: Vec<Note>,
    shown: &mut ListRows,
) -> Result<Reading, ListError> {
    rows = side_by_side::unstack(rows, choices, &mut notes)?;
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let cells =
        |row: &Row| row.cells.iter().take(SHOWN_COLUMNS).map(|cell| Text::new(cell)).collect();
    shown.rows = sample.iter().take(SHOWN_ROWS).map(cells).collect();
    let layout = Layout::detect(&sample, choices, &mut notes)?;
    [shown.word, shown.hint, shown.category] =
        [Some(layout.word), layout.hint, layout.category].map(|column| column?.try_into().ok());
    let (mut list, mut skipped, mut skipped_count) = (ListBuilder::new(), Vec::new(), 0);
    let mut shortened = Vec::new();
    for row in sample.into_iter().map(Ok).chain(rows) {
        let row = row?;
        if layout.is_header(&row) {
            continue;
        }
        match add(&row, &layout, &mut list) {
            Ok(whole) => shortened.extend((!whole).then_some(row.number)),
            Err(reason) => {
                skipped_count += 1;
                let text =
                    row.filled().find(|(column, _)| *column >= layout.word).or(row.filled().next());
                let text = Text::new(text.unwrap_or_default().1);
                if skipped.len() < MAX_NAMED_SKIPS {
                    skipped.push(Skipped { row: row.number, text, reason });
                }
            }
        }
    }
    if list.merged > 0 {
        notes.push(Note::Merged(list.merged));
    }
    if let Some(&first) = shortened.first() {
        notes.push(Note::Shortened { rows: shortened.len(), first });
    }
    let list = list.finish().ok_or_else(|| match skipped.last() {
        Some(example) => ListError::NothingPlayable(example.clone()),
        None => ListError::Empty,
    })?;
    Ok(Reading { list, language: layout.language, notes, skipped, skipped_count })
}

/// Returns whether the row fitted whole, or why it was skipped.
fn add(row: &Row, layout: &Layout, list: &mut ListBuilder) -> Result<bool, SkipReason> {
    if row.number < layout.first_row || (row.width() == 1 && row.cell(layout.word).ends_with(':')) {
        return Err(SkipReason::Title);
    }
    if row.filled().next().is_some_and(|(_, first)| tidy::is_comment(first)) {
        return Err(SkipReason::Comment);
    }
    if layout.has_list_markers && tidy::is_prose(row.cell(layout.word)) {
        return Err(SkipReason::Prose);
    }
    if row.cell(layout.word).is_empty() {
        return Err(SkipReason::NoWord);
    }
    let annotated = tidy::word(row.cell(layout.word));
    let plain = tidy::without_notes(annotated);
    let word = playable(plain).map_err(SkipReason::Unplayable)?;
    let (category, hint) =
        (layout.category.map_or("", |column| row.cell(column)), layout.hint_of(row));
    let entry = ListItem {
        word: &word,
        category: cut(category, Label::MAX_BYTES),
        hint: cut(&hint, Sentence::MAX_BYTES),
    };
    list.add(entry);
    Ok(plain == annotated && entry.category == category && entry.hint == hint)
}

fn cut(text: &str, max_bytes: usize) -> &str {
    text[..text.floor_char_boundary(max_bytes)].trim_end()
}
