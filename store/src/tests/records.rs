use super::*;
use wordrace_game::{MatchOutcome, bot_rating};
use wordrace_protocol::{Bests, Level};

fn bests(database: &mut Database, name: &str) -> Bests {
    queries::record(database, &mut Ranking::default(), identity(name), MONDAY).unwrap().bests
}

pub(super) fn a_rating_settles_where_the_bots_put_it_and_the_leaders_take_twenty_rounds(
    database: &mut Database,
) {
    let against = |level, name, has_won: bool| {
        let (code, record) = round("cat", false, &[(name, if has_won { 900 } else { 100 })]);
        (code, RoundRecord { is_rated: true, bots: vec![(level, 500)], ..record })
    };
    let mut rounds = Vec::new();
    for number in 0..100 {
        rounds.push(against(Level::Hard, "Ann", number % 2 == 0));
        // Odds of three to one are 191 points.
        rounds.push(against(Level::Easy, "Bob", number % 4 != 1));
    }
    rounds.extend((0..19).map(|_| against(Level::Hard, "Cat", true)));
    rounds.push(round("cat", true, &[("Dan", 900), ("Ann", 0)]));
    let (code, alone) = round("cat", false, &[("Dan", 900)]);
    rounds.push((code, RoundRecord { is_rated: true, ..alone }));
    for some in rounds.chunks(70) {
        store(database, &some.iter().collect::<Vec<_>>(), MONDAY, 1_000).unwrap();
    }

    let [ann, bob] = ["Ann", "Bob"].map(|name| bests(database, name).rating.unwrap());
    assert!(
        ann.abs_diff(bot_rating(Level::Hard)) < 25
            && bob.abs_diff(bot_rating(Level::Easy) + 191) < 25,
        "{ann} {bob}"
    );
    assert_eq!((bests(database, "Ann").rated_rounds, bests(database, "Dan").rating), (100, None));
    let by_skill = |database: &mut Database| -> Vec<String> {
        let leaders = queries::leaders(database, MONDAY).unwrap().by_skill.players;
        leaders.iter().map(|(name, _)| name.to_string()).collect()
    };
    assert_eq!(by_skill(database), ["Ann", "Bob"]);
    assert_eq!(maintenance::strike(database, &"bob".parse().unwrap()).unwrap(), 1);
    assert_eq!(by_skill(database), ["Ann"]);
}

pub(super) fn bests_only_get_better_and_recent_words_come_latest_first(database: &mut Database) {
    let matches = [
        ("one", true, Some(-300), 2, 9_000),
        ("two", false, Some(-900), 1, 7_000),
        ("three", true, None, 0, 8_000),
    ];
    for (word, has_won, reward, climbed, time) in matches {
        let (code, mut record) = round(word, false, &[("Ann", 500)]);
        record.is_rated = true;
        (record.rows[0].outcome, record.rows[0].solve_time) =
            (Some(MatchOutcome { has_won, reward, climbed }), Some(time));
        store(database, &[&(code, record)], MONDAY, 100).unwrap();
    }
    let Bests { matches, wins, best_match, quickest_solve, climbed, .. } = bests(database, "Ann");
    assert_eq!(
        (matches, wins, best_match, quickest_solve, climbed),
        (3, 2, Some(-300), Some(7_000), 2)
    );
    assert_eq!(
        queries::recent_words(database, identity("Ann")).unwrap(),
        ["three", "two", "one"].map(Word::new)
    );
    assert_eq!(queries::recent_words(database, identity("Bob")).unwrap(), []);
}
