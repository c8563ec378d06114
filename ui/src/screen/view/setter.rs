//! What a setter watches: her word, and each guesser's board.

use super::{Scene, Theme, draw_text, fitted};
use crate::player::recap::guessers_board;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Cell, SettersView};

/// So that the rows do not move as misses are added.
const MISSES_WIDTH: usize = 28;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, setter: &SettersView) {
    let Scene { game, theme, t, now, .. } = scene;
    let rows: Vec<[String; 3]> =
        setter.boards.iter().map(|board| guessers_board(board, t)).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let misses_width =
        MISSES_WIDTH.min(usize::from(area.width).saturating_sub(widest(0) + widest(1) + 4));
    let boards = rows.iter().zip(&setter.boards).map(|([name, cells, misses], board)| {
        let style = if board.cells.contains(&Cell::Hidden) { Theme::STRONG } else { theme.good() };
        Line::from(vec![
            fitted(name, widest(0) + 2).into(),
            Span::styled(fitted(cells, widest(1) + 2), style),
            Span::styled(fitted(misses, misses_width), theme.bad()),
        ])
    });
    let latest = game.flash(now).or(game.latest_move.as_ref());
    let latest = latest.map(|line| Line::styled(line.text.clone(), theme.tone(line.tone).bold()));
    let word = Line::styled(t.your_word_is(&setter.word), theme.accent().bold());
    let lines = [word, Line::default()].into_iter().chain(boards);
    let text: Text = lines.chain([Line::default(), latest.unwrap_or_default()]).collect();
    let area = area.centered_vertically(Length(text.height() as u16));
    draw_text(frame, text.centered(), area);
}
