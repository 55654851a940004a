//! `parlor demo`: the real bot, connected to the sandbox, with a database that is thrown away.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::config::Settings;
use crate::runtime::{HostTime, TimeSource};
use crate::sandbox::{self, Sandbox};
use crate::time::Timestamp;
use crate::{discord, ops};

/// The host's time, and whatever days the visitor has skipped.
struct DemoTime(HostTime, Sandbox);

impl TimeSource for DemoTime {
    fn read(&self) -> (Timestamp, Duration) {
        let ((now, steady), skipped) = (self.0.read(), self.1.clock_ahead());
        (now + skipped, steady + skipped)
    }
}

pub async fn run(port: u16) -> Result<()> {
    let stop = ops::stop_signal()?;
    let sandbox = Sandbox::start(port)
        .await
        .with_context(|| format!("cannot listen on port {port}. Choose another with --port, or leave it out to get a free one"))?;
    let folder = tempfile::Builder::new().prefix("parlor-demo-").tempdir()?;

    // Neither the environment nor .env has a say, so the demo cannot reach real data or real Discord.
    let settings = Settings::from_iter([
        ("DISCORD_TOKEN", sandbox::TOKEN.into()),
        ("DISCORD_API_URL", sandbox.origin()),
        ("RUST_LOG", "warn".into()),
    ]);
    let mut config = settings.bot()?;
    config.database = crate::store::Database::Sqlite(folder.path().join("demo.db"));
    ops::logging::start(settings.log_filter()?);

    let announce = async {
        sandbox.connected(1).await;
        println!(
            "Open {} in a browser to play. Ctrl-C ends the demo, and nothing is kept.",
            sandbox.origin()
        );
        sandbox.host_demo(&crate::bench::known_tunes()).await
    };
    let time = Arc::new(DemoTime(HostTime::default(), sandbox.clone()));
    tokio::select! {
        ended = discord::run(config, time, rand::make_rng(), stop) => ended,
        never = announce => never,
    }
}
