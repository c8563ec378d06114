//! Rounds that could not be saved at once.

use super::*;
use crate::store::backlog::Backlog;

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

    fn idle_time(&self) -> std::time::Duration {
        self.sqlite.idle_time()
    }
}

fn numbered(room: i64, number: u32, rewards: &[(&str, i64)]) -> Save {
    let (code, record) = round("cat", true, rewards);
    let record = RoundRecord { id: RoundId(number), ..record };
    Save {
        room: RoomId(room),
        code,
        rounds: vec![EndedRound { record, ended: MONDAY }],
        change: None,
    }
}

#[tokio::test]
async fn rounds_wait_for_the_store_and_land_once_with_their_own_time_and_no_forgotten_name() {
    let folder = TempDir::new().unwrap();
    let flaky =
        Arc::new(Flaky { sqlite: Sqlite::in_folder(folder.path()).unwrap(), is_away: true.into() });
    let store = Store::open(flaky.clone(), 100).unwrap();
    for (room, number) in [(1, 1), (1, 2), (2, 1)] {
        assert!(store.save(numbered(room, number, &[("Ann", 10), ("Eve", 5)])).await.is_err());
    }
    store.forget_in_waiting_rounds("eve".parse().unwrap()).await;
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
