//! A list of entries, held compactly and shared by every room that deals from it.

use super::Language;
use super::{answers::SEPARATOR, spelling::check_alphabet};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::{HashMap, hash_map::Entry as Slot};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, OnceLock};
use wordrace_protocol::{Label, Sentence, Word};

/// All but the word may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListItem<'a> {
    /// As the list has it, and as a board shows it.
    pub word: &'a str,
    pub category: &'a str,
    pub hint: &'a str,
    /// It has the word in it, to be said aloud.
    pub sentence: &'a str,
    /// Those that a lesson accepts, with a bar between them, unless that is just the word.
    pub answers: &'a str,
}

impl<'a> ListItem<'a> {
    /// Reads its fields in their order, with tabs between them.
    pub(crate) fn from_line(line: &'a str) -> Self {
        let mut fields = line.split('\t');
        let mut next = || fields.next().unwrap_or_default();
        Self { word: next(), category: next(), hint: next(), sentence: next(), answers: next() }
    }

    /// The usual one first.
    pub fn accepted(self) -> impl Iterator<Item = &'a str> {
        let only = self.answers.is_empty().then_some(self.word);
        self.answers.split_terminator(SEPARATOR).chain(only)
    }

    /// The one that is said, and shown.
    pub fn answer(self) -> &'a str {
        self.accepted().next().unwrap_or(self.word)
    }

    /// Outside a lesson a sentence serves as one.
    pub fn hint_or_sentence(self) -> &'a str {
        if self.hint.is_empty() { self.sentence } else { self.hint }
    }

    /// The fields after the hint, each after its tab. Most entries have none.
    fn rest_of_line(self) -> String {
        match (self.sentence, self.answers) {
            ("", "") => String::new(),
            (sentence, answers) => format!("\t{sentence}\t{answers}"),
        }
    }
}

/// An entry for a board, kept apart from any list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnedItem {
    pub word: Word,
    pub category: Label,
    pub hint: Sentence,
}

impl OwnedItem {
    pub fn borrowed(&self) -> ListItem<'_> {
        ListItem {
            word: &self.word,
            category: &self.category,
            hint: &self.hint,
            ..ListItem::default()
        }
    }
}

impl From<ListItem<'_>> for OwnedItem {
    fn from(item: ListItem) -> Self {
        Self {
            word: Word::new(item.word),
            category: Label::new(item.category),
            hint: Sentence::new(item.hint_or_sentence()),
        }
    }
}

/// A list, the language that it is played in, and what players see it called.
#[derive(Clone, Debug)]
pub struct Words {
    pub list: Arc<WordList>,
    pub language: Option<&'static Language>,
    /// Of the hints, in a list of two languages.
    pub hint_language: Option<&'static Language>,
    pub label: Label,
}

impl Words {
    pub fn new(list: Arc<WordList>, language: Option<&'static Language>, label: Label) -> Self {
        Self { list, language, hint_language: None, label }
    }
}

/// Never empty.
#[derive(Debug, Default)]
pub struct WordList {
    /// A line for each entry, without its category.
    text: String,
    /// For each entry, where its line starts and which category it has.
    starts: Vec<(u32, u32)>,
    /// Each once: a heading can stand over many thousand words.
    categories: Vec<Box<str>>,
    /// The entries for a board, unless that is all of them: those that have an alphabet to guess
    /// from, and of those that differ only in case or in meaning the first.
    guessable: Option<Vec<u32>>,
    hash: OnceLock<[u8; 32]>,
}

impl WordList {
    /// Reads what [`WordList::to_lines`] wrote.
    pub fn from_lines(text: &str) -> Option<Self> {
        let mut list = ListBuilder::default();
        for line in text.lines() {
            let entry = ListItem::from_line(line);
            let earlier = list.note_word(entry.word);
            list.push(entry, earlier.is_none());
        }
        list.finish()
    }

    /// A line for each entry, with tabs between its fields.
    pub fn to_lines(&self) -> String {
        let line = |item: ListItem| {
            format!("{}\t{}\t{}{}\n", item.word, item.category, item.hint, item.rest_of_line())
        };
        self.iter().map(line).collect()
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn get(&self, index: usize) -> ListItem<'_> {
        let (start, category) = self.starts[index];
        let mut fields = self.text[start as usize..].lines().next().unwrap_or_default().split('\t');
        let mut next = || fields.next().unwrap_or_default();
        let category = &self.categories[category as usize];
        ListItem { word: next(), category, hint: next(), sentence: next(), answers: next() }
    }

    /// How many entries can be put on a board. It may be none.
    pub fn guessable_count(&self) -> usize {
        self.guessable.as_ref().map_or(self.len(), Vec::len)
    }

