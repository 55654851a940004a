//! The scopes that have data, and which servers the bot is still a member of.

use std::collections::HashSet;

use crate::ids::{GuildId, ScopeId, Shard};
use crate::store::{Result, Sql, Store, Task, sql};
use crate::time::Timestamp;

/// A server that is played in is kept, even if it has only the commands and no bot user.
pub(in crate::store) fn used(scope: ScopeId, has_bot: bool, is_group: bool) -> Sql {
    let upsert = sql("INSERT INTO scopes (id, has_bot, is_group) VALUES ($1, $2, $3)
                      ON CONFLICT (id) DO UPDATE SET has_bot = $2, is_group = $3, removed_at = NULL
                      WHERE scopes.removed_at IS NOT NULL OR COALESCE(scopes.has_bot, -1) <> $2 OR scopes.is_group <> $3");
    upsert.bind(scope).bind(has_bot).bind(is_group)
}

impl Store {
    pub async fn mark_present(&self, guild: GuildId) -> Result<()> {
        let update = sql("UPDATE scopes SET has_bot = 1, removed_at = NULL WHERE id = $1");
        self.db.execute(update.bind(ScopeId::server(guild))).await.map(drop)
    }

    /// Notes a server that the bot joined at `joined_at`, and queues its `welcome` if nothing was known of it.
    pub async fn note_arrival(
        &self,
        guild: GuildId,
        joined_at: Timestamp,
        welcome: Option<Task>,
    ) -> Result<()> {
        let scope = ScopeId::server(guild);
        let insert = sql("INSERT INTO scopes (id, has_bot, is_group) SELECT $1, 1, 0
             WHERE NOT EXISTS (SELECT 1 FROM welcomes WHERE begin_after >= $2) ON CONFLICT DO NOTHING");
        let queue = welcome.map(|task| task.insert(scope, guild.shard_key(), Timestamp(0)));
        let noting =
            self.db.write((insert.bind(scope).bind(joined_at), queue), |conn, (insert, queue)| {
                Box::pin(async move {
                    if let (1, Some(queue)) = (insert.execute(conn).await?, queue) {
                        queue.execute(conn).await?;
                    }
                    Ok(())
                })
            });
        noting.await
    }

    pub async fn mark_removed(&self, guild: GuildId, now: Timestamp) -> Result<()> {
        let update = sql(
            "UPDATE scopes SET has_bot = 0, removed_at = $2 WHERE id = $1 AND removed_at IS NULL",
        );
        self.db.execute(update.bind(ScopeId::server(guild)).bind(now)).await.map(drop)
    }

    /// Takes `present` as the full list of a shard's servers that have the bot as a member. Returns those
    /// that turn out to have removed it.
    pub async fn reconcile_servers(
        &self,
        shard: Shard,
        present: &HashSet<GuildId>,
        now: Timestamp,
    ) -> Result<Vec<GuildId>> {
        let mut removed = Vec::new();
        let select = sql("SELECT id, has_bot FROM scopes WHERE id > 0 AND (id >> 22) % $1 = $2");
        for row in select.bind(shard.count).bind(shard.index).all(&mut self.db.scan()).await? {
            let guild = GuildId(row.get("id")?);
            match (present.contains(&guild), row.get("has_bot")?) {
                (true, None | Some(false)) => self.mark_present(guild).await?,
                (false, Some(true)) => self.mark_removed(*removed.push_mut(guild), now).await?,
                (false, None) => {
                    let update = sql("UPDATE scopes SET has_bot = 0 WHERE id = $1");
                    self.db.execute(update.bind(ScopeId::server(guild))).await?;
                }
                _ => {}
            }
        }
        Ok(removed)
    }
}
