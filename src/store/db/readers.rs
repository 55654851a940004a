//! SQLite's connections for reading. In WAL mode, they never wait for the writer.
//!
//! sqlx's own pool makes a round trip to a connection's thread each time that it is given back, which costs
//! as much as a look-up, and takes turns among them, so that each holds a copy of every statement.

use std::path::Path;

use parking_lot::Mutex;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Semaphore;

use super::open::{keep_plans, sqlite_options};
use super::{Error, Result, Row, Sql, WAIT_MAX};

pub struct Readers {
    options: SqliteConnectOptions,
    count: u32,
    turns: Semaphore,
    pub(super) idle: Mutex<Vec<SqliteConnection>>,
}

/// Gives its connection back even if the read is abandoned, which leaves an SQLite connection fit for use.
struct Loan<'a>(&'a Readers, Option<SqliteConnection>);

impl Readers {
    /// Connections are opened as they are needed, up to `count`.
    pub fn new(path: &Path, count: u32) -> Self {
        // Every commit empties a reader's cache, so a large one would only hold memory.
        let options = sqlite_options(path).pragma("query_only", "ON").pragma("cache_size", "-256");
        Self { options, count, turns: Semaphore::new(count as usize), idle: Mutex::default() }
    }

    pub async fn read(&self, statement: &Sql) -> Result<Vec<Row>> {
        let turn = tokio::time::timeout(WAIT_MAX, self.turns.acquire()).await;
        let _turn = turn.map_err(|_| Error::Busy)?.map_err(|_| Error::Closed)?;
        let mut loan = Loan(self, self.idle.lock().pop());
        let conn = match &mut loan.1 {
            Some(conn) => conn,
            none => none.insert(Box::pin(self.connect()).await?),
        };
        statement.all_on_sqlite(conn).await
    }

    async fn connect(&self) -> Result<SqliteConnection> {
        let mut conn = self.options.connect().await?;
        keep_plans(&mut conn).await?;
        Ok(conn)
    }

    /// Waits for the reads that are under way.
    pub async fn close(&self) {
        let _every_turn = self.turns.acquire_many(self.count).await;
        self.turns.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for conn in idle {
            let _ = conn.close().await;
        }
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.0.idle.lock().extend(self.1.take());
    }
}
