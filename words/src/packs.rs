//! The built-in packs, each parsed when it is first used.

use super::list::{ListBuilder, ListItem};
use super::{Language, WordList, Words};
use std::slice::from_ref;
use std::sync::{Arc, OnceLock};
use wordrace_protocol::{Label, NotAmong};

pub struct Pack {
    pub name: &'static str,
    pub language: &'static str,
    files: &'static [&'static str],
    list: OnceLock<Arc<WordList>>,
}

const fn pack(name: &'static str, language: &'static str, files: &'static [&'static str]) -> Pack {
    Pack { name, language, files, list: OnceLock::new() }
}

macro_rules! pack_file {
    ($name:literal) => {
        include_str!(concat!("../packs/", $name, ".tsv"))
    };
}

static ENGLISH: [&str; 11] = [
    pack_file!("pizza"),
    pack_file!("animals"),
    pack_file!("food"),
    pack_file!("places"),
    pack_file!("science"),
    pack_file!("sport"),
    pack_file!("nature"),
    pack_file!("home"),
    pack_file!("jobs"),
    pack_file!("arts"),
    pack_file!("phrases"),
];

/// The first pack of a language is its usual one, with all its words that suit a family.
pub static PACKS: [Pack; 16] = [
    pack("english", "en", &ENGLISH),
    pack("pizza", "en", from_ref(&ENGLISH[0])),
    pack("animals", "en", from_ref(&ENGLISH[1])),
    pack("food", "en", from_ref(&ENGLISH[2])),
    pack("places", "en", from_ref(&ENGLISH[3])),
    pack("science", "en", from_ref(&ENGLISH[4])),
    pack("sport", "en", from_ref(&ENGLISH[5])),
    pack("nature", "en", from_ref(&ENGLISH[6])),
    pack("home", "en", from_ref(&ENGLISH[7])),
    pack("jobs", "en", from_ref(&ENGLISH[8])),
    pack("arts", "en", from_ref(&ENGLISH[9])),
    pack("phrases", "en", from_ref(&ENGLISH[10])),
    pack("programming", "en", &[pack_file!("programming")]),
    pack("spanish", "es", &[pack_file!("spanish")]),
    pack("german", "de", &[pack_file!("german")]),
    pack("french", "fr", &[pack_file!("french")]),
];

pub fn english() -> &'static Pack {
    &PACKS[0]
}

/// The usual pack of a language.
pub fn for_language(language: &Language) -> Option<&'static Pack> {
    PACKS.iter().find(|pack| pack.language == language.code)
}

/// Those that between them have each built-in word of a language once.
pub fn all_of(language: &Language) -> impl Iterator<Item = &'static Pack> {
    let (code, usual) = (language.code, for_language(language));
    let is_part = move |pack: &Pack| {
        usual.is_some_and(|usual| usual.name != pack.name && usual.files.contains(&pack.files[0]))
    };
    PACKS.iter().filter(move |pack| pack.language == code && !is_part(pack))
}

pub fn named(name: &str) -> Result<&'static Pack, NotAmong> {
    PACKS
        .iter()
        .find(|pack| pack.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| NotAmong::new(name, PACKS.iter().map(|pack| pack.name)))
}

impl Pack {
    pub fn list(&self) -> &Arc<WordList> {
        self.list.get_or_init(|| {
            let mut list = ListBuilder::default();
            for line in self.files.iter().flat_map(|file| file.lines().skip(1)) {
                list.add(ListItem::from_line(line));
            }
            Arc::new(list.finish().expect("no built-in pack is empty"))
        })
    }

    pub fn words(&self) -> Words {
        let language = Language::parse(self.language).ok();
        Words::new(self.list().clone(), language, Label::new(self.name))
    }
}
