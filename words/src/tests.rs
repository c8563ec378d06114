use super::packs::{PACKS, english, named};
use super::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;
use wordrace_protocol::{Accents, Difficulty};

#[test]
fn the_packs_are_large_enough() {
    let categories: HashSet<&str> = english().list().iter().map(|entry| entry.category).collect();
    assert!(english().list().len() >= 1_500 && categories.len() >= 10);
    assert!(!categories.contains(named("programming").unwrap().list().get(0).category));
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
        let dealt: Vec<String> = (0..size * 50)
            .map(|_| deck.deal(choices, Difficulty::Mixed, &mut rng).word.to_owned())
            .collect();
        assert!(dealt.chunks(size).all(|pass| pass.iter().collect::<HashSet<_>>().len() == size));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn more_choices_deal_fewer_common_letters_and_no_more_phrases() {
    let deal = |choices| {
        let (mut deck, mut rng) = (Deck::new(english().words()), ChaCha8Rng::seed_from_u64(1));
        let (mut text, mut phrases) = (String::new(), 0);
        for _ in 0..100 {
            let item = deck.deal(choices, Difficulty::Mixed, &mut rng);
            phrases += usize::from(item.category.contains("phrase"));
            text += item.word;
        }
        (100 * text.matches(['e', 'a', 't', 'r']).count() / text.len(), phrases)
    };
    let (plain, hard) = (deal(1), deal(16));
    assert!(hard.0 < plain.0 * 3 / 4 && (5..25).contains(&hard.1), "{plain:?} {hard:?}");
}

#[test]
fn a_recent_word_waits_for_all_the_others_and_the_latest_waits_longest() {
    let deal_after = |pack: &str, difficulty, seed| {
        let mut deck = Deck::new(named(pack).unwrap().words());
        let list = deck.words.list.clone();
        deck.recent.add(list.iter().map(|item| item.word));
        let word = deck.deal(1, difficulty, &mut ChaCha8Rng::seed_from_u64(seed)).word;
        list.iter().position(|item| item.word == word).unwrap()
    };
    for (seed, &difficulty) in (0..90).zip(Difficulty::ALL.iter().cycle()) {
        assert!(deal_after("spanish", difficulty, seed) >= RECENT_WORDS);
        assert!(deal_after("pizza", difficulty, seed) >= 25);
    }
}

#[test]
fn the_daily_words_never_change() {
    use sha2::{Digest, Sha256};
    let hash: String =
        Sha256::digest(super::daily::LIST).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hash, "0afecde3e228d92d33eec56bce514d99aad212d56c9e1a218cb9c8e47da6608c");
    // 2026-12-26
    assert_eq!(super::daily::word_of(20_813).word, "mayonnaise");
}
