//! The reasons for which a request is turned down.

/// Why a request changed nothing. Part of ordinary play, and said privately.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This isn't your game. `/help` shows how to start your own.")]
    NotYourGame,
    #[error("It's not your turn.")]
    NotYourTurn,
    #[error("This game is over.")]
    Over,
    #[error("This game has moved to a newer message. `/games` has the link.")]
    Moved,
    #[error("This game is no longer on record. `/help` shows how to start a new one.")]
    Gone,
    #[error("I don't know that button. `/games` lists your open games.")]
    UnknownButton,
    #[error(
        "You have {0} games open here, which is the most. Finish one, or give one up in `/games`."
    )]
    TooManyOpen(usize),
    #[error("Your opponent has {0} games open here, which is the most.")]
    OpponentHasTooManyOpen(usize),
    #[error("You can {0} {1} times a minute. Try again in a moment.")]
    TooOften(&'static str, usize),
    /// A reason that belongs to one game or command.
    #[error("{0}")]
    Rule(String),
}

impl Refusal {
    pub fn rule(reason: impl Into<String>) -> Self {
        Self::Rule(reason.into())
    }
}
