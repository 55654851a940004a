//! Runs statements on an SQLite connection, on the calling thread.
//!
//! sqlx sends each statement to a worker thread and back, which costs several times as much as
//! the statement. So it only migrates the file, and rusqlite does the rest.

use std::path::Path;
use std::sync::Arc;

use rusqlite::config::DbConfig;
use rusqlite::types::{self, FromSql, ToSql, ToSqlOutput};
use rusqlite::{Connection, Error, OpenFlags, Result, Statement};

use super::WAIT_MAX;
use super::sql::Value;

/// More than there are statements in the store, so that each is prepared once.
const PREPARED_MAX: usize = 128;

pub fn connect(path: &Path, access: OpenFlags, pragmas: &str) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(WAIT_MAX)?;
    connection.set_prepared_statement_cache_capacity(PREPARED_MAX);
    // Otherwise SQLite may plan a statement again for each new set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(pragmas)?;
    Ok(connection)
}

/// What a statement did.
pub struct Ran {
    pub rows: Vec<Row>,
    pub changed: u64,
}

pub fn run(connection: &Connection, text: &str, values: &[Value]) -> Result<Ran> {
    let mut statement = connection.prepare_cached(text)?;
    // SQLite takes `$2` for a name, and numbers the names in the order in which they first appear.
    for index in 1..=statement.parameter_count() {
        let name = statement.parameter_name(index).unwrap_or_default();
        let number = name.strip_prefix('$').and_then(|number| number.parse::<usize>().ok());
        let value = number.and_then(|number| values.get(number.checked_sub(1)?));
        let value = value.ok_or_else(|| Error::InvalidParameterName(name.into()))?;
        statement.raw_bind_parameter(index, value)?;
    }
    let rows = rows(&mut statement).collect::<Result<_>>()?;
    Ok(Ran { rows, changed: connection.changes() })
}

/// Steps through a statement whose values are bound.
pub fn rows<'a>(statement: &'a mut Statement<'_>) -> impl Iterator<Item = Result<Row>> + 'a {
    let mut names: Option<Arc<[String]>> = None;
    statement.raw_query().mapped(move |row| {
        // Only after the first step, which prepares the statement again if the schema has changed.
        let names =
            names.get_or_insert_with(|| row.as_ref().column_names().map(Into::into).collect());
        let values = (0..names.len()).map(|index| row.get(index)).collect::<Result<_>>()?;
        Ok(Row { names: Arc::clone(names), values })
    })
}

pub struct Row {
    names: Arc<[String]>,
    values: Vec<types::Value>,
}

impl Row {
    pub fn get<T: FromSql>(&self, name: &str) -> Result<T> {
        let index = self.names.iter().position(|each| each == name);
        let index = index.ok_or_else(|| Error::InvalidColumnName(name.into()))?;
        let value = &self.values[index];
        T::column_result(value.into())
            .map_err(|_| Error::InvalidColumnType(index, name.into(), value.data_type()))
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(integer) => integer.to_sql(),
            Self::Real(real) => real.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}
