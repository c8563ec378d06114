//! What could not be saved at once.

use super::*;
use crate::{backlog::Backlog, pending::Pending};
use wordrace_game::{AssignmentId, Draft};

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

const LESSON: AssignmentId = AssignmentId(1);

fn key(number: u32) -> Token {
    format!("{number:024}").parse().unwrap()
}

fn lesson() -> Write {
    let draft = Draft {
        words: wordrace_words::packs::named("pizza").unwrap().words(),
        rules: Default::default(),
        source: Source(1),
        pupils: ["Ann", "Eve"].map(|name| (identity(name), name.parse().unwrap())).into(),
    };
    Write::Lesson(
        NewAssignment { id: LESSON, key: key(1), draft, is_homework: false, due: None },
        10,
    )
}

fn mark(name: &str) -> Write {
    Write::Mark(MarkRecord {
        assignment: Some(LESSON),
        identity: identity(name),
        name: name.parse().unwrap(),
        mark: Default::default(),
        is_finished: true,
    })
}

#[tokio::test]
async fn a_lesson_a_daily_word_and_a_report_wait_for_the_store_without_a_forgotten_name() {
    let (folder, flaky, store) = store_that_is_away();
    store.write(lesson());
    for (own, renamed) in [("Ann", "Annie"), ("Eve", "Evie")] {
        let (identity, name): (_, Name) = (identity(own), own.parse().unwrap());
        store.write(mark(own));
        store.write(Write::PupilName(LESSON, identity, renamed.parse().unwrap()));
        let (reporter, accused) = ("Bob".parse().unwrap(), name.clone());
        let complaint =
            Complaint { reporter, accused, reason: "rude".to_owned().into(), chat: Vec::new() };
        store.write(Write::Report(complaint, "main".into(), unix_time()));
        let (source, moves) = (Source(1), "!".into());
        store.write(Write::Daily(DailyProgress {
            identity,
            source,
            name,
            day: 1,
            moves,
            solved: true,
        }));
    }
    store.forget_in_waiting("eve".parse().unwrap()).await;
    assert_eq!(store.marks(key(1), 0).await, None);

    flaky.is_away.store(false, Ordering::Relaxed);
    assert!(store.marks(key(1), 0).await.unwrap().is_some());
    let pupils = store.marks(key(1), 1).await.unwrap().unwrap().pupils;
    assert_eq!(pupils.iter().map(|pupil| &*pupil.name).collect::<Vec<_>>(), ["Annie"]);
    let mut database = connect(folder.path());
    assert_eq!(["marks", "daily", "reports"].map(|table| count(&mut *database, table)), [1; 3]);
}

#[test]
fn pending_writes_have_a_bound_can_be_made_twice_and_hold_back_only_their_own_marks() {
    let ((_folder, mut database), mut pending) = (fresh(), Pending::default());
    for _ in 0..2 {
        [lesson(), mark("Ann")].into_iter().for_each(|write| pending.add(write));
        pending.save(&mut *database, 100).unwrap();
    }
    assert_eq!(["assignments", "marks"].map(|table| count(&mut *database, table)), [1; 2]);

    (0..30_000).for_each(|_| pending.add(mark("Eve")));
    pending.trim();
    assert_eq!(pending.len(), 20_000);
    let waits = [1, 2].map(|number| pending.has_marks_for(&mut *database, key(number)).unwrap());
    assert_eq!(waits, [true, false]);
}
