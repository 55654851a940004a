//! The ways in which the store fails.

use crate::engine::Unreadable;
use crate::ids::{MatchId, UserId};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the match changed while it was being saved")]
    Conflict,
    #[error("a player has too many open matches")]
    TooManyOpen(UserId),
    #[error("the same invitation is open already")]
    AlreadyInvited,
    #[error("match {0} cannot be read: {1}")]
    Unreadable(MatchId, Unreadable),
    #[error("stored data is damaged: {0}")]
    Damaged(String),
    #[error("the write was abandoned: {0}")]
    Abandoned(String),
    #[error("a statement panicked")]
    Panicked,
    #[error("too many statements are waiting")]
    Busy,
    #[error("the database did not answer in time")]
    TimedOut,
    #[error(
        "its file has been deleted, moved or replaced. Put it back, or stop parlor and restore a backup with `parlor restore FILE`"
    )]
    FileGone,
    #[error("the database is closed")]
    Closed,
    #[error(transparent)]
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        const POSTGRES_DEADLOCK: &str = "40P01";
        // The transaction has been undone whole, so it can be tried again like any that lost a race.
        match error.as_database_error().and_then(|error| error.code()) {
            Some(code) if code == POSTGRES_DEADLOCK => Self::Conflict,
            _ => Self::Database(error),
        }
    }
}

pub type Result<T> = std::result::Result<T, Error>;
