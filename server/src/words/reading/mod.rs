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
use std::{fmt, fs::File, io::Read, path::Path};
use wordrace_protocol::extra::ListRows;
use wordrace_protocol::{Label, Preview, Sentence, Text};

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
pub(crate) struct Choices {
    /// The column of words, and after it those of hints and categories, such as `2, 3, 1`.
    pub column: Option<Label>,
    pub header: Option<bool>,
    pub sheet: Option<Label>,
    pub language: Option<&'static Language>,
    /// The list came over the network: its limits are smaller, and advice names commands, not flags.
    pub uploaded: bool,
}

impl Choices {
    /// How the host spells an option: `--column` or `/column`.
    fn option(&self, name: &str) -> String {
        format!("{}{name}", if self.uploaded { "/" } else { "--" })
    }
}

#[derive(Debug)]
pub(crate) struct Reading {
    pub list: WordList,
    pub language: Option<&'static Language>,
    /// The format that was found, then each choice that was made.
    pub notes: Vec<String>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl Reading {
    /// The notes, up to `named` of the skipped rows, and a count.
    pub(crate) fn report(&self, named: usize) -> Vec<String> {
        let skipped = self.skipped.iter().take(named).map(Skipped::to_string);
        let unnamed = self.skipped_count - skipped.len();
        let rest = (unnamed > 0).then(|| format!("and {unnamed} more rows skipped"));
        let entries = if self.list.len() == 1 { "entry" } else { "entries" };
        let count = format!("{} {entries}, {} skipped", self.list.len(), self.skipped_count);
        self.notes.iter().cloned().chain(skipped).chain(rest).chain([count]).collect()
    }

    pub(crate) fn preview(&self) -> Preview {
        let sample = self.list.iter().take(5);
        let skipped = self.skipped.iter().take(3).map(Skipped::to_string);
        Preview {
            notes: self.notes.iter().cloned().chain(skipped).map(Sentence::from).collect(),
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

#[derive(Debug, PartialEq)]
pub(crate) struct Skipped {
    pub row: usize,
    pub text: Text<40>,
    pub reason: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {} skipped ('{}'): {}", self.row, self.text, self.reason)
    }
}

/// Names the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Unreadable(pub String);

impl Unreadable {
    pub(crate) fn fault() -> Self {
        Self("the server failed to read it; try a plain list of words".into())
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

type Rows<'a> = Box<dyn Iterator<Item = Result<Row, Unreadable>> + 'a>;

pub(crate) fn read_file(path: &Path, choices: &Choices) -> Result<Reading, Unreadable> {
    let failed = |error: std::io::Error| Unreadable(format!("{error}; check the file's name"));
    let too_large =
        || Unreadable(format!("it is larger than {} MiB; split it", MAX_FILE_BYTES / MIB));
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

pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, Unreadable> {
    read_showing(bytes, choices, &mut ListRows::default(), &|| true)
}

/// Fills `shown` as far as it gets, so that a host can choose the columns of a list that is refused.
/// It stops as soon as the outcome `is_wanted` no more.
pub(crate) fn read_showing(
    bytes: &[u8],
    choices: &Choices,
    shown: &mut ListRows,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Reading, Unreadable> {
    let go_on =
        || is_wanted().then_some(()).ok_or_else(|| Unreadable("nobody waits for it".into()));
    go_on()?;
    let mut notes = Vec::new();
    let decoded;
    let rows = if bytes.starts_with(b"PK\x03\x04") {
        workbook::rows(bytes, choices, &mut notes)?
    } else {
        decoded = decoding::decode(bytes, choices)?;
        delimited::rows(&decoded.0, decoded.1, choices, &mut notes)?
    };
    let reading = collect(Box::new(rows.map(|row| go_on().and(row))), choices, notes, shown)?;
    if choices.uploaded && reading.list.bytes() > MAX_UPLOADED_LIST_BYTES {
        return Err(Unreadable(format!(
            "it holds more than {} MiB of text; leave some out",
            MAX_UPLOADED_LIST_BYTES as u64 / MIB
        )));
    }
    Ok(reading)
}

fn collect(
    mut rows: Rows,
    choices: &Choices,
    mut notes: Vec<String>,
    shown: &mut ListRows,
) -> Result<Reading, Unreadable> {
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
        notes.push(format!("duplicates merged: {}", list.merged));
    }
    if let Some(first) = shortened.first() {
        notes.push(format!(
            "rows with a grammar note left out, or a long category or hint cut short: {}, first row {first}",
            shortened.len()
        ));
    }
    let list = list.finish().ok_or_else(|| match skipped.last() {
        Some(example) => Unreadable(format!("no row holds a word that can be played; {example}")),
        None => Unreadable("it holds no words; put one on each line".into()),
    })?;
    Ok(Reading { list, language: layout.language, notes, skipped, skipped_count })
}

/// Returns whether the row fitted whole, or why it was skipped.
fn add(row: &Row, layout: &Layout, list: &mut ListBuilder) -> Result<bool, String> {
    if row.number < layout.first_row || (row.width() == 1 && row.cell(layout.word).ends_with(':')) {
        return Err("it looks like a title".into());
    }
    if row.filled().next().is_some_and(|(_, first)| tidy::is_comment(first)) {
        return Err("it starts like a comment".into());
    }
    if layout.has_list_markers && tidy::is_prose(row.cell(layout.word)) {
        return Err("it is a sentence between the items of a list".into());
    }
    if row.cell(layout.word).is_empty() {
        return Err("its word cell is empty".into());
    }
    let annotated = tidy::word(row.cell(layout.word));
    let plain = tidy::without_notes(annotated);
    let word = playable(plain).map_err(|reason| reason.to_string())?;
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
