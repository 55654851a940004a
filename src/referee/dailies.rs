//! Each player's one attempt at the day's puzzle.

use rand::RngExt;

use super::{Caller, Referee, Result};
use crate::engine;
use crate::games::Daily;
use crate::ids::{MatchId, ScopeId};
use crate::store::{self, Match};
use crate::time::{Day, Timestamp};

impl Referee {
    /// Finds or starts today's attempt: a match in the caller's own scope, with no public board.
    pub async fn daily<G: Daily>(&self, caller: &Caller, now: Timestamp) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        let (scope, origin) =
            (ScopeId::person(caller.user), format!("{} {}", G::KIND, now.day().iso()));
        if let Some(id) = self.store.started_by(scope, &origin).await? {
            return Ok(id);
        }
        let play = engine::start(self.puzzle::<G>(now.day()).await?, now);
        let new = Match { scope, board: None, ..self.new_match(caller, play, now) };
        self.save_first(new, caller, &origin, now).await
    }

    async fn puzzle<G: Daily>(&self, day: Day) -> store::Result<G> {
        let damaged = |why: &dyn ToString| {
            store::Error::Damaged(format!("the puzzle for {}: {}", day.iso(), why.to_string()))
        };
        let state = match self.store.puzzle(day, G::KIND).await? {
            Some(state) => state,
            None => {
                let candidate = self.dice.lock().random();
                let mut dice = G::dice(self.store.daily_secret(candidate).await?, day);
                let puzzle = tokio::task::spawn_blocking(move || G::set(day, &mut dice))
                    .await
                    .map_err(|why| damaged(&why))?;
                let state = serde_json::to_string(&puzzle).map_err(|why| damaged(&why))?;
                self.store.set_puzzle(day, G::KIND, state).await?
            }
        };
        serde_json::from_str(&state).map_err(|why| damaged(&why))
    }
}
