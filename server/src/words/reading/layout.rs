//! Decides which columns hold the words, the categories and the hints.

use super::header::{self, Role, count_titles, find_header};
use super::{Choices, Row, Unreadable, tidy};
use crate::words::Language;
use std::borrow::Cow;

/// Columns count from 0.
pub(super) struct Layout {
    pub word: usize,
    pub category: Option<usize>,
    pub hint: Option<usize>,
    pub language: Option<&'static Language>,
    /// Rows above this one are titles.
    pub first_row: usize,
    header: Option<Row>,
}

impl Layout {
    pub(super) fn detect(
        sample: &[Row],
        choices: &Choices,
        notes: &mut Vec<String>,
    ) -> Result<Self, Unreadable> {
        let titles = count_titles(sample);
        let header = match choices.header {
            Some(false) => None,
            Some(true) => find_header(sample, titles, choices).or(sample.get(titles)),
            None => find_header(sample, titles, choices),
        };
        let first_row = header.or(sample.get(titles).filter(|_| choices.header.is_none()));
        let first_row = first_row.map_or(0, |row| row.number);
        let body: Vec<&Row> = sample
            .iter()
            .filter(|row| row.number >= first_row + usize::from(header.is_some()))
            .collect();
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let roles = header.map_or(vec![None; width], |header| header::roles(header, width));

        let chosen = choices
            .column
            .as_ref()
            .map(|column| chosen_column(column, header, width, choices))
            .transpose()?;
        let word = match chosen {
            Some(column) => column,
            None => word_column(header, &roles, &body, choices)?,
        };
        let other = |wanted: fn(Role) -> bool| {
            (0..width).find(|&column| column != word && roles[column].is_some_and(wanted))
        };
        let (category, hint) = match header {
            Some(_) => (
                other(|role| role == Role::Category),
                // In a vocabulary sheet the other language is the natural hint.
                other(|role| role == Role::Hint)
                    .or(other(|role| matches!(role, Role::Language(_)))),
            ),
            None if word != first_wordy_column(&body, |_| true) => (None, None),
            None if width == word + 2 && holds_definitions(&body, word + 1) => {
                (None, Some(word + 1))
            }
            None => (Some(word + 1), Some(word + 2)),
        };
        let language = match roles.get(word) {
            Some(Some(Role::Language(language))) => choices.language.or(Some(language)),
            _ => choices.language,
        };
        let layout = Self { word, category, hint, language, first_row, header: header.cloned() };
        layout.describe(sample, choices, notes);
        if header.is_none()
            && body.first().is_some_and(|row| row.width() > 1)
            && choices.header.is_none()
        {
            notes.push(format!(
                "row {first_row} is played (if it is a header: {} on)",
                choices.option("header")
            ));
        }
        if header.is_none()
            && category.is_some_and(|column| body.len() > 2 && all_differ(&body, column))
        {
            notes.push(
                "no two words share a category; if those are words too, put all in one column"
                    .into(),
            );
        }
        Ok(layout)
    }

    /// A table of several columns may repeat its header, as it does where two were joined.
    pub(super) fn is_header(&self, row: &Row) -> bool {
        let is_it = |header: &Row| {
            row.number == header.number || (header.width() > 1 && row.cells == header.cells)
        };
        self.header.as_ref().is_some_and(is_it)
    }

