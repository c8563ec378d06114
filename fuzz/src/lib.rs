//! What the targets share: a player, and what must hold of all that is shown to them.

mod room;

pub use room::HostedRoom;

use ratatui::{Terminal, backend::TestBackend};
use wordrace_protocol::{Identity, Millis, Name};
use wordrace_ui::player::{Player, Profile, Style};
use wordrace_ui::screen::{Game, Theme, draw_game};

fn profile() -> Profile {
    Profile { name: Name::fitted("Ann", ""), identity: Identity([0; 16]) }
}

pub fn full_screen() -> Game {
    Game::new(profile(), Vec::new(), false, &[], Default::default())
}

pub fn plain_player() -> Player {
    Player::new(profile(), Style::Transcript, Default::default())
}

pub fn check_text(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

/// `size` chooses the window, from none at all to a large one.
pub fn check_screen(game: &Game, size: usize, now: Millis) {
    let (width, height) = [(80, 24), (40, 12), (120, 40), (0, 0)][size % 4];
    let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
    let Ok(drawn) = terminal.draw(|frame| draw_game(frame, game, Theme { has_colour: true }, now));
    drawn.buffer.content.iter().for_each(|cell| check_text(cell.symbol()));
}
