//! The commands as Discord takes them: described in every language, and offered where they work.

use std::borrow::Cow;

use poise::Command;
use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use super::{Invocation, framework, setup};
use crate::discord::application::Installs;
use crate::runtime::Error;
use crate::text::Language;

/// These need a server that has added parlor.
const FOR_SERVERS: [&str; 4] = ["leaderboard", "scores", "setup", "tournament"];

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

pub fn definitions(installs: Installs) -> Vec<Value> {
    let mut commands = framework::all();
    commands.retain(|command| installs.servers || !FOR_SERVERS.contains(&&*command.name));
    for command in &mut commands {
        let travels = !FOR_SERVERS.contains(&&*command.name);
        let install_types = [
            (InstallationContext::Guild, installs.servers),
            (InstallationContext::User, travels && installs.people),
        ];
        let contexts = [
            (InteractionContext::Guild, true),
            (InteractionContext::BotDm, travels),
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
    commands.iter().map(|command| setup::complete_definition(json!(command))).collect()
}

/// Every language's but English.
pub fn localizations(word: impl Fn(Language) -> Option<String>) -> Localizations {
    Language::all()
        .skip(1)
        .filter_map(|language| Some((language.locale().into(), word(language)?.into())))
        .collect()
}

/// A description that is missing in English is left empty, which the sandbox refuses.
fn describe(command: &mut Command<Invocation, Error>, parent_id: &str) {
    let look_up = |id: &str| {
        (
            Some(Language::ENGLISH.look_up(id).unwrap_or_default().into()),
            localizations(|language| language.look_up(id)),
        )
    };
    let id = format!("{parent_id}-{}", command.name);
    (command.description, command.description_localizations) = look_up(&id);
    for option in &mut command.parameters {
        let parent_id = if option.name == "private" { "about" } else { &id };
        (option.description, option.description_localizations) =
            look_up(&format!("{parent_id}-{}", option.name));
    }
    command.subcommands.iter_mut().for_each(|subcommand| describe(subcommand, &id));
}
