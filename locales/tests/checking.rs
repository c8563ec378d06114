//! What the build says of a translation that does not match.
#![allow(clippy::unwrap_used)]

#[path = "../build/check.rs"]
mod check;
#[path = "../build/message.rs"]
mod message;

const ENGLISH: &str = "
# At most 12 characters.
won = { $me ->
    [yes] You won
   *[no] { $name } won
} { MONEY($pay) }
    .advice = See /scores
";

fn complaints(translation: &str) -> Vec<String> {
    let [translated, english] =
        [translation, ENGLISH].map(|source| message::parse(source).unwrap());
    check::complaints(&Vec::from_iter(&translated), &Vec::from_iter(&english))
}

#[test]
fn each_kind_of_mismatch_is_named() {
    assert_eq!(complaints(ENGLISH), [""; 0]);
    for (right, wrong, complaint) in [
        ("won =", "one =", "won is missing"),
        ("# At", "lost = Lost\n# At", "lost is not in the English file"),
        ("# At", "won = Won\n# At", "won stands twice"),
        ("$name", "$nom", "won lacks $name"),
        ("MONEY($pay)", "$pay", "won lacks MONEY($pay)"),
        ("[no]", "[non]", "won lacks [no] for $me"),
        ("/scores", "/points", "won lacks /scores"),
        (".advice = See", "See", "won lacks .advice"),
        (
            "You won",
            "You have won it",
            "won has room for 12 characters, and 'You have won it ' has more",
        ),
    ] {
        let found = complaints(&ENGLISH.replace(right, wrong));
        assert!(found.iter().any(|one| one == complaint), "{found:?}");
    }
}
