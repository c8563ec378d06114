//! Decides which columns hold the words, the categories and the hints.

use super::columns::{self, Column, Content};
use super::header::{self, Role, count_titles, find_header};
use super::{Choices, MAX_COLUMNS, Row, tidy};
use crate::Language;
use std::borrow::Cow;
use wordrace_protocol::{Label, ListError, NotAmong, Note, Text};

/// Columns count from 0.
pub(super) struct Layout {
    pub word: usize,
    pub category: Option<usize>,
    pub hint: Option<usize>,
    pub language: Option<&'static Language>,
    /// Rows above this one are titles.
    pub first_row: usize,
    /// Whether most entries have a number or a bullet.
    pub has_list_markers: bool,
    header: Option<Row>,
}

impl Layout {
    pub(super) fn detect(
        sample: &[Row],
        choices: &Choices,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ListError> {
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
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
        let roles = header.map_or(vec![None; width], |header| header::roles(header, width));

        let columns: Vec<Column> = (0..width).map(|column| Column::of(&body, column)).collect();

        let chosen = choices.column.as_ref().map(|wanted| chosen_columns(wanted, header, width));
        let chosen = chosen.transpose()?.unwrap_or_default();
        let word = match chosen.first() {
            Some(Some(column)) => *column,
            _ => word_column(header, &roles, &columns, choices)
                .ok_or_else(|| which_column(header, sample))?,
        };
        let other = |wanted: fn(Role) -> bool| {
            (0..width).find(|&column| column != word && roles[column].is_some_and(wanted))
        };
        let (category, hint) = match header {
            _ if chosen.len() > 1 => (chosen.get(2).copied().flatten(), chosen[1]),
            Some(_) => (
                other(|role| role == Role::Category),
                // In a vocabulary sheet the other language is the natural hint.
                other(|role| role == Role::Hint)
                    .or(other(|role| matches!(role, Role::Language(_)))),
            ),
            None if !chosen.is_empty() && Some(word) != columns::of_words(&columns, |_| true) => {
                (None, None)
            }
            None => columns::beside(&columns, word),
        };
        let language = match roles.get(word) {
            Some(Some(Role::Language(language))) => choices.language.or(Some(language)),
            _ => choices.language,
        };
        let marked = body.iter().filter(|row| tidy::has_marker(row.cell(word))).count();
        let has_list_markers = marked >= 2 && marked * 2 >= body.len();
        let layout = Self {
            has_list_markers,
            word,
            category,
            hint,
            language,
            first_row,
            header: header.cloned(),
        };
        layout.describe(sample, choices, notes);
        if header.is_none()
            && body.first().is_some_and(|row| row.width() > 1)
            && choices.header.is_none()
        {
            notes.push(Note::NoHeader { row: first_row });
        }
        let may_be_words = |column: usize| {
            columns[column].content == Content::Words && columns[column].is_one_for_each_word()
        };
        if header.is_none() && category.or(hint).is_some_and(may_be_words) {
            notes.push(Note::MayBeMoreWords);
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

    fn describe(&self, sample: &[Row], choices: &Choices, notes: &mut Vec<Note>) {
        notes.extend(self.header.as_ref().map(|header| Note::Header { row: header.number }));
        let is_filled = |column: &usize| sample.iter().any(|row| !row.cell(*column).is_empty());
        let [category, hint] =
            [self.category, self.hint].map(|column| Some(column.filter(is_filled)? + 1));
        if sample.iter().any(|row| row.width() > 1) {
            notes.push(Note::Columns { word: self.word + 1, category, hint });
        }
        if let Some(language) = self.language.filter(|_| choices.language.is_none()) {
            notes.push(Note::LanguageFromHeader(Label::new(language.code)));
        }
    }
}

/// Reads `WORD`, or `WORD, HINT`, or `WORD, HINT, CATEGORY`, where `none` leaves one out.
fn chosen_columns(
    wanted: &str,
    header: Option<&Row>,
    width: usize,
) -> Result<Vec<Option<usize>>, ListError> {
    let whole = chosen_column(wanted, header, width);
    let parts = header::column_names(wanted);
    if whole.is_ok() || parts.len() < 2 {
        return whole.map(|column| vec![Some(column)]);
    }
    let column = |(index, name): (usize, &str)| match name {
        "none" | "-" | "" if index > 0 => Ok(None),
        name => chosen_column(name, header, width).map(Some),
    };
    parts.into_iter().take(3).enumerate().map(column).collect()
}

fn chosen_column(wanted: &str, header: Option<&Row>, width: usize) -> Result<usize, ListError> {
    let by_number = wanted
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=width).contains(number))
        .map(|number| number - 1);
    let by_name = || {
        header?.filled().find(|(_, cell)| header::is_called(cell, wanted)).map(|(column, _)| column)
    };
    let names = || NotAmong { given: Label::new(wanted), known: names(header) };
    by_number.or_else(by_name).ok_or_else(|| ListError::UnknownColumn { names: names(), width })
}

fn word_column(
    header: Option<&Row>,
    roles: &[Option<Role>],
    columns: &[Column],
    choices: &Choices,
) -> Option<usize> {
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
    // A quiz's "Correct answer" may be only the number or the letter of another column.
    let holds_words = |column: &usize| {
        let is_quiz = columns.iter().any(|other| other.content == Content::Questions);
        !(is_quiz && matches!(columns[*column].content, Content::NoText | Content::Categories))
    };
    match candidates.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
        Some(&[column]) => Some(column).filter(holds_words),
        Some(_) => plainly_word.map(|(column, _)| column),
        None => columns::of_words(columns, |column| roles.get(column).is_none_or(Option::is_none)),
    }
}

/// Shows the first rows, so that the host can answer without opening the file.
fn which_column(header: Option<&Row>, sample: &[Row]) -> ListError {
    let shown = |row: &Row| {
        let cells = row.cells.iter().take(6).map(|cell| Text::<18>::new(cell).to_string());
        cells.collect::<Vec<_>>().join(" | ")
    };
    let first_rows: Vec<String> =
        sample.iter().filter(|row| row.width() > 1).take(3).map(shown).collect();
    ListError::WhichColumn { names: names(header), start: first_rows.join(" // ").into() }
}

fn names(header: Option<&Row>) -> Vec<Label> {
    let cells = header.into_iter().flat_map(Row::filled).take(8);
    cells.map(|(_, cell)| Label::new(&Text::<40>::new(cell))).collect()
}
