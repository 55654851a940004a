//! Which servers the bot is still in.

use std::collections::HashSet;

use super::{Result, Sql, Store, sql};
use crate::clock::Timestamp;
use crate::ids::{GuildId, Shard};

/// Play in a server proves that the bot is there.
pub(super) fn seen(guild: GuildId) -> Sql {
    sql("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL WHERE guilds.removed_at IS NOT NULL")
        .bind(guild)
}

impl Store {
    pub async fn mark_present(&self, guild: GuildId) -> Result<()> {
        self.db
            .execute(sql("UPDATE guilds SET removed_at = NULL WHERE id = $1").bind(guild))
            .await
            .map(drop)
    }

    pub async fn mark_removed(&self, guild: GuildId, now: Timestamp) -> Result<()> {
        let update = sql("UPDATE guilds SET removed_at = $2 WHERE id = $1 AND removed_at IS NULL");
        self.db.execute(update.bind(guild).bind(now)).await.map(drop)
    }

    /// Takes `present` as the full list of a shard's servers.
    pub async fn take_roll(
        &self,
        shard: Shard,
        present: &HashSet<GuildId>,
        now: Timestamp,
    ) -> Result<()> {
        let select = sql("SELECT id, removed_at FROM guilds WHERE (id >> 22) % $1 = $2");
        let rows = select.bind(shard.count).bind(shard.index).all(&mut self.db.scan()).await?;
        for row in rows {
            let guild = row.get("id")?;
            match (present.contains(&guild), row.get::<Option<Timestamp>>("removed_at")?) {
                (true, Some(_)) => self.mark_present(guild).await?,
                (false, None) => self.mark_removed(guild, now).await?,
                _ => {}
            }
        }
        Ok(())
    }
}
