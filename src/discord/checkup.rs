//! The checks of `parlor doctor` that ask Discord. They only read.

use anyhow::Result;

use super::application::{Application, CODE_GRANT_FAULT, ENDPOINT_FAULT, Reached, explained};
use super::client::gateway;
use super::client::rest::Rest;

use super::{commands, skew};
use crate::config::Token;
use crate::ops::{Diagnosis, Severity};
use crate::runtime::{HostTime, TimeSource};

const LATER_SUBJECTS: [&str; 5] = ["sessions", "installation", "endpoint", "commands", "clock"];

pub const NEEDS_TOKEN: &str = "needs a token that Discord has accepted";

pub struct Checkup {
    pub diagnoses: Vec<Diagnosis>,
    pub application: Option<Reached>,
}

/// `token` and `api_url` are as the settings gave them.
pub async fn check_up(token: Result<Token>, api_url: Result<Option<String>>) -> Checkup {
    let checkup = match (token, api_url) {
        (Ok(token), Ok(api_url)) => ask(&token, api_url.as_deref()).await,
        (Err(error), _) | (_, Err(error)) => Err(error),
    };
    checkup.unwrap_or_else(|error| {
        let skipped = LATER_SUBJECTS.map(|subject| Severity::Skip.on(subject, NEEDS_TOKEN));
        let diagnoses = [Severity::Fail.on("token", error)].into_iter().chain(skipped).collect();
        Checkup { diagnoses, application: None }
    })
}

async fn ask(token: &Token, api_url: Option<&str>) -> Result<Checkup> {
    let reached = Reached::with(token, api_url).await?;
    let Reached { rest, application } = &reached;
    let explain = |fault| explained(fault, token, api_url);
    let budget = gateway::fetch_gateway_info(rest).await.map_err(explain)?.session_start_limit;
    let left =
        format!("{} of today's {} gateway sessions are left", budget.remaining, budget.total);
    let sessions = match gateway::rationing(&budget).as_secs() {
        0 => Severity::Ok.on("sessions", left),
        wait => (if budget.remaining == 0 { Severity::Fail } else { Severity::Warn }).on(
            "sessions",
            format!("{left}, so a start waits {wait} s. Stop whatever restarts the bot in a loop"),
        ),
    };
    let endpoint = if application.has_endpoint() {
        Severity::Fail.on("endpoint", ENDPOINT_FAULT)
    } else {
        Severity::Ok.on(
            "endpoint",
            "there is no Interactions Endpoint URL, so commands come by the gateway",
        )
    };
    let clock =
        match rest.last_date().map(|date| skew::complaint(HostTime::default().read().0, date)) {
            Some(None) => Severity::Ok
                .on("clock", format!("within {} s of Discord's", skew::TOLERANCE.as_secs())),
            Some(Some(complaint)) => Severity::Warn.on("clock", complaint),
            None => Severity::Skip.on("clock", "Discord's answer did not give the time"),
        };
    let diagnoses = vec![
        Severity::Ok.on(
            "token",
            format!("Discord accepts it. Invite the bot with {}", application.invite_link()),
        ),
        sessions,
        installation(application),
        endpoint,
        registration(rest, application).await,
        clock,
    ];
    Ok(Checkup { diagnoses, application: Some(reached) })
}

fn installation(application: &Application) -> Diagnosis {
    let installs = application.installs();
    let (severity, text) = if !installs.servers {
        (
            Severity::Warn,
            "no server can add the bot. Tick Guild Install on the Installation page of the Developer Portal",
        )
    } else if application.bot_require_code_grant {
        (Severity::Warn, CODE_GRANT_FAULT)
    } else if application.default_link_lacks_bot() {
        (
            Severity::Warn,
            "Discord's own link adds the commands without the bot. Add the bot scope under Guild Install, on the Installation page of the Developer Portal",
        )
    } else if installs.people {
        (Severity::Ok, "servers and people can install it")
    } else {
        (
            Severity::Ok,
            "servers can install it. For play between friends in DMs, tick User Install on the Installation page of the Developer Portal",
        )
    };
    severity.on("installation", text)
}

async fn registration(rest: &Rest, application: &Application) -> Diagnosis {
    let wanted = commands::definitions(application.installs());
    match commands::registered(rest, application.id).await {
        Ok(registered) if commands::are_current(&registered, &wanted) => {
            Severity::Ok.on("commands", format!("all {} are registered", wanted.len()))
        }
        Ok(registered) if registered.is_empty() => Severity::Warn
            .on("commands", "none are registered yet. Start parlor, which registers them"),
        Ok(_) => Severity::Warn.on(
            "commands",
            "Discord has other commands than this parlor's. Start parlor, which replaces them",
        ),
        Err(fault) => Severity::Warn
            .on("commands", format!("they cannot be listed: {fault}. Try again later")),
    }
}
