//! The built-in packs, each parsed when it is first used.

use super::built_in::FOLDERS;
use super::list::{ListBuilder, ListItem};
use super::{Language, WordList, Words, frequency};
use std::slice::from_ref;
use std::sync::{Arc, LazyLock, OnceLock};
use wordrace_protocol::{Label, NotAmong};

pub struct Pack {
    pub name: &'static str,
    pub language: &'static Language,
    files: &'static [&'static str],
    list: OnceLock<Arc<WordList>>,
    letters: OnceLock<String>,
}

macro_rules! pack_file {
    ($name:literal) => {
        include_str!(concat!("../languages/en/packs/", $name, ".tsv"))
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

static ENGLISH_PACKS: [(&str, &[&str]); 13] = [
    ("english", &ENGLISH),
    ("pizza", from_ref(&ENGLISH[0])),
    ("animals", from_ref(&ENGLISH[1])),
    ("food", from_ref(&ENGLISH[2])),
    ("places", from_ref(&ENGLISH[3])),
    ("science", from_ref(&ENGLISH[4])),
    ("sport", from_ref(&ENGLISH[5])),
    ("nature", from_ref(&ENGLISH[6])),
    ("home", from_ref(&ENGLISH[7])),
    ("jobs", from_ref(&ENGLISH[8])),
    ("arts", from_ref(&ENGLISH[9])),
    ("phrases", from_ref(&ENGLISH[10])),
    ("programming", &[pack_file!("programming")]),
];

/// The first pack of a language is its usual one, with all its words that suit a family.
pub fn all() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        let english =
            ENGLISH_PACKS.map(|(name, files)| Pack::new(name, Language::english(), files));
        let others =
            FOLDERS.iter().filter(|folder| !folder.words.is_empty()).filter_map(|folder| {
                let language = Language::parse(folder.code).ok()?;
                Some(Pack::new(language.english_name(), language, from_ref(&folder.words)))
            });
        english.into_iter().chain(others).collect()
    });
    &PACKS
}

pub fn english() -> &'static Pack {
    &all()[0]
}

/// The usual pack of a language.
pub fn for_language(language: &Language) -> Option<&'static Pack> {
    all().iter().find(|pack| pack.language == language)
}

/// The usual pack of each language that has one.
pub fn usual() -> impl Iterator<Item = &'static Pack> {
    all().iter().filter(|pack| pack.name == pack.language.english_name())
}

/// For a reader of the language of this tag, such as `fr-CA`. English, if that has no pack.
pub fn suggested_by(tag: &str) -> &'static Pack {
    Language::parse(tag).ok().and_then(for_language).unwrap_or(english())
}

/// Those that between them have each built-in word of a language once.
pub fn all_of(language: &'static Language) -> impl Iterator<Item = &'static Pack> {
    let usual = for_language(language);
    let is_part = move |pack: &Pack| {
        usual.is_some_and(|usual| usual.name != pack.name && usual.files.contains(&pack.files[0]))
    };
    all().iter().filter(move |pack| pack.language == language && !is_part(pack))
}

pub fn named(name: &str) -> Result<&'static Pack, NotAmong> {
    all()
        .iter()
        .find(|pack| pack.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| NotAmong::new(name, all().iter().map(|pack| pack.name)))
}

impl Pack {
    fn new(
        name: &'static str,
        language: &'static Language,
        files: &'static [&'static str],
    ) -> Self {
        Self { name, language, files, list: OnceLock::new(), letters: OnceLock::new() }
    }

    /// Commonest first.
    pub(crate) fn letters_by_frequency(&self) -> &str {
        self.letters.get_or_init(|| frequency::count_letters(self.list(), self.language))
    }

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
        Words::new(self.list().clone(), Some(self.language), Label::new(self.name))
    }
}
