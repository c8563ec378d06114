//! Finds the title, the header and the columns of a list.

use super::{Choices, Row, Unreadable, tidy};
use crate::words::Language;

/// How far down a header may stand.
pub(super) const HEADER_ROWS: usize = 10;

const WORD: &[&str] = &[
    "word",
    "words",
    "term",
    "terms",
    "answer",
    "answers",
    "phrase",
    "phrases",
    "entry",
    "front",
    "vocabulary",
    "vocab",
    "spelling",
    "spellings",
    "spelling word",
    "spelling words",
    "word or phrase",
    "solution",
    "wort",
    "wörter",
    "begriff",
    "vokabel",
    "mot",
    "mots",
    "terme",
    "palabra",
    "palabras",
    "término",
    "parola",
    "woord",
    "слово",
];
const CATEGORY: &[&str] = &[
    "category",
    "categories",
    "topic",
    "theme",
    "group",
    "subject",
    "type",
    "tag",
    "tags",
    "deck",
    "unit",
    "kategorie",
    "thema",
    "catégorie",
    "thème",
    "categoría",
    "categoria",
    "tema",
    "категория",
];
const HINT: &[&str] = &[
    "hint",
    "hints",
    "clue",
    "clues",
    "definition",
    "definitions",
    "meaning",
    "description",
    "translation",
    "back",
    "question",
    "hinweis",
    "tipp",
    "bedeutung",
    "übersetzung",
    "indice",
    "définition",
    "traduction",
    "pista",
    "definición",
    "traducción",
    "подсказка",
];
const TITLE_WORDS: &[&str] = &[
    "list",
    "words",
    "week",
    "spelling",
    "spellings",
    "vocabulary",
    "vocab",
    "unit",
    "lesson",
    "chapter",
    "grade",
    "liste",
    "lista",
    "woche",
    "semaine",
    "semana",
    "vokabeln",
    "wortliste",
    "vocabulaire",
    "vocabulario",
];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Word,
    Category,
    Hint,
    Language(&'static Language),
}

/// A header cell in lower case, without the decoration in `Word:`, `*word*` or `Hint (optional)`.
fn bare(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or_default().replace('_', " ");
    name.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

fn role(cell: &str) -> Option<Role> {
    let name = bare(cell);
    let roles = [(WORD, Role::Word), (CATEGORY, Role::Category), (HINT, Role::Hint)];
    let listed = roles.into_iter().find(|(names, _)| names.contains(&&*name)).map(|(_, role)| role);
    listed.or_else(|| Language::named(name.trim_end_matches(" word")).map(Role::Language))
}

pub(super) fn names_a_column(cell: &str) -> bool {
    role(cell).is_some()
}

pub(super) fn is_title(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    let is_heading = cell.contains(char::is_numeric) || cell.starts_with(char::is_uppercase);
    cell.ends_with(':')
        || (is_heading && cell.contains(' ') && words.any(|word| TITLE_WORDS.contains(&word)))
}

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
        let roles: Vec<Option<Role>> =
            (0..width).map(|column| role(header?.cell(column))).collect();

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
            None if word == first_wordy_column(&body, |_| true) => (Some(word + 1), Some(word + 2)),
            None => (None, None),
        };
        let language = match roles.get(word) {
            Some(Some(Role::Language(language))) => choices.language.or(Some(language)),
            _ => choices.language,
        };
        let layout = Self { word, category, hint, language, first_row, header: header.cloned() };
        layout.describe(width, choices, notes);
        Ok(layout)
    }

    /// A table of several columns may repeat its header, as it does where two were joined.
    pub(super) fn is_header(&self, row: &Row) -> bool {
        let is_it = |header: &Row| {
            row.number == header.number || (header.width() > 1 && row.cells == header.cells)
        };
        self.header.as_ref().is_some_and(is_it)
    }

    fn describe(&self, width: usize, choices: &Choices, notes: &mut Vec<String>) {
        if let Some(header) = &self.header {
            notes.push(format!(
                "row {} is the header (if not: {} off)",
                header.number,
                choices.option("header")
            ));
        }
        let columns =
            [("words", Some(self.word)), ("categories", self.category), ("hints", self.hint)];
        let used = columns.into_iter().filter_map(|(what, column)| {
            Some(format!("{what} in column {}", column.filter(|&column| column < width)? + 1))
        });
        if width > 1 {
            notes.push(used.collect::<Vec<_>>().join(", "));
        }
        if let Some(language) = self.language.filter(|_| choices.language.is_none()) {
            notes.push(format!("language {}, from the header", language.code));
        }
    }
}

/// The leading rows of one cell that read as headings.
fn count_titles(sample: &[Row]) -> usize {
    let is_full_table = |rows: &[Row]| rows.len() > 1 && rows.iter().all(|row| row.width() > 1);
    let is_title_at = |index: usize| {
        let (row, below) = (&sample[index], &sample[index + 1..]);
        let text = row.filled().next().unwrap_or_default().1;
        let is_set_apart = below[0].number > row.number + 1;
        let stands_out = is_set_apart && text.contains(' ') && is_full_table(below);
        row.width() == 1 && !names_a_column(text) && (is_title(text) || stands_out)
    };
    (0..sample.len().saturating_sub(1).min(HEADER_ROWS))
        .take_while(|&index| is_title_at(index))
        .count()
}

fn find_header<'a>(sample: &'a [Row], titles: usize, choices: &Choices) -> Option<&'a Row> {
    let wanted = choices
        .column
        .as_ref()
        .filter(|column| column.parse::<usize>().is_err())
        .map(|column| bare(column));
    let widest = sample.iter().map(Row::width).max()?;
    let is_header = |(index, row): &(usize, &Row)| {
        let roles: Vec<Role> = row.filled().filter_map(|(_, cell)| role(cell)).collect();
        let is_named = wanted
            .as_ref()
            .is_some_and(|wanted| row.filled().any(|(_, cell)| bare(cell) == *wanted));
        let is_under_titles = sample[..*index].iter().all(|above| above.width() < row.width());
        // Otherwise the list is one of languages, or of grammar terms.
        let mut next_rows = sample[index + 1..].iter().take(3);
        let more_follow =
            next_rows.any(|next| next.cells != row.cells && names_a_column(next.cell(0)));
        let is_set_apart = *index > 0 && sample[index - 1].number + 1 < row.number;
        match roles[..] {
            _ if row.width() == 1 && widest > 1 => false,
            _ if is_named => true,
            [_, _, ..] => *index <= titles || is_under_titles || is_set_apart,
            [Role::Word] => {
                *index == titles
                    || (row.width() > 1 && is_under_titles)
                    || (*index < 3 && is_set_apart)
            }
            [Role::Language(_)] => *index == titles && !more_follow && row.width() == 1,
            // "cat,type" may be data, but nobody files a word under "hint" or "category".
            [_] => {
                *index == titles
                    && row.filled().skip(1).any(|(_, cell)| {
                        ["category", "hint", "clue", "definition", "meaning", "translation"]
                            .contains(&&*bare(cell))
                    })
            }
            [] => false,
        }
    };
    sample.iter().enumerate().take(HEADER_ROWS).find(is_header).map(|(_, row)| row)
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
    let by_name =
        || header?.filled().find(|(_, cell)| bare(cell) == bare(wanted)).map(|(column, _)| column);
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
        header.and_then(|header| header.filled().find(|(_, cell)| bare(cell) == "word"));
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
