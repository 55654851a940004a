//! Tells Discord the commands, if it does not have them already.

use std::collections::HashMap;

use serde_json::{Map, Value};
use serenity::all::GenericId;
use tokio::time::sleep;

use crate::discord::client::rest::{Call, Method, Rest, RestError};
use crate::discord::messages::DiscordChat;
use crate::time::{HOUR, MINUTE};

/// The type of the command that launches an Activity. Discord refuses a list that leaves it out.
const ENTRY_POINT: u64 = 4;

/// The fields that parlor sets. Discord adds others of its own.
const COMPARED: [&str; 18] = [
    "name_localizations",
    "description_localizations",
    "name",
    "description",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "default_member_permissions",
    "contexts",
    "integration_types",
    "type",
];

/// If this fails it goes on trying in the background, since the commands that Discord has will
/// mostly work, and open games need none.
pub async fn register(wanted: Vec<Value>, application: GenericId, chat: DiscordChat) {
    let Err(mut fault) = attempt(&wanted, application, &chat).await else { return };
    tokio::spawn(async move {
        loop {
            let pause = fault.pause().unwrap_or(if fault.is_final() { HOUR } else { MINUTE });
            tracing::warn!(
                "the commands could not be registered, so parlor plays on and tries again in {} s: {fault}",
                pause.as_secs()
            );
            sleep(pause).await;
            match attempt(&wanted, application, &chat).await {
                Ok(()) => return tracing::info!("the commands are registered"),
                Err(next) => fault = next,
            }
        }
    });
}

/// Discord allows few changes a day, so it compares first. A change replaces the whole list, so any
/// number of processes may make it at once.
async fn attempt(
    wanted: &[Value],
    application: GenericId,
    chat: &DiscordChat,
) -> Result<(), RestError> {
    let known = registered(&chat.rest, application).await.unwrap_or_default();
    chat.typesetter.learn_commands(ids(&known));
    if !are_current(&known, wanted) {
        let list: Vec<&Value> = wanted
            .iter()
            .chain(known.iter().filter(|command| command["type"] == ENTRY_POINT))
            .collect();
        let call =
            Call::as_bot(Method::PUT, format!("/applications/{application}/commands")).json(&list);
        chat.typesetter.learn_commands(ids(&chat.rest.fetch::<Vec<Value>>(&call).await?));
    }
    Ok(())
}

pub async fn registered(rest: &Rest, application: GenericId) -> Result<Vec<Value>, RestError> {
    let path = format!("/applications/{application}/commands?with_localizations=true");
    rest.fetch(&Call::as_bot(Method::GET, path)).await
}

pub fn are_current(registered: &[Value], wanted: &[Value]) -> bool {
    let ours = registered.iter().filter(|command| command["type"] != ENTRY_POINT);
    let ours: Vec<Value> = ours.map(gist_of_command).collect();
    ours.len() == wanted.len()
        && wanted.iter().all(|command| ours.contains(&gist_of_command(command)))
}

fn gist_of_command(command: &Value) -> Value {
    let mut command = command.clone();
    if command["type"].is_null() {
        command["type"] = 1.into();
    }
    gist(&command)
}

/// A definition without whatever is unset, which Discord may send or leave out.
fn gist(value: &Value) -> Value {
    let is_unset = |value: &Value| {
        value.is_null()
            || *value == false
            || value.as_array().is_some_and(Vec::is_empty)
            || value.as_object().is_some_and(Map::is_empty)
    };
    match value {
        Value::Object(fields) => {
            let set = fields
                .iter()
                .filter(|(name, value)| COMPARED.contains(&name.as_str()) && !is_unset(value));
            let field = |(name, value): (&String, &Value)| {
                let is_translation = name.ends_with("_localizations");
                (name.clone(), if is_translation { value.clone() } else { gist(value) })
            };
            Value::Object(set.map(field).collect())
        }
        Value::Array(items) => items.iter().map(gist).collect(),
        Value::Number(number) => number.as_f64().into(),
        other => other.clone(),
    }
}

/// By path. A command that has subcommands cannot be run, or mentioned, by itself.
fn ids(commands: &[Value]) -> HashMap<String, String> {
    let mut ids = HashMap::new();
    for command in commands {
        let (Some(name), Some(id)) = (command["name"].as_str(), command["id"].as_str()) else {
            continue;
        };
        let options = command["options"].as_array().into_iter().flatten();
        let subcommands = options.filter(|option| option["type"] == 1);
        let mut paths: Vec<String> = subcommands
            .filter_map(|option| Some(format!("{name} {}", option["name"].as_str()?)))
            .collect();
        if paths.is_empty() {
            paths.push(name.into());
        }
        ids.extend(paths.into_iter().map(|path| (path, id.into())));
    }
    ids
}
