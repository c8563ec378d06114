//! An xlsx or ods workbook to rows, as a spreadsheet program shows them.

mod ods;
mod sheet;
mod xlsx;

use super::{Choices, MIB, PassedOver, Row, Rows, header};
use quick_xml::events::BytesStart;
use sheet::{Budget, Sheet};
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use wordrace_protocol::{Label, ListError, NotAmong, Note, TableLayout};
use zip::ZipArchive;

const MAX_UNPACKED_BYTES: u64 = 128 * MIB;
/// For a workbook that anybody may have sent.
const MAX_UPLOAD_UNPACKED_BYTES: u64 = 4 * MIB;
const MAX_SHEETS_OFFERED: usize = 60;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// `layout` gets the names of the sheets, even if one has yet to be chosen.
pub(super) fn rows<'a>(
    bytes: &[u8],
    choices: &Choices,
    notes: &mut Vec<Note>,
    layout: &mut TableLayout,
    passed_over: &'a PassedOver,
) -> Result<Rows<'a>, ListError> {
    let limit = if choices.uploaded { MAX_UPLOAD_UNPACKED_BYTES } else { MAX_UNPACKED_BYTES };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive, Budget::new(limit))?;
    let is_xlsx = archive.index_for_name(xlsx::WORKBOOK).is_some();
    let read = || match is_xlsx {
        true => xlsx::sheets(bytes, &mut archive, Budget::new(limit)),
        false => ods::sheets(&mut archive, Budget::new(limit)),
    };
    // calamine indexes by numbers that come from the file.
    let mut sheets = std::panic::catch_unwind(std::panic::AssertUnwindSafe(read))
        .map_err(|_| ListError::BrokenWorkbook)??;
    sheets.retain(|sheet| !sheet.is_empty());
    let names = sheets.iter().take(MAX_SHEETS_OFFERED).map(|sheet| sheet.name.clone());
    layout.sheets = names.collect();

    let sheet = sheets.swap_remove(choose(&sheets, choices.sheet.as_deref(), &layout.sheets)?);
    layout.sheet = sheet.name.clone();
    let others: Vec<&str> = layout.sheets.iter().map(|name| &**name).collect();
    notes.push(Note::Workbook {
        format: Label::new(if is_xlsx { "xlsx" } else { "ods" }),
        sheet: sheet.name.clone(),
        sheets: if others.len() > 1 { others.join(", ").into() } else { Label::default() },
    });
    notes.extend(sheet.hidden_columns_in_use().map(|column| Note::HiddenColumn(column + 1)));
    Ok(Box::new(sheet.into_rows(passed_over).map(Ok)))
}

/// The one that was named, or the only one, or the only one that has a column headed as words.
fn choose(sheets: &[Sheet], wanted: Option<&str>, names: &[Label]) -> Result<usize, ListError> {
    if let Some(wanted) = wanted {
        let is_wanted = |sheet: &Sheet| sheet.name.to_lowercase() == wanted.to_lowercase();
        let unknown = || NotAmong { given: Label::new(wanted), known: names.to_vec() };
        return sheets.iter().position(is_wanted).ok_or_else(|| ListError::UnknownSheet(unknown()));
    }
    let is_headed = |index: &usize| {
        let start: Vec<Row> = sheets[*index].start(header::HEADER_ROWS);
        start.iter().any(header::names_the_words)
    };
    match (0..sheets.len()).filter(is_headed).collect::<Vec<_>>()[..] {
        _ if sheets.is_empty() => Err(ListError::EmptySheets),
        _ if sheets.len() == 1 => Ok(0),
        [only] => Ok(only),
        _ => Err(ListError::WhichSheet(names.to_vec())),
    }
}

/// Unpacks and counts, because the sizes that an archive declares can lie.
fn check_unpacked_size(archive: &mut Archive, mut budget: Budget) -> Result<(), ListError> {
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(budget.left() + 1);
        budget.spend(io::copy(&mut part, &mut io::sink()).map_err(damaged)?)?;
    }
    Ok(())
}

/// By its name without a prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let found = attributes.flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

fn damaged(error: impl Display) -> ListError {
    ListError::DamagedWorkbook(error.to_string().into())
}
