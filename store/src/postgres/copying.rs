//! Copies a SQLite file into PostgreSQL, and PostgreSQL into a SQLite file.

use crate::sql::{Database, Result, Row, values};
use crate::{Sqlite, StoreError};

/// Those whose ids the database counts up.
const NUMBERED: [&str; 14] = [
    "players",
    "rounds",
    "results",
    "daily",
    "reports",
    "teachers",
    "lists",
    "classes",
    "pupils",
    "credentials",
    "attempts",
    "challenges",
    "runs",
    "languages",
];
/// Counting a row at a time would take ever longer within one transaction.
const COUNTED: [(&str, &str); 3] = [("players", "0"), ("results", "source"), ("daily", "source")];
const BATCH_ROWS: usize = 1_000;

/// All of it or nothing. Returns each table with its number of rows.
pub fn import(from: &mut Database, to: &mut Database) -> Result<Vec<(String, u64)>> {
    let tables = tables_of(from)?;
    from.atomically(|from| {
        to.transaction(|to| {
            require_unused(to, &tables)?;
            to.script("DELETE FROM secrets; DELETE FROM counts")?;
            for (table, _) in COUNTED {
                to.script(&format!("ALTER TABLE {table} DISABLE TRIGGER counted"))?;
            }
            let copied = tables.iter().map(|table| Ok((table.clone(), import_table(from, to, table)?))).collect::<Result<_>>()?;
            for (table, source) in COUNTED {
                to.script(&format!(
                    "INSERT INTO counts SELECT '{table}', {source} AS origin, count(*) FROM {table} GROUP BY origin;
                     ALTER TABLE {table} ENABLE TRIGGER counted"
                ))?;
            }
            for table in NUMBERED {
                to.script(&format!("SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"))?;
            }
            to.script("UPDATE rooms SET owner = 0; ANALYZE players, rounds, results").map(|()| copied)
        })
    })
}

/// The database as it is at one moment, into a new file. One that is not migrated yet gives a file
/// that is not either.
pub fn back_up(from: &mut Database, empty: &Sqlite) -> Result<()> {
    from.atomically(|from| {
        from.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")?;
        let done: u32 = from.value("SELECT count(*) FROM wordrace_versions", values![])?;
        let version = super::SQLITE_VERSIONS
            .get((done as usize).wrapping_sub(1))
            .ok_or(StoreError::Unexpected)?;
        empty.connect_at_version(*version)?.atomically(|to| {
            for table in tables_of(to)? {
                // The order of a pupil's devices says which is the oldest.
                let order = if table == "devices" { "rowid" } else { "1" };
                let columns = columns_of(to, &table)?;
                copy(from, to, &table, &columns, order, "")?;
            }
            to.script("UPDATE rooms SET owner = 0")
        })
    })
}

/// In the order in which they were made, so those that others refer to come first.
fn tables_of(sqlite: &mut Database) -> Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name != 'counts' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    Ok(sqlite.all(query, values![])?.into_iter().map(|(name,)| name).collect())
}

fn require_unused(database: &mut Database, tables: &[String]) -> Result<()> {
    let holds = |what: &str| {
        Err(StoreError::Other(format!(
            "the database has {what}; if that is not from an earlier migrate, move into a new one, before any node starts on it"
        )))
    };
    for table in tables
        .iter()
        .map(String::as_str)
        .filter(|table| !["secrets", "attachments", "journals"].contains(table))
        .chain(["nodes"])
    {
        if database.value(&format!("SELECT EXISTS (SELECT 1 FROM {table})"), values![])? {
            return holds(&format!("{table} already"));
        }
    }
    Ok(())
}

fn columns_of(sqlite: &mut Database, table: &str) -> Result<Vec<String>> {
    let columns = sqlite.all("SELECT name FROM pragma_table_info(?1)", values![table])?;
    Ok(columns.into_iter().map(|(name,)| name).collect())
}

fn import_table(from: &mut Database, to: &mut Database, table: &str) -> Result<u64> {
    // Servers that shared the folder may each have had a room of one name, and the latest is kept.
    let (order, conflict) = match table {
        "rooms" => ("saved DESC", "ON CONFLICT DO NOTHING"),
        "attachments" | "journals" => ("rowid", "ON CONFLICT DO NOTHING"),
        _ => ("rowid", ""),
    };
    let columns = columns_of(from, table)?;
    copy(from, to, table, &columns, order, conflict)
}

fn copy(
    from: &mut Database,
    to: &mut Database,
    table: &str,
    columns: &[String],
    order: &str,
    conflict: &str,
) -> Result<u64> {
    let places: Vec<String> = (1..=columns.len()).map(|number| format!("?{number}")).collect();
    let columns = columns.join(", ");
    let insert =
        format!("INSERT INTO {table} ({columns}) VALUES ({}) {conflict}", places.join(", "));
    let (mut batch, mut copied) = (Vec::new(), 0);
    let mut write = |batch: Vec<Row>| {
        to.execute_each(&insert, &batch).map(|counts| copied += counts.iter().sum::<u64>())
    };
    from.for_each(&format!("SELECT {columns} FROM {table} ORDER BY {order}"), &[], &mut |row| {
        batch.push(row);
        if batch.len() == BATCH_ROWS { write(std::mem::take(&mut batch)) } else { Ok(()) }
    })?;
    write(batch).map(|()| copied)
}
