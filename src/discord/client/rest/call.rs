//! One request to Discord, ready to send.

use std::time::Duration;

use bytes::Bytes;
use reqwest::Method;
use serde::Serialize;

use crate::ids::ChannelId;

/// An upload gets a second more for each of these.
const UPLOAD_BYTES_A_SECOND: usize = 50_000;

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
}

/// What Discord counts a call against.
pub(super) enum Bucket {
    /// Nothing: an interaction's first answer is made only once.
    Callback,
    Interaction {
        token: String,
    },
    /// The bot's own token, on a route that has no message id in it.
    Bot {
        route: String,
    },
}

impl Bucket {
    /// A ban may cover one kind of call and not the others.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Callback => "first answers",
            Self::Interaction { .. } => "follow-ups",
            Self::Bot { .. } => "calls with the bot's token",
        }
    }
}

pub struct Call {
    pub(super) method: Method,
    /// May hold an interaction's token, so it is never logged.
    pub(super) path: String,
    pub(super) bucket: Bucket,
    pub(super) json: Option<Bytes>,
    pub(super) files: Vec<File>,
    /// Whether it may be sent again when it is not known to have arrived.
    pub(super) is_repeatable: bool,
}

impl Call {
    pub fn as_bot(method: Method, path: String) -> Self {
        let route = path.trim_start_matches('/').split('?').next().unwrap_or_default().into();
        Self { method, bucket: Bucket::Bot { route }, ..Self::callback(path) }
    }

    /// A call to `path` that shares the rate limit of `route`.
    pub fn on_route(method: Method, route: &str, path: String) -> Self {
        Self { path, ..Self::as_bot(method, route.into()) }
    }

    /// `tail` follows `/channels/{channel}/messages`.
    pub fn in_channel(method: Method, channel: ChannelId, tail: &str) -> Self {
        let route = format!("/channels/{channel}/messages");
        Self::on_route(method, &route, format!("{route}{tail}"))
    }

    /// An interaction's first answer.
    pub fn callback(path: String) -> Self {
        Self {
            method: Method::POST,
            path,
            bucket: Bucket::Callback,
            json: None,
            files: Vec::new(),
            is_repeatable: true,
        }
    }

    /// A call through an interaction's token. `path` is `/webhooks/{application}/{token}` and more.
    pub fn webhook(method: Method, path: String) -> Self {
        let token = path.split('/').nth(3).unwrap_or_default().into();
        Self { method, bucket: Bucket::Interaction { token }, ..Self::callback(path) }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self {
            json: Some(serde_json::to_vec(body).expect("a request is plain data").into()),
            ..self
        }
    }

    /// Marks a call that must not be retried, since it could create something twice.
    pub fn unrepeatable(self) -> Self {
        Self { is_repeatable: false, ..self }
    }

    pub fn files(self, files: &[File]) -> Self {
        Self { files: files.into(), ..self }
    }

    /// A callback's first try is short, to leave room for a second within Discord's 3 s.
    pub(super) fn timeout(&self, attempt: u32) -> Duration {
        let is_hurried =
            matches!(self.bucket, Bucket::Callback) && attempt == 1 && self.files.is_empty();
        let upload =
            self.files.iter().map(|file| file.bytes.len()).sum::<usize>() / UPLOAD_BYTES_A_SECOND;
        Duration::from_millis(if is_hurried { 1500 } else { 5000 })
            + Duration::from_secs(upload as u64)
    }
}
