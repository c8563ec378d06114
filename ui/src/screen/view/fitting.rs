//! Text in the space that there is. Whatever is cut ends in an ellipsis, which the tests look for.

use super::Theme;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) fn draw_text<'a>(frame: &mut Frame, text: impl Into<Text<'a>>, area: Rect) {
    let (mut text, area): (Text, _) = (text.into(), area.intersection(frame.area()));
    let last_row = usize::from(area.height).wrapping_sub(1);
    let has_more = text.lines.iter().skip(area.height.into()).any(|line| line.width() > 0);
    let mut cut_rows = Vec::new();
    for (row, line) in text.lines.iter_mut().enumerate().take(area.height.into()) {
        let is_too_wide = line.to_string().trim_end().width() > area.width.into();
        if is_too_wide {
            *line = std::mem::take(line).left_aligned();
        }
        cut_rows.extend((is_too_wide || (has_more && row == last_row)).then_some(row as u16));
    }
    frame.render_widget(text, area);
    for row in cut_rows.into_iter().filter(|_| area.width > 0) {
        frame.buffer_mut()[(area.right() - 1, area.y + row)].set_symbol("…");
    }
}

/// In as many rows as it takes, up to `height`.
pub(super) fn paragraph(text: &str, style: Style, width: u16, height: usize) -> Vec<Line<'static>> {
    let rows = at_most(wrapped(text, width.into()), height, width.into());
    rows.into_iter().map(|row| Line::styled(row, style)).collect()
}

/// With `gap` between them, and a new row for a part that would not fit.
pub(super) fn side_by_side(
    parts: Vec<Span<'static>>,
    gap: &'static str,
    width: u16,
) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    for part in parts {
        match rows.last_mut() {
            Some(row) if row.width() + gap.width() + part.width() <= width.into() => {
                row.extend([Span::styled(gap, Theme::FAINT), part])
            }
            _ => rows.push(part.into()),
        }
    }
    rows
}

/// Padded or cut to exactly `width` columns.
pub(super) fn fitted(text: &str, width: usize) -> String {
    let mut shown = text.to_owned();
    if shown.width() > width {
        while shown.width() >= width && shown.pop().is_some() {}
        shown.extend((width > 0).then_some('…'));
    }
    let padding = width.saturating_sub(shown.width());
    shown + &" ".repeat(padding)
}

/// Breaks at spaces, or inside a word that is longer than a row.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut rows = vec![String::new()];
    for word in text.split_inclusive(' ') {
        let mut needed = word.trim_end().width().min(width);
        for c in word.chars() {
            let used = rows.last().map_or(0, |row| row.width());
            if used > 0 && c != ' ' && used + needed.max(c.width().unwrap_or(0)) > width {
                rows.push(String::new());
            }
            rows.last_mut().into_iter().for_each(|row| row.push(c));
            needed = 0;
        }
    }
    rows
}

/// The first `height` of `rows`, with an ellipsis if there were more.
pub(super) fn at_most(mut rows: Vec<String>, height: usize, width: usize) -> Vec<String> {
    if rows.len() > height {
        rows.truncate(height);
        rows.last_mut().into_iter().for_each(|row| {
            *row = fitted(&format!("{} …", row.trim_end()), width).trim_end().into()
        });
    }
    rows
}
