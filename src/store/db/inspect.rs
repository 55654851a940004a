//! Looks the database over for `parlor doctor` and `parlor stats`, and changes nothing.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection, SqliteConnection};

use super::open::{connect_postgres, look_at};
use super::schema::{POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS, applied_schema, newest};
use super::{Conn, Database, sql};

/// What starting the bot would do to a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    New,
    Outdated,
    Current,
}

impl Age {
    pub(super) fn of(applied: i64, newest: i64) -> Self {
        match applied {
            0 => Self::New,
            _ if applied < newest => Self::Outdated,
            _ => Self::Current,
        }
    }
}

/// One connection that only reads, beside a bot that may be running.
pub enum Onlooker {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Onlooker {
    /// Fails unless the database is there, and up to date.
    pub async fn open(database: &Database) -> Result<Self> {
        let (opened, migrator) = match database {
            Database::Sqlite(path) => {
                ensure!(
                    path.exists(),
                    "{database} does not exist. Run this in the bot's folder, with its settings."
                );
                (look_at(&super::full_path(path)?).await.map(Self::Sqlite), &SQLITE_MIGRATIONS)
            }
            Database::Postgres(options) => {
                (connect_postgres(options).await.map(Self::Postgres), &POSTGRES_MIGRATIONS)
            }
        };
        let mut onlooker = opened.map_err(|error| database.failure(error))?;
        let applied = applied_schema(&mut onlooker.conn(), migrator).await;
        ensure!(
            applied.map_err(|error| database.failure(error))? == newest(migrator),
            "this parlor has not run on {database} yet. Start it once, and try again."
        );
        Ok(onlooker)
    }

    pub fn conn(&mut self) -> Conn<'_> {
        match self {
            Self::Sqlite(connection) => Conn::Sqlite(connection),
            Self::Postgres(connection) => Conn::Postgres(connection),
        }
    }

    /// Returns the database's size in bytes.
    pub async fn measure_and_close(self) -> sqlx::Result<i64> {
        match self {
            Self::Sqlite(mut connection) => {
                let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
                let bytes = sqlx::query_scalar(size).fetch_one(&mut connection).await?;
                connection.close().await.map(|()| bytes)
            }
            Self::Postgres(mut connection) => {
                let size = "SELECT pg_database_size(current_database())";
                let bytes = sqlx::query_scalar(size).fetch_one(&mut connection).await?;
                connection.close().await.map(|()| bytes)
            }
        }
    }
}

/// Fails if the bot could not use the database.
pub async fn inspect(database: &Database) -> Result<Age> {
    match database {
        Database::Sqlite(path) => inspect_sqlite(path).await,
        Database::Postgres(options) => inspect_postgres(options).await,
    }
    .map_err(|error| database.failure(error))
}

async fn inspect_sqlite(path: &Path) -> Result<Age> {
    let path = super::full_path(path)?;
    check_folder(path.parent().context("it is not a file")?)?;
    if !path.exists() {
        return Ok(Age::New);
    }
    check_writable(&path)?;
    let mut connection = look_at(&path).await?;
    let mut conn = Conn::Sqlite(&mut connection);
    let applied = applied_schema(&mut conn, &SQLITE_MIGRATIONS).await?;
    let verdict: String = sql("PRAGMA quick_check(1)").one(&mut conn).await?.get("quick_check")?;
    connection.close().await?;
    ensure!(verdict == "ok", super::Error::Damaged(verdict.replace('\n', " ")));
    Ok(Age::of(applied, newest(&SQLITE_MIGRATIONS)))
}

async fn inspect_postgres(options: &PgConnectOptions) -> Result<Age> {
    let mut connection = connect_postgres(options).await?;
    let mut conn = Conn::Postgres(&mut connection);
    let age = Age::of(
        applied_schema(&mut conn, &POSTGRES_MIGRATIONS).await?,
        newest(&POSTGRES_MIGRATIONS),
    );
    let rights = "SELECT current_setting('transaction_read_only') = 'off' AND has_schema_privilege(current_schema(), 'CREATE')";
    let may_write: Option<bool> = sqlx::query_scalar(rights).fetch_one(&mut connection).await?;
    ensure!(
        may_write == Some(true),
        "this user may not create tables there. Make it the database's owner"
    );
    connection.close().await?;
    Ok(age)
}

/// Fails unless this user can make files in `folder`.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    if !folder.metadata()?.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    check_writable(folder)
}

#[cfg(unix)]
fn check_writable(path: &Path) -> io::Result<()> {
    Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
}

/// Here only a try would tell.
#[cfg(not(unix))]
fn check_writable(path: &Path) -> io::Result<()> {
    path.metadata().map(drop)
}
