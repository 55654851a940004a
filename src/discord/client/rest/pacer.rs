//! Holds requests back so that they stay within Discord's rate limits.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use reqwest::Method;
use reqwest::header::HeaderMap;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout};
use twilight_http_ratelimiting::{
    self as twilight, Endpoint, Permit, RateLimitHeaders, RateLimiter,
};

use super::call::Bucket;
use super::error::seconds;
use super::{Call, RestError};
use crate::time::{HOUR, MINUTE};

/// A caller that would have to wait longer is told to come back later.
pub const WAIT_MAX: Duration = Duration::from_secs(10);
const BUCKETS_MAX: usize = 1024;
/// Discord allows a bot's token 50 calls a second, and this leaves a margin.
const BOT_CALLS_A_SECOND: u16 = 40;
/// For one route. The rest are each given a later time, so that a crowded channel neither stampedes
/// nor takes up the tasks that other channels need.
const WAITING_MAX: usize = 5;
/// About the pace at which a channel's messages may be edited.
const APPOINTMENT_GAP: Duration = Duration::from_secs(1);

/// The calls of a route's limit that are kept from those which can be left out.
const RESERVE: u16 = 2;
/// Long enough only for the limiter to answer.
const SPARE_WAIT_MAX: Duration = Duration::from_millis(50);

pub struct Pacer {
    bot: RateLimiter,
    queues: Mutex<LruCache<Endpoint, Queue>>,
    /// The interaction tokens and the messages that are used up, and when each refills. twilight
    /// would keep them for hours.
    empty_until: Mutex<LruCache<String, Instant>>,
    /// By the kind of call, until one of that kind gets through again.
    bans: Mutex<HashMap<&'static str, Ban>>,
    bot_paused_until: Mutex<Instant>,
}

struct Ban {
    pause: Duration,
    until: Instant,
}

struct Queue {
    room: Arc<Semaphore>,
    last_appointment: Instant,
}

/// Permission to send one request.
pub struct Turn {
    permit: Option<Permit>,
    /// The request can be left out, so it is not tried again.
    pub(super) is_spare: bool,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            bot: RateLimiter::new(BOT_CALLS_A_SECOND),
            queues: Mutex::new(LruCache::new(BUCKETS_MAX)),
            empty_until: Mutex::new(LruCache::new(BUCKETS_MAX)),
            bans: Mutex::default(),
            bot_paused_until: Mutex::new(Instant::now()),
        }
    }
}

impl Pacer {
    pub async fn turn(&self, call: &Call) -> Result<Turn, RestError> {
        let ban = self.bans.lock().get(call.bucket.kind()).map(|ban| ban.until);
        let own_limit = match &call.bucket {
            Bucket::Callback => None,
            Bucket::Interaction { token } => self.empty_until.lock().peek(token).copied(),
            Bucket::Bot { .. } => self.empty_until.lock().peek(&call.path).copied(),
        };
        wait_until(ban.max(own_limit)).await?;

        let Bucket::Bot { route } = &call.bucket else {
            return Ok(Turn { permit: None, is_spare: false });
        };
        let permit =
            self.permit(Endpoint { method: method(&call.method), path: route.clone() }).await?;
        let paused_until = *self.bot_paused_until.lock();
        wait_until(Some(paused_until)).await?;
        Ok(Turn { permit: Some(permit), is_spare: false })
    }

    /// Whether a ban on this kind of call lasts longer than a caller would wait.
    pub(super) fn is_banned(&self, bucket: &Bucket) -> bool {
        self.bans.lock().get(bucket.kind()).is_some_and(|ban| ban.until > Instant::now() + WAIT_MAX)
    }

    /// How long to pause if `call` meets a ban: twice as long each time that the ban is still there.
    pub fn ban_pause(&self, call: &Call) -> Duration {
        match self.bans.lock().get(call.bucket.kind()) {
            Some(ban) if ban.until > Instant::now() => ban.pause,
            Some(ban) => (ban.pause * 2).clamp(MINUTE, HOUR),
            None => MINUTE,
        }
    }

