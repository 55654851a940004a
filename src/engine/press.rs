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
    /// The same, from a public message that is not the board.
    Elsewhere(A),
    /// The first press of 🏳️.
    Arm,
    /// The second press of 🏳️, which counts only for the arming that it was drawn for.
    Confirm(Armed),
    Again,
    /// A 🏳️ that asks its question privately.
    Quit,
    /// The two answers to that question.
    End,
    Cancel,
}

/// The seat that pressed 🏳️ once, and the turn in which it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armed(pub Seat, pub u32);

/// How a press follows the one before it on the same message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tap {
    /// After a pause, or after someone else's.
    Single,
    /// The same player's, too soon for them to have read the message as it was redrawn.
    Quick,
    /// As quick, and at the same place among the buttons.
    Double,
}
