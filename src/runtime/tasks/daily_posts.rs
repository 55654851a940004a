//! The post of each day, in a server that has asked for it.

use std::time::Duration;

use crate::engine::pictures::fingerprint;
use crate::engine::{Daily, OVERALL};
use crate::games::questions::DailyQuestion;
use crate::house_rules::Switch;
use crate::ids::{ChannelId, Place, ScopeId};
use crate::runtime::{ChatError, Message, Result, Runtime};
use crate::scores::Window;
use crate::scores::bulletins::{self, DailyNews, EventNews, NAMED_MAX, Recap};
use crate::scores::goal::{Goal, WEEKS_COMPARED};
use crate::scores::leaderboard::PODIUM_LINES;
use crate::store::{DailyPost, Ladder, Obstacle, QueuedTask, Setup};
use crate::time::{DAY, Day, MINUTE, Timestamp};

/// With no player for this long, the daily post rests.
pub(super) const IDLE_MAX: Duration = DAY.saturating_mul(14);

/// Discord takes two posts with the same nonce, made within moments, as one. A post that comes back to a
/// channel has been deleted there, so the nonce names the `last` post too.
fn nonce(channel: ChannelId, day: Day, last: Option<DailyPost>) -> String {
    let last = last.map(|last| (last.channel, last.message));
    format!("d{:x}-{:x}", channel.0, fingerprint((day, last)))
}

impl Runtime {
    /// Returns when there is next something to do.
    pub(super) async fn run_server_day(
        &self,
        scope: ScopeId,
        queued: &QueuedTask,
    ) -> Result<Option<Timestamp>> {
        let post_again = self.post_daily(scope, queued).await?;
        let nudge_again = self.nudge(scope, queued).await?;
        Ok(post_again.into_iter().chain(nudge_again).min())
    }

    async fn post_daily(&self, scope: ScopeId, queued: &QueuedTask) -> Result<Option<Timestamp>> {
        let (setup, now) = (self.store.setup(scope).await?, self.now());
        let (Some(channel), calendar) = (setup.settings.channel, &setup.settings.calendar) else {
            self.leave_daily_post(scope, &setup).await?;
            return Ok(None);
        };
        let today = calendar.today(now);
        let [due, tomorrow] =
            [today, today.next()].map(|day| calendar.at(day, setup.settings.hour));
        // The post names the next event, so it is redrawn once that has started.
        let again = match self.event_news(scope, &setup, today).await? {
            Some(EventNews::Next { starts, .. }) => tomorrow.min(starts + MINUTE),
            _ => tomorrow,
        };
        if let Some(post) = setup.post.filter(|post| post.day >= today && post.channel == channel) {
            self.redraw_daily_post(scope, &setup, post, true).await?;
            return Ok(Some(again));
        }
        self.leave_daily_post(scope, &setup).await?;
        // A post that came early, and has been moved, does not wait for its hour in the new channel.
        if now < due && setup.post.is_none_or(|post| post.day < today) {
            return Ok(Some(due));
        } else if now.since(setup.played_at) < IDLE_MAX {
            let (post, unposted) = self.new_daily_post(scope, &setup, channel, today).await?;
            let (since, nonce) = (calendar.start(today), nonce(channel, today, setup.post));
            let (message, obstacle) =
                self.post_once(queued, since, channel, unposted, nonce).await?;
            if obstacle == Some(Obstacle::Forbidden) {
                // The day is not noted as posted, so the next `/setup` tries again.
                self.store.note_post_forbidden(scope).await?;
            } else {
                self.store.note_daily_post(scope, DailyPost { message, ..post }, obstacle).await?;
            }
        }
        Ok(Some(again))
    }

    /// Makes today's post without waiting for its hour, unless it is in `channel` already.
    pub async fn post_daily_now(&self, scope: ScopeId, channel: ChannelId) -> Result<()> {
        let setup = self.store.setup(scope).await?;
        let day = setup.settings.calendar.today(self.now());
        if setup.post.is_some_and(|post| {
            post.day >= day && post.channel == channel && post.message.is_some()
        }) {
            return Ok(());
        }
        self.leave_daily_post(scope, &setup).await?;
        let (post, unposted) = self.new_daily_post(scope, &setup, channel, day).await?;
        let message = Some(
            self.chat.post(channel, unposted, nonce(channel, day, setup.post)).await?.place.message,
        );
        Ok(self.store.note_daily_post(scope, DailyPost { message, ..post }, None).await?)
    }

