//! A database for one test: PostgreSQL if `PARLOR_TEST_POSTGRES` names a server, and otherwise SQLite.

use std::sync::Arc;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};

pub use super::db::simulated::Disk;
use super::{Database, Store};
use crate::engine::Registry;
use crate::games::GAMES;

pub struct Scratch {
    pub database: Database,
    _folder: tempfile::TempDir,
}

impl Scratch {
    pub async fn new() -> Self {
        let Ok(server) = std::env::var("PARLOR_TEST_POSTGRES") else { return Self::sqlite() };
        let server: PgConnectOptions = server.parse().unwrap();
        let name = format!("parlor_test_{:x}", rand::random::<u64>());
        sqlx::query(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut server.connect().await.unwrap())
            .await
            .unwrap();
        Self { database: Database::Postgres(Box::new(server.database(&name))), ..Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { database: Database::Sqlite(folder.path().join("test.db")), _folder: folder }
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.database, GAMES).await.unwrap()
    }

    /// For a test on paused time.
    pub fn open_on(&self, disk: &Arc<Disk>, games: Registry) -> Store {
        let mut store = disk.finish(Store::open(&self.database, games)).unwrap();
        store.db.disk = Some(Arc::clone(disk));
        store
    }
}

impl Store {
    /// As [`Store::close`], for a store from [`Scratch::open_on`].
    pub fn close_on_disk(&self) {
        let mut db = self.db.clone();
        db.disk.take().unwrap().finish(db.close());
    }
}
