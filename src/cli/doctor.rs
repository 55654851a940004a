//! `parlor doctor`: says whether the bot could play. Without `--channel`, it changes nothing.

use anyhow::{Result, ensure};
use futures_util::FutureExt;

use super::terminal::{self, say};
use crate::config::Settings;
use crate::discord::{self, Samples};
use crate::ids::ChannelId;
use crate::ops::{self, Backups, Diagnosis, Severity};
use crate::store::{self, Age};

pub async fn run(channel: Option<ChannelId>) -> Result<()> {
    let mut has_failed = false;
    let mut report = |diagnosis: Diagnosis| {
        has_failed |= diagnosis.severity == Severity::Fail;
        say(diagnosis);
    };
    match Settings::load() {
        Ok(settings) => {
            check_disk(&settings)
                .into_iter()
                .chain(check_settings(&settings))
                .for_each(&mut report);
            check_address(&settings).await.into_iter().for_each(&mut report);
            report(check_database(&settings).await);
            let checkup = discord::check_up(settings.token(), settings.api_url()).await;
            checkup.diagnoses.into_iter().for_each(&mut report);
            match (channel, checkup.application) {
                (Some(channel), Some(application)) => {
                    let has_own_emoji = settings.has_own_emoji().unwrap_or(true);
                    show(Samples::new(application, channel), has_own_emoji, &mut report).await?;
                }
                (Some(_), None) => report(Severity::Skip.on("samples", discord::NEEDS_TOKEN)),
                (None, _) => {}
            }
        }
        Err(error) => report(Severity::Fail.on("settings", error)),
    }
    ensure!(!has_failed, "the bot could not play. Mend what is marked FAIL, and run this again.");
    Ok(())
}

/// Takes a channel's id, its mention or its link.
pub fn channel(text: &str) -> Result<ChannelId, &'static str> {
    // A link goes on with the server, the channel and perhaps a message.
    let in_link = text.split_once("/channels/").and_then(|(_, ids)| ids.split('/').nth(1));
    let digits = in_link.unwrap_or(text).trim().trim_matches(['<', '#', '>']);
    let id = digits.parse().ok().filter(|&id| id > 0);
    id.map(ChannelId)
        .ok_or("give the channel's link or id. Right-click the channel, and choose Copy Link")
}

/// Even Ctrl-C leaves no sample behind.
async fn show(
    mut samples: Samples,
    has_own_emoji: bool,
    report: &mut impl FnMut(Diagnosis),
) -> Result<()> {
    let stop = ops::stop_signal()?.shared();
    samples.post(has_own_emoji, || stop.clone().now_or_never().is_some(), report).await;
    if samples.are_on_show() && terminal::is_attended() {
        let question = "Look at the samples on a phone, and play their sounds. Then press Enter to delete them.";
        tokio::select! {
            () = stop => {}
            _ = terminal::ask(question, false) => {}
        }
    }
    samples.delete().await.into_iter().for_each(report);
    Ok(())
}

fn check_disk(settings: &Settings) -> Option<Diagnosis> {
    match ops::check_disk(&settings.database().ok()?, settings.is_in_image()) {
        Ok(warning) => Some(Severity::Warn.on("disk", warning?)),
        Err(error) => Some(Severity::Fail.on("disk", error)),
    }
}

/// Checks the settings that have no line of their own in the report.
fn check_settings(settings: &Settings) -> Vec<Diagnosis> {
    let faults = [
        settings.shards().err(),
        settings.has_own_emoji().err(),
        settings.http().err(),
        settings.port().err(),
        settings.privacy_url().err(),
        settings.log_filter().err(),
        settings
            .backup_folder()
            .and_then(|folder| folder.as_deref().map_or(Ok(()), Backups::check))
            .err(),
    ];
    let faults = faults.into_iter().flatten().map(|fault| Severity::Fail.on("settings", fault));
    let mut diagnoses: Vec<Diagnosis> = faults
        .chain(settings.doubts().into_iter().map(|doubt| Severity::Warn.on("settings", doubt)))
        .collect();
    if diagnoses.is_empty() {
        diagnoses.push(Severity::Ok.on("settings", "they can be read"));
    }
    diagnoses
}

/// An address that is taken is no fault if the bot itself has it.
async fn check_address(settings: &Settings) -> Option<Diagnosis> {
    let address = settings.http().ok()??;
    let error = tokio::net::TcpListener::bind(address).await.err()?;
    let text = format!("cannot listen on {address}: {error}");
    Some(match error.kind() {
        std::io::ErrorKind::AddrInUse => Severity::Warn.on(
            "settings",
            format!("{text}. Unless parlor is running already, set PARLOR_HTTP to another port."),
        ),
        _ => Severity::Fail
            .on("settings", format!("{text}. Set PARLOR_HTTP to another address or port.")),
    })
}

async fn check_database(settings: &Settings) -> Diagnosis {
    let checked = async {
        let database = settings.database()?;
        anyhow::Ok(match store::inspect(&database).await? {
            Age::New => (
                Severity::Warn,
                format!(
                    "{database} will start new and empty. If you expected scores, check DATABASE_URL and the current folder"
                ),
            ),
            Age::Outdated => (
                Severity::Ok,
                format!("{database} is from an older parlor, and the next start will migrate it"),
            ),
            Age::Current => (Severity::Ok, format!("{database} is up to date")),
        })
    };
    match checked.await {
        Ok((severity, text)) => severity.on("database", text),
        Err(error) => Severity::Fail.on("database", error),
    }
}
