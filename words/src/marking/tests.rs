use super::*;
use crate::reading::{self, Choices};
use Slip::*;
use std::sync::Arc;
use wordrace_protocol::{Label, Mode};

const RIGHT: Option<Slip> = None;

/// The first row of `list` is asked. A row is a word, and after `=` its clue.
fn marked(language: &str, list: &str, typed: &str, rules: &Rules) -> Verdict {
    let language = Language::parse(language).ok();
    let choices = Choices { language, is_exact: true, ..Choices::default() };
    let list = reading::read(list.replace('=', "\t").as_bytes(), &choices).unwrap().list;
    let words = Words::new(Arc::new(list), language, Label::default());
    mark(typed, &words, 0, rules)
}

/// Each case is a list, what is typed, and the slip.
fn check_with(rules: Rules, language: &str, cases: &[(&str, &str, Option<Slip>)]) {
    for &(list, typed, slip) in cases {
        let found = match marked(language, list, typed, &rules) {
            Verdict::Right => None,
            Verdict::Wrong(correction) => Some(correction.slip),
            Verdict::Synonym => panic!("{typed:?} is taken for a synonym in {list:?}"),
        };
        assert_eq!(found, slip, "{typed:?} for {list:?}");
    }
}

fn check(language: &str, cases: &[(&str, &str, Option<Slip>)]) {
    check_with(Rules::for_mode(Mode::Lesson), language, cases);
}

#[test]
fn english() {
    let cases = [
        ("she'll", "shell", Some(Apostrophe)),
        ("she'll", "she’ll", RIGHT),
        ("she’ll", "she´ll", RIGHT),
        ("whose", "who'se", Some(Apostrophe)),
        ("boys'", "boy's", Some(Apostrophe)),
        ("MP3", "MP4", Some(Letters)),
        ("a lot", "alot", Some(Spacing)),
        ("a lot", " a  lot. ", RIGHT),
        ("well-known", "well known", Some(Spacing)),
        ("well-known", "well–known", RIGHT),
        ("How are you?", "How are you", RIGHT),
        ("Yes, please", "Yes please!", RIGHT),
        ("Yes, please", "Yes", Some(OtherWord)),
        ("grey/gray", "gray", RIGHT),
        ("grey/gray", "grey/gray", RIGHT),
        ("(to) run", "run", RIGHT),
        ("AC/DC", "AC", Some(Letters)),
        ("island", "because", Some(OtherWord)),
        ("island", "?", Some(OtherWord)),
        ("look (at)", "look at", RIGHT),
        ("freind====friend", "freind", Some(Letters)),
        ("1,000 metres", "1000 metres", RIGHT),
        ("Hawaiʻi", "Hawai'i", RIGHT),
        ("I am", "am", Some(Letters)),
        ("quick=schnell\nslow=langsam", "slow", Some(OtherWord)),
        ("quick\nfast", "fast", Some(OtherWord)),
    ];
    check("en", &cases);
    check("", &cases);
}

#[test]
fn the_lists_other_word_for_a_clue_is_neither_right_nor_wrong() {
    for list in ["quick=schnell\nfast=schnell", "quick=schnell\nfast=schnell, rasch"] {
        assert_eq!(marked("", list, "fast", &Rules::for_mode(Mode::Lesson)), Verdict::Synonym);
    }
}

#[test]
fn capitals() {
    check(
        "",
        &[
            ("February\nedge", "february", Some(Capital)),
            ("February\nedge", "FEBRUARY", Some(Capital)),
            ("Polish\npolish", "polish", Some(Capital)),
            ("polish\nPolish", "Polish", RIGHT),
            ("edge\nFebruary", "EDGE", RIGHT),
            ("edge\nFebruary", "eDge", Some(Capital)),
            ("'tis", "'Tis", RIGHT),
            ("Badge\nHedge", "badge", RIGHT),
            ("Ice Cream\nHedge", "ice cream", RIGHT),
            ("New York\nIce cream", "new york", Some(Capital)),
            ("New York\nIce cream", "new York", RIGHT),
            ("BADGE\nHEDGE", "badge", RIGHT),
            ("Monday\nTuesday", "monday", Some(Capital)),
            ("March\nApril\nJune", "march", Some(Capital)),
            ("Der Hund\nLaufen", "der hund", Some(Capital)),
            ("școală", "Școală", RIGHT),
            ("ırmak", "Irmak", RIGHT),
            ("Der Löffel\nDie Gabel", "der Löffel", RIGHT),
            ("Der Löffel\nDie Gabel", "der löffel", Some(Capital)),
        ],
    );
    let with = |capitals| Rules { capitals, ..Rules::for_mode(Mode::Lesson) };
    check_with(with(Capitals::Strict), "", &[("Paris\nRome", "paris", Some(Capital))]);
    check_with(with(Capitals::Fold), "", &[("February\nedge", "february", RIGHT)]);
}

