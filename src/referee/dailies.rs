//! Each player's one attempt at the day's puzzle.

use super::starts::first_revision;
use super::{Caller, Referee, Result};
use crate::engine::{Daily, DailyStreak, Outlook, Play, Refusal, Status};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::store::Match;
use crate::text::text;
use crate::time::{Day, Timestamp};

fn origin(game: &Daily, day: Day) -> String {
    format!("{} {}", game.kind, day.iso())
}

impl Referee {
    /// A player's attempt at a day's puzzle, if they have begun one.
    pub async fn attempt_at(
        &self,
        game: &Daily,
        day: Day,
        user: UserId,
    ) -> Result<Option<MatchId>> {
        Ok(self.store.started_by(ScopeId::person(user), &origin(game, day)).await?)
    }

    /// `streak`, with whether `user` has a puzzle of `day` left that could save it.
    pub async fn with_outlook(
        &self,
        streak: DailyStreak,
        user: UserId,
        day: Day,
    ) -> Result<DailyStreak> {
        if streak.outlook == Outlook::Safe {
            return Ok(streak);
        }
        for game in self.store.games.dailies() {
            let Some(id) = self.attempt_at(game, day, user).await? else { return Ok(streak) };
            if self.store.load(id, None).await?.is_some_and(|attempt| !attempt.status().is_over()) {
                return Ok(streak);
            }
        }
        Ok(DailyStreak { outlook: Outlook::EndsToday, ..streak })
    }

    /// Erasing yourself gives no second attempt. Nothing says who had played, so whoever has erased
    /// themself since a puzzle opened, here or anywhere else, sits it out.
    pub async fn sits_out(&self, caller: &Caller, game: &Daily, day: Day) -> Result<bool> {
        let opened_here = self.store.calendar(caller.scope).await?.start(day);
        let made = self.store.puzzle_made_at(day, game.kind).await?;
        let opened = made.map_or(opened_here, |made| made.min(opened_here));
        Ok(self.store.has_erased_since(caller.user, opened).await?)
    }

    /// Finds or starts a day's attempt: a match in the caller's own scope, with no public board.
    pub async fn daily(
        &self,
        caller: &Caller,
        game: &Daily,
        play: Box<dyn Play>,
        day: Day,
        now: Timestamp,
    ) -> Result<MatchId> {
        self.admit_start(caller, now)?;
        if let Some(id) = self.attempt_at(game, day, caller.user).await? {
            return Ok(id);
        }
        if self.sits_out(caller, game, day).await? {
            return Err(Refusal::Rule(text!(daily_sat_out)).into());
        }
        let (scope, origin) = (ScopeId::person(caller.user), origin(game, day));

        let mut new = Match { scope, ..self.new_match(caller, play, now) };
        let mut revision = first_revision(&mut new, caller, &origin, now);
        if new.status().is_over() {
            revision.restage(&new);
            revision.record(new.status(), &Status::default());
        }
        let saved = self.save_for(caller, vec![revision]).await;
        self.find_started(saved, &new, &origin).await
    }
}
