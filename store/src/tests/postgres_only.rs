//! What only PostgreSQL can do, or suffer.

use super::test_postgres::TestPostgres;
use super::*;

fn connect_to(url: &str) -> Result<Box<Database>> {
    url.parse::<postgres::Postgres>().unwrap().connect(Access::Maintain)
}

#[test]
fn forget_does_not_wait_for_a_reader_and_a_second_try_finishes() {
    let Some(postgres) = TestPostgres::start() else { return };
    let url = postgres.create("read");
    let [mut database, mut reader] = [(); 2].map(|()| connect_to(&url).unwrap());
    store(&mut *database, &[&round("cat", true, &[("Ann", 1), ("Bob", 1)])], MONDAY, 100).unwrap();
    reader.script("BEGIN; SELECT * FROM results").unwrap();
    let meanwhile = maintenance::forget(&mut *database, &"ann".parse().unwrap());
    assert!(matches!(meanwhile, Err(StoreError::StillRead(_))), "{meanwhile:?}");
    reader.script("COMMIT").unwrap();
    maintenance::forget(&mut *database, &"ann".parse().unwrap()).unwrap();
    assert_eq!(count(&mut *database, "players"), 1);
}

#[test]
fn a_database_that_cannot_hold_every_name_is_refused() {
    let Some(postgres) = TestPostgres::start() else { return };
    let mut first = connect_to(&postgres.create("first")).unwrap();
    first.script("CREATE DATABASE western ENCODING LATIN1 TEMPLATE template0").unwrap();
    let error = connect_to(&postgres.url("western")).err().unwrap().to_string();
    assert!(error.contains("LATIN1") && error.contains("createdb"), "{error}");
}

/// Whether any table's file holds `text`, or the planner's statistics do.
fn holds(database: &mut Database, text: &str) -> bool {
    database.script("CHECKPOINT").unwrap();
    let query = "SELECT EXISTS (SELECT 1 FROM pg_class WHERE relkind IN ('r', 't', 'i') AND NOT relisshared
        AND position(convert_to(?1, 'UTF8') IN pg_read_binary_file(pg_relation_filepath(oid))) > 0)";
    database.value(query, values![text]).unwrap()
}

#[test]
fn forget_leaves_the_name_in_no_file_or_says_that_it_is_not_erased_yet() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (url, other) = (postgres.create("game"), postgres.create("other"));
    let [mut database, mut same, mut elsewhere] =
        [&url, &url, &other].map(|url| connect_to(url).unwrap());
    let name = "Zebedee".parse().unwrap();
    let blockers = [
        (&mut elsewhere, "BEGIN; SELECT txid_current()"),
        (&mut same, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1"),
    ];
    for (blocker, transaction) in blockers {
        let played = round("cat", true, &[("Zebedee", 1)]);
        store(&mut *database, &[&played, &played], MONDAY, 100).unwrap();
        database.script("ANALYZE").unwrap();
        blocker.script(transaction).unwrap();
        let meanwhile = maintenance::forget(&mut *database, &name);
        assert!(matches!(meanwhile, Err(StoreError::StillRead(_))), "{transaction}: {meanwhile:?}");
        assert!(holds(&mut *database, "Zebedee"));
        blocker.script("COMMIT").unwrap();
        maintenance::forget(&mut *database, &name).unwrap();
        assert!(!holds(&mut *database, "Zebedee"));
    }
}

#[test]
fn the_statistics_that_format_1_took_of_a_name_go_with_it() {
    let Some(postgres) = TestPostgres::start() else { return };
    let backend = samples::postgres_of_format_1(&postgres);
    backend.connect(Access::Write).unwrap().script("ANALYZE").unwrap();
    let sampled = "SELECT count(*) FROM pg_stats WHERE histogram_bounds::text LIKE '%Jürgen%'";
    let samples = |database: &mut Database| database.value::<u32>(sampled, values![]).unwrap();
    assert!(samples(&mut *backend.connect(Access::Read).unwrap()) > 0);
    let mut database = backend.connect(Access::Maintain).unwrap();
    maintenance::forget(&mut *database, &"Jürgen".parse().unwrap()).unwrap();
    assert_eq!((samples(&mut *database), holds(&mut *database, "Jürgen")), (0, false));
}

#[test]
fn a_write_that_takes_longer_than_any_answer_may_still_lands() {
    let Some(postgres) = TestPostgres::start() else { return };
    let backend: postgres::Postgres = postgres.create("slow").parse().unwrap();
    let slow = vec![values![2]; 2_100];
    let counts =
        backend.connect(Access::Write).unwrap().execute_each("SELECT pg_sleep(?1 / 1000.0)", &slow);
    assert_eq!(counts.unwrap().len(), slow.len());
}
