//! The one authority over matches: it loads one, steps its game, and commits before anyone sees it.
//!
//! The referee is told the time, and never talks to Discord, so a test can drive it through
//! weeks of play in seconds.

mod again;
mod dailies;
mod draft;
mod figures;
mod inputs;
mod permits;
mod presses;
mod restores;
mod starts;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};

pub use inputs::Input;
pub use permits::Permit;
pub use presses::Request;

use crate::engine::{Context, Dice, Refusal, Reply};
use crate::ids::{ChannelId, InteractionId, MatchId, Place, ScopeId, ShardKey, Tables, UserId};
use crate::limiter::Limiter;

use crate::store::{self, Match, OPEN_MATCHES_MAX, Revision, Store, Task};

use crate::text::{Language, Name, text};
use crate::time::{MINUTE, Timestamp};

const STARTS_A_MINUTE: usize = 20;
const COPY_GAP: Duration = Duration::from_secs(3);
/// A conflict means that another step won, so this many in a row would be a fault.
const ATTEMPTS_MAX: usize = 8;

pub struct Referee {
    store: Store,
    dice: Mutex<Dice>,
    /// The secret from which each match's own dice are made.
    match_seed: [u8; 32],
    last_id: Mutex<MatchId>,
    starts: Limiter<UserId>,
    limits: permits::Limits,
    /// A repost or a bystander's 🔁 changes nothing in the match, so its version cannot stop a repeat.
    copies: Limiter<(UserId, MatchId)>,
}

/// Who is asking, where, and through which interaction.
#[derive(Clone, Debug)]
pub struct Caller {
    pub interaction: InteractionId,
    pub scope: ScopeId,
    /// Decides which process runs the timers of what they start.
    pub shard_key: ShardKey,
    /// Whether the bot is a member here, and so can post and edit by itself.
    pub has_bot: bool,
    /// The caller is in a DM with other people.
    pub is_in_group: bool,
    pub channel: ChannelId,
    /// The channel that `channel` is a thread of.
    pub parent_channel: Option<ChannelId>,
    pub user: UserId,
    pub name: Name,
    /// The caller has Manage Messages here.
    pub is_moderator: bool,
    pub language: Language,
    /// The language that a Community server has chosen for itself.
    pub server_language: Option<Language>,
    /// What the caller starts has no public board.
    pub is_private: bool,
}

impl Caller {
    /// Refuses in the bot's own DM, where there is nobody to invite.
    pub fn require_company(&self) -> std::result::Result<(), Refusal> {
        if self.scope.is_bots_dm(self.channel, self.is_in_group) {
            return Err(Refusal::Rule(text!(nobody_else_here)));
        }
        Ok(())
    }

    /// The language of what the caller makes public, where a manager may have `chosen` one.
    fn public_language(&self, chosen: Option<Language>) -> Language {
        chosen.or(self.server_language).unwrap_or(self.language)
    }

    pub fn tables(&self) -> Tables {
        Tables::of(self.scope, self.is_in_group)
    }
}

/// A match as it is stored after an input, and how to answer whoever caused that.
pub struct Ruling {
    pub stored: Arc<Match>,
    pub changed: bool,
    pub response: Response,
    /// The tasks that the input has put in the outbox and that are due at once.
    pub queued: Vec<Task>,
}

pub enum Response {
    Reply(Reply),
    /// A new match, which either takes over the pressed message or needs one of its own.
    Started {
        id: MatchId,
        in_place: bool,
    },
    /// The pressed message now belongs to another match; draw that one.
    Superseded(MatchId),
    /// The pressed message is an old copy of the board, which is now here.
    Moved(Place),
    /// The presser has declined this person's invitation. Redraw the board, and offer to block them.
    Declined(UserId),
    Refused(Refusal),
}

impl Ruling {
    fn unchanged(stored: Match, response: Response) -> Self {
        Self { stored: Arc::new(stored), changed: false, response, queued: Vec::new() }
    }

    fn changed(stored: Match, response: Response) -> Self {
        Self { changed: true, ..Self::unchanged(stored, response) }
    }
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
    pub fn new(store: Store, mut dice: Dice) -> Self {
        Self {
            store,
            match_seed: dice.random(),
            dice: Mutex::new(dice),
            last_id: Mutex::new(MatchId(0)),
            starts: Limiter::new(STARTS_A_MINUTE, MINUTE),
            limits: permits::Limits::default(),
            copies: Limiter::new(1, COPY_GAP),
        }
    }

    /// Applies an input. It starts again from the load whenever another step was saved first.
    pub async fn apply(&self, id: MatchId, mut input: Input, now: Timestamp) -> Result<Ruling> {
        for _ in 1..ATTEMPTS_MAX {
            match self.attempt(id, &mut input, now).await {
                Err(Error::Store(store::Error::Conflict)) => {}
                settled => return settled,
            }
        }
        self.attempt(id, &mut input, now).await
    }

    /// The language of what the caller makes public.
    pub async fn public_language(&self, caller: &Caller) -> Result<Language> {
        Ok(caller.public_language(self.store.setup(caller.scope).await?.settings.language))
    }

    /// Dice for the next step of a match. They do not depend on what other matches have done meanwhile.
    pub fn dice_for(&self, stored: &Match) -> Dice {
        let mut dice = Dice::from_seed(self.match_seed);
        dice.set_stream(stored.id.salt() << 42 ^ stored.version.cast_unsigned());
        dice
    }

    /// Dice for what belongs to no match yet, such as setting one up.
    pub fn dice(&self) -> Dice {
        Dice::from_rng(&mut *self.dice.lock())
    }

    async fn load(&self, id: MatchId, seen_from: Option<ScopeId>) -> Result<Match> {
        Ok(self.store.load(id, seen_from).await?.ok_or(Refusal::Gone)?)
    }

    /// The store enforces the limit on open matches; a player should hear of it as a refusal.
    async fn save_for(&self, caller: &Caller, revisions: Vec<Revision>) -> Result<()> {
        self.store.save(revisions).await.map_err(|error| match error {
            store::Error::TooManyOpen(user) if user == caller.user => {
                Refusal::Rule(text!(too_many_open, games = OPEN_MATCHES_MAX)).into()
            }
            store::Error::TooManyOpen(_) => {
                Refusal::Rule(text!(opponent_has_too_many_open, games = OPEN_MATCHES_MAX)).into()
            }
            store::Error::AlreadyInvited => Refusal::Rule(text!(rules_already_invited)).into(),
            fault => fault.into(),
        })
    }

    /// The context for a match's next step.
    fn context_for(&self, stored: &Match, now: Timestamp) -> Context<'static> {
        Context::new(now, self.dice_for(stored))
    }

    fn context(&self, now: Timestamp) -> Context<'static> {
        Context::new(now, self.dice())
    }
}

#[cfg(test)]
mod tests;
