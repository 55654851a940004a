//! A bot and its dependencies, with a true record of when its players could move.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::runtime::{Builder, Runtime as Tokio};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use super::channel::{CHANNEL, Channel, Interaction, Posted};
use crate::engine::testing::{START, dice, request};
use crate::engine::{
    AnyFinding, Context, Dice, Effort, Game, Job, Press, Registry, Tap, Workspace,
};
use crate::ids::{GuildId, InteractionId, MatchId, MessageId, ScopeId, Shard, Shards, UserId};
use crate::referee::{Caller, Referee, Request};
use crate::runtime::{Dependencies, Error, Pressed, Result, Runtime, Taps, TimeSource, Workers};
use crate::store::testing::{Disk, Scratch};
use crate::store::{self, Match, Store};
use crate::text::{Language, Name};
use crate::time::{Span, Timestamp};

pub const SERVER: GuildId = GuildId(1);
const SHARD: Shard = Shard { index: 0, count: 1 };

#[derive(Default)]
pub struct Time(Mutex<Readings>);

#[derive(Default)]
struct Readings {
    /// All the time that the running process has not spent asleep.
    skipped: Duration,
    process_started: Option<Instant>,
    /// How wrong the host's clock is.
    error_millis: i64,
}

impl Time {
    /// The true time since the world began. Only a task of the bot's can read it.
    pub fn elapsed(&self) -> Duration {
        self.read().1
    }
}

impl TimeSource for Time {
    fn read(&self) -> (Timestamp, Duration) {
        let readings = self.0.lock();
        let elapsed = readings.skipped
            + readings.process_started.map_or(Duration::ZERO, |started| started.elapsed());
        (Timestamp(START.0 + readings.error_millis) + elapsed, elapsed)
    }
}

/// Takes up to half a second over each job, and does background jobs one at a time.
#[derive(Default)]
struct Thinker(tokio::sync::Mutex<()>);

#[async_trait]
impl Workers for Thinker {
    async fn run(
        &self,
        job: Job<AnyFinding>,
        mut dice: Dice,
        _: Arc<AtomicBool>,
    ) -> Option<AnyFinding> {
        let _turn = if job.effort == Effort::Background { Some(self.0.lock().await) } else { None };
        sleep(Duration::from_millis(rand::RngExt::random_range(&mut dice, 0..500))).await;
        job.run(&mut Workspace::new(dice)).ok()
    }
}

/// Dropping it is a kill: every task ends where it is.
struct Process {
    tokio: Tokio,
    runtime: Arc<Runtime>,
    taps: Taps<Press>,
}

pub struct World {
    process: Option<Process>,
    pub channel: Channel,
    /// Where commands and presses are made.
    pub server: GuildId,
    time: Arc<Time>,
    games: Registry,
    lives: u64,
    interactions: i64,
    is_gateway_up: Arc<Mutex<bool>>,
    /// When nobody could move, in true time since the world began.
    outages: Vec<Span>,
    /// When a backup was last restored. What messages showed before then may have been undone.
    pub restored_at: Duration,
    /// The matches that somebody has asked to end.
    pub quits: Mutex<BTreeSet<MatchId>>,
    disk: Arc<Disk>,
    /// A look at the database that no mishap touches.
    pub truth: Store,
    scratch: Scratch,
    pub real: Tokio,
}

pub type Pending<T> = JoinHandle<Result<T>>;

impl World {
    pub fn new(seed: u64, games: Registry) -> Self {
        let real = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (scratch, time) = (real.block_on(Scratch::new()), Arc::default());
        let mut world = Self {
            process: None,
            channel: Channel::new(&time),
            server: SERVER,
            time,
            games,
            lives: seed << 32,
            interactions: 0,
            is_gateway_up: Arc::new(Mutex::new(true)),
            outages: Vec::new(),
            restored_at: Duration::ZERO,
            quits: Mutex::default(),
            disk: Arc::new(Disk::new(real.handle().clone())),
            truth: real.block_on(Store::open(&scratch.database, games)).unwrap(),
            scratch,
            real,
        };
        world.boot();
        world
    }

    fn boot(&mut self) {
        let tokio = Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        self.lives += 1;
        let dependencies = Dependencies {
            store: self.scratch.open_on(&self.disk, self.games),
            chat: Arc::new(self.channel.clone()),
            workers: Box::new(Thinker::default()),
            time: Arc::clone(&self.time) as _,
            dice: dice(self.lives),
            shards: Shards::all(1),
            metrics: Arc::default(),
        };
        let runtime = tokio.block_on(async {
            self.time.0.lock().process_started = Some(Instant::now());
            let runtime = Runtime::new(dependencies).await.unwrap();
            runtime.uptime.heard(SHARD);
            runtime
        });
        let (running, is_gateway_up) = (Arc::clone(&runtime), Arc::clone(&self.is_gateway_up));
        tokio.spawn(async move {
            let heartbeats = async {
                loop {
                    running.uptime.proof_wanted(SHARD).await;
                    if *is_gateway_up.lock() {
                        running.uptime.heard(SHARD);
                    }
                }
            };
            tokio::join!(running.run(), heartbeats)
        });
        self.process = Some(Process { tokio, runtime, taps: Taps::default() });
    }

