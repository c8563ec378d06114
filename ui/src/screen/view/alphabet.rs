//! The alphabet, with each letter's outcome and my count under it.

use super::{Scene, Theme, fitted};
use crate::wording::capital;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordrace_protocol::Round;

const KEY_WIDTH: usize = 3;

/// At most `height` lines: the keys if they fit, else a list of the misses.
pub(super) fn lines(scene: Scene, round: &Round, width: u16, height: u16) -> Vec<Line<'static>> {
    let keys: Vec<char> = round.keys().collect();
    let rows = keys.len().div_ceil((usize::from(width) / KEY_WIDTH).max(1)).max(1);
    if rows * 2 > height.into() {
        let missed = round
            .tried
            .iter()
            .filter(|tried| !tried.hit)
            .map(|tried| format!(" {}", capital(tried.letter.get())));
        let line = Line::from(vec![
            Span::styled(scene.t.missed_letters(), Theme::FAINT),
            Span::styled(missed.collect::<String>(), scene.theme.bad()),
        ]);
        return [line.centered()].into_iter().take(height.into()).collect();
    }
    let row = |keys: &[char]| {
        let (letters, marks): (Vec<_>, Vec<_>) =
            keys.iter().map(|&letter| key(scene, round, letter)).unzip();
        [Line::from(letters).centered(), Line::from(marks).centered()]
    };
    keys.chunks(keys.len().div_ceil(rows).max(1)).flat_map(row).collect()
}

fn key(
    Scene { view, theme, .. }: Scene,
    round: &Round,
    letter: char,
) -> (Span<'static>, Span<'static>) {
    let (mark, style) = match round.outcome(letter) {
        Some(true) => ("✓", theme.good()),
        Some(false) => ("✗", theme.bad()),
        None => ("", Style::new()),
    };
    let count = match view.count(letter) {
        0 => String::new(),
        count @ 1..=9 => count.to_string(),
        _ => "+".into(),
    };
    let face = if mark.is_empty() { Theme::STRONG } else { style };
    (
        Span::styled(fitted(&format!(" {}", capital(letter)), KEY_WIDTH), face),
        Span::styled(fitted(&format!(" {mark}{count}"), KEY_WIDTH), style),
    )
}
