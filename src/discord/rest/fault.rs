//! The ways in which a request to Discord fails.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;

/// Discord's own error codes.
pub mod code {
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
}

/// None of these holds a URL, since a URL can hold a token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// Sending the same again cannot help.
    #[error("Discord refused a request with {status} (code {code}): {message}")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("Discord asked for a pause of {0:?}")]
    Limited(Duration),
    #[error("Discord is unavailable: {0}")]
    Unavailable(String),
    /// A retry found that the first try had arrived after all.
    #[error("Discord's reply to an answer was lost")]
    AnswerLost,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Body {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    pub global: bool,
}

impl Body {
    pub fn read(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }
}

pub(super) fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(crate::clock::DAY))
}

impl Fault {
    pub(super) fn of(status: StatusCode, body: &[u8], retry_after: Option<Duration>) -> Self {
        let Body { code, message, errors, retry_after: exact, .. } = Body::read(body);
        match status.as_u16() {
            429 => Self::Limited(
                exact.and_then(seconds).or(retry_after).unwrap_or(Duration::from_secs(5)),
            ),
            408 | 500.. => Self::Unavailable(status.to_string()),
            _ => Self::Refused {
                status,
                code,
                message: errors.map_or(message.clone(), |errors| format!("{message} {errors}")),
            },
        }
    }

    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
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
            Self::Limited(_) => "limited",
            Self::Unavailable(_) | Self::AnswerLost => "unavailable",
        }
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}