    fn process(&self) -> &Process {
        self.process.as_ref().unwrap()
    }

    pub fn elapsed(&self) -> Duration {
        let _inside = self.process().tokio.enter();
        self.time.elapsed()
    }

    /// By the host's clock.
    pub fn now(&self) -> Timestamp {
        let _inside = self.process().tokio.enter();
        self.time.read().0
    }

    pub fn wait(&self, time: Duration) {
        self.process().tokio.block_on(async { sleep(time).await });
    }

    /// As [`Self::wait`], but at no cost, since the bot sleeps through it.
    pub fn skip(&self, time: Duration) {
        self.time.0.lock().skipped += time;
    }

    pub fn set_clock(&self, by_millis: i64) {
        self.time.0.lock().error_millis += by_millis;
    }

    pub fn finish<T>(&self, pending: Pending<T>) -> Result<T> {
        self.process().tokio.block_on(pending).unwrap()
    }

    /// Kills the bot, and starts it again after `downtime`.
    pub fn restart(&mut self, downtime: Duration) {
        self.restart_after(downtime, |_| {});
    }

    pub fn back_up(&self) {
        self.real.block_on(self.truth.copy_tables());
    }

    /// Kills the bot, puts back the last backup, and starts it again after `downtime`.
    pub fn restore(&mut self, downtime: Duration) {
        self.restart_after(downtime, |world| {
            let note = world.real.block_on(world.truth.put_tables_back());
            let (referee, now) = (Referee::new(world.truth.clone(), dice(0)), world.time.read().0);
            world.real.block_on(referee.recover(&note, now)).unwrap();
        });
        self.restored_at = self.elapsed();
    }

    fn restart_after(&mut self, downtime: Duration, meanwhile: impl FnOnce(&mut Self)) {
        let (killed, store) = (self.elapsed(), self.process().runtime.store.clone());
        self.process = None;
        store.close_on_disk();
        {
            let mut readings = self.time.0.lock();
            readings.skipped = killed + downtime;
            readings.process_started = None;
        }
        meanwhile(self);
        self.boot();
        self.note_outage(killed);
    }

    /// Makes every call to the database hang for as long as `meanwhile` takes.
    pub fn with_disk_hung(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        let from = self.elapsed();
        self.disk.set_hung(true);
        meanwhile(self);
        self.disk.set_hung(false);
        self.note_outage(from);
    }

    pub fn slow_disk(&self, latency: Duration) {
        *self.disk.latency.lock() = Some(latency);
    }

    /// Discord reports the server as unavailable for `time`.
    pub fn lose_server(&mut self, time: Duration) {
        let (from, scope) = (self.elapsed(), ScopeId::server(SERVER));
        self.process().runtime.absences.begin(scope, self.now());
        self.wait(time);
        self.process().runtime.absences.end(scope, self.now());
        self.note_outage(from);
        // The news of its return is a frame like any other.
        let Process { tokio, runtime, .. } = self.process();
        let _inside = tokio.enter();
        runtime.uptime.heard(SHARD);
    }

    /// The gateway falls silent, and the bot learns that only when it gives the connection up.
    pub fn silence_gateway(&mut self, time: Duration) {
        let from = self.elapsed();
        *self.is_gateway_up.lock() = false;
        self.wait(time);
        *self.is_gateway_up.lock() = true;
        self.note_outage(from);
        let Process { tokio, runtime, .. } = self.process();
        let _inside = tokio.enter();
        runtime.uptime.lost(SHARD);
        runtime.uptime.heard(SHARD);
    }

    fn note_outage(&mut self, from: Duration) {
        self.outages.push(Span { from: START + from, until: START + self.elapsed() });
    }

    /// How much of a stretch of true time was not an outage.
    pub fn usable(&self, from: Duration, until: Duration) -> Duration {
        let span = Span { from: START + from, until: START + until };
        span.length() - span.covered_by(&self.outages)
    }

    pub fn caller(&mut self, user: i64) -> Caller {
        self.interactions += 1;
        let stamp = MatchId::at(START + self.elapsed(), 0).0;
        Caller {
            interaction: InteractionId(stamp + self.interactions % (1 << 22)),
            scope: ScopeId::server(self.server),
            shard_key: SERVER.shard_key(),
            server_language: None,
            has_bot: true,
            is_moderator: false,
            is_in_group: false,
            is_private: false,
            channel: CHANNEL,
            parent_channel: None,
            user: UserId(user),
            name: Name::new(&format!("Player {user}")),
            language: Language::ENGLISH,
        }
    }

