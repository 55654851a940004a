//! Erases a person, at their own request.

use std::sync::Arc;

use rand::RngExt;

use super::{Error, Result, Runtime};
use crate::ids::UserId;
use crate::referee::Input;
use crate::store;

impl Runtime {
    /// Gives up their open matches first, so that nobody is left waiting for them.
    pub async fn erase(self: &Arc<Self>, user: UserId) -> Result<()> {
        for id in self.store.unfinished_matches(user).await? {
            match self.apply(id, Input::Withdraw(user)).await {
                // A damaged match must not stand in the way of erasure.
                Ok(_) | Err(Error::Refused(_) | Error::Store(store::Error::Unreadable(..))) => {}
                Err(error) => return Err(error),
            }
        }
        self.store.forget(user, self.now()).await?;
        // Last, so that a backup which was made in the middle of all this lacks it.
        let key = self.referee.dice().random();
        Ok(self.store.note_erasure(user, key, self.now()).await?)
    }
}
