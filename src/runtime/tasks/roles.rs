//! Brings the champion's role to whoever should hold it. The bot takes it only from the person to
//! whom it gave it.

use crate::ids::ScopeId;
use crate::runtime::{ChatError, ChatResult, Result, Runtime};
use crate::store::Obstacle;

/// A refusal that will not pass is for the next `/setup` to explain.
fn obstacle_of(outcome: ChatResult<()>) -> Result<Option<Obstacle>> {
    match outcome {
        Ok(()) => Ok(None),
        Err(ChatError::Gone(_)) => Ok(Some(Obstacle::Gone)),
        Err(error) if error.is_final() => Ok(Some(Obstacle::Forbidden)),
        Err(error) => Err(error.into()),
    }
}

impl Runtime {
    pub async fn crown(&self, scope: ScopeId) -> Result<()> {
        let (setup, guild) = (self.store.setup(scope).await?, scope.guild());
        let wanted = setup.champion.zip(setup.settings.role);
        if setup.holder != wanted
            && let Some((user, role)) = setup.holder
        {
            let obstacle = obstacle_of(self.chat.set_role(guild, user, role, false).await)?;
            // Once the permission is back, the next try takes it. A role that is no longer set is let go.
            if obstacle == Some(Obstacle::Forbidden) && setup.settings.role == Some(role) {
                return Ok(self.store.note_holder(scope, setup.holder, obstacle).await?);
            }
            self.store.note_holder(scope, None, None).await?;
        }
        let Some((user, role)) = wanted else { return Ok(()) };
        // Whoever had the role before the bot could give it is not noted as its holder.
        let given = if setup.holder == wanted { wanted } else { None };
        let (holder, obstacle) = match self.chat.roles_of(guild, user).await {
            Err(ChatError::Gone(_)) => (None, Some(Obstacle::Left)),
            Err(error) => (given, obstacle_of(Err(error))?),
            Ok(roles) if roles.contains(&role) => (given, None),
            Ok(_) => {
                // Noted first, so that a kill cannot leave them a role that nobody takes back.
                self.store.note_holder(scope, wanted, None).await?;
                let obstacle = obstacle_of(self.chat.set_role(guild, user, role, true).await)?;
                (if obstacle.is_none() { wanted } else { None }, obstacle)
            }
        };
        Ok(self.store.note_holder(scope, holder, obstacle).await?)
    }
}
