//! Deals a list without repeats.

use super::{ListItem, Words};
use rand::{Rng, RngExt};
use std::collections::HashMap;

/// A shuffle that is carried out one card at a time, so that a room needs no copy of the list.
#[derive(Debug)]
pub(crate) struct Deck {
    pub words: Words,
    dealt: usize,
    /// The undealt positions that hold another entry than their own.
    moved: HashMap<usize, usize>,
    last: Option<usize>,
}

impl Deck {
    pub(crate) fn new(words: Words) -> Self {
        Self { words, dealt: 0, moved: HashMap::new(), last: None }
    }

    /// Deals the longest of `choices` undealt entries. The others stay in the deck.
    pub(crate) fn deal(&mut self, choices: usize, rng: &mut impl Rng) -> ListItem<'_> {
        let size = self.words.list.len();
        if self.dealt == size {
            self.dealt = 0;
        }
        let mut draw = || loop {
            let position = rng.random_range(self.dealt..size);
            // A fresh shuffle does not start with the word just played.
            if size == 1 || Some(self.at(position)) != self.last {
                break position;
            }
        };
        let length = |position| self.words.list.get(self.at(position)).word.chars().count();
        let first = draw();
        let position = (1..choices)
            .map(|_| draw())
            .fold(first, |best, other| if length(other) > length(best) { other } else { best });
        let chosen = self.at(position);
        self.moved.insert(position, self.at(self.dealt));
        self.moved.remove(&self.dealt);
        self.dealt += 1;
        self.last = Some(chosen);
        self.words.list.get(chosen)
    }

    fn at(&self, position: usize) -> usize {
        self.moved.get(&position).copied().unwrap_or(position)
    }
}
