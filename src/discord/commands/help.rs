//! `/help`.

use super::invocation::OfflineContext;
use crate::engine::Screen;
use crate::games::GAMES;
use crate::runtime::Result;
use crate::text::text;

#[poise::command(slash_command, ephemeral)]
pub async fn help(ctx: OfflineContext<'_>) -> Result<()> {
    let policy =
        ctx.data().bot.privacy_url.as_ref().map(|url| text!(help_policy, link = url.to_string()));
    let screen = GAMES
        .0
        .iter()
        .fold(Screen::new(text!(help_title)), |screen, game| {
            screen.line((game.name)().bold()).line((game.help)()).gap()
        })
        .line(text!(help_every_game))
        .gap()
        .line(text!(help_data))
        .lines(policy);
    ctx.data().show(screen).await
}
