//! Anki's text export, which describes its own columns and may hold HTML.

use super::{Row, Rows};
use std::collections::HashSet;

const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];
const INLINE_TAGS: [&str; 7] = ["b", "i", "u", "em", "strong", "span", "font"];
const BREAKING_TAGS: [&str; 4] = ["br", "div", "p", "img"];

/// The columns, from 0, that hold no side of a card. `None` if this is no such export.
pub(super) fn bookkeeping_columns(text: &str) -> Option<HashSet<usize>> {
    let directives = text.lines().map_while(|line| line.strip_prefix('#'));
    let column = |directive: &str| {
        directive.split_once(" column:")?.1.trim().parse::<usize>().ok()?.checked_sub(1)
    };
    text.starts_with("#separator:").then(|| directives.filter_map(column).collect())
}

/// The front becomes the word, and the back its hint.
pub(super) fn cards(rows: Rows, bookkeeping: HashSet<usize>) -> Rows {
    let card = move |row: Row| {
        let mut sides = (0..row.cells.len())
            .filter(|column| !bookkeeping.contains(column))
            .map(|column| row.cell(column).to_owned());
        let (front, back) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
        Row { number: row.number, cells: vec![front, String::new(), back] }
    };
    Box::new(rows.map(move |row| row.map(&card)))
}

/// Without formatting tags, entities and `[sound:...]`. Other angle brackets are text.
pub(super) fn without_markup(cell: &str) -> String {
    let (mut plain, mut rest) = (String::new(), cell);
    while let Some(start) = rest.find(['<', '[']) {
        let (length, replacement) = markup_at(&rest[start..]).unwrap_or((1, &rest[start..=start]));
        plain.extend([&rest[..start], replacement]);
        rest = &rest[start + length..];
    }
    ENTITIES.iter().fold(plain + rest, |text, (entity, sign)| text.replace(entity, sign))
}

/// The length of the markup that `text` starts with, and what stands in for it.
fn markup_at(text: &str) -> Option<(usize, &str)> {
    // Bounded, so that a cell full of brackets takes linear time.
    let text = &text[..text.floor_char_boundary(300)];
    if text.starts_with("[sound:") {
        return Some((text.find(']')? + 1, " "));
    }
    let tag = &text.strip_prefix('<')?[..text.find('>')? - 1];
    let name = tag.split([' ', '/']).find(|part| !part.is_empty())?;
    let replacement = if INLINE_TAGS.contains(&name) {
        Some("")
    } else {
        BREAKING_TAGS.contains(&name).then_some(" ")
    };
    Some((tag.len() + 2, replacement?))
}
