//! Every HTTP request to Discord: timeouts, rate limits and bounded retries.
//!
//! serenity's client is not used for this. Its limiter ignores a changed origin and keeps a bucket
//! for every interaction for ever, and its replies cannot keep an attachment.

mod fault;
mod pacer;

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use fault::{Fault, code};
use pacer::Pacer;
pub use reqwest::Method;

use crate::config::Token;
use crate::ids::ChannelId;
use crate::ops::Metrics;

const DISCORD: &str = "https://discord.com";
const ATTEMPTS_MAX: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_millis(200);
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload gets a second more for each of these.
const UPLOAD_BYTES_A_SECOND: usize = 50_000;

pub struct Rest {
    client: Client,
    origin: String,
    /// The bot's application id, once it is known.
    pub application: i64,
    authorization: HeaderValue,
    pacer: Pacer,
    metrics: Arc<Metrics>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub mime: &'static str,
    pub bytes: Bytes,
}

pub struct Call {
    method: Method,
    /// May hold an interaction's token, so it is never logged.
    path: String,
    uses_bot_token: bool,
    /// What Discord counts this call against. None for a call that is made only once.
    bucket: Option<String>,
    json: Option<Bytes>,
    files: Vec<File>,
    timeout: Duration,
}

impl Call {
    pub fn as_bot(method: Method, path: String) -> Self {
        Self {
            bucket: Some(path.clone()),
            method,
            path,
            uses_bot_token: true,
            json: None,
            files: Vec::new(),
            timeout: TIMEOUT,
        }
    }

    /// `tail` follows `/channels/{channel}/messages`.
    pub fn in_channel(method: Method, channel: ChannelId, tail: &str) -> Self {
        Self {
            bucket: Some(format!("{method} {channel}")),
            ..Self::as_bot(method, format!("/channels/{channel}/messages{tail}"))
        }
    }

    /// An interaction's first answer, with a timeout that leaves room for a second try.
    pub fn callback(path: String) -> Self {
        Self {
            uses_bot_token: false,
            bucket: None,
            timeout: Duration::from_millis(1500),
            ..Self::as_bot(Method::POST, path)
        }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self {
            json: Some(serde_json::to_vec(body).expect("a request is plain data").into()),
            ..self
        }
    }

    pub fn files(self, files: &[File]) -> Self {
        let upload =
            files.iter().map(|file| file.bytes.len()).sum::<usize>() / UPLOAD_BYTES_A_SECOND;
        Self {
            files: files.into(),
            timeout: self.timeout + Duration::from_secs(upload as u64),
            ..self
        }
    }
}

impl Rest {
    pub fn new(
        origin: Option<String>,
        token: &Token,
        metrics: Arc<Metrics>,
    ) -> anyhow::Result<Self> {
        let mut client = Client::builder()
            .user_agent(concat!("DiscordBot (parlor, ", env!("CARGO_PKG_VERSION"), ")"))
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
            application: 0,
            authorization,
            pacer: Pacer::default(),
            metrics,
        })
    }

    /// A call through an interaction's token. `tail` follows `/webhooks/{application}/{token}`.
    pub fn webhook(&self, method: Method, token: &str, tail: &str) -> Call {
        let call = Call::as_bot(method, format!("/webhooks/{}/{token}{tail}", self.application));
        Call { uses_bot_token: false, bucket: Some(token.into()), ..call }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: &Call) -> Result<T, Fault> {
        let body = self.send(call).await?;
        serde_json::from_slice(&body)
            .map_err(|_| Fault::Unavailable("its answer is not Discord's".into()))
    }

    /// Waits out short rate limits and tries again after passing faults. A refusal is final.
    pub async fn send(&self, call: &Call) -> Result<Bytes, Fault> {
        let mut attempt = 1;
        loop {
            self.pacer.wait(call).await?;
            let outcome = self.send_once(call).await;
            self.metrics
                .discord_requests
                .count(outcome.as_ref().map_or_else(Fault::label, |_| "ok"));
            let pause = match outcome {
                Err(Fault::Limited(wait)) if attempt < ATTEMPTS_MAX && wait <= pacer::WAIT_MAX => {
                    wait
                }
                Err(Fault::Unavailable(_)) if attempt < ATTEMPTS_MAX => RETRY_PAUSE * attempt,
                Err(fault) if attempt > 1 && fault.code() == Some(code::ALREADY_ACKNOWLEDGED) => {
                    return Err(Fault::AnswerLost);
                }
                settled => return settled,
            };
            tokio::time::sleep(pause).await;
            attempt += 1;
        }
    }

    async fn send_once(&self, call: &Call) -> Result<Bytes, Fault> {
        let response = self.request(call)?.send().await?;
        let (status, headers) = (response.status(), pacer::Headers::of(&response));
        let body = response.bytes().await?;
        let fault = (!status.is_success()).then(|| Fault::of(status, &body, headers.retry_after));
        self.pacer.learn(call, headers, fault.as_ref(), &body);
        fault.map_or(Ok(body), Err)
    }

    fn request(&self, call: &Call) -> Result<RequestBuilder, Fault> {
        let url = format!("{}/api/v10{}", self.origin, call.path);
        let mut request = self.client.request(call.method.clone(), url).timeout(call.timeout);
        if call.uses_bot_token {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let Some(json) = call.json.clone() else { return Ok(request) };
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
                part(file.bytes.clone()).file_name(file.name.clone()).mime_str(file.mime)?,
            );
        }
        Ok(request.multipart(form))
    }
}
