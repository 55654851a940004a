//! Erasing a person, a scope or some scores, in steps so short that moves are saved in between.

pub mod erasures;
mod person;
mod scope;
mod scores;
mod traces;

use super::{Error, Result, Store, sql};
use traces::{Owner, TRACES};

/// The most rows that one step erases.
const ERASE_ROWS: i64 = 250;

impl Store {
    /// Erases each of an owner's traces. Returns whether there were any.
    async fn erase_traces(&self, owner: Owner, id: i64) -> Result<bool> {
        let mut erased = false;
        for trace in TRACES.iter().filter(|trace| trace.owner == owner) {
            erased |= self.drain(trace.statements, id).await?;
        }
        Ok(erased)
    }

    /// Repeats statements that each take `$1` and a limit in `$2`, until they change nothing.
    /// Returns whether they changed anything.
    pub(super) async fn drain(&self, statements: &[&'static str], key: i64) -> Result<bool> {
        let mut changed = false;
        loop {
            let step = statements.iter().map(|&text| sql(text).bind(key).bind(ERASE_ROWS));
            let _turn = self.erasing.lock().await;
            match self.db.execute_all(step.collect()).await {
                Ok(0) => return Ok(changed),
                Ok(_) | Err(Error::Conflict) => changed = true,
                Err(error) => return Err(error),
            }
        }
    }
}
