//! `/leaderboard` and `/stats`.

use serenity::all::User;

use super::choices::{Pick, ranked};
use super::{Context, Invocation, Menu, member, show};
use crate::clock::Timestamp;
use crate::discord::Result;
use crate::discord::responder::Responder;
use crate::games::{Button, Leaderboard, Screen};
use crate::referee::Caller;
use crate::scores::leaderboard::{PAGE_LINES, PODIUM_LINES};
use crate::scores::{self, Period};
use crate::store::Board;

/// See who leads in this server
#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    #[description = "Leave it out to see the top three of each"] game: Option<
        Pick<&'static Leaderboard>,
    >,
    #[description = "All time unless you choose. Weeks start on Monday, in UTC"] period: Option<
        Pick<Period>,
    >,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let period = period.map(|period| period.value).unwrap_or_default();
    if let Some(game) = game {
        return show(ctx, &page(responder, caller, game.value, period, 0).await?).await;
    }
    let mut podiums = Vec::new();
    for each in ranked() {
        podiums.push(
            responder.bot.store.places(current(caller, each, period), 0, PODIUM_LINES).await?,
        );
    }
    show(ctx, &scores::leaderboard::overview(&podiums, period)).await
}

fn current(caller: &Caller, leaderboard: &'static Leaderboard, period: Period) -> Board {
    let window = period.window(leaderboard.ranking, Timestamp::now().day());
    Board { guild: caller.guild, leaderboard, window }
}

pub async fn page(
    responder: &Responder,
    caller: &Caller,
    leaderboard: &'static Leaderboard,
    period: Period,
    number: i32,
) -> Result<Screen> {
    let store = &responder.bot.store;
    let board = current(caller, leaderboard, period);
    let places_on = |number: i64| store.places(board, number * PAGE_LINES, PAGE_LINES);
    let mut number = i64::from(number.max(0));
    let (mut places, own) =
        tokio::try_join!(places_on(number), store.place_of(board, caller.user, &caller.name))?;
    // The board may have shrunk since the button was drawn.
    if places.entries.is_empty() && number > 0 {
        (places, number) = (places_on(0).await?, 0);
    }
    let turn_to = |page: i64| Button::new(&Menu::Page(leaderboard.key.into(), period, page as i32));
    Ok(scores::leaderboard::page(&places, period, number, (&caller.name, own.as_ref()), turn_to))
}

/// See a player's ratings, records and streaks in this server
#[poise::command(slash_command)]
pub async fn stats(
    ctx: Context<'_>,
    #[description = "Yourself unless you choose"] player: Option<User>,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    let (user, name) =
        player.map_or((caller.user, caller.name.clone()), |player| member(ctx, &player));
    let found =
        responder.bot.store.stats(caller.guild, user, caller.user, Timestamp::now().day()).await?;
    show(ctx, &scores::stats::screen(&name, &caller.name, &found)).await
}
