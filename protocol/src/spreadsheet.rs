//! Results as CSV that a spreadsheet opens as it is.

use crate::ResultRow;
use std::{borrow::Cow, io};

/// Of a match's results.
pub const RESULT_COLUMNS: [&str; 7] =
    ["round", "word", "player", "solved", "guesses", "misses", "reward"];

/// A spreadsheet takes the start of any of these, beside a number, for a date.
const MONTHS: &str = "january february march april may june july august september october november \
    december enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre januar \
    februar märz mrz juni juli oktober dezember janeiro fevereiro março maio junho julho setembro \
    outubro novembro dezembro";
const TRUTH_VALUES: [&str; 9] =
    ["true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "verdadeiro", "falso"];

/// Text stays text in a spreadsheet, whatever it looks like.
#[derive(Clone, Debug, PartialEq)]
pub enum SheetCell {
    Text(String),
    Number(i64),
}

impl SheetCell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn number(number: impl Into<i64>) -> Self {
        Self::Number(number.into())
    }
}

/// Writes a row per player per word.
#[derive(Debug)]
pub struct ResultsSheet<W: io::Write>(csv::Writer<W>);

impl<W: io::Write> ResultsSheet<W> {
    /// `leading` names columns that stand before the usual ones.
    pub fn new(out: W, leading: &[&str]) -> io::Result<Self> {
        let mut writer = writer(out, b',')?;
        writer.write_record(leading.iter().chain(&RESULT_COLUMNS))?;
        Ok(Self(writer))
    }

    /// A `time` fills the first of the leading columns, and is for a spreadsheet to read as one.
    pub fn add(
        &mut self,
        time: Option<&str>,
        leading: &[&str],
        round: u32,
        word: &str,
        row: &ResultRow,
    ) -> io::Result<()> {
        let usual: [Cow<str>; 7] = [
            round.to_string().into(),
            as_text(word, b','),
            as_text(&row.player, b','),
            if row.solved { "yes" } else { "no" }.into(),
            row.guesses.to_string().into(),
            row.misses.to_string().into(),
            row.reward.to_string().into(),
        ];
        let leading = leading.iter().map(|cell| as_text(cell, b','));
        let cells = time.map(Cow::from).into_iter().chain(leading).chain(usual);
        // csv's own conversion hides the kind of error, such as a broken pipe.
        self.0.write_record(cells.map(|cell| cell.into_owned())).map_err(|error| {
            match error.kind() {
                csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
                _ => error.into(),
            }
        })
    }

    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(|error| error.into_error())
    }
}

/// Any rows, written in the same way. Short ones are filled up.
pub fn spreadsheet(rows: &[Vec<SheetCell>], separator: u8) -> String {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let written = |cell: Option<&SheetCell>| match cell {
        Some(SheetCell::Text(text)) => as_text(text, separator).into_owned(),
        Some(SheetCell::Number(number)) => number.to_string(),
        None => String::new(),
    };
    let mut bytes = Vec::new();
    // A vector takes every write.
    let _ = writer(&mut bytes, separator).and_then(|mut writer| {
        for row in rows {
            writer.write_record((0..width).map(|column| written(row.get(column))))?;
        }
        writer.flush()
    });
    String::from_utf8_lossy(&bytes).into_owned()
}

fn writer<W: io::Write>(mut out: W, separator: u8) -> io::Result<csv::Writer<W>> {
    // Without the byte order mark Excel reads UTF-8 as the local code page.
    out.write_all("\u{feff}".as_bytes())?;
    Ok(csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(out))
}

/// Puts an apostrophe before whatever would be read as a formula or a value. That includes after the
/// other of comma and semicolon, at which a spreadsheet of another country splits the row.
fn as_text(text: &str, separator: u8) -> Cow<'_, str> {
    let other = if separator == b',' { ";" } else { "," };
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_risky = |part: &str| {
        let part = part.trim_start_matches([' ', '"']);
        part.starts_with(FORMULA) || looks_like_a_value(&part.to_lowercase())
    };
    if !text.split(other).any(is_risky) {
        return text.into();
    }
    let guard = |part| format!("{}{part}", if is_risky(part) { "'" } else { "" });
    text.split(other).map(guard).collect::<Vec<_>>().join(other).into()
}

/// Such as `007`, `1/2`, `april 2`, `9 pm` or `true`. `text` is in lower case.
fn looks_like_a_value(text: &str) -> bool {
    let words = || text.split(|c: char| !c.is_alphabetic());
    let is_month =
        |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    // `3 de abril` is a date, and `3 de 4` is not.
    let is_part_of_one = |word: &str| {
        is_month(word)
            || ["", "e", "t", "am", "pm"].contains(&word)
            || (word == "de" && words().any(is_month))
    };
    let has_digit = text.contains(char::is_numeric);
    TRUTH_VALUES.contains(&text) || (has_digit && words().all(is_part_of_one))
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn what_looks_like_a_formula_a_date_or_a_number_stays_text() {
        for risky in
            ["=1+1", "1/2", "April 2", "2-Mär", "3 de abril", "007", "1e5", "9 pm", "50%", "TRUE"]
        {
            assert_eq!(as_text(risky, b','), format!("'{risky}"));
        }
        for safe in ["Ann 2", "Mark 2", "April", "3 of 4", "3 de 4", "1 mistake: nite", "K7PXM-1"] {
            assert_eq!(as_text(safe, b','), safe);
        }
        assert_eq!([as_text("a;=1", b','), as_text("a,=1", b';')], ["a;'=1", "a,'=1"]);
    }
}
