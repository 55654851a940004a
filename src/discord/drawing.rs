//! Puts boards on Discord: one draw in flight for each match, and always its newest stored state.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::background::Chore;
use super::easel::{Easel, Memory};
use super::message::{Outgoing, Posted};
use super::responder::{Drawn, Responder};
use super::rest::{Call, Fault, Method, code};
use super::{Bot, Error, Result, jobs, notices, permissions, wakes};
use crate::clock::Timestamp;
use crate::games::Effort;
use crate::ids::{MatchId, UserId};
use crate::store::Match;

/// A reply that takes less than this is drawn together with the move that it answers.
const REPLY_WAIT: Duration = Duration::from_millis(250);
const BACK_OFF_MAX: Duration = Duration::from_secs(300);

/// Takes in a match that the referee has just returned: the state to draw, its job and its wake-up.
pub fn adopt(bot: &Arc<Bot>, easel: &Easel, game: Match) -> Arc<Match> {
    let game = Arc::new(game);
    easel.offer(&game);
    jobs::tend(bot, &game);
    if let Some(at) = game.wake_at {
        wakes::schedule(bot, game.id, game.guild, at);
    }
    game
}

/// As [`adopt`], after a change that no press is waiting to draw.
pub fn adopt_and_redraw(bot: &Arc<Bot>, easel: &Easel, game: Match) -> Arc<Match> {
    let game = adopt(bot, easel, game);
    if game.behind && !game.stranded && game.look == game.version {
        redraw_soon(bot, game.id);
    }
    game
}

/// Draws the board as the answer to a press on it.
pub async fn answer(responder: &Responder, easel: &Arc<Easel>) -> Result<()> {
    let bot = &responder.bot;
    let pressed =
        responder.interaction.message.as_ref().ok_or(crate::games::Refusal::UnknownButton)?;
    let drawing = easel.drawing.lock().await;
    let game = after_quick_reply(easel).await?;
    if game.successor.is_some() {
        return Ok(responder.acknowledge().await?);
    }
    // The press describes the message as it was before any draws that have happened since.
    let known = bot
        .easels
        .recall(game.id, Some(pressed.place()))
        .filter(|known| known.place == pressed.place());
    let mut memory = known.unwrap_or_else(|| Memory {
        attachments: pressed.attachments.clone(),
        ..Memory::blank(pressed.place())
    });
    let message = Outgoing::screen(&game.screen(), Some(game.id), &memory.attachments);
    match responder.update(&message).await {
        Ok(Drawn { message: posted, brush }) => {
            if !message.files.is_empty() {
                memory.attachments = posted.attachments;
            }
            let is_newest_copy = bot.easels.remember(
                game.id,
                Memory { look: Some(game.look), brush: Some(brush), failures: 0, ..memory },
            );
            drop(drawing);
            if is_newest_copy {
                settle_quietly(bot, easel, &game).await;
            }
            Ok(())
        }
        Err(fault) => {
            bot.easels.remember(game.id, Memory { look: None, attachments: Vec::new(), ..memory });
            Err(fault.into())
        }
    }
}

/// Posts a match that has just been stored, and voids it if Discord refuses it.
pub async fn post_new(responder: &Responder, game: Match, ping: Option<UserId>) -> Result<()> {
    let bot = &responder.bot;
    let easel = bot.easels.hold(game.id);
    let is_private = adopt(bot, &easel, game).is_private();
    match post(responder, &easel, ping).await {
        // After any other fault the board may be there after all. Its first press would find it.
        Err(Error::Discord(fault))
            if fault.code().is_some_and(|code| code != code::ALREADY_ACKNOWLEDGED) =>
        {
            bot.referee.abandon(easel.id, Timestamp::now()).await?;
            Err(fault.into())
        }
        Ok(())
            if !is_private
                && let Some(warning) = permissions::redraw_warning(&responder.interaction) =>
        {
            Ok(responder.say(warning).await?)
        }
        posted => posted,
    }
}

/// Draws the board in a new message, which from then on is the board.
pub async fn post(responder: &Responder, easel: &Arc<Easel>, ping: Option<UserId>) -> Result<()> {
    let bot = &responder.bot;
    let drawing = easel.drawing.lock().await;
    let game = after_quick_reply(easel).await?;
    let message =
        Outgoing::screen(&game.screen(), Some(game.id), &[]).private_if(game.is_private());
    let Drawn { message, brush } =
        responder.post(&ping.into_iter().fold(message, Outgoing::pinging)).await?;
    if game.is_private() {
        return Ok(());
    }
    let place = message.place();
    let memory = Memory {
        look: Some(game.look),
        attachments: message.attachments,
        brush: Some(brush),
        ..Memory::blank(place)
    };
    bot.easels.remember(game.id, memory);
    drop(drawing);
    bot.store.set_place(game.id, place).await?;
    settle_quietly(bot, easel, &game).await;
    Ok(())
}

async fn after_quick_reply(easel: &Easel) -> Result<Arc<Match>> {
    let is_settled =
        |game: &Match| game.play.job().is_none_or(|job| job.effort == Effort::Background);
    if !is_settled(&*easel.latest()?) {
        let _ = timeout(
            REPLY_WAIT,
            easel.changes().wait_for(|latest| latest.as_deref().is_none_or(is_settled)),
        )
        .await;
    }
    easel.latest()
}

/// Brings a board up to date in the background. If there is no room for that now, the wake-up loop will.
pub fn redraw_soon(bot: &Arc<Bot>, id: MatchId) {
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

/// What follows from a board being seen. Until it is all done, the match stays due for a redraw.
async fn settle(bot: &Arc<Bot>, easel: &Easel, game: &Match) -> Result<()> {
    if game.play.awaits_showing() {
        let shown = Timestamp::now();
        let ticket = bot.lanes.join(game.id).ok_or(Error::Busy)?;
        adopt_and_redraw(
            bot,
            easel,
            ticket.run(bot.referee.shown(game.id, game.look, shown)).await?,
        );
    }
    notices::tend(bot, easel, game).await?;
    if game.behind {
        bot.easels.note_drawn(game.id, game.look);
    }
    Ok(())
}

/// The player has their answer, so a failure here is no reason to apologise.
async fn settle_quietly(bot: &Arc<Bot>, easel: &Easel, game: &Match) {
    if let Err(error) = Box::pin(settle(bot, easel, game)).await {
        tracing::warn!(match_id = game.id.0, "what follows a draw was put off: {error}");
    }
}
