//! Runs a server's scheduled events: opens each one's lobby, and afterwards sees whether anyone came.

use std::sync::Arc;
use std::time::Duration;

use crate::calendar::Recurrence;
use crate::engine::{LATENESS_MAX, LOBBY_TIME, Refusal, Schedulable, Stage};
use crate::ids::ScheduleId;
use crate::referee::Caller;
use crate::runtime::{Error, Result, Runtime};
use crate::store::{self, Addition, Hindrance, SCHEDULES_MAX, Schedule, Task};
use crate::text::text;
use crate::time::{Day, MINUTE, Timestamp};

/// A lobby that is opened late still gives people this long to join.
const LOBBY_TIME_MIN: Duration = MINUTE.saturating_mul(2);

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
        let (first_day, _) = recurrence.next(&calendar, Day(0), now);
        let schedule = Schedule {
            id: ScheduleId(caller.interaction.0),
            scope: caller.scope,
            channel: caller.channel,
            event,
            recurrence,
            language: self.referee.public_language(caller).await?,
            may_attach,
            // A start that has just gone by is not made up for.
            last_day: first_day.previous().min(calendar.date_at(now)),
            lobby: None,
            empties_in_a_row: 0,
            hindrance: None,
        };
        let why_not = match self.store.add_schedule(&schedule, now).await? {
            Addition::Added => return Ok(schedule),
            Addition::Clash => text!(schedule_clash),
            Addition::NoRoom => text!(schedule_too_many, events = SCHEDULES_MAX),
        };
        Err(Refusal::Rule(why_not).into())
    }
    /// Returns when there is next something to do, unless the schedule is resting or gone.
    pub(super) async fn run_schedule(
        self: &Arc<Self>,
        id: ScheduleId,
    ) -> Result<Option<Timestamp>> {
        let Some(mut schedule) = self.store.schedule(id).await? else { return Ok(None) };
        if schedule.lobby.is_some() {
            self.count_turnout(&mut schedule).await?;
            if schedule.lobby.is_some() {
                return Ok(Some(self.now() + MINUTE));
            }
            self.store.note_progress(&schedule).await?;
        }
        if schedule.is_resting() {
            return Ok(None);
        }
        let (calendar, now) = (self.store.calendar(schedule.scope).await?, self.now());
        let (day, start) =
            schedule.recurrence.next(&calendar, schedule.last_day, now - LATENESS_MAX);
        if now < start - LOBBY_TIME {
            return Ok(Some(start - LOBBY_TIME));
        }

        let _turn = self.slots.join(schedule.channel).ok_or(Error::Busy)?.turn().await;
        if !self.store.in_slot(schedule.channel, schedule.event.slot).await?.is_empty() {
            self.store
                .note_progress(&Schedule {
                    last_day: day,
                    hindrance: Some(Hindrance::Occupied),
                    ..schedule
                })
                .await?;
            return Ok(Some(now + MINUTE));
        }
        let starts = if start > now { start } else { now + LOBBY_TIME_MIN };
        let lobby = self.referee.start_scheduled(&schedule, day, starts, now).await?;
        self.start_task(Task::PostBoard(lobby).key());
        Ok(Some(starts + MINUTE))
    }

    /// Counts the schedule's latest event as empty or not, once its lobby has closed. It saves nothing.
    pub async fn count_turnout(&self, schedule: &mut Schedule) -> Result<()> {
        let Some(id) = schedule.lobby else { return Ok(()) };
        let event = match self.store.load(id, None).await {
            Err(store::Error::Unreadable(..)) => None,
            loaded => loaded?,
        };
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
