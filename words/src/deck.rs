//! Deals a list without repeats.

use super::{Frequencies, ListItem, RecentWords, Words};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::Difficulty;

/// Enough to find another entry of a category that is a twentieth of the list, most times.
const DRAWS_PER_CHOICE: usize = 40;
/// An easy word is the easiest of so many, and a hard one the hardest.
const CHOICES_FOR_A_DIFFICULTY: usize = 6;
/// After so many draws of recent words, the one that was had longest ago is dealt.
const DRAWS_FOR_A_FRESH_WORD: usize = 30;

/// A shuffle that is carried out one card at a time, so that a room needs no copy of the list.
#[derive(Debug)]
pub struct Deck {
    pub words: Words,
    pub progress: Progress,
    pub recent: RecentWords,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    dealt: usize,
    /// The undealt positions that hold another entry than their own.
    moved: BTreeMap<usize, usize>,
    last: Option<usize>,
}

/// Where it lies in the deck, and which of the list's guessable entries it is.
#[derive(Clone, Copy)]
struct Card {
    position: usize,
    entry: usize,
}

impl Progress {
    /// Since the list was last shuffled.
    pub fn dealt(&self) -> usize {
        self.dealt
    }
}

impl Deck {
    pub fn new(words: Words) -> Self {
        Self { words, progress: Progress::default(), recent: RecentWords::default() }
    }

    /// What the players have had lately stays known.
    pub fn change_words(&mut self, words: Words) {
        (self.words, self.progress) = (words, Progress::default());
    }

    /// Deals the hardest of up to `choices` undealt entries, or the easiest. They are all of the
    /// category of the first, or a category of hard entries would crowd the others out.
    pub fn deal(
        &mut self,
        choices: usize,
        difficulty: Difficulty,
        rng: &mut impl Rng,
    ) -> ListItem<'_> {
        let (choices, sign) = match difficulty {
            Difficulty::Mixed => (choices, 1),
            Difficulty::Easy => (CHOICES_FOR_A_DIFFICULTY, -1),
            Difficulty::Hard => (choices.max(CHOICES_FOR_A_DIFFICULTY), 1),
        };
        let size = self.words.list.guessable_count().max(1);
        if self.progress.dealt == size {
            self.progress.dealt = 0;
        }
        let mut draw = || loop {
            let position = rng.random_range(self.progress.dealt..size);
            let card = Card { position, entry: self.at(position) };
            // A fresh shuffle does not start with the word just played.
            if size == 1 || Some(card.entry) != self.progress.last {
                break card;
            }
        };
        let (list, frequencies) = (&self.words.list, Frequencies::of(self.words.language));
        let index = |card: Card| list.guessable_index(card.entry);
        let word = |card| list.get(index(card)).word;
        let rated = |card| (card, sign * frequencies.hardness(word(card)));
        let age = |card| self.recent.age_of(word(card)).unwrap_or(u8::MAX);
        let mut first = draw();
        for _ in 1..DRAWS_FOR_A_FRESH_WORD {
            if age(first) == u8::MAX {
                break;
            }
            first = std::cmp::max_by_key(first, draw(), |card| age(*card));
        }
        let (others, least_age) =
            ((0..(choices - 1) * DRAWS_PER_CHOICE).map(|_| draw()), age(first));
        let (Card { position, entry: chosen }, _) = others
            .filter(|&other| list.have_same_category(index(other), index(first)))
            .filter(|&other| age(other) >= least_age)
            .take(choices - 1)
            .map(rated)
            .fold(rated(first), |best, other| if other.1 > best.1 { other } else { best });
        self.progress.moved.insert(position, self.at(self.progress.dealt));
        self.progress.moved.remove(&self.progress.dealt);
        self.progress.dealt += 1;
        self.progress.last = Some(chosen);
        self.words.list.get(self.words.list.guessable_index(chosen))
    }

    fn at(&self, position: usize) -> usize {
        self.progress.moved.get(&position).copied().unwrap_or(position)
    }
}
