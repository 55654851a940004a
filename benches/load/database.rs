//! Filling, copying and removing a database of either kind.

use crate::support::Database;

impl Database {
    /// Nothing may be connected to `model`.
    pub async fn copy_of_postgres(model: &Self) -> Self {
        let copy = Self::create_postgres(&model.postgres_name()).await;
        copy.query("CHECKPOINT").await;
        copy
    }

    fn postgres_name(&self) -> String {
        self.url().rsplit_once('/').unwrap().1.into()
    }

    pub async fn remove(&self) {
        match self {
            Self::Sqlite(path) => std::fs::remove_file(path).unwrap(),
            Self::Postgres(_) => {
                Self::server()
                    .query(&format!("DROP DATABASE {} (FORCE)", self.postgres_name()))
                    .await;
            }
        }
    }

    /// Adds rows in bulk, and leaves the database at rest, so that the bot does not pay for them.
    pub async fn load(&self, script: &str) {
        let Self::Sqlite(path) = self else {
            for step in [script, "VACUUM ANALYZE", "CHECKPOINT"] {
                self.query(step).await;
            }
            return;
        };
        let hasty = "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000";
        self.query(&format!("{hasty}; BEGIN; {script}; COMMIT")).await;
        std::fs::File::open(path).unwrap().sync_all().unwrap();
    }
}
