//! What a button of a match asks for, and how it was pressed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Seat;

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
    Quit(Option<BoardQuestion>),
}

/// The seat that the board asks whether to give up, and the turn in which it asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardQuestion(pub Seat, pub u32);

/// How a press follows the one before it on the same message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tap {
    /// After a pause, or after someone else's.
    Single,
    /// The same player's, too soon for them to have read the message as it was redrawn.
    Quick,
    /// A quick press at the same place among the buttons.
    Double,
}
