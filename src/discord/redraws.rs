//! Edits a board that has changed with no press to answer: a timeout, a late reply, a failed draw.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::background::Chore;
use super::drawing::{adopt, settle};
use super::easel::{Easel, Memory};
use super::message::{Outgoing, Posted};
use super::rest::{Call, Fault, Method};
use super::{Bot, Result, notices};
use crate::clock::Timestamp;
use crate::ids::MatchId;
use crate::store::Match;

const BACK_OFF_MAX: Duration = Duration::from_secs(300);

/// Brings a board up to date in the background. If there is no room for that now, the wake-up loop will.
pub fn start(bot: &Arc<Bot>, id: MatchId) {
    bot.background.run(bot, id, Chore::Redraw, Box::pin(redraw(Arc::clone(bot), id)));
}

async fn redraw(bot: Arc<Bot>, id: MatchId) -> Result<()> {
    let easel = bot.easels.hold(id);
    adopt(&bot, &easel, bot.referee.load(id, None).await?);
    // A change that comes during a draw cannot start another, so this one stays for it.
    loop {
        let look = redraw_once(&bot, &easel).await?;
        if look.is_none_or(|look| easel.latest().is_ok_and(|latest| latest.look == look)) {
            return Ok(());
        }
    }
}

/// Returns the look that the board now shows, if it was brought up to date.
async fn redraw_once(bot: &Arc<Bot>, easel: &Arc<Easel>) -> Result<Option<i64>> {
    let drawing = easel.drawing.lock().await;
    let game = easel.latest()?;
    if !game.behind || game.successor.is_some() {
        return Ok(None);
    }
    let Some(mut memory) =
        bot.easels.recall(game.id, game.place()).or(game.place().map(Memory::blank))
    else {
        bot.store.postpone_redraw(game.id, game.look, None).await?;
        return Ok(None);
    };
    let mut outcome = Ok(());
    if memory.look < Some(game.look) {
        let edited = edit(bot, &game, &mut memory).await;
        (memory.look, memory.attachments) = edited
            .as_ref()
            .map_or((None, Vec::new()), |posted| (Some(game.look), posted.attachments.clone()));
        outcome = edited.map(drop);
    }
    let failures = if outcome.is_ok() { 0 } else { memory.failures + 1 };
    bot.easels.remember(game.id, Memory { failures, ..memory });
    drop(drawing);

    let fault = match outcome {
        Ok(()) => return settle(bot, easel, &game).await.map(|()| Some(game.look)),
        // A notice still has to go, or come, when its board cannot be drawn.
        Err(fault) if fault.is_final() => notices::tend(bot, easel, &game).await.map(|()| fault)?,
        Err(fault) => fault,
    };
    let pause = match fault {
        Fault::Refused { .. } => None,
        Fault::Limited(pause) => Some(pause),
        Fault::Unavailable(_) | Fault::AnswerLost => {
            Some(Duration::from_secs(1 << failures.min(16)).min(BACK_OFF_MAX))
        }
    };
    let plan = pause.map_or("it waits for its next press".into(), |pause| {
        format!("the next try is in {pause:?}")
    });
    tracing::warn!(match_id = game.id.0, "a board was not redrawn, so {plan}: {fault}");
    bot.store
        .postpone_redraw(game.id, game.look, pause.map(|pause| Timestamp::now() + pause))
        .await?;
    Ok(None)
}

/// An interaction's token needs no permission and has its own rate limit, so it is tried first.
async fn edit(bot: &Bot, game: &Match, memory: &mut Memory) -> std::result::Result<Posted, Fault> {
    let message = Outgoing::screen(&game.screen(), Some(game.id), &memory.attachments);
    if let Some(brush) = memory.brush.as_ref().filter(|brush| Instant::now() < brush.expires) {
        match brush.edit(&bot.rest, &message).await {
            Err(fault) if fault.is_final() => memory.brush = None,
            settled => return settled,
        }
    }
    let call = Call::in_channel(
        Method::PATCH,
        memory.place.channel,
        &format!("/{}", memory.place.message),
    );
    bot.rest.fetch(&message.sent_by(call)).await
}