    pub async fn spare_turn(&self, call: &Call) -> Option<Turn> {
        if let Bucket::Bot { route } = &call.bucket {
            let endpoint = Endpoint { method: method(&call.method), path: route.clone() };
            let waiting = |queue: &Queue| queue.room.available_permits() < WAITING_MAX;
            if self.queues.lock().peek(&endpoint).is_some_and(waiting) {
                return None;
            }
            let bucket = self.bot.bucket(endpoint).await;
            let now = std::time::Instant::now();
            if bucket.is_some_and(|bucket| bucket.remaining <= RESERVE && now < bucket.reset_at) {
                return None;
            }
        }
        let turn = timeout(SPARE_WAIT_MAX, self.turn(call)).await.ok()?.ok()?;
        Some(Turn { is_spare: true, ..turn })
    }

    async fn permit(&self, endpoint: Endpoint) -> Result<Permit, RestError> {
        let _place = {
            let mut queues = self.queues.lock();
            let fresh = || Queue {
                room: Arc::new(Semaphore::new(WAITING_MAX)),
                last_appointment: Instant::now(),
            };
            let mut queue = queues.remove(&endpoint).unwrap_or_else(fresh);
            let place = Arc::clone(&queue.room).try_acquire_owned().map_err(|_| {
                queue.last_appointment =
                    queue.last_appointment.max(Instant::now()) + APPOINTMENT_GAP;
                RestError::Limited(queue.last_appointment - Instant::now())
            });
            queues.insert(endpoint.clone(), queue);
            place?
        };
        let empty = self.bot.bucket(endpoint.clone()).await.filter(|bucket| bucket.remaining == 0);
        match empty.map(|bucket| Instant::from(bucket.reset_at) - Instant::now()) {
            Some(wait) if wait > WAIT_MAX => Err(RestError::Limited(wait)),
            _ => timeout(WAIT_MAX * 3, self.bot.acquire(endpoint))
                .await
                .map_err(|_| RestError::Limited(WAIT_MAX)),
        }
    }

    /// Takes in the answer to a call.
    pub fn learn(
        &self,
        Turn { permit, .. }: Turn,
        call: &Call,
        headers: &HeaderMap,
        fault: Option<&RestError>,
    ) {
        let text = |name: &str| headers.get(name)?.to_str().ok();
        let count = |name: &str| text(name)?.parse::<u16>().ok();
        let reset_after = text(RateLimitHeaders::RESET_AFTER).and_then(seconds);
        let mut left = count(RateLimitHeaders::REMAINING).zip(reset_after);
        let now = Instant::now();
        match fault {
            Some(&RestError::Blocked { kind, pause, .. }) => {
                self.bans.lock().insert(kind, Ban { pause, until: now + pause });
            }
            Some(&RestError::LimitedGlobally(pause)) => {
                let mut until = self.bot_paused_until.lock();
                *until = (now + pause).max(*until);
            }
            Some(&RestError::LimitedMessage(pause)) => {
                self.empty_until.lock().insert(call.path.clone(), now + pause);
            }
            Some(&RestError::Limited(pause)) => left = Some((0, pause)),
            _ => {
                self.bans.lock().retain(|&kind, ban| kind != call.bucket.kind() || ban.until > now)
            }
        }
        if let (Bucket::Interaction { token }, Some((0, pause))) = (&call.bucket, left) {
            self.empty_until.lock().insert(token.clone(), Instant::now() + pause);
        }
        if let (Bucket::Bot { route }, Some(permit)) = (&call.bucket, permit) {
            permit.complete(left.map(|(remaining, reset_after)| {
                RateLimitHeaders {
                    bucket: text(RateLimitHeaders::BUCKET)
                        .map_or_else(|| format!("{} {route}", call.method), String::from)
                        .into(),
                    limit: count(RateLimitHeaders::LIMIT).unwrap_or(1),
                    remaining,
                    reset_at: std::time::Instant::now() + reset_after,
                }
            }));
        }
    }
}

async fn wait_until(moment: Option<Instant>) -> Result<(), RestError> {
    match moment.map(|moment| (moment, moment.saturating_duration_since(Instant::now()))) {
        None | Some((_, Duration::ZERO)) => {}
        Some((_, wait)) if wait > WAIT_MAX => return Err(RestError::Limited(wait)),
        Some((moment, _)) => sleep_until(moment).await,
    }
    Ok(())
}

fn method(method: &Method) -> twilight::Method {
    match *method {
        Method::DELETE => twilight::Method::Delete,
        Method::PATCH => twilight::Method::Patch,
        Method::POST => twilight::Method::Post,
        Method::PUT => twilight::Method::Put,
        _ => twilight::Method::Get,
    }
}
