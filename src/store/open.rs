//! Opening the database, and bringing it up to date.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::OpenFlags;
use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, PgPool};

use super::schema::{POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS, TooNew, applied_schema, newest};
use super::{Backend, Conn, Database, Readers, Store, WAIT_MAX, Writer, backup, sql, sqlite};

const POSTGRES_CONNECTIONS: u32 = 16;
/// With `secure_delete`, erased data is overwritten, not merely marked as free.
const WRITER_PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database) -> Result<Self> {
        let (opened, fix) = match database {
            Database::Sqlite(path) => (
                open_sqlite(path, &SQLITE_MIGRATIONS).await,
                "Check that its folder exists and that this user can write there, or set DATABASE_URL to another file",
            ),
            Database::Postgres(options) => (
                open_postgres(options).await,
                "Check that the server is running, and the address, name and password in DATABASE_URL",
            ),
        };
        opened.map_err(|error| match error.is::<TooNew>() {
            true => anyhow!("cannot open {database}: {error}."),
            false => anyhow!("cannot open {database}: {error}. {fix}."),
        })
    }
}

pub(super) async fn open_sqlite(path: &Path, migrator: &Migrator) -> Result<Store> {
    if path.exists() {
        let applied = applied_schema(&mut Conn::Sqlite(read_only(path)?), migrator).await?;
        if applied > 0 && applied < newest(migrator) {
            let copy = beside(path, &format!(".before-schema-{}", newest(migrator)));
            if !copy.exists() {
                backup(path, &copy).await?;
            }
        }
    } else {
        private_file(path)?;
    }
    let running = OpenOptions::new().create(true).append(true).read(true).open(lock_path(path))?;
    running.try_lock_shared().context("`parlor copy-to` is reading it")?;

    let connection = sqlite::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE, WRITER_PRAGMAS)?;
    let options = SqliteConnectOptions::new().filename(path).pragma("secure_delete", "ON");
    let mut migrating = options.disable_statement_logging().connect().await?;
    migrator.run(&mut migrating).await?;
    migrating.close().await?;

    let store = Store(Backend::Sqlite {
        readers: Arc::new(Readers::new(path.into())),
        writer: Writer::start(connection)?,
        _running: Arc::new(running),
    });
    // No other process shares this file, so turns that were booked in it are void.
    // This also proves that it can be written.
    store.execute(sql("DELETE FROM identifies")).await?;
    Ok(store)
}

async fn open_postgres(options: &PgConnectOptions) -> Result<Store> {
    let pool = connect_postgres(options).await?;
    applied_schema(&mut Conn::Postgres(pool.acquire().await?), &POSTGRES_MIGRATIONS).await?;
    // This takes a lock, so processes can start together.
    POSTGRES_MIGRATIONS.run(&pool).await?;
    Ok(Store(Backend::Postgres(pool)))
}

pub(super) async fn connect_postgres(options: &PgConnectOptions) -> Result<PgPool> {
    // A pool reports only that it timed out, so ask once without it to learn the cause.
    let first = tokio::time::timeout(Duration::from_secs(10), options.connect())
        .await
        .context("it did not answer")??;
    first.close().await?;
    Ok(PgPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(WAIT_MAX)
        .connect_lazy_with(options.clone()))
}

pub(super) fn read_only(path: &Path) -> Result<rusqlite::Connection> {
    ensure!(path.is_file(), "there is no database at {}", path.display());
    Ok(sqlite::connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY, "")?)
}

/// Creates a file that only its owner can read, since it will hold players' data.
pub(super) fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

pub(super) fn lock_path(database: &Path) -> PathBuf {
    beside(database, "-lock")
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
