//! The nudge: late in a server's day, one message pings those who have asked for it and have not played.

use std::time::Duration;

use super::daily_posts::IDLE_MAX;
use crate::house_rules::Switch;
use crate::ids::{Place, ScopeId, UserId};
use crate::runtime::{Message, Result, Runtime};
use crate::scores::bulletins;
use crate::store::{DailyPost, Nudge, QueuedTask, Setup, Topic};
use crate::time::{Day, HOUR, MINUTE, Span, Timestamp};

/// How long before the day's end the nudge comes.
pub const NOTICE: Duration = HOUR.saturating_mul(3);

/// A nudge that an outage has put off until less than this is left is not sent.
const NOTICE_MIN: Duration = MINUTE.saturating_mul(15);

impl Runtime {
    /// Sends today's nudge or ends the last one, if it is time. Returns when there is next something to do.
    pub(super) async fn nudge(
        &self,
        scope: ScopeId,
        queued: &QueuedTask,
    ) -> Result<Option<Timestamp>> {
        let (setup, now) = (self.store.setup(scope).await?, self.now());
        let (Some(post), calendar) = (setup.post, &setup.settings.calendar) else {
            return Ok(None);
        };
        let channel =
            setup.settings.channel.filter(|_| setup.settings.house_rules.is_on(Switch::Nudges));
        let today = calendar.today(now);
        let ends = calendar.start(today.next());
        let note = |nudge| {
            self.store.note_daily_post(
                scope,
                DailyPost { nudge: Some(nudge), ..post },
                setup.channel_obstacle,
            )
        };

        if let Some(last) = post.nudge.filter(|last| !last.is_over) {
            if last.day >= today && channel.is_some() {
                return Ok(Some(ends));
            }
            if let Some(place) = last.place {
                self.delete_post(place).await?;
            }
            self.store
                .count_ignored(Topic::Day(scope), &self.who_played(scope, &setup, last.day).await?)
                .await?;
            note(Nudge { is_over: true, ..last }).await?;
        }
        let Some(channel) = channel else { return Ok(None) };
        let tomorrows = calendar.start(today.next().next()) - NOTICE;
        if now < ends - NOTICE {
            return Ok(Some(ends - NOTICE));
        } else if post.nudge.is_some_and(|last| last.day >= today)
            || now.since(setup.played_at) >= IDLE_MAX
        {
            return Ok(Some(tomorrows));
        }

        let asked = self.store.reminded_of(Topic::Day(scope), scope).await?;
        let played = self.who_played(scope, &setup, today).await?;
        let pings = Vec::from_iter(asked.iter().copied().filter(|user| !played.contains(user)));
        let mut place = None;
        if !pings.is_empty() && now < ends - NOTICE_MIN {
            let message = Message {
                pings,
                ..Message::screen(bulletins::nudge(ends), setup.language(), None)
            };
            let nonce = format!("n{:x}-{:x}", channel.0, today.0);
            let posted = self
                .ping(Topic::Day(scope), queued, ends - NOTICE, channel, message, nonce)
                .await?;
            place = posted.map(|message| Place { channel, message });
        }
        note(Nudge { day: today, place, is_over: asked.is_empty() }).await?;
        Ok(Some(if asked.is_empty() { tomorrows } else { ends }))
    }

    async fn who_played(&self, scope: ScopeId, setup: &Setup, day: Day) -> Result<Vec<UserId>> {
        let [from, until] = [day, day.next()].map(|day| setup.settings.calendar.start(day));
        Ok(self.store.nudged_who_played(scope, day, Span { from, until }).await?)
    }
}
