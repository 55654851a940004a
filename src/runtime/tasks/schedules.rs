//! Runs a server's scheduled events: opens each one's lobby, and afterwards sees whether anyone came.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::{LATENESS_MAX, Stage};
use crate::ids::ScheduleId;
use crate::runtime::{Error, Result, Runtime};
use crate::store::{self, Hindrance, Schedule, Task};
use crate::time::{MINUTE, Timestamp};

pub const LOBBY_TIME: Duration = MINUTE.saturating_mul(10);
/// A lobby that is opened late still gives people this long to join.
const LOBBY_TIME_MIN: Duration = MINUTE.saturating_mul(2);

impl Runtime {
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
