//! `parlor doctor`: says whether the bot could play, and changes nothing.

use anyhow::{Result, ensure};

use crate::config::Settings;
use crate::discord;
use crate::ops::{Backups, Finding, Verdict};
use crate::store::{self, Age};

pub async fn run() -> Result<()> {
    let findings = match Settings::load() {
        Ok(settings) => {
            let mut findings = check_settings(&settings);
            findings.extend(check_address(&settings).await);
            findings.push(check_database(&settings).await);
            findings.extend(discord::check_up(settings.token(), settings.api_url()).await);
            findings
        }
        Err(error) => vec![Verdict::Fail.on("settings", error)],
    };
    for finding in &findings {
        println!("{finding}");
    }
    ensure!(
        findings.iter().all(|finding| finding.verdict != Verdict::Fail),
        "the bot could not play. Mend what is marked FAIL, and run this again."
    );
    Ok(())
}

/// Those that have no line of their own.
fn check_settings(settings: &Settings) -> Vec<Finding> {
    let faults = [
        settings.shards().err(),
        settings.http().err(),
        settings.privacy_url().err(),
        settings.log_filter().err(),
        settings
            .backup_folder()
            .and_then(|folder| folder.as_deref().map_or(Ok(()), Backups::check))
            .err(),
    ];
    let faults = faults.into_iter().flatten().map(|fault| Verdict::Fail.on("settings", fault));
    let mut findings: Vec<Finding> = faults
        .chain(settings.doubts().into_iter().map(|doubt| Verdict::Warn.on("settings", doubt)))
        .collect();
    if findings.is_empty() {
        findings.push(Verdict::Ok.on("settings", "they can be read"));
    }
    findings
}

/// An address that is taken is no fault if the bot itself has it.
async fn check_address(settings: &Settings) -> Option<Finding> {
    let address = settings.http().ok()??;
    let error = tokio::net::TcpListener::bind(address).await.err()?;
    let text = format!("cannot listen on {address}: {error}");
    Some(match error.kind() {
        std::io::ErrorKind::AddrInUse => Verdict::Warn.on(
            "settings",
            format!("{text}. Unless parlor is running already, set PARLOR_HTTP to another port."),
        ),
        _ => Verdict::Fail
            .on("settings", format!("{text}. Set PARLOR_HTTP to another address or port.")),
    })
}

async fn check_database(settings: &Settings) -> Finding {
    let checked = async {
        let database = settings.database()?;
        anyhow::Ok(match store::inspect(&database).await? {
            Age::New => (
                Verdict::Warn,
                format!(
                    "{database} will start new and empty. If you expected scores, check DATABASE_URL and the current folder"
                ),
            ),
            Age::Outdated => (
                Verdict::Ok,
                format!("{database} is from an older parlor, and the next start will migrate it"),
            ),
            Age::Current => (Verdict::Ok, format!("{database} is up to date")),
        })
    };
    match checked.await {
        Ok((verdict, text)) => verdict.on("database", text),
        Err(error) => Verdict::Fail.on("database", error),
    }
}
