#![allow(clippy::unwrap_used)]

use expect_test::expect_file;
use std::{fs, path::Path};
use wordrace_locales::{Catalogue, Controls, Locale};

/// The text of every file below these folders that has this extension.
fn sources(folders: &[&str], extension: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = folders.iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder)));
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    wanted.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn the_pages_declarations_are_current() {
    let made = include_str!(concat!(env!("OUT_DIR"), "/catalogue.d.ts"));
    expect_file!["../../server/page/lib/catalogue.d.ts"].assert_eq(made);
}

#[test]
fn every_message_is_used_and_has_a_key_of_its_own() {
    let code = sources(&["../ui/src", "../server/src", "../client/src"], "rs")
        + &sources(&["../server/page"], "js");
    let (code, english) = (code.to_lowercase(), sources(&["en"], "ftl"));
    let starts = english.lines().filter(|line| line.starts_with(char::is_lowercase));
    let mut keys: Vec<&str> = starts.map(|line| line.split_once(" =").unwrap().0).collect();
    keys.sort_unstable();
    assert_eq!(keys.windows(2).find(|pair| pair[0] == pair[1]), None);
    // As a method, as a path, or in the page's camel case.
    let is_used = |key: &str| {
        let (snake, camel) = (key.replace('-', "_"), key.replace('-', ""));
        [format!(".{snake}("), format!("::{snake}"), format!("t.{camel}(")]
            .iter()
            .any(|call| code.contains(call))
    };
    keys.retain(|key| !is_used(key));
    assert_eq!(keys, [""; 0]);
}

#[test]
fn advice_suits_the_readers_controls() {
    let said = |controls| Catalogue { controls, ..Catalogue::default() }.note_header(1);
    assert!(said(Controls::Commands).ends_with("/header off)"));
    assert!(said(Controls::Flags).ends_with("--header off)"));
    assert!(!said(Controls::Buttons).contains("off"));
}

#[test]
fn the_first_known_language_is_chosen_and_else_english() {
    assert_eq!(Locale::best_for(["tlh", "en-xa", "en"]), Locale::PSEUDO);
    assert_eq!(Locale::best_for(["en_GB", "en-XA"]).tag(), "en");
    assert_eq!(Locale::best_for(["tlh", ""]).tag(), "en");
}

#[test]
fn the_pseudo_locale_disguises_the_message_and_not_its_arguments() {
    let t = Catalogue { locale: Locale::PSEUDO, ..Catalogue::default() };
    assert_eq!(t.hint_is("purrs"), "Ĥîñţ: purrs");
}
