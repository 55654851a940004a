//! Starts the bot, explaining whatever stands in the way, and stops it cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::{OptionFuture, try_join_all};
use rand::SeedableRng;
use rustls::ClientConfig;
use serde::Deserialize;
use serenity::all::GenericId;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::application::{Application, ENDPOINT_FAULT, explained};
use super::bot::Bot;
use super::client::gateway::{self, Dispatch, Gateway, IdentifyQueue, Membership};
use super::client::rest::{Call, Method, Rest, RestError};
use super::client::tls;
use super::commands::{self, Commands};
use super::dispatch::Dispatcher;
use super::messages::DiscordChat;
use super::roster::{self, Roster};
use super::{emoji, skew};
use crate::config::{Config, Token};
use crate::engine::Dice;
use crate::games::GAMES;
use crate::ids::{ScopeId, Shard, Shards, UserId};
use crate::ops::{self, Backups, Metrics};
use crate::referee::Referee;
use crate::runtime::{Dependencies, Runtime, Threads, TimeSource};
use crate::store::{Claim, Database, RestoreNote, ShardLocks, Store};

// Together these keep a stop under 5 s.
const GOODBYE_WAIT: Duration = Duration::from_millis(400);
const DRAIN_WAIT: Duration = Duration::from_millis(3100);
const CLOSE_WAIT: Duration = Duration::from_millis(1300);

/// A bot that is ready to connect.
struct Prepared {
    runtime: Arc<Runtime>,
    dispatcher: Dispatcher,
    roster: Arc<Roster>,
    identifies: IdentifyQueue,
    tls: Arc<ClientConfig>,
    shards: Shards,
    metrics: Arc<Metrics>,
    chat: DiscordChat,
    application: GenericId,
    /// Is notified once a shard has heard from Discord.
    connected: Arc<Notify>,
}

/// Plays until `signal` completes, or Discord turns the bot away for good.
pub async fn run(
    config: Config,
    time: Arc<dyn TimeSource>,
    dice: Dice,
    signal: impl Future<Output = ()>,
) -> Result<()> {
    let claim = Claim::take(&config.database, config.shards)?;
    let backups = Backups::prepare(&config)?;
    let mut signal = std::pin::pin!(signal);
    let (bot, mut locks) = tokio::select! {
        prepared = prepare(&config, &claim, time, dice) => prepared?,
        () = &mut signal => return Ok(()),
    };
    let (runtime, database) = (Arc::clone(&bot.runtime), config.database.clone());
    let (chat, connected) = (bot.chat.clone(), Arc::clone(&bot.connected));
    let upkeep = tokio::spawn(async move {
        let uploading = OptionFuture::from(config.has_own_emoji.then_some(async {
            connected.notified().await;
            emoji::keep_uploaded(&runtime, &chat.rest, &chat.typesetter.emoji, bot.application)
                .await
        }));
        let backing_up =
            OptionFuture::from(backups.as_ref().map(|backups| backups.keep(|| runtime.now())));
        let expiring = ops::expire_copies(&database, || runtime.now());
        tokio::join!(expiring, runtime.run(), runtime.store.keep_scrubbed(), backing_up, uploading)
    });

    let stop = CancellationToken::new();
    let shards =
        try_join_all(bot.shards.iter().map(|shard| bot.run_shard(shard, &config.token, &stop)));
    let stopping = async {
        signal.await;
        tracing::info!("stopping once the presses in flight are answered");
        stop.cancel();
        sleep(GOODBYE_WAIT).await;
    };
    let ended = tokio::select! {
        ended = shards => ended.map(drop),
                Some(taken_over) = OptionFuture::from(locks.as_mut().map(ShardLocks::keep)) => taken_over,
        () = stopping => Ok(()),
    };

    upkeep.abort();
    bot.dispatcher.tasks.close();
    if timeout(DRAIN_WAIT, bot.dispatcher.tasks.wait()).await.is_err() {
        tracing::warn!("some answers were cut short; their boards will catch up at the next start");
    }
    let closing = async {
        // Losing these costs only a redraw each, and gives players a second back.
        let _ = tokio::join!(bot.runtime.note_draws(), bot.runtime.store_uptime());
        bot.runtime.store.close().await;
    };
    let _ = timeout(CLOSE_WAIT, closing).await;
    ended
}

impl Prepared {
    async fn run_shard(&self, shard: Shard, token: &Token, stop: &CancellationToken) -> Result<()> {
        let (to_store, changes) = tokio::sync::mpsc::channel(roster::WAITING_MAX);
        let listener = |event: Dispatch| match event {
            Dispatch::Interaction { json, replayed } => {
                self.dispatcher.receive(shard, json, replayed)
            }
            Dispatch::Availability { guild, is_available } => {
                let (absences, scope, now) =
                    (&self.runtime.absences, ScopeId::server(guild), self.runtime.now());
                if is_available { absences.end(scope, now) } else { absences.begin(scope, now) }
            }
            Dispatch::Membership(Membership::Described(arrival))
                if !arrival.is_recent(self.runtime.now()) => {}
            Dispatch::Membership(change) => {
                self.connected.notify_one();
                self.roster.update(shard, &change);
                if to_store.try_send(change).is_err() {
                    tracing::warn!(
                        "a change to the list of servers was missed; the next new session will catch it"
                    );
                }
            }
        };
        let Self { identifies, tls, metrics, .. } = self;
        let gateway = Gateway {
            shard,
            token,
            tls,
            identifies,
            uptime: &self.runtime.uptime,
            metrics,
            listener: &listener,
            stop,
        };
        tokio::select! {
            biased;
            ended = gateway.run() => ended,
            () = roster::keep_stored(&self.runtime, shard, changes) => Ok(()),
        }
    }
}

