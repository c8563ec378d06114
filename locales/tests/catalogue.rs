#![allow(clippy::unwrap_used)]

use expect_test::expect_file;
use std::{collections::BTreeSet, fs, path::Path};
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
    let code = sources(&["src", "../ui/src", "../server/src", "../client/src"], "rs")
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
    let tags = ["pt-PT", "de_AT.UTF-8", "fr_FR@euro", "es-419", "tlh", "C.UTF-8"];
    assert_eq!(tags.map(|tag| Locale::best_for([tag]).tag()), ["pt", "de", "fr", "es", "en", "en"]);
    assert!(
        Locale::all()
            .filter(|locale| locale.is_right_to_left())
            .map(Locale::tag)
            .any(|tag| tag == "ar-XB")
    );
}

fn of(tag: &str) -> Catalogue {
    Catalogue::of(Locale::named(tag).unwrap())
}

#[test]
fn money_dates_and_plurals_follow_the_language() {
    let written =
        |tag| [of(tag).money(-12_500), of(tag).gain(1_500), of(tag).marks_due("2027-01-15")];
    assert_eq!(written("en"), ["-$12500", "+$1500", "due 2027-01-15"]);
    let [loss, gain, due] = written("de");
    assert_eq!([loss, gain], ["-12.500\u{a0}$", "+1500\u{a0}$"]);
    assert!(
        due.ends_with("15.01.2027")
            && of("fr").banned_until("2027-01-15 09:30").contains("15/01/2027 09:30")
    );
    assert_eq!(
        [0, 1, 2].map(|count| of("fr").miss_count(count).ends_with('s')),
        [false, false, true]
    );
}

#[test]
fn every_language_has_what_the_program_counts_on() {
    for t in Locale::offered().map(Catalogue::of) {
        let tag = t.locale.tag();
        let teams = ["Red", "Blue", "Green", "Purple", "Teal", "Orange", "Silver", "Yellow"]
            .map(|team| t.team_name(team));
        let initials: BTreeSet<_> = teams.iter().map(|name| name.chars().next()).collect();
        assert!(initials.len() == teams.len() && !teams.concat().contains(' '), "{tag}: {teams:?}");
        assert_eq!(t.due_days().split(' ').count(), 8, "{tag}");
        assert!([",", ";"].contains(&&*t.csv_separator()), "{tag}");
        let sheets = BTreeSet::from([
            t.marks_progress(),
            t.sheet_late(),
            t.sheet_hardest(),
            t.marks_wrong_spellings(),
        ]);
        let is_legal = |name: &String| !name.contains(['[', ']', ':', '*', '?', '/', '\\']);
        assert!(
            sheets.len() == 4 && sheets.iter().chain([&t.title_marks()]).all(is_legal),
            "{tag}"
        );
    }
}

#[test]
fn the_pseudo_locale_disguises_the_message_and_not_its_arguments() {
    let t = Catalogue { locale: Locale::PSEUDO, ..Catalogue::default() };
    assert_eq!(t.hint_is("purrs"), "Ĥîñţ: purrs");
}
