//! An xlsx or ods workbook to rows.

use super::{Choices, MAX_COLUMNS, MIB, Row, Rows, header};
use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use wordrace_protocol::{Label, ListError, NotAmong, Note};
use zip::ZipArchive;

const MAX_UNPACKED_BYTES: u64 = 128 * MIB;
/// For a workbook that anybody may have sent.
const MAX_UPLOAD_UNPACKED_BYTES: u64 = 4 * MIB;
/// Sheets so called are looked at last.
const NOT_LISTS: [&str; 6] = ["instruction", "read me", "readme", "about", "help", "notes"];
const MAX_SHEETS_NAMED: usize = 12;
/// What calamine holds for each place of an ods sheet, filled or not.
const ODS_CELL_BYTES: u64 = 32;

type Bytes<'a> = Cursor<&'a [u8]>;

/// Only the filled cells, so that one far to the right costs no more than any other.
struct Sheet {
    /// Each with its row and column.
    cells: Vec<((u32, u32), Box<str>)>,
    bytes: u64,
    limit: u64,
}

impl Sheet {
    fn add(&mut self, place: (u32, u32), value: &Data) -> Result<(), ListError> {
        let text = match value {
            // A spreadsheet turns the words true and false into these.
            Data::Bool(truth) => truth.to_string(),
            Data::Error(_) => "?".into(),
            other => other.to_string(),
        };
        // Many cells can share one long string, so the unpacked size does not bound this.
        self.bytes += text.len() as u64;
        if (place.1 as usize) < MAX_COLUMNS && !text.is_empty() {
            self.cells.push((place, text.into()));
        }
        within_limit(self.bytes, self.limit)
    }

    /// Each row is made only when it is asked for.
    fn into_rows(mut self) -> impl Iterator<Item = Row> {
        self.cells.sort_by_key(|(place, _)| *place);
        let mut cells = self.cells.into_iter().peekable();
        let rows = std::iter::from_fn(move || {
            let (index, _) = cells.peek()?.0;
            let mut row: Vec<Box<str>> = Vec::new();
            while let Some(((_, column), text)) = cells.next_if(|(place, _)| place.0 == index) {
                row.resize(column as usize, Box::default());
                row.push(text);
            }
            Some(Row::new(index as usize + 1, row.iter().map(|cell| &**cell)))
        });
        rows.flatten()
    }
}

/// Reads the sheet that was chosen, or else the first with a column of words under its name, or
/// else the first that holds anything.
pub(super) fn rows(
    bytes: &[u8],
    choices: &Choices,
    notes: &mut Vec<Note>,
) -> Result<Rows<'static>, ListError> {
    let limit = if choices.uploaded { MAX_UPLOAD_UNPACKED_BYTES } else { MAX_UNPACKED_BYTES };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive, limit)?;
    let is_xlsx = archive.index_for_name("xl/workbook.xml").is_some();
    if !is_xlsx {
        let not_a_workbook = || ListError::NotAList(Label::new("archive"));
        check_repeats(archive.by_name("content.xml").map_err(|_| not_a_workbook())?, limit)?;
    }
    let read = || match is_xlsx {
        true => best_sheet("xlsx", read_xlsx, bytes, choices, limit),
        false => best_sheet("ods", read_ods, bytes, choices, limit),
    };
    // calamine indexes by numbers that come from the file.
    let (rows, note) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(read))
        .map_err(|_| ListError::BrokenWorkbook)??;
    notes.push(note);
    Ok(rows)
}

