//! Small pieces of wording that every front end shares.

use crate::{Cell, PlayerId, Summary};

/// `$600`, or `-$300` for a debt.
pub fn money(amount: i64) -> String {
    format!("{}${}", if amount < 0 { "-" } else { "" }, amount.unsigned_abs())
}

/// `+$600`, `$0` or `-$300`.
pub fn signed_money(amount: i64) -> String {
    format!("{}{}", if amount > 0 { "+" } else { "" }, money(amount))
}

/// `c _ t / _ _`
pub(super) fn board(cells: &[Cell]) -> String {
    let shown = cells.iter().map(|cell| match cell {
        Cell::Hidden => "_",
        Cell::Letter(glyph) | Cell::Mark(glyph) => glyph,
        Cell::Space => "/",
    });
    shown.collect::<Vec<_>>().join(" ")
}

/// `C, blank, T`, for a screen reader.
pub fn spoken_board(cells: &[Cell]) -> String {
    let spoken = cells.iter().map(|cell| match cell {
        Cell::Hidden => "blank".into(),
        Cell::Letter(glyph) => glyph.chars().map(capital).collect(),
        Cell::Mark(glyph) => match &**glyph {
            "-" => "hyphen",
            "'" => "apostrophe",
            "," => "comma",
            "." => "period",
            "!" => "exclamation mark",
            "?" => "question mark",
            other => other,
        }
        .to_owned(),
        Cell::Space => "next word".into(),
    });
    spoken.collect::<Vec<String>>().join(", ")
}

/// Upper case where that is still one letter and cannot be taken for another.
pub fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(capital), None) if letter != 'ı' => capital,
        _ => letter,
    }
}

/// `1 guess`, `2 guesses`
pub(super) fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Who won the match that `summary` ends.
pub fn verdict(summary: &Summary, me: PlayerId) -> String {
    let winners: Vec<_> =
        summary.rows.iter().filter(|(rank, _)| *rank == 1).map(|row| &row.1.who).collect();
    match winners[..] {
        _ if summary.rows.len() < 2 => "The match is over.".into(),
        [winner] if winner.id == me => "You win the match!".into(),
        [winner] => format!("The winner is {}!", winner.name),
        _ => {
            let names: Vec<&str> = winners.iter().map(|winner| &*winner.name).collect();
            format!("It is a tie: {}.", names.join(", "))
        }
    }
}