    /// Runs what a command would.
    pub fn command<T, F>(
        &mut self,
        user: i64,
        run: impl FnOnce(Arc<Runtime>, Interaction, Caller) -> F,
    ) -> Pending<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let caller = self.caller(user);
        let interaction =
            Interaction { channel: self.channel.clone(), user: caller.user, pressed: None };
        let Process { tokio, runtime, .. } = self.process();
        tokio.spawn(expect_only_explained_errors(run(Arc::clone(runtime), interaction, caller)))
    }

    /// Runs a command that needs no chat, and lets nothing else happen meanwhile. Returns false if it
    /// had to wait for something, and was dropped.
    pub fn run_alone<F: Future<Output = Result<()>>>(
        &mut self,
        caller: Caller,
        run: impl FnOnce(Arc<Runtime>, Caller) -> F,
    ) -> bool {
        let Process { tokio, runtime, .. } = self.process();
        let (_inside, latency) = (tokio.enter(), self.disk.latency.lock().take());
        let outcome = run(Arc::clone(runtime), caller).now_or_never();
        *self.disk.latency.lock() = latency;
        outcome.map(Result::unwrap).is_some()
    }

    /// See [`Store::lines`].
    pub fn lines(&self, columns: &str, from: &str) -> Vec<String> {
        self.real.block_on(self.truth.lines(columns, from))
    }

    pub fn start<G: Game>(
        &mut self,
        host: i64,
        guest: Option<i64>,
        set_up: impl FnOnce(&mut Context) -> G + Send + 'static,
    ) -> Pending<MatchId> {
        let guests = Vec::from_iter(
            guest.map(|guest| (UserId(guest), Name::new(&format!("Player {guest}")))),
        );
        self.command(host, async move |runtime, interaction, caller| {
            let id = runtime.referee.start(&caller, guests, set_up, runtime.now()).await?;
            runtime.post_new(&interaction, &caller, id, None).await.map(|_| id)
        })
    }

    /// Delivers a press as the gateway would.
    pub fn deliver(
        &self,
        caller: Caller,
        message: &Posted,
        id: MatchId,
        press: Press,
        typed: &str,
    ) -> Pending<()> {
        let Process { tokio, runtime, taps } = self.process();
        let _inside = tokio.enter();
        if matches!(press, Press::Confirm(_)) {
            self.quits.lock().insert(id);
        }
        let tap: Tap = taps.classify(message.id, caller.user, caller.interaction, press.clone());
        let is_private = message.private_to.is_some();
        let pressed = Some(Pressed { place: message.place(), is_private, attached: Vec::new() });
        let interaction =
            Arc::new(Interaction { channel: self.channel.clone(), user: caller.user, pressed });
        let request = Request {
            press,
            tap,
            typed: typed.into(),
            public_message: (!is_private).then_some(message.id),
        };
        let pressing = runtime.press(interaction, caller, id, request);
        runtime.uptime.heard(SHARD);
        tokio.spawn(expect_only_explained_errors(async { pressing.await.map(drop) }))
    }

    /// Presses a button on the message as it looks now, without waiting for the answer.
    pub fn tap(&mut self, user: i64, message: MessageId, emoji: &str) -> Pending<()> {
        let (caller, message) = (self.caller(user), self.message(message));
        let shown = message.shown();
        self.deliver(caller, &message, shown.match_id.unwrap(), request(&shown.screen, emoji), "")
    }

    pub fn press(&mut self, user: i64, message: MessageId, emoji: &str) -> Result<()> {
        let pending = self.tap(user, message, emoji);
        self.finish(pending)
    }

    /// As [`Self::press`], but never taken for the second half of a double tap.
    pub fn press_after_a_pause(
        &mut self,
        user: i64,
        message: MessageId,
        emoji: &str,
    ) -> Result<()> {
        self.process().taps.interrupt(UserId(user));
        self.process().runtime.swaps.forget_swaps(message);
        self.press(user, message, emoji)
    }

    pub fn message(&self, id: MessageId) -> Posted {
        self.channel.state.lock().messages[&id].clone()
    }

    pub fn delete(&self, id: MessageId) {
        let now = self.elapsed();
        if let Some(message) = self.channel.state.lock().messages.get_mut(&id) {
            message.deleted_at.get_or_insert(now);
        }
    }

    /// False once a match has been erased with its player.
    pub fn is_stored(&self, id: MatchId) -> bool {
        self.real.block_on(self.truth.load(id, None)).unwrap().is_some()
    }

    pub fn stored(&self, id: MatchId) -> Match {
        self.real.block_on(self.truth.load(id, None)).unwrap().unwrap()
    }
}

/// A mishap may make a request fail, but only in the ways that the mishap explains.
async fn expect_only_explained_errors<T>(request: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = request.await;
    match &outcome {
        Ok(_)
        | Err(
            Error::Refused(_) | Error::Chat(_) | Error::Busy | Error::Store(store::Error::TimedOut),
        ) => outcome,
        Err(fault) => panic!("{fault}"),
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if let Some(Process { tokio, runtime, .. }) = self.process.take() {
            drop(tokio);
            runtime.store.close_on_disk();
        }
        self.real.block_on(self.truth.close());
    }
}
