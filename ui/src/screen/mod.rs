//! The full screen: a model for the menu and one for the game, and how each is drawn.

mod game;
mod input;
mod keys;
mod line;
mod menu;
mod moves;
mod spin;
#[cfg(test)]
mod tests;
mod theme;
mod typing;
mod view;

pub use game::Game;
pub use input::{Input, Key};
pub use menu::{Choice, Menu, Nearby, Plan};
pub use theme::Theme;
pub use view::{draw_game, draw_menu};
