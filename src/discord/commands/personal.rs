//! A player's own data: `/preferences` and `/forget-me`.

use super::{Context, Invocation, Menu, confirmation, open_games, show};
use crate::discord::responder::Responder;
use crate::discord::{Error, Result};
use crate::games::Screen;
use crate::referee::Caller;
use crate::store;

#[derive(poise::ChoiceParameter)]
enum Discs {
    Colours,
    Shapes,
}

/// Choose how boards look to you
#[poise::command(slash_command, ephemeral)]
pub async fn preferences(
    ctx: Context<'_>,
    #[description = "Shapes can be told apart without colour vision"] discs: Option<Discs>,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let store = &responder.bot.store;
    if let Some(discs) = discs {
        store.set_shapes(caller.user, matches!(discs, Discs::Shapes)).await?;
    }
    let choice = if store.shapes(caller.user).await? {
        "**Shapes** ❌ 🔷"
    } else {
        "**Colours** 🔴 🟡"
    };
    let screen = Screen::new("Preferences").line(format!("Discs: {choice}")).line(
        "A board uses shapes if either player asks for them. Open games change at their next move.",
    );
    show(ctx, &screen).await
}

/// Erase everything stored about you, in every server
#[poise::command(slash_command, ephemeral, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Result<()> {
    let question = "Give up your open games, and erase your name, results, ratings and streaks in **every server**? \
        This can't be undone.";
    show(ctx, &confirmation("Forget me", question.into(), &Menu::Forget, &Menu::Cancel)).await
}

pub async fn erase(responder: &Responder, caller: &Caller) -> Result<Screen> {
    let bot = &responder.bot;
    for id in bot.store.unfinished_matches(caller.user).await? {
        match open_games::end(responder, caller, id, bot.lanes.join(id).ok_or(Error::Busy)?).await {
            // A damaged match must not stand in the way of erasure.
            Ok(()) | Err(Error::Refused(_) | Error::Store(store::Error::Unreadable(..))) => {}
            Err(error) => return Err(error),
        }
    }
    bot.store.forget(caller.user).await?;
    Ok(Screen::new("Forgotten")
        .line("Nothing about you is stored any more. Messages already in channels stay there."))
}