#[test]
fn french() {
    check(
        "fr",
        &[
            ("mère", "mere", Some(Accent)),
            ("mère", "mére", Some(Accent)),
            ("mère", "me\u{300}re", RIGHT),
            ("le cœur", "le coeur", RIGHT),
            ("le vélo / la bicyclette", "La bicyclette", RIGHT),
            ("le vélo / la bicyclette", "la vélo", Some(ArticleWrong)),
            ("le vélo / la bicyclette", "bicyclette", Some(ArticleMissing)),
            ("l'école", "école", Some(ArticleMissing)),
            ("l'école", "la école", Some(ArticleWrong)),
            ("école", "l'école", Some(ArticleExtra)),
            ("Ça va ?", "Ça va", RIGHT),
            ("Bonjour ! Ça va ?", "Bonjour! Ça va?", RIGHT),
            ("ne ... pas", "ne pas", RIGHT),
            ("ECOLE\nMERE", "école", RIGHT),
            ("ÉCOLE\nMÈRE", "ecole", Some(Accent)),
        ],
    );
}

#[test]
fn german() {
    check(
        "de",
        &[
            ("der Löffel", "Löffel", Some(ArticleMissing)),
            ("der Löffel", "das Löffel", Some(ArticleWrong)),
            ("der Löffel", "Der Löffel", RIGHT),
            ("der Löffel", "der löffel", Some(Capital)),
            ("der Löffel", "der Loeffel", Some(Accent)),
            ("die Straße", "die Strasse", Some(Accent)),
            ("STRASSE\nHUND", "Straße", RIGHT),
            ("Hund\nKatze", "hund", Some(Capital)),
            ("laufen\nHund", "Laufen", Some(Capital)),
            ("der Löffel", "Der Löffel", RIGHT),
            ("Laufen\nDer Hund", "laufen", RIGHT),
            ("der Löffel", "die Loffel", Some(Letters)),
            ("der Hund, -e", "der Hund", RIGHT),
        ],
    );
}

#[test]
fn spanish() {
    check(
        "es",
        &[
            ("el año", "el ano", Some(Accent)),
            ("¿Qué tal?", "Qué tal", RIGHT),
            ("el amigo/a", "el amigo", RIGHT),
        ],
    );
}

#[test]
fn relaxed_accents_keep_the_letters_that_a_language_has_of_its_own() {
    let rules = Rules { accents: Accents::Fold, ..Rules::for_mode(Mode::Lesson) };
    check_with(rules, "fr", &[("mère", "mere", RIGHT), ("l'eau", "leau", Some(Apostrophe))]);
    check_with(rules, "es", &[("árbol", "arbol", RIGHT), ("año", "ano", Some(Accent))]);
    check_with(rules, "de", &[("Straße", "Strasse", RIGHT), ("Bär", "Bar", Some(Accent))]);
}

#[test]
fn turkish() {
    check("tr", &[("ılık", "Ilık", RIGHT), ("iki", "İki", RIGHT), ("ılık", "ilik", Some(Accent))]);
}

#[test]
fn greek() {
    check(
        "el",
        &[
            ("σκύλος", "σκυλος", Some(Accent)),
            ("σκύλος", "σκύλοσ", Some(Letters)),
            ("Τι κάνεις;", "Τι κάνεις;", RIGHT),
            ("ΣΚΥΛΟΣ\nΓΑΤΑ", "σκύλος", RIGHT),
        ],
    );
}

