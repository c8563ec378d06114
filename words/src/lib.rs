//! Alphabets, the built-in packs, reading a host's list, and marking. Knows nothing of rooms.

mod alphabet;
mod answers;
mod articles;
pub mod asking;
pub mod daily;
mod deck;
mod language;
mod list;
mod marking;
pub mod packs;
pub mod reading;
mod recent;
mod spelling;
#[cfg(test)]
mod tests;

pub use alphabet::{Alphabet, Piece, is_vowel};
pub use deck::{Deck, Progress};
pub use language::{LANGUAGES, Language};
pub use list::{ListItem, OwnedItem, WordList, Words};
pub use marking::{Verdict, mark};
pub use recent::{RECENT_WORDS, RecentWords};
pub use spelling::playable;
