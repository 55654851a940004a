//! Keeps one shard connected to Discord's gateway.
//!
//! serenity's own shard runner cannot keep parlor's promises: it hands out events in no fixed
//! order, identifies without regard to the daily budget or to other processes, and spins on
//! several close codes in place of reporting them. So this module drives the socket itself.

mod connection;
mod identify;
mod pulse;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use connection::{Connection, End, Session};
pub use identify::{Turnstile, directions};
pub use pulse::{Pulse, Pulses};

use super::Bot;
use super::roster::Change;
use crate::config::Token;

const BACK_OFF_FIRST: Duration = Duration::from_millis(250);
const BACK_OFF_MAX: Duration = Duration::from_secs(30);
/// A connection that lasts this long resets the back-off.
const HEALTHY_AFTER: Duration = Duration::from_secs(10);
/// After this many failures in a row, the address for resuming is taken to be dead.
const RESUMES_MAX: u32 = 6;
/// A gateway that has never answered is a fault in the set-up, and worth an exit.
const FIRST_TRIES_MAX: u32 = 3;

pub struct Gateway<'a> {
    pub bot: &'a Arc<Bot>,
    pub token: &'a Token,
    pub pulse: &'a Pulse,
    pub turnstile: &'a Turnstile,
    pub roster: Sender<Change>,
    pub stop: &'a CancellationToken,
}

impl Gateway<'_> {
    /// Returns when asked to stop, or with the reason why reconnecting cannot help.
    pub async fn run(self) -> Result<()> {
        let shard = self.pulse.shard.index;
        let mut session: Option<Session> = None;
        let mut failures = 0;
        let mut was_ever_reached = false;
        loop {
            let url = match &session {
                Some(session) => session.url.clone(),
                None => match self
                    .stop
                    .run_until_cancelled(self.turnstile.pass(
                        self.bot,
                        self.token,
                        self.pulse.shard,
                    ))
                    .await
                {
                    Some(url) => url?,
                    None => return Ok(()),
                },
            };
            let opened = Instant::now();
            let end = match Connection::open(&self, &url).await {
                Ok(connection) => {
                    was_ever_reached = true;
                    connection.run(&mut session).await
                }
                Err(why) if !was_ever_reached && failures + 1 >= FIRST_TRIES_MAX => {
                    bail!(
                        "cannot reach Discord's gateway at {url}: {why}. Check that this host may open WebSocket connections."
                    )
                }
                Err(why) => End::Lost(why),
            };
            self.pulse.lost();
            failures = if opened.elapsed() >= HEALTHY_AFTER { 0 } else { failures + 1 };
            match end {
                End::Stopped => return Ok(()),
                End::Fatal(why) => bail!(why),
                End::Lost(why) => tracing::warn!(shard, "reconnecting to the gateway: {why}"),
            }
            self.bot.metrics.reconnects.inc();
            session.take_if(|_| failures >= RESUMES_MAX);
            let pause =
                (BACK_OFF_FIRST * (1 << failures.saturating_sub(1).min(10))).min(BACK_OFF_MAX);
            if self.stop.run_until_cancelled(sleep(pause)).await.is_none() {
                return Ok(());
            }
        }
    }
}
