//! Changing a server's settings, and what follows from a change.

use std::sync::Arc;

use super::{Result, Runtime};
use crate::engine::Screen;
use crate::house_rules::Switch;
use crate::referee::Caller;
use crate::scores::bulletins::Activity;
use crate::store::{Match, SettingChange, Setup, Task};

impl Runtime {
    /// Takes off a match's screen the buttons for whatever its server has turned off. The settings are read
    /// only if there is such a button, as there is on no board in play.
    pub(super) async fn withhold_what_is_off(
        &self,
        screen: &mut Screen,
        stored: &Match,
    ) -> Result<()> {
        let kind = stored.play.listing().kind;
        let mut buttons = screen.rows.iter().flatten();
        if stored.seen_from.is_server()
            && buttons.any(|button| Switch::of_button(button, kind).is_some())
        {
            Box::pin(self.store.setup(stored.seen_from))
                .await?
                .settings
                .house_rules
                .withhold(screen, kind);
        }
        Ok(())
    }

    /// What was played in the caller's server in seven days, of which the last is today or so many `weeks_ago`.
    pub async fn activity(&self, caller: &Caller, weeks_ago: i64) -> Result<Activity> {
        let end = self.today(caller).await?.next().weeks_earlier(weeks_ago);
        Ok(self.store.activity(caller.scope, end.weeks_earlier(1)..end).await?)
    }

    /// Makes a manager's `changes`, and returns the server's setup as it is afterwards. With none, it only
    /// tries again what Discord has refused, since the manager may have put that right.
    pub async fn change_settings(
        self: &Arc<Self>,
        caller: &Caller,
        changes: Vec<SettingChange>,
    ) -> Result<Setup> {
        let (scope, now) = (caller.scope, self.now());
        if changes.is_empty() {
            let setup = self.store.setup(scope).await?;
            let refused = [
                (setup.channel_obstacle, Task::DailyPost(scope)),
                (setup.role_obstacle, Task::Crown(scope)),
            ];
            for (_, task) in refused.into_iter().filter(|(obstacle, _)| obstacle.is_some()) {
                self.store.queue(task, scope, now).await?;
                self.start_task(task.key());
            }
            return Ok(setup);
        }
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
