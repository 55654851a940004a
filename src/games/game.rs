//! The trait that every game implements.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Form, Job, Leaderboard, Refusal, Scene, Score, Screen};
use crate::clock::Timestamp;

/// A game's whole state, as plain data. It knows seats, never user ids or names.
pub trait Game: Serialize + DeserializeOwned + Send + Sync + Sized + 'static {
    /// Names the game in the database, and so never changes.
    const KIND: &'static str;
    /// Raise this when the state gains something that an older parlor could not read.
    /// The state's `Deserialize` must go on reading every earlier format.
    const FORMAT: i64 = 1;
    const NAME: &'static str;
    const HELP: &'static str;
    const LEADERBOARDS: &'static [Leaderboard] = &[];

    /// What a button asks for. Its JSON is part of the button's id, so it stays readable for ever.
    /// It says what it meant when it was drawn, so that a stale press can be told from a fresh one.
    type Action: Serialize + DeserializeOwned;
    /// What this game's jobs produce; `()` if it has none.
    type Finding: Send + 'static;

    fn stage(&self) -> Stage;

    /// Applies an action by a seat, or by a bystander. A refusal changes nothing.
    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Self::Action,
        step: &mut Step,
    ) -> Result<Reply<Self::Action>, Refusal>;

    /// Ends an open game at the wish of `seat`.
    fn give_up(&mut self, seat: Seat);

    /// How long an open game waits for its next action.
    fn patience(&self) -> Duration;

    /// Ends an open game whose patience has run out.
    fn expire(&mut self);

    fn view(&self, scene: &Scene) -> Screen;

    /// The results so far. One that changes replaces the one recorded before.
    fn scores(&self) -> Vec<Score>;

    /// Answers 🔁 on a finished game.
    fn again(&mut self, _actor: Option<Seat>, _step: &mut Step) -> Result<Again<Self>, Refusal> {
        Err(Refusal::Over)
    }

    /// Draws what a [`Reply`] other than the board names.
    fn aside(&self, _subject: &Self::Action, _scene: &Scene) -> Option<Screen> {
        None
    }

    /// The seat to ping if this turn lasts longer than the given time.
    fn notice_after(&self) -> Option<(Seat, Duration)> {
        None
    }

    /// When the game next moves on by itself.
    fn alarm(&self) -> Option<Timestamp> {
        None
    }

    fn on_alarm(&mut self, _now: Timestamp) {}

    /// Whether the game waits to hear that its view has reached the players.
    fn awaits_showing(&self) -> bool {
        false
    }

    fn on_shown(&mut self, _now: Timestamp) {}

    /// Work that is too slow for a step. It is asked for until its finding arrives.
    fn job(&self) -> Option<Job<Self::Finding>> {
        None
    }

    fn on_finding(&mut self, _finding: Self::Finding) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// Started the match.
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The guest's seat is on offer. A bystander whose action starts play takes it.
    Inviting,
    Playing,
    Over,
}

pub type Dice = rand::rngs::ChaCha8Rng;

/// All that a step may know of the world outside the game.
pub struct Step {
    pub now: Timestamp,
    pub dice: Dice,
    /// What the player typed, when the action comes from a [`Form`].
    pub typed: String,
}

/// How to answer an action. `A` names something for [`Game::aside`] to draw.
pub enum Reply<A> {
    /// Redraw the board. With the state unchanged, this is the answer to a stale press.
    Board,
    /// A new private message.
    Aside(A),
    /// Redraw the private message that was pressed.
    AsideAgain(A),
    /// A new public message.
    Announce(A),
    Form(Form),
}

/// What 🔁 leads to.
pub enum Again<G> {
    /// Nothing new yet; redraw the board.
    Wait,
    /// A game for the presser alone. It takes over the message if the old game was theirs alone.
    Fresh(G),
    /// A game for the same seats, in a new message.
    Rematch(G),
}
