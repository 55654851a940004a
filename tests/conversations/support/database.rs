//! A look into the bot's database from outside.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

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
        let server = std::env::var("PARLOR_TEST_POSTGRES")
            .expect("PARLOR_TEST_POSTGRES should name a server");
        let name = format!("parlor_test_{:x}", rand::random::<u64>());
        Self::Postgres(server.clone()).query(&format!("CREATE DATABASE {name}")).await;
        Self::Postgres(format!("{}/{name}", server.rsplit_once('/').unwrap().0))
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

    /// Moves every stored moment back by `time`, and records the bot as up or down for the gap.
    pub async fn age(&self, time: Duration, was_up: bool) {
        fn shift(value: &mut Value, millis: i64) {
            match value {
                Value::Object(fields) => fields.values_mut().for_each(|field| shift(field, millis)),
                _ if let Some(moment @ 1_000_000_000_000..) = value.as_i64() => {
                    *value = (moment - millis).into()
                }
                _ => {}
            }
        }
        let millis = time.as_millis() as i64;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
        let mut script = match was_up {
            true => {
                format!("BEGIN; INSERT INTO uptime VALUES (1, 0, {}, {now});", now % 1_000_000_000)
            }
            false => format!(
                "BEGIN; UPDATE uptime SET alive_from = alive_from - {millis}, alive_until = alive_until - {millis};"
            ),
        };
        for (id, mut state) in self.states().await {
            shift(&mut state, millis);
            script += &format!(
                "UPDATE matches SET state = '{state}', wake_at = wake_at - {millis} WHERE id = {id};"
            );
        }
        self.query(&(script + "COMMIT")).await;
    }
}
