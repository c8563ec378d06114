//! What one client, or one command, must not do to the store.

use super::*;

fn from(source: u16, mut round: (Code, RoundRecord)) -> (Code, RoundRecord) {
    round.1.rows.iter_mut().for_each(|row| row.source = Source(source));
    round
}

pub(super) fn one_source_cannot_evict_the_results_of_the_others(database: &mut Database) {
    store(database, &[&from(1, round("cat", true, &[("Ann", 1)])); 50], MONDAY, 1_000).unwrap();
    for _ in 0..30 {
        store(database, &[&from(2, round("spam", false, &[("Eve", 1)])); 100], MONDAY, 1_000)
            .unwrap();
    }
    let csv = exported(database);
    assert_eq!((csv.matches(",Ann,").count(), csv.matches(",Eve,").count()), (50, 950));
}

pub(super) fn leaders_stay_however_many_visitors_come(database: &mut Database) {
    store(database, &[&round("cat", true, &[("Ann", 9_000), ("Bob", 8_000)])], MONDAY, 1_000)
        .unwrap();
    let visits: Vec<_> =
        (0..1_200).map(|number| round("dog", true, &[(&format!("Visitor {number}"), 5)])).collect();
    for visits in visits.chunks(100) {
        store(database, &visits.iter().collect::<Vec<_>>(), MONDAY + 30 * 86_400, 1_000).unwrap();
    }
    assert_eq!(
        leaders(&queries::leaders(database, MONDAY).unwrap().all_time[..2]),
        [("Ann", 9_000), ("Bob", 8_000)]
    );
    let players = count(database, "players");
    assert!(players <= 1_002, "{players}");
}

pub(super) fn a_low_rank_is_looked_up_and_is_right(database: &mut Database) {
    let names: Vec<String> = (0..6_000).map(|number| format!("P{number}")).collect();
    let rewards: Vec<(&str, i64)> =
        names.iter().zip(0..).map(|(name, reward)| (&**name, reward)).collect();
    store(database, &[&round("cat", true, &rewards)], MONDAY, 1_000_000).unwrap();
    let mut ranking = Ranking::default();
    let ranks = ["P5999", "P1000", "P7"]
        .map(|name| queries::record(database, &mut ranking, identity(name), MONDAY).unwrap().rank);
    assert_eq!(ranks, [Some(1), Some(5_000), Some(5_993)]);
}
