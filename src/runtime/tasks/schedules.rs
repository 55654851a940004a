//! Runs a server's scheduled events: opens each one's lobby, and afterwards sees whether anyone came.

use std::sync::Arc;
use std::time::Duration;

use crate::calendar::Recurrence;
use crate::engine::{Refusal, Schedulable, Stage};
use crate::house_rules::{Act, Member, Switch};
use crate::ids::ScheduleId;
use crate::referee::Caller;
use crate::runtime::{Error, Result, Runtime};
use crate::store::{Addition, Hindrance, Match, QueuedTask, SCHEDULES_MAX, Schedule, Task};
use crate::text::text;
use crate::time::{Day, MINUTE, Timestamp};

/// A lobby that is opened late still gives people this long to join.
const LOBBY_TIME_MIN: Duration = MINUTE.saturating_mul(2);

/// How often an event that waits for its channel looks whether that is free.
const WAIT_STEP: Duration = Duration::from_secs(15);

/// An event that a manager wants in their channel.
pub struct NewSchedule {
    pub event: &'static Schedulable,
    pub recurrence: Recurrence,
    /// The bot may attach files there.
    pub may_attach: bool,
}

impl Runtime {
    pub async fn add_schedule(&self, caller: &Caller, new: NewSchedule) -> Result<Schedule> {
        let NewSchedule { event, recurrence, may_attach } = new;
        let (calendar, now) = (self.store.calendar(caller.scope).await?, self.now());
        let permit =
            self.referee.permit(caller, Act::Post(Switch::of_game(event.slot)), now).await?;
        let (first_day, _) = recurrence.next(&calendar, Day(0), now);
        let schedule = Schedule {
            id: ScheduleId(caller.interaction.0),
            scope: caller.scope,
            channel: caller.channel,
            parent_channel: caller.parent_channel,
            event,
            recurrence,
            language: permit.language,
            may_attach,
            // A start that has just gone by is not made up for.
            last_day: first_day.previous().min(calendar.date_at(now)),
            lobby: None,
            empties_in_a_row: 0,
            hindrance: None,
            reminder: None,
            card: None,
            rest_told_on: None,
        };
        let why_not = match self.store.add_schedule(&schedule, now).await? {
            Addition::Added => {
                permit.keep();
                return Ok(schedule);
            }
            Addition::Clash => text!(schedule_clash),
            Addition::NoRoom => text!(schedule_too_many, events = SCHEDULES_MAX),
        };
        Err(Refusal::Rule(why_not).into())
    }

    /// Returns when there is next something to do, unless the schedule is resting or gone.
    pub(super) async fn run_schedule(
        self: &Arc<Self>,
        id: ScheduleId,
        queued: &QueuedTask,
    ) -> Result<Option<Timestamp>> {
        let Some(mut schedule) = self.store.schedule(id).await? else { return Ok(None) };
        let again = self.advance(&mut schedule, queued).await?;
        // A card that cannot be redrawn now must not delay the event.
        let Err(error) = self.redraw_card(&schedule).await else { return Ok(again) };
        tracing::warn!(
            "a schedule's card was not redrawn, so the next try is in a minute: {error}"
        );
        Ok(again.into_iter().chain([self.now() + MINUTE]).min())
    }

