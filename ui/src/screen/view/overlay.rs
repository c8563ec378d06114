//! A box over the screen: help, leaders, a preview, or the warning before a host leaves.

use super::{Scene, Theme, panel, wrapped};
use crate::screen::{game::Overlay, page::Page};
use crate::{Catalogue, player::Report};
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph};
use unicode_width::UnicodeWidthStr;

pub(super) fn draw(frame: &mut Frame, area: Rect, Scene { game, theme, t, .. }: Scene) {
    match &game.overlay {
        Some(Overlay::Report(page)) => draw_page(frame, area, page, theme, t),
        Some(Overlay::Confirm { warning, .. }) => {
            let lines = vec![warning.clone(), t.enter_confirms()];
            draw_page(
                frame,
                area,
                &Page::new(Report { title: t.title_confirm(), lines }),
                theme,
                t,
            );
        }
        None => {}
    }
}

pub(super) fn draw_page(frame: &mut Frame, area: Rect, page: &Page, theme: Theme, t: Catalogue) {
    let (Report { title, lines }, scroll) = (&page.report, page.top);
    let text: Text = lines
        .iter()
        .flat_map(|line| wrapped(line, area.width.saturating_sub(4).max(1).into()))
        .collect();
    let size = |content: usize, rim: u16| {
        Length(u16::try_from(content).unwrap_or(u16::MAX).saturating_add(rim))
    };
    // A sliver of what is behind would only look like a fault.
    let width = text.width().max(title.width() + 2);
    let width = if width + 12 > area.width.into() { area.width.into() } else { width };
    let area = area.centered(size(width, 4), size(text.height(), 2));
    let hidden = text.height().saturating_sub(area.height.saturating_sub(2).into());
    let mut block = panel(title).border_style(theme.accent());
    if scroll < hidden {
        block = block.title_bottom(Line::from(format!(" {} ", t.more_below())).right_aligned());
    }
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(text).scroll((scroll.min(hidden) as u16, 0)).block(block),
        area,
    );
}
