//! Tells a mistake from a double tap, and from a tap that never arrived.
//!
//! A phone drops every tap that is made while the last one is unanswered, and shows no error. The
//! next pad to arrive is then right, but for a later place in the sequence.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pad::Pad;
use crate::engine::{Context, REACTION_TIME};
use crate::time::Timestamp;

/// A pad this soon after the last one's answer was pressed without a pause.
const AFTER_ANSWER_MAX: Duration = Duration::from_secs(1);
/// The bot cannot see when an answer reaches a phone, so it allows this much for the way.
const TRAVEL_TIME: Duration = Duration::from_millis(400);
/// Nobody taps faster, which limits how many taps can be lost between two that arrive.
const TAP_GAP_MIN: Duration = Duration::from_millis(150);
/// A hurried pad is always compared with this many places after the one that is due.
const PLACES_AHEAD_MIN: usize = 2;

/// What is known of the last pad that arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastTap {
    pressed: Timestamp,
    answered: Timestamp,
    /// The most places that the player can have tapped by then. A lost tap goes unnoticed if the
    /// next pad has the same colour, so this can be more than have been entered.
    pub tapped_max: usize,
    /// It repeated the pad before it faster than anyone taps, and counted because that pad was due again.
    #[serde(default)]
    pub may_be_bounce: bool,
}

impl LastTap {
    pub fn new(tapped_max: usize, cx: &Context) -> Self {
        Self { pressed: cx.pressed_at, answered: cx.now, tapped_max, may_be_bounce: false }
    }

    /// Whether the same pad again, pressed `at`, may be this tap's own echo.
    pub fn is_bounce(self, at: Timestamp) -> bool {
        at.since(self.pressed) < TAP_GAP_MIN
    }

    /// Whether the same pad again, pressed `at` when another is due, is no mistake. It is a double tap, or
    /// the tap that the player meant after one.
    pub fn excuses_repeat(self, at: Timestamp) -> bool {
        self.may_be_bounce || at.since(self.pressed) <= REACTION_TIME
    }

    pub fn without_bounce(self) -> Self {
        Self { may_be_bounce: false, ..self }
    }

    fn is_followed_at_once(self, at: Timestamp) -> bool {
        at <= (self.pressed + TRAVEL_TIME).max(self.answered) + AFTER_ANSWER_MAX
    }

    /// The last place, from 0, that a pad which is pressed `at` can have been meant for.
    pub fn furthest_place(self, at: Timestamp) -> usize {
        let taps = at.since(self.pressed).div_duration_f64(TAP_GAP_MIN) as usize;
        let lost = if self.is_followed_at_once(at) { taps.saturating_sub(1) } else { 0 };
        self.tapped_max.saturating_add(lost)
    }

    /// Whether lost taps would explain `pad`, when `order[due]` was expected.
    pub fn explains(self, pad: Pad, at: Timestamp, order: &[Pad], due: usize) -> bool {
        let furthest = self.furthest_place(at).max(due.saturating_add(PLACES_AHEAD_MIN));
        self.is_followed_at_once(at) && last_place_of(pad, order, due, furthest).is_some()
    }
}

/// The last place from `first` to `last` that has `pad`.
pub fn last_place_of(pad: Pad, order: &[Pad], first: usize, last: usize) -> Option<usize> {
    (first..order.len()).rfind(|&place| place <= last && order[place] == pad)
}
