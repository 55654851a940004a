//! The posts that a server has asked for with `/setup`: each day's puzzles, and each month's results.

use std::time::Duration;

use crate::engine::OVERALL;
use crate::engine::Screen;
use crate::ids::{ChannelId, MessageId, Place, ScopeId};
use crate::runtime::{ChatError, Message, Result, Runtime, Search};
use crate::scores::Window;
use crate::scores::bulletins::{DailyNews, NextEvent, Recap};
use crate::scores::leaderboard::PODIUM_LINES;
use crate::scores::{Period, bulletins};
use crate::store::{DailyPost, Ladder, Obstacle, QueuedTask, Setup};
use crate::text::Language;
use crate::time::{DAY, Day, MINUTE, Timestamp};

/// With no player for this long, the daily post rests.
const IDLE_MAX: Duration = DAY.saturating_mul(14);
/// Discord promises to remember a nonce for "a few minutes".
const NONCE_LIFE: Duration = MINUTE.saturating_mul(2);

/// The same post twice within moments is one post.
fn daily_nonce(channel: ChannelId, day: Day) -> String {
    format!("d{:x}-{:x}", channel.0, day.0)
}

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
            let nonce = daily_nonce(channel, today);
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

    /// Posts today's puzzles without waiting for their hour, unless they are in `channel` already.
    pub async fn post_daily_now(&self, scope: ScopeId, channel: ChannelId) -> Result<()> {
        let setup = self.store.setup(scope).await?;
        let day = setup.settings.calendar.today(self.now());
        if setup.post.is_some_and(|post| {
            post.day >= day && post.channel == channel && post.message.is_some()
        }) {
            return Ok(());
        }
        let streak = self.server_streak(scope, &setup, day).await?;
        let message =
            Message::screen(self.daily_screen(scope, day, streak).await?, setup.language(), None);
        let posted = self.chat.post(channel, message, daily_nonce(channel, day)).await?;
        let post = DailyPost { day, channel, message: Some(posted.place.message), streak };
        Ok(self.store.note_daily_post(scope, post, None).await?)
    }

    async fn daily_screen(&self, scope: ScopeId, today: Day, streak: i64) -> Result<Screen> {
        let mut last_week = None;
        if today == today.monday() {
            let monday = today.previous().monday();
            let ladder = Ladder { scope, leaderboard: &OVERALL, window: Window::Week(monday) };
            let leaders = self.store.leaderboard_page(ladder, 0, PODIUM_LINES).await?;
            last_week =
                Some(Recap { leaders, newcomer: self.store.best_newcomer(scope, monday).await? });
        }
        Ok(bulletins::daily_post(DailyNews {
            today,
            yesterdays_solvers: self.store.solvers(scope, today.previous()).await?,
            solvers_so_far: self.store.solvers(scope, today).await?.len(),
            streak,
            last_week,
            next_event: self.next_event(scope).await?,
            puzzle: self.puzzle(today).await?,
        }))
    }

    async fn next_event(&self, scope: ScopeId) -> Result<Option<NextEvent>> {
        let (calendar, schedules) =
            (self.store.calendar(scope).await?, self.store.schedules(scope).await?);
        let events =
            schedules.iter().filter(|schedule| !schedule.is_resting()).map(|schedule| NextEvent {
                id: schedule.id,
                name: (schedule.event.name)(),
                channel: schedule.channel,
                starts: schedule.next_start(&calendar, self.now()),
            });
        Ok(events.min_by_key(|event| event.starts))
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
            let podiums = self.store.podiums(scope, Period::LastMonth, today).await?;
            let champion = bulletins::champion(&podiums).map(|entry| entry.user);
            if let (Some(channel), Some(screen)) =
                (setup.settings.channel, bulletins::season_post(month, &podiums))
            {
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
