mod crowding;

use super::*;
use crate::game::{PlayerRow, Source};
use rusqlite::Connection;
use tempfile::TempDir;
use wordrace_protocol::{Name, ResultRow, RoundId, Word};

/// Monday 2026-01-05, 00:00 UTC.
const MONDAY: i64 = 1_767_571_200;

fn identity(name: &str) -> IdentityHash {
    IdentityHash(<sha2::Sha256 as sha2::Digest>::digest(name).into())
}

fn round(word: &str, ranked: bool, rewards: &[(&str, i64)]) -> (Code, RoundRecord) {
    let row = |&(name, reward): &(&str, i64)| {
        let player: Name = name.parse().unwrap();
        let result =
            ResultRow { player: player.clone(), solved: reward > 0, guesses: 3, misses: 1, reward };
        PlayerRow {
            identity: identity(name),
            source: Source(1),
            own_name: player,
            may_rank: true,
            result,
        }
    };
    let record = RoundRecord {
        id: RoundId(1),
        first: RoundId(1),
        mode: crate::game::Mode::Race,
        room: "main".into(),
        number: 1,
        word: Word::new(word),
        ranked,
        rows: rewards.iter().map(row).collect(),
    };
    ("K7PXM".parse().unwrap(), record)
}

async fn save(store: &Store, (code, record): (Code, RoundRecord)) -> bool {
    store.save(code, record).await
}

fn fresh() -> (TempDir, Connection) {
    let folder = TempDir::new().unwrap();
    let database = database::open(&database::path(folder.path())).unwrap();
    (folder, database)
}

fn exported(folder: &TempDir) -> String {
    let mut csv = Vec::new();
    maintenance::export(folder.path(), &mut csv).unwrap();
    String::from_utf8(csv).unwrap()
}

fn leaders(list: &[wordrace_protocol::Leader]) -> Vec<(&str, i64)> {
    list.iter().map(|leader| (&*leader.name, leader.reward)).collect()
}

#[test]
fn only_ranked_rounds_lead_and_the_week_starts_on_monday() {
    let (_folder, mut database) = fresh();
    writing::save(
        &mut database,
        &[&round("cat", true, &[("Ann", 900), ("Bob", -300), ("Cy", 50)])],
        MONDAY - 1,
        100,
    )
    .unwrap();
    let this_week = [
        &round("dog", true, &[("Ann", 100), ("Bob", 500)]),
        &round("emu", false, &[("Ann", 9_000), ("Dee", 9_000)]),
    ];
    writing::save(&mut database, &this_week, MONDAY, 100).unwrap();
    let top = queries::leaders(&database, MONDAY).unwrap();
    assert_eq!(leaders(&top.week), [("Bob", 500), ("Ann", 100)]);
    assert_eq!(leaders(&top.all_time), [("Ann", 1_000), ("Bob", 200), ("Cy", 50)]);
    let record =
        |name| queries::record(&database, &mut Ranking::default(), identity(name), MONDAY).unwrap();
    let anns = Record {
        rounds: 3,
        solved: 3,
        guesses: 9,
        misses: 3,
        ranked_rounds: 2,
        reward: 1_000,
        week_reward: 100,
        rank: Some(1),
    };
    assert_eq!(record("Ann"), anns);
    assert_eq!(
        (record("Cy").week_reward, record("Dee").rank, record("Nobody")),
        (0, None, Record::default())
    );
}

#[test]
fn the_export_opens_in_a_spreadsheet_and_holds_no_formula() {
    let (folder, mut database) = fresh();
    let record = round("Käse", true, &[("=1+1", -300), ("a;@b", 5), ("x\",'); DROP--", 0)]);
    writing::save(&mut database, &[&record], MONDAY, 100).unwrap();
    let expected = "\u{feff}time,room,match,mode,round,word,player,solved,guesses,misses,reward\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,'=1+1,no,3,1,-300\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,a;'@b,yes,3,1,5\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,\"x\"\",'); DROP--\",no,3,1,0\r\n";
    assert_eq!(exported(&folder), expected);
}

