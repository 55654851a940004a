//! Carries out the referee's ruling on a press.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use super::easel::Easel;
use super::message::{Outgoing, modal};
use super::responder::{Drawn, Responder};
use super::{Bot, Result, drawing, permissions};
use crate::clock::Timestamp;
use crate::games::{Press, Screen};
use crate::ids::{InteractionId, MatchId};
use crate::referee::{Caller, Request, Response, Ruling, Ticket};

/// Between edits of an unfinished private screen.
const FOLLOW_PACE: Duration = Duration::from_millis(700);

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
            Box::pin(aside(responder, easel, screen, subject, replaces)).await
        }
        Response::Superseded(successor) => Box::pin(catch_up(responder, successor)).await,
        Response::Started { game: new, in_place: true } => {
            let easel = bot.easels.hold(new.id);
            drawing::adopt(bot, &easel, *new);
            Box::pin(drawing::answer(responder, &easel)).await
        }
        Response::Started { game: new, in_place: false } => {
            let posted = Box::pin(drawing::post_new(responder, *new, None)).await;
            drawing::redraw_soon(bot, id);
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

async fn aside(
    responder: &Responder,
    easel: Arc<Easel>,
    screen: Screen,
    subject: Value,
    replaces: bool,
) -> Result<()> {
    let (bot, interaction) = (&responder.bot, &responder.interaction);
    if !screen.sounds.is_empty() {
        permissions::require_uploads(interaction)?;
    }
    let drawn = match interaction.message.as_ref().filter(|_| replaces) {
        Some(pressed) => {
            let mut followers = easel.followers.lock().await;
            followers.remove(&pressed.place().message);
            responder
                .update(&Outgoing::screen(&screen, Some(easel.id), &pressed.attachments))
                .await?
        }
        None => {
            responder.post(&Outgoing::screen(&screen, Some(easel.id), &[]).private_if(true)).await?
        }
    };
    if screen.unfinished {
        easel.followers.lock().await.insert(drawn.message.place().message, interaction.id());
        let following = Following { by: interaction.id(), subject, screen, drawn };
        bot.background.follow(following.run(Arc::clone(bot), easel));
    }
    Ok(())
}

/// A private screen that is kept up to date until it is finished, or pressed again.
struct Following {
    by: InteractionId,
    subject: Value,
    screen: Screen,
    drawn: Drawn,
}

impl Following {
    async fn run(mut self, bot: Arc<Bot>, easel: Arc<Easel>) {
        let Drawn { message, brush } = &self.drawn;
        let mut changes = easel.changes();
        changes.mark_changed();
        while self.screen.unfinished
            && Instant::now() < brush.expires
            && timeout_at(brush.expires, changes.changed()).await.is_ok()
        {
            sleep(FOLLOW_PACE).await;
            let latest = changes.borrow_and_update().clone();
            let screen = latest.and_then(|game| game.play.aside(&self.subject, &game.scene));
            let Some(screen) = screen.filter(|screen| *screen != self.screen) else { continue };
            let followers = easel.followers.lock().await;
            if followers.get(&message.place().message) != Some(&self.by) {
                return;
            }
            if let Err(fault) = brush
                .edit(&bot.rest, &Outgoing::screen(&screen, Some(easel.id), &message.attachments))
                .await
            {
                return tracing::debug!(
                    match_id = easel.id.0,
                    "a private screen is no longer updated: {fault}"
                );
            }
            self.screen = screen;
        }
    }
}
