//! The languages of whoever runs this client: by a flag, an earlier choice in the menu, or the system.

use std::sync::{PoisonError, RwLock};
use std::{fs, path::PathBuf};
use wordrace_protocol::{ChosenLanguages, Label};
use wordrace_server::{default_data_folder, languages};
use wordrace_ui::{Catalogue, Locale, wording::listed};

/// One person runs the process, and every error and connection in it is hers.
static IN_USE: RwLock<Option<ChosenLanguages>> = RwLock::new(None);

/// A script gets English, whatever is set around it, unless the flags say otherwise.
pub(crate) fn start(by_flags: &ChosenLanguages, is_at_a_terminal: bool) {
    let around = is_at_a_terminal.then(|| [remembered(), of_system()]);
    set(languages::in_use([by_flags].into_iter().chain(around.iter().flatten())));
}

pub(crate) fn set(chosen: ChosenLanguages) {
    *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = Some(chosen);
}

pub(crate) fn in_use() -> ChosenLanguages {
    let chosen = IN_USE.read().unwrap_or_else(PoisonError::into_inner).clone();
    chosen.unwrap_or_else(|| languages::in_use([]))
}

pub(crate) fn catalogue() -> Catalogue {
    Catalogue::of(Locale::best_for([&*in_use().interface]))
}

fn of_system() -> ChosenLanguages {
    // Whoever sets one of these wants no translation.
    let wanted = sys_locale::get_locales().take_while(|tag| !["C", "POSIX"].contains(&&**tag));
    let locale = wanted.into_iter().find_map(|tag| Locale::named(&tag)).unwrap_or_default();
    ChosenLanguages { interface: Label::new(locale.tag()), ..ChosenLanguages::default() }
}

/// It has the interface's on its first line, and the words' on its second.
fn file() -> Option<PathBuf> {
    Some(default_data_folder()?.join("languages"))
}

pub(crate) fn remembered() -> ChosenLanguages {
    let text = file().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
    let (interface, words) = text.split_once('\n').unwrap_or((&text, ""));
    ChosenLanguages { interface: Label::new(interface), words: Label::new(words) }
}

/// It is only a convenience, so a folder that cannot be written is no error.
pub(crate) fn remember(chosen: &ChosenLanguages) {
    let Some((folder, file)) = default_data_folder().zip(file()) else { return };
    let text = format!("{}\n{}\n", chosen.interface, chosen.words);
    let _ = crate::identity::make_private_folder(&folder).and_then(|()| fs::write(file, text));
}

pub(crate) fn parse_locale(text: &str) -> Result<Label, String> {
    let unknown = || unknown(text, Locale::offered().map(Locale::tag).collect());
    Locale::named(text).map(|locale| Label::new(locale.tag())).ok_or_else(unknown)
}

pub(crate) fn parse_words_language(text: &str) -> Result<Label, String> {
    languages::with_a_pack(text).map_err(|known| unknown(text, known))
}

fn unknown(given: &str, known: Vec<&str>) -> String {
    Catalogue::OPERATOR.unknown_language(Label::new(given), listed(known))
}
