//! The line into which every key types.

use super::{Scene, Theme, draw_text, lobby};
use crate::screen::draft::Purpose;
use crate::screen::line::Field;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { game, theme, t, .. } = scene;
    let (label, style) = match game.purpose() {
        _ if game.draft.is_command() => (t.line_command(), theme.accent()),
        _ if game.is_too_late() => (t.line_too_late(), theme.bad()),
        Purpose::Move(_) if game.lesson().is_some() => (t.line_answer(), theme.accent()),
        Purpose::Move(_) => (t.line_guess(), theme.accent()),
        Purpose::Chat => (t.line_chat(), theme.tone(crate::player::Tone::Chat)),
        Purpose::Choose => (t.line_choose(), theme.accent()),
    };
    let label = Span::styled(format!(" {label} "), style.reversed().bold());
    let [label_area, text] =
        Layout::horizontal([Length(label.width() as u16), Fill(1)]).spacing(1).areas(area);
    draw_text(frame, label, label_area);
    draw_input(frame, text, &masked(scene).unwrap_or_else(|| game.draft.field.clone()));
    if game.draft.is_empty()
        && game.is_in_lobby()
        && game.overlay.is_none()
        && !scene.view.has_fixed_rules()
    {
        draw_text(frame, lobby::advice(scene), text);
    } else if game.draft.is_empty() && game.lasting_obstacle().is_none() && game.lesson().is_none()
    {
        draw_text(frame, Span::styled(t.line_is_for_moves(), Theme::FAINT), text);
    } else if game.draft.is_selected {
        let width = (Span::raw(game.draft.text()).width() as u16).min(text.width);
        frame.buffer_mut().set_style(Rect { width, ..text }, Style::new().reversed());
    }
}

/// The host's screen may be on a projector. One who only watches is there for that.
fn masked(Scene { game, view, t, .. }: Scene) -> Option<Field> {
    if !game.draft.pasted_list.is_empty() {
        let lines =
            game.draft.pasted_list.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
        return Some(Field::new(format!("/words {}", t.pasted_lines(lines.count()))));
    }
    let (verb, secret) = game.draft.text().split_once(' ')?;
    let is_secret = verb.eq_ignore_ascii_case("/word")
        || (verb.eq_ignore_ascii_case("/words") && view.is_watching());
    is_secret.then(|| Field::new(format!("{verb} {}", "•".repeat(secret.chars().count()))))
}

/// Scrolled so that the cursor shows.
pub(super) fn draw_input(frame: &mut Frame, area: Rect, input: &Field) {
    let scroll = input.visual_scroll(area.width.saturating_sub(1).into());
    frame.render_widget(Paragraph::new(input.value()).scroll((0, scroll as u16)), area);
    let cursor = input.visual_cursor().saturating_sub(scroll) as u16;
    frame.set_cursor_position((area.x + cursor, area.y));
}
