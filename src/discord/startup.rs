//! Starts the bot, explaining whatever stands in the way, and stops it cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::future::try_join_all;
use serde::Deserialize;
use serenity::all::GenericId;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::commands::Commands;
use super::gateway::{self, Gateway, Pulse, Pulses, Turnstile};
use super::jobs::Jobs;
use super::rest::{Call, Fault, Method, Rest};
use super::{Bot, permissions, roster, wakes};
use crate::clock::MINUTE;
use crate::config::{Config, Token};
use crate::ids::{Shards, UserId};
use crate::limiter::Limiter;
use crate::ops::{self, Metrics};
use crate::referee::{Referee, Workers};
use crate::store::Store;

// Together these keep a stop under 5 s.
const GOODBYE_WAIT: Duration = Duration::from_millis(400);
const DRAIN_WAIT: Duration = Duration::from_millis(3200);
const CLOSE_WAIT: Duration = Duration::from_millis(800);

/// Plays until `signal` completes, or Discord turns the bot away for good.
pub async fn run(config: Config, signal: impl Future<Output = ()>) -> Result<()> {
    let mut signal = std::pin::pin!(signal);
    let (bot, turnstile) = tokio::select! {
        prepared = prepare(&config) => prepared?,
        () = &mut signal => return Ok(()),
    };

    let stop = CancellationToken::new();
    let shards = try_join_all(
        bot.pulses.iter().map(|pulse| run_shard(&bot, &config.token, pulse, &turnstile, &stop)),
    );
    let stopping = async {
        signal.await;
        tracing::info!("stopping once the presses in flight are answered");
        stop.cancel();
        sleep(GOODBYE_WAIT).await;
    };
    let ended = tokio::select! {
        ended = shards => ended.map(drop),
        () = stopping => Ok(()),
    };

    bot.inbox.tasks.close();
    if timeout(DRAIN_WAIT, bot.inbox.tasks.wait()).await.is_err() {
        tracing::warn!("some answers were cut short; their boards will catch up at the next start");
    }
    let closing = async {
        // Losing these notes costs only a redraw each.
        let _ = wakes::note_drawn(&bot).await;
        bot.store.close().await;
    };
    let _ = timeout(CLOSE_WAIT, closing).await;
    ended
}

async fn run_shard(
    bot: &Arc<Bot>,
    token: &Token,
    pulse: &Pulse,
    turnstile: &Turnstile,
    stop: &CancellationToken,
) -> Result<()> {
    let (roster, changes) = tokio::sync::mpsc::channel(roster::WAITING_MAX);
    let upkeep = async {
        tokio::join!(wakes::run(bot, pulse), roster::run(&bot.store, pulse.shard, changes));
    };
    tokio::select! {
        biased;
        ended = Gateway { bot, token, pulse, turnstile, roster, stop }.run() => ended,
        () = upkeep => Ok(()),
    }
}

/// Does all that can fail, so that a bot which comes online is one that works.
async fn prepare(config: &Config) -> Result<(Arc<Bot>, Turnstile)> {
    #[derive(Deserialize)]
    struct Identified {
        id: GenericId,
    }

    let store = Store::open(&config.database).await?;
    tracing::info!("parlor {} is using {}", env!("CARGO_PKG_VERSION"), config.database);
    let metrics = Arc::new(Metrics::default());
    if let Some(address) = config.http {
        ops::serve(address, Arc::clone(&metrics), store.clone()).await?;
    }

    let mut rest = Rest::new(config.api_url.clone(), &config.token, Arc::clone(&metrics))?;
    let explain = |fault| explained(fault, config);
    let directions = gateway::directions(&rest).await.map_err(explain)?;
    let [user, application] = ["/users/@me", "/oauth2/applications/@me"]
        .map(|path| Call::as_bot(Method::GET, path.into()));
    let (user, application) =
        tokio::try_join!(rest.fetch::<Identified>(&user), rest.fetch::<Identified>(&application))
            .map_err(explain)?;
    rest.application = application.id.into();

    let commands = Commands::new(UserId(user.id.into())).await?;
    commands.register(&rest).await.map_err(explain)?;
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={}&scope=bot%20applications.commands&permissions={}",
        rest.application,
        permissions::INVITE.bits()
    );

    let shards = config.shards.unwrap_or(Shards::all(directions.shards));
    if shards != Shards::all(shards.count) && !store.is_shared() {
        tracing::warn!(
            "PARLOR_SHARDS leaves some shards to other processes, which need PostgreSQL to share this one's data"
        );
    }
    let bot = Bot {
        user: UserId(user.id.into()),
        privacy_url: config.privacy_url.clone(),
        rest,
        referee: Referee::new(store.clone(), rand::make_rng()),
        store,
        lanes: Default::default(),
        easels: Default::default(),
        jobs: Jobs::new(Workers::start()?),
        pulses: Pulses::new(shards, &metrics),
        inbox: Default::default(),
        background: Default::default(),
        commands,
        pings: Limiter::new(1, MINUTE * 10),
        metrics,
    };
    Ok((Arc::new(bot), Turnstile::new(directions)))
}

fn explained(fault: Fault, config: &Config) -> anyhow::Error {
    let (place, check) = match &config.api_url {
        Some(origin) => (format!("Discord at {origin}"), "Check DISCORD_API_URL, or leave it out"),
        None => ("Discord".into(), "Check this host's connection and https://discordstatus.com"),
    };
    match fault {
        _ if fault.is_unauthorized() => anyhow!(config.token.rejection()),
        Fault::Limited(wait) => {
            anyhow!("{place} is limiting this bot's requests. Try again in {} s.", wait.as_secs())
        }
        Fault::Unavailable(why) => anyhow!("cannot reach {place}: {why}. {check}, then try again."),
        _ => anyhow!("{fault}. {check}."),
    }
}
