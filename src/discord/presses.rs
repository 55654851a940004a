//! Carries out the referee's ruling on a press.

use super::message::{Outgoing, modal};
use super::responder::Responder;
use super::{Result, asides, drawing, permissions, redraws};
use crate::clock::Timestamp;
use crate::games::Press;
use crate::ids::MatchId;
use crate::referee::{Caller, Request, Response, Ruling, Ticket};

pub async fn handle(
    responder: &Responder,
    caller: &Caller,
    id: MatchId,
    press: Press,
    ticket: Ticket,
) -> Result<()> {
    let (bot, interaction) = (&responder.bot, &responder.interaction);
    let pressed = interaction.message.as_ref();
    let public_message =
        pressed.filter(|message| !message.is_private()).map(|message| message.place().message);
    let request = Request { id, press, typed: interaction.typed(), public_message };

    let easel = bot.easels.hold(id);
    let Ruling { game, response } = ticket
        .run(Box::pin(async { bot.referee.press(caller, &request, Timestamp::now()).await }))
        .await?;
    let game = drawing::adopt(bot, &easel, game);

    match response {
        Response::Board => drawing::answer(responder, &easel).await,
        Response::Refused(refusal) if game.stranded && public_message.is_some() => {
            drawing::answer(responder, &easel).await?;
            let warning = permissions::redraw_warning(interaction).unwrap_or_default();
            Ok(responder.say(format!("{refusal} {warning}").trim_end()).await?)
        }
        Response::Refused(refusal) => Err(refusal.into()),
        Response::Repeat => Ok(responder.acknowledge().await?),
        Response::Form(form) => Ok(responder.open(&modal(&form, id)).await?),
        Response::Announce(screen) => {
            Ok(responder.send(&Outgoing::screen(&screen, Some(id), &[])).await?)
        }
        Response::Aside { screen, subject, replaces } => {
            Box::pin(asides::show(responder, easel, screen, subject, replaces)).await
        }
        Response::Superseded(successor) => Box::pin(catch_up(responder, successor)).await,
        Response::Started { game: new, in_place: true } => {
            let easel = bot.easels.hold(new.id);
            drawing::adopt(bot, &easel, *new);
            Box::pin(drawing::answer(responder, &easel)).await
        }
        Response::Started { game: new, in_place: false } => {
            let posted = Box::pin(drawing::post_new(responder, *new, None)).await;
            redraws::start(bot, id);
            posted
        }
    }
}

/// Draws the match that now owns the pressed message.
async fn catch_up(responder: &Responder, mut id: MatchId) -> Result<()> {
    let bot = &responder.bot;
    loop {
        let easel = bot.easels.hold(id);
        match drawing::adopt(bot, &easel, bot.referee.load(id, None).await?).successor {
            Some(successor) => id = successor,
            None => return drawing::answer(responder, &easel).await,
        }
    }
}
