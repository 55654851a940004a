//! Runs the job that a match asks for, and applies its finding.

pub mod workers;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use crate::engine::{AnyFinding, Dice, Effort, Job};
use crate::ids::{MatchId, UserId};
use crate::referee::Input;
use crate::runtime::lanes::Lanes;
use crate::runtime::{Error, Result, Runtime, Workers, catch_panic};
use crate::store::Match;

pub struct Jobs {
    workers: Box<dyn Workers>,
    /// The lanes and the workers' queues limit this map's size.
    running: Mutex<HashMap<MatchId, Order>>,
    /// Each player has one slow job with the workers at a time, so players take turns.
    turns: Lanes<(Option<UserId>, bool)>,
}

#[derive(Clone)]
struct Order {
    /// The version of the match that asked for the job.
    version: i64,
    owner: Option<UserId>,
    cancelled: Arc<AtomicBool>,
}

impl Jobs {
    pub fn new(workers: Box<dyn Workers>) -> Self {
        Self { workers, running: Mutex::default(), turns: Lanes::default() }
    }
}

impl Runtime {
    /// Cancels a job that `stored` has outdated, and starts the one that it asks for.
    /// One that gets lost is started again by the match's next wake-up.
    pub(super) fn reconcile_job(self: &Arc<Self>, stored: &Match, asker: Option<UserId>) {
        let mut running = self.jobs.running.lock();
        let earlier = running.get(&stored.id);
        match earlier {
            Some(earlier) if earlier.version >= stored.version => return,
            Some(earlier) => earlier.cancelled.store(true, Ordering::Relaxed),
            None => {}
        }
        let Some(job) = stored.play.job().filter(|_| !stored.is_dormant) else { return };
        let owner = earlier.and_then(|earlier| earlier.owner).or(asker).or(stored.users[0]);
        let order = Order { version: stored.version, owner, cancelled: Arc::default() };
        running.insert(stored.id, order.clone());
        // The step that takes the finding has the dice of this version, so the job gets others.
        let mut dice = self.referee.dice_for(stored);
        dice.set_word_pos(1 << 64);
        tokio::spawn(run_to_completion(Arc::clone(self), stored.id, order, job, dice));
    }

    /// Runs a job that belongs to no match.
    pub(super) async fn work_out<T: Send + 'static>(&self, job: Job<T>) -> Result<T> {
        let job = job.map(|found| Box::new(found) as AnyFinding);
        let found = self.jobs.workers.run(job, self.referee.dice(), Arc::default()).await;
        found.and_then(|found| found.downcast().ok()).map(|found| *found).ok_or(Error::Busy)
    }

    async fn run_job(
        self: &Arc<Self>,
        id: MatchId,
        order: &Order,
        job: Job<AnyFinding>,
        dice: Dice,
    ) -> Result<()> {
        let turn = match job.effort {
            Effort::Quick => None,
            effort => {
                let ticket = self.jobs.turns.join((order.owner, effort == Effort::Deep));
                Some(ticket.ok_or(Error::Busy)?.turn().await)
            }
        };
        let finding = self.jobs.workers.run(job, dice, Arc::clone(&order.cancelled)).await;
        drop(turn);
        match finding {
            Some(_) => {
                self.apply(id, Input::Found { version: order.version, finding }).await.map(drop)
            }
            None if order.cancelled.load(Ordering::Relaxed) => Ok(()),
            None => Err(Error::Bug("it panicked, or its queue is full".into())),
        }
    }
}

/// Boxed, because a finding can ask for another job.
fn run_to_completion(
    runtime: Arc<Runtime>,
    id: MatchId,
    order: Order,
    job: Job<AnyFinding>,
    dice: Dice,
) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        if let Err(error) = catch_panic(runtime.run_job(id, &order, job, dice)).await {
            tracing::warn!(match_id = id.0, "a job will be run again: {error}");
        }
        let mut running = runtime.jobs.running.lock();
        if running.get(&id).is_some_and(|latest| latest.version == order.version) {
            running.remove(&id);
        }
    })
}
