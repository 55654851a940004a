//! The connection to either database: opening, reading, writing, backing up and copying.
//! It knows no table of parlor's.

mod backup;
mod claim;
mod copy;
mod database;
mod error;
mod files;
mod grouped;
mod inspect;
mod open;
mod readers;
mod restore;
mod schema;
mod scrub;
mod shard_locks;
mod sql;
mod transactions;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use sqlx::pool::PoolConnection;
use sqlx::{PgPool, Postgres};

pub use backup::backup;
pub use claim::Claim;
pub use copy::copy_to_postgres;
pub use database::Database;
pub use error::{Error, Result};
pub use files::{beside, full_path, give_to_owner, is_own_copy, private_file};
use grouped::Update;
pub use inspect::{Age, Onlooker, check_folder, inspect};
pub use open::look_at;
use readers::Readers;
pub use restore::StagedBackup;
pub use schema::{data_tables, last_alive};
use scrub::Scrubs;
pub use shard_locks::ShardLocks;
pub use sql::{Conn, ROWS_MAX, Row, Sql, Value, sql, sql_for_rows};
use transactions::Transaction;
use writer::Writer;

/// The longest wait for a connection or a lock. It is short enough that a player gets an apology in time.
const WAIT_MAX: Duration = Duration::from_millis(1500);
/// The longest that a whole call may take, so that a disk or a connection that hangs holds nothing up for good.
const CALL_MAX: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub struct Db {
    backend: Arc<Backend>,
    scrubs: Arc<Scrubs>,
    #[cfg(test)]
    pub disk: Option<Arc<simulated::Disk>>,
}

#[expect(clippy::large_enum_variant, reason = "a process has one")]
enum Backend {
    Sqlite {
        /// Presses read through connections of their own, which no long read can use up.
        look_ups: Readers,
        scans: Readers,
        writer: Writer,
    },
    Postgres(PgPool),
}

/// How much of the database a read may touch.
#[derive(Clone, Copy)]
pub enum Reach {
    /// A few rows, by their keys.
    Keys,
    Scan,
}

impl Db {
    fn new(backend: Backend) -> Self {
        Self {
            backend: Arc::new(backend),
            scrubs: Arc::default(),
            #[cfg(test)]
            disk: None,
        }
    }

    /// Whether other processes may be using the same database.
    pub fn is_shared(&self) -> bool {
        matches!(*self.backend, Backend::Postgres(_))
    }

    /// From now on, writes fail if SQLite's files have been deleted, moved or replaced.
    pub fn look_for_files(&self) {
        if let Backend::Sqlite { writer, .. } = &*self.backend {
            writer.look_for_files();
        }
    }

    /// Waits for the writes that are queued, and leaves an SQLite database as one file.
    pub async fn close(&self) {
        match &*self.backend {
            Backend::Sqlite { look_ups, scans, writer, .. } => {
                tokio::join!(look_ups.close(), scans.close());
                self.finish_scrub().await;
                writer.close().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }

    /// A connection for statements that may read any number of rows.
    pub fn scan(&self) -> Conn<'_> {
        Conn::Reader(self, Reach::Scan)
    }

    /// A connection for statements that fetch a few rows by their keys.
    pub fn look_up(&self) -> Conn<'_> {
        Conn::Reader(self, Reach::Keys)
    }

    async fn read(&self, statement: &Sql, reach: Reach) -> Result<Vec<Row>> {
        self.in_time(async {
            match (&*self.backend, reach) {
                (Backend::Sqlite { look_ups: pool, .. }, Reach::Keys)
                | (Backend::Sqlite { scans: pool, .. }, Reach::Scan) => pool.read(statement).await,
                (Backend::Postgres(pool), _) => {
                    let mut lease = Lease::take(pool).await?;
                    let rows = statement.all_on_postgres(lease.conn()).await;
                    lease.give_back();
                    rows
                }
            }
        })
        .await
    }

    /// Returns once the transaction is on disk. One that runs out of time may yet be committed.
    pub async fn write<D, T>(&self, data: D, transaction: Transaction<D, T>) -> Result<T>
    where
        D: Send + Sync + 'static,
        T: Send + 'static,
    {
        self.in_time(async {
            let (write, outcome) = transactions::prepare(data, transaction);
            match &*self.backend {
                Backend::Sqlite { writer, .. } => writer.enqueue(write)?,
                // PostgreSQL groups commits by itself.
                Backend::Postgres(pool) => {
                    let mut lease = Lease::take(pool).await?;
                    transactions::commit(&mut Conn::Postgres(lease.conn()), vec![write]).await;
                    lease.give_back();
                }
            }
            outcome.await
        })
        .await
    }

    /// Writes with one statement, and returns how many rows it changed.
    pub async fn execute(&self, statement: Sql) -> Result<u64> {
        self.in_time(async {
            match &*self.backend {
                Backend::Sqlite { writer, .. } => {
                    let (write, outcome) = transactions::prepare_statement(statement);
                    writer.enqueue(write)?;
                    outcome.await
                }
                Backend::Postgres(pool) => {
                    let mut lease = Lease::take(pool).await?;
                    let changed = statement.execute(&mut Conn::Postgres(lease.conn())).await;
                    lease.give_back();
                    changed
                }
            }
        })
        .await
    }

    /// Updates the row with this `id`, in one statement with any others that are waiting, and
    /// returns whether it did. `template` is for [`sql_for_rows`], and returns the ids it changed.
    pub async fn update(
        &self,
        template: &'static str,
        id: i64,
        values: Vec<Value>,
    ) -> Result<bool> {
        self.scrubs.note_play();
        let Backend::Sqlite { writer, .. } = &*self.backend else {
            return Ok(self.execute(sql_for_rows(template, &[values])).await? == 1);
        };
        self.in_time(async {
            let (update, outcome) = Update::new(template, id, values);
            writer.enqueue_update(update)?;
            outcome.await
        })
        .await
    }

    /// Writes with several statements at once, and returns how many rows they changed.
    pub async fn execute_all(&self, statements: Vec<Sql>) -> Result<u64> {
        self.write(statements, |conn, statements| {
            Box::pin(async move {
                let mut changed = 0;
                for statement in statements {
                    changed += statement.execute(conn).await?;
                }
                Ok(changed)
            })
        })
        .await
    }

    /// It is no `async fn`, whose future would hold `call` twice.
    fn in_time<T>(&self, call: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
        #[cfg(test)]
        let call = simulated::Disk::run(self.disk.as_deref(), call);
        tokio::time::timeout(CALL_MAX, call).map(|outcome| outcome.unwrap_or(Err(Error::TimedOut)))
    }
}

/// A pooled connection that is thrown away unless its call ends. One that has gone silent would
/// otherwise keep its place in the pool for ever.
struct Lease(Option<PoolConnection<Postgres>>);

impl Lease {
    async fn take(pool: &PgPool) -> Result<Self> {
        // Boxed, since room for making a connection would otherwise be part of every call's future.
        Ok(Self(Some(Box::pin(pool.acquire()).await?)))
    }

    fn conn(&mut self) -> &mut sqlx::PgConnection {
        self.0.as_mut().expect("only the end of a lease takes its connection")
    }

    fn give_back(mut self) {
        self.0.take();
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(PoolConnection::detach));
    }
}

#[cfg(test)]
pub mod simulated;
#[cfg(test)]
mod tests;
