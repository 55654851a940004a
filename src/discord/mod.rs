//! The Discord side: interactions come in by the gateway, and screens go out as messages.

mod asides;
mod background;
mod button_id;
mod commands;
mod dispatch;
mod drawing;
mod easel;
mod gateway;
mod interaction;
mod jobs;
mod message;
mod notices;
mod permissions;
mod presses;
mod redraws;
mod responder;
mod rest;
mod roster;
mod startup;
mod wakes;

use std::sync::Arc;

pub use startup::run;

use crate::ids::UserId;
use crate::limiter::Limiter;
use crate::ops::Metrics;
use crate::referee::{self, Lanes, Referee};
use crate::store::{self, Store};

/// What every task shares. None of it is a game's state: losing all of it loses no move.
struct Bot {
    user: UserId,
    privacy_url: Option<reqwest::Url>,
    rest: rest::Rest,
    store: Store,
    referee: Referee,
    lanes: Lanes,
    easels: easel::Easels,
    jobs: jobs::Jobs,
    pulses: gateway::Pulses,
    inbox: dispatch::Inbox,
    background: background::Background,
    commands: commands::Commands,
    /// By challenger and target.
    pings: Limiter<(UserId, UserId)>,
    metrics: Arc<Metrics>,
}

/// Why something that was asked for did not happen.
#[derive(Debug, thiserror::Error)]
enum Error {
    /// Ordinary play: the player is told why.
    #[error(transparent)]
    Refused(#[from] crate::games::Refusal),
    #[error("a limit on work in progress was reached")]
    Busy,
    #[error(transparent)]
    Store(store::Error),
    #[error(transparent)]
    Discord(#[from] rest::Fault),
    #[error("{0}")]
    Bug(String),
}

type Result<T> = std::result::Result<T, Error>;

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Busy => Self::Busy,
            fault => Self::Store(fault),
        }
    }
}

impl From<referee::Error> for Error {
    fn from(error: referee::Error) -> Self {
        match error {
            referee::Error::Refused(refusal) => refusal.into(),
            referee::Error::Store(fault) => fault.into(),
        }
    }
}

/// Turns a panic in `work` into an error, so that it spoils one request and no more.
async fn contained<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(work)).await;
    outcome.unwrap_or_else(|_| Err(Error::Bug("it panicked".into())))
}
