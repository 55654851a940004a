//! Copies an SQLite database into an empty PostgreSQL one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::AssertSqlSafe;
use sqlx::postgres::PgConnectOptions;

use super::open::{connect_postgres, read_only};
use super::schema::{
    POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS, applied_schema, data_tables, migrate, newest,
};
use super::sql::{Row, Value, sql_for_rows};
use super::{Claim, Conn, Database, sql};

const ROWS_PER_INSERT: usize = 1000;

/// Copies every table in one transaction, and commits only if the copy reads back the same.
/// `progress` hears each table's name, the rows copied and the rows in all.
pub async fn copy_to_postgres(
    source: &Path,
    target: &PgConnectOptions,
    mut progress: impl FnMut(&str, i64, i64),
) -> Result<()> {
    let mut reading = read_only(source).await?;
    let _claim = Claim::take(&Database::Sqlite(source.into()), None)?;
    let mut from = Conn::Sqlite(&mut reading);
    let is_current =
        applied_schema(&mut from, &SQLITE_MIGRATIONS).await? == newest(&SQLITE_MIGRATIONS);
    let name = source.display();
    ensure!(is_current, "{name} is from an older parlor. Run this parlor on it once, then copy");

    let mut writing = connect_postgres(target).await.context("cannot reach the target")?;
    let mut to = Conn::Postgres(&mut writing);
    let ours = data_tables(&mut from).await?;
    for table in data_tables(&mut to).await? {
        let is_empty = ours.contains(&table) && count(&mut to, &table).await? == 0;
        ensure!(
            is_empty,
            "the target is not empty: it has the table {table}. Copy into a new database"
        );
    }
    migrate(&mut to, &POSTGRES_MIGRATIONS).await?;

    sql("BEGIN").execute(&mut to).await?;
    for name in ours {
        let table = Table::describe(&mut to, name).await?;
        let total = count(&mut from, &table.name).await?;
        let sent =
            table.copy(&mut from, &mut to, |copied| progress(&table.name, copied, total)).await?;
        ensure!(
            sent == table.digest(&mut to).await?,
            "the copy of {} does not match its source, so nothing was kept",
            table.name
        );
    }
    sql("ANALYZE").execute(&mut to).await?;
    sql("COMMIT").execute(&mut to).await?;
    Ok(())
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn count(conn: &mut Conn<'_>, table: &str) -> Result<i64> {
    Ok(sql(AssertSqlSafe(format!("SELECT COUNT(*) AS n FROM {}", quoted(table))))
        .one(conn)
        .await?
        .get("n")?)
}

/// A table as the target describes it, so that a new migration needs no change here.
struct Table {
    name: String,
    /// Each column's name and type.
    columns: Vec<(String, String)>,
}

impl Table {
    async fn describe(target: &mut Conn<'_>, name: String) -> Result<Self> {
        let described = sql("SELECT CAST(column_name AS TEXT) AS name, CAST(data_type AS TEXT) AS kind
             FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1")
        .bind(name.as_str())
        .all(target)
        .await?;
        ensure!(!described.is_empty(), "the source has a table, {name}, that is not parlor's");
        let columns = described
            .iter()
            .map(|row| Ok((row.get("name")?, row.get("kind")?)))
            .collect::<Result<_>>()?;
        Ok(Self { name, columns })
    }

    fn select_all(&self) -> String {
        format!("SELECT * FROM {}", quoted(&self.name))
    }

    /// Returns the digest of what it read. `progress` hears how many rows are copied.
    async fn copy(
        &self,
        source: &mut Conn<'_>,
        target: &mut Conn<'_>,
        mut progress: impl FnMut(i64),
    ) -> Result<Digest> {
        let Conn::Sqlite(source) = source else { bail!("the source is not SQLite") };
        let rows = sqlx::query(AssertSqlSafe(self.select_all())).fetch(&mut **source);
        let mut rows = rows.map(|row| self.values(&Row::Sqlite(row?))).fuse();
        let mut sent = Digest::default();
        loop {
            let chunk: Vec<Vec<Value>> = rows.by_ref().take(ROWS_PER_INSERT).try_collect().await?;
            if chunk.is_empty() {
                return Ok(sent);
            }
            chunk.iter().for_each(|row| sent.add(row));
            self.insert(target, chunk).await?;
            progress(sent.rows);
        }
    }

    async fn digest(&self, target: &mut Conn<'_>) -> Result<Digest> {
        let Conn::Postgres(target) = target else { bail!("the target is not PostgreSQL") };
        let mut rows = sqlx::query(AssertSqlSafe(self.select_all())).fetch(&mut **target);
        let mut received = Digest::default();
        while let Some(row) = rows.try_next().await? {
            received.add(&self.values(&Row::Postgres(row))?);
        }
        Ok(received)
    }

    fn values(&self, row: &Row) -> Result<Vec<Value>> {
        let value = |(name, kind): &(String, String)| {
            Ok(match kind.as_str() {
                "bigint" => Value::Integer(row.get(name)?),
                "double precision" => Value::Real(row.get(name)?),
                _ => Value::Text(row.get(name)?),
            })
        };
        self.columns.iter().map(value).collect()
    }

    async fn insert(&self, target: &mut Conn<'_>, rows: Vec<Vec<Value>>) -> Result<()> {
        let names: Vec<String> = self.columns.iter().map(|(name, _)| quoted(name)).collect();
        let insert =
            format!("INSERT INTO {} ({}) VALUES {{rows}}", quoted(&self.name), names.join(", "));
        sql_for_rows(&insert, &rows).execute(target).await?;
        Ok(())
    }
}

/// A checksum that is the same for the same rows, in any order.
#[derive(Default, PartialEq)]
struct Digest {
    rows: i64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        format!("{row:?}").hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
    }
}
