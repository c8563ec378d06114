//! Copies a SQLite file into PostgreSQL, and PostgreSQL into a SQLite file.

use crate::StoreError;
use crate::sql::{Database, Result, Row, values};

/// Those that others refer to come first.
const TABLES: [&str; 13] = [
    "players",
    "rounds",
    "results",
    "daily",
    "assignments",
    "pupils",
    "devices",
    "marks",
    "sanctions",
    "reports",
    "attachments",
    "rooms",
    "secrets",
];
/// Those whose ids the database counts up.
const NUMBERED: [&str; 7] = ["players", "rounds", "results", "daily", "pupils", "marks", "reports"];
/// Counting a row at a time would take ever longer within one transaction.
const COUNTED: [(&str, &str); 3] = [("players", "0"), ("results", "source"), ("daily", "source")];
const BATCH_ROWS: usize = 1_000;

/// All of it or nothing. Returns each table with its number of rows.
pub fn import(from: &mut Database, to: &mut Database) -> Result<Vec<(&'static str, u64)>> {
    from.atomically(|from| {
        to.transaction(|to| {
            require_unused(to)?;
            to.script("DELETE FROM secrets; DELETE FROM counts")?;
            for (table, _) in COUNTED {
                to.script(&format!("ALTER TABLE {table} DISABLE TRIGGER counted"))?;
            }
            let copied = TABLES.into_iter().map(|table| Ok((table, import_table(from, to, table)?))).collect::<Result<_>>()?;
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

/// The database as it is at one moment, into a new file.
pub fn back_up(from: &mut Database, to: &mut Database) -> Result<()> {
    from.atomically(|from| {
        from.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")?;
        to.atomically(|to| {
            for table in TABLES {
                // Before an upgrade the database lacks the newest columns, which get their defaults.
                let present: Vec<(String,)> = from.all(
                    "SELECT attname::text FROM pg_attribute WHERE attrelid = ?1::text::regclass",
                    values![table],
                )?;
                let mut columns = columns_of(to, table)?;
                columns.retain(|column| present.iter().any(|(name,)| name == column));
                // The order of a pupil's devices says which is the oldest.
                let order = if table == "devices" { "rowid" } else { "1" };
                copy(from, to, table, &columns, order, "")?;
            }
            to.script("UPDATE rooms SET owner = 0")
        })
    })
}

fn require_unused(database: &mut Database) -> Result<()> {
    let holds = |what: &str| {
        Err(StoreError::Other(format!(
            "the database has {what}; if that is not from an earlier migrate, move into a new one, before any node starts on it"
        )))
    };
    for table in TABLES
        .into_iter()
        .filter(|table| !["secrets", "attachments"].contains(table))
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
        "attachments" => ("rowid", "ON CONFLICT DO NOTHING"),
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
