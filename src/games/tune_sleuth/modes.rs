//! The choice between Melody and Classic.

use serde::{Deserialize, Serialize};

use crate::engine::{Button, Screen, Style};
use crate::text::text;

/// What a button that starts a run asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// The choice of mode.
    TuneSleuth,
    Melody,
    Classic,
}

pub fn choice_of_mode(plays_privately: bool) -> Screen {
    let start = |mode| Button::launch_privately_if(plays_privately, &mode);
    Screen::new(text!(tune_sleuth))
        .lines([text!(tune_choose), text!(tune_about_melody), text!(tune_about_classic)])
        .row([
            start(Launch::Melody).emoji("🎵").label(text!(tune_mode_melody)).style(Style::Primary),
            start(Launch::Classic).emoji("🎲").label(text!(tune_mode_classic)),
        ])
}
