//! The database, and the only SQL. Every statement runs on both SQLite and PostgreSQL.

// What is stored.
mod dailies;
mod erase;
mod guilds;
mod matches;
mod members;
mod rankings;
mod results;
mod saves;
mod schedule;
mod shards;
mod standings;
mod stats;

mod backup;
mod copy;
mod database;
mod open;
mod schema;

// How a statement gets to the database.
mod readers;
mod sql;
mod sqlite;
mod transactions;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;

pub use backup::backup;
pub use copy::copy_to_postgres;
pub use database::Database;
pub use matches::{Match, Notice, Place, Recent};
pub use rankings::Board;
use readers::{Reach, Readers};
pub use saves::{OPEN_MATCHES_MAX, Revision};
pub use schedule::Due;
use sql::{Conn, Sql, sql};
use transactions::Transaction;
use writer::Writer;

use crate::games::Unreadable;
use crate::ids::{MatchId, UserId};

/// For a connection or a lock. Short enough that a player gets an apology in time.
const WAIT_MAX: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct Store(Backend);

#[derive(Clone)]
enum Backend {
    /// `_running` is a lock that tells `parlor copy-to` that the file is in use.
    Sqlite {
        readers: Arc<Readers>,
        writer: Writer,
        _running: Arc<std::fs::File>,
    },
    Postgres(PgPool),
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the match changed while it was being saved")]
    Conflict,
    #[error("a player has too many open matches")]
    TooManyOpen(UserId),
    #[error("match {0} cannot be read: {1}")]
    Unreadable(MatchId, Unreadable),
    #[error("stored data is damaged: {0}")]
    Damaged(String),
    #[error("the write was abandoned: {0}")]
    Abandoned(String),
    #[error("a statement panicked")]
    Panicked,
    #[error("too many statements are waiting")]
    Busy,
    #[error("the database is closed")]
    Closed,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Postgres(#[from] sqlx::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Store {
    /// Whether other processes may be using the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self.0, Backend::Postgres(_))
    }

    pub async fn ping(&self) -> Result<()> {
        sql("SELECT 1 FROM matches LIMIT 1").all(&mut self.read().await?).await.map(drop)
    }

    /// Waits for the writes that are queued, and leaves an SQLite database as one file.
    pub async fn close(&self) {
        match &self.0 {
            Backend::Sqlite { readers, writer, .. } => {
                readers.close();
                writer.close().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }

    async fn read(&self) -> Result<Conn> {
        self.connection(Reach::Scan).await
    }

    /// As [`Self::read`], for statements that fetch a few rows by their keys.
    async fn look_up(&self) -> Result<Conn> {
        self.connection(Reach::Keys).await
    }

    async fn connection(&self, reach: Reach) -> Result<Conn> {
        Ok(match &self.0 {
            Backend::Sqlite { readers, .. } => Conn::SqliteReaders(Arc::clone(readers), reach),
            Backend::Postgres(pool) => Conn::Postgres(pool.acquire().await?),
        })
    }

    /// Returns once the transaction is on disk.
    async fn write<D, T>(&self, data: D, transaction: Transaction<D, T>) -> Result<T>
    where
        D: Send + Sync + 'static,
        T: Send + 'static,
    {
        let (write, outcome) = transactions::prepare(data, transaction);
        match &self.0 {
            Backend::Sqlite { writer, .. } => writer.enqueue(write)?,
            // PostgreSQL groups commits by itself. The task sees the transaction out even if the caller leaves.
            Backend::Postgres(pool) => {
                let mut conn = Conn::Postgres(pool.acquire().await?);
                tokio::spawn(async move { transactions::commit(&mut conn, vec![write]).await });
            }
        }
        outcome.await
    }

    /// Writes with one statement, and returns how many rows it changed.
    async fn execute(&self, statement: Sql) -> Result<u64> {
        match &self.0 {
            Backend::Sqlite { .. } => {
                self.write(statement, |conn, statement| Box::pin(statement.execute(conn))).await
            }
            // It is atomic by itself, and BEGIN and COMMIT would be two more round trips.
            Backend::Postgres(pool) => {
                statement.execute(&mut Conn::Postgres(pool.acquire().await?)).await
            }
        }
    }
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
