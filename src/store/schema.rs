//! The migrations, and how far a database has had them.

use anyhow::{Result, ensure};
use sqlx::migrate::Migrator;

use super::{Conn, sql};

// Cargo does not notice a new file in these folders by itself; a test checks that none is missed.
pub static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
pub static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

#[derive(Debug, thiserror::Error)]
#[error(
    "it was written by a newer parlor (schema {0}) and has been left untouched. Upgrade parlor, or restore a backup"
)]
pub struct TooNew(i64);

pub fn newest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The newest migration that the database has had. Fails if `migrator` does not know it.
pub async fn applied_schema(conn: &mut Conn, migrator: &Migrator) -> Result<i64> {
    if !table_names(conn).await?.iter().any(|name| name == MIGRATIONS_TABLE) {
        return Ok(0);
    }
    let applied = sql("SELECT MAX(version) AS version FROM _sqlx_migrations").one(conn).await?;
    let applied = applied.get::<Option<i64>>("version")?.unwrap_or(0);
    ensure!(applied <= newest(migrator), TooNew(applied));
    Ok(applied)
}

/// Every table but those that each database keeps for itself.
pub async fn data_tables(conn: &mut Conn) -> Result<Vec<String>> {
    Ok(table_names(conn)
        .await?
        .into_iter()
        .filter(|name| ![MIGRATIONS_TABLE, "milestones"].contains(&name.as_str()))
        .collect())
}

async fn table_names(conn: &mut Conn) -> super::Result<Vec<String>> {
    let statement = match conn {
        Conn::Sqlite(_) | Conn::SqliteReaders(..) => {
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        }
        Conn::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    sql(statement).column(conn, "name").await
}
