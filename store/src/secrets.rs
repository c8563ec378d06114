//! Keys and certificates, which are the same for every server of a database.

use super::sql::{Database, Result, values};

pub fn get_or_make(database: &mut Database, name: &str) -> Result<[u8; 32]> {
    let fresh: [u8; 32] = rand::random();
    database.execute(
        "INSERT INTO secrets VALUES (?1, ?2) ON CONFLICT DO NOTHING",
        values![name, fresh],
    )?;
    database.value("SELECT value FROM secrets WHERE name = ?1", values![name])
}

pub fn get(database: &mut Database, name: &str) -> Result<Option<Vec<u8>>> {
    let row = database.first("SELECT value FROM secrets WHERE name = ?1", values![name])?;
    Ok(row.map(|(value,)| value))
}

pub fn set(database: &mut Database, name: &str, value: &[u8]) -> Result<()> {
    let statement =
        "INSERT INTO secrets VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2";
    database.execute(statement, values![name, value]).map(drop)
}
