//! The threads that run games' jobs, away from the event loop.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::engine::{AnyFinding, Dice, Effort, Job, Workspace};

const WAITING_MAX: usize = 1024;
const DEEP_THREADS_MAX: usize = 4;
/// A thread that has had no work for this long gives its solver's table back.
const LINGER: Duration = Duration::from_secs(2);

#[async_trait]
pub trait Workers: Send + Sync {
    /// Gives nothing if the job is cancelled or panics, or its queue is full.
    async fn run(
        &self,
        job: Job<AnyFinding>,
        dice: Dice,
        cancelled: Arc<AtomicBool>,
    ) -> Option<AnyFinding>;
}

struct Order {
    job: Job<AnyFinding>,
    dice: Dice,
    cancelled: Arc<AtomicBool>,
    finding: oneshot::Sender<AnyFinding>,
}

/// A queue and its own threads for each [`Effort`]. They end when this is dropped.
pub struct Threads([SyncSender<Box<Order>>; 3]);

impl Threads {
    pub fn start() -> io::Result<Self> {
        let deep = pool("deep", spare_cores().min(DEEP_THREADS_MAX), 10)?;
        Ok(Self([pool("quick", 1, 0)?, deep, pool("review", 1, 19)?]))
    }
}

#[async_trait]
impl Workers for Threads {
    async fn run(
        &self,
        job: Job<AnyFinding>,
        dice: Dice,
        cancelled: Arc<AtomicBool>,
    ) -> Option<AnyFinding> {
        let [quick, deep, background] = &self.0;
        let queue = match job.effort {
            Effort::Quick => quick,
            Effort::Deep => deep,
            Effort::Background => background,
        };
        let (finding, found) = oneshot::channel();
        queue.try_send(Box::new(Order { job, dice, cancelled, finding })).ok()?;
        found.await.ok()
    }
}

/// Every core but one, and at least one.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

fn pool(name: &str, threads: usize, niceness: i32) -> io::Result<SyncSender<Box<Order>>> {
    let (sender, orders) = sync_channel(WAITING_MAX);
    let orders = Arc::new(Mutex::new(orders));
    for _ in 0..threads {
        let orders = Arc::clone(&orders);
        std::thread::Builder::new().name(format!("parlor-{name}")).spawn(move || {
            yield_to_presses(niceness);
            work(&orders);
        })?;
    }
    Ok(sender)
}

fn work(orders: &Mutex<Receiver<Box<Order>>>) {
    let mut workspace: Option<Workspace> = None;
    loop {
        let next = orders
            .try_lock_for(LINGER)
            .map_or(Err(RecvTimeoutError::Timeout), |orders| orders.recv_timeout(LINGER));
        match next {
            Ok(order) if order.cancelled.load(Ordering::Relaxed) => {}
            Ok(order) => {
                let Order { job, dice, cancelled, finding } = *order;
                let workspace = match &mut workspace {
                    Some(workspace) => {
                        workspace.dice = dice;
                        workspace
                    }
                    none => none.insert(Workspace::new(dice)),
                };
                workspace.cancelled = cancelled;
                if let Ok(Ok(found)) = catch_unwind(AssertUnwindSafe(|| job.run(workspace))) {
                    let _ = finding.send(found);
                }
            }
            Err(RecvTimeoutError::Timeout) => workspace = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Lowers this thread's priority. Elsewhere than on Linux that would lower the whole process's.
fn yield_to_presses(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(niceness);
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::dice;

    fn job(
        effort: Effort,
        work: impl FnOnce(&mut Workspace) -> u8 + Send + Sync + 'static,
    ) -> Job<AnyFinding> {
        Job::new(effort, |workspace| Ok(Box::new(work(workspace)) as AnyFinding))
    }

    #[tokio::test]
    async fn a_long_job_or_a_panic_holds_up_no_reply() {
        let workers = Threads::start().unwrap();
        let release = Arc::new(AtomicBool::new(false));
        let endless = job(Effort::Background, |workspace| {
            while !workspace.cancelled.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
            0
        });
        let replies = async {
            let panicking = job(Effort::Deep, |_| panic!("on purpose"));
            assert!(workers.run(panicking, dice(1), Arc::default()).await.is_none());
            let found =
                workers.run(job(Effort::Deep, |_| 7), dice(1), Arc::default()).await.unwrap();
            release.store(true, Ordering::Relaxed);
            *found.downcast::<u8>().unwrap()
        };
        assert_eq!(tokio::join!(workers.run(endless, dice(1), Arc::clone(&release)), replies).1, 7);
    }
}
