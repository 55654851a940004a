//! What a run of Simon keeps, and what its buttons ask for.

use serde::{Deserialize, Serialize};

use super::pace::LastTap;
use super::pad::Pad;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simon {
    pub(super) mode: Mode,
    pub(super) sequence: Vec<Pad>,
    /// The pad pressed last, until a frame of Replay replaces it.
    pub(super) pressed: Option<Pad>,
    pub(super) phase: Phase,
    #[serde(default)]
    pub(super) last_tap: Option<LastTap>,
    /// A wrong pad has been put down to a lost tap, which happens once a level.
    #[serde(default)]
    pub(super) is_forgiven: bool,
    /// A level has been cleared, so the run has a score already. Format 2 scored a run only at its end.
    #[serde(default)]
    pub(super) has_score: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Flash,
    Replay,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Ready,
    /// Replay is lighting `sequence[step]`.
    Showing {
        step: usize,
        due: Timestamp,
        shown: Option<Timestamp>,
        restarted: bool,
    },
    Entering {
        entered: usize,
    },
    /// A tap seems to have been lost, so the level waits to be entered again.
    Paused,
    Missed {
        due: Pad,
    },
    GaveUp,
    Idled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Start,
    /// A pad, and the level for which it was drawn.
    Pad(usize, Pad),
    Keyboard,
    /// Submits the form that was opened at this level.
    Typed(usize),
    Rules,
}

impl Simon {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            sequence: Vec::new(),
            pressed: None,
            phase: Phase::Ready,
            last_tap: None,
            is_forgiven: false,
            has_score: false,
        }
    }

    pub fn level(&self) -> usize {
        self.sequence.len()
    }

    pub(super) fn has_pressed(&self) -> bool {
        self.level() > 1 || self.pressed.is_some()
    }

    pub(super) fn takes_typing(&self) -> bool {
        matches!(self.phase, Phase::Entering { .. } | Phase::Paused)
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Missed { .. } | Phase::GaveUp | Phase::Idled)
    }
}
