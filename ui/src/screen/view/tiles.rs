//! The board: tiles as large as fit, wrapped by word.

use super::Theme;
use crate::screen::game::{FLIP_TIME, GLOW_TIME};
use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Cell, Millis};

#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// A letter drawn in half blocks, in a frame.
    Huge,
    /// The same in quarter blocks, so half as wide.
    Tall,
    /// A letter in a frame.
    Framed,
    /// One row: the board as the plain client writes it.
    Bare,
}

pub(super) struct Tiles<'a> {
    cells: &'a [Cell],
    size: Size,
    /// In columns and rows.
    tile: (u16, u16),
    /// The indices of the cells in each row.
    rows: Vec<Vec<usize>>,
    /// For each cell, the letter that is being typed into it.
    typed: Vec<Option<String>>,
}

fn bitmap(letter: char) -> Option<[u8; 8]> {
    BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter)).or_else(|| GREEK_FONTS.get(letter))
}

impl<'a> Tiles<'a> {
    /// `alphabet` decides the letters' width, so that tiles keep their size as they turn.
    pub(super) fn fit(cells: &'a [Cell], alphabet: &str, width: u16, height: u16) -> Self {
        let wide = u16::from(alphabet.width() > alphabet.chars().count());
        let has_font = alphabet.chars().all(|letter| bitmap(letter).is_some());
        let lay_out = |size, tile: (u16, u16)| Self {
            cells,
            size,
            tile,
            rows: wrap(cells, (width / tile.0).max(1).into()),
            typed: Vec::new(),
        };
        // Quarter blocks read well from across a room, but up close a plain letter is clearer.
        let is_legible =
            |size| size == Size::Framed || (has_font && (size == Size::Huge || width >= 85));
        let longest_word =
            cells.split(|cell| *cell == Cell::Space).map(<[Cell]>::len).max().unwrap_or(0);
        let larger = [
            (Size::Huge, (11, 6)),
            (Size::Tall, (7, 6)),
            (Size::Framed, (5 + wide, 3)),
            (Size::Framed, (3 + wide, 3)),
        ];
        let larger = larger
            .into_iter()
            .filter(|(size, tile)| is_legible(*size) && longest_word <= (width / tile.0).into());
        let fitting =
            larger.map(|(size, tile)| lay_out(size, tile)).find(|tiles| tiles.height() <= height);
        fitting.unwrap_or_else(|| lay_out(Size::Bare, (2 + wide, 1)))
    }

    /// Shows a word that is being typed in the hidden cells.
    pub(super) fn with_typed(self, mut letters: impl Iterator<Item = char>) -> Self {
        let typed = |cell: &Cell| match cell {
            Cell::Hidden | Cell::Letter(_) => letters.next().map(String::from),
            _ => None,
        };
        Self { typed: self.cells.iter().map(typed).collect(), ..self }
    }

    pub(super) fn height(&self) -> u16 {
        (self.rows.len() as u16).saturating_mul(self.tile.1)
    }

