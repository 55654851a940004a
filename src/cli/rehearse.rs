//! `parlor rehearse`: the real bot with fixed dice and a time of day that a test controls.
//!
//! Each line of standard input is `pass MILLISECONDS`, for time that goes by with the bot up, or
//! `jump MILLISECONDS`, for a change to the host's clock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use parking_lot::Mutex;
use rand::SeedableRng;

use crate::config::Config;
use crate::engine::Dice;
use crate::runtime::TimeSource;
use crate::time::Timestamp;
use crate::{discord, ops};

struct StageTime {
    /// None if time passes only when the test says so.
    started: Option<Instant>,
    /// The time of day at the start, with any jumps since, and the time that has been skipped.
    offsets: Mutex<(Timestamp, Duration)>,
}

impl TimeSource for StageTime {
    fn read(&self) -> (Timestamp, Duration) {
        let (start, skipped) = *self.offsets.lock();
        let steady = self.started.map_or(Duration::ZERO, |started| started.elapsed()) + skipped;
        (start + steady, steady)
    }
}

pub async fn run(config: Config, seed: u64, at: i64, is_paused: bool) -> Result<()> {
    ensure!(config.api_url.is_some(), "a rehearsal needs DISCORD_API_URL to name a sandbox");
    let time = Arc::new(StageTime {
        started: (!is_paused).then(Instant::now),
        offsets: Mutex::new((Timestamp(at), Duration::ZERO)),
    });
    let controlled = Arc::clone(&time);
    std::thread::spawn(move || {
        for (line, number) in std::io::stdin().lines().map_while(|line| line.ok()).zip(1..) {
            let mut offsets = controlled.offsets.lock();
            match line
                .split_once(' ')
                .and_then(|(verb, millis)| Some((verb, millis.parse::<i64>().ok()?)))
            {
                Some(("pass", millis)) => offsets.1 += Timestamp(millis).since(Timestamp(0)),
                Some(("jump", millis)) => offsets.0.0 += millis,
                _ => eprintln!("line {number} should be like: pass 1000"),
            }
            eprintln!("line {number} is done");
        }
    });
    discord::run(config, time, Dice::seed_from_u64(seed), ops::stop_signal()?).await
}