#[test]
fn old_rows_and_then_absent_players_are_pruned_but_totals_stay() {
    let (folder, mut database) = fresh();
    for visitor in 'a'..='t' {
        writing::save(
            &mut database,
            &[&round("cat", true, &[("Ann", 100), (&visitor.to_string(), 1)])],
            MONDAY,
            6,
        )
        .unwrap();
    }
    let count = |table| {
        database
            .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    // The ten leaders stay, whatever the limit.
    assert_eq!((count("results"), count("rounds"), count("players")), (6, 3, 10));
    assert_eq!(exported(&folder).lines().count(), 7);
    assert_eq!(
        queries::record(&database, &mut Ranking::default(), identity("Ann"), MONDAY)
            .unwrap()
            .reward,
        2_000
    );
}

#[test]
fn a_forgotten_player_is_in_no_byte_on_disk() {
    let (folder, mut database) = fresh();
    writing::save(&mut database, &[&round("cat", true, &[("Jürgen", 1), ("Ann", 2)])], MONDAY, 100)
        .unwrap();
    assert_eq!(maintenance::forget(folder.path(), &"JÜRGEN".parse().unwrap()).unwrap(), 1);
    assert_eq!(leaders(&queries::leaders(&database, MONDAY).unwrap().all_time), [("Ann", 2)]);
    for file in std::fs::read_dir(folder.path()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap())
                .contains("Jürgen")
        );
    }
}

#[test]
fn a_newer_a_foreign_or_a_damaged_file_is_refused_untouched() {
    let altered = |sql| {
        let (folder, database) = fresh();
        database.execute_batch(sql).unwrap();
        drop(database);
        std::fs::read(database::path(folder.path())).unwrap()
    };
    let mut torn = altered("");
    torn[4096..].fill(0xaa);
    let cases = [
        (altered("PRAGMA user_version = 99"), "newer version"),
        (altered("PRAGMA application_id = 5"), "not a wordrace database"),
        (b"not a database at all, but somebody's notes".to_vec(), "damaged"),
        (altered("")[..6000].to_vec(), "damaged"),
        (torn, "damaged"),
    ];
    for (bytes, cause) in cases {
        let folder = TempDir::new().unwrap();
        let path = database::path(folder.path());
        std::fs::write(&path, &bytes).unwrap();
        let error = Store::open(folder.path(), 100).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[tokio::test]
async fn saving_resumes_by_itself_when_the_disk_works_again() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "a file where the folder should be").unwrap();
    let store = Store::open(&folder, 100).unwrap();
    assert!(!save(&store, round("cat", true, &[("Ann", 1)])).await);
    std::fs::remove_file(&folder).unwrap();
    assert!(save(&store, round("dog", true, &[("Ann", 20)])).await);
    assert_eq!(store.record(identity("Ann")).await.unwrap().reward, 20);
}

#[tokio::test]
async fn several_servers_share_one_file() {
    let folder = TempDir::new().unwrap();
    let stores = [(); 4].map(|()| Store::open(folder.path(), 100).unwrap());
    let saves = stores.iter().map(|store| save(store, round("cat", true, &[("Ann", 1)])));
    assert_eq!(futures_util::future::join_all(saves).await, [true; 4]);
    assert_eq!(stores[0].record(identity("Ann")).await.unwrap().reward, 4);
}

/// The sample was written by the first release. It must open, whole, in every later one.
#[test]
fn the_sample_of_format_1_opens() {
    let folder = TempDir::new().unwrap();
    let path = database::path(folder.path());
    std::fs::write(&path, include_bytes!("../../../tests/samples/results-1.sqlite")).unwrap();
    assert_eq!(exported(&folder), include_str!("../../../tests/samples/results-1.csv"));
    let top = queries::leaders(&database::open(&path).unwrap(), 0).unwrap();
    assert_eq!(leaders(&top.all_time).len(), 2);
}

