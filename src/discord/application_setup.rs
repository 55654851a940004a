//! What `parlor init` offers to do in the Developer Portal's place. It only ever adds.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::application::{Application, CODE_GRANT_FAULT, ENDPOINT_FAULT, Reached};
use super::client::rest::{Call, Method};
use super::interactions::permissions;
use crate::config::Token;
use crate::games;
use crate::text::{Language, text};

pub struct ApplicationSetup {
    reached: Reached,
    pub changes: Vec<Change>,
}

/// Each is a request of its own, so that Discord's refusal of one leaves the rest.
pub struct Change {
    pub purpose: &'static str,
    body: Value,
}

impl ApplicationSetup {
    /// Fails unless Discord accepts `token`.
    pub async fn fetch(token: &Token, api_url: Option<&str>) -> Result<Self> {
        let reached = Reached::with(token, api_url).await?;
        let application = &reached.application;
        let is_empty = |field: &Option<String>| field.as_ref().is_none_or(String::is_empty);
        let installs = fuller_installs(application).map(|config| Change {
            purpose: "let servers add it with the permissions that games need, and people add it to their DMs",
            body: json!({ "integration_types_config": config }),
        });
        let icon = is_empty(&application.icon).then(|| Change {
            purpose: "give it parlor's icon",
            body: json!({ "icon": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(games::icon())) }),
        });
        let description = is_empty(&application.description).then(|| Change {
            purpose: "give it a description",
            body: json!({ "description": Language::ENGLISH.word(&text!(application_description)) }),
        });
        Ok(Self { changes: [installs, icon, description].into_iter().flatten().collect(), reached })
    }

    pub async fn apply(&self, change: &Change) -> Result<()> {
        let call = Call::as_bot(Method::PATCH, "/applications/@me".into()).json(&change.body);
        Ok(self.reached.rest.send(&call).await.map(drop)?)
    }

    /// What would stop the bot, and only the operator can mend.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let application = &self.reached.application;
        let faults = [
            application.has_endpoint().then_some(ENDPOINT_FAULT),
            application.bot_require_code_grant.then_some(CODE_GRANT_FAULT),
        ];
        faults.into_iter().flatten().map(String::from)
    }

    pub fn invite_link(&self) -> String {
        self.reached.application.invite_link()
    }
}

/// The whole of the install settings, since Discord replaces them, if they lack anything.
fn fuller_installs(application: &Application) -> Option<Value> {
    let wanted = [
        ("0", &["applications.commands", "bot"][..], permissions::INVITE.bits()),
        ("1", &["applications.commands"], 0),
    ];
    let (mut config, mut lacks_any) = (json!({}), false);
    for (kind, scopes, permissions) in wanted {
        let now = application.integration_types_config.as_ref().and_then(|config| config.get(kind));
        let now = now.map_or(&Value::Null, |now| &now["oauth2_install_params"]);
        let mut all = now["scopes"].as_array().cloned().unwrap_or_default();
        let missing = Vec::from_iter(
            scopes.iter().map(|&scope| json!(scope)).filter(|scope| !all.contains(scope)),
        );
        let held: u64 = now["permissions"].as_str().and_then(|bits| bits.parse().ok()).unwrap_or(0);
        lacks_any |= !missing.is_empty() || permissions & !held != 0;
        all.extend(missing);
        config[kind] = json!({ "oauth2_install_params": { "scopes": all, "permissions": (held | permissions).to_string() } });
    }
    lacks_any.then_some(config)
}
