//! A database for one test: PostgreSQL if `PARLOR_TEST_POSTGRES` names a server, and otherwise SQLite.

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};

use super::{Database, Store};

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
        Store::open(&self.database).await.unwrap()
    }
}
