//! Runs the job that a match asks for, and hands its finding to the referee.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use super::{Bot, Error, Result, contained, drawing};
use crate::clock::Timestamp;
use crate::games::{Finding, Job};
use crate::ids::MatchId;
use crate::referee::Workers;
use crate::store::Match;

pub struct Jobs {
    workers: Workers,
    /// The version that asked for each job, and its flag for cancelling. The workers' queues bound it.
    running: Mutex<HashMap<MatchId, (i64, Arc<AtomicBool>)>>,
}

impl Jobs {
    pub fn new(workers: Workers) -> Self {
        Self { workers, running: Mutex::default() }
    }
}

/// Cancels a job that `game` has outdated, and starts the one that it asks for.
/// One that gets lost is started again by the match's next wake-up.
pub fn tend(bot: &Arc<Bot>, game: &Match) {
    let (id, version) = (game.id, game.version);
    let mut running = bot.jobs.running.lock();
    match running.get(&id) {
        Some((asked_by, _)) if *asked_by >= version => return,
        Some((_, cancelled)) => cancelled.store(true, Ordering::Relaxed),
        None => {}
    }
    let Some(job) = game.play.job() else { return };
    let cancelled = Arc::new(AtomicBool::new(false));
    running.insert(id, (version, Arc::clone(&cancelled)));
    let bot = Arc::clone(bot);
    tokio::spawn(async move {
        if let Err(error) = contained(run(&bot, id, version, job, cancelled)).await {
            tracing::warn!(match_id = id.0, "a job will be run again: {error}");
        }
        let mut running = bot.jobs.running.lock();
        if running.get(&id).is_some_and(|(asked_by, _)| *asked_by == version) {
            running.remove(&id);
        }
    });
}

async fn run(
    bot: &Arc<Bot>,
    id: MatchId,
    version: i64,
    job: Job<Finding>,
    cancelled: Arc<AtomicBool>,
) -> Result<()> {
    let finding = match bot.jobs.workers.run(job, Arc::clone(&cancelled)).await {
        Some(finding) => finding,
        None if cancelled.load(Ordering::Relaxed) => return Ok(()),
        None => return Err(Error::Bug("it panicked, or its queue is full".into())),
    };
    let easel = bot.easels.hold(id);
    let ticket = bot.lanes.join(id).ok_or(Error::Busy)?;
    let game = ticket
        .run(async { bot.referee.deliver(id, version, finding, Timestamp::now()).await })
        .await?;
    drawing::adopt_and_redraw(bot, &easel, game);
    Ok(())
}
