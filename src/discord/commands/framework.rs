//! The list of commands, and running one through poise.

use std::sync::Arc;

use poise::{Command, FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::{Map, Value, json};
use serenity::all::{CommandInteraction, GenericId};

use super::offline_context::Offline;
use super::{admin, help, leaderboard, moderate, open_games, personal, schedule, setup, stats};
use crate::discord::client::misreading;
use crate::discord::games::ENTRIES;
use crate::discord::invocation::{Invocation, refusal};
use crate::runtime::{Error, Result};
use crate::text::{Language, text};

pub fn all() -> Vec<Command<Invocation, Error>> {
    let others = [
        leaderboard::leaderboard,
        stats::stats,
        open_games::games,
        help::help,
        personal::preferences,
        personal::forget_me,
        admin::scores,
        setup::setup,
        schedule::schedule,
        moderate::moderate,
    ];
    ENTRIES.iter().map(|game| game.command).chain(others).map(|command| command()).collect()
}

pub struct Commands {
    options: FrameworkOptions<Invocation, Error>,
    bot_id: GenericId,
    offline: Offline,
}

impl Commands {
    pub async fn new(bot_id: GenericId) -> anyhow::Result<Self> {
        // Unless told that cooldowns are ours to keep, poise remembers every user for ever.
        let options =
            FrameworkOptions { commands: all(), manual_cooldowns: true, ..Default::default() };
        Ok(Self { options, bot_id, offline: Offline::new().await? })
    }

    pub fn answers_privately(&self, name: &str) -> bool {
        let command = self.options.commands.iter().find(|command| command.name == name);
        command.is_none_or(|command| command.ephemeral)
    }

    pub async fn run(self: Arc<Self>, invocation: Invocation, json: String) -> Result<()> {
        let interaction: CommandInteraction = serde_json::from_str(&json)
            .and_then(|whole| serde_json::from_value(essentials(whole)))
            .map_err(|error| {
                Error::Bug(format!("a command could not be read: {}", misreading(&error)))
            })?;
        invocation.note_name().await;
        let framework = FrameworkContext {
            serenity_context: &self.offline.context,
            bot_id: self.bot_id.get().into(),
            options: &self.options,
            user_data: &invocation,
            shard_manager: &self.offline.manager,
        };
        let (answered, scratch) = (Default::default(), tokio::sync::Mutex::new(Box::new(()) as _));
        let options = interaction.data.options();
        let why = match poise::dispatch_interaction(
            framework,
            &interaction,
            &answered,
            &scratch,
            &options,
            &mut Vec::new(),
        )
        .await
        {
            Ok(()) => return Ok(()),
            Err(FrameworkError::Command { error, .. }) => return Err(error),
            Err(FrameworkError::CommandPanic { .. }) => {
                return Err(Error::Bug("a command panicked".into()));
            }
            Err(FrameworkError::CommandStructureMismatch { description, .. }) => description.into(),
            Err(FrameworkError::ArgumentParse { error, .. }) => error.to_string(),
            Err(other) => other.to_string(),
        };
        tracing::warn!("/{} could not be parsed: {why}", interaction.data.name);
        Err(refusal(text!(unknown_command)))
    }
}

/// Only what poise needs of a command. serenity refuses the whole if any field is not as it
/// expects, and Discord changes cosmetic ones, such as avatar decorations, without notice.
fn essentials(mut whole: Value) -> Value {
    fn pick(object: &mut Value, fields: &[&str]) -> Value {
        let field = |&name: &&str| Some((name.into(), object.get_mut(name)?.take()));
        Value::Object(fields.iter().filter_map(field).collect::<Map<String, Value>>())
    }
    let user = |user: &mut Value| pick(user, &["id", "username", "global_name", "bot"]);

    let fields =
        "id application_id type token version channel_id app_permissions attachment_size_limit";
    let mut kept = pick(&mut whole, &Vec::from_iter(fields.split(' ')));
    // Commands learn who is asking from the `Invocation`, so poise needs no member.
    let holder = if whole["member"].is_object() { &mut whole["member"] } else { &mut whole };
    kept["user"] = user(&mut holder["user"]);
    kept["entitlements"] = json!([]);
    // They learn the language there too, so a missing one is no reason to refuse.
    kept["locale"] = json!(Language::ENGLISH.locale());
    kept["data"] = pick(&mut whole["data"], &["id", "name", "type", "options"]);
    // Of a channel or a role, poise gives a command only its id.
    let resolved = &mut whole["data"]["resolved"];
    let mut each = |kind: &str, essential: &dyn Fn(&mut Value) -> Value| -> Map<String, Value> {
        let all = resolved.get_mut(kind).and_then(Value::as_object_mut).into_iter().flatten();
        all.map(|(id, object)| (id.clone(), essential(object))).collect()
    };
    let role = |role: &mut Value| {
        json!({
            "id": role["id"], "name": "", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "permissions": "0", "position": 0,
        })
    };
    let channels = each("channels", &|channel| pick(channel, &["id", "type"]));
    kept["data"]["resolved"] = json!({ "users": each("users", &user), "channels": channels, "roles": each("roles", &role) });
    kept
}
