//! `/games`: the way back to a game whose message has scrolled away or been deleted.

use super::{Context, Invocation, Menu, confirmation, show};
use crate::clock::Timestamp;
use crate::discord::message::link;
use crate::discord::responder::Responder;
use crate::discord::{Result, drawing, permissions};
use crate::games::{Button, Refusal, Screen, Stage};
use crate::ids::MatchId;
use crate::referee::{self, Caller, Ticket};
use crate::store::{self, Match, OPEN_MATCHES_MAX};

/// List your open games here, to find, repost or give up
#[poise::command(slash_command, ephemeral)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    show(ctx, &list(responder, caller).await?).await
}

pub async fn list(responder: &Responder, caller: &Caller) -> Result<Screen> {
    let store = &responder.bot.store;
    let mut screen = Screen::new("Your open games");
    let mut buttons = Vec::new();
    for id in
        store.open_matches(caller.guild, caller.user).await?.into_iter().take(OPEN_MATCHES_MAX)
    {
        let game = match store.load(id, None).await {
            Ok(Some(game)) => game,
            Ok(None) | Err(store::Error::Unreadable(..)) => continue,
            Err(fault) => return Err(fault.into()),
        };
        let number = buttons.len() / 2 + 1;
        let place = game.place().map_or("not posted".into(), |place| link(game.guild, place));
        screen = screen.line(format!("`{number}.` {} · {place}", describe(&game, caller)));
        buttons.push(Button::new(&Menu::Repost(id)).emoji("📌").label(number.to_string()));
        buttons.push(Button::new(&Menu::AskToGiveUp(id)).emoji("🏳️").label(number.to_string()));
    }
    if buttons.is_empty() {
        return Ok(screen.line("You have none in this server. `/help` shows how to start one."));
    }
    let screen = screen.gap().line("📌 posts a game afresh in this channel. 🏳️ gives it up.");
    Ok(buttons.chunks(4).fold(screen, |screen, row| screen.row(row.to_vec())))
}

fn describe(game: &Match, caller: &Caller) -> String {
    let rival = game
        .seat_of(caller.user)
        .map(|seat| seat.other())
        .filter(|&seat| game.player(seat).is_some());
    let with = rival.map(|seat| format!(" with {}", game.scene.name(seat))).unwrap_or_default();
    let waiting = if game.play.stage() == Stage::Inviting { ", not yet accepted" } else { "" };
    format!("**{}**{with}{waiting}", game.play.name())
}

/// The caller's own open match in this server.
async fn own(responder: &Responder, caller: &Caller, id: MatchId) -> Result<Match> {
    match responder.bot.referee.load(id, None).await? {
        game if game.guild != caller.guild || game.seat_of(caller.user).is_none() => {
            Err(Refusal::NotYourGame.into())
        }
        game if game.play.stage() == Stage::Over => Err(Refusal::Over.into()),
        game => Ok(game),
    }
}

pub async fn repost(responder: &Responder, caller: &Caller, id: MatchId) -> Result<()> {
    let bot = &responder.bot;
    let easel = bot.easels.hold(id);
    let game = drawing::adopt(bot, &easel, own(responder, caller, id).await?);
    if !game.screen().sounds.is_empty() {
        permissions::require_uploads(&responder.interaction)?;
    }
    if !bot.referee.admit_copy(caller, id, Timestamp::now())? {
        return Ok(responder.acknowledge().await?);
    }
    drawing::post(responder, &easel, None).await
}

pub async fn ask_to_give_up(responder: &Responder, caller: &Caller, id: MatchId) -> Result<Screen> {
    let question = format!("Give up {}?", describe(&own(responder, caller, id).await?, caller));
    Ok(confirmation("Give up", question, &Menu::GiveUp(id), &Menu::Games))
}

pub async fn give_up(
    responder: &Responder,
    caller: &Caller,
    id: MatchId,
    ticket: Ticket,
) -> Result<Screen> {
    end(responder, caller, id, ticket).await?;
    list(responder, caller).await
}

/// Gives a match up and has its board redrawn. One that is over already is left as it is.
pub async fn end(
    responder: &Responder,
    caller: &Caller,
    id: MatchId,
    ticket: Ticket,
) -> Result<()> {
    let bot = &responder.bot;
    let easel = bot.easels.hold(id);
    match ticket.run(async { bot.referee.give_up(id, caller.user, Timestamp::now()).await }).await {
        Ok(game) => drop(drawing::adopt_and_redraw(bot, &easel, game)),
        Err(referee::Error::Refused(Refusal::Over)) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
