//! The full screen: a model for the menu and one for the game, and how each is drawn.

mod draft;
mod events;
mod game;
mod input;
mod keys;
mod line;
mod lobby;
mod menu;
mod page;
mod sending;
mod spin;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use game::Game;
pub use input::{Input, Key};
pub use menu::{Choice, Menu, Nearby, Plan, Question};
pub use theme::Theme;
pub use view::{draw_game, draw_menu};
