//! What a pupil is given to go by: a clue without its word, a voice's language, keys and letters.

use crate::alphabet::without_accent;
use crate::language::LATIN;
use crate::{Language, ListItem, Words, articles};
use std::collections::BTreeSet;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::Glyph;

/// Of one length, since the word's own would be a help.
const BLANK: &str = "___";
const DECOYS: usize = 3;
/// More would be too small to tap.
const MAX_KEYS: usize = 64;

/// `text` without the entry's answers, where they stand as words. An article stays.
pub fn blanked(text: &str, entry: ListItem, language: Option<&Language>) -> String {
    let mut shown: Vec<char> = text.chars().collect();
    for answer in entry.accepted() {
        let word = articles::split(answer, language).1;
        let word = word.strip_prefix("to ").unwrap_or(word);
        let word: Vec<char> = word.trim_end_matches(['.', '!', '?', ' ']).chars().collect();
        let mut start = 0;
        while !word.is_empty() && start + word.len() <= shown.len() {
            let end = start + word.len();
            let is_it = shown[start..end].iter().zip(&word).all(|(a, b)| loose(*a) == loose(*b));
            if is_it && stands_alone(&shown[..start], &word, &shown[end..]) {
                shown.splice(start..end, BLANK.chars());
            }
            start += 1;
        }
    }
    shown.into_iter().collect()
}

fn loose(sign: char) -> char {
    without_accent(sign.to_lowercase().next().unwrap_or(sign))
}

fn stands_alone(before: &[char], word: &[char], after: &[char]) -> bool {
    // These write no spaces, or join small words to their neighbours.
    let is_joined = word.iter().any(|sign| {
        use Script::{Arabic, Han, Hangul, Hebrew, Hiragana, Katakana, Thai};
        matches!(sign.script(), Han | Hiragana | Katakana | Thai | Hangul | Hebrew | Arabic)
    });
    // Its plural would show it just as well.
    let after = after.strip_prefix(&['s']).filter(|_| word.len() > 2).unwrap_or(after);
    let is_letter = |sign: Option<&char>| sign.is_some_and(|sign| sign.is_alphanumeric());
    is_joined || !(is_letter(before.last()) || is_letter(after.first()))
}

/// The list's own, or else the likeliest for its script. Latin letters tell nothing.
pub fn spoken_language(words: &Words) -> Option<&'static Language> {
    let has = |script| {
        words.list.iter().any(|entry| entry.word.chars().any(|sign| sign.script() == script))
    };
    // Kana come before the characters that Japanese shares with Chinese.
    let by_script = [
        (Script::Hiragana, "ja"),
        (Script::Katakana, "ja"),
        (Script::Hangul, "ko"),
        (Script::Han, "zh"),
        (Script::Hebrew, "he"),
        (Script::Arabic, "ar"),
        (Script::Devanagari, "hi"),
        (Script::Thai, "th"),
        (Script::Greek, "el"),
        (Script::Cyrillic, "ru"),
    ];
    let likeliest =
        || Language::parse(by_script.into_iter().find(|(script, _)| has(*script))?.1).ok();
    words.language.or_else(likeliest)
}

/// The keys to draw, in lower case: the plain alphabet, then what else the whole list needs. There are
/// none for a script that is typed through an input method.
pub fn keys(words: &Words) -> String {
    let answers = words.list.iter().flat_map(|entry| entry.accepted());
    let answers: String = answers.map(|answer| answer.trim_end_matches(['.', '!', '?'])).collect();
    let mut used: BTreeSet<char> = answers.replace('İ', "i").to_lowercase().chars().collect();
    let has = |script| used.iter().any(|sign| sign.script() == script);
    if [Script::Han, Script::Hangul, Script::Hiragana, Script::Katakana].into_iter().any(has) {
        return String::new();
    }
    let own = spoken_language(words).map(|language| language.letters);
    let own = own
        .filter(|letters| letters.starts_with(|sign: char| !sign.is_ascii() && has(sign.script())));
    let alphabet = own.or(has(Script::Latin).then_some(LATIN)).unwrap_or_default();

    // Vowel points, stress marks and commas need not be typed.
    used.retain(|sign| {
        let is_optional = matches!(sign, ',' | '¿' | '¡' | '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}');
        !is_optional && !alphabet.contains(*sign)
    });
    let (letters, signs): (String, String) =
        used.into_iter().partition(|sign| !sign.is_ascii() || sign.is_alphabetic());
    let keys = [alphabet, &letters, &signs].concat();
    if keys.chars().count() > MAX_KEYS { String::new() } else { keys }
}

/// The letters of an entry's usual answer and a few of its neighbours', each once and in order.
pub fn letter_bank(words: &Words, index: usize) -> Vec<Glyph> {
    let letters_of = |index: usize| -> Vec<String> {
        let answer = words.list.get(index % words.list.len()).answer().to_lowercase();
        answer.graphemes(true).filter(|letter| *letter != " ").map(String::from).collect()
    };
    let mut bank: BTreeSet<String> = letters_of(index).into_iter().collect();
    let wanted = bank.len() + DECOYS;
    for decoy in (index + 1..index + words.list.len()).flat_map(letters_of) {
        if bank.len() == wanted {
            break;
        }
        bank.insert(decoy);
    }
    bank.iter().map(|letter| Glyph::new(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WordList;

    fn words(lines: &str) -> Words {
        Words::new(WordList::from_lines(lines).unwrap().into(), None, Default::default())
    }

    #[test]
    fn the_word_is_blanked_and_only_as_a_word() {
        let cases = [
            ("der Koffer", "Mein Koffer ist schwer.", "Mein ___ ist schwer."),
            ("ate", "She ate a plate of dates", "She ___ a plate of dates"),
            ("hear", "Hear my heart", "___ my heart"),
            ("zebra", "Zebras, one zebra's foal", "___s, one ___'s foal"),
            ("l'école", "Je vais à l'école.", "Je vais à l'___."),
            ("to shut", "Shut the door", "___ the door"),
            ("a", "a cat, as a pet", "___ cat, as ___ pet"),
            ("우유", "우유를 마셔요", "___를 마셔요"),
            ("grey/gray\t\t\t\tgrey|gray", "Gray in America", "___ in America"),
        ];
        for (line, text, shown) in cases {
            assert_eq!(blanked(text, words(line).list.get(0), None), shown);
        }
    }

    #[test]
    fn the_keys_are_the_alphabet_and_the_lists_own_extras() {
        assert_eq!(keys(&words("la mère\nl'Été !")), format!("{LATIN}èé '"));
        assert_eq!(keys(&words("שָׁלוֹם")), Language::parse("he").unwrap().letters);
        assert_eq!(keys(&words("우유\n바다")), "");
    }

    #[test]
    fn a_bank_has_the_words_letters_and_three_more() {
        let bank = letter_bank(&words("Edge\nbadge\nknight"), 0);
        assert_eq!(bank.iter().map(|letter| &**letter).collect::<String>(), "abdegk");
    }
}
