//! `/connect4`.

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::json;
use serenity::all::User;

use super::entry::{Entry, Topic, start_button};
use crate::discord::invocation::choices::{Pick, listed};
use crate::discord::invocation::starts::{guest, start, start_solo};
use crate::discord::invocation::{Invocation, OfflineContext, refusal};
use crate::engine::{Button, Press, Refusal};
use crate::games::connect_four::{Action, Colour, ConnectFour, Launch, Level, TimeControl};
use crate::house_rules::Act;
use crate::ids::UserId;
use crate::referee::Caller;
use crate::runtime::Result;
use crate::text::{Text, text};

pub const ENTRY: Entry = Entry {
    command: connect4,
    topic: Some(|| {
        let buttons = [
            start_button(&Launch::ConnectFour, "🔴", text!(connect_four)),
            start_button(&Launch::Computer, "🤖", text!(challenge_computer)),
        ];
        let about = Text::joined([text!(connect_four_rules), text!(help_connect_four)], "\n");
        Topic::new(text!(connect_four), about, buttons)
    }),
    launch: |invocation, request| {
        Some(launch(invocation, Launch::deserialize(request).ok()?).boxed())
    },
};

/// The games that the front of `/help` offers: one with a friend, if there can be any, and the computer.
pub fn first_games(caller: &Caller) -> impl Iterator<Item = Button> {
    let friend = start_button(&Launch::ConnectFour, "🔴", text!(help_friend_button));
    let computer = start_button(&Launch::Computer, "🤖", text!(challenge_computer));
    caller.require_company().is_ok().then_some(friend).into_iter().chain([computer])
}

listed!(Colour: Red, Yellow);
listed!(Level: Easy, Medium, Hard, Perfect, Adaptive);
listed!(TimeControl: ThirtySeconds, FiveMinutes, Hour, Day);

#[poise::command(slash_command)]
async fn connect4(
    ctx: OfflineContext<'_>,
    opponent: Option<User>,
    computer: Option<Pick<Level>>,
    clock: Option<Pick<TimeControl>>,
    colour: Option<Pick<Colour>>,
    private: Option<bool>,
) -> Result<()> {
    let invocation = ctx.data();
    let (clock, colour) = (clock.map(|clock| clock.0), colour.map(|colour| colour.0));
    let level = match (&opponent, computer) {
        (Some(_), Some(_)) => return Err(refusal(text!(challenge_both))),
        (Some(user), None) if UserId(user.id.into()) == invocation.bot.user => {
            Some(Level::Adaptive)
        }
        (None, None) if invocation.responder.interaction.is_in_bots_dm() => Some(Level::Adaptive),
        (_, level) => level.map(|level| level.0),
    };
    if level.is_none() && private == Some(true) {
        return Err(refusal(text!(private_does_not_apply)));
    }
    match (level, opponent) {
        (Some(level), _) => {
            start_solo(invocation, private, |cx| ConnectFour::against_computer(level, colour, cx))
                .await?
        }
        (None, Some(user)) => {
            let (guest, control) = (guest(invocation, &user).await?, control(invocation, clock)?);
            start(invocation, Some(guest), |cx| ConnectFour::challenge(false, control, cx)).await?;
        }
        (None, None) => challenge_anyone(invocation, clock).await?,
    }
    let unused = match level {
        Some(_) => clock.map(|_| text!(clock_does_not_apply)),
        None => colour.map(|_| text!(colour_does_not_apply)),
    };
    match unused {
        Some(note) => invocation.responder.say(note).await,
        None => Ok(()),
    }
}

async fn launch(invocation: &Invocation, launch: Launch) -> Result<()> {
    match launch {
        Launch::ConnectFour if !invocation.responder.interaction.is_in_bots_dm() => {
            challenge_anyone(invocation, None).await
        }
        Launch::ConnectFour | Launch::Computer => {
            start_solo(invocation, None, |cx| {
                ConnectFour::against_computer(Level::Adaptive, None, cx)
            })
            .await
        }
        Launch::Retry(moves) => {
            let game = ConnectFour::retry(moves).ok_or(Refusal::Over)?;
            start_solo(invocation, None, |_| game).await
        }
    }
}

/// Takes up someone else's open challenge if there is one like it, and otherwise posts one.
async fn challenge_anyone(invocation: &Invocation, clock: Option<TimeControl>) -> Result<()> {
    let control = control(invocation, clock)?;
    let Invocation { bot, responder, caller } = invocation;
    // Taking up a challenge posts its board, so that is refused before anything is accepted.
    drop(bot.runtime.referee.permit(caller, Act::Post(None), bot.runtime.now()).await?);
    let (waiting, turn) = bot.runtime.look_in_slot(caller, &control.slot()).await?;
    let Some(game) = bot
        .runtime
        .press_first_that_accepts(caller, waiting, Press::Do(json!(Action::Accept)))
        .await?
    else {
        return start(invocation, None, |cx| ConnectFour::challenge(true, control, cx)).await;
    };
    drop(turn);
    bot.runtime.repost(&**responder, caller, game).await
}

/// The clock of a game between people. Where nobody can be pinged, the default is a slow one.
fn control(invocation: &Invocation, chosen: Option<TimeControl>) -> Result<TimeControl> {
    invocation.require_public()?;
    let usual = if invocation.caller.has_bot { TimeControl::FiveMinutes } else { TimeControl::Day };
    Ok(chosen.unwrap_or(usual))
}
