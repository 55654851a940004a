//! Discord's errors, and the bad days that a test can arrange.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;
use tokio_util::sync::CancellationToken;

/// Happens to the next `times` requests whose `METHOD /path` contains every word of `matching`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub matching: String,
    pub times: u32,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// An HTTP status, and Discord's error code.
    Fail(u16, u32),
    RateLimit {
        wait: Duration,
        global: bool,
    },
    /// The request takes effect, and is then answered with this status and code.
    FailAfterwards(u16, u32),
    /// Discord's own ban of an address: a 429 in JSON that names no pause.
    Ban,
    /// A limit on edits of one message, with its code: 20028 for an announcement, 30046 for an old message.
    MessageLimit(u32, Duration),
    /// The request takes effect, and its reply has no body even if one was asked for.
    NoContent,
    /// The connection drops before the request takes effect.
    Drop,
    /// The request takes effect, and then the connection drops.
    LoseReply,
    /// The request is held until the token is cancelled.
    Hold(CancellationToken),
    /// The request takes effect at once, and its reply comes this much later.
    SlowReply(Duration),
    /// The proxy in front of Discord answers, in HTML, with this status and a pause.
    Block(u16, Duration),
}

pub(super) fn strike(faults: &mut Vec<Fault>, request: &str) -> Option<Effect> {
    faults.retain(|fault| fault.times > 0);
    let fault = faults
        .iter_mut()
        .find(|fault| fault.matching.split(' ').all(|word| request.contains(word)))?;
    fault.times -= 1;
    Some(fault.effect.clone())
}

/// A refusal, in Discord's terms.
#[derive(Debug)]
pub(super) enum Refusal {
    Error {
        status: u16,
        code: u32,
        message: String,
    },
    RateLimit {
        wait: Duration,
        global: bool,
    },
    /// A limit that has a code of its own, and is no part of a bucket.
    CodedLimit(u32, Duration),
    Block(u16, Duration),
    /// An invalid form that a correct bot can send, as when an emoji has just been deleted.
    Unforeseeable(&'static str),
}

impl Refusal {
    pub fn new(status: u16, code: u32, message: impl Into<String>) -> Self {
        Self::Error { status, code, message: message.into() }
    }

    pub fn invalid(why: impl std::fmt::Display) -> Self {
        Self::new(400, 50035, format!("Invalid Form Body: {why}"))
    }

    pub fn unknown_message() -> Self {
        Self::new(404, 10008, "Unknown Message")
    }

    /// Its message, if the bot could not have met this refusal without a mistake of its own.
    pub fn violation(&self) -> Option<&str> {
        match self {
            Self::Error {
                code: 50035 | 50006 | 50109 | 50240 | 40005 | 40094 | 10015,
                message,
                ..
            }
            | Self::Error { status: 405, message, .. } => Some(message),
            _ => None,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        match self {
            Self::Error { status, code, message } => {
                let status =
                    StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
                (status, Json(json!({ "code": code, "message": message }))).into_response()
            }
            Self::Unforeseeable(why) => Self::invalid(why).into_response(),
            Self::Block(status, wait) => {
                let status = StatusCode::from_u16(status).unwrap_or(StatusCode::FORBIDDEN);
                let headers = [("retry-after", wait.as_secs().to_string())];
                (status, headers, Html("<html>Access denied</html>")).into_response()
            }
            Self::CodedLimit(code, wait) => {
                let body = json!({ "code": code, "message": "Slow down.", "retry_after": wait.as_secs_f64(), "global": false });
                (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response()
            }
            Self::RateLimit { wait, global } => {
                let body = json!({ "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": global });
                let headers = [
                    ("retry-after", wait.as_secs_f64().ceil().to_string()),
                    ("x-ratelimit-scope", if global { "global" } else { "user" }.into()),
                ];
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
        }
    }
}
