use super::*;

#[test]
fn each_language_uncovers_what_its_readers_expect() {
    #[rustfmt::skip]
    let cases = [
        ("--word yo-yo", "", "__-__"),
        ("--word yo-yo", "yo", "yo-yo"),
        ("--word Area+51", "", "____ 51"),
        ("--word Area+51", "a", "A__a 51"),
        ("--word it’s", "s", "__'s"),
        ("--word mère --language fr", "e", "_è_e"),
        ("--word me\u{300}re --language fr", "É", "_è_e"),
        ("--word mère --language fr --accents strict", "e", "___e"),
        ("--word mère --language fr --accents strict", "È", "_è__"),
        ("--word cœur --language fr", "e", "__e__"),
        ("--word Œuf --language fr", "o", "O___"),
        ("--word año --language es", "n", "___"),
        ("--word año --language es", "Ñ", "_ñ_"),
        ("--word año", "n", "_ñ_"),
        ("--word Łódź", "loz", "Łó_ź"),
        ("--word Bär --language de", "a", "___"),
        ("--word Straße --language de", "s", "S_____"),
        ("--word Straße --language de", "ẞ", "____ß_"),
        ("--word båt --language sv", "a", "___"),
        ("--word træ --language da", "æ", "__æ"),
        ("--word ılık --language tr", "I", "ı_ı_"),
        ("--word ılık --language tr", "i", "____"),
        ("--word İzmir --language tr", "i", "İ__i_"),
        ("--word чайки", "и", "____и"),
        ("--word мои\u{306} --language ru", "Й", "__й"),
        ("--word σοφός", "Σ", "σ___ς"),
        ("--word σοφός --language el", "ο", "_ο_ό_"),
        ("--word かがみ", "か", "か__"),
        ("--word ケーキ", "け", "ケー_"),
        ("--word cat", "ü漢", "___"),
    ];
    for (flags, guesses, board) in cases {
        let (mut table, [ann]) = Table::seat(open(), flags);
        table.guess_all(ann, guesses);
        assert_eq!(table.board(ann), board, "{flags}, guessing {guesses}");
    }
}

#[test]
fn a_solve_forgives_case_accents_spaces_and_the_sharp_s() {
    let cases = [
        ("--word Straße --language de", "STRASSE"),
        ("--word Straße", "strasse"),
        ("--word cœur --language fr", "coeur"),
        ("--word crème+brûlée", "cremebrulee"),
        ("--word σοφός", "ΣΟΦΟΣ"),
        ("--word ılık --language tr", "ILIK"),
        ("--word don't", "don’t"),
    ];
    for (flags, attempt) in cases {
        let (mut table, [ann]) = Table::seat(open(), flags);
        table.solve(ann, attempt).unwrap();
        assert_eq!(table.ending(ann), Some(Ending::Solved), "{flags}");
    }
}

#[test]
fn the_sharp_s_gives_no_free_solves() {
    let (mut table, [ann]) = Table::seat(open(), "--word glass");
    assert_eq!(table.solve(ann, "glaß"), Err(Refusal::CannotFit));
    let (mut table, [ann]) = Table::seat(open(), "--word Straße --language de");
    table.solve(ann, "Strauss").unwrap();
    assert_eq!(table.last_move(ann).what, Move::WrongSolve);
}

#[test]
fn the_alphabet_is_the_languages_or_the_scripts_and_never_the_words() {
    let alphabet = |flags| {
        let (table, [ann]) = Table::seat(open(), flags);
        table.round(ann).alphabet.to_string()
    };
    assert_eq!(alphabet("--word año"), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!(alphabet("--word sol --language es"), "abcdefghijklmnñopqrstuvwxyz");
    assert_eq!(alphabet("--word кот"), alphabet("--word їжак"));
    assert_eq!(alphabet("--word кот --language ru").chars().count(), 33);
}

#[test]
fn the_answer_is_blanked_in_its_hint_and_category() {
    let cases = [
        ("zebra", "ZEBRAS have stripes", "_____S have stripes"),
        ("ice cream", "Ice-cream is cold", "___-_____ is cold"),
        ("mère", "ma MERE, ma grand-mère", "ma ____, ma grand-____"),
        ("Straße", "eine STRASSE", "eine _______"),
        ("ox", "an ox in a box", "an __ in a box"),
        ("ten", "it ends", "it ends"),
    ];
    for (word, text, shown) in cases {
        let secret = round::Secret::new(
            wordrace_words::ListItem { word, category: text, hint: text, ..Default::default() },
            wordrace_words::Alphabet::LOOSE,
        );
        assert_eq!((&**secret.hint().unwrap(), &*secret.category), (shown, shown));
    }
}
