//! `parlor doctor`: says whether the bot could play, and changes nothing.

use anyhow::{Result, ensure};

use crate::config::Settings;
use crate::discord;
use crate::ops::{Backups, Diagnosis, Severity};
use crate::store::{self, Age};

pub async fn run() -> Result<()> {
    let diagnoses = match Settings::load() {
        Ok(settings) => {
            let mut diagnoses = check_settings(&settings);
            diagnoses.extend(check_address(&settings).await);
            diagnoses.push(check_database(&settings).await);
            diagnoses.extend(discord::check_up(settings.token(), settings.api_url()).await);
            diagnoses
        }
        Err(error) => vec![Severity::Fail.on("settings", error)],
    };
    for diagnosis in &diagnoses {
        println!("{diagnosis}");
    }
    ensure!(
        diagnoses.iter().all(|diagnosis| diagnosis.severity != Severity::Fail),
        "the bot could not play. Mend what is marked FAIL, and run this again."
    );
    Ok(())
}

/// Checks the settings that have no line of their own in the report.
fn check_settings(settings: &Settings) -> Vec<Diagnosis> {
    let faults = [
        settings.shards().err(),
        settings.has_own_emoji().err(),
        settings.http().err(),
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
