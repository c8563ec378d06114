//! Colours. Only the terminal's own palette, and no yellow or white, so that any background works.

use crate::player::Tone;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    pub(super) const STRONG: Style = Style::new().bold();
    pub(super) const FAINT: Style = Style::new().dim();

    pub(super) fn accent(self) -> Style {
        self.coloured(Color::Cyan)
    }

    pub(super) fn good(self) -> Style {
        self.coloured(Color::Green)
    }

    pub(super) fn bad(self) -> Style {
        self.coloured(Color::Red)
    }

    pub(super) fn money(self, amount: i64) -> Style {
        if amount < 0 { self.bad() } else { self.good() }
    }

    /// In the order of the server's teams: red, blue, green, purple, teal, orange, silver, yellow.
    pub(super) fn team(self, index: usize) -> Style {
        use Color::{Blue, Cyan, Green, Indexed, Magenta, Red};
        let colours = [Red, Blue, Green, Magenta, Cyan, Indexed(166), Indexed(244), Indexed(136)];
        self.coloured(colours[index % colours.len()]).bold()
    }

    pub(super) fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Info => Style::new(),
            Tone::Good => self.good(),
            Tone::Bad => self.bad(),
            Tone::Chat => self.coloured(Color::Magenta),
            Tone::Refusal => self.bad().bold(),
        }
    }

    /// Scanners want dark on light, whatever the terminal's background is.
    pub(super) fn qr(self) -> Style {
        let (black, white) = (Color::Indexed(16), Color::Indexed(231));
        if self.has_colour { Style::new().fg(black).bg(white) } else { Style::new().reversed() }
    }

    /// Under `NO_COLOR` crossterm would drop a coloured span's bold and reverse too.
    fn coloured(self, colour: Color) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { Style::new() }
    }
}