#[test]
fn a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back() {
    let (folder, mut database) = fresh();
    let ann = identity("Ann");
    let days = [(5, "!"), (7, "!"), (8, "e!"), (9, "xq"), (9, "e!"), (9, "xqe"), (11, "??????")];
    for (day, moves) in days {
        let (name, solved) = ("Ann".parse().unwrap(), moves.ends_with('!'));
        let progress = DailyProgress {
            source: Source(1),
            identity: ann,
            name,
            day,
            moves: moves.into(),
            solved,
        };
        daily::save(&mut database, &[&progress], 100).unwrap();
    }
    let load = |day| daily::load(&database, ann, day).unwrap();
    assert_eq!(load(9), DailyRecord { moves: "xqe".into(), streak: 2 });
    assert_eq!([6, 7, 10, 12].map(|day| load(day).streak), [1, 0, 0, 0]);
    assert_eq!(maintenance::forget(folder.path(), &"ANN".parse().unwrap()).unwrap(), 1);
    assert_eq!(load(9), DailyRecord::default());
}

#[test]
fn homework_is_limited_in_number_marks_late_work_and_expires() {
    use crate::calendar::Day;
    use crate::game::{AssignmentId, Draft, MarkRecord};
    let (_folder, mut database) = fresh();
    let new = |number: i64| {
        let (words, accents) = (
            crate::words::packs::named("pizza").unwrap().words(),
            wordrace_protocol::Accents::Fold,
        );
        let pupils = vec![(identity("at school"), "Ann".parse().unwrap())];
        let draft = Draft { words, accents, shuffle: false, pause: 0, source: Source(1), pupils };
        let key = format!("{number:024}").parse().unwrap();
        NewAssignment {
            id: AssignmentId(number),
            key,
            draft,
            is_homework: true,
            due: Some(Day(10)),
        }
    };
    assert!(assignments::create(&mut database, &new(1), Day(3), 1).unwrap().is_some());
    assert!(assignments::create(&mut database, &new(2), Day(3), 1).unwrap().is_none());
    let mark = |word: u32| {
        let mut mark = wordrace_protocol::extra::Mark::default();
        (mark.word, mark.is_review) = (word / 2, word % 2 == 1);
        MarkRecord {
            is_finished: true,
            assignment: Some(AssignmentId(1)),
            identity: identity("at home"),
            name: "ann".parse().unwrap(),
            mark,
        }
    };
    let records: Vec<MarkRecord> = (0..150).chain(0..10).map(mark).collect();
    marks::save(&mut database, &records.iter().collect::<Vec<_>>(), Day(11)).unwrap();
    let page = |number, day| marks::page(&database, new(1).key, number, Day(day)).unwrap();
    let pupils = page(1, 70).unwrap().pupils;
    assert_eq!((pupils.len(), &*pupils[0].name, pupils[0].is_late), (1, "Ann", true));
    let rest = page(page(2, 70).unwrap().next.unwrap(), 70).unwrap();
    assert_eq!((rest.marks.len(), rest.next, page(0, 71)), (50, None, None));
    assert!(
        assignments::create(&mut database, &NewAssignment { due: None, ..new(2) }, Day(71), 1)
            .unwrap()
            .is_some()
    );
    assert_eq!(database.query_row("SELECT count(*) FROM marks", [], |row| row.get(0)), Ok(0));
}

#[test]
fn an_export_whose_reader_has_gone_says_that_the_pipe_is_broken() {
    let (folder, mut database) = fresh();
    writing::save(&mut database, &[&round("cat", true, &[("Ann", 1)]); 1_000], MONDAY, 10_000)
        .unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = maintenance::export(folder.path(), std::io::BufWriter::new(writer));
    assert!(
        matches!(outcome, Err(StoreError::Io(error)) if error.kind() == std::io::ErrorKind::BrokenPipe)
    );
}

#[test]
fn what_is_deleted_does_not_linger_in_the_file() {
    let (folder, mut database) = fresh();
    writing::save(&mut database, &[&round("cat", true, &[("Ottoline", 1)]); 100], MONDAY, 1_000)
        .unwrap();
    database.execute_batch("DELETE FROM results; DELETE FROM players").unwrap();
    drop(database);
    let file = std::fs::read(database::path(folder.path())).unwrap();
    assert!(!file.windows(8).any(|bytes| bytes == b"Ottoline"));
}
