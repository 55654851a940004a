//! The application's list of commands.

use serde_json::Value;

use super::faults::Refusal;
use super::rest::Reply;
use super::validate::{self, items};
use super::{BOT_ID, World};

/// The type of the command that launches an Activity.
const ENTRY_POINT: u64 = 4;

impl World {
    pub(super) fn list_commands(&self, with_localizations: bool) -> Reply {
        let mut commands = self.commands.clone();
        if !with_localizations {
            for fields in commands.iter_mut().filter_map(Value::as_object_mut) {
                fields.remove("description_localizations");
            }
        }
        Reply::json(commands.into())
    }

    /// Replaces the list. A command that keeps its name keeps its id.
    pub(super) fn register(&mut self, body: &Value) -> Result<Reply, Refusal> {
        validate::commands(body).map_err(Refusal::invalid)?;
        if self.application["integration_types_config"]["1"].is_null()
            && items(body)
                .iter()
                .any(|command| items(&command["integration_types"]).contains(&1.into()))
        {
            return Err(Refusal::invalid("the application has no user install"));
        }
        let has_entry_point =
            |list: &[Value]| list.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(items(body)) {
            let why =
                "You cannot remove this app's Entry Point command in a bulk update operation.";
            return Err(Refusal::new(400, 50240, why));
        }
        let old = std::mem::take(&mut self.commands);
        for mut command in items(body).iter().cloned() {
            let namesake = old.iter().find(|old| old["name"] == command["name"]);
            command["id"] =
                namesake.map_or_else(|| self.next_id().to_string().into(), |old| old["id"].clone());
            command["application_id"] = BOT_ID.to_string().into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            drop_defaults(&mut command);
            self.commands.push(command);
        }
        Ok(Reply::json(self.commands.clone().into()))
    }
}

/// Discord does not send back what it was sent, but leaves out whatever is unset.
fn drop_defaults(definition: &mut Value) {
    let Some(fields) = definition.as_object_mut() else { return };
    fields.retain(|_, value| {
        !(value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty))
    });
    if let Some(Value::Array(options)) = fields.get_mut("options") {
        options.iter_mut().for_each(drop_defaults);
    }
}
