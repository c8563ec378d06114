//! Databases as each release left them. They must open, whole, in every later one.

use super::*;
use crate::calendar::Day;
use crate::classes::{self, Place, one_off};
use crate::moderation::Kind;
use crate::rooms::{self, RecentLists, RoomKey};
use wordrace_game::Role;
use wordrace_protocol::{Id, RoomKind, Token, desk::ListPlace};

pub(super) const LIST: &str = "mère\tfamille\tmother\npère\tfamille\tfather\n";
pub(super) const TODAY: Day = Day(20_458);

pub(super) fn desk_key() -> Token {
    "KMNPRT-7PXM34-79CFHJ-CFHJKK".parse().unwrap()
}

pub(super) fn teacher_key() -> Token {
    "CFHJKK-7PXM34-79CFHJ-KMNPRT".parse().unwrap()
}

pub(super) fn name(name: &str) -> Name {
    name.parse().unwrap()
}

fn open_sqlite(sample: &[u8]) -> (TempDir, Box<Database>) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("results.sqlite"), sample).unwrap();
    let database = connect(folder.path());
    (folder, database)
}

/// Not migrated yet.
#[cfg(unix)]
pub(super) fn postgres_of_format_1(server: &test_postgres::TestPostgres) -> postgres::Postgres {
    let backend: postgres::Postgres = server.create("sample").parse().unwrap();
    let dump = include_str!("../../tests/samples/postgres-1.sql");
    backend.connect(Access::Write).unwrap().script(dump).unwrap();
    backend
}

#[test]
fn the_sqlite_file_of_format_1_opens() {
    let (_folder, mut database) =
        open_sqlite(include_bytes!("../../tests/samples/results-1.sqlite"));
    assert_eq!(exported(&mut *database), include_str!("../../tests/samples/results-1.csv"));
    assert_eq!(leaders(&queries::leaders(&mut *database, 0).unwrap().all_time).len(), 2);
}

#[test]
fn the_sqlite_file_of_format_5_opens() {
    let (_folder, mut database) =
        open_sqlite(include_bytes!("../../tests/samples/results-5.sqlite"));
    check_every_table(&mut *database);
}

#[cfg(unix)]
#[test]
fn the_postgresql_database_of_format_1_opens() {
    let Some(postgres) = test_postgres::TestPostgres::start() else { return };
    let backend = postgres_of_format_1(&postgres);
    let mut database = backend.connect(Access::Maintain).unwrap();
    postgres::nodes::register(&mut *database, 2, "here").unwrap();
    check_every_table(&mut *database);
}

#[cfg(unix)]
#[test]
fn a_backup_of_postgresql_is_a_whole_sqlite_file() {
    let Some(postgres) = test_postgres::TestPostgres::start() else { return };
    let backend = postgres_of_format_1(&postgres);
    let folder = TempDir::new().unwrap();
    let fill =
        |empty: &Sqlite| postgres::back_up(&mut *backend.connect_without_migrating()?, empty);
    backup::write(&folder.path().join("results.sqlite"), fill).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(count(&mut *backend.connect(Access::Read).unwrap(), "wordrace_versions"), 1);
    check_every_table(&mut *connect(folder.path()));
}

/// A pupil's rows, as the release stored them: `(solved, mistakes, spellings, finished)`.
const OLD_MARKS: [(bool, u32, &str, bool); 6] = [
    (true, 0, "", true),
    (true, 2, "", true),
    (true, 3, "", true),
    (true, 5, "a\nb\nc", true),
    (false, 0, "", true),
    (false, 2, "a\nb", false),
];

fn add_old_marks(database: &mut Database) {
    database
        .script("DELETE FROM marks; UPDATE assignments SET list = list || list || list")
        .unwrap();
    let insert = "INSERT INTO marks (assignment, pupil, word, is_review, solved, mistakes, spellings, day, finished)
        SELECT assignment, id, ?1, 0, ?2, ?3, ?4, 20463, ?5 FROM pupils";
    for ((solved, mistakes, spellings, finished), word) in OLD_MARKS.into_iter().zip(0..) {
        database.execute(insert, values![word, solved, mistakes, spellings, finished]).unwrap();
    }
}

fn check_old_marks(database: &mut Database) {
    let mut page = |number| classes::marks_page(database, teacher_key(), number).unwrap().1;
    let (is_late, page) = (page(1).pupils[0].is_late, page(2));
    let all = page
        .marks
        .iter()
        .map(|mark| (mark, true))
        .chain(page.begun.iter().map(|mark| (mark, false)));
    for ((mark, is_finished), old) in all.zip(OLD_MARKS) {
        let spellings: Vec<&str> = mark.spellings.iter().map(|spelling| &**spelling).collect();
        assert_eq!((mark.solved, mark.mistakes, &*spellings.join("\n"), is_finished), old);
    }
    let right: Vec<bool> = page.marks.iter().map(|mark| mark.is_right()).collect();
    assert_eq!(
        (right, page.begun.len(), is_late),
        (vec![true, true, false, false, false], 1, true)
    );
}

#[test]
fn every_kind_of_released_mark_means_what_it_did() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("results.sqlite");
    std::fs::write(&path, include_bytes!("../../tests/samples/results-5.sqlite")).unwrap();
    add_old_marks(&mut *Sqlite { path }.connect_at_version(5).unwrap());
    check_old_marks(&mut *connect(folder.path()));

    #[cfg(unix)]
    if let Some(postgres) = test_postgres::TestPostgres::start() {
        let backend = postgres_of_format_1(&postgres);
        add_old_marks(&mut *backend.connect(Access::Write).unwrap());
        check_old_marks(&mut *backend.connect(Access::Maintain).unwrap());
    }
}

