//! Matches that start other matches, as a tournament does, and hear how they go.

use serde::{Deserialize, Serialize};

use super::{Play, Seat};

pub struct Child {
    pub play: Box<dyn Play>,
    /// The parent's seat for each of the child's.
    pub seats: Vec<Seat>,
}

/// What a parent hears of a child. It may hear the same twice.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Its board is at this link.
    Posted(String),
    /// There is nowhere that the bot may post its board.
    Unpostable,
    Ended(Ending),
}

/// How a match ended, in its own seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won(Seat),
    Drawn,
    /// This seat never moved.
    Absent(Seat),
    Void,
}