/// Does all that can fail, so that a bot which comes online is one that works.
async fn prepare(
    config: &Config,
    claim: &Claim,
    time: Arc<dyn TimeSource>,
    mut dice: Dice,
) -> Result<(Prepared, Option<ShardLocks>)> {
    #[derive(Deserialize)]
    struct User {
        id: GenericId,
    }

    tracing::info!("parlor {} is using {}", env!("CARGO_PKG_VERSION"), config.database);
    let metrics = Arc::new(Metrics::default());
    ops::serve(config.http, config.port, &metrics).await?;

    let tls = tls::config(tls::public_roots())?;
    let rest = Rest::new(config.api_url.clone(), &config.token, tls.clone(), Arc::clone(&metrics));
    let rest = Arc::new(rest?);
    let gateway_info = patiently(config, || gateway::fetch_gateway_info(&rest)).await?;
    let user = Call::as_bot(Method::GET, "/users/@me".into());
    let (user, application) = tokio::try_join!(
        patiently(config, || rest.fetch::<User>(&user)),
        patiently(config, || Application::fetch(&rest))
    )?;
    if application.has_endpoint() {
        tracing::error!("{ENDPOINT_FAULT}");
    }
    if let Some(complaint) = rest.last_date().and_then(|date| skew::complaint(time.read().0, date))
    {
        tracing::warn!("{complaint}");
    }

    // An older copy that is still running must not have its database migrated under it.
    let shards = config.shards.unwrap_or(Shards::all(gateway_info.shards));
    let locks = ShardLocks::take(&config.database, shards).await?;
    let store = Store::open(&config.database, GAMES).await?;
    if claim.is_whole() {
        store.forget_identify_turns().await?;
    }
    if let Database::Sqlite(path) = &config.database
        && let Some(note) = RestoreNote::left_beside(path)?
    {
        let referee = Referee::new(store.clone(), Dice::from_rng(&mut dice));
        let erased = referee
            .recover(&note, time.read().0)
            .await
            .context("cannot finish the restore. The next start goes on with it")?;
        RestoreNote::remove_beside(path)?;
        tracing::info!(
            "finished the restore. People who were erased since the backup, and are now erased again: {erased}"
        );
    }

    let chat = DiscordChat { rest: Arc::clone(&rest), typesetter: Arc::default() };
    let commands = Arc::new(Commands::new(user.id).await?);
    commands::register(commands::definitions(application.installs()), application.id, chat.clone())
        .await;
    let invite_link = application.invite_link();
    tracing::info!("invite the bot with {invite_link}");

    if shards != Shards::all(shards.count) && !store.is_shared() {
        tracing::warn!(
            "PARLOR_SHARDS leaves some shards to other processes, which need PostgreSQL to share this one's data"
        );
    }
    let runtime = Runtime::new(Dependencies {
        store,
        chat: Arc::new(chat.clone()),
        workers: Box::new(Threads::start()?),
        time,
        dice,
        shards,
        metrics: Arc::clone(&metrics),
    })
    .await?;
    let (user, privacy_url) = (UserId(user.id.into()), config.privacy_url.clone());
    let bot =
        Arc::new(Bot::new(user, invite_link, privacy_url, Arc::clone(&runtime), chat.clone()));
    let roster = Arc::new(Roster::default());
    let prepared = Prepared {
        dispatcher: Dispatcher::new(bot, commands, Arc::clone(&roster), Arc::clone(&metrics)),
        identifies: IdentifyQueue::new(gateway_info, rest, Arc::clone(&runtime)),
        tls: Arc::new(tls),
        runtime,
        roster,
        shards,
        metrics,
        chat,
        application: application.id,
        connected: Arc::default(),
    };
    Ok((prepared, locks))
}

/// Waits for as long as Discord asks. To exit would bring a restart, whose requests only lengthen the wait.
async fn patiently<T, Asking: Future<Output = Result<T, RestError>>>(
    config: &Config,
    ask: impl Fn() -> Asking,
) -> Result<T> {
    loop {
        let fault = match ask().await {
            Ok(answer) => return Ok(answer),
            Err(fault) => fault,
        };
        let Some(pause) = fault.pause() else {
            return Err(explained(fault, &config.token, config.api_url.as_deref()));
        };
        let seconds = pause.as_secs_f64().ceil();
        tracing::warn!(
            "Discord has told parlor to wait, so it starts in {seconds} s. Leave it running"
        );
        sleep(pause).await;
    }
}
