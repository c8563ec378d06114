//! Which entries can be played.

use super::alphabet::{Alphabet, letters_of};
use std::borrow::Cow;
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::{Glyph, Label, Letter, MAX_CELLS, Unplayable, Word, clean};

/// The entry as it will be played: clean, and with plain apostrophes.
pub fn playable(raw: &str) -> Result<Cow<'_, str>, Unplayable> {
    const APOSTROPHES: [char; 5] = ['’', '‘', 'ʼ', '´', '`'];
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
        if Letter::try_from(first).is_ok() {
            letters += 1;
            if !first.is_ascii() && letters_of(first.script()).is_none() {
                return Err(Unplayable::Script(Label::new(first.script().full_name())));
            }
        }
    }
    Ok((cells, letters))
}

/// Holds bytes that could not be decoded, or UTF-8 that some program once took for Windows-1252.
fn is_garbled(word: &str) -> bool {
    let mut pairs = word.chars().zip(word.chars().skip(1));
    word.contains('\u{fffd}')
        || pairs.any(|pair| matches!(pair, ('Ã', '¡'..='¿' | 'Ÿ' | '„' | '–' | 'œ' | '‰')))
}
