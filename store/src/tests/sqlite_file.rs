//! What only a file can do, or suffer.

use super::*;
use std::path::PathBuf;

fn path_in(folder: &Path) -> PathBuf {
    folder.join("results.sqlite")
}

fn open_store(folder: &Path) -> Store {
    Store::open(Arc::new(Sqlite::in_folder(folder).unwrap()), 1_000).unwrap()
}

async fn save(store: &Store, round: (Code, RoundRecord)) -> bool {
    store.save(in_a_new_room(&round, MONDAY)).await.is_ok()
}

#[test]
fn a_forgotten_player_is_in_no_byte_on_disk() {
    let (folder, mut database) = fresh();
    store(&mut *database, &[&round("cat", true, &[("Jürgen", 1), ("Ann", 2)])], MONDAY, 100)
        .unwrap();
    assert_eq!(
        maintenance::forget(&mut *connect(folder.path()), &"JÜRGEN".parse().unwrap()).unwrap(),
        1
    );
    assert_eq!(leaders(&queries::leaders(&mut *database, MONDAY).unwrap().all_time), [("Ann", 2)]);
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
        let (folder, mut database) = fresh();
        database.script(sql).unwrap();
        drop(database);
        std::fs::read(path_in(folder.path())).unwrap()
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
        let path = path_in(folder.path());
        std::fs::write(&path, &bytes).unwrap();
        let error = Sqlite::in_folder(folder.path()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[tokio::test]
async fn saving_resumes_by_itself_when_the_disk_works_again() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "a file where the folder should be").unwrap();
    let store = open_store(&folder);
    assert!(!save(&store, round("cat", true, &[("Ann", 1)])).await);
    std::fs::remove_file(&folder).unwrap();
    assert!(save(&store, round("dog", true, &[("Ann", 20)])).await);
    assert_eq!(store.record(identity("Ann")).await.unwrap().reward, 20);
}

#[tokio::test]
async fn several_servers_share_one_file() {
    let folder = TempDir::new().unwrap();
    let stores = [(); 4].map(|()| open_store(folder.path()));
    let saves = stores.iter().map(|store| save(store, round("cat", true, &[("Ann", 1)])));
    assert_eq!(futures_util::future::join_all(saves).await, [true; 4]);
    assert_eq!(stores[0].record(identity("Ann")).await.unwrap().reward, 4);
}

#[test]
fn an_export_whose_reader_has_gone_says_that_the_pipe_is_broken() {
    let (folder, mut database) = fresh();
    store(&mut *database, &[&round("cat", true, &[("Ann", 1)]); 1_000], MONDAY, 10_000).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome =
        maintenance::export(&mut *connect(folder.path()), std::io::BufWriter::new(writer));
    assert!(
        matches!(outcome, Err(StoreError::Io(error)) if error.kind() == std::io::ErrorKind::BrokenPipe)
    );
}

#[test]
fn what_is_deleted_does_not_linger_in_the_file() {
    let (folder, mut database) = fresh();
    store(&mut *database, &[&round("cat", true, &[("Ottoline", 1)]); 100], MONDAY, 1_000).unwrap();
    database.script("DELETE FROM results; DELETE FROM players").unwrap();
    drop(database);
    let file = std::fs::read(path_in(folder.path())).unwrap();
    assert!(!file.windows(8).any(|bytes| bytes == b"Ottoline"));
}

#[tokio::test]
async fn a_read_that_never_ends_delays_no_save() {
    let folder = TempDir::new().unwrap();
    let store = open_store(folder.path());
    assert!(save(&store, round("cat", true, &[("Ann", 1)])).await);
    let ((has_begun, begun), (may_end, end)) =
        (oneshot::channel(), std::sync::mpsc::channel::<()>());
    let reading = store.questions.ask(move |database| {
        let mut has_begun = Some(has_begun);
        database.for_each("SELECT name FROM players", &[], &mut |_| {
            let _ = (has_begun.take().map(|signal| signal.send(())), end.recv());
            Ok(())
        })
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
fn forget_says_so_while_a_reader_keeps_the_name_on_disk_and_a_second_try_finishes() {
    let (folder, mut database) = fresh();
    store(&mut *database, &[&round("cat", true, &[("Ottoline", 1), ("Bob", 1)])], MONDAY, 100)
        .unwrap();
    let forget = || maintenance::forget(&mut *connect(folder.path()), &"ottoline".parse().unwrap());
    let mut meanwhile = Ok(0);
    database
        .for_each("SELECT name FROM results LIMIT 1", &[], &mut |_| {
            meanwhile = forget();
            Ok(())
        })
        .unwrap();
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

#[tokio::test]
async fn the_very_first_question_to_a_new_store_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    assert!(open_store(&folder.path().join("new")).leaders().await.is_some());
}
