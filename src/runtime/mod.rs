//! Keeps matches running: their order of events, timers, jobs and boards.
//!
//! It is given its time, its dice, its workers and a [`Chat`], so a simulation can run all of it.
//! Nothing here is a game's state: losing everything in memory loses no move.

mod boards;
mod chat;
mod clocks;
mod dailies;
mod erasure;
mod jobs;
mod lanes;
mod moderation;
mod presses;
mod question;
mod settings;
mod slots;
mod taps;
mod tasks;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;

pub use chat::{
    Attached, Body, Chat, ChatError, ChatResult, Drawn, EditToken, Editor, Message, Pressed,
    Responder, Search,
};
pub use clocks::time_source::{HostTime, TimeSource};
pub use clocks::uptime::Uptime;
pub use jobs::workers::{Threads, Workers, spare_cores};
pub use taps::Taps;

#[cfg(any(test, feature = "sandbox"))]
pub use tasks::nudges::NOTICE as NUDGE_NOTICE;
pub use tasks::schedules::NewSchedule;
pub use tasks::welcomes::Arrival;

use crate::engine::{Dice, Refusal};
use crate::ids::{ChannelId, MatchId, Shards};

use crate::ops::Metrics;
use crate::referee::{self, Input, Referee, Ruling};
use crate::store::{self, Store};
use crate::time::Timestamp;
use boards::sync::{BoardSync, Synced};
use boards::{countdowns, draws, static_screens};
use clocks::absences::Absences;
use clocks::missed_presses::MissedPresses;
use clocks::timers;
pub use lanes::Lanes;
use tasks::{new_boards, outbox};

/// What a runtime is given.
pub struct Dependencies {
    pub store: Store,
    pub chat: Arc<dyn Chat>,
    pub workers: Box<dyn Workers>,
    pub time: Arc<dyn TimeSource>,
    pub dice: Dice,
    pub shards: Shards,
    pub metrics: Arc<Metrics>,
}

pub struct Runtime {
    pub store: Store,
    pub referee: Referee,
    pub uptime: Arc<Uptime>,
    pub missed_presses: MissedPresses,
    pub absences: Absences,
    chat: Arc<dyn Chat>,
    time: Arc<dyn TimeSource>,
    shards: Shards,
    lanes: Lanes<MatchId>,
    slots: Lanes<ChannelId>,
    boards: BoardSync,
    countdowns: countdowns::Countdowns,
    swaps: boards::swaps::Swaps,
    draws: draws::Draws,
    jobs: jobs::Jobs,
    timers: timers::Timers,
    static_screens: static_screens::StaticScreens,
    outbox: outbox::Outbox,
    children: new_boards::Children,
}

/// Why something that was asked for did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Ordinary play: the player is told why.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a limit on work in progress was reached")]
    Busy,
    #[error(transparent)]
    Store(store::Error),
    #[error(transparent)]
    Chat(#[from] ChatError),
    #[error("{0}")]
    Bug(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Runtime {
    pub async fn new(surroundings: Dependencies) -> Result<Arc<Self>> {
        let Dependencies { store, chat, workers, time, dice, shards, metrics } = surroundings;
        let uptime = Uptime::new(shards, store.uptime().await?, Arc::clone(&time), &metrics);
        let runtime = Self {
            referee: Referee::new(store.clone(), dice),
            uptime: Arc::new(uptime),
            missed_presses: MissedPresses::default(),
            absences: Absences::new(store.absences().await?),
            store,
            chat,
            time,
            shards,
            lanes: Lanes::default(),
            slots: Lanes::default(),
            boards: BoardSync::default(),
            countdowns: countdowns::Countdowns::default(),
            swaps: Default::default(),
            draws: draws::Draws::default(),
            jobs: jobs::Jobs::new(workers),
            timers: timers::Timers::default(),
            static_screens: static_screens::StaticScreens::default(),
            outbox: outbox::Outbox::default(),
            children: new_boards::Children::default(),
        };
        runtime.store_uptime().await?;
        runtime.uptime.wrote();
        Ok(Arc::new(runtime))
    }

    /// Runs the timers and keeps the record of uptime, for ever.
    pub async fn run(self: &Arc<Self>) {
        tokio::join!(self.watch_database(), self.run_timers());
    }

    pub fn now(&self) -> Timestamp {
        self.time.read().0
    }

    /// Waits for `length` from when it is awaited, or until time has been skipped since it was called.
    pub fn pause(&self, length: Duration) -> impl Future<Output = ()> + use<> {
        let skip = self.time.next_skip();
        async move { drop(tokio::time::timeout(length, skip).await) }
    }

    /// Waits until the time of day is `moment`.
    pub async fn wait_until(&self, moment: Timestamp) {
        loop {
            let pause = self.pause(moment.since(self.now()));
            if self.now() >= moment {
                return;
            }
            pause.await;
        }
    }

    /// The one way in to a match. The input takes its place in the match's lane at this call, and
    /// not when it is awaited, so events apply in the order in which they arrived. Once it is
    /// committed, the match's job and timer are started, and its boards follow in the background.
    pub fn apply(
        self: &Arc<Self>,
        id: MatchId,
        input: Input,
    ) -> impl Future<Output = Result<Ruling>> + use<> {
        let (runtime, ticket) = (Arc::clone(self), self.lanes.join(id));
        async move {
            let _turn = ticket.ok_or(Error::Busy)?.turn().await;
            let asker = match &input {
                Input::Press(caller, ..) => Some(caller.user),
                _ => None,
            };
            let ruling = Box::pin(runtime.referee.apply(id, input, runtime.now())).await?;
            let synced = runtime.boards.of(id);
            synced.publish(&ruling.stored);
            runtime.reconcile_job(&ruling.stored, asker);
            runtime.schedule_wake(&ruling.stored);
            for task in &ruling.queued {
                runtime.start_task(task.key());
            }
            // A press draws its own board as its answer, and then sees to the others.
            if ruling.changed && asker.is_none() {
                runtime.redraw_all(&synced, None);
            }
            Ok(ruling)
        }
    }

    /// Applies an input for the sake of drawing what comes of it, and returns the match's boards.
    async fn apply_for_boards(self: &Arc<Self>, id: MatchId, input: Input) -> Result<Arc<Synced>> {
        let synced = self.boards.of(id);
        self.apply(id, input).await?;
        Ok(synced)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Busy => Self::Busy,
            fault => Self::Store(fault),
        }
    }
}

impl From<referee::Error> for Error {
    fn from(error: referee::Error) -> Self {
        match error {
            referee::Error::Refused(refusal) => refusal.into(),
            referee::Error::Store(fault) => fault.into(),
        }
    }
}

/// The pause after so many failures in a row.
fn back_off(failures: u32) -> Duration {
    Duration::from_secs(1 << failures.min(16)).min(Duration::from_secs(300))
}

/// Turns a panic in `work` into an error, so that it spoils one request and no more.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(Error::Bug("it panicked".into())))
}

#[cfg(test)]
mod simulation;
