//! Carries out what is in the outbox. A task stays there until it is done or refused for good, so
//! each must be safe to do twice. Each runs by itself, and one that is stuck holds up no other.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use crate::engine::News;
use crate::ids::{MatchId, Shard};
use crate::referee::Input;
use crate::runtime::{ChatError, Error, Result, Runtime, back_off, catch_panic};
use crate::store::{QueuedTask, Task};
use crate::time::Timestamp;

/// For each tick. A backlog then takes most of the bot's 40 requests a second, but never all.
const STARTS_MAX: usize = 16;
const RUNNING_MAX: usize = 1024;

/// The keys of the tasks that are running.
#[derive(Default)]
pub struct Outbox(Mutex<HashSet<String>>);

impl Runtime {
    pub(in crate::runtime) async fn start_due_tasks(self: &Arc<Self>, shard: Shard) -> Result<()> {
        let (running, most) =
            (self.outbox.0.lock().len(), (STARTS_MAX / self.shards.iter().count()).max(1));
        let due = self.store.due_tasks(shard, self.now(), running + most).await?;
        due.into_iter().filter(|key| self.start_task(key.clone())).take(most).for_each(drop);
        Ok(())
    }

    /// Returns false if the task is running already, or must wait for room.
    pub fn start_task(self: &Arc<Self>, key: String) -> bool {
        let mut running = self.outbox.0.lock();
        let starts = running.len() < RUNNING_MAX && running.insert(key.clone());
        if starts {
            tokio::spawn(run_to_completion(Arc::clone(self), key));
        }
        starts
    }

    /// Returns when the task is queued again, if it is.
    async fn carry_out(self: &Arc<Self>, queued: &QueuedTask) -> Result<Option<Timestamp>> {
        match queued.task {
            Task::PostBoard(id) => self.post_board(id, queued).await?,
            Task::Report(parent, ending) => {
                drop(self.apply(parent.id, Input::Child(parent.key, News::Ended(ending))).await?)
            }
            Task::Cancel(child) => self.cancel_child(child).await?,
            Task::CopyBoard(child) => self.copy_board(child).await?,
            Task::Tidy(id) => self.tidy(id).await?,
            Task::Schedule(id) => return self.run_schedule(id, queued).await,
            Task::RetireCard(place, language) => self.retire_card(place, language).await?,
            Task::Welcome(channel, language, joined_at) => {
                self.welcome(channel, language, joined_at, queued).await?
            }
            Task::Crown(scope) => return self.crown(scope).await,
            Task::DailyPost(scope) => return self.run_server_day(scope, queued).await,
            Task::Season(scope) => return self.close_season(scope, queued).await.map(Some),
        }
        Ok(None)
    }

    async fn tidy(self: &Arc<Self>, id: MatchId) -> Result<()> {
        let stored = self.apply(id, Input::Look).await?.stored;
        if let (Some(place), None) = (stored.place(), stored.successor)
            && (stored.status().is_unattended
                || self.store.setup(stored.scope).await?.settings.is_tidy)
        {
            self.chat.delete(place).await?;
        }
        Ok(())
    }

    async fn try_task(self: &Arc<Self>, key: &str) -> Result<()> {
        // It is read again, since it may have been done after the tick found it.
        let Some(queued) =
            self.store.queued_task(key).await?.filter(|queued| queued.due_at <= self.now())
        else {
            return Ok(());
        };
        match catch_panic(self.carry_out(&queued)).await {
            Ok(again) => return Ok(self.store.finish_task(&queued, again).await?),
            Err(Error::Refused(_) | Error::Chat(ChatError::Gone(_))) => {}
            Err(Error::Chat(error)) if error.is_final() => {
                tracing::warn!("\"{key}\" was refused, and is dropped: {error}")
            }
            Err(Error::Chat(ChatError::Limited(pause))) => {
                return Ok(self.store.postpone_task(key, self.now() + pause, false).await?);
            }
            Err(error) => {
                let pause = back_off(queued.tries.try_into().unwrap_or(u32::MAX).saturating_add(1));
                tracing::warn!("\"{key}\" failed, so the next try is in {pause:?}: {error}");
                return Ok(self.store.postpone_task(key, self.now() + pause, true).await?);
            }
        }
        Ok(self.store.finish_task(&queued, None).await?)
    }
}

/// Boxed, because a task can apply an event that starts another.
fn run_to_completion(runtime: Arc<Runtime>, key: String) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        if let Err(error) = runtime.try_task(&key).await {
            tracing::warn!("\"{key}\" is put off: {error}");
            // If the store is what failed, the task simply stays due.
            let _ = runtime
                .store
                .postpone_task(&key, runtime.now() + Duration::from_secs(10), true)
                .await;
        }
        runtime.outbox.0.lock().remove(&key);
    })
}
