//! An answer as the letters that are compared, without the differences that no teacher counts.

use crate::alphabet::without_accent;
use crate::spelling::APOSTROPHES;
use crate::{Alphabet, Language};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::{Accents, clean};

/// The semicolon is Greek's question mark.
const CLOSING_MARKS: [char; 9] = ['.', '?', '!', ';', '。', '؟', '।', '۔', ' '];
/// Spanish opens a question or a cry too.
const OPENING_MARKS: [char; 3] = ['¿', '¡', ' '];
const DIAERESIS: char = '\u{308}';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Folding {
    Nothing,
    /// ñ and ä stay, where the language counts them as letters of their own.
    AsTheLanguageDoes,
    Everything,
}

pub(super) struct Letter {
    pub shown: String,
    /// In lower case, and without what is optional.
    pub key: String,
    /// The marks on it that everyday writing leaves out.
    pub optional: String,
    pub is_capital: bool,
    pub allows_either_case: bool,
}

impl Letter {
    pub(super) fn allows_case_of(&self, typed: &Self) -> bool {
        self.allows_either_case || self.is_capital == typed.is_capital
    }

    pub(super) fn has_case(&self) -> bool {
        self.is_capital || self.shown.starts_with(char::is_lowercase)
    }
}

pub(super) fn of(text: &str, folding: Folding, language: Option<&'static Language>) -> Vec<Letter> {
    let mut text = normalised(text, language);
    if folding != Folding::Nothing {
        text = text.replace('ß', "ss");
    }
    // Only the whole word tells a final sigma.
    let has_dotless_i = language.is_some_and(|own| own.code == "tr");
    let lower = text.replace('I', if has_dotless_i { "ı" } else { "i" }).replace('İ', "i");
    let lower = lower.to_lowercase();

    let keeps = |sign: char| match folding {
        Folding::Nothing => true,
        Folding::AsTheLanguageDoes => language.is_some_and(|own| own.letters.contains(sign)),
        Folding::Everything => false,
    };
    let letter = |(shown, lower): (&str, &str)| {
        let (optional, rest) = split_optional(lower);
        Letter {
            shown: shown.into(),
            key: rest.chars().map(|sign| if keeps(sign) { sign } else { bare(sign) }).collect(),
            optional,
            is_capital: shown.starts_with(char::is_uppercase),
            allows_either_case: false,
        }
    };
    text.graphemes(true).zip(lower.graphemes(true)).map(letter).collect()
}

pub(super) fn key(letters: &[Letter]) -> String {
    letters.iter().map(|letter| &*letter.key).collect()
}

/// One letter in lower case, as everyday writing may have it. A hyphen may be written as a space.
pub(crate) fn plain_letter(letter: &str) -> String {
    split_optional(&letter.to_lowercase())
        .1
        .replace('œ', "oe")
        .replace(APOSTROPHES, "'")
        .replace('-', " ")
}

pub(super) fn has_optional(text: &str) -> bool {
    let has_one = |grapheme| !split_optional(grapheme).0.is_empty();
    !text.is_ascii() && text.to_lowercase().graphemes(true).any(has_one)
}

pub(super) fn has_accent(text: &str) -> bool {
    text.to_lowercase().chars().any(|sign| bare(sign) != sign)
}

/// As on a keyboard that has no umlauts.
pub(super) fn spelt_out(key: &str) -> String {
    key.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss")
}

fn normalised(text: &str, language: Option<&'static Language>) -> String {
    let alphabet = Alphabet { language, accents: Accents::Strict };
    let mut plain = String::new();
    // Before the compatibility forms, which make a space and an accent of `´`.
    for sign in text.replace(APOSTROPHES, "'").nfkc() {
        match sign {
            '׳' | '′' | 'ʻ' => plain.push('\''),
            '“' | '”' | '„' | '״' => plain.push('"'),
            '‐' | '–' | '—' | '−' | '־' => plain.push('-'),
            ',' if plain.ends_with(|last: char| last.is_ascii_digit()) => {}
            ',' | '،' | '、' | '~' | '〜' => plain.push(' '),
            // Two encodings of one Romanian letter.
            'ș' => plain.push('ş'),
            'ț' => plain.push('ţ'),
            'Ș' => plain.push('Ş'),
            'Ț' => plain.push('Ţ'),
            // The last only stretches an Arabic line.
            '(' | ')' | '[' | ']' | 'ـ' => {}
            'œ' | 'Œ' => plain.push_str(alphabet.ligature(sign).unwrap_or_default()),
            _ => plain.push(sign),
        }
    }
    // French sets a space before these.
    let plain = clean(&plain.replace("...", " ")).replace(" !", "!").replace(" ?", "?");
    let trimmed = plain.trim_end_matches(CLOSING_MARKS).trim_start_matches(OPENING_MARKS);
    let has_no_spaces =
        |sign: char| matches!(sign.script(), Script::Han | Script::Hiragana | Script::Katakana);
    if trimmed.contains(has_no_spaces) { trimmed.replace(' ', "") } else { trimmed.into() }
}

/// The optional marks of one letter in lower case, and the rest of it. Those are Hebrew and Arabic
/// vowel points, and in Cyrillic the stress and the dots of ё.
fn split_optional(grapheme: &str) -> (String, String) {
    let is_cyrillic = grapheme.starts_with(|sign: char| sign.script() == Script::Cyrillic);
    let is_optional = |mark: &char| match mark {
        '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}' => true,
        '\u{300}' | '\u{301}' => is_cyrillic,
        _ => false,
    };
    let (mut optional, rest): (String, String) = grapheme.chars().partition(is_optional);
    if rest == "ё" {
        optional.push(DIAERESIS);
        return (optional, "е".into());
    }
    (optional, rest)
}

/// The hamza on an alif is as easily dropped as an accent.
fn bare(sign: char) -> char {
    if matches!(sign, 'أ' | 'إ' | 'آ') { 'ا' } else { without_accent(sign) }
}
