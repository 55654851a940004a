//! Changing a server's settings, and what follows from a change.

use std::sync::Arc;

use super::{Result, Runtime};
use crate::referee::Caller;
use crate::store::{SettingChange, Setup, Task};

impl Runtime {
    /// Makes a manager's `changes`, and returns the server's setup as it is afterwards.
    pub async fn change_settings(
        self: &Arc<Self>,
        caller: &Caller,
        changes: Vec<SettingChange>,
    ) -> Result<Setup> {
        let (scope, now) = (caller.scope, self.now());
        let language = caller.server_language.unwrap_or(caller.language);
        let before = self.store.change_settings(scope, changes, language, now).await?.calendar;
        let setup = self.store.setup(scope).await?;
        if setup.settings.calendar.excused != before.excused {
            self.store.recount_streaks(scope, before.today(now)).await?;
        }
        for task in Task::of_server(scope) {
            self.start_task(task.key());
        }
        Ok(setup)
    }
}
