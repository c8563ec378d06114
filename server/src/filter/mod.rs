//! Finds rude words. It goes by whole words, so that Scunthorpe and Hancock may play.
//!
//! A list has an entry on each line. `*` lets anything come before or after it, a leading `=` asks for
//! its accents as they are written, and a leading `-` lets a word, or a pair of words, pass. Every
//! language's entries hold for everybody, but what a language lets pass, passes only for its readers.

use std::collections::BTreeMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordrace_words::Language;

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    /// By their first letters.
    entries: BTreeMap<char, Vec<RudeWord>>,
    /// Those that are harmless without their accents, as `cono` is.
    accented: Vec<String>,
    allowed: Vec<Allowed>,
}

#[derive(Clone, Debug)]
struct Allowed {
    spelling: String,
    is_pair: bool,
    /// The code of the language in which it is harmless. The operator's pass for everybody.
    only_for: Option<&'static str>,
}

#[derive(Clone, Debug)]
struct RudeWord {
    letters: Runs,
    /// Whether anything may come before it, and after it.
    is_open: [bool; 2],
}

/// Each letter, and how often it stands there in a row.
type Runs = Vec<(char, usize)>;

impl Filter {
    /// The built-in list, with the lines of an operator's.
    pub(crate) fn with(own: &str) -> Self {
        let mut filter = Self::default();
        let built_in = wordrace_words::rude_words().map(|(code, list)| (Some(code), list));
        let lists: Vec<(Option<&'static str>, &str)> = built_in.collect();
        let lines = lists.into_iter().chain([(None, own)]);
        let lines =
            lines.flat_map(|(code, list)| list.lines().map(move |line| (code, line.trim())));
        for (only_for, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
            let (letters, is_open) =
                (runs(&plain(line)), [line.starts_with('*'), line.ends_with('*')]);
            match line.strip_prefix('-') {
                Some(word) => filter.allowed.push(Allowed {
                    spelling: plain(word),
                    is_pair: word.contains(' '),
                    only_for,
                }),
                None if letters.is_empty() => {}
                None if let Some(word) = line.strip_prefix('=') => {
                    filter.accented.push(lower_case(word))
                }
                None => filter
                    .entries
                    .entry(letters[0].0)
                    .or_default()
                    .push(RudeWord { letters, is_open }),
            }
        }
        filter
    }

    /// `writer` is the language that its writer reads.
    pub(crate) fn passes(&self, text: &str, writer: &Language) -> bool {
        self.rude_spans(text, writer).is_empty()
    }

    /// With stars in place of each rude word.
    pub(crate) fn masked(&self, text: &str, writer: &Language) -> String {
        let spans = self.rude_spans(text, writer);
        let is_rude = |at: usize| spans.iter().any(|span| span.contains(&at));
        text.char_indices().map(|(at, c)| if is_rude(at) && c != ' ' { '*' } else { c }).collect()
    }

    fn rude_spans(&self, text: &str, writer: &Language) -> Vec<std::ops::Range<usize>> {
        let words = words(text);
        let mut spans = words.clone();
        // Two words may be one entry, or one word with a gap in it. So may a row of single letters.
        let is_single = |word: &std::ops::Range<usize>| text[word.clone()].chars().count() == 1;
        let rows = words.chunk_by(|a, b| is_single(a) && is_single(b)).filter(|row| row.len() > 2);
        spans.extend(rows.map(|row| row[0].start..row[row.len() - 1].end));
        // Capitals may also be thrown in at random, so each word is looked at whole as well.
        spans.extend(
            words
                .chunk_by(|a, b| a.end == b.start)
                .filter(|parts| parts.len() > 1)
                .map(|parts| parts[0].start..parts[parts.len() - 1].end),
        );
        spans.retain(|span| self.is_rude(&text[span.clone()], false));
        let pairs = || words.windows(2).map(|pair| pair[0].start..pair[1].end);
        spans.extend(pairs().filter(|span| self.is_rude(&text[span.clone()], true)));
        if spans.is_empty() {
            return spans;
        }
        spans.retain(|span| !self.allows(&text[span.clone()], false, writer));
        for pair in pairs().filter(|pair| self.allows(&text[pair.clone()], true, writer)) {
            spans.retain(|span| span.end <= pair.start || span.start >= pair.end);
        }
        spans
    }

    fn allows(&self, text: &str, is_pair: bool, writer: &Language) -> bool {
        let spellings = [plain(text), plain(text.trim_end_matches(char::is_numeric))];
        self.allowed.iter().any(|allowed| {
            allowed.is_pair == is_pair
                && spellings.contains(&allowed.spelling)
                && allowed.only_for.is_none_or(|code| code == writer.code)
        })
    }

    /// Across a gap only a long entry counts, and only whole: `pen is` and `Mass Hit` are harmless.
    fn is_rude(&self, word: &str, has_gap: bool) -> bool {
        // A number at the end of a name is no letter in disguise.
        let unnumbered = word.trim_end_matches(char::is_numeric);
        let is_listed = |spelling: &str| self.has_entry_for(&runs(&plain(spelling)), has_gap);
        self.accented.contains(&lower_case(unnumbered))
            || is_listed(word)
            || (unnumbered != word && is_listed(unnumbered))
    }

    fn has_entry_for(&self, word: &Runs, has_gap: bool) -> bool {
        word.iter().enumerate().any(|(start, (letter, _))| {
            self.entries.get(letter).into_iter().flatten().any(|entry| {
                let length = entry.letters.len();
                let fits = if has_gap {
                    start == 0 && length == word.len() && length > 5
                } else {
                    entry.may_stand_at(start, word.len())
                };
                fits && entry.is_at(word, start)
            })
        })
    }
}

impl RudeWord {
    fn may_stand_at(&self, start: usize, word_length: usize) -> bool {
        let (end, [is_open_before, is_open_after]) = (start + self.letters.len(), self.is_open);
        (start == 0 || is_open_before)
            && (end == word_length || (end < word_length && is_open_after))
    }

