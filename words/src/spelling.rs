//! Which entries can be typed in a lesson, and which can also be guessed letter by letter.

use super::alphabet::{Alphabet, letters_of};
use std::borrow::Cow;
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::{Glyph, Label, Letter, MAX_CELLS, Unplayable, Word, clean};

pub(crate) const APOSTROPHES: [char; 5] = ['’', '‘', 'ʼ', '´', '`'];

/// The entry as a lesson asks it: clean, and with plain apostrophes. It may be in any script.
pub(crate) fn spellable(raw: &str) -> Result<Cow<'_, str>, Unplayable> {
    let mut word = clean(raw);
    if word.contains(APOSTROPHES) {
        word = word.replace(APOSTROPHES, "'").into();
    }
    if word.contains('_') {
        return Err(Unplayable::Underscore);
    }
    let (cells, letters) = if word.is_ascii() {
        (word.len(), word.bytes().filter(u8::is_ascii_alphabetic).count())
    } else {
        measure(&word)?
    };
    match (cells, letters) {
        (_, 0) => Err(Unplayable::NoLetter),
        (..=MAX_CELLS, _) => Ok(word),
        _ => Err(Unplayable::TooLong),
    }
}

/// The same, for a board whose letters are guessed.
pub fn playable(raw: &str) -> Result<Cow<'_, str>, Unplayable> {
    let word = spellable(raw)?;
    check_alphabet(&word).map(|()| word)
}

pub(crate) fn check_alphabet(word: &str) -> Result<(), Unplayable> {
    let letters = word.chars().filter(|sign| !sign.is_ascii() && Letter::try_from(*sign).is_ok());
    let script = letters.map(|letter| letter.script()).find(|script| letters_of(*script).is_none());
    script.map_or(Ok(()), |script| Err(Unplayable::Script(Label::new(script.full_name()))))
}

/// Counts cells and letters.
fn measure(word: &str) -> Result<(usize, usize), Unplayable> {
    if is_garbled(word) {
        return Err(Unplayable::Garbled);
    }
    if word.len() > Word::MAX_BYTES {
        return Err(Unplayable::TooLong);
    }
    let (mut cells, mut letters) = (0, 0);
    for grapheme in word.graphemes(true) {
        if grapheme.len() > Glyph::MAX_BYTES {
            return Err(Unplayable::TooLong);
        }
        let Some(first) = grapheme.chars().next() else { continue };
        cells += Alphabet::LOOSE.ligature(first).map_or(1, str::len);
        letters += usize::from(Letter::try_from(first).is_ok());
    }
    Ok((cells, letters))
}

/// Holds bytes that could not be decoded, or UTF-8 that some program once took for Windows-1252.
fn is_garbled(word: &str) -> bool {
    let mut pairs = word.chars().zip(word.chars().skip(1));
    word.contains('\u{fffd}')
        || pairs.any(|pair| matches!(pair, ('Ã', '¡'..='¿' | 'Ÿ' | '„' | '–' | 'œ' | '‰')))
}
