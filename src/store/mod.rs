//! The database, and the only SQL. Every statement runs on both SQLite and PostgreSQL.

mod dailies;
mod db;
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

use db::{Conn, Db, Row, Sql, sql};
pub use db::{Database, Error, Result, backup, copy_to_postgres};
pub use matches::{Match, Notice, Place, Recent};
pub use rankings::Board;
pub use saves::{OPEN_MATCHES_MAX, Revision};
pub use schedule::Due;

#[derive(Clone)]
pub struct Store {
    db: Db,
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database) -> anyhow::Result<Self> {
        Ok(Self { db: Db::open(database).await? })
    }

    /// Whether other processes may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.db.is_shared()
    }

    pub async fn ping(&self) -> Result<()> {
        sql("SELECT 1 FROM matches LIMIT 1").all(&mut self.db.scan()).await.map(drop)
    }

    pub async fn close(&self) {
        self.db.close().await;
    }
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
