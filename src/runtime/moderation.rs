//! What moderators and managers do about one member, and taking that member's name off what is on show.

use std::sync::Arc;

use super::{Error, Result, Runtime};
use crate::engine::Refusal;
use crate::ids::{ScopeId, UserId};
use crate::referee::{Caller, Input};
use crate::store::{Decision, Measure, SANCTIONS_MAX, Target};
use crate::text::text;

impl Runtime {
    /// Hides or bars a member of the caller's server, or lifts that. It erases no score and ends no game.
    pub async fn moderate(
        self: &Arc<Self>,
        caller: &Caller,
        target: Target,
        measure: Measure,
    ) -> Result<()> {
        let decision = Decision {
            scope: caller.scope,
            target,
            measure,
            moderator: caller.user,
            at: self.now(),
        };
        if !self.store.decide(decision).await? {
            return Err(Refusal::Rule(text!(moderate_full, members = SANCTIONS_MAX)).into());
        }
        match target.user() {
            Some(user) => self.redraw_cards_of(caller.scope, user).await,
            None => Ok(()),
        }
    }

    pub async fn remove_scores(self: &Arc<Self>, scope: ScopeId, user: UserId) -> Result<()> {
        self.store.remove_scores(scope, user, self.now()).await?;
        self.redraw_cards_of(scope, user).await
    }

    /// Redraws each open match in `scope` that names `user`. The store has seen to the daily post.
    async fn redraw_cards_of(self: &Arc<Self>, scope: ScopeId, user: UserId) -> Result<()> {
        for id in self.store.unfinished_matches(user).await? {
            if self.store.load_if_readable(id).await?.is_some_and(|stored| stored.scope == scope) {
                match self.apply(id, Input::Redraw).await {
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }
}
