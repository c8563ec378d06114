//! What each language counts as a letter of its own.

use encoding_rs::{
    Encoding, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub code: &'static str,
    /// What a column header may call it, in lower case. The English name comes first.
    names: &'static str,
    /// In alphabetical order. Any other accented letter folds to its base.
    pub letters: &'static str,
    /// The further letters that strict accents bring.
    pub accented: &'static str,
    /// What Windows saves this language in when it does not use Unicode.
    pub code_page: &'static Encoding,
}

pub(super) const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
pub(super) const GREEK_ACCENTED: &str = "άέήίόύώϊϋΐΰ";
pub(super) const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん\
    がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょゔ";

const fn language(
    code: &'static str,
    names: &'static str,
    letters: &'static str,
    accented: &'static str,
    code_page: &'static Encoding,
) -> Language {
    Language { code, names, letters, accented, code_page }
}

#[rustfmt::skip]
pub(crate) static LANGUAGES: [Language; 20] = [
    language("en", "english englisch anglais inglés ingles inglese", LATIN, "", WINDOWS_1252),
    language("cs", "czech čeština česky", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý", WINDOWS_1250),
    language("da", "danish dansk", "abcdefghijklmnopqrstuvwxyzæøå", "é", WINDOWS_1252),
    language("de", "german deutsch allemand alemán aleman tedesco", "abcdefghijklmnopqrstuvwxyzäöüß", "é", WINDOWS_1252),
    language("el", "greek ελληνικά", GREEK, GREEK_ACCENTED, WINDOWS_1253),
    language("es", "spanish español espanol castellano spanisch espagnol", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü", WINDOWS_1252),
    language("fi", "finnish suomi", "abcdefghijklmnopqrstuvwxyzåäö", "šž", WINDOWS_1252),
    language("fr", "french français francais französisch francés frances", LATIN, "àâçéèêëîïôùûüÿ", WINDOWS_1252),
    language("hu", "hungarian magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", "", WINDOWS_1250),
    language("it", "italian italiano italienisch italien", LATIN, "àèéìòù", WINDOWS_1252),
    language("ja", "japanese 日本語", KANA, "", SHIFT_JIS),
    language("la", "latin latein latina", LATIN, "āēīōū", WINDOWS_1252),
    language("nl", "dutch nederlands", LATIN, "éèëïöü", WINDOWS_1252),
    language("no", "norwegian norsk nb nn", "abcdefghijklmnopqrstuvwxyzæøå", "éèêóòô", WINDOWS_1252),
    language("pl", "polish polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", WINDOWS_1250),
    language("pt", "portuguese português portugues", LATIN, "áàâãçéêíóôõú", WINDOWS_1252),
    language("ru", "russian русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "", WINDOWS_1251),
    language("sv", "swedish svenska", "abcdefghijklmnopqrstuvwxyzåäö", "é", WINDOWS_1252),
    language("tr", "turkish türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", WINDOWS_1254),
    language("uk", "ukrainian українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", WINDOWS_1251),
];

impl Language {
    /// Takes a code such as `fr` or `fr-CA`, or a name.
    pub(crate) fn parse(text: &str) -> Result<&'static Self, String> {
        let text = wordrace_protocol::clean(text).to_lowercase();
        let code = text.split(['-', '_']).next().unwrap_or_default();
        let by_code = LANGUAGES.iter().find(|language| language.code == code);
        by_code.or_else(|| Self::named(&text)).ok_or_else(|| {
            let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
            format!("unknown language '{text}'; choose from {}, or give none", codes.join(", "))
        })
    }

    /// `name` is in lower case.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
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
        Language::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
