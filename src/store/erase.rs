//! Erasing data: a player's, a leaderboard's, a departed server's, and what is no longer needed.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use super::{Conn, Result, Store, sql};
use crate::clock::{DAY, Timestamp};
use crate::games::Leaderboard;
use crate::ids::{GuildId, Shard, UserId};

/// How long a server's data waits for the bot to be invited back.
const REMOVAL_GRACE: Duration = DAY.saturating_mul(30);
/// Longer than any clock or puzzle lasts.
const HOUSEKEEPING_AGE: Duration = DAY.saturating_mul(7);
/// Rebuilding a larger file would hold up moves for too long.
const VACUUM_BYTES_MAX: i64 = 32 << 20;

/// Each table that holds a server's data, and its key.
const SERVER_TABLES: [(&str, &str); 5] = [
    ("matches", "id"),
    ("venues", "match_id, guild_id"),
    ("standings", "user_id, guild_id, leaderboard, period"),
    ("results", "guild_id, leaderboard, match_id, user_id"),
    ("members", "user_id, guild_id"),
];

impl Store {
    /// Removes every id and name of `user`. Their open matches should be given up first.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        // A new version makes a press that is in flight start again, and find its seat gone.
        let statements = [
            "DELETE FROM venues WHERE match_id IN (SELECT id FROM matches WHERE host_id = $1)",
            "DELETE FROM matches WHERE host_id = $1 AND attempt IS NOT NULL",
            "UPDATE matches SET host_id = NULL, version = version + 1 WHERE host_id = $1",
            "UPDATE matches SET guest_id = NULL, version = version + 1 WHERE guest_id = $1",
            "DELETE FROM results WHERE user_id = $1",
            "UPDATE results SET opponent_id = NULL WHERE opponent_id = $1",
            "DELETE FROM standings WHERE user_id = $1",
            "DELETE FROM members WHERE user_id = $1",
            "DELETE FROM preferences WHERE user_id = $1",
        ];
        let erased =
            self.db.execute_all(statements.map(|text| sql(text).bind(user)).into()).await?;
        self.scrub(erased > 0).await
    }

    /// Takes a player off one server's leaderboards.
    pub async fn remove_scores(&self, guild: GuildId, user: UserId) -> Result<()> {
        let statements = [
            "DELETE FROM standings WHERE user_id = $1 AND guild_id + 0 = $2",
            "DELETE FROM results WHERE user_id = $1 AND guild_id + 0 = $2",
            "UPDATE results SET opponent_id = NULL WHERE opponent_id = $1 AND guild_id + 0 = $2",
        ];
        self.db
            .execute_all(statements.map(|text| sql(text).bind(user).bind(guild)).into())
            .await
            .map(drop)
    }

    /// Empties one leaderboard. Each player's results and standings go together, so that they still
    /// agree if a game ends meanwhile or the process dies.
    pub async fn reset_scores(
        &self,
        guild: GuildId,
        leaderboard: &'static Leaderboard,
    ) -> Result<()> {
        loop {
            let select = sql(
                "SELECT user_id FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = 'all' LIMIT 50",
            );
            let users: Vec<UserId> = select
                .bind(guild)
                .bind(leaderboard.key)
                .column(&mut self.db.scan(), "user_id")
                .await?;
            if users.is_empty() {
                return Ok(());
            }
            let statements = users.into_iter().flat_map(|user| {
                [
                    "DELETE FROM standings WHERE user_id = $1 AND guild_id = $2 AND leaderboard = $3",
                    "DELETE FROM results WHERE user_id = $1 AND guild_id = $2 AND leaderboard = $3",
                ]
                .map(|text| sql(text).bind(user).bind(guild).bind(leaderboard.key))
            });
            self.db.execute_all(statements.collect()).await?;
        }
    }

    /// Erases a shard's servers whose grace has run out, and old housekeeping.
    /// Returns how many servers went.
    pub async fn sweep(&self, shard: Shard, now: Timestamp) -> Result<usize> {
        let old = now - HOUSEKEEPING_AGE;
        let housekeeping = vec![
            sql("DELETE FROM uptime WHERE alive_until < $1").bind(old),
            sql("DELETE FROM puzzles WHERE day < $1").bind(old.day()),
        ];
        self.db.execute_all(housekeeping).await?;

        let select = sql("SELECT id FROM guilds WHERE removed_at <= $1 AND (id >> 22) % $2 = $3");
        let select = select.bind(now - REMOVAL_GRACE).bind(shard.count).bind(shard.index);
        let departed: Vec<GuildId> = select.column(&mut self.db.scan(), "id").await?;
        for &guild in &departed {
            self.erase_server(guild).await?;
        }
        if !departed.is_empty() {
            self.scrub(true).await?;
        }
        Ok(departed.len())
    }

    async fn erase_server(&self, guild: GuildId) -> Result<()> {
        for (table, key) in SERVER_TABLES {
            // Few enough rows at a time that moves can be saved in between.
            let some = format!("SELECT {key} FROM {table} WHERE guild_id = $1 LIMIT 1000");
            let delete =
                sql(AssertSqlSafe(format!("DELETE FROM {table} WHERE ({key}) IN ({some})")));
            while self.db.execute(delete.clone().bind(guild)).await? > 0 {}
        }
        // Last, so that a sweep that is cut short is finished by the next.
        self.db.execute(sql("DELETE FROM guilds WHERE id = $1").bind(guild)).await.map(drop)
    }

    /// Clears erased rows out of SQLite's log and, with `rebuild`, out of the gaps in its pages.
    async fn scrub(&self, rebuild: bool) -> Result<()> {
        self.db.maintain(rebuild, |conn, &rebuild| Box::pin(scrub(conn, rebuild))).await.map(drop)
    }
}

async fn scrub(conn: &mut Conn<'_>, rebuild: bool) -> Result<bool> {
    let size =
        sql("SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()")
            .one(conn)
            .await?;
    if rebuild && size.get::<i64>("bytes")? <= VACUUM_BYTES_MAX {
        sql("VACUUM").execute(conn).await?;
    }
    sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(conn).await.map(|_| true)
}
