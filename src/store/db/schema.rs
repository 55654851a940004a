//! The migrations, and how far a database has had them.

use std::pin::pin;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use tokio::time::{Instant, timeout};

use super::{Conn, sql};
use crate::time::Timestamp;

include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

pub static SQLITE_MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| migrator(SQLITE));
pub static POSTGRES_MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| migrator(POSTGRES));

const PROGRESS_EVERY: Duration = Duration::from_secs(3);
const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

#[derive(Debug, thiserror::Error)]
#[error("it was written by a newer parlor (schema {0}) and has been left untouched")]
pub struct TooNew(i64);

fn migrator(files: &[(i64, &'static str, &'static str)]) -> Migrator {
    let migration = |&(version, description, text): &(i64, &'static str, &'static str)| {
        let text = text.into_sql_str();
        Migration::new(version, description.into(), MigrationType::Simple, text, false)
    };
    Migrator::with_migrations(files.iter().map(migration).collect())
}

/// Brings the database up to date. Each migration is one transaction, so a kill loses only time.
pub async fn migrate(conn: &mut Conn<'_>, migrator: &Migrator) -> Result<()> {
    let applied = applied_schema(conn, migrator).await?;
    if applied > 0 {
        for Migration { version, description, .. } in migrator.iter() {
            if *version > applied {
                let step = format!(
                    "migrating to schema {version} of {} ({description})",
                    newest(migrator)
                );
                with_progress(&step, run_to(*version, conn, migrator)).await?;
            }
        }
    } else {
        tracing::info!(
            "creating a new, empty database. If you expected scores, check DATABASE_URL and the folder that parlor started in"
        );
    }
    // This also checks that no migration has changed since it was applied.
    run_to(newest(migrator), conn, migrator).await
}

/// On PostgreSQL this takes a lock, so processes can start together.
async fn run_to(version: i64, conn: &mut Conn<'_>, migrator: &Migrator) -> Result<()> {
    match conn {
        Conn::Sqlite(conn) => migrator.run_to(version, &mut **conn).await?,
        Conn::Postgres(conn) => migrator.run_to(version, &mut **conn).await?,
        Conn::Reader(..) => bail!("a reader cannot migrate"),
    }
    Ok(())
}

/// Logs `step` as it begins, and again every few seconds for as long as it takes.
pub async fn with_progress<T>(step: &str, work: impl Future<Output = T>) -> T {
    tracing::info!("{step}");
    let (started, mut work) = (Instant::now(), pin!(work));
    loop {
        match timeout(PROGRESS_EVERY, &mut work).await {
            Ok(done) => return done,
            Err(_) => tracing::info!("still {step}, after {} s", started.elapsed().as_secs()),
        }
    }
}

pub fn newest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The newest migration that the database has had. Fails if `migrator` does not know it.
pub async fn applied_schema(conn: &mut Conn<'_>, migrator: &Migrator) -> Result<i64> {
    if !table_names(conn).await?.iter().any(|name| name == MIGRATIONS_TABLE) {
        return Ok(0);
    }
    let applied = sql("SELECT MAX(version) AS version FROM _sqlx_migrations").one(conn).await?;
    let applied = applied.get::<Option<i64>>("version")?.unwrap_or(0);
    ensure!(applied <= newest(migrator), TooNew(applied));
    Ok(applied)
}

/// Fails unless the migrations that the database has had are parlor's own, and were all finished.
pub async fn check_migrations(
    conn: &mut sqlx::SqliteConnection,
    migrator: &Migrator,
) -> Result<()> {
    let select = "SELECT version, checksum FROM _sqlx_migrations WHERE success ORDER BY version";
    let applied: Vec<(i64, Vec<u8>)> = sqlx::query_as(select).fetch_all(conn).await?;
    let own = migrator.iter().map(|migration| (migration.version, migration.checksum.to_vec()));
    ensure!(own.take(applied.len()).eq(applied), "it is not a backup of parlor's database");
    Ok(())
}

/// When a bot last ran on the database. Every schema has recorded this in the same way.
pub async fn last_alive(conn: &mut Conn<'_>) -> super::Result<Option<Timestamp>> {
    sql("SELECT MAX(alive_until) AS alive_until FROM uptime").one(conn).await?.get("alive_until")
}

/// Every table but sqlx's own.
pub async fn data_tables(conn: &mut Conn<'_>) -> Result<Vec<String>> {
    Ok(table_names(conn).await?.into_iter().filter(|name| name != MIGRATIONS_TABLE).collect())
}

async fn table_names(conn: &mut Conn<'_>) -> super::Result<Vec<String>> {
    let statement = if matches!(conn, Conn::Sqlite(_)) {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    } else {
        "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
    };
    sql(statement).column(conn, "name").await
}
