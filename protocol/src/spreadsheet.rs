//! Results as CSV that a spreadsheet opens as it is.

use crate::{ResultRow, ResultsPage};
use std::{borrow::Cow, collections::HashMap, io};

const COLUMNS: [&str; 7] = ["round", "word", "player", "solved", "guesses", "misses", "reward"];

/// Writes a row per player per word.
#[derive(Debug)]
pub struct ResultsSheet<W: io::Write>(csv::Writer<W>);

impl<W: io::Write> ResultsSheet<W> {
    /// `leading` and `trailing` name columns that stand before and after the usual ones.
    pub fn new(out: W, leading: &[&str], trailing: &[&str]) -> io::Result<Self> {
        let mut writer = writer(out)?;
        writer.write_record(leading.iter().chain(&COLUMNS).chain(trailing))?;
        Ok(Self(writer))
    }

    pub fn add(
        &mut self,
        leading: &[&str],
        round: u32,
        word: &str,
        row: &ResultRow,
        trailing: &[&str],
    ) -> io::Result<()> {
        let usual: [Cow<str>; 7] = [
            round.to_string().into(),
            as_text(word),
            as_text(&row.player),
            if row.solved { "yes" } else { "no" }.into(),
            row.guesses.to_string().into(),
            row.misses.to_string().into(),
            row.reward.to_string().into(),
        ];
        let cells = leading.iter().map(|cell| as_text(cell)).chain(usual);
        let cells = cells.chain(trailing.iter().map(|cell| as_text(cell)));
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

/// The rounds of one match.
pub fn results_spreadsheet(pages: &[ResultsPage]) -> String {
    in_memory(|out| {
        let has_teams = pages.iter().any(|page| !page.teams.is_empty());
        let mut sheet = ResultsSheet::new(out, &[], has_teams.then_some("team").as_slice())?;
        for page in pages {
            let teams: HashMap<_, _> =
                page.teams.iter().map(|(name, team)| (name, &**team)).collect();
            for row in &page.rows {
                let team = has_teams.then(|| teams.get(&row.player).copied().unwrap_or_default());
                sheet.add(&[], page.round, &page.word, row, team.as_slice())?;
            }
        }
        sheet.0.flush()
    })
}

/// Any rows of equal length, written in the same way.
pub fn spreadsheet(rows: &[Vec<String>]) -> String {
    in_memory(|out| {
        let mut writer = writer(out)?;
        for row in rows {
            writer.write_record(row.iter().map(|cell| as_text(cell).into_owned()))?;
        }
        writer.flush()
    })
}

fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    // A vector takes every write.
    let _ = write(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn writer<W: io::Write>(mut out: W) -> io::Result<csv::Writer<W>> {
    // Without the byte order mark Excel reads UTF-8 as the local code page.
    out.write_all("\u{feff}".as_bytes())?;
    Ok(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out))
}

/// Puts an apostrophe wherever a formula could start. That includes after a semicolon, at which
/// Excel splits the row in much of Europe.
fn as_text(text: &str) -> Cow<'_, str> {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_risky = |part: &str| part.trim_start_matches([' ', '"']).starts_with(FORMULA);
    if !text.split(';').any(is_risky) {
        return text.into();
    }
    let guard = |part| format!("{}{part}", if is_risky(part) { "'" } else { "" });
    text.split(';').map(guard).collect::<Vec<_>>().join(";").into()
}
