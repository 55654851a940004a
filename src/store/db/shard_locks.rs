//! Keeps two processes on one PostgreSQL database from running the same shard. A hosting platform starts a
//! new copy of the bot before it stops the old one.
//!
//! Each shard is an advisory lock, held by a connection of its own until the process ends.

use std::time::Duration;

use anyhow::{Result, bail};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use tokio::time::{sleep, timeout};

use super::open::connect_postgres;
use super::{CALL_MAX, Database};
use crate::ids::{Shard, Shards};

/// The first half of each lock's key. The second is the count of shards and the shard, 16 bits each.
const LOCK_CLASS: i32 = i32::from_be_bytes(*b"parl");
const WAITING_PAUSE: Duration = Duration::from_millis(250);
const CHECK_PAUSE: Duration = Duration::from_secs(2);
/// The server frees the locks of a host that has vanished within half a minute.
const KEEP_ALIVE: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

pub struct ShardLocks {
    options: PgConnectOptions,
    /// Tells this process's connections from another's.
    name: String,
    shards: Shards,
    connection: PgConnection,
}

/// Who has the shards, after a try for them.
#[derive(PartialEq)]
enum Holder {
    This,
    /// A connection of this process's that has gone silent, and has been told to end.
    Lost,
    Another,
}

impl ShardLocks {
    /// Waits for as long as another process has any of `shards`. SQLite has [`super::Claim`] instead.
    pub async fn take(database: &Database, shards: Shards) -> Result<Option<Self>> {
        let Database::Postgres(options) = database else { return Ok(None) };
        let name = format!("parlor {:016x}", rand::random::<u64>());
        let options = options.clone().application_name(&name);
        let taking = async {
            let mut locks = Self { connection: connect(&options).await?, options, name, shards };
            let mut has_waited = false;
            while locks.try_to_take().await? != Holder::This {
                if !std::mem::replace(&mut has_waited, true) {
                    tracing::info!(
                        "another parlor is running these shards, so this one waits, and takes over when it stops"
                    );
                }
                sleep(WAITING_PAUSE).await;
            }
            Ok(Some(locks))
        };
        taking.await.map_err(|error| database.failure(error))
    }

    /// Takes the locks again whenever their connection is lost. Ends only if another process was quicker.
    pub async fn keep(&mut self) -> Result<()> {
        let mut is_held = true;
        loop {
            sleep(CHECK_PAUSE).await;
            is_held =
                is_held && matches!(timeout(CALL_MAX, self.connection.ping()).await, Ok(Ok(())));
            if is_held {
                continue;
            }
            let Ok(connection) = connect(&self.options).await else { continue };
            self.connection = connection;
            match timeout(CALL_MAX, self.try_to_take()).await {
                Ok(Ok(Holder::Another)) => bail!(
                    "another parlor has taken over these shards while this one could not reach the database."
                ),
                outcome => is_held = matches!(outcome, Ok(Ok(Holder::This))),
            }
        }
    }

    async fn try_to_take(&mut self) -> sqlx::Result<Holder> {
        let mut turn = self.connection.begin().await?;
        // No shard has the key 0, so it lets one process at a time look and take.
        sqlx::query("SELECT pg_advisory_xact_lock($1, 0)")
            .bind(LOCK_CLASS)
            .execute(&mut *turn)
            .await?;
        let select = "SELECT CAST(objid AS BIGINT), pid, COALESCE(application_name = $2, FALSE)
            FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
            WHERE locktype = 'advisory' AND CAST(classid AS BIGINT) = $1 AND objid <> 0 AND objsubid = 2
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        let held: Vec<(i64, i32, bool)> =
            sqlx::query_as(select).bind(LOCK_CLASS).bind(&self.name).fetch_all(&mut *turn).await?;
        let own = Vec::from_iter(self.shards.iter().map(key));
        // Shards that are counted differently share servers, whatever their numbers.
        let clash = held.into_iter().find(|&(key, ..)| {
            key >> 16 != i64::from(self.shards.count) || own.contains(&(key as i32))
        });
        let holder = match clash {
            Some((_, _, false)) => Holder::Another,
            Some((_, pid, true)) => {
                sqlx::query("SELECT pg_terminate_backend($1)")
                    .bind(pid)
                    .execute(&mut *turn)
                    .await?;
                Holder::Lost
            }
            None => {
                let lock = sqlx::query("SELECT pg_advisory_lock($1, key) FROM UNNEST($2) AS key");
                lock.bind(LOCK_CLASS).bind(own).execute(&mut *turn).await?;
                Holder::This
            }
        };
        turn.commit().await?;
        Ok(holder)
    }
}

fn key(shard: Shard) -> i32 {
    (shard.count << 16 | shard.index).cast_signed()
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    let mut connection = connect_postgres(options).await?;
    timeout(CALL_MAX, sqlx::raw_sql(KEEP_ALIVE).execute(&mut connection)).await??;
    Ok(connection)
}
