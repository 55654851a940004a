//! The database, and the only SQL. Every statement runs on both SQLite and PostgreSQL.

mod copy;
mod dailies;
mod erase;
mod guilds;
mod matches;
mod open;
mod rankings;
mod results;
mod saves;
mod schedule;
mod shards;
mod sql;
mod writer;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::{PgPool, SqlitePool};

pub use copy::copy_to_postgres;
pub use matches::{Match, Notice, Place, Recent};
pub use open::{Database, backup};
pub use saves::{OPEN_MATCHES_MAX, Revision};
use sql::{Conn, sql};
use writer::{Extent, Writer};

use crate::games::Unreadable;
use crate::ids::{MatchId, UserId};

#[derive(Clone)]
pub struct Store(Backend);

#[derive(Clone)]
enum Backend {
    /// `_running` is a lock that tells `parlor copy-to` that the file is in use.
    Sqlite {
        readers: SqlitePool,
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
    #[error("too many writes are waiting")]
    Busy,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Statements that take effect together or not at all. They may be run more than once.
type Transaction<D, T> = for<'a> fn(&'a mut Conn, &'a D) -> BoxFuture<'a, Result<T>>;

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
                readers.close().await;
                writer.close().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }

    async fn read(&self) -> Result<Conn> {
        Ok(match &self.0 {
            Backend::Sqlite { readers, .. } => Conn::Sqlite(readers.acquire().await?),
            Backend::Postgres(pool) => Conn::Postgres(pool.acquire().await?),
        })
    }

    /// Returns once the transaction is on disk.
    async fn write<D, T>(
        &self,
        extent: Extent,
        data: D,
        transaction: Transaction<D, T>,
    ) -> Result<T>
    where
        D: Send + Sync + 'static,
        T: Send + 'static,
    {
        let (write, outcome) = writer::prepare(extent, data, transaction);
        match &self.0 {
            Backend::Sqlite { writer, .. } => writer.enqueue(write)?,
            // PostgreSQL groups commits by itself. The task sees the transaction out even if the caller leaves.
            Backend::Postgres(_) => {
                let mut conn = self.read().await?;
                tokio::spawn(async move { writer::commit(&mut conn, vec![write]).await });
            }
        }
        outcome.await.map_err(|_| Error::Abandoned("the database is closed".into()))?
    }

    /// Writes with one statement, and returns how many rows it changed.
    async fn execute(&self, statement: sql::Sql) -> Result<u64> {
        self.write(Extent::OneStatement, statement, |conn, statement| {
            Box::pin(statement.execute(conn))
        })
        .await
    }
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
