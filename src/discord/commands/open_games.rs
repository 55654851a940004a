//! `/games`: the way back to a game whose message has scrolled away or been deleted.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::lists::numbered;
use crate::discord::invocation::{Invocation, OfflineContext, confirmation};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Figures, Refusal, Screen, Summary};
use crate::ids::{MatchId, ScopeId};
use crate::referee::{Input, Ruling};
use crate::runtime::{Error, Result};
use crate::store::{Cursor, Match, OPEN_MATCHES_MAX};
use crate::text::{Text, text};

#[poise::command(slash_command, ephemeral)]
pub async fn games(ctx: OfflineContext<'_>) -> Result<()> {
    ctx.data().show(list(ctx.data()).await?).await
}

pub async fn list(invocation: &Invocation) -> Result<Screen> {
    let (store, caller) = (invocation.store(), &invocation.caller);
    let link = |stored: &Match| match (stored.place(), &stored.board) {
        (Some(place), _) => place.link(stored.scope).into(),
        (None, Some(_)) => text!(games_not_posted),
        (None, None) => text!(games_private),
    };
    let (mut screen, mut buttons) = (Screen::new(text!(games_title)), Vec::new());
    // An attempt at a daily puzzle is in its player's own scope, and can be played anywhere.
    let mut open = store.open_matches(caller.scope, caller.user).await?;
    open.extend(store.open_matches(ScopeId::person(caller.user), caller.user).await?);
    for id in open {
        let Some((stored, summary)) = load(invocation, id).await? else { continue };
        if !summary.is_listed {
            continue;
        }
        let number = buttons.len() / 2 + 1;
        if number > OPEN_MATCHES_MAX {
            break;
        }
        screen = screen.line(numbered(number, [summary.line, link(&stored)]));
        buttons.push(Button::new(&Menu::Repost(id)).emoji("📌").label(number));
        let give_up = Button::new(&Menu::AskToGiveUp(id)).emoji("🏳️").label(number);
        buttons.push(give_up.disabled_if(summary.cost.is_none()));
    }
    for id in store.invitations(caller.scope, caller.user).await? {
        let Some((stored, summary)) = load(invocation, id).await? else { continue };
        screen = screen.line(Text::Joined(vec![
            "📨 ".into(),
            summary.line,
            " · ".into(),
            link(&stored),
        ]));
    }
    if screen.lines.is_empty() {
        screen = screen.line(text!(games_none));
    } else if !buttons.is_empty() {
        screen = screen.gap().line(text!(games_buttons));
    }
    // Each game's pair stays on one row for as long as four rows can hold them all.
    let columns = if buttons.len() <= 16 { 4 } else { 5 };
    let finished =
        Button::new(&Menu::History(Cursor::NEWEST)).emoji("📜").label(text!(games_history));
    Ok(screen.grid(columns, buttons).row([finished]))
}

/// One of the caller's matches, unless it is damaged or gone.
pub async fn load(invocation: &Invocation, id: MatchId) -> Result<Option<(Match, Summary)>> {
    let Some(stored) = invocation.store().load_if_readable(id).await? else { return Ok(None) };
    let Some(seat) = stored.seat_of(invocation.caller.user) else { return Ok(None) };
    let summary = stored.summary(seat, &invocation.store().results(&stored).await?);
    Ok(Some((stored, summary)))
}

/// The caller's own open match, if it can be played here.
async fn own(Invocation { bot, caller, .. }: &Invocation, id: MatchId) -> Result<Ruling> {
    let found = bot.runtime.apply(id, Input::Look).await?;
    if ![caller.scope, ScopeId::person(caller.user)].contains(&found.stored.scope)
        || found.stored.seat_of(caller.user).is_none()
    {
        return Err(Refusal::NotYourGame.into());
    }
    if found.stored.status().is_over() {
        return Err(Refusal::Over.into());
    }
    Ok(found)
}

pub async fn repost(invocation: &Invocation, id: MatchId) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    let found = own(invocation, id).await?;
    if found.stored.scope == caller.scope {
        bot.runtime.repost(&**responder, caller, found).await
    } else {
        bot.runtime.enter(&**responder, caller, id).await
    }
}

/// Asks whether to give up, and returns a digest of the cost that the question states.
async fn question(invocation: &Invocation, stored: &Match) -> Result<(Screen, u32)> {
    let seat = stored.seat_of(invocation.caller.user).ok_or(Refusal::NotYourGame)?;
    let stakes = invocation.store().stakes(stored, invocation.bot.runtime.now()).await?;
    let Summary { line, cost, .. } =
        stored.summary(seat, &Figures { stakes, ..Figures::default() });
    let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&cost) as u32;
    let yes = Menu::GiveUp(stored.id, digest);
    let screen = confirmation(text!(give_up), line, &yes, &Menu::Games);
    Ok((screen.line(text!(give_up_question)).lines(cost), digest))
}

pub async fn ask_to_give_up(invocation: &Invocation, id: MatchId) -> Result<Screen> {
    Ok(question(invocation, &own(invocation, id).await?.stored).await?.0)
}

/// Asks again if the cost is no longer the one that was `stated`. A match that is over is left as it is.
pub async fn give_up(invocation: &Invocation, id: MatchId, stated: u32) -> Result<Screen> {
    loop {
        let stored = match own(invocation, id).await {
            Err(Error::Refused(Refusal::Over)) => return list(invocation).await,
            found => found?.stored,
        };
        let (question, cost) = question(invocation, &stored).await?;
        if cost != stated {
            return Ok(question.line(text!(cost_has_changed)));
        }
        let input = Input::GiveUpAt(invocation.caller.user, stored.version);
        let after = invocation.bot.runtime.apply(id, input).await?;
        if after.changed || after.stored.version == stored.version {
            return list(invocation).await;
        }
    }
}
