//! What a player of wordrace types and sees. Keys and events go in; lines or a frame, and effects
//! for the caller to carry out, come out. Nothing here knows a socket, a file or a terminal.
//!
//! One [`player::Player`] serves every front end. [`lines`] puts prompts around it, and `screen`,
//! behind the feature of that name, the full screen. [`wording`] says which message a fact gets.

pub mod lines;
pub mod player;
#[cfg(feature = "screen")]
pub mod screen;
pub mod wording;

pub use wordrace_locales::{Catalogue, Controls, Locale};
