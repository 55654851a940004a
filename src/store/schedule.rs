//! Which matches are due to be woken or redrawn.

use std::sync::LazyLock;
use std::time::Duration;

use sqlx::AssertSqlSafe;

use super::db::placeholders;
use super::{Result, Store, sql};
use crate::clock::Timestamp;
use crate::ids::{MatchId, Shard};

/// For each call. What is left over is still due at the next.
const DUE_MAX: i64 = 256;
/// A redraw that no retry can bring about. The board is still behind, so the next press mends it.
pub(super) const NEVER: Timestamp = Timestamp(i64::MAX);

/// What a match can be due for.
#[derive(Clone, Copy)]
pub enum Due {
    Wake,
    Redraw,
}

impl Store {
    /// A shard's matches that are due `by` then, and since when, the longest overdue first.
    pub async fn due(
        &self,
        due: Due,
        shard: Shard,
        by: Timestamp,
    ) -> Result<Vec<(MatchId, Timestamp)>> {
        let column = match due {
            Due::Wake => "wake_at",
            Due::Redraw => "redraw_at",
        };
        let select = sql(AssertSqlSafe(format!(
            "SELECT id, {column} AS due FROM matches
             WHERE {column} <= $1 AND (guild_id >> 22) % $2 = $3 ORDER BY {column} LIMIT $4"
        )));
        let select = select.bind(by).bind(shard.count).bind(shard.index).bind(DUE_MAX);
        let rows = select.all(&mut self.db.scan()).await?;
        rows.iter().map(|row| Ok((row.get("id")?, row.get("due")?))).collect()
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

    /// Takes a match that keeps failing off the front of both queues for a while.
    pub async fn set_aside(&self, id: MatchId, now: Timestamp, pause: Duration) -> Result<()> {
        let update =
            sql("UPDATE matches SET wake_at = CASE WHEN wake_at < $2 THEN $2 ELSE wake_at END,
                redraw_at = CASE WHEN redraw_at < $2 THEN $2 ELSE redraw_at END
             WHERE id = $1");
        self.db.execute(update.bind(id).bind(now + pause)).await.map(drop)
    }

    /// Says when to try again to draw `look`; never, if no time is given.
    pub async fn postpone_redraw(
        &self,
        id: MatchId,
        look: i64,
        until: Option<Timestamp>,
    ) -> Result<()> {
        let update = sql(
            "UPDATE matches SET redraw_at = $3 WHERE id = $1 AND look = $2 AND successor_id IS NULL",
        );
        self.db.execute(update.bind(id).bind(look).bind(until.unwrap_or(NEVER))).await.map(drop)
    }

    /// Notes that each of these matches has had the given look drawn.
    pub async fn mark_drawn(&self, drawn: Vec<(MatchId, i64)>) -> Result<()> {
        const AT_ONCE: usize = 32;
        static UPDATE: LazyLock<String> = LazyLock::new(|| {
            format!(
                "WITH drawn (id, look) AS (VALUES {}) UPDATE matches SET redraw_at = NULL
                 FROM drawn WHERE matches.id = drawn.id AND matches.look = drawn.look",
                placeholders(AT_ONCE, 2)
            )
        });
        self.db
            .write(drawn, |conn, drawn| {
                Box::pin(async move {
                    for chunk in drawn.chunks(AT_ONCE) {
                        // A short chunk is padded with repeats, so that one prepared statement serves all.
                        let padded = chunk.iter().cycle().take(AT_ONCE);
                        let update = padded
                            .fold(sql(AssertSqlSafe(UPDATE.as_str())), |update, &(id, look)| {
                                update.bind(id).bind(look)
                            });
                        update.execute(conn).await?;
                    }
                    Ok(())
                })
            })
            .await
    }
}