    /// From a place among those to one among all.
    pub(crate) fn guessable_index(&self, place: usize) -> usize {
        let index = self.guessable.as_ref().and_then(|guessable| guessable.get(place));
        index.map_or(place, |index| *index as usize)
    }

    /// Without reading the entries themselves.
    pub fn have_same_category(&self, one: usize, other: usize) -> bool {
        self.starts[one].1 == self.starts[other].1
    }

    /// Of its entries, in their order.
    pub fn hash(&self) -> [u8; 32] {
        *self.hash.get_or_init(|| Sha256::digest(self.to_lines()).into())
    }

    /// What it takes in memory.
    pub fn bytes(&self) -> usize {
        let categories =
            self.categories.iter().map(|category| size_of_val(category) + category.len());
        let guessable = self.guessable.as_deref().map_or(0, size_of_val);
        self.text.len() + size_of_val(&*self.starts) + categories.sum::<usize>() + guessable
    }

    pub fn iter(&self) -> impl Iterator<Item = ListItem<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

/// Collects entries in order.
#[derive(Default)]
pub(crate) struct ListBuilder {
    list: WordList,
    /// The first entry of each word in any case. A hash takes far less room than a copy of the word.
    first: HashMap<u64, usize>,
    /// The entries that are not first, by a hash of their word and hint.
    later: HashMap<u64, usize>,
    hasher: RandomState,
    categories: HashMap<Box<str>, u32>,
}

impl ListBuilder {
    /// `entry` is clean text, so it holds no tab or line end. If it only repeats an earlier one, it
    /// fills in what that left empty, and the index of that one is returned. `Polish` does not
    /// repeat `polish`, and neither does one meaning of `bark` the other.
    pub(super) fn add(&mut self, entry: ListItem) -> Option<usize> {
        let Some(first) = self.note_word(entry.word) else {
            self.push(entry, true);
            return None;
        };
        let key = self.hasher.hash_one((entry.word, entry.hint));
        let repeats = |index: &usize| {
            let earlier = self.list.get(*index);
            let agree = |one: &str, other: &str| one == other || one.is_empty() || other.is_empty();
            earlier.word == entry.word
                && agree(earlier.hint, entry.hint)
                && agree(earlier.sentence, entry.sentence)
        };
        let repeated =
            [Some(first), self.later.get(&key).copied()].into_iter().flatten().find(repeats);
        match repeated {
            Some(index) => self.fill_in(index, entry),
            None => {
                self.later.insert(key, self.list.len());
                self.push(entry, false);
            }
        }
        repeated
    }

    /// Returns the first entry that has this word in any case, unless that is the one to come.
    fn note_word(&mut self, word: &str) -> Option<usize> {
        let folded = word.to_lowercase();
        match self.first.entry(self.hasher.hash_one(&folded)) {
            Slot::Occupied(slot) => Some(*slot.get())
                .filter(|index| self.list.get(*index).word.to_lowercase() == folded),
            Slot::Vacant(slot) => {
                slot.insert(self.list.len());
                None
            }
        }
    }

    fn push(&mut self, entry: ListItem, is_first: bool) {
        let index = self.list.len() as u32;
        if !is_first || check_alphabet(entry.word).is_err() {
            self.list.guessable.get_or_insert_with(|| (0..index).collect());
        } else if let Some(guessable) = &mut self.list.guessable {
            guessable.push(index);
        }
        let start = self.append(entry);
        self.list.starts.push(start);
    }

    /// Returns where the new line starts, and its category. A file's limit keeps both within range.
    fn append(&mut self, entry: ListItem) -> (u32, u32) {
        let (start, known) =
            (self.list.text.len() as u32, self.categories.get(entry.category).copied());
        self.list.text.extend([entry.word, "\t", entry.hint, &entry.rest_of_line(), "\n"]);
        let category = known.unwrap_or(self.list.categories.len() as u32);
        if known.is_none() {
            self.categories.insert(entry.category.into(), category);
            self.list.categories.push(entry.category.into());
        }
        (start, category)
    }

    fn fill_in(&mut self, index: usize, later: ListItem) {
        let first = self.list.get(index);
        let fields = |entry: ListItem| {
            [entry.category, entry.hint, entry.sentence, entry.answers].map(String::from)
        };
        let mut filled = fields(first);
        for (field, later) in filled.iter_mut().zip(fields(later)) {
            if field.is_empty() {
                *field = later;
            }
        }
        if filled != fields(first) {
            let [category, hint, sentence, answers] = filled.each_ref().map(String::as_str);
            self.list.starts[index] =
                self.append(ListItem { word: later.word, category, hint, sentence, answers });
        }
    }

    pub(super) fn finish(mut self) -> Option<WordList> {
        self.list.text.shrink_to_fit();
        self.list.starts.shrink_to_fit();
        (!self.list.is_empty()).then_some(self.list)
    }
}
