//! The latest guesses and chat.

use super::{Scene, draw_text, panel, wrapped};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

pub(super) fn draw(frame: &mut Frame, area: Rect, Scene { game, theme, t, .. }: Scene) {
    let block = panel(t.title_feed());
    let inner = block.inner(area);
    let newest_first = game.feed.iter().rev().flat_map(|line| {
        // Later rows are indented, so that chat cannot pass for a line of its own.
        let rows = wrapped(&line.text, usize::from(inner.width).saturating_sub(1).max(1))
            .into_iter()
            .enumerate();
        rows.map(|(index, row)| {
            Line::styled(if index == 0 { row } else { format!(" {row}") }, theme.tone(line.tone))
        })
        .rev()
    });
    let mut lines: Vec<Line> = newest_first.take(inner.height.into()).collect();
    lines.reverse();
    frame.render_widget(block, area);
    draw_text(frame, Text::from(lines), inner);
}
