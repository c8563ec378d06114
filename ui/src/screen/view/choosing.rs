//! Between two rounds, while a player chooses the next word.

use super::{Scene, Theme, draw_text, feed, scores, wrapped};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::{Who, Word};

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, chooser: &Who) {
    let Scene { game, view, theme, t, now } = scene;
    let mut lines = match game.offer() {
        [] => vec![Line::styled(t.other_chooses(&chooser.name), theme.accent().bold())],
        offer => choices(scene, offer),
    };
    lines.push(Line::default());
    let summary = &t.mode_summary(view.room.rules.mode);
    match game.flash(now) {
        Some(flash) => lines.push(Line::styled(flash.text.clone(), theme.tone(flash.tone))),
        None => {
            let rows = wrapped(summary, area.width.into()).into_iter();
            lines.extend(rows.map(|row| Line::styled(row, Theme::FAINT)));
        }
    }
    let panels_height = scores::height(scene).max(7).min(area.height.saturating_sub(11));
    let [top, panels] = Layout::vertical([Fill(1), Length(panels_height)]).areas(area);
    let top = top.centered_vertically(Length(lines.len() as u16));
    draw_text(frame, Text::from(lines).centered(), top);
    let feed_share = if area.width < 70 { Length(0) } else { Fill(1) };
    let [scores_area, feed_area] = Layout::horizontal([Fill(1), feed_share]).areas(panels);
    scores::draw(frame, scores_area, scene);
    feed::draw(frame, feed_area, scene);
}

fn choices(Scene { theme, t, .. }: Scene, offer: &[Word]) -> Vec<Line<'static>> {
    let widest = offer.iter().map(|word| word.chars().count()).max().unwrap_or(0);
    let choice = |(word, number): (&Word, u8)| {
        let key = Span::styled(format!(" {number} "), theme.accent().reversed().bold());
        Line::from(vec![key, Span::styled(format!("  {word:<widest$}"), Theme::STRONG)])
    };
    let mut lines = vec![Line::styled(t.choose_the_next_word(), theme.good().bold())];
    lines.extend(offer.iter().zip(1..).map(choice));
    lines.push(Line::default());
    lines.push(t.choose_your_own().into());
    lines
}
