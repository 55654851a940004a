//! Registers the commands, and runs one through poise.

use std::sync::Arc;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{self as model, CommandInteraction, InstallationContext, ShardManager};

use super::{Invocation, inert};
use crate::discord::responder::Responder;
use crate::discord::rest::{Call, Fault, Method, Rest};
use crate::discord::{Error, Result};
use crate::games::Refusal;
use crate::ids::UserId;
use crate::referee::Caller;

pub struct Commands {
    options: FrameworkOptions<Invocation, Error>,
    bot_id: model::UserId,
    context: model::Context,
    manager: Arc<ShardManager>,
    pub(super) exports: tokio::sync::Semaphore,
}

impl Commands {
    pub async fn new(bot: UserId) -> anyhow::Result<Self> {
        let mut commands = super::all();
        for command in &mut commands {
            command.guild_only = true;
            command.install_context = Some(vec![InstallationContext::Guild]);
        }
        // Unless told that cooldowns are ours to keep, poise remembers every user for ever.
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..Default::default() };
        let (context, manager) = inert::context().await?;
        let bot_id = std::num::NonZero::try_from(bot.0.cast_unsigned())?.into();
        Ok(Self {
            options,
            bot_id,
            context,
            manager,
            exports: tokio::sync::Semaphore::new(super::admin::EXPORTS_MAX),
        })
    }

    /// Replaces the whole list, so any number of processes may do it at once.
    pub async fn register(&self, rest: &Rest) -> std::result::Result<(), Fault> {
        let list = poise::builtins::create_application_commands(&self.options.commands);
        rest.send(
            &Call::as_bot(Method::PUT, format!("/applications/{}/commands", rest.application))
                .json(&list),
        )
        .await
        .map(drop)
    }

    pub fn answers_privately(&self, name: &str) -> bool {
        self.options
            .commands
            .iter()
            .find(|command| command.name == name)
            .is_none_or(|command| command.ephemeral)
    }
}

pub async fn run(responder: &Arc<Responder>, caller: Caller, json: &str) -> Result<()> {
    let Commands { options, bot_id, context, manager, .. } = &responder.bot.commands;
    let interaction: CommandInteraction = serde_json::from_str(json).map_err(|error| {
        Error::Bug(format!("a command could not be read at column {}", error.column()))
    })?;
    let invocation = Invocation { responder: Arc::clone(responder), caller };
    let framework = FrameworkContext {
        serenity_context: context,
        bot_id: *bot_id,
        options,
        user_data: &invocation,
        shard_manager: manager,
    };
    let (answered, scratch) = (Default::default(), tokio::sync::Mutex::new(Box::new(()) as _));
    match poise::dispatch_interaction(
        framework,
        &interaction,
        &answered,
        &scratch,
        &interaction.data.options(),
        &mut Vec::new(),
    )
    .await
    {
        Ok(()) => Ok(()),
        Err(FrameworkError::Command { error, .. }) => Err(error),
        Err(FrameworkError::CommandPanic { .. }) => Err(Error::Bug("a command panicked".into())),
        Err(_) => Err(Refusal::rule(
            "I don't know that command or option. Reload Discord to get my current ones.",
        )
        .into()),
    }
}
