//! Registers the commands, and runs one through poise.

use std::sync::Arc;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    self as model, CommandInteraction, GatewayIntents, Http, InstallationContext, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;

use super::Invocation;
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
        let (context, manager) = inert_context().await?;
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

/// poise will not parse a command without a serenity `Context`, and serenity makes one only from a
/// connected shard. No command of ours uses it, so it is made from a shard that connects to a
/// listener in this process and is dropped at once. It has no token and leads nowhere.
async fn inert_context() -> anyhow::Result<(model::Context, Arc<ShardManager>)> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let ws_url = Arc::new(tokio::sync::Mutex::new(format!("ws://{address}/")));
    let (info, intents) = (serde_json::from_str("[0, 1]")?, GatewayIntents::empty());
    let (shard, _) = tokio::try_join!(
        async {
            anyhow::Ok(model::Shard::new(Arc::clone(&ws_url), "", info, intents, None).await?)
        },
        async { anyhow::Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) },
    )?;

    let http: Arc<Http> = model::HttpBuilder::new("")
        .proxy(format!("http://{address}"))
        .ratelimiter_disabled(true)
        .build()
        .into();
    let data = Arc::default();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url,
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: Arc::clone(&manager),
        shard,
        http: Arc::clone(&http),
    });
    Ok((
        model::Context {
            data,
            shard: ShardMessenger::new(&runner),
            shard_id: model::ShardId(0),
            http,
        },
        manager,
    ))
}
