//! The database, and the only SQL. Every statement runs on both SQLite and PostgreSQL.
//!
//! A column written as `scope_id + 0` cannot be looked up by index. That keeps SQLite off an index
//! of a whole leaderboard where one player's is wanted; `tests/plans.rs` checks every statement.

mod boards;
mod dailies;
mod db;
mod erase_scope;
mod erase_scores;
mod forget;
mod identifies;
mod matches;
mod members;
mod outbox;
mod rankings;
mod recent;
mod record;
mod results;
mod saves;
mod schedule;
mod scopes;
mod seasons;
mod seats;
mod setups;
mod solves;
mod standings;
mod stats;
mod summary;
mod uptime;

use std::sync::Arc;

use tokio::sync::Mutex;

pub use boards::{Board, DrawnBoard, Notice};
pub use db::{
    Age, Claim, Database, Error, Result, backup, check_folder, copy_to_postgres, inspect,
};
use db::{Conn, Db, Row, Sql, sql};
pub use matches::Match;
pub use outbox::{Owed, Parent, Task};
pub use rankings::Ladder;
pub use recent::Recent;
pub use saves::Revision;
pub use schedule::{DUE_PER_PAGE, Due, DueMatch};
pub use seats::{Cursor, OPEN_MATCHES_MAX};
pub use setups::{DailyPost, Fault, Settings, Setup};

use crate::engine::Registry;

/// Erasures go this many rows at a time, so that moves are saved in between.
const ERASE_ROWS: i64 = 250;

#[derive(Clone)]
pub struct Store {
    db: Db,
    games: Registry,
    /// Held for each step of an erasure, so that a move waits behind one step at most.
    erasing: Arc<Mutex<()>>,
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database, games: Registry) -> anyhow::Result<Self> {
        Ok(Self { db: Db::open(database).await?, games, erasing: Arc::default() })
    }

    /// Whether other processes may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.db.is_shared()
    }

    /// Finishes what erasures leave to do in the database's files. Runs for ever.
    pub async fn keep_scrubbed(&self) {
        self.db.keep_scrubbed().await;
    }

    pub async fn close(&self) {
        self.db.close().await;
    }

    /// Repeats statements that each take `$1` and a limit in `$2`, until they change nothing.
    /// Returns whether they changed anything.
    async fn drain(&self, statements: &[&'static str], key: i64) -> Result<bool> {
        let mut changed = false;
        loop {
            let step = statements.iter().map(|&text| sql(text).bind(key).bind(ERASE_ROWS));
            let _turn = self.erasing.lock().await;
            match self.db.execute_all(step.collect()).await {
                Ok(0) => return Ok(changed),
                Ok(_) | Err(Error::Conflict) => changed = true,
                Err(error) => return Err(error),
            }
        }
    }
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
