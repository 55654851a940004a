//! The one authority over matches: it loads one, steps its game, and commits before anyone sees it.
//!
//! The referee is told the time, and never talks to Discord, so a test can drive it through
//! weeks of play in seconds.

mod again;
mod dailies;
mod draft;
mod lanes;
mod presses;
mod starts;
mod wakes;
mod workers;

use std::time::Duration;

use parking_lot::Mutex;
use rand::SeedableRng;
use serde_json::Value;

pub use lanes::{Lanes, Ticket};
pub use presses::Request;
pub use workers::{Workers, spare_cores};

use crate::clock::{MINUTE, Timestamp};
use crate::games::{Dice, Form, Name, Refusal, Screen, Step};
use crate::ids::{ChannelId, GuildId, InteractionId, MatchId, UserId};
use crate::limiter::Limiter;
use crate::store::{self, Match, OPEN_MATCHES_MAX, Revision, Store};

const STARTS_A_MINUTE: usize = 20;
const SOUNDS_A_MINUTE: usize = 20;
const DOUBLE_TAP: Duration = Duration::from_secs(3);
/// A conflict means that another step won, so this many in a row would be a fault.
const ATTEMPTS_MAX: usize = 8;

pub struct Referee {
    store: Store,
    dice: Mutex<Dice>,
    starts: Limiter<UserId>,
    sounds: Limiter<UserId>,
    /// A repost or a bystander's 🔁 changes nothing in the match, so its version cannot stop a double tap.
    copies: Limiter<(UserId, MatchId)>,
}

/// Who is asking, where, and through which interaction.
#[derive(Clone, Debug)]
pub struct Caller {
    pub interaction: InteractionId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub user: UserId,
    pub name: Name,
}

/// A match as it is stored after a press, and how to answer that press.
pub struct Ruling {
    pub game: Match,
    pub response: Response,
}

pub enum Response {
    /// Redraw the pressed message.
    Board,
    /// A private message. `subject` draws it again while the screen is unfinished.
    Aside {
        screen: Screen,
        subject: Value,
        replaces: bool,
    },
    Announce(Screen),
    Form(Form),
    /// A new match, which either takes over the pressed message or needs one of its own.
    Started {
        game: Box<Match>,
        in_place: bool,
    },
    /// The pressed message now belongs to another match; draw that one.
    Superseded(MatchId),
    Refused(Refusal),
    /// This press, or its twin, has been dealt with already.
    Repeat,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Referee {
    pub fn new(store: Store, dice: Dice) -> Self {
        Self {
            store,
            dice: Mutex::new(dice),
            starts: Limiter::new(STARTS_A_MINUTE, MINUTE),
            sounds: Limiter::new(SOUNDS_A_MINUTE, MINUTE),
            copies: Limiter::new(1, DOUBLE_TAP),
        }
    }

    pub async fn load(&self, id: MatchId, venue: Option<GuildId>) -> Result<Match> {
        Ok(self.store.load(id, venue).await?.ok_or(Refusal::Gone)?)
    }

    /// The store enforces the limit on open matches; a player should hear of it as a refusal.
    async fn save_for(&self, caller: &Caller, revisions: Vec<Revision>) -> Result<()> {
        self.store.save(revisions).await.map_err(|error| match error {
            store::Error::TooManyOpen(user) if user == caller.user => {
                Refusal::TooManyOpen(OPEN_MATCHES_MAX).into()
            }
            store::Error::TooManyOpen(_) => {
                Refusal::OpponentHasTooManyOpen(OPEN_MATCHES_MAX).into()
            }
            fault => fault.into(),
        })
    }

    fn step(&self, now: Timestamp) -> Step {
        Step { now, dice: Dice::from_rng(&mut *self.dice.lock()), typed: String::new() }
    }
}

/// Runs `attempt` again, from its load onwards, whenever another step was saved first.
async fn retrying<T, F: Future<Output = Result<T>>>(mut attempt: impl FnMut() -> F) -> Result<T> {
    for _ in 1..ATTEMPTS_MAX {
        match attempt().await {
            Err(Error::Store(store::Error::Conflict)) => {}
            settled => return settled,
        }
    }
    attempt().await
}

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
