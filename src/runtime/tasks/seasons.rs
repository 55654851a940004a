//! Closing a server's month, and posting its results.

use crate::ids::ScopeId;
use crate::runtime::{Message, Result, Runtime};
use crate::scores::{Period, bulletins};
use crate::store::QueuedTask;
use crate::time::{DAY, Timestamp};

impl Runtime {
    /// Closes the last month if that has not been done, and returns when this one ends.
    pub(super) async fn close_season(
        &self,
        scope: ScopeId,
        queued: &QueuedTask,
    ) -> Result<Timestamp> {
        let (setup, now) = (self.store.setup(scope).await?, self.now());
        let (calendar, today) = (&setup.settings.calendar, setup.settings.calendar.today(now));
        let month = today.first_of_last_month();
        if setup.season < month {
            let podiums = self.store.podiums(scope, Period::LastMonth, today).await?;
            if let (Some(channel), Some(screen)) =
                (setup.settings.channel, bulletins::season_post(month, &podiums))
            {
                let nonce = format!("s{:x}-{:x}", channel.0, month.0);
                let since = calendar.start(today.first_of_month());
                let message = Message::screen(screen, setup.language(), None);
                // The month may have ended once already, in a time zone that a restore has undone.
                if !self.is_posted(channel, &message, since - DAY * 2).await? {
                    self.post_once(queued, since, channel, message, nonce).await?;
                }
            }
            self.store.forget_old_days(scope, today).await?;
            self.store.close_seasons(scope, month, now).await?;
        }
        Ok(calendar.start(today.first_of_next_month()))
    }
}
