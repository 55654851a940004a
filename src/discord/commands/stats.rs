//! `/stats`.

use serenity::all::User;

use crate::discord::invocation::{Invocation, OfflineContext};
use crate::runtime::Result;
use crate::scores::stats::{Stats, screen};

#[poise::command(slash_command)]
pub async fn stats(
    ctx: OfflineContext<'_>,
    player: Option<User>,
    private: Option<bool>,
) -> Result<()> {
    let invocation @ Invocation { bot, caller, .. } = ctx.data();
    let own_name = invocation.own_name().await?;
    let (user, name) = match player {
        Some(player) => invocation.named(&player).await?,
        None => (caller.user, own_name.clone()),
    };
    invocation.store().expire_ratings(caller.scope, bot.runtime.now()).await?;
    let mut found = invocation
        .store()
        .stats(caller.tables(), user, caller.user, bot.runtime.today(caller).await?)
        .await?;
    // What someone has played in their other DMs is their own affair.
    if !caller.tables().is_shared() && user != caller.user {
        found = Stats { head_to_head: found.head_to_head, ..Stats::default() };
    }
    invocation
        .show_with(invocation.permit_scores(private).await?, screen(&name, &own_name, &found))
        .await
}
