//! Erasing all that a scope holds, and sweeping out what is no longer needed.

use std::time::Duration;

use super::traces::Owner;
use crate::ids::{ScopeId, Shard};
use crate::store::{Result, Store, sql};
use crate::time::{DAY, Timestamp};

/// How long a server's data waits for the bot to be invited back.
const REMOVAL_GRACE: Duration = DAY.saturating_mul(30);
/// Longer than any clock or puzzle lasts.
const HOUSEKEEPING_AGE: Duration = DAY.saturating_mul(7);

impl Store {
    /// Erases a shard's servers whose grace has run out, and old housekeeping.
    /// Returns how many servers went.
    pub async fn sweep(&self, shard: Shard, now: Timestamp) -> Result<usize> {
        let old = now - HOUSEKEEPING_AGE;
        let housekeeping = vec![
            sql("DELETE FROM uptime WHERE alive_until < $1").bind(old),
            sql("DELETE FROM absences WHERE away_until < $1").bind(old),
            sql("DELETE FROM declines WHERE declined_at < $1").bind(old),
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
        self.erase_traces(Owner::Scope, scope.0).await
    }
}
