//! Plays every mode through every front end, in each language.
#![allow(clippy::unwrap_used)]

mod party;

use party::{Party, Reader, Shown, menu_screens};
use std::collections::BTreeSet;
use wordrace_game::{
    DailyProgress, DailyRecord, IdentityHash, OpenedChallenge, Prepared, Role, Source,
};
use wordrace_protocol::*;
use wordrace_ui::screen::Key;
use wordrace_ui::{Catalogue, Locale};
use wordrace_words::Language;

const WORDS: [&str; 3] = ["γάτα", "σκύλος", "ψάρι"];

fn hosted() -> RoomKind {
    RoomKind::Hosted("34679".parse().unwrap())
}

fn two_rounds() -> Rules {
    Rules { rounds: 2, round_time: 40_000, ..Rules::default() }
}

fn party_games(reader: Reader) -> Vec<Shown> {
    let games = [
        Rules { rounds: 3, pause: 1_000, ..two_rounds() },
        Rules { mode: Mode::Class, teams: 4, tries: Tries::Double, ..two_rounds() },
        Rules { mode: Mode::Wheel, teams: 2, ..two_rounds() },
        Rules { mode: Mode::Setters, ..two_rounds() },
        Rules { mode: Mode::Lesson, ..two_rounds() },
        Rules { mode: Mode::Lesson, kind: Kind::Test, together: true, ..two_rounds() },
    ];
    let play = |rules: Rules| {
        let mut party = Party::new(reader, hosted(), rules);
        for name in ["Άννα", "Νίκος", "Ζωή", "Ίων", "Εύα"] {
            party.seat(name, name == "Ζωή");
        }
        rules.mode.rules().for_each(|_| party.press(Key::Down));
        party.press(Key::Down);
        for line in
            ["/help", "/rules", "/teams", "/δεν", "/set rounds 0", "/lock", "/start", "/say γεια"]
        {
            party.type_line(0, line);
        }
        let moves = ["/spin", "α", "ξ", "7", "/who", "/pass", "/class"];
        for line in moves.into_iter().chain(WORDS).collect::<Vec<_>>().repeat(2) {
            (0..2).for_each(|person| party.type_line(person, line));
            party.wait_and_look(200);
            party.wait_and_look(3_300);
        }
        party.type_line(0, "/end");
        party.wait_and_look(2_000);
        for key in [Key::Char('?'), Key::Enter, Key::Esc, Key::Esc, Key::Esc, Key::Tab, Key::Down] {
            party.press(key);
        }
        party.shown
    };
    games.map(play).into()
}

fn solve_all(party: &mut Party) {
    for line in ["α", "ξ"].into_iter().chain(WORDS).collect::<Vec<_>>().repeat(3) {
        party.type_line(0, line);
        party.wait_and_look(2_000);
    }
    party.wait_and_look(2_000);
}

/// Alone in an open room, and then somebody else at the challenge that she makes of it.
fn challenge(reader: Reader) -> Vec<Shown> {
    let mut alone = Party::new(
        reader,
        RoomKind::Open("ζώα".parse().unwrap()),
        Rules { rounds: 1, ..two_rounds() },
    );
    alone.seat("Άννα", false);
    while alone.challenge.is_none() {
        for line in WORDS.into_iter().chain(["/challenge"]) {
            alone.type_line(0, line);
            alone.wait_and_look(1_000);
        }
    }
    let made = alone.challenge.take().unwrap();
    let (name, code) = (made.challenger.name, "3467934".parse().unwrap());
    let row = ChallengeRow {
        rank: Some(1),
        name: name.clone(),
        reward: 400,
        time: 2_500,
        is_mine: false,
        is_challenger: true,
        reply: Some(code),
    };
    let ghosts = vec![(name, made.challenger.run)];
    let opened = OpenedChallenge {
        code,
        words: made.words,
        ghosts,
        own: Default::default(),
        is_witness: false,
        table: vec![row],
    };
    let mut taker = Party::new(reader, RoomKind::Solo, two_rounds());
    taker.seat_as("Νίκος", false, Role::Taker(Box::new(opened)), None);
    taker.wait_and_look(0);
    taker.type_line(0, "/start");
    solve_all(&mut taker);
    vec![alone.shown, taker.shown]
}

fn lobby_with_each_pack(reader: Reader) -> Vec<Shown> {
    let mut party = Party::new(reader, hosted(), two_rounds());
    party.seat("Άννα", false);
    for pack in wordrace_words::packs::all() {
        party.type_line(0, &format!("/pack {}", pack.name));
        party.wait_and_look(0);
    }
    vec![party.shown]
}

