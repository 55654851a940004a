//! Starting a game and posting its board, for a command or a button.

use serenity::all::User;

use super::{Invocation, refusal};
use crate::engine::{Ask, Button, Context, Game, Owner, Screen, Tone};
use crate::ids::UserId;
use crate::referee::Input;
use crate::runtime::{Message, Responder, Result};
use crate::text::{Name, text};

/// Starts a game for one, in private if that is `wished` or the house rules will have it so.
pub async fn start_solo<G: Game>(
    invocation: &Invocation,
    wished: Option<bool>,
    set_up: impl FnOnce(&mut Context) -> G,
) -> Result<()> {
    let is_private = invocation.caller.is_private || wished == Some(true);
    start(&invocation.private_if(is_private), None, set_up).await
}

pub async fn start<G: Game>(
    invocation: &Invocation,
    guest: Option<(UserId, Name)>,
    set_up: impl FnOnce(&mut Context) -> G,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    let now = bot.runtime.now();
    let id = bot.runtime.referee.start(caller, Vec::from_iter(guest.clone()), set_up, now).await?;
    let ping = guest.map(|(user, name)| {
        bot.runtime
            .referee
            .admit_ping(caller, user, now)
            .map(|()| user)
            .map_err(|why| why.text(&name))
    });
    let posted = bot
        .runtime
        .post_new(&**responder, caller, id, ping.clone().and_then(|ping| ping.ok()))
        .await?;
    if let Some(Err(why_not)) = ping {
        responder.say(why_not).await?;
    }
    invocation.warn_of_limits(&posted).await
}

/// Starts a group game, of which a channel has one of each kind at a time.
pub async fn start_group_game<G: Game>(
    invocation: &Invocation,
    set_up: impl FnOnce(&mut Context) -> G,
) -> Result<()> {
    let Invocation { bot, responder, caller } = invocation;
    invocation.require_public()?;
    let (running, _turn) = bot.runtime.look_in_slot(caller, G::KIND).await?;
    for id in running {
        let mut stored = bot.runtime.apply(id, Input::Look).await?.stored;
        // Nobody has seen a lobby whose answer was lost, or its first press would have found it.
        if stored.place().is_none() && !stored.is_unprompted {
            stored = bot.runtime.apply(id, Input::Abandon).await?.stored;
        }
        if !stored.status().is_over() {
            // Its message may have been deleted, so there has to be a way to end it from here.
            let end =
                Button::quit(Ask::Privately).owned_by(Owner::Match(id)).label(text!(quit_end));
            let link = stored.place().map(|place| place.link(stored.scope));
            let busy = Screen::new(G::name()).tone(Tone::Grey).line(text!(event_is_running));
            let busy = busy.lines(link).row([end]);
            return responder
                .send(Message::screen(busy, caller.language, None).private_if(true))
                .await;
        }
    }
    start(invocation, None, set_up).await
}

/// Someone who is challenged or dared, if they could play.
pub async fn guest(invocation: &Invocation, user: &User) -> Result<(UserId, Name)> {
    let (id, name) = invocation.named(user).await?;
    let interaction = &invocation.responder.interaction;
    Err(refusal(match interaction.named_member(user.id) {
        _ if id == invocation.caller.user => text!(challenge_self),
        _ if user.bot => text!(challenge_bot),
        _ if interaction.is_in_bots_dm() => text!(challenge_cannot_see, guest = &name),
        None if !invocation.caller.scope.is_server() => return Ok((id, name)),
        None => text!(challenge_stranger, guest = &name),
        Some(member) if !member.sees_channel() => text!(challenge_cannot_see, guest = &name),
        Some(member) if member.is_silenced(invocation.caller.interaction.created_at()) => {
            text!(challenge_cannot_act, guest = &name)
        }
        Some(_) => return Ok((id, name)),
    }))
}
