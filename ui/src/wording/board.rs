//! A board as one line.

use super::listed;
use crate::Catalogue;
use wordrace_protocol::Cell;

/// `c _ t / _ _`
pub(crate) fn board(cells: &[Cell]) -> String {
    let shown = cells.iter().map(|cell| match cell {
        Cell::Hidden => "_",
        Cell::Letter(glyph) | Cell::Mark(glyph) => glyph,
        Cell::Space => "/",
    });
    shown.collect::<Vec<_>>().join(" ")
}

/// `C, blank, T`, for a screen reader.
pub fn spoken_board(cells: &[Cell], t: Catalogue) -> String {
    listed(cells.iter().map(|cell| match cell {
        Cell::Hidden => t.spoken_blank(),
        Cell::Letter(glyph) => glyph.chars().map(capital).collect(),
        Cell::Mark(glyph) => t.spoken_mark(match &**glyph {
            "-" => "hyphen",
            "'" => "apostrophe",
            "," => "comma",
            "." => "period",
            "!" => "exclamation",
            "?" => "question",
            other => other,
        }),
        Cell::Space => t.spoken_space(),
    }))
}

/// Upper case where that is still one letter and cannot be taken for another.
pub(crate) fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(capital), None) if letter != 'ı' => capital,
        _ => letter,
    }
}
