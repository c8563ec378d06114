//! Excel's format. calamine gives the values, which are then put in their number formats; what is
//! hidden or merged it does not give, and is read from the XML.

use super::sheet::{Budget, Sheet, Shown};
use super::{Archive, attribute, damaged, number};
use calamine::{DataRef, Reader, SheetVisible, Style, Xlsx};
use quick_xml::events::{BytesStart, Event};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};
use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Cursor};
use wordrace_protocol::ListError;

pub(super) const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";
/// Excel's own limit.
const MAX_FORMAT_BYTES: usize = 255;

/// Those that are not hidden.
pub(super) fn sheets(
    bytes: &[u8],
    archive: &mut Archive,
    mut budget: Budget,
) -> Result<Vec<Sheet>, ListError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let date_system =
        if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };

    let (paths, mut read, mut sheets) = (paths(archive)?, HashSet::new(), Vec::new());
    // A chart has no cells, and a part that many sheets name is read once.
    let mut is_new =
        |path: &&String| !path.contains("chartsheets/") && read.insert(path.to_string());
    for name in names {
        let Some(path) = paths.get(&name).filter(&mut is_new) else { continue };
        let mut sheet = Sheet::named(&name);
        // Cell by cell: calamine's whole-sheet reader would allocate up to the farthest stray cell.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut formats: HashMap<usize, Option<NumberFormat>> = HashMap::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let mut formatted = |value: f64| {
                let format = formats
                    .entry(style)
                    .or_insert_with(|| number_format(cells.styles().get(style)?));
                format.as_ref().map_or(value.to_string(), |format| format.format(value, &options))
            };
            let shown = match cell.get_value() {
                DataRef::Empty | DataRef::Error(_) => continue,
                DataRef::Bool(truth) => Shown::Truth(*truth),
                DataRef::Int(value) => Shown::Text(formatted(*value as f64).into()),
                DataRef::Float(value) => Shown::Text(formatted(*value).into()),
                DataRef::DateTime(moment) => Shown::Text(formatted(moment.as_f64()).into()),
                other => Shown::Text(calamine::Data::from(other.clone()).to_string().into()),
            };
            sheet.add(cell.get_position(), shown, &mut budget)?;
        }
        note_hidden_and_merged(archive, path, &mut sheet)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn number_format(style: &Style) -> Option<NumberFormat> {
    let format = style.number_format.as_ref()?;
    // These two follow the reader's region, so they get the order that nobody misreads.
    let code = match format.format_id {
        Some(14) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd h:mm",
        _ => &format.format_code,
    };
    NumberFormat::parse(Some(code).filter(|code| code.len() <= MAX_FORMAT_BYTES)?).ok()
}

/// From each sheet's name to its part of the archive.
fn paths(archive: &mut Archive) -> Result<HashMap<String, String>, ListError> {
    let (mut targets, mut paths) = (HashMap::new(), HashMap::new());
    for_each_tag(archive, RELATIONSHIPS, |tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    for_each_tag(archive, WORKBOOK, |tag| {
        let target = attribute(tag, "id").and_then(|id| targets.remove(&id));
        let path = target.map(|target| match target.trim_start_matches('/') {
            whole if whole.starts_with("xl/") => whole.to_owned(),
            relative => format!("xl/{relative}"),
        });
        paths.extend(attribute(tag, "name").zip(path));
    })?;
    Ok(paths)
}

fn note_hidden_and_merged(
    archive: &mut Archive,
    path: &str,
    sheet: &mut Sheet,
) -> Result<(), ListError> {
    let is_hidden =
        |tag: &BytesStart| matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
    let mut row = 0_u32;
    for_each_tag(archive, path, |tag| match tag.local_name().as_ref() {
        "row" => {
            row = number(tag, "r").unwrap_or(row.saturating_add(1));
            sheet.hidden_rows.extend(row.checked_sub(1).filter(|_| is_hidden(tag)));
        }
        "col" if is_hidden(tag) => {
            let before = number(tag, "min").unwrap_or(1).saturating_sub(1);
            sheet.hide_columns(before, number(tag, "max").unwrap_or(0).saturating_sub(before));
        }
        "mergeCell" => sheet.merged_down.extend(attribute(tag, "ref").and_then(|area| {
            let (first, last) = area.split_once(':')?;
            Some((place(first)?, place(last)?.0))
        })),
        _ => {}
    })
}

/// Reads `B7` as its row and column from 0.
fn place(name: &str) -> Option<(u32, u32)> {
    let (letters, digits) = name.split_at(name.find(|sign: char| !sign.is_ascii_uppercase())?);
    let next =
        |column: u32, letter: u8| column.checked_mul(26)?.checked_add((letter - b'A' + 1).into());
    let column = letters.bytes().try_fold(0, next)?;
    digits.parse::<u32>().ok()?.checked_sub(1).zip(column.checked_sub(1))
}

fn for_each_tag(
    archive: &mut Archive,
    path: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Result<(), ListError> {
    let part = archive.by_name(path).map_err(damaged)?;
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}
