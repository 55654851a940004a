//! The ways in which a request to Discord fails.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde::Deserialize;
use serde_json::Value;

use super::Call;
use crate::runtime::ChatError;
use crate::time::DAY;

/// A refused list of commands can name hundreds of faults, which would make a line of the log unreadable.
const FAULTS_NAMED_MAX: usize = 3;
const FAULT_CHARS_MAX: usize = 200;

/// Discord's own error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_ROLE: u32 = 10011;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ANNOUNCEMENT_EDIT_LIMIT: u32 = 20028;
    pub const TOO_MANY_ROLES: u32 = 30005;
    pub const OLD_MESSAGE_EDIT_LIMIT: u32 = 30046;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const INVALID_FORM_BODY: u32 = 50035;
    pub const NO_VOICE_MESSAGES: u32 = 50173;
    pub const TWO_FACTOR_REQUIRED: u32 = 60003;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
}

/// None of these holds a URL, since a URL can hold a token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RestError {
    /// Sending the same again cannot help.
    #[error("Discord refused a request with {status} (code {code}): {message}")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("Discord asked for a pause of {0:?}")]
    Limited(Duration),
    #[error("Discord asked for a pause of {0:?} in all that the bot does by itself")]
    LimitedGlobally(Duration),
    #[error("Discord asked for a pause of {0:?} in edits of one message")]
    LimitedMessage(Duration),
    /// Discord, or the proxy in front of it, refuses every call of this kind.
    #[error(
        "Discord or Cloudflare has banned this host's address with {status}, so no {kind} are sent for {} s. \
         That follows too many refused requests, perhaps another program's on the same address",
        pause.as_secs()
    )]
    Blocked { status: StatusCode, kind: &'static str, pause: Duration },
    #[error("Discord is unavailable: {0}")]
    Unavailable(String),
    /// A retry found that the first try had arrived after all.
    #[error("Discord's reply to an answer was lost")]
    AnswerLost,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Body {
    code: u32,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

/// Turns Discord's tree of faults into lines such as `0.options.2.name: This field is required`.
fn list_faults(tree: &Value, path: &str, faults: &mut Vec<String>) {
    for (key, branch) in tree.as_object().into_iter().flatten() {
        if key == "_errors" {
            let messages = branch
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|fault| fault["message"].as_str());
            faults.extend(messages.map(|message| format!("{}: {message}", path.trim_matches('.'))));
        } else {
            list_faults(branch, &format!("{path}.{key}"), faults);
        }
    }
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(text.parse().ok()?).ok()?.min(DAY))
}

impl RestError {
    /// `ban_pause` is for a ban that does not say how long it lasts.
    pub(super) fn of(
        call: &Call,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
        ban_pause: Duration,
    ) -> Self {
        let retry_after = headers.get(RETRY_AFTER).and_then(|value| seconds(value.to_str().ok()?));
        // Discord's own errors are always JSON.
        match (status.as_u16(), serde_json::from_slice::<Body>(body).ok()) {
            // Every rate limit says how long it lasts, so a 429 that does not is a ban.
            (403 | 429, None) | (429, Some(Body { code: 0, retry_after: None, .. })) => {
                Self::Blocked {
                    status,
                    kind: call.bucket.kind(),
                    pause: retry_after.unwrap_or(ban_pause),
                }
            }
            (429, Some(body)) => {
                let exact = body.retry_after.and_then(|exact| seconds(&exact.to_string()));
                let pause = exact.or(retry_after).unwrap_or(Duration::from_secs(5));
                match (body.code, body.global) {
                    (code::ANNOUNCEMENT_EDIT_LIMIT | code::OLD_MESSAGE_EDIT_LIMIT, _) => {
                        Self::LimitedMessage(pause)
                    }
                    (_, true) => Self::LimitedGlobally(pause),
                    (_, false) => Self::Limited(pause),
                }
            }
            (408 | 500.., _) => Self::Unavailable(status.to_string()),
            (_, None) => {
                Self::Refused { status, code: 0, message: "the answer is not Discord's".into() }
            }
            (_, Some(Body { code, message, errors, .. })) => {
                let mut faults = Vec::new();
                list_faults(&errors, "", &mut faults);
                let more = faults.len().saturating_sub(FAULTS_NAMED_MAX);
                faults.truncate(FAULTS_NAMED_MAX);
                faults.extend((more > 0).then(|| format!("and {more} more")));
                let parts = [message].into_iter().chain(faults);
                let short = |part: String| String::from_iter(part.chars().take(FAULT_CHARS_MAX));
                let message = Vec::from_iter(parts.map(short)).join("; ");
                Self::Refused { status, code, message }
            }
        }
    }

    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// How long Discord has asked for a pause, if it has.
    pub fn pause(&self) -> Option<Duration> {
        match *self {
            Self::Limited(pause)
            | Self::LimitedGlobally(pause)
            | Self::LimitedMessage(pause)
            | Self::Blocked { pause, .. } => Some(pause),
            _ => None,
        }
    }

    pub fn is_final(&self) -> bool {
        self.code().is_some()
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    pub(super) fn label(&self) -> &'static str {
        match self {
            Self::Refused { .. } => "refused",
            Self::Limited(_)
            | Self::LimitedGlobally(_)
            | Self::LimitedMessage(_)
            | Self::Blocked { .. } => "limited",
            Self::Unavailable(_) | Self::AnswerLost => "unavailable",
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

impl From<RestError> for ChatError {
    fn from(fault: RestError) -> Self {
        match (fault.code(), fault.pause()) {
            (
                Some(
                    code::UNKNOWN_CHANNEL
                    | code::UNKNOWN_MEMBER
                    | code::UNKNOWN_MESSAGE
                    | code::UNKNOWN_ROLE
                    | code::THREAD_LOCKED,
                ),
                _,
            ) => Self::Gone(fault.to_string()),
            (Some(code::MISSING_ACCESS | code::MISSING_PERMISSIONS), _) => {
                Self::Forbidden(fault.to_string())
            }
            (_, Some(pause)) => Self::Limited(pause),
            // Whatever answered first may have shown the same thing, and Discord sometimes calls an
            // interaction unknown after showing its answer.
            (Some(code::ALREADY_ACKNOWLEDGED | code::UNKNOWN_INTERACTION) | None, _) => {
                Self::Unavailable(fault.to_string())
            }
            (Some(_), _) => Self::Refused(fault.to_string()),
        }
    }
}

impl From<RestError> for crate::runtime::Error {
    fn from(fault: RestError) -> Self {
        Self::Chat(fault.into())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_long_list_of_faults_becomes_a_short_line() {
        let fault = json!({ "name": { "_errors": [{ "code": "X", "message": "Too long." }] } });
        let errors = Value::from_iter((0..300).map(|index| (index.to_string(), fault.clone())));
        let body =
            json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }).to_string();
        let call = Call::callback(String::new());
        let line =
            RestError::of(&call, StatusCode::BAD_REQUEST, &HeaderMap::new(), body.as_bytes(), DAY)
                .to_string();
        assert!(
            line.contains("Invalid Form Body; 0.name: Too long.; ")
                && line.ends_with("and 297 more")
                && line.len() < 300,
            "{line}"
        );
    }
}
