use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordrace_protocol::*;

#[test]
fn nothing_that_steers_a_terminal_survives() {
    let cases = [
        ("\x1b[31mred\x07", "[31mred"),
        ("one\r\ntwo\u{2028}three\u{85}", "one two three"),
        ("\u{9b}a\u{202e}b\u{2066}c\u{200b}d\u{feff}", "abcd"),
        ("  a \u{3164} \u{2800} b  ", "a b"),
        ("Ju\u{308}rgen", "Jürgen"),
        ("\u{301}x\u{301}\u{301}\u{301}\u{301}\u{301}", "x\u{301}\u{301}\u{301}"),
    ];
    for (raw, cleaned) in cases {
        assert_eq!(clean(raw), cleaned);
    }
}

#[test]
fn a_name_is_visible_and_narrow() {
    assert_eq!("\u{200b} ".parse::<Name>(), Err(Invalid::EmptyName));
    assert_eq!("あ".repeat(11).parse::<Name>(), Err(Invalid::LongName));
    assert_eq!(&*Name::fitted(&"あ".repeat(11), " 2"), "あ".repeat(9) + " 2");
}

#[test]
fn codes_and_tokens_are_read_as_people_type_them() {
    assert_eq!(" k7p-xm".parse::<Code>().unwrap().to_string(), "K7PXM");
    assert!("K7PX".parse::<Code>().is_err() && "K7PXÉ".parse::<Code>().is_err());
    let every_symbol: String =
        (0..40).map(|index| Code::random(Opens::Room, |_| index).to_string()).collect();
    assert!(!every_symbol.contains(|c| "0O1IL2Z5S8BAEU".contains(c)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    /// Otherwise text would change on its way through a frame.
    #[test]
    fn cleaning_twice_changes_nothing(raw in "(.|[ae \n\u{300}-\u{345}\u{200d}\u{1100}\u{1161}\u{f73}]){0,20}") {
        let once = Glyph::new(&raw);
        prop_assert!(!once.contains(char::is_control));
        prop_assert_eq!(Glyph::new(&once), once);
    }
}

#[test]
fn names_sort_by_their_letters_whatever_their_accents_and_case() {
    let mut names = ["Zoe", "Élodie", "ben", "Änne", "Finn"];
    names.sort_by_key(|name| alphabetical(name));
    assert_eq!(names, ["Änne", "ben", "Élodie", "Finn", "Zoe"]);
}
