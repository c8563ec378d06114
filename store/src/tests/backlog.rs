//! What could not be saved at once.

use super::*;
use crate::{backlog::Backlog, pending::Pending};
use wordrace_game::AssignmentId;

/// A store whose disk is away while `is_away` is set.
struct Flaky {
    sqlite: Sqlite,
    is_away: std::sync::atomic::AtomicBool,
}

impl std::fmt::Display for Flaky {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.sqlite.fmt(f)
    }
}

impl Backend for Flaky {
    fn connect(&self, access: Access) -> Result<Box<Database>> {
        match self.is_away.load(Ordering::Relaxed) {
            true => Err(StoreError::Other("away".into())),
            false => self.sqlite.connect(access),
        }
    }

    fn useful_connections(&self) -> usize {
        1
    }

    fn idle_time(&self) -> std::time::Duration {
        self.sqlite.idle_time()
    }
}

fn store_that_is_away() -> (TempDir, Arc<Flaky>, Store) {
    let folder = TempDir::new().unwrap();
    let flaky =
        Arc::new(Flaky { sqlite: Sqlite::in_folder(folder.path()).unwrap(), is_away: true.into() });
    (folder, flaky.clone(), Store::open(flaky, 100).unwrap())
}

fn numbered(room: i64, number: u32, rewards: &[(&str, i64)]) -> Save {
    let (code, record) = round("cat", true, rewards);
    let record = RoundRecord { id: RoundId(number), ..record };
    Save {
        room: RoomId(room),
        code,
        rounds: vec![UnsavedRound { record, ended: MONDAY }],
        change: None,
    }
}

#[tokio::test]
async fn rounds_wait_for_the_store_and_land_once_with_their_own_time_and_no_forgotten_name() {
    let (folder, flaky, store) = store_that_is_away();
    for (room, number) in [(1, 1), (1, 2), (2, 1)] {
        assert!(store.save(numbered(room, number, &[("Ann", 10), ("Eve", 5)])).await.is_err());
    }
    store.forget_in_waiting("eve".parse().unwrap()).await;
    assert_eq!(store.waiting_rounds(), 3);
    flaky.is_away.store(false, Ordering::Relaxed);
    store.save(numbered(1, 3, &[("Ann", 10)])).await.unwrap();
    store.close().await;

    let mut database = connect(folder.path());
    assert_eq!(exported(&mut *database).matches("2026-01-05 00:00:00").count(), 4);
    assert_eq!(leaders(&queries::leaders(&mut *database, MONDAY).unwrap().all_time), [("Ann", 40)]);
}

#[test]
fn the_backlog_has_a_bound_and_drops_what_another_lease_plays_again() {
    let (mut backlog, crowd) = (Backlog::default(), vec![("Ann", 1); 1_000]);
    (0..60).for_each(|room| backlog.keep(numbered(room, 1, &crowd)));
    assert_eq!(backlog.rounds(), 19);
    let mut retaken = Save { change: Some((7, Change::Ended)), ..numbered(0, 2, &crowd) };
    backlog.add_to(&mut retaken);
    assert_eq!((retaken.rounds.len(), backlog.rounds()), (1, 18));
}

#[tokio::test]
async fn a_daily_word_and_a_report_wait_for_the_store_without_a_forgotten_name() {
    let (folder, flaky, store) = store_that_is_away();
    for own in ["Ann", "Eve"] {
        let (identity, name): (_, Name) = (identity(own), own.parse().unwrap());
        let (reporter, accused) = ("Bob".parse().unwrap(), name.clone());
        let complaint =
            Complaint { reporter, accused, reason: "rude".to_owned().into(), chat: Vec::new() };
        store.write(Write::Report(complaint, "main".into(), unix_time()));
        let (source, moves) = (Source(1), "!".into());
        store.write(Write::Daily(DailyProgress {
            language: wordrace_words::Language::english(),
            identity,
            source,
            name,
            day: 1,
            moves,
            solved: true,
            is_late: false,
        }));
    }
    store.forget_in_waiting("eve".parse().unwrap()).await;
    flaky.is_away.store(false, Ordering::Relaxed);
    store.catch_up().await.unwrap();
    let mut database = connect(folder.path());
    assert_eq!(["daily", "reports"].map(|table| count(&mut *database, table)), [1; 2]);
}

#[test]
fn pending_writes_have_a_bound() {
    let mut pending = Pending::default();
    (0..30_000).for_each(|_| pending.add(Write::LessonEnded(AssignmentId(1), MONDAY)));
    pending.trim();
    assert_eq!(pending.len(), 20_000);
}
