//! The application's own settings, as the Developer Portal keeps them.

use serde_json::{Value, json};

use super::faults::Refusal;
use super::rest::Reply;
use super::validate::items;
use super::{BOT_ID, World};

pub(super) fn at_first() -> Value {
    let params = json!({ "scopes": ["applications.commands", "bot"], "permissions": "0" });
    json!({
        "id": BOT_ID.to_string(), "name": "parlor", "icon": null, "description": "", "bot_public": true,
        "integration_types_config": { "0": { "oauth2_install_params": params }, "1": {} },
    })
}

impl World {
    pub(super) fn describe_application(&self) -> Reply {
        let mut application = self.application.clone();
        application["interactions_endpoint_url"] = json!(self.interactions_endpoint_url);
        Reply::json(application)
    }

    /// Each field that is sent is replaced whole.
    pub(super) fn edit_application(&mut self, body: &Value) -> Result<Reply, Refusal> {
        for (field, value) in body.as_object().into_iter().flatten() {
            let text = value.as_str();
            let is_valid = match field.as_str() {
                "icon" => text.is_some_and(|uri| uri.starts_with("data:image/png;base64,iVBOR")),
                "description" => text.is_some_and(|text| text.chars().count() <= 400),
                "integration_types_config" if self.application["bot_public"] == false => {
                    return Err(Refusal::Unforeseeable("APPLICATION_PRIVATE_NO_DEFAULT_LINK"));
                }
                "integration_types_config" => {
                    !items(&value["1"]["oauth2_install_params"]["scopes"]).contains(&"bot".into())
                }
                _ => false,
            };
            if !is_valid {
                return Err(Refusal::invalid(format!("{field} cannot be set to that")));
            }
            self.application[field] = value.clone();
        }
        Ok(self.describe_application())
    }
}
