//! ⚔️, which ends a solo run with the offer of a dare of the same game and mode.

use serde::{Deserialize, Serialize};

use crate::engine::{Button, Leaderboard, ViewContext};
use crate::text::text;

/// What a button that posts a dare asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// The game and mode are named by the key of their leaderboard.
    Dare(String),
}

/// A private run has none, since a dare is public. Nor has a run with nobody near to dare.
pub fn dare_button(leaderboard: &Leaderboard, cx: &ViewContext) -> Option<Button> {
    (!cx.is_private && !cx.is_alone).then(|| {
        Button::launch(&Launch::Dare(leaderboard.key.into())).emoji("⚔️").label(text!(dare_others))
    })
}
