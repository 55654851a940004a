//! A bot process on a sandbox, and ways to measure it.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use parlor::sandbox::{CHANNEL_ID, Message, Person, Sandbox, TOKEN, World, standard};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tokio::process::{Child, Command};
use tokio::time::{Instant, timeout};

use crate::support::{Database, EMOJI};
use crate::{Result, floor};

pub struct Rig {
    pub sandbox: Sandbox,
    /// Under `target`, since the system's temporary folder may be in memory, where a flush is free.
    folder: tempfile::TempDir,
    database: Database,
    bot: Option<Child>,
}

impl Rig {
    pub async fn parlor() -> Result<Self> {
        let mut rig = Self::empty().await?;
        rig.start().await?;
        // The uploads of parlor's emoji must not be counted among a game's calls.
        rig.sandbox.until(|world| (world.emoji.len() == EMOJI).then_some(())).await;
        Ok(rig)
    }

    /// In a new database on the server that `PARLOR_TEST_POSTGRES` names. The database is left there.
    pub async fn parlor_on_postgres() -> Result<Self> {
        let mut rig = Self { database: Database::new_postgres().await, ..Self::empty().await? };
        rig.start().await?;
        Ok(rig)
    }

    pub async fn floor() -> Result<Self> {
        let mut rig = Self::empty().await?;
        let options = serde_json::json!([{ "name": "opponent", "type": 6 }]);
        let command = serde_json::json!({ "id": "1", "name": "connect4", "options": options });
        rig.sandbox.with(|world| {
            world.commands.push(command);
            world.gateway.requires_user_agent = false;
        });
        rig.launch(
            Command::new(std::env::current_exe()?)
                .args([floor::ROLE, &rig.sandbox.origin()])
                .env_clear(),
        )
        .await?;
        Ok(rig)
    }

    /// With no bot running yet.
    pub async fn empty() -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        Ok(Self {
            sandbox: Sandbox::start(0).await?,
            database: Database::Sqlite(folder.path().join("parlor.db")),
            folder,
            bot: None,
        })
    }

    /// Starts parlor, and returns how long it took to connect.
    pub async fn start(&mut self) -> Result<Duration> {
        let settings = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &self.sandbox.origin()),
            ("DATABASE_URL", &self.database.url()),
            // Presses put the sandbox's clock ahead, which parlor would warn of.
            ("RUST_LOG", "error"),
        ];
        self.launch(Command::new(env!("CARGO_BIN_EXE_parlor")).env_clear().envs(settings)).await
    }

    async fn launch(&mut self, command: &mut Command) -> Result<Duration> {
        let start = Instant::now();
        self.bot = Some(
            command
                .current_dir(self.folder.path())
                .stdin(Stdio::null())
                .kill_on_drop(true)
                .spawn()?,
        );
        timeout(Duration::from_secs(300), self.sandbox.connected(1)).await?;
        Ok(start.elapsed())
    }

    pub async fn stop(&mut self) -> Result<()> {
        self.bot.take().ok_or("no bot is running")?.kill().await?;
        self.sandbox.connected(0).await;
        Ok(())
    }

    fn proc_file(&self, name: &str) -> Result<String> {
        let id = self.bot.as_ref().and_then(Child::id).ok_or("the bot has ended")?;
        Ok(std::fs::read_to_string(format!("/proc/{id}/{name}"))?)
    }

    /// User and system time, over all threads.
    pub fn cpu(&self) -> Result<Duration> {
        const TICK: Duration = Duration::from_millis(10);
        let ticks = self
            .proc_file("stat")?
            .split(' ')
            .skip(13)
            .take(2)
            .map(str::parse::<u32>)
            .sum::<std::result::Result<u32, _>>()?;
        Ok(TICK * ticks)
    }

    /// What the bot has sent to the disk.
    pub fn bytes_written(&self) -> Result<u64> {
        let io = self.proc_file("io")?;
        Ok(io
            .lines()
            .find_map(|line| line.strip_prefix("write_bytes: "))
            .ok_or("no write_bytes")?
            .parse()?)
    }

    pub fn megabytes(&self) -> Result<f64> {
        let status = self.proc_file("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }

    /// Sends an interaction, and returns the message that answers it and how long that took.
    pub async fn ask(
        &self,
        send: impl FnOnce(&mut World) -> std::result::Result<u64, String>,
    ) -> Result<(Message, Duration)> {
        let sent = self.sandbox.with(send)?;
        let answer =
            self.sandbox.first_answer(sent).await.ok_or("an interaction went unanswered")?;
        let (callback, mut answered) = answer.callback.ok_or("no callback")?;
        // An acknowledgement is followed by an edit.
        if matches!(callback, 5 | 6) {
            timeout(
                Duration::from_secs(300),
                self.sandbox
                    .until(|world| (world.interactions.get(&sent)?.edits > 0).then_some(())),
            )
            .await?;
            answered = Instant::now();
        }
        let message = self.sandbox.with(|world| world.messages.get(&answer.original?).cloned());
        Ok((message.ok_or("an answer has no message")?, answered - answer.created))
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    pub async fn sqlite(&self) -> Result<SqliteConnection> {
        Ok(SqliteConnectOptions::new().filename(self.file()).connect().await?)
    }

    /// Adds rows in bulk.
    pub async fn load(&self, script: &str) {
        self.database.load(script).await;
    }

    pub async fn command(
        &self,
        person: &Person,
        name: &str,
        options: &[(&str, &str)],
    ) -> Result<(Message, Duration)> {
        self.ask(|world| world.command(person, CHANNEL_ID, name, options, &[])).await
    }

    /// Presses the button that has this standard `emoji`.
    pub async fn press_on(
        &self,
        person: &Person,
        message: &Message,
        emoji: &str,
    ) -> Result<(Message, Duration)> {
        let place = buttons(message).position(|button| button["emoji"]["name"] == emoji);
        self.press(person, message, place.ok_or(format!("no {emoji} on {}", text(message)))?).await
    }

    /// Presses a button by its place, counting along the rows from 0.
    pub async fn press(
        &self,
        person: &Person,
        message: &Message,
        place: usize,
    ) -> Result<(Message, Duration)> {
        let id = buttons(message)
            .nth(place)
            .and_then(|button| button["custom_id"].as_str())
            .ok_or_else(|| format!("no button on {}", text(message)))?;
        self.ask(|world| {
            // By its id, no press comes soon enough after another to be a double tap.
            world.clock_ahead_millis += 500;
            world.press(person, message, id)
        })
        .await
    }
}

pub fn buttons(message: &Message) -> impl Iterator<Item = &serde_json::Value> {
    message
        .components
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|row| row["components"].as_array())
        .flatten()
}

/// With standard emoji.
pub fn text(message: &Message) -> String {
    standard::text(message.embeds[0]["description"].as_str().unwrap_or(&message.content))
}
