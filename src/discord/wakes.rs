//! The loop that finds matches which are due to be woken or redrawn, and keeps the record of uptime.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::background::Chore;
use super::gateway::Pulse;
use super::{Bot, Error, Result, drawing, redraws};
use crate::clock::{Span, Timestamp};
use crate::ids::{GuildId, MatchId};
use crate::store::Due;

const TICK: Duration = Duration::from_millis(500);
/// A wake-up this near gets a timer of its own, so that it is exact.
const LOOKAHEAD: Duration = Duration::from_millis(1200);
/// A tick this late means that the process or its database was frozen, or that the host's clock jumped.
/// Players had none of that time.
const STALL: Duration = Duration::from_secs(5);
const PROOF_WAIT: Duration = Duration::from_secs(3);

/// Runs for ever, for one shard.
pub async fn run(bot: &Arc<Bot>, pulse: &Pulse) {
    let mut recorded = None;
    let mut failing = false;
    loop {
        pulse.alive_after(Timestamp(0)).await;
        let started = Timestamp::now();
        let outcome = tick(bot, pulse, &mut recorded).await;
        match &outcome {
            Err(error) if !failing => {
                tracing::error!("clocks are stopped until the database works again: {error}")
            }
            Ok(()) if failing => tracing::info!("the database works again"),
            _ => {}
        }
        failing = outcome.is_err();
        bot.metrics.writes_failing.set(failing.into());
        if failing {
            pulse.start_afresh();
        }
        sleep(TICK).await;
        if Timestamp::now().since(started) > STALL {
            pulse.start_afresh();
        }
    }
}

async fn tick(bot: &Arc<Bot>, pulse: &Pulse, recorded: &mut Option<Span>) -> Result<()> {
    if let Some(life) = pulse.life().filter(|&life| Some(life) != *recorded) {
        bot.store.record_life(pulse.shard, life).await?;
        *recorded = Some(life);
    }
    note_drawn(bot).await?;
    let now = Timestamp::now();
    for (id, at) in bot.store.due(Due::Wake, pulse.shard, now + LOOKAHEAD).await? {
        start(bot, id, pulse, at);
    }
    for (id, _) in bot.store.due(Due::Redraw, pulse.shard, now).await? {
        redraws::start(bot, id);
    }
    Ok(())
}

pub async fn note_drawn(bot: &Bot) -> Result<()> {
    let drawn = bot.easels.take_drawn();
    if !drawn.is_empty() {
        bot.store.mark_drawn(drawn).await?;
    }
    Ok(())
}

/// Sets a timer for a wake-up that may come before the loop next looks.
pub fn schedule(bot: &Arc<Bot>, id: MatchId, guild: GuildId, at: Timestamp) {
    if let Some(pulse) = bot.pulses.of(guild).filter(|_| at <= Timestamp::now() + LOOKAHEAD) {
        start(bot, id, pulse, at);
    }
}

fn start(bot: &Arc<Bot>, id: MatchId, pulse: &Pulse, at: Timestamp) {
    bot.background.run(
        bot,
        id,
        Chore::Wake(at),
        Box::pin(wake(Arc::clone(bot), id, pulse.clone(), at)),
    );
}

async fn wake(bot: Arc<Bot>, id: MatchId, pulse: Pulse, at: Timestamp) -> Result<()> {
    sleep(at.since(Timestamp::now())).await;
    let easel = bot.easels.hold(id);
    loop {
        // Read before joining the lane: every press that this much life covers is then ahead of us in it.
        let Some(life) = pulse.life() else { return Ok(()) };
        let ticket = bot.lanes.join(id).ok_or(Error::Busy)?;
        let game = ticket.run(async { bot.referee.wake(id, life, Timestamp::now()).await }).await?;
        let game = drawing::adopt_and_redraw(&bot, &easel, game);
        let unjudged = game
            .play
            .deadline()
            .map(|deadline| deadline.until)
            .filter(|&until| life.until < until && until <= Timestamp::now());
        let Some(deadline) = unjudged else { return Ok(()) };
        pulse.ask_for_proof();
        if timeout(PROOF_WAIT, pulse.alive_after(deadline)).await.is_err() {
            return Ok(());
        }
    }
}
