//! What the store needs of a database, so that each statement is written once for SQLite and PostgreSQL.
//!
//! Statements number their parameters, as in `?1`. A column is a whole number, text or bytes, and
//! truth is 0 or 1.

use super::StoreError;
use std::{borrow::Cow, fmt::Display, time::Duration};

pub type Result<T> = std::result::Result<T, StoreError>;
pub type Database = dyn Connection;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
    /// For a server's start and an operator's command: it migrates the tables, and may take its time.
    Maintain,
}

/// Where things are stored. It is displayed without any password.
pub trait Backend: Display + Send + Sync {
    /// It blocks, as do all calls on the connection.
    fn connect(&self, access: Access) -> Result<Box<Database>>;

    /// How long a connection that is only used now and then stays open.
    fn idle_time(&self) -> Duration;

    /// So many get more done side by side than one does.
    fn useful_connections(&self) -> usize;
}

pub trait Connection: Send {
    /// Runs one statement for each set of values, and returns how many rows each changed.
    fn execute_each(&mut self, sql: &str, sets: &[Vec<Value>]) -> Result<Vec<u64>>;

    fn for_each(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()>;

    fn script(&mut self, sql: &str) -> Result<()>;

    fn begin(&mut self) -> Result<()>;

    /// Until the transaction ends, no other server writes results.
    fn lock_results(&mut self) -> Result<()>;

    /// For the end of a `SELECT`, whose rows then cannot change before its statement is done.
    fn lock_for_reading(&self) -> &'static str;

    /// Whether `owner` may write to its rooms. If so, that holds until the transaction ends.
    fn fence(&mut self, owner: i64) -> Result<bool>;

    /// Writes the files anew, without what has been deleted.
    fn erase_remains(&mut self) -> Result<()>;

    /// If not, a new connection is needed.
    fn is_usable(&mut self) -> bool;
}

impl Database {
    pub fn execute(&mut self, sql: &str, values: Vec<Value>) -> Result<u64> {
        Ok(self.execute_each(sql, &[values])?.iter().sum())
    }

    pub fn all<T: FromRow>(&mut self, sql: &str, values: Vec<Value>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.for_each(sql, &values, &mut |row| T::from_row(row).map(|row| rows.push(row)))?;
        Ok(rows)
    }

    pub fn first<T: FromRow>(&mut self, sql: &str, values: Vec<Value>) -> Result<Option<T>> {
        Ok(self.all(sql, values)?.into_iter().next())
    }

    /// For rows that start with the columns of an `A`, and go on with those of a `B`.
    pub fn all_in_two<A: FromRow, B: FromRow>(
        &mut self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Vec<(A, B)>> {
        let mut rows = Vec::new();
        self.for_each(sql, &values, &mut |mut row| {
            let rest = row.split_off(A::COLUMNS.min(row.len()));
            rows.push((A::from_row(row)?, B::from_row(rest)?));
            Ok(())
        })?;
        Ok(rows)
    }

    /// For a statement that always gives one value.
    pub fn value<T: FromValue>(&mut self, sql: &str, values: Vec<Value>) -> Result<T> {
        self.first(sql, values)?.map(|(value,)| value).ok_or(StoreError::Unexpected)
    }

    /// All of `work` or none.
    pub fn atomically<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.begin()?;
        let outcome = work(self).and_then(|value| self.script("COMMIT").map(|()| value));
        if outcome.is_err() {
            // The first error is the one to report.
            let _ = self.script("ROLLBACK");
        }
        outcome
    }

    /// As `atomically`, and after or before every other server's.
    pub fn transaction<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.atomically(|database| database.lock_results().and_then(|()| work(database)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Number(i64),
    Text(Cow<'a, str>),
    Bytes(Cow<'a, [u8]>),
}

pub type Row = Vec<Value<'static>>;

macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$($crate::sql::Value::from($value)),*] };
}
pub(crate) use values;

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

pub trait FromRow: Sized {
    const COLUMNS: usize;
    fn from_row(row: Row) -> Result<Self>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }

        impl FromValue for $number {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::Number(number) = value { number.try_into().ok() } else { None }
            }
        }
    )*};
}
numbers!(bool, u16, i32, u32, i64);

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a [u8]> for Value<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl From<[u8; 32]> for Value<'_> {
    fn from(hash: [u8; 32]) -> Self {
        Self::Bytes(hash.to_vec().into())
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl FromValue for String {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.into_owned()) } else { None }
    }
}

impl FromValue for Vec<u8> {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Bytes(bytes) = value { Some(bytes.into_owned()) } else { None }
    }
}

impl FromValue for [u8; 32] {
    fn from_value(value: Value) -> Option<Self> {
        Vec::from_value(value)?.try_into().ok()
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// For tuples of each length up to this one.
macro_rules! rows {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: FromValue, $($rest: FromValue),*> FromRow for ($first, $($rest),*) {
            const COLUMNS: usize = [stringify!($first), $(stringify!($rest)),*].len();

            fn from_row(row: Row) -> Result<Self> {
                let mut values = row.into_iter();
                let mut read = || Some(($first::from_value(values.next()?)?, $($rest::from_value(values.next()?)?),*));
                read().ok_or(StoreError::Unexpected)
            }
        }
        rows!($($rest)*);
    };
}
rows!(A B C D E F G H I J K L M N O);
