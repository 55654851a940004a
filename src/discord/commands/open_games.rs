//! `/games`: the way back to a game whose message has scrolled away or been deleted.

use super::Invocation;
use super::invocation::{OfflineContext, confirmation};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Refusal, Screen, Stage};
use crate::ids::MatchId;
use crate::referee::{Caller, Event};
use crate::runtime::{Applied, Error, Result};
use crate::store::{self, Match, OPEN_MATCHES_MAX};
use crate::text::{Text, text};

#[poise::command(slash_command, ephemeral)]
pub async fn games(ctx: OfflineContext<'_>) -> Result<()> {
    ctx.data().show(list(ctx.data()).await?).await
}

pub async fn list(invocation: &Invocation) -> Result<Screen> {
    let (store, caller) = (invocation.store(), &invocation.caller);
    let mut screen = Screen::new(text!(games_title));
    let mut buttons = Vec::new();
    for id in
        store.open_matches(caller.scope(), caller.user).await?.into_iter().take(OPEN_MATCHES_MAX)
    {
        let stored = match store.load(id, None).await {
            Ok(Some(stored)) => stored,
            Ok(None) | Err(store::Error::Unreadable(..)) => continue,
            Err(fault) => return Err(fault.into()),
        };
        let number = buttons.len() / 2 + 1;
        let place =
            stored.place().map_or(text!(games_not_posted), |place| place.link(stored.scope).into());
        screen = screen.line(Text::Joined(vec![
            format!("`{number}.` ").into(),
            describe(&stored, caller),
            " · ".into(),
            place,
        ]));
        buttons.push(Button::new(&Menu::Repost(id)).emoji("📌").label(number));
        buttons.push(Button::new(&Menu::AskToGiveUp(id)).emoji("🏳️").label(number));
    }
    if buttons.is_empty() {
        return Ok(screen.line(text!(games_none)));
    }
    let screen = screen.gap().line(text!(games_buttons));
    Ok(buttons.chunks(4).fold(screen, |screen, row| screen.row(row.to_vec())))
}

fn describe(stored: &Match, caller: &Caller) -> Text {
    let game = stored.play.name();
    let other = stored.seated().find(|&(_, user)| user != caller.user);
    match (other.map(|(seat, _)| &stored.players[seat.index()].name), stored.play.stage()) {
        (Some(opponent), Stage::Inviting) => text!(games_invited, game, opponent),
        (Some(opponent), _) => text!(games_with, game, opponent),
        (None, Stage::Inviting) => text!(games_open_invitation, game),
        (None, _) => text!(games_solo, game),
    }
}

/// The caller's own open match in this server.
async fn own(Invocation { bot, caller, .. }: &Invocation, id: MatchId) -> Result<Applied> {
    let found = bot.runtime.apply(id, Event::Look).await?;
    if found.stored.scope != caller.scope() || found.stored.seat_of(caller.user).is_none() {
        return Err(Refusal::NotYourGame.into());
    }
    if found.stored.play.stage() == Stage::Over {
        return Err(Refusal::Over.into());
    }
    Ok(found)
}

pub async fn repost(invocation: &Invocation, id: MatchId) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    bot.runtime.repost(&**responder, caller, own(invocation, id).await?).await
}

pub async fn ask_to_give_up(invocation: &Invocation, id: MatchId) -> Result<Screen> {
    let game = describe(&own(invocation, id).await?.stored, &invocation.caller);
    Ok(confirmation(text!(give_up), text!(give_up_question, game), &Menu::GiveUp(id), &Menu::Games))
}

/// One that is over already is left as it is.
pub async fn give_up(invocation: &Invocation, id: MatchId) -> Result<Screen> {
    match invocation.bot.runtime.apply(id, Event::GiveUp(invocation.caller.user)).await {
        Ok(_) | Err(Error::Refused(Refusal::Over)) => list(invocation).await,
        Err(error) => Err(error),
    }
}
