//! A ratatui backend that collects escape codes for a terminal elsewhere. The ready-made ones ask
//! the server's own terminal for its size, and the server's environment about colour.

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use std::convert::Infallible;

/// The alternate screen, and marks around what is pasted.
pub(super) const TAKE_OVER: &str = "\x1b[?1049h\x1b[2J\x1b[?2004h";
/// Undoes that, and shows the cursor.
pub(super) const GIVE_BACK: &str = "\x1b[m\x1b[?2004l\x1b[?1049l\x1b[?25h";
pub(super) const PLAIN_STYLE: &str = "\x1b[m";

/// A larger window is drawn in only so far, since each cell costs memory and time.
const LARGEST: Size = Size::new(240, 70);
/// For a client that does not know its size.
const USUAL: Size = Size::new(80, 24);

const MODIFIERS: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
/// In the order of their codes.
const PALETTE: [Color; 8] = {
    use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};
    [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray]
};

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub size: Size,
    pub has_colour: bool,
}

impl Window {
    pub(super) fn new(columns: u32, rows: u32) -> Self {
        let capped = |length: u32, most: u16| length.min(most.into()) as u16;
        let size = match (columns, rows) {
            (0, _) | (_, 0) => USUAL,
            _ => Size::new(capped(columns, LARGEST.width), capped(rows, LARGEST.height)),
        };
        Self { size, has_colour: true }
    }
}

pub(super) struct Canvas {
    pub output: String,
    pub size: Size,
    /// As the terminal has them, so that a frame without a change costs no bytes.
    cursor: Option<Position>,
    shows_cursor: bool,
}

impl Canvas {
    pub(super) fn new(size: Size) -> Self {
        Self { output: TAKE_OVER.into(), size, cursor: None, shows_cursor: true }
    }

    fn move_to(&mut self, position: Position) {
        if self.cursor.replace(position) != Some(position) {
            self.output += &format!("\x1b[{};{}H", position.y + 1, position.x + 1);
        }
    }

    fn set_style(&mut self, cell: &Cell) {
        self.output += "\x1b[0";
        for (_, code) in MODIFIERS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier))
        {
            self.output += &format!(";{code}");
        }
        for (layer, colour) in [(3, cell.fg), (4, cell.bg)] {
            if let Color::Indexed(index) = colour {
                self.output += &format!(";{layer}8;5;{index}");
            } else if let Some(code) = PALETTE.iter().position(|known| *known == colour) {
                self.output += &format!(";{layer}{code}");
            }
        }
        self.output.push('m');
    }
}

impl Backend for Canvas {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, cells: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let plain = (Color::Reset, Color::Reset, Modifier::empty());
        let mut style = plain;
        for (x, y, cell) in cells {
            self.move_to(Position::new(x, y));
            let wanted = (cell.fg, cell.bg, cell.modifier);
            if std::mem::replace(&mut style, wanted) != wanted {
                self.set_style(cell);
            }
            self.output += cell.symbol();
            // After a wide symbol the next cell is further on than this, and gets a move of its own.
            self.cursor = Some(Position::new(x + 1, y));
        }
        if style != plain {
            self.output += PLAIN_STYLE;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if std::mem::replace(&mut self.shows_cursor, false) {
            self.output += "\x1b[?25l";
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        if !std::mem::replace(&mut self.shows_cursor, true) {
            self.output += "\x1b[?25h";
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.move_to(position.into());
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.output += "\x1b[2J";
        self.cursor = None;
        Ok(())
    }

    /// The full screen only ever clears all of itself.
    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
