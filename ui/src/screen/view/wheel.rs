//! The wheel, seen edge on: a strip of wedges that runs past a pointer.

use super::{Scene, Theme};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use wordrace_protocol::{Wedge, Wheel};

/// In columns, with the rule that follows it.
const WEDGE_WIDTH: usize = 11;

/// The pointer takes the row above the strip, if there are two.
pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, wheel: &Wheel) {
    let Scene { game, theme, t, now, .. } = scene;
    if wheel.wedges.is_empty() || area.is_empty() {
        return;
    }
    let turning = game.spin.position(now);
    let at_pointer = (turning.unwrap_or(wheel.position as f32) * WEDGE_WIDTH as f32) as i64;
    let first_column = at_pointer + WEDGE_WIDTH as i64 / 2 - i64::from(area.width / 2);
    let pointed = (at_pointer + WEDGE_WIDTH as i64 / 2).div_euclid(WEDGE_WIDTH as i64);
    let wedge = |wedge: &Wedge| match *wedge {
        Wedge::Amount(amount) => (t.money(amount), theme.good()),
        Wedge::Bankrupt => (t.wedge_bankrupt(), theme.bad()),
        Wedge::LoseTurn => (t.wedge_lose_turn(), theme.bad()),
    };
    let wedges: Vec<_> = wheel.wedges.iter().map(wedge).collect();
    let cell = |column: i64| {
        let (index, offset) =
            (column.div_euclid(WEDGE_WIDTH as i64), column.rem_euclid(WEDGE_WIDTH as i64));
        let (ref label, style) = wedges[index.rem_euclid(wedges.len() as i64) as usize];
        match format!("{label:^width$}", width = WEDGE_WIDTH - 1).chars().nth(offset as usize) {
            Some(c) if index == pointed => Span::styled(c.to_string(), style.reversed().bold()),
            Some(c) if turning.is_some() => Span::styled(c.to_string(), style),
            Some(c) => Span::styled(c.to_string(), style.dim()),
            None => Span::styled("│", Theme::FAINT),
        }
    };
    let strip: Line = (first_column..).take(area.width.into()).map(cell).collect();
    frame.render_widget(strip, Rect { y: area.bottom() - 1, height: 1, ..area });
    if area.height > 1 {
        frame.render_widget(Line::styled("▼", theme.accent().bold()).centered(), area);
    }
}
