//! `/scores`, for those who manage a server.

use serenity::all::User;

use super::choices::Pick;
use super::{Context, Invocation, Menu, confirmation, member, show};
use crate::clock::Timestamp;
use crate::discord::message::Outgoing;
use crate::discord::responder::Responder;
use crate::discord::rest::File;
use crate::discord::{Error, Result, permissions};
use crate::games::{Leaderboard, Name, Refusal, Screen, counted, escaped};
use crate::ids::UserId;
use crate::referee::Caller;
use crate::scores::export::Export;

/// Each holds one file in memory.
pub const EXPORTS_MAX: usize = 2;
const FILE_BYTES_MAX: usize = 8 << 20;

/// A server can override who sees a command, and a button has no permissions at all.
fn require_manager(responder: &Responder) -> Result<()> {
    match responder.interaction.manages_server() {
        true => Ok(()),
        false => Err(Refusal::rule("You need the **Manage Server** permission for that.").into()),
    }
}

/// Manage this server's scores
#[poise::command(
    slash_command,
    ephemeral,
    subcommands("export", "remove", "reset"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn scores(_: Context<'_>) -> Result<()> {
    Err(Refusal::rule("Choose `export`, `remove` or `reset`.").into())
}

/// Download every result in this server as CSV
#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    require_manager(responder)?;
    permissions::require_uploads(&responder.interaction)?;
    let _turn = responder.bot.commands.exports.try_acquire().map_err(|_| Error::Busy)?;
    // The upload alone could outlast the 3 s.
    responder.acknowledge().await?;

    let mut files = Export::new(
        responder.interaction.attachment_size_limit.unwrap_or(usize::MAX).min(FILE_BYTES_MAX),
    );
    let (mut part, mut total, mut last) = (1, 0, None);
    loop {
        let mut results = responder.bot.store.results_after(caller.guild, last.as_ref()).await?;
        for (record, name) in &results {
            if let Some(full) =
                files.add(record, name).map_err(|error| Error::Bug(error.to_string()))?
            {
                upload(responder, Some(part), format!("Part {part}; more follows."), full).await?;
                part += 1;
            }
        }
        total += results.len() as i64;
        let Some((record, _)) = results.pop() else { break };
        last = Some(record);
    }
    let text = format!("{} in {}.", counted(total, "result"), counted(part, "file"));
    upload(responder, (part > 1).then_some(part), text, files.finish()).await
}

async fn upload(
    responder: &Responder,
    part: Option<u32>,
    text: String,
    csv: Vec<u8>,
) -> Result<()> {
    let part = part.map(|part| format!("-part{part}")).unwrap_or_default();
    let mut message = Outgoing::text(text).private_if(true);
    message.attach(File {
        name: format!("scores-{}{part}.csv", Timestamp::now().day().iso()),
        mime: "text/csv",
        bytes: csv.into(),
    });
    Ok(responder.send(&message).await?)
}

/// Take one player off this server's leaderboards
#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[description = "A member of this server"] player: Option<User>,
    #[description = "For someone who has left: their name on the leaderboard, or their id"]
    #[max_length = 64]
    name: Option<String>,
) -> Result<()> {
    let Invocation { responder, caller } = ctx.data();
    require_manager(responder)?;
    let (user, name) = match (player, name) {
        (Some(player), None) => member(ctx, &player),
        (None, Some(name)) => find(responder, caller, name.trim()).await?,
        _ => {
            return Err(Refusal::rule(
                "Give either a `player`, or the `name` of one who has left.",
            )
            .into());
        }
    };
    let question = format!(
        "Erase every result of **{name}** in this server? Opponents keep theirs. This can't be undone."
    );
    show(ctx, &confirmation("Remove player", question, &Menu::Remove(user), &Menu::Cancel)).await
}

async fn find(responder: &Responder, caller: &Caller, wanted: &str) -> Result<(UserId, Name)> {
    let reason = match responder.bot.store.members_called(caller.guild, wanted).await?.as_slice() {
        [only] => return Ok(only.clone()),
        [] => format!(
            "Nobody called “{}” has played here. `/scores export` lists every name and id.",
            escaped(wanted)
        ),
        several => {
            let ids: Vec<String> = several.iter().map(|(id, _)| format!("`{id}`")).collect();
            format!(
                "Several players have that name. Give one of their ids as the `name`: {}.",
                ids.join(", ")
            )
        }
    };
    Err(Refusal::Rule(reason).into())
}

pub async fn remove_confirmed(
    responder: &Responder,
    caller: &Caller,
    user: UserId,
) -> Result<Screen> {
    require_manager(responder)?;
    responder.bot.store.remove_scores(caller.guild, user).await?;
    Ok(Screen::new("Player removed").line("They are on none of this server's leaderboards now."))
}

/// Start one game's leaderboard afresh
#[poise::command(slash_command)]
async fn reset(
    ctx: Context<'_>,
    #[description = "Which leaderboard"] game: Pick<&'static Leaderboard>,
) -> Result<()> {
    require_manager(&ctx.data().responder)?;
    let Leaderboard { key, name, .. } = *game.value;
    let question = format!(
        "Erase every **{name}** result in this server? This can't be undone; `/scores export` keeps a copy."
    );
    show(ctx, &confirmation("Reset leaderboard", question, &Menu::Reset(key.into()), &Menu::Cancel))
        .await
}

pub async fn reset_confirmed(
    responder: &Responder,
    caller: &Caller,
    leaderboard: &'static Leaderboard,
) -> Result<Screen> {
    require_manager(responder)?;
    responder.bot.store.reset_scores(caller.guild, leaderboard).await?;
    Ok(Screen::new("Leaderboard reset").line(format!("**{}** starts afresh.", leaderboard.name)))
}
