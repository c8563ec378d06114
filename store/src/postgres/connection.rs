//! One connection, for a thread that blocks on it.

use super::Postgres;
use crate::StoreError;
use crate::sql::{Access, Connection, Result, Row, Value};
use bytes::BytesMut;
use futures_util::{TryStreamExt, future::try_join_all};
use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};
use tokio::runtime::{Builder, Runtime};
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{Client, Statement, error::SqlState};

/// For a database that has gone silent. Less than a summary waits.
const PATIENCE: Duration = Duration::from_secs(4);
/// The patience is for each so many, or a large write could never succeed.
const SETS_AT_ONCE: usize = 250;
const MAINTENANCE_PATIENCE: Duration = Duration::from_secs(24 * 60 * 60);
/// After so long without use, a connection is tried before it is trusted.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// "WRDR"
const RESULTS_LOCK: i64 = 0x5752_4452;

/// A node that freezes in a transaction loses its locks, and holds up no other for long.
const SERVER_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '4s'";

pub(super) struct Open {
    client: Client,
    statements: HashMap<String, Statement>,
    patience: Duration,
    last_used: Instant,
    /// After a timeout, when nobody knows how far the database has got.
    is_broken: bool,
    runtime: Runtime,
}

impl Open {
    pub(super) fn to(postgres: &Postgres, access: Access) -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let client = runtime.block_on(postgres.open())?;
        let patience = if access == Access::Maintain { MAINTENANCE_PATIENCE } else { PATIENCE };
        let mut open = Self {
            client,
            statements: HashMap::new(),
            patience,
            last_used: Instant::now(),
            is_broken: false,
            runtime,
        };
        if access != Access::Maintain {
            open.script(SERVER_SETTINGS)?;
        }
        Ok(open)
    }

    fn wait<T>(&mut self, work: impl AsyncFnOnce(&Client) -> Result<T>) -> Result<T> {
        let timed = async { tokio::time::timeout(self.patience, work(&self.client)).await };
        let outcome = (!self.is_broken).then(|| self.runtime.block_on(timed).ok()).flatten();
        (self.last_used, self.is_broken) = (Instant::now(), outcome.is_none());
        outcome
            .unwrap_or_else(|| Err(StoreError::Other("the database did not answer in time".into())))
    }

    /// Returns `false` if a lock was not to be had within a second.
    pub(super) fn script_unless_locked(&mut self, sql: &str) -> Result<bool> {
        self.script("SET lock_timeout = '1s'")?;
        let outcome = self.wait(async |client| match client.batch_execute(sql).await {
            Err(error) if error.code() == Some(&SqlState::LOCK_NOT_AVAILABLE) => Ok(false),
            outcome => Ok(outcome.map(|()| true)?),
        });
        self.script("RESET lock_timeout").and(outcome)
    }

    fn prepare(&mut self, sql: &str, values: &[Value]) -> Result<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let types: Vec<Type> = values.iter().map(type_of).collect();
        let statement = self.wait(async |client| {
            Ok(client.prepare_typed(&sql.replace('?', "$"), &types).await?)
        })?;
        self.statements.insert(sql.into(), statement.clone());
        Ok(statement)
    }
}

impl Connection for Open {
    /// Many are sent before the first answer is waited for.
    fn execute_each(&mut self, sql: &str, sets: &[Vec<Value>]) -> Result<Vec<u64>> {
        let Some(first) = sets.first() else { return Ok(Vec::new()) };
        let (statement, mut counts) = (self.prepare(sql, first)?, Vec::new());
        for sets in sets.chunks(SETS_AT_ONCE) {
            counts.extend(self.wait(async |client| {
                Ok(try_join_all(sets.iter().map(|values| client.execute_raw(&statement, values)))
                    .await?)
            })?);
        }
        Ok(counts)
    }

    fn for_each(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        let statement = self.prepare(sql, values)?;
        self.wait(async |client| {
            let mut rows = std::pin::pin!(client.query_raw(&statement, values).await?);
            while let Some(row) = rows.try_next().await? {
                visit(
                    (0..row.len()).map(|column| Ok(row.try_get(column)?)).collect::<Result<_>>()?,
                )?;
            }
            Ok(())
        })
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.wait(async |client| Ok(client.batch_execute(sql).await?))
    }

    /// The fence and the lock rest on each statement's seeing what was committed before it.
    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN ISOLATION LEVEL READ COMMITTED")
    }

    fn lock_results(&mut self) -> Result<()> {
        self.script(&format!("SELECT pg_advisory_xact_lock({RESULTS_LOCK})"))
    }

    fn lock_for_reading(&self) -> &'static str {
        "FOR SHARE"
    }

    /// Whoever would take its rooms must delete its row first, and waits for this lock.
    fn fence(&mut self, owner: i64) -> Result<bool> {
        Ok(self.execute_each(
            "SELECT 1 FROM nodes WHERE id = ?1 FOR KEY SHARE",
            &[vec![owner.into()]],
        )? == [1])
    }

    fn erase_remains(&mut self) -> Result<()> {
        super::erasing::erase_remains(self)
    }

    fn is_usable(&mut self) -> bool {
        self.last_used.elapsed() < TRUSTED_FOR || self.script("").is_ok()
    }
}

impl From<tokio_postgres::Error> for StoreError {
    /// Without the detail of an error, which can quote a row.
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Other(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().into(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}

/// For a null the database works it out.
fn type_of(value: &Value) -> Type {
    match value {
        Value::Null => Type::UNKNOWN,
        Value::Number(_) => Type::INT8,
        Value::Text(_) => Type::TEXT,
        Value::Bytes(_) => Type::BYTEA,
    }
}

type Converted<T> = std::result::Result<T, Box<dyn Error + Sync + Send>>;

impl ToSql for Value<'_> {
    fn to_sql(&self, wanted: &Type, out: &mut BytesMut) -> Converted<IsNull> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Number(number) => number.to_sql_checked(wanted, out),
            Self::Text(text) => text.to_sql_checked(wanted, out),
            Self::Bytes(bytes) => bytes.to_sql_checked(wanted, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl FromSql<'_> for Value<'static> {
    fn from_sql(kind: &Type, raw: &[u8]) -> Converted<Self> {
        Ok(match *kind {
            Type::BOOL => bool::from_sql(kind, raw)?.into(),
            Type::INT4 => i32::from_sql(kind, raw)?.into(),
            Type::INT8 => i64::from_sql(kind, raw)?.into(),
            Type::TEXT => String::from_sql(kind, raw)?.into(),
            _ => Self::Bytes(raw.to_vec().into()),
        })
    }

    fn from_sql_null(_: &Type) -> Converted<Self> {
        Ok(Self::Null)
    }

    fn accepts(kind: &Type) -> bool {
        [Type::BOOL, Type::INT4, Type::INT8, Type::TEXT, Type::BYTEA].contains(kind)
    }
}
