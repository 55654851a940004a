//! Brings the champion's role to whoever should hold it. The bot takes it only from those to whom it
//! gave it, and gives it once for each title.

use crate::ids::{RoleId, ScopeId, UserId};
use crate::runtime::{ChatError, ChatResult, Result, Runtime};
use crate::store::Obstacle;
use crate::time::{HOUR, Timestamp};

/// A refusal that will not pass is for the next `/setup` to explain.
fn obstacle_of<T>(outcome: ChatResult<T>) -> Result<std::result::Result<T, Obstacle>> {
    match outcome {
        Ok(done) => Ok(Ok(done)),
        Err(ChatError::Gone(_)) => Ok(Err(Obstacle::Gone)),
        Err(error) if error.is_final() => {
            tracing::warn!("a champion's role could not be checked or changed: {error}");
            Ok(Err(Obstacle::Forbidden))
        }
        Err(error) => Err(error.into()),
    }
}

impl Runtime {
    /// Returns when to try again, if Discord has refused to take a role back.
    pub(super) async fn crown(&self, scope: ScopeId) -> Result<Option<Timestamp>> {
        let setup = self.store.setup(scope).await?;
        let wanted = setup.champion.zip(setup.settings.role);
        let mut is_refused = false;
        for (user, role) in self.store.role_holders(scope).await? {
            if Some((user, role)) != wanted {
                match obstacle_of(self.chat.set_role(scope.guild(), user, role, false).await)? {
                    Err(Obstacle::Forbidden) => is_refused = true,
                    _ => self.store.remove_role_holder(scope, user, role).await?,
                }
            }
        }

        let mut obstacle = is_refused.then_some(Obstacle::Forbidden);
        if let (Some((user, role)), false) = (wanted, setup.is_role_given) {
            match self.give_role(scope, user, role).await? {
                None => self.store.note_role_given(scope, user, role).await?,
                refusal => obstacle = refusal,
            }
        }
        self.store.note_role_obstacle(scope, obstacle).await?;
        Ok(is_refused.then(|| self.now() + HOUR))
    }

    async fn give_role(
        &self,
        scope: ScopeId,
        user: UserId,
        role: RoleId,
    ) -> Result<Option<Obstacle>> {
        let guild = scope.guild();
        match obstacle_of(self.chat.roles_of(guild, user).await)? {
            Err(Obstacle::Gone) => return Ok(Some(Obstacle::Left)),
            Err(obstacle) => return Ok(Some(obstacle)),
            // Whoever had the role before the bot could give it is not noted as its holder.
            Ok(roles) if roles.contains(&role) => return Ok(None),
            Ok(_) => {}
        }
        match obstacle_of(self.chat.role_moderates(guild, role).await)? {
            Err(obstacle) => return Ok(Some(obstacle)),
            Ok(true) => return Ok(Some(Obstacle::Moderates)),
            Ok(false) => {}
        }
        // Noted first, so that a kill cannot leave them a role that nobody takes back.
        self.store.add_role_holder(scope, user, role).await?;
        let obstacle = obstacle_of(self.chat.set_role(guild, user, role, true).await)?.err();
        if obstacle.is_some() {
            self.store.remove_role_holder(scope, user, role).await?;
        }
        Ok(obstacle)
    }
}
