//! Tells titles and headers from words, and what a header calls its columns.

use super::names::{self, ALSO_WORDS, ANSWERS, CATEGORY, EVERYDAY, HINT};
use super::names::{NOT_FOR_PUPILS, SENTENCE, WORD};
use super::{Choices, MAX_COLUMNS, Row};
use crate::{LANGUAGES, Language};

/// How far down a header may stand.
pub(super) const HEADER_ROWS: usize = 10;

#[rustfmt::skip]
const TITLE_WORDS: &[&str] = &[
    "list", "words", "week", "spelling", "spellings", "vocabulary", "vocab", "unit", "lesson",
    "chapter", "grade", "liste", "lista", "woche", "semaine", "semana", "vokabeln", "wortliste",
    "vocabulaire", "vocabulario", "term", "test", "klasse", "lernwörter", "mots",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Word,
    Category,
    Hint,
    Sentence,
    Answers,
    NotForPupils,
    Language(&'static Language),
}

/// A header cell in lower case, without the decoration in `Word:`, `*word*` or `Hint (optional)`.
pub(super) fn bare(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or_default().replace('_', " ");
    name.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

pub(super) fn role(cell: &str) -> Option<Role> {
    let name = bare(cell);
    let roles = [
        (WORD, Role::Word),
        (CATEGORY, Role::Category),
        (HINT, Role::Hint),
        (SENTENCE, Role::Sentence),
        (ANSWERS, Role::Answers),
        (NOT_FOR_PUPILS, Role::NotForPupils),
    ];
    let listed = roles
        .into_iter()
        .find(|(names, _)| {
            names.split([',', '\n']).any(|known| known.trim() == name && !name.is_empty())
        })
        .map(|(_, role)| role);
    let language = name.trim_end_matches(" word");
    listed.or_else(|| {
        Language::named(language).or_else(|| names::language(language)).map(Role::Language)
    })
}

/// By the last word of a longer name, such as `Vocabulary Term`.
fn likely_role(cell: &str) -> Option<Role> {
    role(cell)
        .or_else(|| role(bare(cell).rsplit(' ').next()?).filter(|_| cell.split(' ').count() <= 3))
}

/// Codes such as `en` and `fr` count only together, since many are words too.
fn role_in(row: &Row, cell: &str) -> Option<Role> {
    let coded =
        |cell: &str| LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(cell));
    let has_codes =
        || row.filled().take(MAX_COLUMNS).filter_map(|(_, cell)| coded(cell)).nth(1).is_some();
    role(cell).or_else(|| coded(cell).filter(|_| has_codes()).map(Role::Language))
}

/// Each column's role. A plain name comes before a longer one that only ends in it.
pub(super) fn roles(header: &Row, width: usize) -> Vec<Option<Role>> {
    let plain: Vec<_> = (0..width).map(|column| role_in(header, header.cell(column))).collect();
    let likely =
        |column| likely_role(header.cell(column)).filter(|&role| !plain.contains(&Some(role)));
    (0..width).map(|column| plain[column].or_else(|| likely(column))).collect()
}

/// Whether `cell` is the column that the host asked for, in any case or, for a language, by any name.
pub(super) fn is_called(cell: &str, wanted: &str) -> bool {
    bare(cell) == bare(wanted)
        || (matches!(role(cell), Some(Role::Language(_))) && role(cell) == role(wanted))
}

/// The names in `Word, Clue, Topic`, or the numbers in `2 3 1`.
pub(super) fn column_names(wanted: &str) -> Vec<&str> {
    let has_only_numbers =
        wanted.split(' ').all(|part| part == "none" || part.parse::<usize>().is_ok());
    wanted.split(if has_only_numbers { ' ' } else { ',' }).map(str::trim).collect()
}

/// As `Week 1, Week 2` does.
pub(super) fn heads_several_lists(row: &Row) -> bool {
    let is_heading = |cell: &str| is_title(cell) && cell.contains(char::is_numeric);
    row.width() > 1 && row.filled().all(|(_, cell)| is_heading(cell))
}

pub(super) fn names_a_column(cell: &str) -> bool {
    role(cell).is_some()
}

pub(super) fn names_the_words(row: &Row) -> bool {
    row.filled().any(|(_, cell)| role(cell) == Some(Role::Word))
}

pub(super) fn is_title(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    let is_heading = cell.contains(char::is_numeric) || cell.starts_with(char::is_uppercase);
    cell.ends_with(':')
        || (is_heading && cell.contains(' ') && words.any(|word| TITLE_WORDS.contains(&word)))
}

/// The leading rows of one cell that read as headings.
pub(super) fn count_titles(sample: &[Row]) -> usize {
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

/// The row that may or may not be a header: the one that was found, or else the first of the `body`.
pub(super) fn in_doubt<'a>(header: Option<&'a Row>, body: &[&'a Row]) -> Option<&'a Row> {
    if let Some(header) = header {
        let names: Vec<&str> =
            header.filled().map(|(_, cell)| cell).filter(|cell| names_a_column(cell)).collect();
        return matches!(names[..], [only] if ALSO_WORDS.contains(&only)).then_some(header);
    }
    let (first, rest) = body.split_first().filter(|(_, rest)| rest.len() > 1)?;
    let differs = |(column, cell): (usize, &str), has: &dyn Fn(&str) -> bool| {
        let below = || rest.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        has(cell) && below().nth(1).is_some() && !below().any(has)
    };
    let cells = || first.filled().take(MAX_COLUMNS);
    // Over numbers, or over another script.
    let has_latin = |cell: &str| cell.contains(|sign: char| sign.is_ascii_alphabetic());
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_a_name = |(_, cell): (usize, &str)| role(cell).is_some() && is_capitalised(cell);
    let stands_out = cells().any(|cell| differs(cell, &has_latin))
        || (first.width() > 1 && cells().all(|cell| differs(cell, &is_capitalised)))
        || (first.width() > 1 && cells().any(is_a_name));
    stands_out.then_some(first)
}

pub(super) fn find_header<'a>(
    sample: &'a [Row],
    titles: usize,
    choices: &Choices,
) -> Option<&'a Row> {
    let whole = choices.column.as_deref();
    let wanted: Vec<&str> = whole
        .into_iter()
        .chain(whole.into_iter().flat_map(column_names).take(1))
        .filter(|name| name.contains(char::is_alphabetic))
        .collect();
    let widest = sample.iter().map(Row::width).max()?;
    let is_header = |(index, row): &(usize, &Row)| {
        let roles: Vec<Role> =
            row.filled().take(MAX_COLUMNS).filter_map(|(_, cell)| role_in(row, cell)).collect();
        let is_named =
            wanted.iter().any(|wanted| row.filled().any(|(_, cell)| is_called(cell, wanted)));
        let is_under_titles = sample[..*index].iter().all(|above| above.width() < row.width());
        // Otherwise the list is one of languages, or of grammar terms.
        let mut next_rows = sample[index + 1..].iter().take(3);
        let more_follow =
            next_rows.any(|next| next.cells != row.cells && names_a_column(next.cell(0)));
        let is_set_apart = *index > 0 && sample[index - 1].number + 1 < row.number;
        match roles[..] {
            _ if row.width() == 1 && widest > 1 => false,
            _ if is_named || (*index == titles && heads_several_lists(row)) => true,
            [_] if *index == titles
                && row.filled().filter_map(|(_, cell)| likely_role(cell)).count() > 1 =>
            {
                true
            }
            [_, _, ..] => *index <= titles || is_under_titles || is_set_apart,
            [Role::Word] => {
                *index == titles
                    || (row.width() > 1 && is_under_titles)
                    || (*index < 3 && is_set_apart)
            }
            [Role::Language(_)] => *index == titles && !more_follow && row.width() == 1,
            // "cat,type" may be data, but nobody files a word under "hint" or "category".
            [_] => {
                let is_telling =
                    |cell: &str| names_a_column(cell) && !EVERYDAY.contains(&&*bare(cell));
                let are_names = row.filled().all(|(_, cell)| cell.split(' ').count() <= 2);
                let mut cells = row.filled().filter(|(column, _)| *column > 0 || are_names);
                let is_language = matches!(roles[0], Role::Language(_));
                *index == titles
                    && row.width() > 1
                    && !is_language
                    && cells.any(|(_, cell)| is_telling(cell))
            }
            [] => false,
        }
    };
    sample.iter().enumerate().take(HEADER_ROWS).find(is_header).map(|(_, row)| row)
}
