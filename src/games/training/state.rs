//! What a training session keeps, and what its buttons ask for.

use serde::{Deserialize, Serialize};

use crate::games::questions::{Choice, Deck, Question, Subject};
use crate::time::Timestamp;

pub(super) const QUESTIONS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub(super) subject: Subject,
    pub(super) first_level: u8,
    /// The stored level, as this session last saw it.
    pub(super) level: u8,
    /// Whether each answer so far was right.
    pub(super) results: Vec<bool>,
    pub(super) deck: Deck,
    pub(super) phase: Phase,
    /// How the last answer moved the level.
    pub(super) last_change: i8,
    /// The last question, if it was answered wrongly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) missed: Option<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Dealing,
    /// The player is being shown what to remember, since this time.
    Learning(Question, Option<Timestamp>),
    Asking(Question),
    /// The answer is on show, and this wrong choice.
    Wrong(Question, Choice),
    Over,
}

/// The first number in an action is how many questions had been answered when it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Answer(usize, Choice),
    /// Moves on from a wrong answer.
    Next(usize),
    /// Moves on from what is to be remembered.
    Ready(usize),
    Voice,
}

/// What a button that starts a session asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// Trains one subject, or with none offers all three.
    Train(Option<Subject>),
}
