//! Brings the champion's role to whoever should hold it. The bot takes it only from the person to
//! whom it gave it.

use crate::ids::ScopeId;
use crate::runtime::{ChatError, Result, Runtime};
use crate::store::Fault;

/// A refusal that will not pass is for the next `/setup` to explain.
fn fault_of(outcome: std::result::Result<(), ChatError>) -> Result<Option<Fault>> {
    match outcome {
        Ok(()) => Ok(None),
        Err(ChatError::Gone(_)) => Ok(Some(Fault::Gone)),
        Err(error) if error.is_final() => Ok(Some(Fault::Forbidden)),
        Err(error) => Err(error.into()),
    }
}

impl Runtime {
    pub async fn crown(&self, scope: ScopeId) -> Result<()> {
        let (setup, guild) = (self.store.setup(scope).await?, scope.guild());
        let wanted = setup.champion.zip(setup.settings.role);
        if let Some((user, role)) = setup.holder.filter(|_| setup.holder != wanted) {
            let fault = fault_of(self.chat.set_role(guild, user, role, false).await)?;
            // Once the permission is back, the next try takes it. A role that is no longer set is let go.
            if fault == Some(Fault::Forbidden) && setup.settings.role == Some(role) {
                return Ok(self.store.note_holder(scope, setup.holder, fault).await?);
            }
            self.store.note_holder(scope, None, None).await?;
        }
        let Some((user, role)) = wanted else { return Ok(()) };
        let (holder, fault) = match self.chat.roles_of(guild, user).await {
            Err(ChatError::Gone(_)) => (None, Some(Fault::Left)),
            Err(error) => (setup.holder.filter(|_| setup.holder == wanted), fault_of(Err(error))?),
            Ok(roles) if roles.contains(&role) => {
                (setup.holder.filter(|_| setup.holder == wanted), None)
            }
            Ok(_) => {
                // Noted first, so that a kill cannot leave them a role that nobody takes back.
                self.store.note_holder(scope, wanted, None).await?;
                let fault = fault_of(self.chat.set_role(guild, user, role, true).await)?;
                (wanted.filter(|_| fault.is_none()), fault)
            }
        };
        Ok(self.store.note_holder(scope, holder, fault).await?)
    }
}
