//! A serenity `Context` that is connected to nothing.
//!
//! poise will not parse a command without a serenity `Context`, and serenity makes one only from a
//! connected shard. No command of ours uses it, so it is made from a shard that connects to a
//! listener in this process and is dropped at once. It has no token and leads nowhere, so
//! `clippy.toml` forbids the calls and the types of option that would need it.

use std::sync::Arc;

use serenity::all::{
    self as model, GatewayIntents, Http, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;

pub struct Offline {
    pub context: model::Context,
    pub manager: Arc<ShardManager>,
}

impl Offline {
    pub async fn new() -> anyhow::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let address = listener.local_addr()?;
        let ws_url = Arc::new(tokio::sync::Mutex::new(format!("ws://{address}/")));
        let (info, intents) = (serde_json::from_str("[0, 1]")?, GatewayIntents::empty());
        let (shard, _) = tokio::try_join!(
            async {
                anyhow::Ok(model::Shard::new(Arc::clone(&ws_url), "", info, intents, None).await?)
            },
            async {
                anyhow::Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?)
            },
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
        let context = model::Context {
            data,
            shard: ShardMessenger::new(&runner),
            shard_id: model::ShardId(0),
            http,
        };
        Ok(Self { context, manager })
    }
}
