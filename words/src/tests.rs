use super::packs::{self, english, named};
use super::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;
use wordrace_protocol::{Accents, Difficulty};

#[test]
fn the_packs_are_large_enough() {
    let categories: HashSet<&str> = english().list().iter().map(|entry| entry.category).collect();
    assert!(english().list().len() >= 1_500 && categories.len() >= 10);
    assert!(!categories.contains(named("programming").unwrap().list().get(0).category));
    let others: Vec<_> = packs::usual().skip(1).collect();
    assert_eq!(
        others.len() + 1,
        built_in::FOLDERS.iter().filter(|one| !one.daily.is_empty()).count()
    );
    assert!(others.len() >= 4);
    for pack in others {
        let categories: HashSet<&str> = pack.list().iter().map(|entry| entry.category).collect();
        assert!(pack.list().len() >= 1_000 && categories.len() >= 10, "{}", pack.name);
    }
}

#[test]
fn every_built_in_entry_can_be_finished_from_the_alphabet_shown() {
    for (pack, accents) in
        packs::all().iter().flat_map(|pack| [(pack, Accents::Fold), (pack, Accents::Strict)])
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
fn no_hint_gives_its_word_away_and_each_daily_word_is_an_entry_of_its_own() {
    for pack in packs::usual().skip(1) {
        for entry in pack.list().iter() {
            assert_eq!(asking::blanked(entry.hint, entry, Some(pack.language)), entry.hint);
        }
        let (daily, words) = (DailyWords::of(pack.language), pack.list());
        let two_years: HashSet<&str> = (0..730).map(|day| daily.on(day).word).collect();
        assert_eq!(two_years.len(), 730);
        assert!(two_years.is_subset(&words.iter().map(|entry| entry.word).collect()));
    }
}

#[test]
fn each_language_has_its_own_common_letters() {
    let of = |code| Frequencies::of(Language::parse(code).ok());
    assert!(of("de").rank('z') < of("de").rank('y') && of("en").rank('z') > of("en").rank('y'));
    assert!(of("es").rank('a') == 0 && of("pt").rank('w') > 20 && of("fr").rank('e') == 0);
    assert_eq!(of("ru").rank('о'), 0);
    // An accent is no shelter where the plain letter turns it.
    assert_eq!(of("fr").hardness("été"), -3);
    assert!(of("de").hardness("Schuh") < of("en").hardness("Schuh"));
}

#[test]
fn a_made_up_name_is_in_its_language_and_fits() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut names = |code| -> HashSet<String> {
        (0..2_000).map(|_| made_up_name(Language::parse(code).unwrap(), &mut rng)).collect()
    };
    for folder in built_in::FOLDERS {
        let all = names(folder.code);
        assert!(
            all.len() > 300
                && all.iter().all(|name| name.parse::<wordrace_protocol::Name>().is_ok())
        );
    }
    assert!(names("de").contains("Flinker Fuchs") && names("la").contains("Swift Fox"));
}

#[test]
fn the_daily_words_never_change() {
    use sha2::{Digest, Sha256};
    let hash = |folder: &built_in::Folder| {
        let hash: String =
            Sha256::digest(folder.daily).iter().map(|byte| format!("{byte:02x}")).collect();
        (folder.code, hash)
    };
    let hashes: Vec<_> = built_in::FOLDERS.iter().map(hash).collect();
    for (code, released) in [
        ("en", "0afecde3e228d92d33eec56bce514d99aad212d56c9e1a218cb9c8e47da6608c"),
        ("de", "b9c8550c6331a6d6c1cbcbaed5a01245c241835081f070c7edfe3a14cdf17ae0"),
        ("es", "6d55cfdd43c73787b0e8cf16d18509ec16a8de30f7dbb8475c65509d2265b085"),
        ("fr", "142df8f691adb75bf0cbb6a0de092dc70a92fa6ac959785d664cf8373dd03b2f"),
        ("pt", "85b02b974052d1af9a5cdfa199d58c4402c62a8ddd4c590952c18316dafd4461"),
    ] {
        assert!(hashes.contains(&(code, released.into())), "{code}");
    }
    // 2026-12-26
    assert_eq!(DailyWords::of(Language::english()).on(20_813).word, "mayonnaise");
}
