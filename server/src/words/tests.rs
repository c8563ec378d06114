use super::packs::{PACKS, english, named};
use super::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;
use wordrace_protocol::Accents;

#[test]
fn the_packs_are_large_enough() {
    let categories: HashSet<&str> = english().list().iter().map(|entry| entry.category).collect();
    assert!(english().list().len() >= 1_500 && categories.len() >= 10);
    for name in ["spanish", "german", "french"] {
        assert!(named(name).unwrap().list().len() >= 200, "{name}");
    }
}

#[test]
fn every_built_in_entry_can_be_finished_from_the_alphabet_shown() {
    for (pack, accents) in
        PACKS.iter().flat_map(|pack| [(pack, Accents::Fold), (pack, Accents::Strict)])
    {
        let alphabet = Alphabet { language: pack.words().language, accents };
        for entry in pack.list().iter() {
            let pieces = alphabet.pieces(entry.word);
            let offered = alphabet.offered(&pieces);
            assert_eq!(playable(entry.word).as_deref(), Ok(entry.word));
            assert!(
                pieces.iter().filter_map(Piece::key).all(|key| offered.contains(key.get())),
                "{entry:?}"
            );
            assert!(!entry.category.is_empty() && !entry.hint.is_empty(), "{entry:?}");
        }
    }
}

#[test]
fn a_deck_deals_every_word_once_before_any_twice_and_none_twice_running() {
    for choices in [1, 36] {
        let (mut deck, mut rng) =
            (Deck::new(named("pizza").unwrap().words()), ChaCha8Rng::seed_from_u64(1));
        let size = deck.words.list.len();
        let dealt: Vec<String> =
            (0..size * 50).map(|_| deck.deal(choices, &mut rng).word.to_owned()).collect();
        assert!(dealt.chunks(size).all(|pass| pass.iter().collect::<HashSet<_>>().len() == size));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn more_choices_deal_longer_words() {
    let length = |choices| -> usize {
        let (mut deck, mut rng) = (Deck::new(english().words()), ChaCha8Rng::seed_from_u64(1));
        (0..20).map(|_| deck.deal(choices, &mut rng).word.len()).sum()
    };
    assert!(length(36) > 2 * length(1));
}
