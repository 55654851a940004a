//! A sandbox, a database and the real binary, for one test.

mod database;
pub mod ear;
pub mod eye;
pub mod fixture;
pub mod page;
mod player;
pub mod plays;
mod process;
pub mod tour;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::FutureExt;

pub use database::{Database, numbers};
pub use parlor::sandbox::{
    BOT_ID, CHANNEL_ID, Effect, Exchange, Fault, GUILD_ID, Kind, Message, Person, Role, Sandbox,
    TOKEN, World,
};
pub use player::{Answer, Looks, Player};
pub use process::{Process, binary};

/// Enough time to tell which of two results came first.
pub const MOMENT: Duration = Duration::from_millis(1);
pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = MINUTE.saturating_mul(60);
pub const DAY: Duration = HOUR.saturating_mul(24);
/// For `Database::count`: the results of games, without the ⭐ that they earned.
pub const GAME_RESULTS: &str = "results WHERE leaderboard <> 'overall'";
/// How many emoji of its own parlor has.
pub const EMOJI: usize = 48;
pub const BOT_ROLE: u64 = 900;
pub const PRIZE: u64 = 901;
/// Where a test's clock starts: a Friday morning, in milliseconds since 1970.
pub const START: u64 = 1_798_187_400_000;
/// Only ever reached by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(90);

const POLL: Duration = Duration::from_millis(25);

pub async fn soon<T>(what: &str, wait: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, wait)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// For what announces itself by no event, such as a row in the database.
pub async fn eventually(what: &str, holds: impl AsyncFn() -> bool) {
    let mut tries = tokio::time::interval(POLL);
    soon(what, async {
        while !holds().await {
            tries.tick().await;
        }
    })
    .await;
}

