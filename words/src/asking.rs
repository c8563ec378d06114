//! What a pupil is given to go by: a clue without its word, a voice's language, keys and letters.

use crate::language::LATIN;
use crate::marking::plain_letter;
use crate::{Language, ListItem, Words, articles};
use std::collections::BTreeSet;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::Glyph;

/// Of one length, since the word's own would be a help.
const BLANK: &str = "___";
/// A verb is listed with one of these, and used without.
const PARTICLES: [&str; 4] = ["to ", "sich ", "se ", "s'"];
/// With one of these a word shows just as well.
const INFLECTIONS: [&str; 4] = ["s", "es", "ed", "ing"];
const DECOYS: usize = 3;
/// More would be too small to tap.
const MAX_KEYS: usize = 64;

/// `text` without the entry's answers, where they stand as words. An article stays.
pub fn blanked(text: &str, entry: ListItem, language: Option<&Language>) -> String {
    let mut shown: Vec<(&str, String)> =
        text.graphemes(true).map(|letter| (letter, plain_letter(letter))).collect();
    let answers = entry.accepted().chain([entry.word]);
    for answer in answers.flat_map(|answer| [answer].into_iter().chain(forms(answer))) {
        let word = articles::split(answer, language).1;
        let word = PARTICLES.iter().find_map(|lead| word.strip_prefix(lead)).unwrap_or(word);
        let word: String =
            word.trim_end_matches(['.', '!', '?', ' ']).graphemes(true).map(plain_letter).collect();
        let mut start = 0;
        while !word.is_empty() && start < shown.len() {
            let end = end_of(&word, &shown, start);
            if let Some(end) =
                end.filter(|end| stands_alone(&shown[..start], &word, &shown[*end..]))
            {
                shown.splice(start..end, [(BLANK, String::new())]);
            }
            start += 1;
        }
    }
    shown.into_iter().map(|(letter, _)| letter).collect()
}

/// Of `der Hund, die Hunde`. A phrase such as `Yes, please` has none.
fn forms(answer: &str) -> impl Iterator<Item = &str> {
    let has_articles = answer.split(", ").all(|form| !articles::split(form, None).0.is_empty());
    answer.split(", ").filter(move |_| has_articles)
}

/// Where `word` ends, if it stands at `start`.
fn end_of(word: &str, letters: &[(&str, String)], start: usize) -> Option<usize> {
    let mut rest = word;
    for (index, (_, plain)) in letters.iter().enumerate().skip(start) {
        rest = rest.strip_prefix(&**plain).filter(|_| !plain.is_empty())?;
        if rest.is_empty() {
            return Some(index + 1);
        }
    }
    None
}

fn stands_alone(before: &[(&str, String)], word: &str, after: &[(&str, String)]) -> bool {
    let length = word.chars().count();
    // These write no spaces, or join small words to their neighbours.
    let is_joined = word.chars().any(|sign| match sign.script() {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Thai | Script::Hangul => true,
        Script::Hebrew | Script::Arabic => length > 2,
        _ => false,
    });
    let is_letter = |(_, plain): &&(&str, String)| plain.starts_with(char::is_alphanumeric);
    let rest: String = after.iter().take_while(is_letter).take(4).map(|(_, own)| &**own).collect();
    let ends_there = rest.is_empty() || (length > 2 && INFLECTIONS.contains(&&*rest));
    is_joined || (ends_there && before.last().filter(is_letter).is_none())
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

    // Vowel points, stress marks, commas and brackets need not be typed.
    used.retain(|sign| {
        let is_optional = matches!(sign, ',' | '¿' | '¡' | '(' | ')' | '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}');
        !is_optional && !alphabet.contains(*sign)
    });
    // Or the keys would tell her which accents the list has.
    if let Some(language) = words.language.filter(|_| alphabet == LATIN) {
        let has_accents = used.iter().any(|sign| language.accented.contains(*sign));
        let accented = if has_accents { language.accented } else { "" };
        used.extend(
            language
                .letters
                .chars()
                .chain(accented.chars())
                .filter(|letter| letter.script() == Script::Latin && !letter.is_ascii()),
        );
    }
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
    fn the_keys_do_not_tell_which_of_its_languages_letters_a_list_has() {
        let further = |code, lines| {
            let words = Words { language: Language::parse(code).ok(), ..words(lines) };
            keys(&words).replace(LATIN, "")
        };
        assert_eq!(further("de", "Bär\nHund"), "ßäöü");
        assert_eq!(further("fr", "forêt\nsœur"), "àâçèéêëîïôùûüÿœ");
        assert_eq!([further("fr", "chat"), further("", "forêt")], ["", "ê"]);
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
            ("box", "Two boxes", "Two ___es"),
            ("où", "Tu vas où, ici ou là ?", "Tu vas ___, ici ou là ?"),
            ("le cœur", "Mon coeur bat", "Mon ___ bat"),
            ("sich freuen", "Wir freuen uns", "Wir ___ uns"),
            ("der Hund, die Hunde", "Ein Hund, zwei Hunde", "Ein ___, zwei ___"),
            ("ёлка", "Вот елка", "Вот ___"),
            ("שָׁלוֹם", "אמרתי שלום", "אמרתי ___"),
            ("אב", "אבטיח של אב", "אבטיח של ___"),
            ("कम", "कम्बल", "कम्बल"),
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
