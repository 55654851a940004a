//! What the Developer Portal says of the bot's application.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId, Permissions};

use super::client::rest::{Call, Method, Rest, RestError};
use super::client::tls;
use super::interactions::permissions;
use crate::config::Token;

pub const ENDPOINT_FAULT: &str = "the application has an Interactions Endpoint URL, so Discord sends every command there and parlor will get none. \
    Clear it on the General Information page of the Developer Portal";

pub const CODE_GRANT_FAULT: &str = "no invite link will work. Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal";

#[derive(Deserialize)]
pub struct Application {
    pub id: GenericId,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    /// Has the key `0` if servers can install the application, and `1` if people can.
    pub integration_types_config: Option<BTreeMap<String, Value>>,
    pub icon: Option<String>,
    pub description: Option<String>,
}

/// An application whose token Discord has accepted, for a command that does not run the bot.
pub struct Reached {
    pub(super) rest: Arc<Rest>,
    pub(super) application: Application,
}

impl Reached {
    pub(super) async fn with(token: &Token, api_url: Option<&str>) -> anyhow::Result<Self> {
        let tls = tls::config(tls::public_roots())?;
        let rest = Arc::new(Rest::new(api_url.map(String::from), token, tls, Arc::default())?);
        let application =
            Application::fetch(&rest).await.map_err(|fault| explained(fault, token, api_url))?;
        Ok(Self { rest, application })
    }
}

/// Who can install an application.
#[derive(Clone, Copy)]
pub struct Installs {
    pub servers: bool,
    pub people: bool,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.fetch(&Call::as_bot(Method::GET, "/oauth2/applications/@me".into())).await
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn installs(&self) -> Installs {
        let allows = |kind| {
            self.integration_types_config.as_ref().is_some_and(|config| config.contains_key(kind))
        };
        Installs { servers: allows("0") || !allows("1"), people: allows("1") }
    }

    pub fn default_link_lacks_bot(&self) -> bool {
        let server = self.integration_types_config.as_ref().and_then(|config| config.get("0"));
        let scopes = server.and_then(|server| server["oauth2_install_params"]["scopes"].as_array());
        scopes.is_some_and(|scopes| !scopes.iter().any(|scope| scope == "bot"))
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.id.get(), Permissions::empty())
    }
}

/// Adds the bot to a server, with what every game needs and `more`.
pub fn invite_link(application: u64, more: Permissions) -> String {
    let permissions = (permissions::INVITE | more).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={permissions}"
    )
}

/// Why one of the first requests has failed, and what to do.
pub fn explained(fault: RestError, token: &Token, api_url: Option<&str>) -> anyhow::Error {
    let (place, check) = match api_url {
        Some(origin) => (format!("Discord at {origin}"), "Check DISCORD_API_URL, or leave it out"),
        None => ("Discord".into(), "Check this host's connection and https://discordstatus.com"),
    };
    match fault {
        _ if fault.is_unauthorized() => anyhow!(token.rejection()),
        RestError::Blocked { .. } => anyhow!("{fault}. Try again after that."),
        RestError::Limited(wait) | RestError::LimitedGlobally(wait) => {
            anyhow!("{place} is limiting this bot's requests. Try again in {} s.", wait.as_secs())
        }
        RestError::Unavailable(why) => {
            anyhow!("cannot reach {place}: {why}. {check}, then try again.")
        }
        _ => anyhow!("{fault}. {check}."),
    }
}
