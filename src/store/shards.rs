//! What processes record about their shards: when each was alive, and whose turn it is to identify.

use std::time::Duration;

use super::{Result, Store, sql};
use crate::clock::{Span, Timestamp};
use crate::ids::{GuildId, Shard};

impl Store {
    /// Records a span of life, or extends the one that began at the same moment.
    pub async fn record_life(&self, shard: Shard, life: Span) -> Result<()> {
        let upsert = sql("INSERT INTO uptime (shard_count, shard_index, alive_from, alive_until) VALUES ($1, $2, $3, $4)
             ON CONFLICT (shard_count, shard_index, alive_from) DO UPDATE SET alive_until = $4");
        self.db
            .execute(upsert.bind(shard.count).bind(shard.index).bind(life.from).bind(life.until))
            .await
            .map(drop)
    }

    /// When a shard that served `guild` was alive, however many shards there were at the time.
    pub async fn lives_since(&self, guild: GuildId, since: Timestamp) -> Result<Vec<Span>> {
        let select = sql(
            "SELECT alive_from, alive_until FROM uptime WHERE alive_until > $1 AND $2 % shard_count = shard_index",
        );
        let rows = select.bind(since).bind(guild.0 >> 22).all(&mut self.db.scan()).await?;
        rows.iter()
            .map(|row| Ok(Span { from: row.get("alive_from")?, until: row.get("alive_until")? }))
            .collect()
    }

    /// Takes the turn to identify in `bucket` if the last one was at least `gap` ago.
    pub async fn take_identify_turn(
        &self,
        bucket: u32,
        now: Timestamp,
        gap: Duration,
    ) -> Result<bool> {
        // A turn far in the future can only come from a clock that has since been set back.
        let upsert = sql("INSERT INTO identifies (bucket, turn_at) VALUES ($1, $2) ON CONFLICT (bucket)
             DO UPDATE SET turn_at = $2 WHERE identifies.turn_at <= $2 - $3 OR identifies.turn_at > $2 + 10 * $3");
        Ok(self.db.execute(upsert.bind(bucket).bind(now).bind(gap)).await? == 1)
    }
}
