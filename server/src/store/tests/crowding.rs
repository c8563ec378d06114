//! What one client, or one command, must not do to the store.

use super::*;

fn from(source: u16, mut round: (Code, RoundRecord)) -> (Code, RoundRecord) {
    round.1.rows.iter_mut().for_each(|row| row.source = Source(source));
    round
}

#[test]
fn one_source_cannot_evict_the_results_of_the_others() {
    let (folder, mut database) = fresh();
    writing::save(&mut database, &[&from(1, round("cat", true, &[("Ann", 1)])); 50], MONDAY, 1_000)
        .unwrap();
    for _ in 0..30 {
        writing::save(
            &mut database,
            &[&from(2, round("spam", false, &[("Eve", 1)])); 100],
            MONDAY,
            1_000,
        )
        .unwrap();
    }
    let csv = exported(&folder);
    assert_eq!((csv.matches(",Ann,").count(), csv.matches(",Eve,").count()), (50, 950));
}

#[test]
fn leaders_stay_however_many_visitors_come() {
    let (_folder, mut database) = fresh();
    writing::save(
        &mut database,
        &[&round("cat", true, &[("Ann", 9_000), ("Bob", 8_000)])],
        MONDAY,
        1_000,
    )
    .unwrap();
    let visits: Vec<_> =
        (0..1_200).map(|number| round("dog", true, &[(&format!("Visitor {number}"), 5)])).collect();
    for visits in visits.chunks(100) {
        writing::save(
            &mut database,
            &visits.iter().collect::<Vec<_>>(),
            MONDAY + 30 * 86_400,
            1_000,
        )
        .unwrap();
    }
    assert_eq!(
        leaders(&queries::leaders(&database, MONDAY).unwrap().all_time[..2]),
        [("Ann", 9_000), ("Bob", 8_000)]
    );
    let players: u32 =
        database.query_row("SELECT count(*) FROM players", [], |row| row.get(0)).unwrap();
    assert!(players <= 1_002, "{players}");
}

#[tokio::test]
async fn a_read_that_never_ends_delays_no_save() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path(), 1_000).unwrap();
    assert!(save(&store, round("cat", true, &[("Ann", 1)])).await);
    let ((has_begun, begun), (may_end, end)) =
        (oneshot::channel(), std::sync::mpsc::channel::<()>());
    let reading = store.read(move |database, _| {
        database.query_row("SELECT name FROM players", [], |_| Ok((has_begun.send(()), end.recv())))
    });
    let saving = async {
        begun.await.unwrap();
        let stored = save(&store, round("dog", true, &[("Ann", 1)])).await;
        drop(may_end);
        stored
    };
    assert!(tokio::join!(reading, saving).1);
}

#[test]
fn a_low_rank_is_looked_up_and_is_right() {
    let (_folder, mut database) = fresh();
    let names: Vec<String> = (0..6_000).map(|number| format!("P{number}")).collect();
    let rewards: Vec<(&str, i64)> =
        names.iter().zip(0..).map(|(name, reward)| (&**name, reward)).collect();
    writing::save(&mut database, &[&round("cat", true, &rewards)], MONDAY, 1_000_000).unwrap();
    let mut ranking = Ranking::default();
    let ranks = ["P5999", "P1000", "P7"]
        .map(|name| queries::record(&database, &mut ranking, identity(name), MONDAY).unwrap().rank);
    assert_eq!(ranks, [Some(1), Some(5_000), Some(5_993)]);
}

#[test]
fn forget_says_so_while_a_reader_keeps_the_name_on_disk_and_a_second_try_finishes() {
    let (folder, mut database) = fresh();
    writing::save(
        &mut database,
        &[&round("cat", true, &[("Ottoline", 1), ("Bob", 1)])],
        MONDAY,
        100,
    )
    .unwrap();
    let forget = || maintenance::forget(folder.path(), &"ottoline".parse().unwrap());
    let meanwhile = database.query_row("SELECT name FROM results", [], |_| Ok(forget())).unwrap();
    assert!(matches!(meanwhile, Err(StoreError::StillRead(_))), "{meanwhile:?}");
    forget().unwrap();
    for file in std::fs::read_dir(folder.path()).unwrap() {
        assert!(
            !std::fs::read(file.unwrap().path())
                .unwrap()
                .windows(8)
                .any(|bytes| bytes == b"Ottoline")
        );
    }
}