    /// A post that is no longer today's stops naming the next event. Today's is deleted if another channel
    /// is to have it.
    async fn leave_daily_post(&self, scope: ScopeId, setup: &Setup) -> Result<()> {
        let Some(post) = setup.post else { return Ok(()) };
        let has_moved = post.day >= setup.settings.calendar.today(self.now())
            && setup.settings.channel.is_some_and(|channel| channel != post.channel);
        match post.message {
            Some(message) if has_moved => {
                self.delete_post(Place { channel: post.channel, message }).await
            }
            _ => self.redraw_daily_post(scope, setup, post, false).await,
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
        let ((mut redrawn, screen), mut obstacle) =
            (self.draw_daily_post(scope, setup, post, is_todays).await?, None);
        if redrawn == post {
            return Ok(());
        }
        let editor = self.chat.editor(Place { channel: post.channel, message }, None).await?;
        match editor.edit(screen).await {
            Err(error) if error.is_final() => {
                redrawn.message = None;
                let is_forbidden = is_todays && matches!(error, ChatError::Forbidden(_));
                obstacle = is_forbidden.then_some(Obstacle::Forbidden);
            }
            edited => drop(edited?),
        }
        Ok(self.store.note_daily_post(scope, redrawn, obstacle).await?)
    }

    async fn new_daily_post(
        &self,
        scope: ScopeId,
        setup: &Setup,
        channel: ChannelId,
        day: Day,
    ) -> Result<(DailyPost, Message)> {
        let schedules = self.store.schedules(scope).await?;
        let is_telling = schedules.iter().any(|schedule| schedule.rest_told_on == Some(day));
        let untold =
            schedules.iter().find(|each| each.is_deserted() && each.rest_told_on.is_none());
        if let Some(schedule) = untold.filter(|_| !is_telling) {
            self.store.note_rest_told(schedule.id, day).await?;
        }
        let this_weeks = setup.post.filter(|last| last.day >= day.monday());
        let post = DailyPost {
            day,
            channel,
            message: None,
            target: this_weeks.and_then(|last| last.target),
            has_recap: this_weeks.is_none_or(|last| last.day == day && last.has_recap),

            digest: None,
            nudge: setup.post.and_then(|last| last.nudge),
        };
        self.draw_daily_post(scope, setup, post, true).await
    }

    /// The post's message, and `post` as it stands once it shows that.
    async fn draw_daily_post(
        &self,
        scope: ScopeId,
        setup: &Setup,
        post: DailyPost,
        is_todays: bool,
    ) -> Result<(DailyPost, Message)> {
        let (today, monday, rules) = (post.day, post.day.monday(), &setup.settings.house_rules);
        let target = match post.target {
            Some(target) => target,
            None => {
                let weeks_before = monday.weeks_earlier(WEEKS_COMPARED)..monday;
                Goal::target_after(self.store.count_days_played(scope, weeks_before).await?)
            }
        };
        let played = self.store.count_days_played(scope, monday..today.next()).await?;
        let mut players = self.store.daily_players(scope, today, NAMED_MAX as i64).await?;
        let mut last_week = None;
        if !rules.is_on(Switch::NamesOnPost) {
            players.latest.clear();
        } else if post.has_recap || today == monday {
            last_week = Some(self.recap(scope, monday.weeks_earlier(1)).await?);
        }
        let event = self.event_news(scope, setup, today).await?;
        let event = event.filter(|event| is_todays || matches!(event, EventNews::Resting(_)));

        let screen = bulletins::daily_post(DailyNews {
            today,
            question: self.read_puzzle(DailyQuestion::DAILY, today, Daily::read).await?,
            players,
            goal: Goal { played, target },
            last_week,
            event,
            offers_nudge: rules.is_on(Switch::Nudges),
        });
        let digest = Some(fingerprint((&screen, setup.language().locale())));
        let drawn = DailyPost { target: Some(target), digest, ..post };
        Ok((drawn, Message::screen(screen, setup.language(), None)))
    }

    async fn recap(&self, scope: ScopeId, monday: Day) -> Result<Recap> {
        let ladder = Ladder { scope, leaderboard: &OVERALL, window: Window::Week(monday) };
        let leaders = self.store.leaderboard_page(ladder, 0, PODIUM_LINES).await?.entries;
        Ok(Recap { mention: self.store.mention(scope, monday, &leaders).await?, leaders })
    }

    async fn event_news(
        &self,
        scope: ScopeId,
        setup: &Setup,
        day: Day,
    ) -> Result<Option<EventNews>> {
        let schedules = self.store.schedules(scope).await?;
        if let Some(resting) = schedules.iter().find(|schedule| schedule.rest_told_on == Some(day))
        {
            return Ok(Some(EventNews::Resting((resting.event.name)())));
        }
        let awake = schedules.iter().filter(|schedule| !schedule.is_resting());
        let starts = awake
            .map(|schedule| (schedule.next_start(&setup.settings.calendar, self.now()), schedule));
        Ok(starts.min_by_key(|&(starts, _)| starts).map(|(starts, schedule)| EventNews::Next {
            id: schedule.id,
            name: (schedule.event.name)(),
            channel: schedule.channel,
            starts,
        }))
    }
}