/// Those that every sample has alike. Returns its saved room.
fn check_the_first_tables(database: &mut Database) -> rooms::SavedRoom {
    let top = queries::leaders(database, MONDAY).unwrap();
    assert_eq!(leaders(&top.week), [("Jürgen", 900), ("Ann", -300)]);
    assert!(exported(database).contains("2026-01-05 00:00:00,main,"));
    let daily =
        daily::record(database, identity("Ann"), wordrace_words::Language::english(), TODAY.0 + 1)
            .unwrap();
    assert_eq!(daily.streak, 1);

    let ban = moderation::sanctions(database, MONDAY).unwrap().remove(0);
    assert!(ban.kind == Kind::Ban && ban.identity == Some(identity("Eve")), "{ban:?}");
    assert_eq!((ban.address, ban.until), ("192.0.2.1".parse().ok(), Some(MONDAY + 60)));
    assert_eq!(moderation::reports(database).unwrap()[0].1.chat, [("Eve".into(), "boo".into())]);
    assert_eq!(secrets::get_or_make(database, "ssh").unwrap(), [7; 32]);

    let listed = rooms::find(database, &RoomKey::Name("main".into())).unwrap();
    let room =
        rooms::claim(database, listed, 2, "here", &mut RecentLists::default()).unwrap().remove(0);
    assert_eq!(room.listed.kind, RoomKind::Open(name("main")));
    assert_eq!(
        (&*room.snapshot, room.list.as_ref().unwrap().to_lines()),
        (&b"snapshot"[..], LIST.into())
    );
    room
}

fn check_every_table(database: &mut Database) {
    check_the_first_tables(database);
    let mut page = |number| classes::marks_page(database, teacher_key(), number).unwrap().1;
    let (about, mark) = (page(0).about.unwrap(), page(2).marks.remove(0));
    assert_eq!((&*about.words[1], &*about.due), ("père", "2026-01-09"));
    assert_eq!((mark.word, mark.mistakes, &*mark.spellings[0]), (1, 2, "pere"));
    let code = about.code.parse().unwrap();
    assert_eq!((&*about.set, &*about.expires, mark.solved), ("2026-01-05", "2026-03-10", false));
    let visit =
        one_off::Visit { code, identity: identity("Ann"), name: name("X"), personal_code: None };
    let opened = one_off::open(database, &visit, MONDAY).unwrap();
    let (Role::Pupil { assignment, work, .. }, Place::OwnRoom(prepared)) =
        (opened.role, opened.place)
    else {
        panic!()
    };
    assert_eq!((&*opened.name, work.score(assignment, 2, None).done), ("Ann", 1));
    let rules = format!("{prepared:?}");
    assert!(
        ["accents: Strict", "capitals: Fold", "kind: Practice"]
            .iter()
            .all(|rule| rules.contains(rule))
    );
    let words =
        classes::words_at(database, teacher_key(), &ListPlace::Assignment(Id(assignment.0)))
            .unwrap();
    assert_eq!((words.list.to_lines(), words.language.unwrap().code), (LIST.into(), "fr"));

    // It can be added to.
    super::one_offs::create(database, true, 1, 10, MONDAY).unwrap();
    let newcomer = one_off::Visit { identity: identity("Bob"), ..visit };
    let Role::Pupil { assignment, .. } = one_off::open(database, &newcomer, MONDAY).unwrap().role
    else {
        panic!()
    };
    super::classes::spell(database, identity("Bob"), assignment, 0, "mère", true, MONDAY).unwrap();
    store(database, &[&round("dog", true, &[("Bob", 1)])], MONDAY, 100).unwrap();
    assert_eq!(count(database, "results"), 3);
}

#[test]
fn the_sqlite_file_of_format_9_opens() {
    let (_folder, mut database) =
        open_sqlite(include_bytes!("../../tests/samples/results-9.sqlite"));
    check_the_tables_of_format_9(&mut *database);
}

#[cfg(unix)]
#[test]
fn the_postgresql_database_of_format_6_opens() {
    let Some(postgres) = test_postgres::TestPostgres::start() else { return };
    let backend: postgres::Postgres = postgres.create("sample").parse().unwrap();
    let dump = include_str!("../../tests/samples/postgres-6.sql");
    backend.connect(Access::Write).unwrap().script(dump).unwrap();
    let mut database = backend.connect(Access::Maintain).unwrap();
    postgres::nodes::register(&mut *database, 2, "here").unwrap();
    check_the_tables_of_format_9(&mut *database);
}

fn check_the_tables_of_format_9(database: &mut Database) {
    assert_eq!(check_the_first_tables(database).journal, b"journal");
    let mark = classes::marks_page(database, teacher_key(), 2).unwrap().1.marks.remove(0);
    assert_eq!((mark.word, mark.solved, &*mark.spellings[0]), (1, false, "pere"));

    let desk = classes::desk(database, desk_key(), MONDAY).unwrap();
    let record = classes::record(database, desk_key(), desk.classes[0].id, MONDAY).unwrap();
    let results = record.assignments[0].results.iter().flatten();
    assert_eq!((&*record.about.name, &*desk.lists[0].name), ("Oak", "Week 1"));
    assert_eq!(results.map(|result| result.score.right).collect::<Vec<_>>(), [1, 0]);

    let code: String = database.value("SELECT code FROM challenges", values![]).unwrap();
    let table = super::challenges::table(database, code.parse().unwrap());
    assert_eq!(table, [(Some(1), "Bob".into()), (Some(2), "Ann".into())]);
    assert_eq!(&*languages::of(database, identity("Ann")).unwrap().interface, "fr");
}
