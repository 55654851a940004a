//! Each player's one attempt at the day's puzzle.

use super::starts::first_revision;
use super::{Caller, Referee, Result};
use crate::engine;
use crate::games::{Daily, DailyGame};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::store::Match;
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
        puzzle: G,
        day: Day,
        now: Timestamp,
    ) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        if let Some(id) = self.attempt_at(G::GAME, day, caller.user).await? {
            return Ok(id);
        }
        let (scope, origin) = (ScopeId::person(caller.user), origin(G::GAME, day));
        let play = engine::start(puzzle, now);
        let mut new = Match { scope, board: None, ..self.new_match(caller, play, now).await? };
        let saved =
            self.save_for(caller, vec![first_revision(&mut new, caller, &origin, now)]).await;
        self.find_started(saved, &new, &origin).await
    }
}
