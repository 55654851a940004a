//! `parlor demo`: the real bot, connected to the sandbox, with a database that is thrown away.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::terminal::say;
use crate::config::Settings;
use crate::engine::Dice;

use crate::ids::{ChannelId, ScopeId};
use crate::runtime::{HostTime, NUDGE_NOTICE, TimeSource};
use crate::sandbox::{self, Sandbox, Skip};
use crate::store::{Database, SettingChange, Store};
use crate::text::Language;
use crate::time::{Day, Timestamp};
use crate::{discord, ops};

/// The sandbox's time, with whatever days the visitor has skipped.
struct DemoTime {
    host: HostTime,
    sandbox: Sandbox,
    /// How far the sandbox's clock was ahead of the host's before any skip.
    first_ahead_millis: i64,
}

impl DemoTime {
    fn new(sandbox: Sandbox) -> Self {
        let first_ahead_millis = sandbox.clock_ahead_millis();
        Self { host: HostTime::default(), sandbox, first_ahead_millis }
    }
}

impl TimeSource for DemoTime {
    fn read(&self) -> (Timestamp, Duration) {
        let ((now, steady), ahead) = (self.host.read(), self.sandbox.clock_ahead_millis());
        let skipped = Duration::from_millis(ahead.abs_diff(self.first_ahead_millis));
        (Timestamp(now.0 + ahead), steady + skipped)
    }
}

/// Where a skip of the demo's clock leads.
async fn time_of(store: &Store, skip: Skip, now: Timestamp) -> Result<Option<Timestamp>> {
    let scope = ScopeId(sandbox::GUILD_ID.cast_signed());
    let settings = store.setup(scope).await?.settings;
    let today = settings.calendar.today(now);
    let day = match skip {
        Skip::Evening => {
            let nudges = [today.next(), today.next().next()]
                .map(|day| settings.calendar.start(day) - NUDGE_NOTICE);
            return Ok(nudges.into_iter().find(|&at| at > now));
        }
        Skip::Tomorrow => today.next(),
        Skip::Monday => Day(today.monday().0 + 7),
        Skip::Event => {
            let schedules = store.schedules(scope).await?;
            let awake = schedules.iter().filter(|schedule| !schedule.is_resting());
            let starts = awake.map(|schedule| {
                (schedule.next_start(&settings.calendar, now), schedule.event.lobby_time)
            });
            return Ok(starts
                .min()
                .map(|(start, lobby)| if now < start - lobby { start - lobby } else { start }));
        }
    };
    let post = settings.calendar.at(day, settings.hour);
    // A server gets no daily post until its manager has asked for one.
    if settings.channel.is_none() {
        let channel = SettingChange::Channel(Some(ChannelId(sandbox::CHANNEL_ID.cast_signed())));
        store.change_settings(scope, vec![channel], Language::ENGLISH, post).await?;
    }
    Ok(Some(post))
}

pub async fn run(port: u16, start: Option<i64>) -> Result<()> {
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
    let database = Database::Sqlite(folder.path().join("demo.db"));
    config.database = database.clone();
    let _log = ops::logging::start(settings.log_filter()?);

    // A demo that starts at a given time is being tested, so it deals the same games every time.
    let mut dice = start.map_or_else(rand::make_rng, |at| Dice::seed_from_u64(at.cast_unsigned()));
    let extras_dice = StdRng::from_rng(&mut dice);
    let announce = async {
        sandbox.connected(1).await;
        say(format!(
            "Open {} in a browser to play. Ctrl-C ends the demo, and nothing is kept.",
            sandbox.origin()
        ));
        let store = Store::open(&database, crate::games::GAMES).await?;
        let time_of = async |skip, now| Some(time_of(&store, skip, Timestamp(now)).await.ok()??.0);
        sandbox.host_demo(&crate::bench::known_tunes(), extras_dice, time_of).await
    };
    if let Some(start) = start {
        sandbox.set_clock(start);
    }
    let time = Arc::new(DemoTime::new(sandbox.clone()));
    tokio::select! {
        ended = discord::run(config, time, dice, stop) => ended,
        failed = announce => failed,
    }
}