/// These have built-in words, in plain letters.
fn daily_word_and_ladder(reader: Reader) -> Vec<Shown> {
    let progress = DailyProgress {
        identity: IdentityHash([1; 32]),
        source: Source(1),
        name: "Άννα".parse().unwrap(),
        day: 1,
        moves: String::new(),
        solved: false,
        is_late: false,
        language: Language::parse(if reader.t.locale == Locale::default() { "pt" } else { "en" })
            .unwrap(),
    };
    let record = DailyRecord { streak: 12, best_streak: 30, played: 100, spread: [10; 6] };
    let daily = (Role::Player, Some(Prepared::daily(progress, "2027-01-15", record)));
    let play = |(role, prepared)| {
        let mut party = Party::new(reader, RoomKind::Solo, two_rounds());
        party.seat_as("Άννα", false, role, prepared);
        for letter in "qxzjkwvyfb".chars() {
            party.type_line(0, &letter.to_string());
            party.wait_and_look(3_000);
        }
        party.type_line(0, "/end");
        party.wait_and_look(3_000);
        party.shown
    };
    [daily, (Role::Climber(0), None)].map(play).into()
}

/// Commands aside.
fn plain_words(text: &str) -> BTreeSet<&str> {
    let words =
        text.split(|c: char| !c.is_alphabetic() && c != '/').filter(|word| !word.starts_with('/'));
    let words = words.flat_map(|word| word.split('/'));
    words.filter(|word| word.chars().filter(char::is_ascii_alphabetic).count() > 1).collect()
}

/// The pseudo-locale has no plain letter, and names and words are Greek.
#[test]
fn nothing_that_a_player_reads_comes_from_outside_the_catalogue() {
    let reader = Reader { t: Catalogue::of(Locale::PSEUDO), size: (110, 36) };
    let (mut screens, mut lines) = (menu_screens(reader, false).concat(), String::new());
    for shown in party_games(reader).into_iter().chain(challenge(reader)) {
        screens += &shown.screens.concat();
        lines += &shown.lines;
    }
    assert!(lines.contains(&reader.t.spoken_blank()) && screens.contains(&reader.t.title_scores()));

    let in_commands = plain_words("wordrace join nc http code main");
    assert_eq!(&plain_words(&screens) - &in_commands, BTreeSet::new());
    // `/rules` lists them as `/set` takes them.
    let values = Rule::ALL.iter().flat_map(|rule| rule.usual_values());
    let in_rules =
        Rule::NAMES.iter().chain(values).chain([&"words"]).flat_map(|text| plain_words(text));
    assert_eq!(&plain_words(&lines) - &in_rules.chain(in_commands).collect(), BTreeSet::new());
}

/// The screen ends whatever it cuts in an ellipsis.
#[test]
fn no_text_is_cut_off_at_80_by_24_in_any_language() {
    let mut cut = BTreeSet::new();
    for t in Locale::offered().map(Catalogue::of) {
        let reader = Reader { t, size: (80, 24) };
        let games = [party_games, challenge, daily_word_and_ladder, lobby_with_each_pack]
            .into_iter()
            .flat_map(|play| play(reader));
        let menus =
            [false, true].into_iter().flat_map(|on_a_server| menu_screens(reader, on_a_server));
        let meant =
            [t.wheel_is_turning(), t.other_chooses(""), t.menu_wait(), t.header_no_answer()];
        for screen in games.flat_map(|shown| shown.screens).chain(menus) {
            let is_cut = |row: &&str| {
                meant
                    .iter()
                    .fold(row.to_string(), |row, text| row.replace(text.trim(), ""))
                    .contains('…')
            };
            cut.extend(
                screen.lines().filter(is_cut).map(|row| format!("{}: {row}", t.locale.tag())),
            );
        }
    }
    assert!(cut.is_empty(), "{}", Vec::from_iter(cut).join("\n"));
}

#[test]
fn a_team_a_rule_and_a_due_day_are_typed_in_the_readers_language() {
    let german = Catalogue::of(Locale::named("de").unwrap());
    let mut party = Party::new(
        Reader { t: german, size: (80, 24) },
        hosted(),
        Rules { teams: 2, ..two_rounds() },
    );
    party.seat("Άννα", false);
    ["/team blau", "/team lila", "/set mode glücksrad"]
        .into_iter()
        .for_each(|line| party.type_line(0, line));
    party.wait_and_look(0);
    assert!(party.shown.lines.contains(&german.on_team("Blau")));
    assert!(party.shown.lines.contains(&german.unknown_team("Rot, Blau")), "{}", party.shown.lines);
    assert!(party.shown.lines.contains(&german.mode_summary("wheel")));

    let spanish = Catalogue::of(Locale::named("es").unwrap());
    let assign = |line| wordrace_ui::player::Command::parse(line, None, spanish).unwrap();
    assert_eq!(assign("/assign Miercoles"), assign("/assign wednesday"));
    assert_eq!(assign("/assign 2/1/2027"), assign("/assign 2027-01-02"));
}
