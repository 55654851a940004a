//! The commands as Discord takes them: described in every language, and offered where they work.

use poise::Command;
use serde_json::{Value, json};
use serenity::all::{CommandOptionType, InstallationContext, InteractionContext};

use super::{framework, setup};
use crate::discord::application::Installs;
use crate::discord::invocation::Invocation;
use crate::discord::invocation::choices::localizations;
use crate::runtime::Error;
use crate::text::Language;

/// A command that declares `install_context = "Guild"` needs a server that has added parlor. Any
/// other travels with a person's own install too, and is in the bot's DM unless it declares its contexts.
pub fn definitions(installs: Installs) -> Vec<Value> {
    let mut commands = framework::all();
    commands.retain(|command| installs.servers || command.install_context.is_none());
    for command in &mut commands {
        let travels = command.install_context.is_none();
        let install_types = [
            (InstallationContext::Guild, installs.servers),
            (InstallationContext::User, travels && installs.people),
        ];
        let contexts = [
            (InteractionContext::Guild, true),
            (InteractionContext::BotDm, travels && command.interaction_context.is_none()),
            (InteractionContext::PrivateChannel, travels && installs.people),
        ];
        command.install_context = Some(
            install_types.into_iter().filter_map(|(each, is_on)| is_on.then_some(each)).collect(),
        );
        command.interaction_context =
            Some(contexts.into_iter().filter_map(|(each, is_on)| is_on.then_some(each)).collect());
        describe(command, "about");
    }
    let commands = poise::builtins::create_application_commands(&commands);
    commands
        .iter()
        .map(|command| with_whole_bounds(setup::complete_definition(json!(command))))
        .collect()
}

/// poise writes every bound as a float, and Discord documents those of an integer option as integers.
fn with_whole_bounds(mut definition: Value) -> Value {
    for key in ["min_value", "max_value"] {
        if let (true, Some(bound)) =
            (definition["type"] == json!(CommandOptionType::Integer), definition[key].as_f64())
        {
            definition[key] = json!(bound as i64);
        }
    }
    if let Some(Value::Array(options)) = definition.get_mut("options") {
        options.iter_mut().for_each(|option| *option = with_whole_bounds(option.take()));
    }
    definition
}

/// A description that is missing in English is left empty, which the sandbox refuses.
fn describe(command: &mut Command<Invocation, Error>, parent_id: &str) {
    let english = |id: &str| Some(Language::ENGLISH.look_up(id).unwrap_or_default().into());
    let id = format!("{parent_id}-{}", command.name);
    command.description = english(&id);
    command.description_localizations = localizations(|language| language.look_up(&id));
    for option in &mut command.parameters {
        let id =
            format!("{}-{}", if option.name == "private" { "about" } else { &id }, option.name);
        option.description = english(&id);
        option.description_localizations = localizations(|language| language.look_up(&id));
    }
    command.subcommands.iter_mut().for_each(|subcommand| describe(subcommand, &id));
}
