//! The posts that a server has asked for with `/setup`: each day's puzzles, and each month's results.

use std::time::Duration;

use crate::engine::Screen;
use crate::engine::{Daily, OVERALL};
use crate::house_rules::Switch;
use crate::ids::{ChannelId, Place, ScopeId};
use crate::runtime::{ChatError, Message, Result, Runtime, Search};
use crate::scores::Window;
use crate::scores::bulletins::{DailyNews, NextEvent, Recap};
use crate::scores::leaderboard::PODIUM_LINES;
use crate::scores::{Period, bulletins};
use crate::store::{DailyPost, Ladder, Obstacle, QueuedTask, Setup};
use crate::time::{DAY, Day, MINUTE, Timestamp};

/// With no player for this long, the daily post rests.
const IDLE_MAX: Duration = DAY.saturating_mul(14);

/// Discord takes two posts with the same nonce, made within moments, as one.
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
            self.leave_daily_post(scope, &setup).await?;
            return Ok(None);
        };
        let today = calendar.today(now);
        let [due, tomorrow] =
            [today, today.next()].map(|day| calendar.at(day, setup.settings.hour));

        let is_todays = |post: &DailyPost| post.day >= today && post.channel == channel;
        // The post names the next event, so it is redrawn once that has started.
        let event_starts = self.next_event(scope).await?.map(|event| event.starts + MINUTE);
        let again = event_starts.map_or(tomorrow, |starts| starts.min(tomorrow));
        if let Some(post) = setup.post.filter(is_todays) {
            self.redraw_daily_post(scope, &setup, post, true).await?;
            return Ok(Some(again));
        }
        self.leave_daily_post(scope, &setup).await?;
        if now < due {
            return Ok(Some(due));
        } else if now.since(setup.played_at) < IDLE_MAX {
            let mut post = self.new_daily_post(scope, &setup, channel, today).await?;
            let screen = self.daily_screen(scope, &mut post, true).await?;
            let nonce = daily_nonce(channel, today);
            let unposted = Message::screen(screen, setup.language(), None);
            let (message, obstacle) =
                self.post_once(queued, calendar.start(today), channel, unposted, nonce).await?;
            if obstacle == Some(Obstacle::Forbidden) {
                // The day is not noted as posted, so the next `/setup` tries again.
                self.store.note_post_forbidden(scope).await?;
            } else {
                self.store.note_daily_post(scope, DailyPost { message, ..post }, obstacle).await?;
            }
        }
        Ok(Some(again))
    }

    /// A post that is no longer today's stops naming the next event, since nothing will redraw it again.
    async fn leave_daily_post(&self, scope: ScopeId, setup: &Setup) -> Result<()> {
        match setup.post.filter(|post| post.names_event) {
            Some(post) => self.redraw_daily_post(scope, setup, post, false).await,
            None => Ok(()),
        }
    }

    async fn redraw_daily_post(
        &self,
        scope: ScopeId,
        setup: &Setup,
        post: DailyPost,
        is_todays: bool,
    ) -> Result<()> {
        let Some(message) = post.message else { return Ok(()) };
        let (mut redrawn, mut obstacle) = (post, None);
        let screen = self.daily_screen(scope, &mut redrawn, is_todays).await?;
        let editor = self.chat.editor(Place { channel: post.channel, message }, None).await?;
        match editor.edit(Message::screen(screen, setup.language(), None)).await {
            Err(error) if error.is_final() => {
                redrawn.message = None;
                let is_forbidden = is_todays && matches!(error, ChatError::Forbidden(_));
                obstacle = is_forbidden.then_some(Obstacle::Forbidden);
            }
            edited => drop(edited?),
        }
        if redrawn != post {
            self.store.note_daily_post(scope, redrawn, obstacle).await?;
        }
        Ok(())
    }

    async fn new_daily_post(
        &self,
        scope: ScopeId,
        setup: &Setup,
        channel: ChannelId,
        day: Day,
    ) -> Result<DailyPost> {
        let has_recap = setup
            .post
            .is_none_or(|last| last.day < day.monday() || (last.day == day && last.has_recap));
        let streak = self.server_streak(scope, setup, day).await?;
        Ok(DailyPost { day, channel, message: None, streak, has_recap, names_event: false })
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
        self.leave_daily_post(scope, &setup).await?;
        let mut post = self.new_daily_post(scope, &setup, channel, day).await?;
        let message = Message::screen(
            self.daily_screen(scope, &mut post, true).await?,
            setup.language(),
            None,
        );
        let posted = self.chat.post(channel, message, daily_nonce(channel, day)).await?;
        post.message = Some(posted.place.message);
        Ok(self.store.note_daily_post(scope, post, None).await?)
    }

    /// Notes in `post` whether the screen names an event.
    async fn daily_screen(
        &self,
        scope: ScopeId,
        post: &mut DailyPost,
        may_name_event: bool,
    ) -> Result<Screen> {
        let DailyPost { day: today, streak, .. } = *post;
        let next_event = self.next_event(scope).await?.filter(|_| may_name_event);
        post.names_event = next_event.is_some();
        let has_names =
            self.store.setup(scope).await?.settings.house_rules.is_on(Switch::NamesOnPost);
        let (mut last_week, mut yesterdays_solvers) = (None, Vec::new());
        if has_names {
            yesterdays_solvers = self.store.solvers(scope, today.previous()).await?;
        }
        if has_names && (post.has_recap || today == today.monday()) {
            let monday = today.monday().previous().monday();
            let ladder = Ladder { scope, leaderboard: &OVERALL, window: Window::Week(monday) };
            let leaders = self.store.leaderboard_page(ladder, 0, PODIUM_LINES).await?;
            let newcomer = self.store.best_newcomer(scope, monday, &leaders.entries).await?;
            last_week = Some(Recap { leaders, newcomer });
        }
        Ok(bulletins::daily_post(DailyNews {
            today,
            yesterdays_solvers,
            solvers_so_far: self.store.solvers(scope, today).await?.len(),
            streak,
            last_week,
            next_event,
            puzzle: self.read_puzzle(bulletins::PREVIEWED, today, Daily::read).await?,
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

            if let (Some(channel), Some(screen)) =
                (setup.settings.channel, bulletins::season_post(month, &podiums))
            {
                let nonce = format!("s{:x}-{:x}", channel.0, month.0);
                let since = calendar.start(today.first_of_month());
                // The month may have ended once already, in a time zone that a restore has undone.
                let title = setup.language().word(&screen.title);
                if !matches!(
                    self.chat.find_post(channel, title, since - DAY * 2).await?,
                    Search::Found(_)
                ) {
                    let message = Message::screen(screen, setup.language(), None);
                    self.post_once(queued, since, channel, message, nonce).await?;
                }
            }
            self.store.close_seasons(scope, month, now).await?;
        }
        Ok(calendar.start(today.first_of_next_month()))
    }
}
