//! The posts that a server has asked for with `/setup`: each day's puzzles, and each month's results.

use std::time::Duration;

use crate::engine::Screen;
use crate::ids::{ChannelId, MessageId, Place, ScopeId};
use crate::runtime::{ChatError, Message, Result, Runtime, Search};
use crate::scores::{Period, bulletins};
use crate::store::{DailyPost, Obstacle, QueuedTask, Setup};
use crate::text::Language;
use crate::time::{DAY, Day, MINUTE, Timestamp};

/// With no player for this long, the daily post rests.
const IDLE_MAX: Duration = DAY.saturating_mul(14);
/// Discord promises to remember a nonce for "a few minutes".
const NONCE_LIFE: Duration = MINUTE.saturating_mul(2);

impl Runtime {
    /// Returns when there is next something to do.
    pub(super) async fn post_daily(
        &self,
        scope: ScopeId,
        queued: &QueuedTask,
    ) -> Result<Option<Timestamp>> {
        let (setup, now) = (self.store.setup(scope).await?, self.now());
        let (Some(channel), calendar) = (setup.settings.channel, &setup.settings.calendar) else {
            return Ok(None);
        };
        let today = calendar.today(now);
        let [due, tomorrow] =
            [today, today.next()].map(|day| calendar.at(day, setup.settings.hour));

        if let Some(post) = setup.post.filter(|post| post.day >= today && post.channel == channel) {
            if let Some(message) = post.message {
                let screen = self.daily_screen(scope, post.day, post.streak).await?;
                let editor = self.chat.editor(Place { channel, message }, None).await?;
                match editor.edit(Message::screen(screen, setup.language(), None)).await {
                    Err(error) if error.is_final() => {
                        let obstacle =
                            matches!(error, ChatError::Forbidden(_)).then_some(Obstacle::Forbidden);
                        self.store
                            .note_daily_post(scope, DailyPost { message: None, ..post }, obstacle)
                            .await?;
                    }
                    edited => drop(edited?),
                }
            }
        } else if now < due {
            return Ok(Some(due));
        } else if now.since(setup.played_at) < IDLE_MAX {
            let streak = self.server_streak(scope, &setup, today).await?;
            let screen = self.daily_screen(scope, today, streak).await?;
            let nonce = format!("d{:x}-{:x}", channel.0, today.0);
            let (message, obstacle) = self
                .post_once(
                    queued,
                    calendar.start(today),
                    channel,
                    (screen, setup.language()),
                    nonce,
                )
                .await?;
            if obstacle == Some(Obstacle::Forbidden) {
                // The day is not noted as posted, so the next `/setup` tries again.
                self.store.note_post_forbidden(scope).await?;
            } else {
                let post = DailyPost { day: today, channel, message, streak };
                self.store.note_daily_post(scope, post, obstacle).await?;
            }
        }
        Ok(Some(tomorrow))
    }

    async fn daily_screen(&self, scope: ScopeId, today: Day, streak: i64) -> Result<Screen> {
        let yesterday = self.store.solvers(scope, today.previous()).await?;
        let so_far = self.store.solvers(scope, today).await?.len();
        Ok(bulletins::daily_post(today, yesterday, so_far, streak))
    }

    /// The days in a row before `today` on which anyone solved a puzzle. The last post knows the older ones.
    async fn server_streak(&self, scope: ScopeId, setup: &Setup, today: Day) -> Result<i64> {
        let (mut days, mut day) = (0, today);
        loop {
            if let Some(post) = setup.post.filter(|post| post.day == day && post.streak > 0) {
                return Ok(days + post.streak);
            }
            day = day.previous();
            if self.store.has_solver(scope, day).await? {
                days += 1;
            } else if !setup.settings.calendar.excused.contains(&day) {
                return Ok(days);
            }
        }
    }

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
            let champion = self.store.find_champion(scope, month, calendar).await?;
            let mut podiums = self.store.podiums(scope, Period::LastMonth, today).await?;
            for podium in &mut podiums {
                podium.entries.retain(|entry| entry.standing.has_scored(podium.window));
            }
            if let Some(channel) = setup.settings.channel
                && podiums.iter().any(|podium| !podium.entries.is_empty())
            {
                let name = match champion {
                    Some(user) => self.store.member(scope, user).await?,
                    None => None,
                };
                let screen = bulletins::season_post(month, &podiums, name.as_ref());
                let nonce = format!("s{:x}-{:x}", channel.0, month.0);
                let since = calendar.start(today.first_of_month());
                self.post_once(queued, since, channel, (screen, setup.language()), nonce).await?;
            }
            self.store.close_season(scope, month, champion, now).await?;
        }
        Ok(calendar.start(today.first_of_next_month()))
    }

    /// Posts something that has been due `since` then. If an earlier try may have arrived, its nonce
    /// finds it, or later the channel's history. If neither can, no post is better than two.
    async fn post_once(
        &self,
        queued: &QueuedTask,
        since: Timestamp,
        channel: ChannelId,
        (screen, language): (Screen, Language),
        nonce: String,
    ) -> Result<(Option<MessageId>, Option<Obstacle>)> {
        let first_try = queued.started_at.filter(|&at| at >= since);
        match first_try {
            Some(at) if self.now().since(at) > NONCE_LIFE => {
                // A minute earlier, in case Discord's clock is behind the host's.
                match self
                    .chat
                    .find_post(channel, language.word(&screen.title), at - MINUTE)
                    .await?
                {
                    Search::Found(message) => return Ok((Some(message), None)),
                    Search::Unknown => return Ok((None, None)),
                    Search::Absent => {}
                }
            }
            Some(_) => {}
            None => self.store.note_started(queued.task, Some(self.now())).await?,
        }
        match self.chat.post(channel, Message::screen(screen, language, None), nonce).await {
            Ok(posted) => Ok((Some(posted.place.message), None)),
            Err(ChatError::Gone(_)) => Ok((None, Some(Obstacle::Gone))),
            Err(error) if error.is_final() => Ok((None, Some(Obstacle::Forbidden))),
            Err(error) => {
                if let (ChatError::Limited(_), None) = (&error, first_try) {
                    self.store.note_started(queued.task, None).await?;
                }
                Err(error.into())
            }
        }
    }
}
