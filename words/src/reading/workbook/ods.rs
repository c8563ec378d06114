//! LibreOffice's format, which stores each cell's text as it was shown. calamine gives only the
//! values, so this reads the XML.

use super::sheet::{Budget, Sheet, Shown};
use super::{Archive, attribute, damaged, number};
use crate::reading::MAX_COLUMNS;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashSet;
use std::io::BufReader;
use wordrace_protocol::{Label, ListError};

/// Those that are not hidden.
pub(super) fn sheets(archive: &mut Archive, budget: Budget) -> Result<Vec<Sheet>, ListError> {
    let content = archive.by_name("content.xml");
    let content = content.map_err(|_| ListError::NotAList(Label::new("archive")))?;
    let (mut xml, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let mut reader = Reader::new(budget);
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            // A comment on a cell, or a drawing in it, is no part of its text.
            Event::Start(tag) if matches!(tag.name().0, "office:annotation" | "draw:frame") => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
            }
            Event::Start(tag) => reader.open(&tag),
            Event::End(tag) => reader.close(tag.name().0)?,
            Event::Text(text) => reader.write(&text),
            Event::GeneralRef(name) => {
                reader.write(&html_escape::decode_html_entities(&format!("&{};", &*name)))
            }
            Event::Eof => return Ok(reader.sheets),
            _ => {}
        }
        buffer.clear();
    }
}

/// A row or a cell can say that it stands so many times.
#[derive(Default)]
struct Run {
    first: u32,
    count: u32,
}

impl Run {
    fn next(&mut self, tag: &BytesStart, repeats: &str) {
        self.first = self.first.saturating_add(self.count);
        self.count = number(tag, repeats).unwrap_or(1);
    }

    fn places(&self) -> std::ops::Range<u32> {
        self.first..self.first.saturating_add(self.count)
    }
}

struct Reader {
    budget: Budget,
    sheets: Vec<Sheet>,
    /// The latest style's name, and the names of those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// `None` outside a sheet, and in a hidden one.
    sheet: Option<Sheet>,
    rows: Run,
    columns: Run,
    is_row_hidden: bool,
    is_truth_value: bool,
    text: String,
}

impl Reader {
    fn new(budget: Budget) -> Self {
        Self {
            budget,
            sheets: Vec::new(),
            style: String::new(),
            hiding_styles: HashSet::new(),
            sheet: None,
            rows: Run::default(),
            columns: Run::default(),
            is_row_hidden: false,
            is_truth_value: false,
            text: String::new(),
        }
    }

    fn open(&mut self, tag: &BytesStart) {
        let is = |name, value| attribute(tag, name).as_deref() == Some(value);
        let is_hidden = || is("visibility", "collapse") || is("visibility", "filter");
        match (tag.name().0, &mut self.sheet) {
            ("style:style", _) => self.style = attribute(tag, "name").unwrap_or_default(),
            ("style:table-properties", _) if is("display", "false") => {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            ("table:table", _) => {
                let is_shown = attribute(tag, "style-name")
                    .is_none_or(|style| !self.hiding_styles.contains(&style));
                self.sheet =
                    is_shown.then(|| Sheet::named(&attribute(tag, "name").unwrap_or_default()));
                (self.rows, self.columns) = Default::default();
            }
            ("table:table-column", Some(sheet)) => {
                self.columns.next(tag, "number-columns-repeated");
                if is_hidden() {
                    sheet.hide_columns(self.columns.first, self.columns.count);
                }
            }
            ("table:table-row", _) => {
                self.rows.next(tag, "number-rows-repeated");
                (self.columns, self.is_row_hidden) = (Run::default(), is_hidden());
            }
            ("table:table-cell" | "table:covered-table-cell", Some(sheet)) => {
                self.columns.next(tag, "number-columns-repeated");
                self.text.clear();
                self.is_truth_value = is("value-type", "boolean")
                    || is("formula", "of:=TRUE()")
                    || is("formula", "of:=FALSE()");
                if let Some(height @ 2..) = number(tag, "number-rows-spanned") {
                    let top = (self.rows.first, self.columns.first);
                    sheet.merged_down.insert(top, top.0.saturating_add(height - 1));
                }
            }
            ("text:p" | "text:s" | "text:tab" | "text:line-break", _) => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.text += text;
    }

    fn close(&mut self, name: &str) -> Result<(), ListError> {
        match (name, &mut self.sheet) {
            ("table:table", sheet) => self.sheets.extend(sheet.take()),
            ("table:table-cell", Some(sheet)) if !self.text.trim().is_empty() => {
                // The capitals of TRUE are the program's, and no part of the word.
                let text = std::mem::take(&mut self.text);
                let text = if self.is_truth_value { text.to_lowercase() } else { text };
                let columns = self.columns.first..self.columns.places().end.min(MAX_COLUMNS as u32);
                for row in self.rows.places().take_while(|_| !columns.is_empty()) {
                    sheet.hidden_rows.extend(self.is_row_hidden.then_some(row));
                    for column in columns.clone() {
                        sheet.add(
                            (row, column),
                            Shown::Text(text.trim().into()),
                            &mut self.budget,
                        )?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}
