//! How a word divides into cells, and which guess uncovers each.

use super::language::{GREEK, GREEK_ACCENTED, KANA, LATIN, Language};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::{Accents, Glyph, Letter};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Alphabet {
    pub language: Option<&'static Language>,
    pub accents: Accents,
}

/// One cell of a word.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// `glyph` is the word's own spelling; guessing `key` uncovers it.
    Letter {
        glyph: Glyph,
        key: Letter,
    },
    Mark(Glyph),
    Space,
}

impl Piece {
    pub fn key(&self) -> Option<Letter> {
        match self {
            Self::Letter { key, .. } => Some(*key),
            Self::Mark(_) | Self::Space => None,
        }
    }
}

impl Alphabet {
    /// Folds as much as can be folded.
    pub const LOOSE: Self = Self { language: None, accents: Accents::Fold };

    /// The same for all the letters that count as one.
    pub fn key(self, letter: Letter) -> Letter {
        let lower = self.lower_case(letter.get());
        let keeps = lower.is_ascii() || self.accents == Accents::Strict || self.has(lower);
        let key = if keeps { lower } else { without_accent(lower) };
        key.try_into().unwrap_or(letter)
    }

    /// The letters that `sign` stands for, if it takes several cells.
    pub fn ligature(self, sign: char) -> Option<&'static str> {
        Some(match sign {
            'œ' => "oe",
            'Œ' => "Oe",
            'æ' if !self.has('æ') => "ae",
            'Æ' if !self.has('æ') => "Ae",
            'ĳ' => "ij",
            'Ĳ' => "IJ",
            'ﬀ' => "ff",
            'ﬁ' => "fi",
            'ﬂ' => "fl",
            'ﬃ' => "ffi",
            'ﬄ' => "ffl",
            _ => return None,
        })
    }

    /// `word` is clean text.
    pub fn pieces(self, word: &str) -> Vec<Piece> {
        let in_capitals = !word.chars().any(char::is_lowercase);
        let mut pieces = Vec::with_capacity(word.len());
        for grapheme in word.graphemes(true) {
            match grapheme.chars().next().and_then(|sign| self.ligature(sign)) {
                Some(letters) if in_capitals => pieces.extend(self.pieces(&letters.to_uppercase())),
                Some(letters) => pieces.extend(self.pieces(letters)),
                None => pieces.push(self.piece(grapheme)),
            }
        }
        pieces
    }

    /// The letters to offer for a word. It depends on the word's scripts, never on its letters.
    pub fn offered(self, pieces: &[Piece]) -> String {
        let mut scripts: Vec<Script> = Vec::new();
        for key in pieces.iter().filter_map(Piece::key) {
            if !scripts.contains(&key.get().script()) {
                scripts.push(key.get().script());
            }
        }
        scripts.sort_by_key(|script| script.short_name());
        let mut offered = String::new();
        for script in scripts {
            let own = self
                .language
                .filter(|language| language.letters.starts_with(|c: char| c.script() == script));
            let letters = own.map(|language| (language.letters, language.accented));
            let (letters, accented) = letters.or_else(|| letters_of(script)).unwrap_or_default();
            offered += letters;
            if self.accents == Accents::Strict {
                offered += accented;
            }
        }
        offered
    }

    fn piece(self, grapheme: &str) -> Piece {
        match grapheme.chars().next().map(Letter::try_from) {
            Some(Ok(letter)) => {
                Piece::Letter { glyph: Glyph::new(grapheme), key: self.key(letter) }
            }
            _ if grapheme == " " => Piece::Space,
            _ => Piece::Mark(Glyph::new(grapheme)),
        }
    }

    fn has(self, letter: char) -> bool {
        self.language.is_some_and(|language| language.letters.contains(letter))
    }

    /// Also merges the forms that differ only by position, width or syllabary.
    fn lower_case(self, letter: char) -> char {
        match letter {
            'I' if self.has('ı') => 'ı',
            'ς' => 'σ',
            'ァ'..='ヶ' => {
                char::from_u32(letter as u32 - ('ァ' as u32 - 'ぁ' as u32)).unwrap_or(letter)
            }
            '\u{ff00}'..='\u{ffef}' => match letter.nfkc().next() {
                Some(usual) if usual != letter => self.lower_case(usual),
                _ => letter,
            },
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }
}

/// Only Latin and Greek marks are accents: й and が are letters of their own.
pub(crate) fn without_accent(letter: char) -> char {
    if !matches!(letter.script(), Script::Latin | Script::Greek) {
        return letter;
    }
    match letter.nfd().next().unwrap_or(letter) {
        'ø' => 'o',
        'ł' => 'l',
        'đ' | 'ð' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ß' => 's',
        'æ' => letter,
        base => base,
    }
}

/// A supported script's usual letters, and those that strict accents add.
pub(crate) fn letters_of(script: Script) -> Option<(&'static str, &'static str)> {
    Some(match script {
        Script::Latin => (LATIN, "àáâãäåçèéêëìíîïñòóôõöøßùúûüýÿ"),
        Script::Greek => (GREEK, GREEK_ACCENTED),
        Script::Cyrillic => ("абвгґѓдђеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя", ""),
        Script::Armenian => ("աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքևօֆ", ""),
        Script::Georgian => ("აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ", ""),
        Script::Hiragana | Script::Katakana => (KANA, ""),
        _ => return None,
    })
}

/// With any accent. Y is a consonant, as on television.
pub fn is_vowel(letter: char) -> bool {
    const VOWELS: &str = "aeiouæøœıəαεηιουωаеиоуыэюяієաեէըիոօაეიოუあいうえお";
    let base = unicode_normalization::UnicodeNormalization::nfd(letter).next().unwrap_or(letter);
    letter != 'й' && VOWELS.contains(base)
}
