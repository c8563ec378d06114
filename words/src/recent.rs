//! The words that a room's players have had lately, in other rooms.

use std::hash::{DefaultHasher, Hash, Hasher};

/// So many of each player's are kept out of the deal.
pub const RECENT_WORDS: usize = 100;
/// Enough for a table of eight. Among more, somebody has had any word.
const MAX_KEPT: usize = 8 * RECENT_WORDS;

/// A hash of each word, in order, with how many words ago somebody had it.
#[derive(Debug, Default)]
pub struct RecentWords(Vec<(u32, u8)>);

impl RecentWords {
    /// One player's, the latest first.
    pub fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        self.0.extend(words.into_iter().map(hash).zip(0..RECENT_WORDS as u8));
        self.0.sort_unstable();
        self.0.dedup_by_key(|(word, _)| *word);
        if self.0.len() > MAX_KEPT {
            self.0.retain(|(_, age)| usize::from(*age) < RECENT_WORDS / 4);
            self.0.truncate(MAX_KEPT);
        }
    }

    /// How many words ago. `None` for one that nobody has had lately.
    pub(crate) fn age_of(&self, word: &str) -> Option<u8> {
        let index = self.0.binary_search_by_key(&hash(word), |(word, _)| *word).ok()?;
        Some(self.0[index].1)
    }
}

fn hash(word: &str) -> u32 {
    let mut hasher = DefaultHasher::new();
    word.hash(&mut hasher);
    hasher.finish() as u32
}
