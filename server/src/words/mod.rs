//! Alphabets, the built-in packs, and reading a host's list. Knows nothing of rooms.

mod alphabet;
pub(crate) mod daily;
mod deck;
mod language;
mod list;
pub(crate) mod packs;
pub(crate) mod reading;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use alphabet::{Alphabet, Piece, is_vowel};
pub(crate) use deck::{Deck, Progress};
pub(crate) use language::{LANGUAGES, Language};
pub(crate) use list::{ListItem, OwnedItem, WordList, Words};
pub(crate) use spelling::playable;
