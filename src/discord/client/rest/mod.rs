//! Every HTTP request to Discord: timeouts, rate limits and bounded retries.
//!
//! serenity's client is not used for this. Its limiter ignores a changed origin and keeps a bucket
//! for every interaction for ever, and its replies cannot keep an attachment.

mod call;
mod error;
mod pacer;

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, DATE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use rustls::ClientConfig;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use call::Bucket;
pub use call::{Call, File};
pub use error::{RestError, code};
use pacer::Pacer;
pub use pacer::Turn;
pub use reqwest::Method;

use crate::config::Token;
use crate::ops::{self, Metrics};
use crate::time::Timestamp;

const DISCORD: &str = "https://discord.com";
const REQUESTS_AT_ONCE_MAX: usize = 512;
/// Each request needs a socket. This many open files are left for the database, the gateway and health checks.
const FILES_RESERVED: usize = 64;
const ATTEMPTS_MAX: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_millis(200);

pub struct Rest {
    client: Client,
    origin: String,
    authorization: HeaderValue,
    pacer: Pacer,
    sockets: Semaphore,
    metrics: Arc<Metrics>,
    date: Mutex<Option<HeaderValue>>,
}

impl Rest {
    pub fn new(
        origin: Option<String>,
        token: &Token,
        tls: ClientConfig,
        metrics: Arc<Metrics>,
    ) -> anyhow::Result<Self> {
        let files = ops::open_files_max().unwrap_or(usize::MAX);
        let sockets = files.saturating_sub(FILES_RESERVED).clamp(8, REQUESTS_AT_ONCE_MAX);
        let mut client = Client::builder()
            .use_preconfigured_tls(tls)
            .user_agent(super::user_agent())
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(128);
        if origin.is_some() {
            client = client.no_proxy();
        }
        let mut authorization = HeaderValue::try_from(format!("Bot {}", token.secret()))?;
        authorization.set_sensitive(true);
        let origin = origin.unwrap_or_else(|| DISCORD.into());
        Ok(Self {
            client: client.build()?,
            origin,
            authorization,
            pacer: Pacer::default(),
            sockets: Semaphore::new(sockets),
            metrics,
            date: Mutex::default(),
        })
    }

    /// Discord's time, to the second, at its last answer to a GET.
    pub fn last_date(&self) -> Option<Timestamp> {
        let date = jiff::fmt::rfc2822::parse(self.date.lock().as_ref()?.to_str().ok()?).ok()?;
        Some(Timestamp(date.timestamp().as_millisecond()))
    }

    /// Waits until `call` may be made. Its body can be filled in afterwards.
    pub async fn turn(&self, call: &Call) -> Result<Turn, RestError> {
        self.pacer.turn(call).await
    }

    /// Whether a ban is keeping every interaction from being followed up.
    pub fn are_follow_ups_banned(&self) -> bool {
        self.pacer.is_banned(&Bucket::Interaction { token: String::new() })
    }

    /// A turn for a call that can be left out, if there is one to spare right now.
    pub async fn spare_turn(&self, call: &Call) -> Option<Turn> {
        self.pacer.spare_turn(call).await
    }

    pub async fn send(&self, call: &Call) -> Result<Bytes, RestError> {
        self.send_in(self.turn(call).await?, call).await
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: &Call) -> Result<T, RestError> {
        read(&self.send(call).await?)
    }

    /// Waits out short rate limits and tries again after passing faults. A refusal is final.
    pub async fn send_in(&self, mut turn: Turn, call: &Call) -> Result<Bytes, RestError> {
        let (mut attempt, is_spare) = (1, turn.is_spare);
        loop {
            let outcome = self.send_once(turn, call, attempt).await;
            self.metrics
                .discord_requests
                .count(outcome.as_ref().map_or_else(RestError::label, |_| "ok"));
            let Err(fault) = outcome else { return outcome };
            if let RestError::Blocked { .. } = fault {
                tracing::error!("{fault}");
            }
            let pause = match (fault.pause(), &fault) {
                _ if is_spare => return Err(fault),
                _ if attempt > 1 && fault.code() == Some(code::ALREADY_ACKNOWLEDGED) => {
                    return Err(RestError::AnswerLost);
                }
                (Some(pause), _) if attempt < ATTEMPTS_MAX && pause <= pacer::WAIT_MAX => pause,
                (None, RestError::Unavailable(_))
                    if attempt < ATTEMPTS_MAX && call.is_repeatable =>
                {
                    RETRY_PAUSE * attempt
                }
                _ => return Err(fault),
            };
            tokio::time::sleep(pause).await;
            turn = self.turn(call).await?;
            attempt += 1;
        }
    }

    async fn send_once(&self, turn: Turn, call: &Call, attempt: u32) -> Result<Bytes, RestError> {
        let _socket = self.sockets.acquire().await;
        let mut response = self.request(call)?.timeout(call.timeout(attempt)).send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if call.method == Method::GET {
            *self.date.lock() = headers.get(DATE).cloned();
        }
        let body = response.bytes().await?;
        let fault = (!status.is_success())
            .then(|| RestError::of(call, status, &headers, &body, self.pacer.ban_pause(call)));
        self.pacer.learn(turn, call, &headers, fault.as_ref());
        fault.map_or(Ok(body), Err)
    }

    fn request(&self, call: &Call) -> Result<RequestBuilder, RestError> {
        let url = format!("{}/api/v10{}", self.origin, call.path);
        let mut request = self.client.request(call.method.clone(), url);
        if let Bucket::Bot { .. } = call.bucket {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let Some(json) = call.json.clone() else {
            // Discord refuses a PUT that does not state its length.
            return Ok(if call.method == Method::PUT {
                request.header(CONTENT_LENGTH, 0)
            } else {
                request
            });
        };
        if call.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, "application/json").body(json));
        }
        let part = |bytes: Bytes| Part::stream_with_length(bytes.clone(), bytes.len() as u64);
        let mut form = Form::new()
            .percent_encode_noop()
            .part("payload_json", part(json).mime_str("application/json")?);
        for (index, file) in call.files.iter().enumerate() {
            form = form.part(
                format!("files[{index}]"),
                part(file.bytes.clone()).file_name(file.name.clone()).mime_str(file.media_type)?,
            );
        }
        Ok(request.multipart(form))
    }
}

/// Reads the body of Discord's reply.
pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body).map_err(|why| {
        RestError::Unavailable(format!("its answer is not Discord's: {}", super::misreading(&why)))
    })
}
