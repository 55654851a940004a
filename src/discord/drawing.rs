//! Puts boards on Discord: one draw in flight for each match, and always its newest stored state.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::easel::{Easel, Memory};
use super::message::Outgoing;
use super::responder::{Drawn, Responder};
use super::rest::code;
use super::{Bot, Error, Result, jobs, notices, permissions, redraws, wakes};
use crate::clock::Timestamp;
use crate::games::{Effort, Refusal};
use crate::ids::UserId;
use crate::store::Match;

/// A reply that takes less than this is drawn together with the move that it answers.
const REPLY_WAIT: Duration = Duration::from_millis(250);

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
        redraws::start(bot, game.id);
    }
    game
}

/// Draws the board as the answer to a press on it.
pub async fn answer(responder: &Responder, easel: &Arc<Easel>) -> Result<()> {
    let bot = &responder.bot;
    let pressed = responder.interaction.message.as_ref().ok_or(Refusal::UnknownButton)?;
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

/// What follows from a board being seen. Until it is all done, the match stays due for a redraw.
pub async fn settle(bot: &Arc<Bot>, easel: &Easel, game: &Match) -> Result<()> {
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
