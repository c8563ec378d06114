//! An xlsx or ods workbook to rows.

use super::{MIB, Row, Unreadable};
use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use wordrace_protocol::Label;
use zip::ZipArchive;

const MAX_UNPACKED_BYTES: u64 = 128 * MIB;
/// What calamine holds for each place of an ods sheet, filled or not.
const ODS_CELL_BYTES: u64 = 32;
/// Columns beyond these are not looked at.
const MAX_COLUMNS: u32 = 64;

type Bytes<'a> = Cursor<&'a [u8]>;

/// Each filled cell of a sheet, by row and column.
#[derive(Default)]
struct Sheet {
    cells: BTreeMap<(u32, u32), String>,
    bytes: u64,
}

impl Sheet {
    fn add(&mut self, place: (u32, u32), value: &Data) -> Result<(), Unreadable> {
        let text = match value {
            // A spreadsheet turns the words true and false into these.
            Data::Bool(truth) => truth.to_string(),
            Data::Error(_) => "?".into(),
            other => other.to_string(),
        };
        // Many cells can share one long string, so the unpacked size does not bound this.
        self.bytes += text.len() as u64;
        if place.1 < MAX_COLUMNS && !text.is_empty() {
            self.cells.insert(place, text);
        }
        within_limit(self.bytes)
    }

    fn into_rows(self) -> Vec<Row> {
        let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
        for ((row, column), text) in self.cells {
            let cells = rows.entry(row).or_default();
            cells.resize(column as usize, String::new());
            cells.push(text);
        }
        let row = |(index, cells): (u32, Vec<String>)| {
            Row::new(index as usize + 1, cells.iter().map(String::as_str))
        };
        rows.into_iter().filter_map(row).collect()
    }
}

/// Reads the sheet called `wanted`, or else the first visible one that holds anything.
pub(super) fn rows(
    bytes: &[u8],
    wanted: Option<&str>,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let is_xlsx = archive.index_for_name("xl/workbook.xml").is_some();
    if !is_xlsx {
        let not_a_workbook = || {
            Unreadable("it is a document or an archive, not a workbook; save the words as text, CSV or xlsx".into())
        };
        check_repeats(archive.by_name("content.xml").map_err(|_| not_a_workbook())?)?;
    }
    let read = || match is_xlsx {
        true => first_sheet("xlsx", read_xlsx, bytes, wanted),
        false => first_sheet("ods", read_ods, bytes, wanted),
    };
    // calamine indexes by numbers that come from the file.
    let (rows, note) =
        std::panic::catch_unwind(read).map_err(|_| damaged("its structure is broken"))??;
    notes.push(note);
    Ok(rows)
}

fn first_sheet<'a, W: Reader<Bytes<'a>, Error: Display>>(
    format: &str,
    read: fn(&mut W, &str) -> Result<Sheet, Unreadable>,
    bytes: &'a [u8],
    wanted: Option<&str>,
) -> Result<(Vec<Row>, String), Unreadable> {
    let mut workbook = W::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let all = Label::new(&names.join(", "));
    for name in names
        .iter()
        .filter(|name| wanted.is_none_or(|wanted| name.to_lowercase() == wanted.to_lowercase()))
    {
        let rows = read(&mut workbook, name)?.into_rows();
        if !rows.is_empty() {
            let others = if names.len() > 1 {
                format!(" (--sheet chooses from {all})")
            } else {
                String::new()
            };
            return Ok((rows, format!("{format} workbook, sheet '{}'{others}", Label::new(name))));
        }
    }
    Err(Unreadable(match wanted {
        Some(wanted) => {
            format!("it has no sheet '{wanted}' with anything in it; choose from {all}")
        }
        None => "its sheets are empty; put a word in each row".into(),
    }))
}

/// Cell by cell: calamine's whole-sheet reader would allocate up to the farthest stray cell.
fn read_xlsx(workbook: &mut Xlsx<Bytes>, name: &str) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::default();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        sheet.add(cell.get_position(), &cell.get_value().clone().into())?;
    }
    Ok(sheet)
}

fn read_ods(workbook: &mut Ods<Bytes>, name: &str) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::default();
    let range = workbook.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        sheet.add((top + row as u32, left + column as u32), value)?;
    }
    Ok(sheet)
}

/// Unpacks and counts, because the sizes that an archive declares can lie.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<(), Unreadable> {
    let mut total = 0;
    for index in 0..archive.len() {
        let mut part =
            archive.by_index(index).map_err(damaged)?.take(MAX_UNPACKED_BYTES + 1 - total);
        total += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        within_limit(total)?;
    }
    Ok(())
}

/// An ods file can say "a million times this row" in a few bytes, and calamine would do it.
fn check_repeats(content: impl Read) -> Result<(), Unreadable> {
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
        within_limit(places.saturating_mul(ODS_CELL_BYTES).saturating_add(text_bytes))?;
        buffer.clear();
    }
}

fn within_limit(bytes: u64) -> Result<(), Unreadable> {
    if bytes > MAX_UNPACKED_BYTES {
        let limit = MAX_UNPACKED_BYTES / MIB;
        return Err(Unreadable(format!(
            "it unpacks to more than {limit} MiB; save the words as CSV"
        )));
    }
    Ok(())
}

fn damaged(error: impl Display) -> Unreadable {
    Unreadable(format!(
        "the workbook cannot be read ({}); save it again, or as CSV",
        Label::new(&error.to_string())
    ))
}
