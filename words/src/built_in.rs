//! The files in `languages/`, a folder for each language. `docs/translating.md` says what they hold.

use crate::{Language, ListItem};
use rand::{Rng, seq::IteratorRandom};

/// A file that is not there is empty.
pub(crate) struct Folder {
    pub code: &'static str,
    /// English has several packs instead.
    pub words: &'static str,
    /// Never to be changed, added to or sorted: people on different releases must get the same word.
    /// A longer list would be a second file that takes over on a day far enough ahead.
    pub daily: &'static str,
    names: &'static str,
    rude: &'static str,
}

/// English comes first.
pub(crate) const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// In that language if it has such a file, and else in English.
fn file_of(language: &Language, file: fn(&Folder) -> &'static str) -> &'static str {
    let own = FOLDERS.iter().find(|folder| folder.code == language.code).map(file);
    own.filter(|text| !text.is_empty()).unwrap_or(file(&FOLDERS[0]))
}

/// A language's word for each day.
pub struct DailyWords(Vec<&'static str>);

impl DailyWords {
    pub fn of(language: &Language) -> Self {
        Self(file_of(language, |folder| folder.daily).lines().skip(1).collect())
    }

    /// `day` counts from 1970-01-01. After the last word the list starts again.
    pub fn on(&self, day: i32) -> ListItem<'static> {
        ListItem::from_line(self.0[day.rem_euclid(self.0.len() as i32) as usize])
    }
}

/// Such as `Brave Otter`: a word from each line of the file.
pub fn made_up_name(language: &Language, rng: &mut impl Rng) -> String {
    let lines = file_of(language, |folder| folder.names).lines();
    lines.filter_map(|line| line.split_whitespace().choose(rng)).collect::<Vec<_>>().join(" ")
}

/// Every language's code and list, since people of all of them meet in one room.
pub fn rude_words() -> impl Iterator<Item = (&'static str, &'static str)> {
    FOLDERS.iter().map(|folder| (folder.code, folder.rude))
}
