//! Sheets as an xlsx file. Its cells have types, so no name becomes a date or a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use wordrace_protocol::SheetCell;

/// In pixels. A cell with many wrong spellings would otherwise take the whole screen.
const WIDEST_COLUMN: u32 = 300;
/// Excel takes 32,767 units of UTF-16 in a cell, and no text has more units than bytes.
const MAX_CELL_BYTES: usize = 32_000;

/// The first row of each is its heading, and stays in sight with the first column.
pub(super) fn write(sheets: &[(String, Vec<Vec<SheetCell>>)]) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet.set_row_format(0, &bold)?.set_freeze_panes(1, 1)?;
        for (cells, row) in rows.iter().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    SheetCell::Text(text) => sheet.write_string(row, column, fitted(text))?,
                    SheetCell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                };
            }
        }
        sheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
    }
    workbook.save_to_buffer()
}

fn fitted(text: &str) -> String {
    let (kept, rest) = text.split_at(text.floor_char_boundary(MAX_CELL_BYTES));
    format!("{kept}{}", if rest.is_empty() { "" } else { "…" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_excel_would_refuse_is_cut() {
        let cell = SheetCell::Text("é".repeat(40_000));
        assert!(write(&[("Marks".into(), vec![vec![cell]])]).is_ok());
        assert_eq!(fitted("é"), "é");
    }
}
