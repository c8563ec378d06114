//! Which of a list's capitals are spelling, and which are merely how it was typed.

use super::letters::Letter;
use crate::{Language, WordList, articles};

/// English words whose capital is meant, however the rest of the list was typed.
const NAMES: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February \
    April June July September October November December Christmas Easter Mr Mrs I I'm I'll I've I'd";

fn is_name(word: &str) -> bool {
    NAMES.split_whitespace().any(|name| name == word)
}

/// What all the entries of a list have in capitals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Capitalisation {
    /// Nothing, so each capital is there for a reason.
    Meant,
    /// As a word processor starts each line.
    FirstLetter,
    /// The start of each word.
    EveryWord,
    Everything,
}

impl Capitalisation {
    pub(crate) fn of(list: &WordList, language: Option<&Language>) -> Self {
        let has_case = |sign: char| sign.is_lowercase() || sign.is_uppercase();
        let words = || list.iter().map(|entry| entry.word).filter(|word| word.contains(has_case));
        let starts_small =
            |word: &str| word.chars().find(|sign| has_case(*sign)).is_some_and(char::is_lowercase);
        // `March` and `May` are names among the other months.
        let are_names = || words().filter(|word| is_name(word)).count() * 2 > words().count();
        if words().any(starts_small) || words().nth(1).is_none() || are_names() {
            return Self::Meant;
        }
        // An article has no capital of its own, and a German noun has.
        let has_article = |word, language| !articles::split(word, language).0.is_empty();
        let german = Language::parse("de").ok().filter(|own| language.is_none_or(|is| is == *own));
        let has_articles = || {
            words().all(|word| has_article(word, language))
                || (german.is_some() && words().any(|word| has_article(word, german)))
        };
        match () {
            _ if !words().any(|word| word.contains(char::is_lowercase)) => Self::Everything,
            _ if has_articles() => Self::FirstLetter,
            _ if language.is_some_and(|language| language.code == "de") => Self::Meant,
            _ if words().flat_map(|word| word.split(' ')).any(starts_small) => Self::FirstLetter,
            _ => Self::EveryWord,
        }
    }

    pub(super) fn for_answer(self, answer: &str, language: Option<&Language>) -> Self {
        let is_english = language.is_none_or(|language| language.code == "en");
        if is_english && is_name(answer) { Self::Meant } else { self }
    }

    /// Notes where `given` may have the other case.
    pub(super) fn allow_cases(
        self,
        wanted: &mut [Letter],
        given: &[Letter],
        language: Option<&Language>,
    ) {
        // There the first letter tells `essen` from `Essen`, and is much of what a pupil learns.
        let is_german_word =
            language.is_some_and(|own| own.code == "de") && wanted.iter().all(Letter::has_case);
        let first = wanted.iter().position(Letter::has_case);
        for (index, letter) in wanted.iter_mut().enumerate() {
            letter.allows_either_case = match self {
                // A tablet starts every answer with a capital.
                Self::Meant => Some(index) == first && !letter.is_capital && !is_german_word,
                Self::FirstLetter => Some(index) == first,
                Self::EveryWord | Self::Everything => true,
            };
        }
        // Caps Lock is no spelling mistake, unless it hides whether she knows of a capital.
        let needs_a_capital =
            wanted.iter().any(|letter| letter.is_capital && !letter.allows_either_case);
        if !needs_a_capital && given.iter().all(|letter| letter.is_capital || !letter.has_case()) {
            wanted.iter_mut().for_each(|letter| letter.allows_either_case = true);
        }
    }
}
