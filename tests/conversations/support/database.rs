//! A look into the bot's database from outside.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, Row, SqliteConnection};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Database {
    pub async fn new_postgres() -> Self {
        Self::create_postgres("template1").await
    }

    pub async fn create_postgres(template: &str) -> Self {
        let (server, name) = (Self::server(), format!("parlor_test_{:x}", rand::random::<u64>()));
        server.query(&format!("CREATE DATABASE {name} TEMPLATE {template}")).await;
        Self::Postgres(format!("{}/{name}", server.url().rsplit_once('/').unwrap().0))
    }

    pub fn server() -> Self {
        Self::Postgres(
            std::env::var("PARLOR_TEST_POSTGRES")
                .expect("PARLOR_TEST_POSTGRES should name a server"),
        )
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => format!("sqlite://{}", path.display()),
            Self::Postgres(url) => url.clone(),
        }
    }

    pub async fn sqlite(&self) -> SqliteConnection {
        let Self::Sqlite(path) = self else { panic!("this test is for SQLite") };
        SqliteConnectOptions::new().filename(path).connect().await.unwrap()
    }

    /// Runs statements, and returns the first column, which must be text.
    pub async fn try_query(&self, sql: &str) -> sqlx::Result<Vec<String>> {
        let query = sqlx::raw_sql(AssertSqlSafe(sql));
        Ok(match self {
            Self::Sqlite(_) => {
                let mut connection = self.sqlite().await;
                let rows = query.fetch_all(&mut connection).await?;
                connection.close().await?;
                rows.iter().map(|row| row.get(0)).collect()
            }
            Self::Postgres(url) => query
                .fetch_all(&mut PgConnection::connect(url).await?)
                .await?
                .iter()
                .map(|row| row.get(0))
                .collect(),
        })
    }

    pub async fn query(&self, sql: &str) -> Vec<String> {
        self.try_query(sql).await.unwrap()
    }

    pub async fn count(&self, from: &str) -> usize {
        self.query(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {from}")).await[0].parse().unwrap()
    }

    /// Every row of every table, as text, by table.
    pub async fn dump(&self) -> BTreeMap<String, Vec<String>> {
        let is_sqlite = matches!(self, Self::Sqlite(_));
        let tables = if is_sqlite {
            "SELECT name FROM sqlite_schema WHERE type = 'table'"
        } else {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
        };
        let mut dump = BTreeMap::new();
        for table in self
            .query(tables)
            .await
            .into_iter()
            .filter(|table| !table.starts_with('_') && !table.starts_with("sqlite"))
        {
            let row = match is_sqlite {
                true => self
                    .query(&format!(
                        "SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"
                    ))
                    .await
                    .join(" || ',' || "),
                false => format!("CAST({table} AS TEXT)"),
            };
            dump.insert(table.clone(), self.query(&format!("SELECT {row} FROM {table}")).await);
        }
        dump
    }

    /// Each match's id and stored state.
    pub async fn states(&self) -> Vec<(u64, Value)> {
        let rows = self.query("SELECT id || ' ' || state FROM matches ORDER BY id").await;
        rows.iter()
            .map(|row| row.split_once(' ').unwrap())
            .map(|(id, state)| (id.parse().unwrap(), state.parse().unwrap()))
            .collect()
    }

    /// Makes any update of a match fail while `condition` holds of it.
    pub async fn refuse_updates(&self, condition: &str) {
        self.query(&match self {
            Self::Sqlite(_) => format!("CREATE TRIGGER refuse BEFORE UPDATE ON matches WHEN {condition} BEGIN SELECT RAISE(ABORT, 'refused'); END"),
            Self::Postgres(_) => format!("ALTER TABLE matches ADD CONSTRAINT refuse CHECK (NOT ({})) NOT VALID", condition.replace("NEW.", "")),
        })
        .await;
    }

    pub async fn allow_updates(&self) {
        self.query(if matches!(self, Self::Sqlite(_)) {
            "DROP TRIGGER refuse"
        } else {
            "ALTER TABLE matches DROP CONSTRAINT refuse"
        })
        .await;
    }

    /// Makes every deletion pass over a player's standings, so that a reset cannot finish.
    pub async fn keep_standings_of(&self, user: u64) {
        self.query(&match self {
            Self::Sqlite(_) => format!("CREATE TRIGGER keep BEFORE DELETE ON standings WHEN OLD.user_id = {user} BEGIN SELECT RAISE(IGNORE); END"),
            Self::Postgres(_) => format!("CREATE RULE keep AS ON DELETE TO standings WHERE OLD.user_id = {user} DO INSTEAD NOTHING"),
        })
        .await;
    }

    pub async fn release_standings(&self) {
        let is_sqlite = matches!(self, Self::Sqlite(_));
        self.query(if is_sqlite { "DROP TRIGGER keep" } else { "DROP RULE keep ON standings" })
            .await;
    }

    /// Runs `meanwhile`, during which the migration to `schema` hangs at its last statement.
    pub async fn stall_migration(&self, schema: usize, meanwhile: impl Future<Output = ()>) {
        let Self::Postgres(url) = self else {
            let for_ever = "WITH RECURSIVE again (n) AS (SELECT 1 UNION ALL SELECT n FROM again) SELECT COUNT(*) FROM again";
            self.query(&format!("CREATE TRIGGER stall BEFORE INSERT ON _sqlx_migrations WHEN NEW.version = {schema} BEGIN SELECT ({for_ever}); END")).await;
            meanwhile.await;
            self.query("DROP TRIGGER stall").await;
            return;
        };
        // The migration's own row waits to learn whether this one is committed, which it never is.
        let mut rival = PgConnection::connect(url).await.unwrap();
        let insert = format!(
            "BEGIN; INSERT INTO _sqlx_migrations VALUES ({schema}, '', now(), true, '', 0)"
        );
        sqlx::raw_sql(AssertSqlSafe(insert)).execute(&mut rival).await.unwrap();
        meanwhile.await;
        rival.close().await.unwrap();
    }

    /// Holds a lock that stops every move from being saved, until what it returns is dropped.
    pub async fn lock(&self) -> Box<dyn Send> {
        match self {
            Self::Sqlite(_) => {
                let mut connection = self.sqlite().await;
                sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
                Box::new(connection)
            }
            Self::Postgres(url) => {
                let mut connection = PgConnection::connect(url).await.unwrap();
                sqlx::raw_sql("BEGIN; LOCK matches IN EXCLUSIVE MODE")
                    .execute(&mut connection)
                    .await
                    .unwrap();
                Box::new(connection)
            }
        }
    }
}

/// The start of a statement that can select `n`, from 1 to `count`, from `numbers`.
pub fn numbers(count: u64) -> String {
    format!(
        "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
    )
}
