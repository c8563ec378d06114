use super::*;
use crate::challenges::{add, add_within, erase_expired, open_for_visitor, save_runs};
use wordrace_game::{ChallengeWord, ChallengeWords, Run, RunRecord, Step};

/// With what she earned on each word.
fn run(name: &str, rewards: &[i32]) -> RunRecord {
    let word =
        |&change| vec![Step { at: 1_000, found: 1, is_miss: false, change, finished: Some(1_000) }];
    RunRecord {
        identity: identity(name),
        name: name.parse().unwrap(),
        run: Run(rewards.iter().map(word).collect()),
    }
}

/// Of two words, on which she earned $500 in all. `of_match` tells it from her others.
pub(super) fn by(name: &str, of_match: &str) -> NewChallenge {
    NewChallenge {
        origin: identity(&format!("{name} {of_match}")).0,
        source: Source(name.len() as u16),
        words: ChallengeWords {
            words: vec![ChallengeWord::default(); 2],
            pack: Label::new("english"),
            day: None,
        },
        challenger: run(name, &[200, 300]),
        witnesses: vec![identity("Will")],
        answers: None,
        is_for_visitors: false,
    }
}

fn open(database: &mut Database, code: Code, name: &str) -> Option<OpenedChallenge> {
    crate::challenges::open(database, code, identity(name), MONDAY).unwrap()
}

pub(super) fn take(database: &mut Database, code: Code, name: &str, rewards: &[i32]) {
    save_runs(database, &[(code, &run(name, rewards))]).unwrap();
}

pub(super) fn table(database: &mut Database, code: Code) -> Vec<(Option<u32>, String)> {
    open(database, code, "Zoe")
        .unwrap()
        .table
        .iter()
        .map(|row| (row.rank, row.name.to_string()))
        .collect()
}

pub(super) fn everybody_is_in_the_table_and_later_players_race_the_best(database: &mut Database) {
    let code = add(database, &by("Ann", "first"), MONDAY).unwrap();
    assert_eq!(add(database, &by("Ann", "first"), MONDAY).unwrap(), code);
    let runs: [(_, &[_]); 10] = [
        ("Bob", &[100]),
        ("Bob", &[100, 900]),
        // From a second tab, and by those who know the words.
        ("Bob", &[900, 900]),
        ("Ann", &[900, 900, 900]),
        ("Will", &[900, 900]),
        ("Cat", &[300, 200]),
        ("Dan", &[0, 100]),
        ("Eve", &[5_000]),
        ("Eve", &[9_000, 900]),
        ("Bob", &[100]),
    ];
    runs.into_iter().for_each(|(name, rewards)| take(database, code, name, rewards));
    let ranks =
        [(Some(1), "Bob"), (Some(2), "Ann"), (Some(2), "Cat"), (Some(4), "Dan"), (None, "Eve")];
    assert_eq!(table(database, code), ranks.map(|(rank, name)| (rank, name.to_owned())));

    let for_eve = open(database, code, "Eve").unwrap();
    assert!(for_eve.ghosts.iter().map(|(name, run)| (&**name, run.reward())).eq([
        ("Ann", 500),
        ("Bob", 1_000),
        ("Cat", 500)
    ]));
    assert_eq!(
        ["Eve", "Will", "Ann", "Zoe"].map(|name| open(database, code, name).unwrap().words_left()),
        [1, 0, 0, 2]
    );

    let answer =
        add(database, &NewChallenge { answers: Some(code), ..by("Bob", "back") }, MONDAY).unwrap();
    assert_eq!(open(database, code, "Ann").unwrap().table[0].reply, Some(answer));

    (0..200).for_each(|number| take(database, code, &format!("p{number}"), &[400, number]));
    let names: Vec<String> = table(database, code).into_iter().map(|(_, name)| name).collect();
    assert!(names.len() == 201 && names[0] == "Bob" && !names.contains(&"Dan".into()));
}

pub(super) fn they_expire_and_whoever_makes_most_gives_way_first(database: &mut Database) {
    let mut add = |name, of_match, now| add_within(database, &by(name, of_match), now, 3).unwrap();
    let codes = [
        add("Ann", "1", MONDAY),
        add("Mallory", "1", MONDAY),
        add("Mallory", "2", MONDAY),
        add("Mallory", "3", MONDAY + 1),
    ];
    assert_eq!(codes.map(|code| open(database, code, "Zoe").is_some()), [true, false, true, true]);

    let a_month_on = MONDAY + 30 * 86_400;
    assert!(
        crate::challenges::open(database, codes[0], identity("Zoe"), a_month_on).unwrap().is_none()
    );
    erase_expired(database, a_month_on).unwrap();
    take(database, codes[0], "Late", &[100]);
    assert_eq!([count(database, "challenges"), count(database, "runs")], [1, 2]);
}

pub(super) fn a_visitor_gets_ghosts_that_she_has_not_met_and_a_struck_name_leaves_none(
    database: &mut Database,
) {
    let mut leave = |name| {
        add(database, &NewChallenge { is_for_visitors: true, ..by(name, "") }, MONDAY).unwrap()
    };
    (0..60).for_each(|_| _ = leave("Ann"));
    let bobs = leave("Bob");
    add(database, &by("Cat", "among friends"), MONDAY).unwrap();
    assert_eq!(count(database, "challenges"), 51);

    let offered = |database: &mut Database, pack, name| {
        let found = open_for_visitor(database, pack, identity(name), MONDAY).unwrap();
        found.map(|challenge| challenge.ghosts[0].0.to_string())
    };
    assert_eq!(offered(database, "english", "Zoe").unwrap(), "Bob");
    take(database, bobs, "Zoe", &[0]);
    assert_eq!(offered(database, "english", "Zoe").unwrap(), "Ann");
    assert_eq!(
        [offered(database, "english", "Will"), offered(database, "spanish", "Zoe")],
        [None, None]
    );
    maintenance::strike(database, &"Ann".parse().unwrap()).unwrap();
    assert_eq!(offered(database, "english", "Zoe"), None);
}

pub(super) fn forgetting_takes_a_takers_row_and_a_challengers_whole_challenge(
    database: &mut Database,
) {
    let [anns, bobs] = ["Ann", "Bob"].map(|name| add(database, &by(name, ""), MONDAY).unwrap());
    take(database, anns, "Bob", &[100, 100]);
    take(database, bobs, "Ann", &[100, 100]);
    assert_eq!(maintenance::forget(database, &"BOB".parse().unwrap()).unwrap(), 1);
    assert_eq!(table(database, anns), [(Some(1), "Ann".to_owned())]);
    assert!(open(database, bobs, "Ann").is_none());
    assert_eq!(count(database, "runs"), 2);
}

pub(super) fn the_words_of_one_match_are_raced_once_whoever_sends_them(database: &mut Database) {
    let anns = by("Ann", "with Will");
    let wills =
        NewChallenge { challenger: run("Will", &[0, 0]), witnesses: Vec::new(), ..anns.clone() };
    add(database, &NewChallenge { is_for_visitors: true, ..anns.clone() }, MONDAY).unwrap();
    let [anns, wills] = [anns, wills].map(|new| add(database, &new, MONDAY).unwrap());
    assert!(open_for_visitor(database, "english", identity("Zoe"), MONDAY).unwrap().is_none());

    take(database, anns, "Zoe", &[100]);
    assert_eq!([anns, wills].map(|code| open(database, code, "Zoe").unwrap().words_left()), [1, 0]);
}
