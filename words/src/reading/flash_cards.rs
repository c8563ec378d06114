//! Anki's text export, which describes its own columns and may hold HTML.

use super::{Row, Rows};
use std::collections::HashSet;

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];
const DIRECTIVES: [&str; 6] = ["separator", "html", "tags", "columns", "notetype", "deck"];
const INLINE_TAGS: &str = "a b i u s em strong span font sup sub small big mark code ruby rb";
const BREAKING_TAGS: &str = "br hr div p img ul ol li table tbody tr td th h1 h2 h3";

/// What the lines at the top of an export say.
pub(super) struct Export {
    pub separator: Option<char>,
    pub header_lines: usize,
    /// The columns, from 0, that hold no side of a card.
    bookkeeping: HashSet<usize>,
}

impl Export {
    /// `None` if `text` is no such export.
    pub(super) fn of(text: &str) -> Option<Self> {
        let directives = || text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':'));
        directives().find(|(name, _)| DIRECTIVES.contains(name))?;
        let separator =
            directives().find(|(name, _)| *name == "separator").and_then(|(_, value)| {
                let is_it = |(name, sign): &(&str, char)| {
                    value.trim().eq_ignore_ascii_case(name) || value.starts_with(*sign)
                };
                SEPARATORS.into_iter().find(is_it).map(|(_, sign)| sign)
            });
        let columns = directives().filter(|(name, _)| name.ends_with(" column"));
        let bookkeeping =
            columns.filter_map(|(_, number)| number.trim().parse::<usize>().ok()?.checked_sub(1));
        Some(Self {
            separator,
            header_lines: directives().count(),
            bookkeeping: bookkeeping.collect(),
        })
    }

    /// The front becomes the word, and the back its hint. Further fields follow, to be named as unused.
    pub(super) fn cards(self, rows: Rows) -> Rows {
        let card = move |row: Row| {
            let fields = row.cells.into_iter().enumerate();
            let sides = fields.filter(|(column, _)| !self.bookkeeping.contains(column));
            let mut cells: Vec<String> = sides.map(|(_, side)| side).collect();
            cells.insert(cells.len().min(1), String::new());
            Row { cells, ..row }
        };
        Box::new(rows.map(move |row| row.map(&card)))
    }
}

/// Without formatting tags, entities, `[sound:...]` and a cloze's braces. Other angle brackets are text.
pub(super) fn without_markup(cell: &str) -> String {
    let plain = replaced(&replaced(cell, '<', tag_at), '[', sound_at);
    html_escape::decode_html_entities(&replaced(&plain, '{', cloze_at)).into_owned()
}

/// `markup_at` gives the length of the markup that a text starts with, and what stands in for it.
fn replaced(text: &str, opening: char, markup_at: fn(&str) -> Option<(usize, &str)>) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(opening) {
        // Bounded, so that a cell full of brackets takes linear time.
        let ahead = &rest[start..rest.floor_char_boundary(start + 300)];
        let (length, replacement) = markup_at(ahead).unwrap_or((1, &ahead[..1]));
        plain.extend([&rest[..start], replacement]);
        rest = &rest[start + length..];
    }
    plain + rest
}

fn tag_at(text: &str) -> Option<(usize, &str)> {
    // A reading over a character is no part of the word.
    if text.starts_with("<rt>") {
        return Some((text.find("</rt>")? + "</rt>".len(), ""));
    }
    let tag = &text[1..text.find('>')?];
    let name =
        tag.split([' ', '/']).find(|part| !part.is_empty()).filter(|_| !tag.starts_with(' '))?;
    let is_among = |tags: &str| tags.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let replacement =
        if is_among(INLINE_TAGS) { Some("") } else { is_among(BREAKING_TAGS).then_some(" ") };
    Some((tag.len() + 2, replacement?))
}

fn sound_at(text: &str) -> Option<(usize, &str)> {
    text.starts_with("[sound:").then_some((text.find(']')? + 1, " "))
}

/// `{{c1::Canberra}}`, or with a hint `{{c1::Canberra::city}}`
fn cloze_at(text: &str) -> Option<(usize, &str)> {
    let (inner, _) = text.strip_prefix("{{c")?.split_once("}}")?;
    Some((inner.len() + 5, inner.split("::").nth(1)?))
}
