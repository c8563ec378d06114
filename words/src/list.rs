//! A list of entries, held compactly and shared by every room that deals from it.

use super::Language;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::{HashMap, hash_map::Entry as Slot};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};
use wordrace_protocol::{Label, Sentence, Word};

/// The category and the hint may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListItem<'a> {
    pub word: &'a str,
    pub category: &'a str,
    pub hint: &'a str,
}

impl<'a> ListItem<'a> {
    /// Reads `word TAB category TAB hint`.
    pub(crate) fn from_line(line: &'a str) -> Self {
        let mut fields = line.split('\t');
        let mut next = || fields.next().unwrap_or_default();
        Self { word: next(), category: next(), hint: next() }
    }
}

/// An entry that is kept apart from any list.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OwnedItem {
    pub word: Word,
    pub category: Label,
    pub hint: Sentence,
}

impl OwnedItem {
    pub fn borrowed(&self) -> ListItem<'_> {
        ListItem { word: &self.word, category: &self.category, hint: &self.hint }
    }
}

impl From<ListItem<'_>> for OwnedItem {
    fn from(item: ListItem) -> Self {
        Self {
            word: Word::new(item.word),
            category: Label::new(item.category),
            hint: Sentence::new(item.hint),
        }
    }
}

/// A list, the language that it is played in, and what players see it called.
#[derive(Clone, Debug)]
pub struct Words {
    pub list: Arc<WordList>,
    pub language: Option<&'static Language>,
    pub label: Label,
}

/// Never empty.
#[derive(Debug)]
pub struct WordList {
    /// A line of `word TAB hint` for each entry.
    text: String,
    /// For each entry, where its line starts and which category it has.
    starts: Vec<(u32, u32)>,
    /// Each once: a heading can stand over many thousand words.
    categories: Vec<Box<str>>,
    hash: OnceLock<[u8; 32]>,
}

impl WordList {
    /// Reads what [`WordList::to_lines`] wrote.
    pub fn from_lines(text: &str) -> Option<Self> {
        let mut list = ListBuilder::new();
        text.lines().for_each(|line| list.add(ListItem::from_line(line)));
        list.finish()
    }

    /// A line of `word TAB category TAB hint` for each entry.
    pub fn to_lines(&self) -> String {
        self.iter()
            .map(|item| format!("{}\t{}\t{}\n", item.word, item.category, item.hint))
            .collect()
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn get(&self, index: usize) -> ListItem<'_> {
        let (start, category) = self.starts[index];
        let line = self.text[start as usize..].lines().next().unwrap_or_default();
        let (word, hint) = line.split_once('\t').unwrap_or_default();
        ListItem { word, category: &self.categories[category as usize], hint }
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
        self.text.len() + size_of_val(&*self.starts) + categories.sum::<usize>()
    }

    pub fn iter(&self) -> impl Iterator<Item = ListItem<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

/// Collects entries in order, and merges those whose words differ only in case.
pub(crate) struct ListBuilder {
    list: WordList,
    /// By a hash of the word, which takes far less room than a second copy of it.
    index: HashMap<u64, usize>,
    categories: HashMap<Box<str>, u32>,
    pub merged: usize,
}

impl ListBuilder {
    pub(super) fn new() -> Self {
        Self {
            list: WordList {
                text: String::new(),
                starts: Vec::new(),
                categories: Vec::new(),
                hash: OnceLock::new(),
            },
            categories: HashMap::new(),
            index: HashMap::new(),
            merged: 0,
        }
    }

    /// `entry` is clean text, so it holds no tab or line end.
    pub(super) fn add(&mut self, entry: ListItem) {
        let folded = entry.word.to_lowercase();
        let mut hasher = DefaultHasher::new();
        folded.hash(&mut hasher);
        match self.index.entry(hasher.finish()) {
            Slot::Occupied(slot) if self.list.get(*slot.get()).word.to_lowercase() == folded => {
                let index = *slot.get();
                return self.merge(index, entry);
            }
            slot => slot.or_insert(self.list.len()),
        };
        let start = self.append(entry);
        self.list.starts.push(start);
    }

    /// Returns where the new line starts, and its category. A file's limit keeps both within range.
    fn append(&mut self, entry: ListItem) -> (u32, u32) {
        let (start, known) =
            (self.list.text.len() as u32, self.categories.get(entry.category).copied());
        self.list.text.extend([entry.word, "\t", entry.hint, "\n"]);
        let category = known.unwrap_or(self.list.categories.len() as u32);
        if known.is_none() {
            self.categories.insert(entry.category.into(), category);
            self.list.categories.push(entry.category.into());
        }
        (start, category)
    }

    /// The first spelling stays, and a later row fills in what the first left empty.
    fn merge(&mut self, index: usize, later: ListItem) {
        self.merged += 1;
        let first = self.list.get(index);
        let either =
            |first: &str, later: &str| if first.is_empty() { later } else { first }.to_owned();
        let (category, hint) =
            (either(first.category, later.category), either(first.hint, later.hint));
        if category != first.category || hint != first.hint {
            let word = first.word.to_owned();
            self.list.starts[index] =
                self.append(ListItem { word: &word, category: &category, hint: &hint });
        }
    }

    pub(super) fn finish(mut self) -> Option<WordList> {
        self.list.text.shrink_to_fit();
        self.list.starts.shrink_to_fit();
        (!self.list.is_empty()).then_some(self.list)
    }
}
