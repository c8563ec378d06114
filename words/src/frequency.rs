//! Which letters are common in a language, for the bots and for the choice of a hard word.

use crate::{Alphabet, Language, Piece, WordList, packs};
use std::{cmp::Reverse, collections::BTreeMap};
use wordrace_protocol::Accents;

/// For English and for any language without a pack, in the Latin, Cyrillic and Greek scripts.
const USUAL_ORDERS: [&str; 3] =
    ["eatoirnslchdupmgbfywkvxzjq", "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ", "αοιετσνηυρπκμλωδγχθφβξζψ"];
/// So many of the first letters are common.
const COMMON: usize = 9;

#[derive(Clone, Copy)]
pub struct Frequencies {
    alphabet: Alphabet,
    /// Commonest first, for each script.
    orders: [&'static str; 3],
}

impl Frequencies {
    pub fn of(language: Option<&'static Language>) -> Self {
        let pack = language.filter(|own| !own.is_english()).and_then(packs::for_language);
        let [latin, cyrillic, greek] = USUAL_ORDERS;
        let own = pack.map_or(latin, |pack| pack.letters_by_frequency());
        Self {
            alphabet: Alphabet { language, accents: Accents::Fold },
            orders: [own, cyrillic, greek],
        }
    }

    /// From 0 for the commonest letter of its script.
    pub fn rank(self, letter: char) -> usize {
        let rank = self.orders.iter().find_map(|order| order.chars().position(|one| one == letter));
        rank.unwrap_or(usize::MAX)
    }

    /// How well a word stands up to a crowd, which tries all the common letters at once.
    pub(crate) fn hardness(self, word: &str) -> i32 {
        let letters = word.chars().filter_map(|sign| sign.try_into().ok());
        let ranks = letters.map(|letter| self.rank(self.alphabet.key(letter).get()));
        ranks.map(|rank| if rank < COMMON { -1 } else { 2 }).sum()
    }
}

/// By how many entries have each, which is what a guesser wants to know.
pub(crate) fn count_letters(list: &WordList, language: &'static Language) -> String {
    let alphabet = Alphabet { language: Some(language), accents: Accents::Fold };
    let mut entries_with: BTreeMap<char, usize> = BTreeMap::new();
    for entry in list.iter() {
        let pieces = alphabet.pieces(entry.word);
        let mut letters: Vec<char> =
            pieces.iter().filter_map(Piece::key).map(|key| key.get()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.into_iter().for_each(|letter| *entries_with.entry(letter).or_default() += 1);
    }
    let mut letters: Vec<char> = entries_with.keys().copied().collect();
    letters.sort_by_key(|letter| Reverse(entries_with[letter]));
    letters.into_iter().collect()
}
