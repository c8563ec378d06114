//! Decides which columns hold the words and what goes with them, and which rows hold entries.

use super::columns::{self, Column, Content};
use super::header::{self, Role, count_titles, find_header};
use super::{Choices, MAX_COLUMNS, Row, tidy};
use crate::Language;
use std::ops::RangeInclusive;
use wordrace_protocol::{Columns, Label, ListError, NotAmong, Note, SkipReason, TableLayout, Text};

/// Columns count from 0.
#[derive(Default)]
pub(super) struct Layout {
    pub word: usize,
    pub columns: Columns,
    pub language: Option<&'static Language>,
    pub hint_language: Option<&'static Language>,
    header: Option<Row>,
    /// `None` where every row is meant as an entry.
    surroundings: Option<Surroundings>,
}

/// What stands around the entries in a document.
struct Surroundings {
    /// Rows above this one are titles.
    first_row: usize,
    /// It starts with a title, so a later row that reads like one is one.
    has_titles: bool,
    /// Whether most entries have a number or a bullet.
    has_list_markers: bool,
    /// The rows of each paragraph of sentences.
    prose: Vec<RangeInclusive<usize>>,
}

impl Layout {
    pub(super) fn detect(
        sample: &[Row],
        choices: &Choices,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ListError> {
        let Choices { language, hint_language, .. } = *choices;
        let layout = match choices.is_exact {
            true => Self { columns: Columns::IN_ORDER, language, hint_language, ..Self::default() },
            false => Self::judge(sample, choices, notes)?,
        };
        let layout = if choices.is_reversed { layout.reversed()? } else { layout };
        layout.describe(sample, choices, notes);
        Ok(layout)
    }

    fn judge(sample: &[Row], choices: &Choices, notes: &mut Vec<Note>) -> Result<Self, ListError> {
        let titles = count_titles(sample);
        let header = match choices.header {
            Some(false) => None,
            Some(true) => find_header(sample, titles, choices).or(sample.get(titles)),
            None => find_header(sample, titles, choices),
        };
        let first_row = header.or(sample.get(titles).filter(|_| choices.header.is_none()));
        let first_row = first_row.map_or(0, |row| row.number);
        let is_body = |row: &&Row| row.number >= first_row + usize::from(header.is_some());
        let body: Vec<&Row> = sample.iter().filter(is_body).collect();

        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
        let roles = header.map_or(vec![None; width], |header| header::roles(header, width));
        let contents: Vec<Column> = (0..width).map(|column| Column::of(&body, column)).collect();
        let chosen = choices.column.as_ref().map(|wanted| chosen_columns(wanted, header, width));
        let chosen = chosen.transpose()?.unwrap_or_default();
        let word = match chosen.first() {
            Some(Some(column)) => *column,
            _ => word_column(header, &roles, &contents, choices)
                .ok_or_else(|| which_column(header, sample))?,
        };
        if let Some(row) = header::in_doubt(header, &body).filter(|_| choices.header.is_none()) {
            return Err(ListError::IsItAHeader { row: row.number, text: shown(row).into() });
        }
        let columns = match header {
            _ if chosen.len() > 1 => {
                Columns::from(std::array::from_fn(|role| chosen.get(role).copied().flatten()))
            }
            Some(_) => by_header(word, &roles, &contents),
            None => columns::beside(&contents, word),
        };

        if header.is_none()
            && choices.header.is_none()
            && body.first().is_some_and(|row| row.width() > 1)
        {
            notes.push(Note::NoHeader { row: first_row });
        }
        let may_be_words = |column: usize| {
            contents[column].content == Content::Words && contents[column].is_one_for_each_word()
        };
        if header.is_none() && columns.category.or(columns.hint).is_some_and(may_be_words) {
            notes.push(Note::MayBeMoreWords);
        }

        let language_of = |column: Option<usize>| match roles.get(column?) {
            Some(Some(Role::Language(language))) => Some(*language),
            _ => None,
        };
        let marked = body.iter().filter(|row| tidy::has_marker(row.cell(word))).count();
        let has_list_markers = marked >= 2 && marked * 2 >= body.len();
        Ok(Self {
            word,
            columns,
            language: choices.language.or(language_of(Some(word))),
            hint_language: choices.hint_language.or(language_of(columns.hint)),
            header: header.cloned(),
            surroundings: Some(Surroundings {
                first_row,
                has_titles: titles > 0 && first_row > 0,
                has_list_markers,
                prose: prose(&body, word),
            }),
        })
    }

    /// The sentences and the accepted answers belong to the words, and stay behind.
    fn reversed(self) -> Result<Self, ListError> {
        let word = self.columns.hint.ok_or(ListError::NothingToReverse)?;
        let category = self.columns.category;
        let columns =
            Columns { word: Some(word), hint: Some(self.word), category, ..Columns::default() };
        Ok(Self {
            word,
            columns,
            language: self.hint_language,
            hint_language: self.language,
            ..self
        })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.surroundings.is_none()
    }

    pub(super) fn uses(&self, column: usize) -> bool {
        self.columns.in_order().contains(&Some(column))
    }

    pub(super) fn heading(&self, column: usize) -> Option<&str> {
        Some(self.header.as_ref()?.cell(column)).filter(|heading| !heading.is_empty())
    }

    /// A table of several columns may repeat its header, as it does where two were joined.
    pub(super) fn is_header(&self, row: &Row) -> bool {
        let is_it = |header: &Row| {
            row.number == header.number || (header.width() > 1 && row.cells == header.cells)
        };
        self.header.as_ref().is_some_and(is_it)
    }

    /// Why a row is not meant as an entry.
    pub(super) fn passes_over(&self, row: &Row) -> Option<SkipReason> {
        let (Surroundings { first_row, has_titles, has_list_markers, prose }, word) =
            (self.surroundings.as_ref()?, row.cell(self.word));
        let is_title = || word.ends_with(':') || (*has_titles && header::is_title(word));
        if row.number < *first_row || (row.width() == 1 && is_title()) {
            return Some(SkipReason::Title);
        }
        if row.filled().next().is_some_and(|(_, first)| tidy::is_comment(first)) {
            return Some(SkipReason::Comment);
        }
        let is_prose = prose.iter().any(|rows| rows.contains(&row.number));
        (is_prose || (*has_list_markers && tidy::is_prose(word))).then_some(SkipReason::Prose)
    }

    /// Where the header's last column holds prose, commas without quotes have split it into more.
    pub(super) fn rejoin_hint(&self, row: &mut Row) {
        let Some(last) = self.header.as_ref().map(|header| header.cells.len() - 1) else { return };
        if [self.columns.hint, self.columns.sentence].contains(&Some(last))
            && row.cells.len() > last + 1
        {
            let parts: Vec<String> =
                row.cells.drain(last..).filter(|part| !part.is_empty()).collect();
            row.cells.push(parts.join(", "));
            row.truth_values.retain(|column| *column < last);
        }
    }

    pub(super) fn show(&self, shown: &mut TableLayout) {
        shown.columns = self.columns;
        [shown.language, shown.hint_language] =
            [self.language, self.hint_language].map(|language| Some(Label::new(language?.code)));
    }

    fn describe(&self, sample: &[Row], choices: &Choices, notes: &mut Vec<Note>) {
        notes.extend(self.header.as_ref().map(|header| Note::Header { row: header.number }));
        if sample.iter().any(|row| row.width() > 1) {
            let is_filled = |column: &usize| sample.iter().any(|row| !row.cell(*column).is_empty());
            notes.push(Note::Columns(
                self.columns.in_order().map(|column| column.filter(is_filled)).into(),
            ));
        }
        if let Some(language) = self.language.filter(|_| self.language != choices.language) {
            notes.push(Note::LanguageFromHeader(Label::new(language.code)));
        }
    }
}

fn by_header(word: usize, roles: &[Option<Role>], contents: &[Column]) -> Columns {
    let others = || (0..roles.len()).filter(|column| *column != word);
    let named = |wanted: Role| others().find(|column| roles[*column] == Some(wanted));
    // In a vocabulary sheet the other language is the natural hint.
    let translation = others().find(|column| matches!(roles[*column], Some(Role::Language(_))));
    let other_way_round = named(Role::Word).filter(|_| roles[word] != Some(Role::Word));
    // Two columns of text are words and their hints, whatever the second is called.
    let is_unnamed = |column: &usize| {
        let content = contents[*column].content;
        roles[*column].is_none() && !matches!(content, Content::NoText | Content::Categories)
    };
    let unnamed: Vec<usize> = others().filter(is_unnamed).collect();
    let only_unnamed = unnamed.first().copied().filter(|_| unnamed.len() == 1);
    Columns {
        word: Some(word),
        hint: named(Role::Hint).or(translation).or(other_way_round).or(only_unnamed),
        category: named(Role::Category),
        sentence: named(Role::Sentence),
        answers: named(Role::Answers),
    }
}

/// Paragraphs of sentences, such as advice, in a document that also has a paragraph of plain words.
fn prose(body: &[&Row], word: usize) -> Vec<RangeInclusive<usize>> {
    let length = |row: &&Row| tidy::word(row.cell(word)).split(' ').count();
    let paragraphs = || body.chunk_by(|above, below| below.number == above.number + 1);
    let are_words = |rows: &[&Row]| rows.len() > 1 && rows.iter().all(|row| length(row) <= 2);
    let are_sentences = |rows: &&[&Row]| {
        rows.iter().all(|row| row.width() == 1 && length(row) >= 3)
            && rows.iter().map(length).sum::<usize>() >= 4 * rows.len()
    };
    let sentences = paragraphs().filter(are_sentences).filter(|_| paragraphs().any(are_words));
    sentences.map(|rows| rows[0].number..=rows[rows.len() - 1].number).collect()
}

/// Reads `WORD`, or `WORD, HINT`, and so on in the order of [`Columns`], where `none` leaves one out.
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
    parts.into_iter().enumerate().map(column).collect()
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
    let first_rows: Vec<String> =
        sample.iter().filter(|row| row.width() > 1).take(3).map(shown).collect();
    ListError::WhichColumn { names: names(header), start: first_rows.join(" // ").into() }
}

fn shown(row: &Row) -> String {
    let cells = row.cells.iter().take(6).map(|cell| Text::<18>::new(cell).to_string());
    cells.collect::<Vec<_>>().join(" | ")
}

fn names(header: Option<&Row>) -> Vec<Label> {
    let cells = header.into_iter().flat_map(Row::filled).take(8);
    cells.map(|(_, cell)| Label::new(&Text::<40>::new(cell))).collect()
}