fn best_sheet<'a, W: Reader<Bytes<'a>, Error: Display>>(
    format: &str,
    read: fn(&mut W, &str, &mut Sheet) -> Result<(), ListError>,
    bytes: &'a [u8],
    choices: &Choices,
    limit: u64,
) -> Result<(Rows<'static>, Note), ListError> {
    let wanted = choices.sheet.as_deref();
    let mut workbook = W::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();

    let is_wanted =
        |name: &&String| wanted.is_none_or(|wanted| name.to_lowercase() == wanted.to_lowercase());
    let mut candidates: Vec<&String> = names.iter().filter(is_wanted).collect();
    candidates.sort_by_key(|name| NOT_LISTS.iter().any(|part| name.to_lowercase().contains(part)));
    let (mut best, mut bytes_read) = (None, 0);
    for name in candidates {
        // The limit is for all sheets together, since they share their strings.
        let mut sheet = Sheet { cells: Vec::new(), bytes: bytes_read, limit };
        read(&mut workbook, name, &mut sheet)?;
        bytes_read = sheet.bytes;
        let mut rest = sheet.into_rows();
        let start: Vec<Row> = rest.by_ref().take(header::HEADER_ROWS).collect();
        let is_headed = start.iter().any(header::names_the_words);
        if is_headed || (best.is_none() && !start.is_empty()) {
            best = Some((start.into_iter().chain(rest), name));
        }
        if is_headed {
            break;
        }
    }
    if let Some((rows, name)) = best {
        let sheets = if names.len() > 1 { Label::new(&names.join(", ")) } else { Label::default() };
        let note = Note::Workbook { format: Label::new(format), sheet: Label::new(name), sheets };
        return Ok((Box::new(rows.map(Ok)), note));
    }
    let known = names.iter().map(String::as_str).take(MAX_SHEETS_NAMED);
    Err(wanted
        .map_or(ListError::EmptySheets, |name| ListError::UnknownSheet(NotAmong::new(name, known))))
}

/// Cell by cell: calamine's whole-sheet reader would allocate up to the farthest stray cell.
fn read_xlsx(workbook: &mut Xlsx<Bytes>, name: &str, sheet: &mut Sheet) -> Result<(), ListError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        sheet.add(cell.get_position(), &cell.get_value().clone().into())?;
    }
    Ok(())
}

fn read_ods(workbook: &mut Ods<Bytes>, name: &str, sheet: &mut Sheet) -> Result<(), ListError> {
    let range = workbook.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        sheet.add((top + row as u32, left + column as u32), value)?;
    }
    Ok(())
}

/// Unpacks and counts, because the sizes that an archive declares can lie.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>, limit: u64) -> Result<(), ListError> {
    let mut total = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(limit + 1 - total);
        total += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        within_limit(total, limit)?;
    }
    Ok(())
}

/// An ods file can say "a million times this row" in a few bytes, and calamine would do it.
fn check_repeats(content: impl Read, limit: u64) -> Result<(), ListError> {
    let repeats = |tag: &BytesStart, attribute: &str| -> u64 {
        let value = tag.try_get_attribute(attribute).ok().flatten();
        value.and_then(|attribute| attribute.value.parse::<u32>().ok()).unwrap_or(1).into()
    };
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let (mut rows, mut columns, mut widest, mut tallest) = (0u64, 0u64, 0u64, 0u64);
    let (mut row_repeats, mut copies) = (1, 1u64);
    let (mut earlier_sheets, mut text_bytes) = (0u64, 0u64);
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    earlier_sheets += widest * tallest;
                    (rows, widest, tallest) = (0, 0, 0);
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(row_repeats), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_repeats = repeats(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(column_repeats);
                    copies = row_repeats * column_repeats;
                    if tag.contains("office:") || tag.contains("table:formula") {
                        (widest, tallest) = (widest.max(columns), rows);
                    }
                }
                "text:s" => {
                    text_bytes =
                        text_bytes.saturating_add(copies.saturating_mul(repeats(&tag, "text:c")))
                }
                _ => {}
            },
            Event::Text(text) => {
                text_bytes =
                    text_bytes.saturating_add(copies.saturating_mul(text.trim().len() as u64))
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        let places = widest.saturating_mul(tallest).saturating_add(earlier_sheets);
        within_limit(places.saturating_mul(ODS_CELL_BYTES).saturating_add(text_bytes), limit)?;
        buffer.clear();
    }
}

fn within_limit(bytes: u64, limit: u64) -> Result<(), ListError> {
    if bytes > limit {
        return Err(ListError::UnpacksTooLarge(limit / MIB));
    }
    Ok(())
}

fn damaged(error: impl Display) -> ListError {
    ListError::DamagedWorkbook(error.to_string().into())
}
