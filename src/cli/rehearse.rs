//! `parlor rehearse`: the real bot with fixed dice and a time of day that a test controls.
//!
//! Each line of standard input is `pass MILLISECONDS`, for time that goes by with the bot up, or
//! `jump MILLISECONDS`, for a change to the host's clock. Either starts whatever is due at once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::BoxFuture;
use rand::SeedableRng;
use tokio::sync::watch;

use crate::config::Config;
use crate::engine::Dice;
use crate::runtime::TimeSource;
use crate::time::Timestamp;
use crate::{discord, ops};

struct StageTime {
    /// None if time passes only when the test says so.
    started: Option<Instant>,
    /// The time of day at the start, with any jumps since, and the time that has been skipped.
    offsets: watch::Sender<(Timestamp, Duration)>,
}

impl TimeSource for StageTime {
    fn read(&self) -> (Timestamp, Duration) {
        let (start, skipped) = *self.offsets.borrow();
        let steady = self.started.map_or(Duration::ZERO, |started| started.elapsed()) + skipped;
        (start + steady, steady)
    }

    fn next_skip(&self) -> BoxFuture<'static, ()> {
        let mut offsets = self.offsets.subscribe();
        Box::pin(async move { drop(offsets.changed().await) })
    }
}

pub async fn run(config: Config, seed: u64, at: i64, is_paused: bool) -> Result<()> {
    ensure!(config.api_url.is_some(), "a rehearsal needs DISCORD_API_URL to name a sandbox");
    let time = Arc::new(StageTime {
        started: (!is_paused).then(Instant::now),
        offsets: watch::Sender::new((Timestamp(at), Duration::ZERO)),
    });
    let controlled = Arc::clone(&time);
    std::thread::spawn(move || {
        for (line, number) in std::io::stdin().lines().map_while(|line| line.ok()).zip(1..) {
            let order = line
                .split_once(' ')
                .and_then(|(verb, millis)| Some((verb, millis.parse::<i64>().ok()?)));
            controlled.offsets.send_modify(|(start, skipped)| match order {
                Some(("pass", millis)) => *skipped += Timestamp(millis).since(Timestamp(0)),
                Some(("jump", millis)) => start.0 += millis,
                _ => eprintln!("line {number} should be like: pass 1000"),
            });
            eprintln!("line {number} is done");
        }
    });
    discord::run(config, time, Dice::seed_from_u64(seed), ops::stop_signal()?).await
}
