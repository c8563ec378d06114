//! What each language counts as a letter of its own.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wordrace_protocol::NotAmong;

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// What a column header may call it, in lower case. The English name comes first.
    names: &'static str,
    /// In alphabetical order, if it has a row of keys. Any other accented letter folds to its base.
    pub letters: &'static str,
    /// The further letters that strict accents bring.
    pub accented: &'static str,
    /// The domain of a country that writes it, by which an encoding is guessed better.
    pub country: &'static str,
}

pub(crate) const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
pub(crate) const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
pub(crate) const GREEK_ACCENTED: &str = "άέήίόύώϊϋΐΰ";
pub(crate) const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん\
    がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょゔ";

const fn language(
    code: &'static str,
    names: &'static str,
    letters: &'static str,
    accented: &'static str,
    country: &'static str,
) -> Language {
    Language { code, names, letters, accented, country }
}

#[rustfmt::skip]
pub static LANGUAGES: [Language; 26] = [
    language("en", "english englisch anglais inglés ingles inglese", LATIN, "", "uk"),
    language("ar", "arabic العربية عربي arabisch arabe árabe", "ابتثجحخدذرزسشصضطظعغفقكلمنهويةىء", "", "sa"),
    language("cs", "czech čeština česky", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý", "cz"),
    language("da", "danish dansk", "abcdefghijklmnopqrstuvwxyzæøå", "é", "dk"),
    language("de", "german deutsch allemand alemán aleman tedesco", "abcdefghijklmnopqrstuvwxyzäöüß", "é", "de"),
    language("el", "greek ελληνικά", GREEK, GREEK_ACCENTED, "gr"),
    language("es", "spanish español espanol castellano spanisch espagnol", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü", "es"),
    language("fi", "finnish suomi", "abcdefghijklmnopqrstuvwxyzåäö", "šž", "fi"),
    language("fr", "french français francais französisch francés frances", LATIN, "àâçéèêëîïôùûüÿ", "fr"),
    language("he", "hebrew עברית hebräisch hébreu hebreo", "אבגדהוזחטיכךלמםנןסעפףצץקרשת", "", "il"),
    language("hi", "hindi हिन्दी हिंदी", "", "", "in"),
    language("hu", "hungarian magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", "", "hu"),
    language("it", "italian italiano italienisch italien", LATIN, "àèéìòù", "it"),
    language("ja", "japanese 日本語", KANA, "", "jp"),
    language("ko", "korean 한국어 hangul koreanisch coréen coreano", "", "", "kr"),
    language("la", "latin latein latina", LATIN, "āēīōū", "it"),
    language("nl", "dutch nederlands", LATIN, "éèëïöü", "nl"),
    language("no", "norwegian norsk nb nn", "abcdefghijklmnopqrstuvwxyzæøå", "éèêóòô", "no"),
    language("pl", "polish polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", "pl"),
    language("pt", "portuguese português portugues", LATIN, "áàâãçéêíóôõú", "pt"),
    language("ru", "russian русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "", "ru"),
    language("sv", "swedish svenska", "abcdefghijklmnopqrstuvwxyzåäö", "é", "se"),
    language("th", "thai ไทย ภาษาไทย", "", "", "th"),
    language("tr", "turkish türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", "tr"),
    language("uk", "ukrainian українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", "ua"),
    language("zh", "chinese mandarin hanzi 中文 汉字 汉语 chinesisch chinois chino", "", "", "cn"),
];

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn is_english(&self) -> bool {
        self == Self::english()
    }

    /// French writes `œ`, which is guessed as two letters.
    pub(crate) fn has_letters_of(&self, word: &str) -> bool {
        let is_own = |letter| {
            self.letters.contains(letter)
                || self.accented.contains(letter)
                || (letter == 'œ' && self.code == "fr")
        };
        word.chars().filter(|sign| sign.is_alphabetic()).flat_map(char::to_lowercase).all(is_own)
    }

    /// In lower case.
    pub(crate) fn english_name(&self) -> &'static str {
        self.names.split(' ').next().unwrap_or(self.code)
    }

    /// Takes a code such as `fr` or `fr-CA`, or a name.
    pub fn parse(text: &str) -> Result<&'static Self, NotAmong> {
        let text = wordrace_protocol::clean(text).to_lowercase();
        let code = text.split(['-', '_']).next().unwrap_or_default();
        let by_code = LANGUAGES.iter().find(|language| language.code == code);
        by_code
            .or_else(|| Self::named(&text))
            .ok_or_else(|| NotAmong::new(&text, LANGUAGES.iter().map(|language| language.code)))
    }

    /// `name` is in lower case.
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.names.split(' ').any(|known| known == name))
    }
}

/// By its code.
impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code)
    }
}

impl<'de> Deserialize<'de> for &'static Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Language::parse(&String::deserialize(deserializer)?).map_err(|unknown| {
            serde::de::Error::custom(format!("unknown language {}", unknown.given))
        })
    }
}