pub async fn http_get(url: &str) -> (u16, String) {
    let response =
        reqwest::Client::builder().no_proxy().build().unwrap().get(url).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

/// A picture on `message`, which must have alt text. `PARLOR_TEST_SCREENSHOTS` gets a copy.
pub fn picture(message: &Message, prefix: &str) -> Vec<u8> {
    let file =
        message.attachments.iter().find(|file| file.filename.starts_with(prefix)).expect(prefix);
    assert!(file.description.as_ref().is_some_and(|alt| !alt.is_empty()));
    if let Ok(folder) = std::env::var("PARLOR_TEST_SCREENSHOTS") {
        std::fs::write(Path::new(&folder).join(&file.filename), &file.bytes).unwrap();
    }
    file.bytes.to_vec()
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// A file from the reference material that is kept beside the checkout.
pub fn shared_file(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Where each test leaves the requests that its bot made, for `.ci/check-requests.py` to validate.
pub fn recordings() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("requests")
}

pub struct Parlor {
    pub sandbox: Sandbox,
    pub database: Database,
    pub settings: Vec<(&'static str, String)>,
    /// Whether some interactions are meant to go unanswered.
    pub may_drop_answers: bool,
    pub bot: Option<Process>,
    pub folder: Arc<tempfile::TempDir>,
    /// None if the bot's clock moves only by [`Self::pass`].
    created: Option<Instant>,
    /// The bot's time of day, less the real time since `created`.
    clock: AtomicU64,
}

impl Parlor {
    /// On PostgreSQL if `PARLOR_TEST_POSTGRES` names a server, and otherwise on SQLite.
    /// The bot's clock moves only by [`Self::pass`], so no game runs out because the machine is slow.
    pub async fn start() -> Self {
        Self::prepare().await.started().await
    }

    /// As [`Self::start`], once every one of parlor's own emoji is in use. Other tests have standard ones.
    pub async fn start_with_own_emoji() -> Self {
        let parlor = Self::prepare().await.with_own_emoji().started().await;
        parlor.uses_emoji(EMOJI).await;
        parlor
    }

    pub fn with_own_emoji(mut self) -> Self {
        self.settings.push(("PARLOR_EMOJI", "own".into()));
        self
    }

    /// Waits until the running bot has had this many of its own emoji in use.
    pub async fn uses_emoji(&self, count: usize) {
        self.bot().logged(&format!("boards now use {count} of")).await;
    }

    /// For a test of what only real time does, such as Discord's rate limits and its gap between sessions.
    pub async fn start_on_a_running_clock() -> Self {
        let mut parlor = Self::prepare().await;
        parlor.created = Some(Instant::now());
        parlor.started().await
    }

    pub async fn prepare() -> Self {
        let mut parlor = Self::prepare_on_sqlite().await;
        if std::env::var("PARLOR_TEST_POSTGRES").is_ok() {
            parlor.database = Database::new_postgres().await;
        }
        parlor
    }

    pub async fn prepare_on_sqlite() -> Self {
        let (sandbox, folder) =
            (Sandbox::start(0).await.unwrap(), Arc::new(tempfile::tempdir().unwrap()));
        sandbox.with(|world| world.recording = true);
        let database = Database::Sqlite(folder.path().join("parlor.db"));
        let settings = vec![
            ("DISCORD_TOKEN", TOKEN.into()),
            ("DISCORD_API_URL", sandbox.origin()),
            ("PARLOR_EMOJI", "standard".into()),
            ("RUST_LOG", "trace".into()),
        ];
        let parlor = Self {
            sandbox,
            database,
            settings,
            may_drop_answers: false,
            bot: None,
            folder,
            created: None,
            clock: 0.into(),
        };
        parlor.set_time(START);
        parlor
    }

    /// Sets Discord's clock, and that of the next bot to start.
    pub fn set_time(&self, millis: u64) {
        self.clock.store(millis - self.real_millis(), Ordering::Relaxed);
        self.sandbox.set_clock(millis as i64);
    }

    fn real_millis(&self) -> u64 {
        self.created.map_or(0, |created| created.elapsed().as_millis() as u64)
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.clock.load(Ordering::Relaxed) + self.real_millis()
    }

    /// The arguments that run the bot with fixed dice, on this test's clock.
    fn rehearsal(&self) -> Vec<String> {
        let paused = self.created.is_none().then(|| "--paused".into());
        ["rehearse".into(), "1".into(), self.now().to_string()].into_iter().chain(paused).collect()
    }

    /// Starts the bot, and does not wait for it.
    pub fn spawn_bot(&self) -> Process {
        self.spawn(&Vec::from_iter(self.rehearsal().iter().map(String::as_str)))
    }

    pub async fn started(mut self) -> Self {
        self.restart().await;
        self
    }

    pub fn command(&self, arguments: &[&str]) -> tokio::process::Command {
        let mut command = binary(self.folder.path(), arguments);
        command.env("DATABASE_URL", self.database.url()).envs(self.settings.iter().cloned());
        command
    }

    /// Runs the binary with these arguments and this installation's settings.
    pub fn spawn(&self, arguments: &[&str]) -> Process {
        Process::spawn(self.command(arguments))
    }

    /// Kills the bot if it is running, and starts it.
    pub async fn restart(&mut self) {
        self.kill().await;
        // With the same dice and the same time, a new bot would make the same ids again.
        self.pass_unsettled(MOMENT).await;
        let shares_shards = self.settings.iter().any(|(name, _)| *name == "PARLOR_SHARDS");
        let has_file = self.folder.path().join("parlor.db").exists();
        if matches!(self.database, Database::Postgres(_)) || (shares_shards && has_file) {
            // Spares each restart the 5 s that processes leave between identifies.
            let _ = self.database.try_query("DELETE FROM identifies").await;
        }
        self.bot = Some(self.spawn_bot());
        self.bot().logged(" ready ").await;
    }

    pub async fn kill(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.kill().await;
        }
    }

    /// Stops the bot as an operator would.
    pub async fn stop(&mut self) {
        let ended = self.bot.take().unwrap().terminate().await;
        assert_eq!(ended.code, Some(0), "{}", ended.output);
    }

    pub fn bot(&self) -> &Process {
        self.bot.as_ref().unwrap()
    }

    pub fn player(&self, name: &str) -> Player {
        static IDS: AtomicU64 = AtomicU64::new(400_000_000_000_000_100);
        Player::new(&self.sandbox, Person::new(IDS.fetch_add(1, Ordering::Relaxed), name))
    }

    pub fn players<const N: usize>(&self, names: [&str; N]) -> [Player; N] {
        names.map(|name| self.player(name))
    }

    pub fn message(&self, id: u64) -> Message {
        self.sandbox.with(|world| world.messages[&id].clone())
    }

    pub async fn until<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        soon(what, self.sandbox.until(look)).await
    }

    /// Waits for a message to come to hold `text`.
    pub async fn shows(&self, message: &Message, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.get(&message.id).filter(|now| now.text().contains(text)).cloned()
        })
        .await
    }

    /// Waits for a message to lose `text`.
    pub async fn lacks(&self, message: &Message, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.get(&message.id).filter(|now| !now.text().contains(text)).cloned()
        })
        .await
    }

    pub fn inject(&self, matching: &str, times: u32, effect: Effect) {
        self.sandbox
            .with(|world| world.faults.push(Fault { matching: matching.into(), times, effect }));
    }

    /// The requests so far whose `METHOD /path` contains every word of `matching`.
    pub fn requests(&self, matching: &str) -> Vec<Exchange> {
        let matches = |each: &&Exchange| {
            matching.split(' ').all(|word| format!("{} {}", each.method, each.path).contains(word))
        };
        self.sandbox.with(|world| world.exchanges.iter().filter(matches).cloned().collect())
    }

    /// Waits until the bot has stored that every board is drawn, and so has nothing left to do.
    pub async fn settled(&self) {
        let waiting_since = std::cell::Cell::new(Instant::now());
        eventually("boards to be noted as drawn", async || {
            // A rate limit runs in real time, but the draw that it has put off waits on the bot's clock.
            if waiting_since.get().elapsed() > SECOND && self.created.is_none() {
                waiting_since.set(Instant::now());
                if self.bot().output().contains("a board waits its turn") {
                    self.pass_unsettled(SECOND).await;
                }
            }
            self.is_clear_of("matches WHERE redraw_at IS NOT NULL").await
        })
        .await;
    }

    /// Waits until the outbox has nothing that is due.
    pub async fn outbox_done(&self) {
        let due = || format!("outbox WHERE due_at <= {}", self.now());
        eventually("the outbox", async || self.is_clear_of(&due()).await).await;
    }

    /// Whether there are no such `rows`. If there are, the bot is told to see to what is due.
    async fn is_clear_of(&self, rows: &str) -> bool {
        let is_clear = self.database.count(rows).await == 0;
        if let Some(bot) = self.bot.as_ref().filter(|_| !is_clear) {
            bot.tell("pass 0").await;
        }
        is_clear
    }

    /// The messages that everyone can see and that hold `text`, oldest first.
    pub fn posts(&self, text: &str) -> Vec<Message> {
        let is_wanted = |each: &&Message| each.private_to.is_none() && each.text().contains(text);
        self.sandbox.with(|world| world.messages.values().filter(is_wanted).cloned().collect())
    }

    /// Lets `time` go by at once. A bot that is running counts it as time in which it was up.
    pub async fn pass(&self, time: Duration) {
        if self.bot.is_some() {
            self.settled().await;
        }
        self.pass_unsettled(time).await;
    }

    /// As [`Self::pass`], for a bot that has boards which it cannot draw yet.
    pub async fn pass_unsettled(&self, time: Duration) {
        if let Some(bot) = &self.bot {
            bot.tell(&format!("pass {}", time.as_millis())).await;
        }
        self.clock.fetch_add(time.as_millis() as u64, Ordering::Relaxed);
        self.sandbox.with(|world| {
            world.clock_ahead_millis += time.as_millis() as i64;
            // On a running clock, the bot has to ask for its own sign of life.
            if self.created.is_none() {
                world.gateway.acknowledge_heartbeats();
            }
        });
    }

    /// Passes `step` again and again until `wait` is done. No clock may be at stake, since a slow machine
    /// passes more.
    pub async fn passing<T>(&self, step: Duration, wait: impl Future<Output = T>) -> T {
        let done = tokio_util::sync::CancellationToken::new();
        let passes = async {
            while tokio::time::timeout(POLL, done.cancelled()).await.is_err() {
                self.pass_unsettled(step).await;
            }
        };
        tokio::join!(wait.inspect(|_| done.cancel()), passes).0
    }

    /// Starts the bot with `PARLOR_HTTP` set, and returns the address of its `/healthz`.
    pub async fn restart_with_health(&mut self) -> String {
        self.settings.push(("PARLOR_HTTP", "127.0.0.1:0".into()));
        self.restart().await;
        format!("{}/healthz", self.bot().address("serving").await)
    }

    /// Starts the bot from a shell, after `limits`.
    pub async fn restart_under(&mut self, limits: &str) {
        self.kill().await;
        self.bot = Some(Process::spawn(self.command_under(limits)));
        self.bot().logged(" ready ").await;
    }

    pub fn command_under(&self, limits: &str) -> tokio::process::Command {
        let mut shell = tokio::process::Command::new("/bin/sh");
        shell
            .args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), &process::program()])
            .args(self.rehearsal());
        shell
            .current_dir(self.folder.path())
            .env_clear()
            .env("DATABASE_URL", self.database.url())
            .envs(self.settings.iter().cloned());
        shell
    }

    /// Every byte in the installation's folder.
    pub fn files(&self) -> Vec<u8> {
        let paths = std::fs::read_dir(self.folder.path()).unwrap().map(|file| file.unwrap().path());
        // SQLite's index holds no rows, and closing it would drop the locks of a test's own reader.
        let paths = paths.filter(|path| !path.ends_with("parlor.db-shm"));
        paths.flat_map(|path| std::fs::read(path).unwrap_or_default()).collect()
    }

    pub fn channel<T>(&self, change: impl FnOnce(&mut parlor::sandbox::Channel) -> T) -> T {
        self.sandbox.with(|world| change(world.channels.get_mut(&CHANNEL_ID).unwrap()))
    }

    /// Makes `owner` the first server's, and gives it a role that the bot can give.
    pub fn add_roles(&self, owner: &Player) {
        self.sandbox.with(|world| {
            let server = world.servers.entry(GUILD_ID).or_default();
            server.owner = owner.person.id;
            server
                .roles
                .insert(BOT_ROLE, Role { position: 5, permissions: 1 << 28, is_managed: true });
            server.roles.insert(PRIZE, Role { position: 2, ..Role::default() });
            server.holders.insert((BOT_ID, BOT_ROLE));
        });
    }

    /// Waits for a public message that holds `text`, and returns the newest.
    pub async fn posted(&self, text: &str) -> Message {
        self.until(text, |world| {
            world
                .messages
                .values()
                .rfind(|each| each.private_to.is_none() && each.text().contains(text))
                .cloned()
        })
        .await
    }

    pub fn forbid_files(&self) {
        self.channel(|channel| channel.permissions &= !(1 << 15));
    }

    pub fn expire_tokens(&self) {
        self.sandbox.with(|world| {
            world.interactions.values_mut().for_each(|interaction| interaction.expired = true)
        });
    }
}

impl Drop for Parlor {
    fn drop(&mut self) {
        let log = self.bot.take().map(|bot| bot.output()).unwrap_or_default();
        if std::thread::panicking() {
            return eprintln!("the bot's log:\n{log}");
        }
        process::assert_no_token(log.as_bytes());
        self.sandbox.with(|world| {
            assert_eq!(world.violations, [""; 0]);
            let unanswered =
                world.interactions.values().filter(|each| each.callback.is_none()).count();
            assert!(
                unanswered == 0 || self.may_drop_answers,
                "{unanswered} interactions went unanswered:\n{log}"
            );

            let with_bodies = world.exchanges.iter().filter(|each| !each.body.is_null());
            let lines: String = with_bodies
                .map(|each| format!("{}\n", serde_json::json!([each.method, each.path, each.body])))
                .collect();
            let test = std::thread::current().name().unwrap().replace("::", "-");
            std::fs::create_dir_all(recordings()).unwrap();
            std::fs::write(recordings().join(test), lines).unwrap();
        });
        for file in std::fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap) {
            if file.file_name().to_string_lossy().contains(".db") {
                process::assert_no_token(&std::fs::read(file.path()).unwrap_or_default());
            }
        }
    }
}
