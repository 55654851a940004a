//! Turn notices: an edit notifies nobody, so a short message pings the player who is to move.

use std::sync::atomic::Ordering;

use serde::Serialize;

use super::easel::Easel;
use super::message::{Outgoing, Posted, link};
use super::rest::{Call, Fault, Method};
use super::{Bot, Result};
use crate::games::Seat;
use crate::store::{Match, Notice, Place};

/// Makes the channel agree with the game: deletes a notice for an earlier turn, and posts one that is due.
pub async fn tend(bot: &Bot, easel: &Easel, drawn: &Match) -> Result<()> {
    if drawn.notice.is_none()
        && drawn.play.notice().is_none()
        && !easel.noticed.load(Ordering::SeqCst)
    {
        return Ok(());
    }
    easel.noticed.store(true, Ordering::SeqCst);
    let _alone = easel.noticing.lock().await;
    let game = bot.referee.load(drawn.id, None).await?;
    let wanted = game.play.notice();
    if game.notice.map(|notice| notice.turn) == wanted.map(|(_, turn)| turn) {
        return Ok(());
    }
    if let Some(Place { channel, message }) = game.notice.and_then(|notice| notice.place) {
        unless_refused(
            bot.rest.send(&Call::in_channel(Method::DELETE, channel, &format!("/{message}"))).await,
        )?;
    }
    let notice = match wanted {
        Some((seat, turn)) => Some(Notice { turn, place: post(bot, &game, seat, turn).await? }),
        None => None,
    };
    Ok(bot.store.set_notice(game.id, notice).await?)
}

async fn post(bot: &Bot, game: &Match, seat: Seat, turn: u32) -> Result<Option<Place>> {
    /// With a nonce, Discord returns the first copy if this is sent twice.
    #[derive(Serialize)]
    struct Once {
        #[serde(flatten)]
        message: Outgoing,
        nonce: String,
        enforce_nonce: bool,
    }

    let (Some(player), Some(board)) = (game.player(seat), game.place()) else { return Ok(None) };
    let message = Outgoing::text(format!(
        ", it's your move in {}: {}",
        game.play.name(),
        link(game.guild, board)
    ))
    .pinging(player);
    let once = Once { message, nonce: format!("{:x}-{turn:x}", game.id.0), enforce_nonce: true };
    let posted = bot
        .rest
        .fetch::<Posted>(&Call::in_channel(Method::POST, board.channel, "").json(&once))
        .await;
    Ok(unless_refused(posted)?.map(|posted| posted.place()))
}

/// Where the bot may not post or the notice is gone, the game goes on without it.
fn unless_refused<T>(outcome: std::result::Result<T, Fault>) -> Result<Option<T>> {
    match outcome {
        Err(fault) if fault.is_final() => Ok(None),
        other => Ok(Some(other?)),
    }
}
