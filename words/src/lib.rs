//! Alphabets, the built-in packs, and reading a host's list. Knows nothing of rooms.

mod alphabet;
pub mod daily;
mod deck;
mod language;
mod list;
pub mod packs;
pub mod reading;
mod spelling;
#[cfg(test)]
mod tests;

pub use alphabet::{Alphabet, Piece, is_vowel};
pub use deck::{Deck, Progress};
pub use language::{LANGUAGES, Language};
pub use list::{ListItem, OwnedItem, WordList, Words};
pub use spelling::playable;
