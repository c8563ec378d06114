//! After the daily word: how it went, and her other days or the table of its challenge.

use super::{Scene, Theme, challenge, draw_text, paragraph};
use crate::player::daily::{figures, lines_to_share};
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::Daily;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, daily: &Daily) {
    let Scene { game, view, theme, t, now } = scene;
    let word = view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
    let mut lines = vec![
        Line::from(vec![(t.todays_word_was() + " ").into(), Span::styled(word, Theme::STRONG)]),
        Line::default(),
    ];
    let outcome = if daily.is_solved { theme.good() } else { theme.bad() };
    let styles = [outcome.bold()].into_iter().chain(std::iter::repeat(Theme::STRONG));
    let to_share = lines_to_share(daily, game.player.page_url(), false, t);
    lines.extend(to_share.into_iter().zip(styles).map(|(line, style)| Line::styled(line, style)));
    lines.push(Line::default());
    lines.extend(
        figures(daily, t).iter().flat_map(|line| paragraph(line, Style::new(), area.width, 2)),
    );
    if let Some(challenge) = &view.stage.challenge {
        lines.extend(challenge::standing(
            scene,
            challenge,
            area.height.saturating_sub(lines.len() as u16 + 3),
        ));
    }
    lines.extend([
        game.flash(now)
            .map(|flash| Line::styled(flash.text.clone(), theme.tone(flash.tone)))
            .unwrap_or_default(),
        Line::styled(t.daily_lines_stay(), Theme::FAINT),
        Line::styled(t.new_word_tomorrow(), Theme::FAINT),
    ]);
    let area = area.centered_vertically(Length(lines.len() as u16));
    draw_text(frame, Text::from(lines).centered(), area);
}
