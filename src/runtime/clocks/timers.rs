//! Finds the matches that are due to be woken or redrawn. A timer is only ever a column of its
//! match, so one that finds no room, or dies with its process, is still due at the next tick.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::engine::Refusal;
use crate::ids::{MatchId, ScopeId, Shard};
use crate::referee::{Input, Ruling};
use crate::runtime::{Error, Result, Runtime, catch_panic};
use crate::store::{self, Due, DueMatch, Match};
use crate::time::{HOUR, Span, Timestamp};

const TICK: Duration = Duration::from_millis(500);
/// A wake-up this near gets a task of its own, so that it is exact.
const LOOKAHEAD: Duration = Duration::from_millis(1200);
const PROOF_WAIT: Duration = Duration::from_secs(3);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(10);
/// The most wake-ups that run at once, and the most redraws. They are counted apart, so that redraws
/// which Discord holds up cannot crowd out wake-ups.
const TASKS_MAX: usize = 1024;
/// The most timers that use the database at once, so that a backlog leaves most of it to presses.
const AT_ONCE_MAX: usize = 8;

pub struct Timers {
    running: Mutex<HashSet<(Due, MatchId, Timestamp)>>,
    at_once: Semaphore,
    redraws: Arc<Semaphore>,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            running: Mutex::default(),
            at_once: Semaphore::new(AT_ONCE_MAX),
            redraws: Arc::new(Semaphore::new(TASKS_MAX)),
        }
    }
}

impl Timers {
    pub fn room_to_redraw(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.redraws).try_acquire_owned().ok()
    }
}

impl Runtime {
    pub(in crate::runtime) async fn run_timers(self: &Arc<Self>) {
        loop {
            let pause = self.pause(TICK);
            // The watchdog reports a database that is failing.
            if let Err(error) = self.tick().await {
                tracing::debug!("the timers missed a tick: {error}");
            }
            pause.await;
        }
    }

    async fn tick(self: &Arc<Self>) -> Result<()> {
        self.note_draws().await?;
        self.start_due_countdowns();
        for shard in self.shards.iter() {
            if self.uptime.known_until(shard).is_some() {
                self.start_due(Due::Wake, shard, self.now() + LOOKAHEAD).await?;
            }
            self.start_due(Due::Redraw, shard, self.now()).await?;
            self.start_due_tasks(shard).await?;
        }
        Ok(())
    }

    async fn start_due(self: &Arc<Self>, due: Due, shard: Shard, by: Timestamp) -> Result<()> {
        let mut after = None;
        loop {
            let page = self.store.due(due, shard, by, after).await?;
            after = page.last().copied();
            if !page.iter().all(|&each| self.start_timer(due, shard, each))
                || page.len() < store::DUE_PER_PAGE
            {
                return Ok(());
            }
        }
    }

    /// Sets a timer for a wake-up that may come before the next tick.
    pub(in crate::runtime) fn schedule_wake(self: &Arc<Self>, stored: &Match) {
        if let Some(at) = stored.wake_at
            && at <= self.now() + LOOKAHEAD
            && let Some(shard) = self.shards.iter().find(|shard| shard.serves(stored.shard_key))
        {
            let timer =
                DueMatch { id: stored.id, scope: stored.scope, shard_key: stored.shard_key, at };
            self.start_timer(Due::Wake, shard, timer);
        }
    }

    /// Returns false if there is no room for more.
    fn start_timer(self: &Arc<Self>, due: Due, shard: Shard, timer: DueMatch) -> bool {
        let is_redrawing = || {
            self.boards
                .find(timer.id)
                .is_some_and(|synced| synced.board(None).is_redrawing.load(Ordering::SeqCst))
        };
        let mut running = self.timers.running.lock();
        if running.len() >= TASKS_MAX
            || (due == Due::Redraw && self.timers.redraws.available_permits() == 0)
        {
            return false;
        }
        if !(due == Due::Redraw && is_redrawing()) && running.insert((due, timer.id, timer.at)) {
            tokio::spawn(fire(Arc::clone(self), due, shard, timer));
        }
        true
    }

    pub(in crate::runtime) async fn apply_in_turn(
        self: &Arc<Self>,
        id: MatchId,
        input: Input,
    ) -> Result<Ruling> {
        let _turn = self.timers.at_once.acquire().await;
        self.apply(id, input).await
    }

    /// When parlor was up, the match's server was there, and the match took every press.
    pub(in crate::runtime) fn playable_spans(
        &self,
        id: MatchId,
        scope: ScopeId,
        uptime: Vec<Span>,
    ) -> Vec<Span> {
        let spans = self.absences.subtract_from(uptime, scope, self.now());
        self.missed_presses.subtract_from(spans, id)
    }

    async fn wake(
        self: &Arc<Self>,
        shard: Shard,
        DueMatch { id, scope, shard_key, at }: DueMatch,
    ) -> Result<()> {
        self.pause(at.since(self.now()).min(LOOKAHEAD)).await;
        let (synced, mut checked) = (self.boards.of(id), None);
        loop {
            if let Some(since) = self.absences.away_since(scope) {
                // The longer a server has been away, the less often its matches are looked at.
                let pause = (self.now().since(since) / 8).clamp(TICK, HOUR);
                return Ok(self.store.set_aside(id, self.now() + pause).await?);
            }
            // Read before joining the lane: every press made by then is ahead of this in it.
            let Some(known_until) = self.uptime.known_until(shard) else { return Ok(()) };
            let runtime = Arc::clone(self);
            let uptime = Box::new(move || {
                runtime.playable_spans(id, scope, runtime.uptime.spans(shard_key))
            });
            let woken =
                self.apply_in_turn(id, Input::Wake { known_until, uptime, checked }).await?;
            let end = woken.stored.clock_window().map(|window| window.until);
            let Some(end) = end.filter(|&end| end <= self.now()) else { return Ok(()) };
            if end <= known_until {
                let clock = Some(woken.stored.clock_version);
                if !woken.stored.status().forfeits() || checked == clock {
                    return Ok(());
                }
                self.check_board(&synced).await?;
                checked = clock;
                continue;
            }
            if timeout(PROOF_WAIT, self.uptime.learn_until(shard, end)).await.is_err() {
                return Ok(());
            }
        }
    }
}

/// A match whose timer fails is set aside for a while, so that it cannot hold up the others.
fn fire(runtime: Arc<Runtime>, due: Due, shard: Shard, timer: DueMatch) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        let work = async {
            if due == Due::Wake {
                return runtime.wake(shard, timer).await;
            }
            let synced = runtime.boards.of(timer.id);
            if runtime.apply_in_turn(timer.id, Input::Look).await?.stored.redraw_at.is_some() {
                runtime.redraw(&synced, synced.board(None));
            }
            Ok(())
        };
        match catch_panic(work).await {
            Ok(()) | Err(Error::Refused(Refusal::Gone)) => {}
            Err(error) => {
                let is_lasting =
                    matches!(error, Error::Store(store::Error::Unreadable(..)) | Error::Bug(_));
                let pause = if is_lasting { HOUR } else { PAUSE_AFTER_FAULT };
                let match_id = timer.id.0;
                if let Error::Chat(error) = error {
                    tracing::warn!(
                        match_id,
                        "a clock waits until its board can be checked: {error}"
                    );
                } else {
                    tracing::error!(match_id, "a match is set aside for {pause:?}: {error}");
                }
                // If the store is what failed, the match simply stays due.
                let _ = runtime.store.set_aside(timer.id, runtime.now() + pause).await;
            }
        }
        runtime.timers.running.lock().remove(&(due, timer.id, timer.at));
    })
}
