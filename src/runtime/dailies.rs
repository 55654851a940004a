//! The daily puzzles: making them, opening an attempt, and who may see their answers.

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;

use super::{Error, Responder, Result, Runtime};
use crate::engine::{Daily, DailyDice, Effort, Job, Refusal};
use crate::ids::MatchId;
use crate::referee::{Caller, Input};
use crate::store::{self, Match};
use crate::time::{Day, HOUR};

/// A date ends this much later in the westernmost time zone than in UTC.
const WEST_OF_UTC_MAX: Duration = HOUR.saturating_mul(12);

impl Runtime {
    /// The date where the caller is.
    pub async fn today(&self, caller: &Caller) -> Result<Day> {
        Ok(self.store.calendar(caller.scope).await?.today(self.now()))
    }

    /// What `read` makes of a day's puzzle, as that is stored. The first call makes and stores the puzzle.
    pub async fn read_puzzle<T>(
        &self,
        game: &'static Daily,
        day: Day,
        read: impl FnOnce(&str) -> serde_json::Result<T>,
    ) -> Result<T> {
        let damaged = |why: serde_json::Error| {
            store::Error::Damaged(format!("the puzzle for {}: {why}", day.iso()))
        };
        let state = match self.store.puzzle(day, game.kind).await? {
            Some(state) => state,
            None => {
                let candidate = self.referee.dice().random();
                let dice = DailyDice::new(self.store.daily_secret(candidate).await?, game.kind);
                let making = Job::new(Effort::Quick, move |_| Ok((game.set)(day, dice)));
                let state = self.work_out(making).await?.map_err(damaged)?;
                self.store.set_puzzle(day, game.kind, state, self.now()).await?
            }
        };
        Ok(read(&state).map_err(damaged)?)
    }

    /// Shows the caller their attempt at today's puzzle, which then counts where they are.
    pub async fn open_daily(
        self: &Arc<Self>,
        responder: &dyn Responder,
        caller: &Caller,
        game: &'static Daily,
    ) -> Result<()> {
        let id = self.begin_daily(caller, game, self.today(caller).await?).await?;
        self.enter(responder, caller, id).await
    }

    async fn begin_daily(
        &self,
        caller: &Caller,
        game: &'static Daily,
        day: Day,
    ) -> Result<MatchId> {
        let now = self.now();
        let play = self.read_puzzle(game, day, |puzzle| (game.start)(puzzle, now)).await?;
        Ok(self.referee.daily(caller, game, play, day, now).await?)
    }

    /// The caller's attempt at a day's puzzle, if they have begun one.
    pub async fn daily_attempt(
        self: &Arc<Self>,
        caller: &Caller,
        game: &'static Daily,
        day: Day,
    ) -> Result<Option<Arc<Match>>> {
        match self.referee.attempt_at(game, day, caller.user).await? {
            Some(id) => Ok(Some(self.apply(id, Input::Look).await?.stored)),
            None => Ok(None),
        }
    }

    /// The puzzles of `day` that the caller could still play, here or in a server further west.
    pub async fn playable_dailies(
        self: &Arc<Self>,
        caller: &Caller,
        day: Day,
    ) -> Result<Vec<&'static Daily>> {
        let mut games = Vec::new();
        for game in self.store.games.dailies() {
            let is_open = match self.daily_attempt(caller, game, day).await? {
                Some(attempt) => !attempt.status().is_over(),
                None => {
                    self.now() < day.next().start() + WEST_OF_UTC_MAX
                        && !self.referee.sits_out(caller, game, day).await?
                }
            };
            games.extend(is_open.then_some(game));
        }
        Ok(games)
    }

    /// Ends the caller's chances at an earlier day's puzzles, so that they may see the answers.
    pub async fn give_up_dailies(self: &Arc<Self>, caller: &Caller, day: Day) -> Result<()> {
        if day >= self.today(caller).await? {
            return Err(Refusal::UnknownButton.into());
        }
        for game in self.playable_dailies(caller, day).await? {
            let id = self.begin_daily(caller, game, day).await?;
            match self.apply(id, Input::GiveUp(caller.user)).await {
                Ok(_) | Err(Error::Refused(Refusal::Over)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }
}
