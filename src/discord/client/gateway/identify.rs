//! Decides when a shard may start a new session.
//!
//! Discord allows 1,000 a day and resets the token of a bot that uses them up. It also allows only
//! one every 5 s in each concurrency bucket, counted over all of a bot's processes.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use parking_lot::Mutex;
use serenity::all::{BotGateway, SessionStartLimit};
use tokio::time::sleep;

use crate::config::Token;
use crate::discord::client::rest::{Call, Method, Rest, RestError};
use crate::ids::Shard;
use crate::runtime::Runtime;

/// Discord's 5 s between identifies and half a second more, since the time to connect varies.
const GAP: Duration = Duration::from_millis(5500);
const POLL: Duration = Duration::from_millis(200);
/// Below this many, the rest are spread evenly over the time until they are renewed.
const RESERVE: u64 = 200;

pub async fn fetch_gateway_info(rest: &Rest) -> Result<BotGateway, RestError> {
    rest.fetch(&Call::as_bot(Method::GET, "/gateway/bot".into())).await
}

pub struct IdentifyQueue {
    rest: Arc<Rest>,
    runtime: Arc<Runtime>,
    /// One for each concurrency bucket, so that this process's shards go in order.
    queues: Vec<tokio::sync::Mutex<()>>,
    /// What start-up has just learned, which spares the first shard a request.
    fresh: Mutex<Option<BotGateway>>,
}

impl IdentifyQueue {
    pub fn new(gateway_info: BotGateway, rest: Arc<Rest>, runtime: Arc<Runtime>) -> Self {
        let buckets = gateway_info.session_start_limit.max_concurrency.clamp(1, 1024);
        Self {
            rest,
            runtime,
            queues: (0..buckets).map(|_| Default::default()).collect(),
            fresh: Mutex::new(Some(gateway_info)),
        }
    }

    /// Waits until `shard` may identify, and returns where.
    pub(super) async fn wait(&self, token: &Token, shard: Shard) -> Result<String> {
        let bucket = shard.index % self.queues.len() as u32;
        let _first_in_line = self.queues[bucket as usize].lock().await;
        let fresh = self.fresh.lock().take();
        let BotGateway { url, session_start_limit: budget, .. } = match fresh {
            Some(gateway_info) => gateway_info,
            None => ask_until_answered(&self.rest, token).await?,
        };
        let wait = rationing(&budget);
        if !wait.is_zero() {
            tracing::warn!(
                "only {} of today's {} gateway sessions are left, so parlor waits {} s before using one. Is it restarting in a loop?",
                budget.remaining,
                budget.total,
                wait.as_secs()
            );
            sleep(wait).await;
        }
        loop {
            match self.runtime.store.take_identify_turn(bucket, self.runtime.now(), GAP).await {
                Ok(true) => return Ok(url),
                Ok(false) => sleep(POLL).await,
                // Without the database, staying off the gateway would leave presses with no apology.
                Err(_) => {
                    sleep(GAP).await;
                    return Ok(url);
                }
            }
        }
    }
}

async fn ask_until_answered(rest: &Rest, token: &Token) -> Result<BotGateway> {
    loop {
        let pause = match fetch_gateway_info(rest).await {
            Ok(gateway_info) => return Ok(gateway_info),
            Err(fault) if fault.is_unauthorized() => bail!(token.rejection()),
            Err(fault) if fault.is_final() => bail!("{fault}"),
            Err(fault) => fault.pause().unwrap_or(GAP),
        };
        tracing::warn!("Discord's gateway cannot be found; trying again in {} s", pause.as_secs());
        sleep(pause).await;
    }
}

/// How long to wait before using one of the day's sessions.
pub fn rationing(budget: &SessionStartLimit) -> Duration {
    if budget.remaining >= RESERVE.min(budget.total.div_ceil(2)) {
        return Duration::ZERO;
    }
    Duration::from_millis(budget.reset_after / budget.remaining.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_cannot_use_up_the_days_sessions() {
        let (mut remaining, mut reset_after) = (1000, 86_400_000);
        loop {
            let limit = serde_json::json!({ "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1 });
            let wait = rationing(&serde_json::from_value(limit).unwrap());
            assert_eq!(wait.is_zero(), remaining >= RESERVE);
            let restart = wait.as_millis() as u64 + 1000;
            if restart >= reset_after {
                break;
            }
            remaining -= 1;
            reset_after -= restart;
        }
        assert!(remaining > 0);
    }
}
