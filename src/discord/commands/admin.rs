//! `/scores`, for those who manage a server.

use serenity::all::User;

use super::export::export;
use crate::discord::invocation::choices::Pick;
use crate::discord::invocation::{Invocation, OfflineContext, confirmation, refusal};
use crate::discord::messages::menu::Menu;
use crate::engine::{Leaderboard, Ranking, Screen};
use crate::ids::UserId;
use crate::runtime::Result;
use crate::text::{Name, escaped, text};

#[poise::command(
    slash_command,
    ephemeral,
    install_context = "Guild",
    subcommands("export", "remove", "reset"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn scores(_: OfflineContext<'_>) -> Result<()> {
    // Discord offers only the subcommands.
    Err(refusal(text!(unknown_command)))
}

#[poise::command(slash_command)]
async fn remove(
    ctx: OfflineContext<'_>,
    player: Option<User>,
    #[max_length = 64] name: Option<String>,
) -> Result<()> {
    let invocation = ctx.data();
    invocation.require_manager()?;
    let (user, name) = match (player, name) {
        (Some(player), None) => invocation.named(&player).await?,
        (None, Some(name)) => find(invocation, name.trim()).await?,
        _ => return Err(refusal(text!(remove_whom))),
    };
    if !invocation.store().has_scores(invocation.caller.scope, user).await? {
        return Err(refusal(text!(remove_nothing, player = &name)));
    }
    let question = text!(remove_question, player = &name);
    invocation.show(confirmation(text!(remove), question, &Menu::Remove(user), &Menu::Cancel)).await
}

/// `wanted` is a name or an id, perhaps as a mention or as the export writes it.
async fn find(invocation: &Invocation, wanted: &str) -> Result<(UserId, Name)> {
    let (store, scope) = (invocation.store(), invocation.caller.scope);
    if let Ok(id) = wanted.trim_matches(|symbol| "<@!>'".contains(symbol)).parse()
        && let Some(name) = store.member(scope, UserId(id)).await?
    {
        return Ok((UserId(id), name));
    }
    Err(refusal(match store.members_called(scope, &Name::new(wanted)).await?.as_slice() {
        [only] => return Ok(only.clone()),
        [] => text!(remove_nobody, name = escaped(wanted)),
        several => {
            let ids: Vec<String> = several.iter().map(|(id, _)| format!("`{id}`")).collect();
            text!(remove_several, ids = ids.join(", "))
        }
    }))
}

pub async fn remove_confirmed(invocation: &Invocation, user: UserId) -> Result<Screen> {
    invocation.require_manager()?;
    invocation.bot.runtime.remove_scores(invocation.caller.scope, user).await?;
    Ok(Screen::new(text!(removed_title)).lines([text!(removed), text!(removed_may_return)]))
}

#[poise::command(slash_command)]
async fn reset(ctx: OfflineContext<'_>, game: Pick<&'static Leaderboard>) -> Result<()> {
    ctx.data().require_manager()?;
    let Leaderboard { key, name, ranking } = *game.0;
    let question = text!(reset_question, game = name());
    ctx.data()
        .show(
            confirmation(text!(reset), question, &Menu::Reset(key.into()), &Menu::Cancel)
                .lines((ranking == Ranking::Streak).then(|| text!(reset_streaks_return))),
        )
        .await
}

pub async fn reset_confirmed(
    invocation: &Invocation,
    leaderboard: &'static Leaderboard,
) -> Result<Screen> {
    invocation.require_manager()?;
    invocation.store().reset_scores(invocation.caller.scope, leaderboard).await?;
    Ok(Screen::new(text!(reset_done_title)).line(text!(reset_done, game = (leaderboard.name)())))
}
