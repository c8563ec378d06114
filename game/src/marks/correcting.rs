//! What becomes of attempts when their list is corrected.

use wordrace_protocol::{Flaw, Rules};
use wordrace_words::{ListItem, Verdict, Words, mark};

/// Of an old entry, and the new one at this place.
type IsTheSame<'a> = &'a dyn Fn(ListItem, usize) -> bool;

/// From one state of an assignment's list to the next.
pub struct Correcting<'a> {
    old: &'a Words,
    new: &'a Words,
    rules: &'a Rules,
    /// For each old entry, the new one that stands for it.
    places: Vec<Option<usize>>,
}

impl<'a> Correcting<'a> {
    /// An entry whose word was changed is known by a clue that is its own, or by its likeness if the clue
    /// is the same. Any other word in its place is a new one, which nobody has been asked yet.
    pub fn new(old: &'a Words, new: &'a Words, rules: &'a Rules) -> Self {
        let is_like = |entry: ListItem, index: usize| match mark(entry.answer(), new, index, rules)
        {
            Verdict::Right => true,
            Verdict::Synonym => false,
            Verdict::Wrong(correction) => {
                let flaws =
                    correction.letters.iter().filter(|(_, flaw)| *flaw != Flaw::None).count();
                let is_other = correction.slip == wordrace_protocol::Slip::OtherWord;
                !is_other && flaws <= (correction.letters.len() / 3).max(2)
            }
        };
        let has_own_clue = |entry: ListItem| {
            !entry.hint.is_empty()
                && old.list.iter().filter(|other| other.hint == entry.hint).count() == 1
        };
        let tests: [IsTheSame; 4] = [
            &|entry, index| entry == new.list.get(index),
            &|entry, index| entry.word == new.list.get(index).word,
            &|entry, index| entry.hint == new.list.get(index).hint && is_like(entry, index),
            &|entry, index| entry.hint == new.list.get(index).hint && has_own_clue(entry),
        ];
        let mut places = vec![None; old.list.len()];
        let mut free: Vec<usize> = (0..new.list.len()).collect();
        for is_the_same in tests {
            for (place, entry) in places.iter_mut().zip(old.list.iter()) {
                if place.is_none() {
                    let found = free.iter().position(|index| is_the_same(entry, *index));
                    *place = found.map(|found| free.remove(found));
                }
            }
        }
        Self { old, new, rules, places }
    }

    /// `None` if the word has been taken out.
    pub fn place_of(&self, word: u32) -> Option<u32> {
        Some(self.places.get(word as usize).copied()?? as u32)
    }

    /// Whether a spelling of the old `word` is right now. `None` if that word takes the same answers as before.
    pub fn is_right(&self, word: u32, typed: &str) -> Option<bool> {
        let place = self.place_of(word)? as usize;
        let old = self.old.list.get(word as usize);

        let has_changed = !old.accepted().eq(self.new.list.get(place).accepted());
        has_changed.then(|| mark(typed, self.new, place, self.rules) == Verdict::Right)
    }
}
