//! Keeps one shard connected to Discord's gateway.
//!
//! serenity's own shard runner cannot keep parlor's promises: it hands out events in no fixed
//! order, identifies without regard to the daily budget or to other processes, and spins on
//! several close codes in place of reporting them. So this module drives the socket itself.

mod connection;
mod identify;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use rustls::ClientConfig;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

pub(super) use connection::connect;
use connection::{Connection, End, Session};
pub use identify::{IdentifyQueue, fetch_gateway_info, rationing};

use crate::config::Token;
use crate::ids::{GuildId, Shard};
use crate::ops::Metrics;
use crate::runtime::{Arrival, Uptime};

const BACK_OFF_FIRST: Duration = Duration::from_millis(250);
const BACK_OFF_MAX: Duration = Duration::from_secs(30);
/// A session that lasts this long resets the back-off. A try that takes as long to fail met silence.
const LONG: Duration = Duration::from_secs(10);
/// After this many failures in a row, or this many silences, the address for resuming is taken to be dead.
const RESUMES_MAX: u32 = 6;
const SILENCES_MAX: u32 = 2;
/// A gateway that has never answered is a fault in the set-up, and worth an exit.
const FIRST_TRIES_MAX: u32 = 3;

pub enum Dispatch<'a> {
    /// An interaction is `replayed` if it was missed while the connection was down.
    Interaction {
        json: &'a str,
        replayed: bool,
    },
    Membership(Membership),
    /// Discord says that a server is down, or is up again.
    Availability {
        guild: GuildId,
        is_available: bool,
    },
}

pub enum Membership {
    /// Every server of the shard, including those that are down. It catches removals that were missed.
    Roll(HashSet<GuildId>),
    Joined(GuildId),
    Removed(GuildId),
    /// It follows a join, a new session and the end of an outage alike.
    Described(Arrival),
}

pub struct Gateway<'a> {
    pub shard: Shard,
    pub token: &'a Token,
    pub tls: &'a Arc<ClientConfig>,
    pub identifies: &'a IdentifyQueue,
    pub uptime: &'a Uptime,
    pub metrics: &'a Metrics,
    /// Hears events in order, and must not wait.
    pub listener: &'a dyn Fn(Dispatch),
    pub stop: &'a CancellationToken,
}

impl Gateway<'_> {
    /// Returns when asked to stop, or with the reason why reconnecting cannot help.
    pub async fn run(self) -> Result<()> {
        let mut session: Option<Session> = None;
        let (mut failures, mut silences) = (0, 0);
        let mut was_ever_reached = false;
        loop {
            let url = match &session {
                Some(session) => session.url.clone(),
                None => match self
                    .stop
                    .run_until_cancelled(self.identifies.wait(self.token, self.shard))
                    .await
                {
                    Some(url) => url?,
                    None => return Ok(()),
                },
            };
            let opened = Instant::now();
            let (end, was_ready) = match connect(&url, Arc::clone(self.tls)).await {
                Ok(socket) => {
                    was_ever_reached = true;
                    Connection::new(&self, socket).run(&mut session).await
                }
                Err(why) if !was_ever_reached && failures + 1 >= FIRST_TRIES_MAX => {
                    bail!(
                        "cannot reach Discord's gateway at {url}: {why}. Check that this host may open WebSocket connections."
                    )
                }
                Err(why) => (End::Lost(why), false),
            };
            self.uptime.lost(self.shard);
            let was_long = opened.elapsed() >= LONG;
            failures = if was_ready && was_long { 0 } else { failures + 1 };
            silences = if was_ready { 0 } else { silences + u32::from(was_long) };
            match end {
                End::Stopped => return Ok(()),
                End::Fatal(why) => bail!(why),
                End::Lost(why) => tracing::warn!(
                    shard = self.shard.index,
                    "clocks are stopped while reconnecting to the gateway: {why}"
                ),
            }
            self.metrics.reconnects.inc();
            if failures >= RESUMES_MAX || silences >= SILENCES_MAX {
                session = None;
            }
            let pause =
                (BACK_OFF_FIRST * (1 << failures.saturating_sub(1).min(10))).min(BACK_OFF_MAX);
            if self.stop.run_until_cancelled(sleep(pause)).await.is_none() {
                return Ok(());
            }
        }
    }
}
