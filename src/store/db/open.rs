//! Opening the database, and bringing it up to date.

use std::ffi::c_int;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, SqliteConnection};

use super::files::{BEFORE_SCHEMA, beside, full_path, make_private, private_file, unused_name};
use super::schema::{
    POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS, TooNew, applied_schema, last_alive, migrate, newest,
    with_progress,
};
use super::{Backend, Conn, Database, Db, Error, Readers, WAIT_MAX, Writer, backup, sql};
use crate::time::Timestamp;

const POSTGRES_CONNECTIONS: u32 = 16;
const SQLITE_LOOK_UPS: u32 = 4;
const SQLITE_SCANS: u32 = 3;
/// A call that parlor has given up on must not go on holding locks in the server.
const POSTGRES_LIMITS: &str =
    "SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s'";

impl Db {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database) -> Result<Self> {
        match database {
            Database::Sqlite(path) => open_sqlite(path, &SQLITE_MIGRATIONS).await,
            Database::Postgres(options) => open_postgres(options).await,
        }
        .map_err(|error| database.failure(error))
    }
}

impl Database {
    /// Why the database cannot be opened, with the likeliest fix.
    pub(super) fn failure(&self, error: anyhow::Error) -> anyhow::Error {
        const SQLITE_DAMAGE: [&str; 2] = ["11", "26"];
        let cause = match error.downcast_ref() {
            Some(Error::Database(cause)) => Some(cause),
            _ => error.downcast_ref::<sqlx::Error>(),
        };
        let code = cause.and_then(|cause| cause.as_database_error()?.code());
        let is_damaged = matches!(error.downcast_ref(), Some(Error::Damaged(_)))
            || code.is_some_and(|code| SQLITE_DAMAGE.contains(&&*code));
        let fix = match self {
            _ if error.is::<TooNew>() => {
                "Upgrade parlor, or restore a backup with `parlor restore FILE`"
            }
            _ if is_damaged => {
                "If DATABASE_URL names the right file, restore a backup with `parlor restore FILE`"
            }
            Self::Sqlite(_) => {
                "Check that its folder exists and that this user can write there, or set DATABASE_URL to another file"
            }
            Self::Postgres(_) => {
                "Check that the server is running, and the address, name and password in DATABASE_URL"
            }
        };
        anyhow!("cannot open {self}: {error}. {fix}.")
    }
}

pub(super) async fn open_sqlite(path: &Path, migrator: &Migrator) -> Result<Db> {
    if path.exists() {
        copy_before_migrating(path, migrator).await?;
        if let Err(error) = make_private(path) {
            tracing::warn!(
                "other users can read the database, and parlor cannot change that: {error}"
            );
        }
    } else {
        private_file(path)?;
    }

    let mut connection = sqlite_options(path)
        .pragma("journal_mode", "WAL")
        .pragma("synchronous", "FULL")
        // Erased data is overwritten, not merely marked as free.
        .pragma("secure_delete", "ON")
        .pragma("journal_size_limit", "16777216")
        .statement_cache_capacity(200)
        .connect()
        .await?;
    keep_plans(&mut connection).await?;
    migrate(&mut Conn::Sqlite(&mut connection), migrator).await?;

    let db = Db::new(Backend::Sqlite {
        look_ups: Readers::new(path, SQLITE_LOOK_UPS),
        scans: Readers::new(path, SQLITE_SCANS),
        writer: Writer::start(connection, path),
    });
    // This changes nothing, but proves that the file can be written.
    db.execute(sql("DELETE FROM _sqlx_migrations WHERE version < 0")).await?;
    Ok(db)
}

/// The copy is of the database as it is now. An earlier copy of that name is kept beside it.
async fn copy_before_migrating(path: &Path, migrator: &Migrator) -> Result<()> {
    let (schema, last_run) = schema_and_last_run(read_only(path).await?, migrator).await?;
    if !(1..newest(migrator)).contains(&schema) {
        return Ok(());
    }
    let copy = beside(&full_path(path)?, &format!("{BEFORE_SCHEMA}{}", newest(migrator)));
    if copy.exists() {
        let earlier = async { schema_and_last_run(look_at(&copy).await?, migrator).await }.await;
        // A migration that was cut short has left a schema between two releases, which is no way back.
        if earlier.is_ok_and(|(copied, copied_run)| copied < schema && copied_run == last_run) {
            return Ok(());
        }
        std::fs::rename(&copy, unused_name(&copy, "."))?;
    }
    let step = format!("saving a copy as {}, which parlor deletes in 30 days", copy.display());
    with_progress(&step, backup(path, &copy)).await
}

async fn schema_and_last_run(
    mut connection: SqliteConnection,
    migrator: &Migrator,
) -> Result<(i64, Option<Timestamp>)> {
    let mut conn = Conn::Sqlite(&mut connection);
    let found = match applied_schema(&mut conn, migrator).await {
        Ok(schema @ 1..) => last_alive(&mut conn).await.map(|at| (schema, at)).map_err(Into::into),
        other => other.map(|schema| (schema, None)),
    };
    connection.close().await?;
    found
}

pub(super) fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(WAIT_MAX).disable_statement_logging()
}

/// Turns on SQLite's query planner stability guarantee, which has no pragma. Without it, SQLite
/// compiles many statements afresh each time they run, in case their values suggest another plan.
pub(super) async fn keep_plans(conn: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut handle = conn.lock_handle().await?;
    let (db, no_reply) = (handle.as_raw_handle().as_ptr(), std::ptr::null_mut::<c_int>());
    // SAFETY: the connection is locked, and this option takes an int and a pointer that may be null.
    unsafe { sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_QPSG, 1 as c_int, no_reply) };
    Ok(())
}

async fn open_postgres(options: &PgConnectOptions) -> Result<Db> {
    // A pool reports only that it timed out, so the first connection is made without it.
    let mut connection = connect_postgres(options).await?;
    migrate(&mut Conn::Postgres(&mut connection), &POSTGRES_MIGRATIONS).await?;
    connection.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(WAIT_MAX)
        .after_connect(|conn, _| {
            Box::pin(async { sqlx::raw_sql(POSTGRES_LIMITS).execute(conn).await.map(drop) })
        })
        .connect_lazy_with(options.clone());
    Ok(Db::new(Backend::Postgres(pool)))
}

pub(super) async fn connect_postgres(options: &PgConnectOptions) -> Result<PgConnection> {
    let connecting = tokio::time::timeout(Duration::from_secs(10), options.connect());
    Ok(connecting.await.context("it did not answer")??)
}

/// Opens a file that no process is using. An ordinary reader would leave a log beside one that has none.
pub async fn look_at(path: &Path) -> Result<SqliteConnection> {
    let is_at_rest = !beside(path, "-wal").exists();
    Ok(sqlite_options(path).read_only(true).immutable(is_at_rest).connect().await?)
}

pub(super) async fn read_only(path: &Path) -> Result<SqliteConnection> {
    ensure!(path.is_file(), "there is no database at {}", path.display());
    Ok(sqlite_options(path).read_only(true).connect().await?)
}
