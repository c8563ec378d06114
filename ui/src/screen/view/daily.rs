//! After the daily word: how it went, and the streak.

use super::{Scene, Theme};
use crate::player::daily::lines_to_share;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::Daily;

pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    Scene { view, theme, t, .. }: Scene,
    daily: &Daily,
) {
    let word = view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
    let [outcome, marks, streak] = lines_to_share(daily, false, t);
    let style = if daily.is_solved { theme.good() } else { theme.bad() };
    let text = Text::from(vec![
        Line::from(vec![(t.todays_word_was() + " ").into(), Span::styled(word, Theme::STRONG)]),
        Line::default(),
        Line::styled(outcome, style.bold()),
        marks.into(),
        Line::styled(streak, Theme::STRONG),
        Line::default(),
        Line::styled(t.daily_lines_stay(), Theme::FAINT),
        Line::styled(t.new_word_tomorrow(), Theme::FAINT),
    ]);
    let area = area.centered_vertically(Length(text.height() as u16));
    frame.render_widget(text.centered(), area);
}
