//! `parlor init`: from a pasted token to a bot that is ready to start.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::terminal::{self, say};
use crate::config::{EnvFile, Settings, Token};
use crate::discord::ApplicationSetup;
use crate::ops;
use crate::store::{self, Database};

const DIRECTIONS: &str = "parlor needs a bot's token from Discord.
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, and copy the token.
";
const INTERRUPTED: &str = "stopped by Ctrl-C";

/// `.env` is written only once every question has been answered, so a failure leaves it as it was.
pub async fn run(agrees: bool) -> Result<()> {
    let stop = ops::stop_signal()?;
    let prepared = tokio::select! {
        biased;
        () = stop => Err(anyhow!(INTERRUPTED)),
        prepared = prepare(agrees) => prepared,
    };
    let (file, setup, agrees) =
        prepared.and_then(|prepared| prepared.0.write().map(|()| prepared)).map_err(|error| {
            anyhow!("{}. Nothing was changed.", format!("{error:#}").trim_end_matches('.'))
        })?;
    say(
        "Saved the token in .env. Share that file with nobody: whoever has the token can act as the bot.",
    );
    for doubt in Settings::with_file(&file)?.doubts().into_iter().chain(setup.faults()) {
        say(format!("Warning: {}.", doubt.trim_end_matches('.')));
    }

    for change in &setup.changes {
        if agrees {
            match setup.apply(change).await {
                Ok(()) => say(format!("Done: {}.", change.purpose)),
                Err(fault) => say(format!(
                    "Could not {}. {fault}. parlor plays without that.",
                    change.purpose
                )),
            }
        }
    }
    if !agrees && !setup.changes.is_empty() {
        say("The application is left as it was. `parlor init --yes` would change it.");
    }
    say(format!(
        "\nOnce parlor is running, add it to your server with this link:\n{}",
        setup.invite_link()
    ));
    Ok(())
}

/// Returns the new `.env`, the application, and whether it may be changed.
async fn prepare(mut agrees: bool) -> Result<(EnvFile, ApplicationSetup, bool)> {
    let folder = std::env::current_dir()?;
    store::check_folder(Path::new(".")).map_err(|error| {
        anyhow!("cannot write in {}: {error}. Run this in a folder of your own", folder.display())
    })?;
    let mut file = EnvFile::read()?;
    file.set("DISCORD_TOKEN", "");
    let settings = Settings::with_file(&file)?;
    let api_url = settings.api_url()?;
    if matches!(settings.database()?, Database::Sqlite(_)) && settings.backup_folder()?.is_none() {
        file.set("PARLOR_BACKUP_DIR", "backups");
    }

    say(DIRECTIONS);
    let token = read_token().await?;
    let setup = ApplicationSetup::fetch(&token, api_url.as_deref()).await?;
    file.set("DISCORD_TOKEN", token.secret());
    say("Discord accepts the token.");

    if !agrees && !setup.changes.is_empty() {
        say("\nparlor can finish setting up the application:");
        setup.changes.iter().for_each(|change| say(format!("  - {}", change.purpose)));
        agrees = terminal::agrees("Go ahead? [Y/n] ").await?;
    }
    Ok((file, setup, agrees))
}

async fn read_token() -> Result<Token> {
    loop {
        let pasted =
            match terminal::ask("Paste the token, which stays hidden, and press Enter: ", true)
                .await
            {
                Err(error)
                    if error.downcast_ref().map(io::Error::kind)
                        == Some(io::ErrorKind::Interrupted) =>
                {
                    bail!(INTERRUPTED)
                }
                pasted => pasted.context("cannot read the token")?,
            };
        let pasted = pasted.context("no token was given. Paste it when asked, or pipe it in")?;
        if !pasted.is_empty() {
            return Token::pasted(&pasted).map_err(|why| anyhow!("the token {why}"));
        }
    }
}
