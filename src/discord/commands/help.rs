//! `/help`.

use super::{Context, show};
use crate::discord::Result;
use crate::games::{GAMES, Screen};

/// How to play each game, and what is stored about you
#[poise::command(slash_command, ephemeral)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    let policy = ctx
        .data()
        .responder
        .bot
        .privacy_url
        .as_ref()
        .map(|url| format!("Privacy policy and contact: <{url}>"));
    let screen = GAMES
        .iter()
        .fold(Screen::new("How to play"), |screen, game| screen.line(format!("**{}**", game.name)).line(game.help).gap())
        .line("**In every game**")
        .line("🏳️ twice gives up, and 🔁 plays again. `/games` finds your open games; `/leaderboard` and `/stats` show scores.")
        .line("`/preferences` swaps colours for shapes. Admins manage results with `/scores`.")
        .gap()
        .line("**Your data**")
        .line("I store your id and display name, your games and results, and your preference. I can't read your messages.")
        .line("`/forget-me` erases all of it.")
        .lines(policy);
    show(ctx, &screen).await
}
