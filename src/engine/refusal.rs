//! The reasons for which a request is turned down.

use crate::text::{Text, text};

/// Why a request changed nothing. Part of ordinary play, and said privately.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Refusal {
    NotYourGame,
    NotYourTurn,
    Over,
    Gone,
    UnknownButton,
    /// A reason that belongs to one game or command.
    Rule(Text),
}

impl Refusal {
    pub fn text(&self) -> Text {
        match self {
            Self::NotYourGame => text!(not_your_game),
            Self::NotYourTurn => text!(not_your_turn),
            Self::Over => text!(game_is_over),
            Self::Gone => text!(game_is_gone),
            Self::UnknownButton => text!(unknown_button),
            Self::Rule(reason) => reason.clone(),
        }
    }
}
