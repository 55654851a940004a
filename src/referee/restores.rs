//! What follows from a restored backup: its data is back, and nothing else happens by itself.
//!
//! A match that is open in a backup may have ended since, and its players may have gone. So it is dormant
//! until somebody presses it, and is cancelled if nobody does.

use std::time::Duration;

use super::draft::Draft;
use super::{Error, Input, Referee, Result};
use crate::engine::{News, Step};
use crate::ids::{MatchId, ScheduleId, Shard};
use crate::store::{self, Match, QueuedTask, RestoreNote, Schedule, Task};
use crate::time::{DAY, Timestamp};

const DORMANT_MAX: Duration = DAY.saturating_mul(7);

impl Referee {
    /// Acts on a restore's note, before anything else runs. It is safe to do twice. Returns how many
    /// people it has erased again.
    pub async fn recover(&self, note: &RestoreNote, now: Timestamp) -> Result<usize> {
        let is_as_restored = self.store.is_as_restored(note).await?;
        if is_as_restored {
            self.cancel_events(now).await?;
        }
        let erased = self.store.erased_since(&note.erasures).await?;
        for &user in &erased {
            for id in self.store.unfinished_matches(user).await? {
                // They may have won it before they left, so only a game among many goes on without them.
                let goes_on = self
                    .store
                    .load_if_readable(id)
                    .await?
                    .is_some_and(|stored| stored.users.len() > 2);
                self.apply_if_open(
                    id,
                    if goes_on { Input::Withdraw(user) } else { Input::CancelRestored },
                    now,
                )
                .await?;
            }
            self.store.forget(user, now).await?;
        }
        self.store.keep_erasures_and_roles(note, now).await?;
        if is_as_restored {
            self.store.keep_daily_posts(note).await?;
            self.quieten_outbox(note, now).await?;
            self.store.make_dormant(now + DORMANT_MAX).await?;
        }
        Ok(erased.len())
    }

    /// Parties and tournaments need everyone to be there at once, so they cannot be taken up again.
    async fn cancel_events(&self, now: Timestamp) -> Result<()> {
        for id in self.store.matches_in_slots().await? {
            if self
                .store
                .load_if_readable(id)
                .await?
                .is_some_and(|stored| stored.play.listing().is_group_game)
            {
                for id in self.store.open_children(id).await?.into_iter().chain([id]) {
                    self.apply_if_open(id, Input::CancelRestored, now).await?;
                }
            }
        }
        Ok(())
    }

    /// Drops what the outbox would do to a match's messages, and keeps its posts from coming twice.
    async fn quieten_outbox(&self, note: &RestoreNote, now: Timestamp) -> Result<()> {
        for queued in self.all_tasks().await? {
            if let Task::Report(parent, ending) = queued.task {
                self.apply_if_open(parent.id, Input::Child(parent.key, News::Ended(ending)), now)
                    .await?;
            }
        }
        for queued in self.all_tasks().await? {
            // A post that may have begun at that time is looked for in its channel first.
            let may_have_begun = match queued.task {
                Task::DailyPost(scope) if !note.knows_daily_posts() => {
                    let calendar = self.store.calendar(scope).await?;
                    calendar.start(calendar.today(now))
                }
                Task::Season(scope) => {
                    let calendar = self.store.calendar(scope).await?;
                    calendar.start(calendar.today(now).first_of_month())
                }
                Task::Schedule(id) => {
                    self.pass_over_open_lobby(id, now).await?;
                    continue;
                }
                Task::DailyPost(_) | Task::Crown(_) => continue,
                _ => {
                    self.store.finish_task(&queued, None).await?;
                    continue;
                }
            };
            self.store.note_started(queued.task, Some(may_have_begun)).await?;
        }
        Ok(())
    }

    /// A lobby that is due by now may have been posted since the backup.
    async fn pass_over_open_lobby(&self, id: ScheduleId, now: Timestamp) -> Result<()> {
        let Some(schedule) = self.store.schedule(id).await? else { return Ok(()) };
        let calendar = self.store.calendar(schedule.scope).await?;
        let (day, start) = schedule.next_due(&calendar, now);
        let last_day =
            if start - schedule.event.lobby_time <= now { day } else { schedule.last_day };
        Ok(self
            .store
            .note_progress(&Schedule { last_day, lobby: None, hindrance: None, ..schedule }, now)
            .await?)
    }

    async fn all_tasks(&self) -> Result<Vec<QueuedTask>> {
        let (all_shards, mut tasks) = (Shard { index: 0, count: 1 }, Vec::new());
        for key in self.store.due_tasks(all_shards, Timestamp(i64::MAX), u32::MAX as usize).await? {
            tasks.extend(self.store.queued_task(&key).await?);
        }
        Ok(tasks)
    }

    async fn apply_if_open(&self, id: MatchId, input: Input, now: Timestamp) -> Result<()> {
        match self.apply(id, input, now).await {
            Ok(_) | Err(Error::Refused(_) | Error::Store(store::Error::Unreadable(..))) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// Starts a dormant match's clock afresh.
    pub(super) async fn resume(&self, mut stored: Match, now: Timestamp) -> Result<Match> {
        stored.is_dormant = false;
        let mut draft = Draft::new(stored);
        draft.step(Step::Resume, self.context_for(&draft.stored, now))?;
        let mut revision = draft.revise(now);
        revision.end_dormancy(&draft.stored);
        self.store.save(vec![revision]).await?;
        Ok(draft.stored)
    }
}
