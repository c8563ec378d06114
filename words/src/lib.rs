//! Alphabets, the built-in packs, reading a host's list, and marking. Knows nothing of rooms.

mod alphabet;
mod answers;
mod articles;
pub mod asking;
mod built_in;
mod deck;
mod frequency;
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
pub use built_in::{DailyWords, made_up_name, rude_words};
pub use deck::{Deck, Progress};
pub use frequency::Frequencies;
pub use language::{LANGUAGES, Language};
pub use list::{ListItem, OwnedItem, WordList, Words};
pub use marking::{Verdict, mark};
pub use recent::{RECENT_WORDS, RecentWords};
pub use spelling::playable;