    /// A letter may be drawn out, as in `fuuuck`. One that is only doubled makes another word.
    fn is_at(&self, word: &Runs, start: usize) -> bool {
        let agrees = |(wanted, found): (&(char, usize), &(char, usize))| {
            wanted.0 == found.0 && (found.1 == wanted.1 || found.1 > 2)
        };
        self.letters.iter().zip(&word[start..]).all(agrees)
    }
}

/// Divided at anything but letters and their stand-ins, and before a capital as in `BigWord`.
fn words(text: &str) -> Vec<std::ops::Range<usize>> {
    let (mut words, mut before): (Vec<std::ops::Range<usize>>, char) = (Vec::new(), ' ');
    let is_letter = |c: char| c.is_alphanumeric() || "@$".contains(c) || is_combining_mark(c);
    for (at, c) in text.char_indices() {
        match words.last_mut() {
            _ if !is_letter(c) => {}
            Some(word) if is_letter(before) && !(before.is_lowercase() && c.is_uppercase()) => {
                word.end = at + c.len_utf8()
            }
            _ => words.push(at..at + c.len_utf8()),
        }
        before = c;
    }
    words
}

/// In lower case and without accents, with digits and signs read as the letters that they stand for.
fn plain(text: &str) -> String {
    const STAND_INS: [(char, char); 8] = [
        ('0', 'o'),
        ('1', 'i'),
        ('3', 'e'),
        ('4', 'a'),
        ('5', 's'),
        ('7', 't'),
        ('@', 'a'),
        ('$', 's'),
    ];
    let has_letters = text.contains(char::is_alphabetic);
    let letter = |c: char| {
        STAND_INS
            .iter()
            .find(|(sign, _)| *sign == c && has_letters)
            .map_or(c, |(_, letter)| *letter)
    };
    text.nfkd().flat_map(char::to_lowercase).map(letter).filter(|c| c.is_alphanumeric()).collect()
}

fn lower_case(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

fn runs(word: &str) -> Runs {
    let letters: Vec<char> = word.chars().collect();
    letters.chunk_by(char::eq).map(|run| (run[0], run.len())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use wordrace_words::packs;

    #[test]
    fn ordinary_names_and_every_word_of_the_packs_pass() {
        let filter = Filter::with("");
        let names = "Scunthorpe,Hancock,Cockburn,Dick,Dickens,Fanny,Assunta,Cassandra,Fukuda,Nigel,Niger,Nigeria,\
            Shital,Yamashita,Matsushita,Penistone,Sussex,Analise,Titus,Kuntal,Wang,Phuc,Mass Hit,the pen is,\
            grape,therapist,raccoon,spice,Pakistan,snigger,455,Ann 2,J. R. R.,who re-entered,\
            un cono con helado,Mose,Emmerdale,Merdeka,Concepción,a bite,das dicke Buch";
        let entries =
            packs::all().iter().flat_map(|pack| pack.list().iter()).map(|item| item.word.into());
        let refused: Vec<String> = names
            .split(',')
            .map(String::from)
            .chain(entries)
            .filter(|text| !filter.passes(text, Language::english()))
            .collect();
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn what_is_harmless_in_a_language_passes_for_its_readers_only() {
        let filter = Filter::with("");
        for (text, harmless_in, rude_in) in [
            ("je suis en retard", "fr", "en"),
            ("hola Kike", "es", "en"),
            ("die Pute", "de", "fr"),
            ("cu later", "en", "pt"),
            ("ela pede", "pt", "fr"),
            ("on va pique-niquer", "fr", "de"),
            ("la mer des Caraïbes", "fr", "de"),
            ("juega Mari con Pepe", "es", "de"),
        ] {
            let passes = |code| filter.passes(text, Language::parse(code).unwrap());
            assert!(passes(harmless_in) && !passes(rude_in), "{text}");
        }
        assert!(!filter.passes("maricon", Language::parse("es").unwrap()));
    }

    #[test]
    fn rude_words_are_found_in_disguise_and_the_operator_has_the_last_word() {
        let filter = Filter::with("turnip*\n-bitch\nbad phrase");
        for text in [
            "fuck",
            "xXFuCKXx",
            "Fuuuck",
            "f u c k",
            "sh1t",
            "BigShit99",
            "ｓｈｉｔ",
            "ass hole",
            "COÑO",
            "Scheiße",
            "sale pédé",
            "Caralho7",
            "Turnips",
            "Bad  phrase",
        ] {
            assert!(!filter.passes(text, Language::english()), "{text}");
        }
        assert_eq!(
            filter.masked("Oh shit, a bitch café!", Language::english()),
            "Oh ****, a bitch café!"
        );
    }
}
