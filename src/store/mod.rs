//! The database, and the only SQL. Every statement runs on both SQLite and PostgreSQL.
//!
//! A column written as `scope_id + 0` cannot be looked up by index. That keeps SQLite off an index
//! of a whole leaderboard where one player's is wanted; `tests/plans.rs` checks every statement.

mod db;
mod digest;
mod erase;
mod identifies;
mod invitations;
mod matches;
mod outbox;
mod restores;
mod scores;
mod servers;
mod uptime;
mod usage;

use std::sync::Arc;

use anyhow::Context;

use tokio::sync::Mutex;

pub use db::{
    Age, Claim, Database, Error, Result, ShardLocks, StagedBackup, backup, beside, check_folder,
    copy_to_postgres, full_path, give_to_owner, inspect, is_own_copy,
};
use db::{Conn, Db, Row, Sql, sql};
pub use erase::erasures::KEPT_FOR as ERASURES_KEPT_FOR;
pub use invitations::{BLOCKS_MAX, Invitation};
pub use matches::boards::{DrawnBoard, Notice, StoredBoard};
pub use matches::load::Match;
pub use matches::recent::Recent;
pub use matches::saves::Revision;
pub use matches::seats::{Cursor, OPEN_MATCHES_MAX};
pub use matches::timers::{DUE_PER_PAGE, Due, DueMatch};
pub use outbox::{Parent, QueuedTask, Task};
pub use restores::RestoreNote;
pub use scores::rankings::Ladder;
pub use servers::reminders::{IGNORED_MAX, REMINDERS_MAX, Reminder, Topic};
pub use servers::sanctions::{Decision, Measure, SANCTIONS_MAX, Sanction, Target};
pub use servers::schedules::{Addition, Card, EMPTIES_MAX, Hindrance, SCHEDULES_MAX, Schedule};
pub use servers::settings::{ServerSettings, SettingChange};
pub use servers::setups::{DailyPost, Nudge, Obstacle, Setup};

pub use uptime::Absence;
pub use usage::Usage;

use crate::engine::Registry;

#[derive(Clone)]
pub struct Store {
    db: Db,
    pub games: Registry,
    /// Held for each step of an erasure, so that a move waits behind one step at most.
    erasing: Arc<Mutex<()>>,
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database, games: Registry) -> anyhow::Result<Self> {
        let store = Self { db: Db::open(database).await?, games, erasing: Arc::default() };
        store.fill_overall().await.context("cannot fill in the Overall leaderboard. Nothing is lost, and the next start goes on with it")?;
        Ok(store)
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
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
