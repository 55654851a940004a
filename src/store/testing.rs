//! A database for one test: PostgreSQL if `PARLOR_TEST_POSTGRES` names a server, and otherwise SQLite.

use std::sync::Arc;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};

pub use super::db::simulated::Disk;
use super::db::{data_tables, last_alive};
use super::{Database, RestoreNote, Store, sql};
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
    /// The rows of `from`, such as `levels WHERE level > 1`, each as its `columns` with spaces between.
    pub async fn lines(&self, columns: &str, from: &str) -> Vec<String> {
        let cells =
            columns.split(' ').map(|column| format!("COALESCE(CAST({column} AS TEXT), '-')"));
        let select =
            format!("SELECT {} AS line FROM {from}", Vec::from_iter(cells).join(" || ' ' || "));
        let mut lines =
            sql(AssertSqlSafe(select)).column(&mut self.db.scan(), "line").await.unwrap();
        lines.sort();
        lines
    }

    /// Keeps a copy of every table, in a way that works on both databases.
    pub async fn copy_tables(&self) {
        self.for_each_table(&[
            "DROP TABLE IF EXISTS copy_of_@",
            "CREATE TABLE copy_of_@ AS SELECT * FROM @",
        ])
        .await;
    }

    /// Puts back what [`Self::copy_tables`] kept, and returns the note that a restore would leave.
    pub async fn put_tables_back(&self) -> RestoreNote {
        let reading = self
            .db
            .write((), |conn, ()| Box::pin(async { Ok(RestoreNote::read(conn).await.unwrap()) }));
        let mut note = reading.await.unwrap();
        self.for_each_table(&["DELETE FROM @", "INSERT INTO @ SELECT * FROM copy_of_@"]).await;
        note.backup_alive_until = last_alive(&mut self.db.scan()).await.unwrap();
        note
    }

    pub async fn tables(&self) -> Vec<String> {
        self.db
            .write((), |conn, ()| Box::pin(async { Ok(data_tables(conn).await.unwrap()) }))
            .await
            .unwrap()
    }

    async fn for_each_table(&self, templates: &[&str]) {
        for table in self.tables().await {
            if !table.starts_with("copy_of_") {
                let statements =
                    templates.iter().map(|text| sql(AssertSqlSafe(text.replace('@', &table))));
                self.db.execute_all(statements.collect()).await.unwrap();
            }
        }
    }

    /// As [`Store::close`], for a store from [`Scratch::open_on`].
    pub fn close_on_disk(&self) {
        let mut db = self.db.clone();
        db.disk.take().unwrap().finish(db.close());
    }
}
