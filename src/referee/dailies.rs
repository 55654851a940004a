//! Each player's one attempt at the day's puzzle.

use rand::RngExt;

use super::starts::first_revision;
use super::{Caller, Referee, Result};
use crate::engine;
use crate::games::{Daily, DailyGame};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::store::{self, Match};
use crate::time::{Day, Timestamp};

fn origin(game: DailyGame, day: Day) -> String {
    format!("{} {}", game.kind(), day.iso())
}

impl Referee {
    /// A player's attempt at a day's puzzle, if they have begun one.
    pub async fn attempt_at(
        &self,
        game: DailyGame,
        day: Day,
        user: UserId,
    ) -> Result<Option<MatchId>> {
        Ok(self.store.started_by(ScopeId::person(user), &origin(game, day)).await?)
    }

    /// Finds or starts a day's attempt: a match in the caller's own scope, with no public board.
    pub async fn daily<G: Daily>(
        &self,
        caller: &Caller,
        day: Day,
        now: Timestamp,
    ) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        if let Some(id) = self.attempt_at(G::GAME, day, caller.user).await? {
            return Ok(id);
        }
        let (scope, origin) = (ScopeId::person(caller.user), origin(G::GAME, day));
        let play = engine::start(self.puzzle::<G>(day).await?, now);
        let mut new = Match { scope, board: None, ..self.new_match(caller, play, now).await? };
        let saved =
            self.save_for(caller, vec![first_revision(&mut new, caller, &origin, now)]).await;
        self.find_started(saved, &new, &origin).await
    }

    pub async fn puzzle<G: Daily>(&self, day: Day) -> store::Result<G> {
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
