//! Whose turn it is to start a gateway session, among all of a bot's processes.

use std::time::Duration;

use super::{Result, Store, sql};
use crate::time::Timestamp;

impl Store {
    /// For a process that has the database to itself, and so need not wait for a turn.
    pub async fn forget_identify_turns(&self) -> Result<()> {
        self.db.execute(sql("DELETE FROM identifies")).await.map(drop)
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
