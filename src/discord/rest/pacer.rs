//! Holds requests back so that they stay within Discord's rate limits.

use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use reqwest::Response;
use tokio::time::{Instant, sleep_until};

use super::fault::{Body, seconds};
use super::{Call, Fault};

/// A caller that would have to wait longer is told to come back later.
pub const WAIT_MAX: Duration = Duration::from_secs(10);
const BUCKETS_MAX: usize = 1024;
/// 40 requests a second, under Discord's 50 for a bot token.
const BOT_TOKEN_GAP: Duration = Duration::from_millis(25);

pub struct Pacer {
    /// The buckets that are used up, and when each refills.
    empty_until: Mutex<LruCache<String, Instant>>,
    next_bot_turn: Mutex<Instant>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            empty_until: Mutex::new(LruCache::new(BUCKETS_MAX)),
            next_bot_turn: Mutex::new(Instant::now()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Headers {
    pub retry_after: Option<Duration>,
    /// Given if the bucket has nothing left.
    refills_after: Option<Duration>,
}

impl Headers {
    pub fn of(response: &Response) -> Self {
        let number = |name: &str| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        let is_empty = number("x-ratelimit-remaining") == Some(0.0);
        Self {
            retry_after: number("retry-after").and_then(seconds),
            refills_after: number("x-ratelimit-reset-after").and_then(seconds).filter(|_| is_empty),
        }
    }
}

impl Pacer {
    pub async fn wait(&self, call: &Call) -> Result<(), Fault> {
        let refill =
            call.bucket.as_ref().and_then(|bucket| self.empty_until.lock().peek(bucket).copied());
        if let Some(refill) = refill {
            sleep_until(soon_enough(refill)?).await;
        }
        if call.uses_bot_token {
            let turn = {
                let mut next = self.next_bot_turn.lock();
                let turn = soon_enough(Instant::now().max(*next))?;
                *next = turn + BOT_TOKEN_GAP;
                turn
            };
            sleep_until(turn).await;
        }
        Ok(())
    }

    pub fn learn(&self, call: &Call, headers: Headers, fault: Option<&Fault>, body: &[u8]) {
        let pause = match fault {
            Some(&Fault::Limited(pause)) if Body::read(body).global => {
                let mut next = self.next_bot_turn.lock();
                *next = (Instant::now() + pause).max(*next);
                None
            }
            Some(&Fault::Limited(pause)) => Some(pause),
            _ => headers.refills_after,
        };
        if let (Some(bucket), Some(pause)) = (&call.bucket, pause) {
            self.empty_until.lock().insert(bucket.clone(), Instant::now() + pause);
        }
    }
}

fn soon_enough(turn: Instant) -> Result<Instant, Fault> {
    let wait = turn.saturating_duration_since(Instant::now());
    if wait > WAIT_MAX { Err(Fault::Limited(wait)) } else { Ok(turn) }
}
