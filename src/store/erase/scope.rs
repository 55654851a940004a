//! Erasing all that a scope holds, and sweeping out what is no longer needed.

use std::time::Duration;

use crate::ids::{ScopeId, Shard};
use crate::store::{Result, Store, sql};
use crate::time::{DAY, Timestamp};

/// How long a server's data waits for the bot to be invited back.
const REMOVAL_GRACE: Duration = DAY.saturating_mul(30);
/// Longer than any clock or puzzle lasts.
const HOUSEKEEPING_AGE: Duration = DAY.saturating_mul(7);

/// Each group is repeated until it changes nothing.
const STEPS: [&[&str]; 6] = [
    &[
        "DELETE FROM seats WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
        "DELETE FROM boards WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
        "DELETE FROM match_scopes WHERE match_id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
        "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE scope_id = $1 ORDER BY origin LIMIT $2)",
    ],
    // Until the matches have gone, one that ends can add to the outbox.
    &["DELETE FROM outbox WHERE task_key IN (SELECT task_key FROM outbox WHERE scope_id = $1 LIMIT $2)"],
    &["DELETE FROM match_scopes WHERE (match_id, scope_id) IN
        (SELECT match_id, scope_id FROM match_scopes WHERE scope_id = $1 LIMIT $2)"],
    &["DELETE FROM standings WHERE (user_id, scope_id, leaderboard, period) IN
        (SELECT user_id, scope_id, leaderboard, period FROM standings WHERE scope_id = $1 LIMIT $2)"],
    &["DELETE FROM results WHERE (scope_id, leaderboard, match_id, user_id) IN
        (SELECT scope_id, leaderboard, match_id, user_id FROM results WHERE scope_id = $1 LIMIT $2)"],
    &["DELETE FROM members WHERE (user_id, scope_id) IN
        (SELECT user_id, scope_id FROM members WHERE scope_id = $1 LIMIT $2)"],
];

impl Store {
    /// Erases a shard's servers whose grace has run out, and old housekeeping.
    /// Returns how many servers went.
    pub async fn sweep(&self, shard: Shard, now: Timestamp) -> Result<usize> {
        let old = now - HOUSEKEEPING_AGE;
        let housekeeping = vec![
            sql("DELETE FROM uptime WHERE alive_until < $1").bind(old),
            sql("DELETE FROM puzzles WHERE day < $1").bind(old.day()),
            sql("DELETE FROM erasures WHERE erased_at < $1").bind(now - super::erasures::KEPT_FOR),
        ];
        self.db.execute_all(housekeeping).await?;

        let select = sql("SELECT id FROM scopes WHERE removed_at <= $1 AND (id >> 22) % $2 = $3");
        let select = select.bind(now - REMOVAL_GRACE).bind(shard.count).bind(shard.index);
        let departed: Vec<ScopeId> = select.column(&mut self.db.scan(), "id").await?;
        for &scope in &departed {
            self.erase_scope(scope).await?;
        }
        if !departed.is_empty() {
            self.db.scrub().await?;
        }
        Ok(departed.len())
    }

    /// Returns whether there was anything to erase.
    pub(in crate::store) async fn erase_scope(&self, scope: ScopeId) -> Result<bool> {
        // First, so that a month that is being closed meanwhile adds nothing.
        let seasons = [
            "DELETE FROM setups WHERE scope_id = $1",
            "DELETE FROM champions WHERE scope_id = $1",
            "DELETE FROM role_holders WHERE scope_id = $1",
            "DELETE FROM reminders WHERE schedule_id IN (SELECT id FROM schedules WHERE scope_id = $1)",
            "DELETE FROM schedules WHERE scope_id = $1",
        ];
        let mut erased =
            self.db.execute_all(seasons.map(|text| sql(text).bind(scope)).into()).await? > 0;
        for statements in STEPS {
            erased |= self.drain(statements, scope.0).await?;
        }
        // Last, so that a sweep that is cut short is finished by the next.
        let scopes = self.db.execute(sql("DELETE FROM scopes WHERE id = $1").bind(scope)).await?;
        Ok(erased || scopes > 0)
    }
}
