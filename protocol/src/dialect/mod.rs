//! The line dialect: typed lines to requests, and events to sentences.
//!
//! A [`Follower`] keeps one player's view and serves every front end. A [`Dialogue`] adds prompts
//! and turn-taking for the plain client and for netcat. New commands and sentences go in the
//! `wordrace-ui` crate, which puts its own [`Interpret`] around a follower.

mod command;
mod dialogue;
mod follower;
mod interpret;
mod narration;
mod phrases;
mod reports;
mod transcript;

pub use dialogue::{Dialogue, Source, Step};
pub use follower::{Effect, Follower, Profile, Style};
pub use interpret::{Due, Interpret};
pub use narration::{Line, Tone};
pub use phrases::{capital, money, signed_money, spoken_board, verdict};
pub use reports::Report;
