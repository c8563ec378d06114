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
