//! Which matches are due to be woken or redrawn.

use std::time::Duration;

use crate::ids::{MatchId, ScopeId, Shard, ShardKey, Shards};
use crate::store::{Result, Row, Store, sql};
use crate::time::Timestamp;

pub const DUE_PER_PAGE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Due {
    Wake,
    Redraw,
}

#[derive(Clone, Copy, Debug)]
pub struct DueMatch {
    pub id: MatchId,
    pub scope: ScopeId,
    pub shard_key: ShardKey,
    pub at: Timestamp,
}

impl Store {
    /// The next of a shard's matches that are due `by` then, the longest overdue first.
    pub async fn due(
        &self,
        due: Due,
        shard: Shard,
        by: Timestamp,
        after: Option<DueMatch>,
    ) -> Result<Vec<DueMatch>> {
        let select = sql(match due {
            Due::Wake => "SELECT id, scope_id, shard_key, wake_at AS at FROM matches
                WHERE wake_at <= $1 AND shard_key % $2 = $3 AND (wake_at, id) > ($4, $5) ORDER BY wake_at, id LIMIT $6",
            Due::Redraw => "SELECT id, scope_id, shard_key, redraw_at AS at FROM matches
                WHERE redraw_at <= $1 AND shard_key % $2 = $3 AND (redraw_at, id) > ($4, $5) ORDER BY redraw_at, id LIMIT $6",
        });
        let (at, id) =
            after.map_or((Timestamp(i64::MIN), MatchId(0)), |after| (after.at, after.id));
        let select = select.bind(by).bind(shard.count).bind(shard.index);
        let select = select.bind(at).bind(id).bind(DUE_PER_PAGE as i64);
        let rows = select.all(&mut self.db.look_up()).await?;
        let read = |row: &Row| {
            Ok(DueMatch {
                id: row.get("id")?,
                scope: row.get("scope_id")?,
                shard_key: row.get("shard_key")?,
                at: row.get("at")?,
            })
        };
        rows.iter().map(read).collect()
    }

    /// Moves a wake-up without making a new version, unless the match has changed since `version`.
    pub async fn reschedule(
        &self,
        id: MatchId,
        version: i64,
        wake_at: Option<Timestamp>,
    ) -> Result<()> {
        let update = sql("UPDATE matches SET wake_at = $3 WHERE id = $1 AND version = $2");
        self.db.execute(update.bind(id).bind(version).bind(wake_at)).await.map(drop)
    }

    /// Says when to try again to draw `version`.
    pub async fn postpone_redraw(&self, id: MatchId, version: i64, until: Timestamp) -> Result<()> {
        let update = sql("UPDATE matches SET redraw_at = $3 WHERE id = $1 AND version = $2");
        self.db.execute(update.bind(id).bind(version).bind(until)).await.map(drop)
    }

    /// Takes a match that keeps failing off the front of both queues for a while.
    pub async fn set_aside(&self, id: MatchId, until: Timestamp) -> Result<()> {
        let update =
            sql("UPDATE matches SET wake_at = CASE WHEN wake_at < $2 THEN $2 ELSE wake_at END,
                redraw_at = CASE WHEN redraw_at < $2 THEN $2 ELSE redraw_at END
             WHERE id = $1");
        self.db.execute(update.bind(id).bind(until)).await.map(drop)
    }

    /// Brings timers forward, so that they keep their distance when the host's clock is put back.
    pub async fn advance_timers(&self, shards: Shards, by: Duration) -> Result<()> {
        let updates = [
            "UPDATE matches SET wake_at = wake_at - $1 WHERE wake_at > 0 AND shard_key % $2 = $3",
            "UPDATE matches SET redraw_at = redraw_at - $1 WHERE redraw_at > 0 AND shard_key % $2 = $3",
            "UPDATE outbox SET due_at = due_at - $1 WHERE due_at > 0 AND shard_key % $2 = $3",
        ];
        let of_shard = |shard: Shard| {
            updates.map(|text| sql(text).bind(by).bind(shard.count).bind(shard.index))
        };
        self.db.execute_all(shards.iter().flat_map(of_shard).collect()).await.map(drop)
    }
}
