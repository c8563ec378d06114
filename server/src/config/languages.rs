//! Which languages a player of the terminal or of ssh starts with.

use wordrace_protocol::{ChosenLanguages, Label};
use wordrace_ui::Locale;
use wordrace_words::packs;

/// Each is that of the first of `choices` to name one that is built in. Without any, the interface is
/// English, and the words are those that the interface suggests.
pub fn in_use<'a>(
    choices: impl IntoIterator<Item = &'a ChosenLanguages> + Clone,
) -> ChosenLanguages {
    let locale = Locale::best_for(choices.clone().into_iter().map(|chosen| &*chosen.interface));
    let words = choices.into_iter().find_map(|chosen| with_a_pack(&chosen.words).ok());
    let words =
        words.unwrap_or_else(|| Label::new(packs::suggested_by(locale.tag()).language.code));
    ChosenLanguages { interface: Label::new(locale.tag()), words }
}

/// The code of the language that `text` names, or else the codes of those that have a pack.
pub fn with_a_pack(text: &str) -> Result<Label, Vec<&'static str>> {
    let pack = wordrace_words::Language::parse(text).ok().and_then(packs::for_language);
    let code = |pack: &packs::Pack| pack.language.code;
    pack.map(|pack| Label::new(code(pack))).ok_or_else(|| packs::usual().map(code).collect())
}

/// The name and the language of each built-in pack, for a menu.
pub fn packs() -> impl Iterator<Item = (Label, Label)> {
    packs::all().iter().map(|pack| (Label::new(pack.name), Label::new(pack.language.code)))
}