    /// Where the hint is the header's last column, commas without quotes have split it into more.
    pub(super) fn hint_of<'a>(&self, row: &'a Row) -> Cow<'a, str> {
        let Some(column) = self.hint else { return "".into() };
        match &self.header {
            Some(header) if header.cells.len() == column + 1 && row.cells.len() > column + 1 => {
                let parts =
                    row.filled().filter(|(index, _)| *index >= column).map(|(_, part)| part);
                parts.collect::<Vec<_>>().join(", ").into()
            }
            _ => row.cell(column).into(),
        }
    }

    fn describe(&self, sample: &[Row], choices: &Choices, notes: &mut Vec<String>) {
        if let Some(header) = &self.header {
            notes.push(format!(
                "row {} is the header (if not: {} off)",
                header.number,
                choices.option("header")
            ));
        }
        let columns =
            [("words", Some(self.word)), ("categories", self.category), ("hints", self.hint)];
        let is_filled = |column| sample.iter().any(|row| !row.cell(column).is_empty());
        let used = columns.into_iter().filter_map(|(what, column)| {
            Some(format!("{what} in column {}", column.filter(|&column| is_filled(column))? + 1))
        });
        if sample.iter().any(|row| row.width() > 1) {
            notes.push(used.collect::<Vec<_>>().join(", "));
        }
        if let Some(language) = self.language.filter(|_| choices.language.is_none()) {
            notes.push(format!("language {}, from the header", language.code));
        }
    }
}

fn chosen_column(
    wanted: &str,
    header: Option<&Row>,
    width: usize,
    choices: &Choices,
) -> Result<usize, Unreadable> {
    let by_number = wanted
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=width).contains(number))
        .map(|number| number - 1);
    let by_name = || {
        header?.filled().find(|(_, cell)| header::is_called(cell, wanted)).map(|(column, _)| column)
    };
    by_number.or_else(by_name).ok_or_else(|| {
        let names =
            header.map(|header| format!("one of {}, or ", names(header))).unwrap_or_default();
        Unreadable(format!(
            "it has no column '{wanted}'; give {} {names}a number from 1 to {width}",
            choices.option("column")
        ))
    })
}

fn word_column(
    header: Option<&Row>,
    roles: &[Option<Role>],
    body: &[&Row],
    choices: &Choices,
) -> Result<usize, Unreadable> {
    let with_role = |wanted: &dyn Fn(Role) -> bool| -> Vec<usize> {
        (0..roles.len()).filter(|&column| roles[column].is_some_and(wanted)).collect()
    };
    let candidates = [
        with_role(&|role| role == Role::Word),
        with_role(&|role| {
            choices.language.is_some_and(|language| role == Role::Language(language))
        }),
        with_role(&|role| matches!(role, Role::Language(_))),
    ];
    // "Term" is also a part of the school year, so a plain "Word" beside it wins.
    let plainly_word =
        header.and_then(|header| header.filled().find(|(_, cell)| header::is_called(cell, "word")));
    match (candidates.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice), header) {
        (Some(&[column]), _) => Ok(column),
        (Some(_), Some(header)) => plainly_word.map(|(column, _)| column).ok_or_else(|| {
            let column = choices.option("column");
            Unreadable(format!(
                "more than one of its columns ({}) could hold the words; choose with {column} NAME",
                names(header)
            ))
        }),
        _ => Ok(first_wordy_column(body, |column| roles.get(column).is_none_or(Option::is_none))),
    }
}

fn all_differ(body: &[&Row], column: usize) -> bool {
    let mut seen = std::collections::HashSet::new();
    body.iter().map(|row| row.cell(column)).all(|cell| !cell.is_empty() && seen.insert(cell))
}

/// As the backs of flash cards are. Shown from the start as a category, they would give words away.
fn holds_definitions(body: &[&Row], column: usize) -> bool {
    let words: usize = body.iter().map(|row| row.cell(column).split(' ').count()).sum();
    all_differ(body, column) && words >= 3 * body.len()
}

/// Passes over empty columns, and those of row numbers or bullets.
fn first_wordy_column(body: &[&Row], is_free: impl Fn(usize) -> bool) -> usize {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let words = |column| body.iter().filter(|row| !tidy::is_marker(row.cell(column))).count();
    (0..width).find(|&column| is_free(column) && words(column) * 4 > body.len()).unwrap_or(0)
}

fn names(header: &Row) -> String {
    let names = header
        .filled()
        .take(8)
        .map(|(_, cell)| wordrace_protocol::Text::<40>::new(cell).to_string());
    names.collect::<Vec<_>>().join(", ")
}
