//! Why a game for one stopped before its own rules ended it.

use crate::engine::{EndReason, ViewContext};
use crate::text::{Text, text};

/// `gave_up` is the game's own sentence for a player who chose to stop.
pub fn why_it_stopped(gave_up: Text, cx: &ViewContext) -> Text {
    match cx.end_reason {
        Some(EndReason::GaveUp) => gave_up,
        Some(EndReason::Expired | EndReason::TimedOut) => text!(ended_idle),
        Some(EndReason::ClosedByParent) => text!(ended_with_dare),
        Some(EndReason::Cancelled | EndReason::Restored) => text!(ended_cancelled),
        Some(EndReason::Finished) | None => text!(quit_done),
    }
}
