//! `parlor demo`: the real bot, connected to the sandbox, with a database that is thrown away.

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::config::Settings;
use crate::runtime::HostTime;
use crate::sandbox::{self, Sandbox};
use crate::{discord, ops};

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
        std::future::pending().await
    };
    tokio::select! {
        ended = discord::run(config, Arc::new(HostTime::default()), rand::make_rng(), stop) => ended,
        never = announce => never,
    }
}