    /// `age` says how long ago a cell began to turn, if it did.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        theme: Theme,
        age: impl Fn(usize) -> Option<Millis>,
    ) {
        let (width, height) = self.tile;
        let area = area.centered_vertically(Length(self.height()));
        for (row, y) in self.rows.iter().zip((area.top()..area.bottom()).step_by(height.into())) {
            let row_area =
                Rect { y, height, ..area }.centered_horizontally(Length(row.len() as u16 * width));
            for (&index, x) in
                row.iter().zip((row_area.left()..row_area.right()).step_by(width.into()))
            {
                let tile = Rect::new(x, y, width, height).intersection(area);
                self.draw_tile(frame, tile, index, age(index), theme);
            }
        }
    }

    fn draw_tile(
        &self,
        frame: &mut Frame,
        area: Rect,
        index: usize,
        age: Option<Millis>,
        theme: Theme,
    ) {
        let is_bare = self.size == Size::Bare;
        // A tile narrows to its edge and widens again, showing its letter in the second half.
        let turned = age.unwrap_or(FLIP_TIME).min(FLIP_TIME);
        let (face, frame_style, style) = match &self.cells[index] {
            Cell::Hidden if let Some(Some(typed)) = self.typed.get(index) => {
                (&**typed, theme.accent().bold(), theme.accent().italic())
            }
            Cell::Space => {
                return frame.render_widget(
                    Line::styled(if is_bare { "/" } else { "" }, Theme::FAINT),
                    area,
                );
            }
            Cell::Mark(glyph) if is_bare => (&**glyph, Style::new(), Style::new()),
            Cell::Mark(glyph) => {
                return self.draw_face(frame, Block::bordered().inner(area), glyph, Theme::STRONG);
            }
            Cell::Letter(glyph) if turned * 2 >= FLIP_TIME => match age {
                Some(..GLOW_TIME) => (&**glyph, theme.good().bold(), theme.good().bold()),
                _ => (&**glyph, theme.good(), Theme::STRONG),
            },
            Cell::Letter(_) | Cell::Hidden => ("_", theme.accent(), Theme::FAINT),
        };
        if is_bare {
            return frame.render_widget(Line::styled(face, style.not_dim()), area);
        }
        let from_edge = (turned * 2).abs_diff(FLIP_TIME);
        let inset =
            (u64::from(area.width / 2) * (FLIP_TIME - from_edge) + FLIP_TIME / 2) / FLIP_TIME;
        let area =
            area.centered_horizontally(Length(area.width.saturating_sub(2 * inset as u16).max(1)));
        let border = if area.width == 1 {
            Block::new().borders(ratatui::widgets::Borders::LEFT)
        } else {
            Block::bordered()
        };
        let border = border.border_type(BorderType::Rounded).border_style(frame_style);
        self.draw_face(frame, border.inner(area), face, style);
        frame.render_widget(border, area);
    }

    fn draw_face(&self, frame: &mut Frame, area: Rect, face: &str, style: Style) {
        let mut chars = face.chars();
        let rows = chars
            .next()
            .filter(|_| self.size != Size::Framed && chars.next().is_none())
            .and_then(bitmap);
        let text: Text = match rows {
            Some(rows) if self.size == Size::Tall => quarter_blocks(rows).collect(),
            Some(rows) => half_blocks(8, 8, |x, y| rows[y] >> x & 1 == 1)
                .into_iter()
                .map(|row| format!(" {row}"))
                .collect(),
            None => face.into(),
        };
        let area = area.centered_vertically(Length(text.height() as u16));
        frame.render_widget(text.centered().style(style), area);
    }
}

/// A picture as text, two rows of pixels to each row of characters.
pub(super) fn half_blocks(
    width: usize,
    height: usize,
    is_set: impl Fn(usize, usize) -> bool,
) -> Vec<String> {
    let block = |x, y| match (is_set(x, y), y + 1 < height && is_set(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..height).step_by(2).map(|y| (0..width).map(|x| block(x, y)).collect()).collect()
}

fn quarter_blocks(rows: [u8; 8]) -> impl Iterator<Item = String> {
    /// By the bits of the upper two pixels, then of the lower two.
    const BLOCKS: [char; 16] =
        [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
    let block = move |x: usize, y: usize| {
        BLOCKS[usize::from(rows[y] >> x & 3 | (rows[y + 1] >> x & 3) << 2)]
    };
    (0..8)
        .step_by(2)
        .map(move |y| [' '].into_iter().chain((0..8).step_by(2).map(|x| block(x, y))).collect())
}

fn wrap(cells: &[Cell], per_row: usize) -> Vec<Vec<usize>> {
    let indices: Vec<usize> = (0..cells.len()).collect();
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for word in indices.split(|&index| cells[index] == Cell::Space) {
        match (rows.last_mut(), word.first()) {
            (Some(row), Some(&first)) if row.len() + 1 + word.len() <= per_row => {
                row.extend([first - 1].iter().chain(word))
            }
            _ => rows.extend(word.chunks(per_row).map(<[usize]>::to_vec)),
        }
    }
    rows
}
