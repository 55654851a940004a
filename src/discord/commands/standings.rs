//! `/leaderboard` and `/stats`.

use serenity::all::User;

use crate::discord::games::GAMES;
use crate::discord::invocation::choices::{Listed, Pick, listed};
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::discord::messages::menu::Menu;
use crate::engine::{Button, Leaderboard, Refusal, Screen};
use crate::runtime::Result;
use crate::scores::leaderboard::PAGE_LINES;
use crate::scores::{self, Period};
use crate::store::Ladder;
use crate::text::{Language, Text};
use crate::time::Day;

listed!(Period: AllTime, Month, Week, LastMonth, LastWeek);

impl Listed for &'static Leaderboard {
    fn listed() -> Vec<(Text, Self)> {
        GAMES.ranked().map(|leaderboard| ((leaderboard.name)(), leaderboard)).collect()
    }
}

/// Brings the scope's ratings up to date, and returns its date.
async fn catch_up(invocation: &Invocation) -> Result<Day> {
    invocation
        .store()
        .expire_ratings(invocation.caller.scope, invocation.bot.runtime.now())
        .await?;
    invocation.today().await
}

/// The leaderboard that a button names.
pub fn find_leaderboard(key: &str) -> Result<&'static Leaderboard> {
    Ok(GAMES.ranked().find(|leaderboard| leaderboard.key == key).ok_or(Refusal::UnknownButton)?)
}

#[poise::command(slash_command, interaction_context = "Guild|PrivateChannel")]
pub async fn leaderboard(
    ctx: OfflineContext<'_>,
    game: Option<Pick<&'static Leaderboard>>,
    period: Option<Pick<Period>>,
    private: Option<bool>,
) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_tables()?;
    let period = period.map(|period| period.0).unwrap_or_default();
    let readers = invocation.readers(private).await?;
    let screen = match game {
        Some(Pick(game)) => page(invocation, game, period, 0, readers.language).await?,
        None => {
            let podiums = invocation
                .store()
                .podiums(invocation.caller.scope, period, catch_up(invocation).await?)
                .await?;
            scores::leaderboard::overview(&podiums, period)
        }
    };
    invocation.show_to(readers, screen).await
}

pub async fn page(
    invocation: &Invocation,
    leaderboard: &'static Leaderboard,
    period: Period,
    number: i32,
    language: Language,
) -> Result<Screen> {
    let (store, caller) = (invocation.store(), &invocation.caller);
    let ladder = Ladder {
        scope: caller.scope,
        leaderboard,
        window: period.window(leaderboard.ranking, catch_up(invocation).await?),
    };
    let places_on = |number: i64| store.leaderboard_page(ladder, number * PAGE_LINES, PAGE_LINES);
    let mut number = i64::from(number.max(0));
    let (mut places, own) =
        tokio::try_join!(places_on(number), store.rank_of(ladder, caller.user, &caller.name))?;
    // The leaderboard may have shrunk since the button was drawn.
    if places.entries.is_empty() && number > 0 {
        number = 0;
        places = places_on(0).await?;
    }
    let (locale, key) = (language.locale(), leaderboard.key);
    let turn_to =
        |page: i64| Button::new(&Menu::PageIn(locale.into(), key.into(), period, page as i32));
    Ok(scores::leaderboard::page(&places, period, number, (&caller.name, own.as_ref()), turn_to))
}

#[poise::command(slash_command)]
pub async fn stats(
    ctx: OfflineContext<'_>,
    player: Option<User>,
    private: Option<bool>,
) -> Result<()> {
    let invocation @ Invocation { caller, .. } = ctx.data();
    let (user, name) = match player {
        Some(player) => invocation.named(&player).await,
        None => (caller.user, caller.name.clone()),
    };
    let mut found = invocation
        .store()
        .stats(caller.tables(), user, caller.user, catch_up(invocation).await?)
        .await?;
    // What someone has played in their other DMs is their own affair.
    if !caller.tables().is_shared() && user != caller.user {
        found.standings.clear();
    }
    let screen = scores::stats::screen(&name, &caller.name, &found);
    invocation.show_to(invocation.readers(private).await?, screen).await
}