    async fn advance(
        self: &Arc<Self>,
        schedule: &mut Schedule,
        queued: &QueuedTask,
    ) -> Result<Option<Timestamp>> {
        let (calendar, now) = (self.store.calendar(schedule.scope).await?, self.now());
        let (day, start) = schedule.next_due(&calendar, now);
        let opens = start - schedule.event.lobby_time;
        if let Some(again) = self.follow_last_event(schedule, opens).await? {
            return Ok(Some(again));
        }
        if let Some(Hindrance::Waiting(waited)) = schedule.hindrance
            && waited < day
        {
            let missed = calendar.at_minute(waited, schedule.recurrence.minutes);
            self.tell_of_skip(schedule, (waited, missed), queued).await?;
            (schedule.last_day, schedule.hindrance) = (waited, Some(Hindrance::Occupied));
            self.store.note_progress(schedule, now).await?;
        }
        self.follow_house_rules(schedule).await?;
        if schedule.is_resting() {
            return Ok(None);
        }
        if now < opens {
            return Ok(Some(opens));
        }

        let _turn = self.slots.join(schedule.channel).ok_or(Error::Busy)?.turn().await;
        if !self.store.in_slot(schedule.channel, schedule.event.slot).await?.is_empty() {
            if schedule.hindrance.replace(Hindrance::Waiting(day)) != schedule.hindrance {
                self.store.note_progress(schedule, now).await?;
            }
            return Ok(Some(now + WAIT_STEP));
        }
        let starts = start.max(now + LOBBY_TIME_MIN.min(schedule.event.lobby_time));
        let lobby = self.referee.start_scheduled(schedule, day, starts, now).await?;
        self.start_task(Task::PostBoard(lobby).key());
        Ok(Some(starts + MINUTE))
    }

    /// Counts who came to the schedule's last event. People may join until it ends or the next one `opens`,
    /// and until then this returns when to look again.
    async fn follow_last_event(
        &self,
        schedule: &mut Schedule,
        opens: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let (Some(lobby), now) = (schedule.lobby, self.now()) else { return Ok(None) };
        let event = self.store.load_if_readable(lobby).await?;
        let successor = match event.as_ref().and_then(|event| event.successor) {
            Some(id) => self.store.load_if_readable(id).await?,
            None => None,
        };
        let awaits_players =
            event.as_ref().is_some_and(|event| event.status().stage == Stage::Inviting);
        if let Some(status) = successor.as_ref().or(event.as_ref()).map(Match::status)
            && (awaits_players || (!status.is_over() && now < opens))
        {
            return Ok(Some(status.alarm.unwrap_or(now).min(opens).max(now + MINUTE)));
        }
        if event.as_ref().is_some_and(|event| event.status().is_unattended)
            && let Err(error) = self.withdraw_reminder(schedule).await
        {
            tracing::warn!("a reminder was not redrawn, and links to a deleted lobby: {error}");
        }
        let came = Vec::from_iter(
            event.iter().chain(&successor).flat_map(Match::seated).map(|(_, user)| user),
        );
        self.store.count_ignored(schedule.topic(), &came).await?;
        self.count_turnout(schedule).await?;
        self.store.note_progress(schedule, now).await?;
        Ok(None)
    }

    /// Rests a schedule whose event the house rules forbid, and wakes it once they allow that again.
    async fn follow_house_rules(&self, schedule: &mut Schedule) -> Result<()> {
        let rules = self.store.setup(schedule.scope).await?.settings.house_rules;
        let (channel, parent_channel) = (schedule.channel, schedule.parent_channel);
        let organizer = Member { channel, parent_channel, is_barred: false, flood_wait: None };
        let is_allowed =
            rules.judge(organizer, Act::Post(Switch::of_game(schedule.event.slot))).is_ok();
        if is_allowed == (schedule.hindrance == Some(Hindrance::AgainstRules)) {
            schedule.hindrance = (!is_allowed).then_some(Hindrance::AgainstRules);
            self.store.note_progress(schedule, self.now()).await?;
            self.store.queue(Task::DailyPost(schedule.scope), schedule.scope, self.now()).await?;
        }
        Ok(())
    }

    /// Counts the schedule's latest event as empty or not, once its lobby has closed. It saves nothing.
    pub async fn count_turnout(&self, schedule: &mut Schedule) -> Result<()> {
        let Some(id) = schedule.lobby else { return Ok(()) };
        let event = self.store.load_if_readable(id).await?;
        if event.as_ref().is_some_and(|event| event.status().stage == Stage::Inviting) {
            return Ok(());
        }
        schedule.lobby = None;
        let Some(event) = event else { return Ok(()) };
        if event.place().is_none() && event.status().is_void {
            schedule.hindrance = Some(Hindrance::Unpostable);
        }
        if event.status().is_unattended || schedule.hindrance.is_some() {
            schedule.empties_in_a_row += 1;
        } else {
            schedule.empties_in_a_row = 0;
        }
        Ok(())
    }
}
