//! Opening, migrating and backing up the database.

use std::fs::{File, OpenOptions};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgPool, SqlitePool};

use super::{Backend, Conn, Store, Writer, sql};

// Cargo does not notice a new file in these folders by itself; a test checks that none is missed.
pub(super) static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
pub(super) static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 16;
/// Short enough that a player gets an apology in time.
const WAIT_MAX: Duration = Duration::from_millis(1500);

/// Where the data lives.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Database {
    type Err = &'static str;

    /// An error never repeats the URL, which may hold a password.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let options = url
                .parse::<PgConnectOptions>()
                .map_err(|_| "should look like postgres://user:password@host/name")?;
            return Ok(Self::Postgres(Box::new(options.disable_statement_logging())));
        }
        let Some(rest) = url.strip_prefix("sqlite:") else {
            return Err("should be like sqlite://parlor.db or postgres://user:password@host/name");
        };
        if matches!(rest.trim_start_matches('/'), "" | ":memory:") || rest.contains("mode=memory") {
            return Err(
                "must name a file, such as sqlite://parlor.db, or games would not survive a restart",
            );
        }
        let options = url
            .parse::<SqliteConnectOptions>()
            .map_err(|_| "should look like sqlite://parlor.db")?;
        Ok(Self::Sqlite(options.get_filename().into()))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                write!(
                    f,
                    "the PostgreSQL database {name} at {}:{}",
                    options.get_host(),
                    options.get_port()
                )
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "it was written by a newer parlor (schema {0}) and has been left untouched. Upgrade parlor, or restore a backup"
)]
struct TooNew(i64);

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
        let applied =
            applied_schema(&mut Conn::Sqlite(read_only(path).await?.acquire().await?), migrator)
                .await?;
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

    let options = sqlite_options(path);
    let writing = options
        .clone()
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Erased data is overwritten, not merely marked as free.
        .pragma("secure_delete", "ON")
        .pragma("journal_size_limit", "16777216");
    let pool = SqlitePoolOptions::new().max_connections(1).connect_with(writing).await?;
    migrator.run(&pool).await?;
    let writer = Writer::start(pool).await?;
    let readers = SqlitePoolOptions::new()
        .max_connections(SQLITE_READERS)
        .acquire_timeout(WAIT_MAX)
        .test_before_acquire(false)
        // Every commit empties a reader's cache, so a large one would only hold memory.
        .connect_with(options.pragma("query_only", "ON").pragma("cache_size", "-256"))
        .await?;
    let store = Store(Backend::Sqlite { readers, writer, _running: Arc::new(running) });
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

fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(WAIT_MAX).disable_statement_logging()
}

pub(super) async fn read_only(path: &Path) -> Result<SqlitePool> {
    ensure!(path.is_file(), "there is no database at {}", path.display());
    Ok(SqlitePoolOptions::new()
        .max_connections(1)
        .connect_with(sqlite_options(path).read_only(true))
        .await?)
}

pub(super) fn newest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The newest migration that the database has had. Fails if `migrator` does not know it.
pub(super) async fn applied_schema(conn: &mut Conn, migrator: &Migrator) -> Result<i64> {
    if !table_names(conn).await?.iter().any(|name| name == MIGRATIONS_TABLE) {
        return Ok(0);
    }
    let applied = sql("SELECT MAX(version) AS version FROM _sqlx_migrations").one(conn).await?;
    let applied = applied.get::<Option<i64>>("version")?.unwrap_or(0);
    ensure!(applied <= newest(migrator), TooNew(applied));
    Ok(applied)
}

pub(super) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

pub(super) async fn table_names(conn: &mut Conn) -> super::Result<Vec<String>> {
    let statement = match conn {
        Conn::Sqlite(_) => {
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        }
        Conn::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    sql(statement).column(conn, "name").await
}

/// Makes a consistent copy of an SQLite database, even one in use. Never overwrites a file.
pub async fn backup(source: &Path, target: &Path) -> Result<()> {
    let mut conn = Conn::Sqlite(read_only(source).await?.acquire().await?);
    // An absolute path, because SQLite gives names such as `:memory:` meanings of their own.
    let absolute = std::path::absolute(target)?;
    let name = absolute.to_str().context("the backup's name must be valid Unicode")?;
    let file = match private_file(target) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!(
                "{} already exists, and a backup never overwrites. Choose another name",
                target.display()
            )
        }
        created => created.with_context(|| format!("cannot create {}", target.display()))?,
    };
    if let Err(error) = sql("VACUUM INTO $1").bind(name).execute(&mut conn).await {
        std::fs::remove_file(target)?;
        bail!("cannot copy {} to {}: {error}", source.display(), target.display());
    }
    Ok(file.sync_all()?)
}

/// Creates a file that only its owner can read, since it will hold players' data.
fn private_file(path: &Path) -> io::Result<File> {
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
