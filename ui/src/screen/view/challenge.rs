//! A challenge before and after its race: how it stands, its table, and what to do next.

use super::{Scene, Theme, draw_text, fitted, wrapped};
use crate::player::challenge::{heading, table_of};
use crate::wording::summary;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::Challenge;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, challenge: &Challenge) {
    let Scene { game, view, theme, t, now } = scene;
    let word = view.round.as_ref().and_then(|round| round.word.as_deref());
    let above =
        word.map(|word| Line::styled(format!("{} {word}", t.last_word_was()), Theme::FAINT));
    let rules = (challenge.words_left > 0).then(|| summary(&view.room.rules, t));
    let rules = rules.iter().flat_map(|rules| wrapped(rules, area.width.min(76).into()));
    let advice = match game.flash(now) {
        Some(flash) => Line::styled(flash.text.clone(), theme.tone(flash.tone)),
        None if !view.is_host() => Line::styled(t.podium_in_open_room(), theme.accent()),
        None if challenge.words_left > 0 => {
            Line::styled(t.challenge_enter_starts(), theme.accent().bold())
        }
        None => Line::styled(t.challenge_enter_answers(), theme.accent().bold()),
    };
    let below: Vec<Line> = rules.map(Line::from).chain([advice]).collect();
    let height = area.height.saturating_sub(2 + below.len() as u16);
    let lines = above.into_iter().chain(standing(scene, challenge, height));
    let text: Text = lines.chain([Line::default()]).chain(below).collect();
    let area = area.centered_vertically(Length(text.height() as u16));
    draw_text(frame, text.centered(), area);
}

/// The heading and the table, in at most `height` lines that can be centred.
pub(super) fn standing(
    Scene { theme, t, .. }: Scene,
    challenge: &Challenge,
    height: u16,
) -> Vec<Line<'static>> {
    let heading = heading(challenge, t);
    let rows = table_of(challenge, usize::from(height).saturating_sub(heading.len() + 1), t);
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let heading = heading.into_iter().map(|line| Line::styled(line, theme.good().bold()));
    heading
        .chain([Line::default()])
        .chain(rows.iter().map(|row| fitted(row, width).into()))
        .collect()
}
