//! What a training session keeps, and what a button that starts one asks for.

use serde::{Deserialize, Serialize};

use crate::games::questions::session::Session;
use crate::games::questions::{Question, Subject};

pub(super) const QUESTIONS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub(super) subject: Subject,
    pub(super) first_level: u8,
    /// The stored level, as this session last saw it.
    pub(super) level: u8,
    #[serde(flatten)]
    pub(super) session: Session<QUESTIONS>,
    /// How the last answer moved the level.
    pub(super) last_change: i8,
    /// The last question, if it was answered wrongly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) missed: Option<Question>,
}

/// What a button that starts a session asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// Trains one subject, or with none offers all three.
    Train(Option<Subject>),
}