#[test]
fn russian() {
    check(
        "ru",
        &[
            ("ребёнок", "ребенок", RIGHT),
            ("весна\nёж", "вёсна", Some(Accent)),
            ("елка\nеж", "ёлка", RIGHT),
            ("молоко\u{301}", "молоко", RIGHT),
            ("мой", "мои", Some(Letters)),
            ("всё\nвсе", "все", Some(Accent)),
        ],
    );
}

#[test]
fn hebrew() {
    check(
        "he",
        &[
            ("שָׁלוֹם", "שלום", RIGHT),
            ("שלום", "שָׁלוֹם", RIGHT),
            ("שָׁלוֹם", "שִׁלוֹם", Some(Accent)),
            ("שלום", "שלומ", Some(Letters)),
            ("ג׳ירפה", "ג'ירפה", RIGHT),
            ("בית ספר", "ביתספר", Some(Spacing)),
        ],
    );
}

#[test]
fn arabic() {
    check(
        "ar",
        &[
            ("كِتَاب", "كتاب", RIGHT),
            ("كتاب", "كتـاب", RIGHT),
            ("أسد", "اسد", Some(Accent)),
            ("مدرسة", "مدرسه", Some(Letters)),
        ],
    );
}

#[test]
fn hindi_and_thai() {
    check("hi", &[("स्त्री", "स्त्री।", RIGHT), ("\u{95b}रा", "ज\u{93c}रा", RIGHT)]);
    check("hi", &[("किताब", "कीताब", Some(Letters))]);
    check("th", &[("น้ำ", "น้ำ", RIGHT), ("ข้าว", "ขาว", Some(Letters))]);
}

#[test]
fn korean_chinese_and_japanese() {
    check("ko", &[("물", "\u{1106}\u{116e}\u{11af}", RIGHT), ("우유", "우요", Some(Letters))]);
    check("ko", &[("할 수 있다", "할수 있다", Some(Spacing)), ("닭", "닥", Some(Letters))]);
    check("zh", &[("你好！", "你 好", RIGHT), ("妈妈", "媽媽", Some(OtherWord))]);
    check("ja", &[("パン", "ﾊﾟﾝ", RIGHT), ("パン", "ぱん", Some(OtherWord))]);
    check("ja", &[("がっこう", "かっこう", Some(Letters))]);
}

#[test]
fn a_correction_points_at_her_letters_and_shows_none_of_the_answer() {
    let cases = [
        ("necessary", "necesary", "neces_ary"),
        ("necessary", "neccessary", "nec+cessary"),
        ("receive", "recieve", "rec~i~eve"),
        ("separate", "seperate", "sep!erate"),
        ("mère", "mere", "m!ere"),
        ("February\nedge", "february", "!february"),
        ("knight", "Nigt", "_Nig_t"),
        ("grey/gray", "grai", "gra!i"),
    ];
    for (list, typed, expected) in cases {
        let verdict = marked("", list, typed, &Rules::for_mode(Mode::Lesson));
        let Verdict::Wrong(correction) = verdict else { panic!("{typed:?} is {verdict:?}") };
        let shown = correction
            .letters
            .iter()
            .map(|(glyph, flaw)| format!("{}{glyph}", ["", "!", "+", "_", "~"][*flaw as usize]));
        assert_eq!(shown.collect::<String>(), expected);
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_accepted_answer_is_right_and_nothing_typed_panics(
        cell in "[a-cA-Céßİıςё אָبَ물山'/;(),.-]{1,12}",
        typed in "\\PC{0,12}",
    ) {
        let choices = Choices { is_exact: true, ..Choices::default() };
        let Ok(reading) = reading::read(cell.as_bytes(), &choices) else { return Ok(()) };
        let words = Words::new(Arc::new(reading.list), None, Label::default());
        let rules = Rules::for_mode(Mode::Lesson);
        for answer in words.list.get(0).accepted() {
            assert_eq!(mark(answer, &words, 0, &rules), Verdict::Right);
        }
        let _ = mark(&typed, &words, 0, &rules);
    }
}
