//! What a button of a match asks for, and how it was pressed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Seat;

/// A press this soon after the screen has changed was aimed at what it showed before.
pub const REACTION_TIME: Duration = Duration::from_millis(400);

/// A game's action is typed when its button is drawn, and plain JSON when it is pressed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press<A = Value> {
    /// One of the game's own actions.
    Do(A),
    /// An action from a public message that is not the board.
    Elsewhere(A),
    Again,
    /// 🏳️, which only asks "are you sure?".
    Quit(Ask),
    /// The yes to an "are you sure?".
    Confirm(Confirmed<A>),
    /// The no to an "are you sure?".
    Cancel,
    /// A button that another release drew, and this one cannot read.
    #[serde(skip)]
    Unreadable,
}

/// Where 🏳️ asks a player who would give up their own game. Anyone else is asked privately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    OnBoard,
    Privately,
}

/// What a player has said yes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Confirmed<A> {
    /// One of the game's own actions.
    Do(A),
    /// Ending the match. A yes on the board counts only for the question that it was drawn for.
    Quit(Option<QuitQuestion>),
}

/// The seat that the board asks whether to give up, and the turn in which it asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuitQuestion(pub Seat, pub u32);

/// How a press follows its player's last one.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap<B = Press> {
    /// After a pause, or after someone else's press on the message.
    Single,
    /// Too soon for the player to have seen what their last press did, or that the button is new. `after` is
    /// the button of their last press, if it was on the same message.
    Quick { after: Option<B> },
}

impl<B> Tap<B> {
    /// The one rule for double taps: a quick press is ignored, unless it `may_follow` the last one.
    pub fn is_ignored(&self, may_follow: impl FnOnce(&B) -> bool) -> bool {
        matches!(self, Self::Quick { after } if !after.as_ref().is_some_and(may_follow))
    }

    /// Describes the last button in another way, or forgets it.
    pub fn and_then<C>(self, convert: impl FnOnce(B) -> Option<C>) -> Tap<C> {
        match self {
            Self::Single => Tap::Single,
            Self::Quick { after } => Tap::Quick { after: after.and_then(convert) },
        }
    }
}
