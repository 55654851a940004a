//! One way to run a statement on either database.

use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, PgConnection, Row as _, SqlSafeStr, SqlStr, SqliteConnection};

use super::{Db, Error, Reach, Result};
use crate::ids::{ChannelId, MatchId, MessageId, RoleId, ScheduleId, ScopeId, ShardKey, UserId};
use crate::time::{Day, Timestamp, millis};

/// Where a statement runs.
pub enum Conn<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
    /// Borrows a connection for each statement, and only reads.
    Reader(&'a Db, Reach),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A value of one of the three column types. Even a null has a type, as PostgreSQL insists.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

/// A statement with `$1` placeholders, and the values for them.
#[derive(Clone)]
pub struct Sql {
    text: SqlStr,
    values: Vec<Value>,
}

pub fn sql(text: impl SqlSafeStr) -> Sql {
    Sql { text: text.into_sql_str(), values: Vec::with_capacity(8) }
}

/// Expands to the same query for whichever database the code around it has in hand.
macro_rules! query {
    ($sql:expr) => {
        $sql.values.iter().fold(sqlx::query($sql.text.clone()), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Real(real) => query.bind(*real),
            Value::Text(text) => query.bind(text.as_deref()),
        })
    };
}

impl Sql {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Returns how many rows changed.
    pub async fn execute(&self, conn: &mut Conn<'_>) -> Result<u64> {
        Ok(match conn {
            Conn::Sqlite(conn) => query!(self).execute(&mut **conn).await?.rows_affected(),
            Conn::Postgres(conn) => query!(self).execute(&mut **conn).await?.rows_affected(),
            Conn::Reader(..) => return Err(Error::Abandoned("a reader cannot write".into())),
        })
    }

    pub async fn all(&self, conn: &mut Conn<'_>) -> Result<Vec<Row>> {
        match conn {
            Conn::Sqlite(conn) => self.all_on_sqlite(conn).await,
            Conn::Postgres(conn) => self.all_on_postgres(conn).await,
            Conn::Reader(db, reach) => Box::pin(db.read(self, *reach)).await,
        }
    }

    pub async fn optional(&self, conn: &mut Conn<'_>) -> Result<Option<Row>> {
        Ok(self.all(conn).await?.pop())
    }

    pub async fn one(&self, conn: &mut Conn<'_>) -> Result<Row> {
        self.optional(conn).await?.ok_or_else(|| Error::Damaged("a row is missing".into()))
    }

    /// One column of every row.
    pub async fn column<T: Column>(&self, conn: &mut Conn<'_>, name: &str) -> Result<Vec<T>> {
        self.all(conn).await?.iter().map(|row| row.get(name)).collect()
    }

    pub(super) async fn all_on_sqlite(&self, conn: &mut SqliteConnection) -> Result<Vec<Row>> {
        Ok(query!(self).fetch_all(conn).await?.into_iter().map(Row::Sqlite).collect())
    }

    pub(super) async fn all_on_postgres(&self, conn: &mut PgConnection) -> Result<Vec<Row>> {
        Ok(query!(self).fetch_all(conn).await?.into_iter().map(Row::Postgres).collect())
    }
}

impl Row {
    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        T::read(self, name)?.ok_or_else(|| Error::Damaged(format!("{name} is null")))
    }
}

/// A type that is kept in one column. `None` is SQL's null.
pub trait Column: Sized {
    fn write(value: Option<Self>) -> Value;
    fn read(row: &Row, name: &str) -> Result<Option<Self>>;
}

impl<T: Column> From<T> for Value {
    fn from(value: T) -> Self {
        T::write(Some(value))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.into()))
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(Some(number.into()))
    }
}

impl<T: Column> Column for Option<T> {
    fn write(value: Option<Self>) -> Value {
        T::write(value.flatten())
    }

    fn read(row: &Row, name: &str) -> Result<Option<Self>> {
        T::read(row, name).map(Some)
    }
}

macro_rules! columns {
    ($($type:ty: $kind:ident($stored:ty), $write:expr, $read:expr;)*) => {$(
        impl Column for $type {
            fn write(value: Option<Self>) -> Value {
                Value::$kind(value.map($write))
            }

            fn read(row: &Row, name: &str) -> Result<Option<Self>> {
                let stored: Option<$stored> = match row {
                    Row::Sqlite(row) => row.try_get(name)?,
                    Row::Postgres(row) => row.try_get(name)?,
                };
                Ok(stored.map($read))
            }
        }
    )*};
}

columns! {
    i64: Integer(i64), i64::from, i64::from;
    f64: Real(f64), f64::from, f64::from;
    String: Text(String), String::from, String::from;
    bool: Integer(i64), i64::from, |stored| stored != 0;
    Duration: Integer(i64), millis, |stored| Timestamp(stored).since(Timestamp(0));
    Timestamp: Integer(i64), |at| at.0, Timestamp;
    Day: Integer(i64), |day| day.0, Day;
    UserId: Integer(i64), |id| id.0, UserId;
    ScopeId: Integer(i64), |id| id.0, ScopeId;
    ShardKey: Integer(i64), |key| key.0, ShardKey;
    ChannelId: Integer(i64), |id| id.0, ChannelId;
    MessageId: Integer(i64), |id| id.0, MessageId;
    RoleId: Integer(i64), |id| id.0, RoleId;
    MatchId: Integer(i64), |id| id.0, MatchId;
    ScheduleId: Integer(i64), |id| id.0, ScheduleId;
}

/// The most rows in one statement. It is small enough that a statement for each count can stay prepared.
pub const ROWS_MAX: usize = 32;

/// A statement about several rows at once. `{rows}` in `template` becomes `($1, $2), ($3, $4)`.
pub fn sql_for_rows(template: &str, rows: &[Vec<Value>]) -> Sql {
    let mut numbers = 1..;
    let mut places = |row: &Vec<Value>| {
        let places: Vec<String> =
            row.iter().zip(&mut numbers).map(|(_, number)| format!("${number}")).collect();
        format!("({})", places.join(", "))
    };
    let places: Vec<String> = rows.iter().map(&mut places).collect();
    Sql {
        text: AssertSqlSafe(template.replace("{rows}", &places.join(", "))).into_sql_str(),
        values: rows.concat(),
    }
}
