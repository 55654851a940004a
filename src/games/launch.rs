//! Buttons that start a game, from any message.

use serde::{Deserialize, Serialize};

use super::DailyGame;
use super::connect_four::Moves;
use super::party::Selection;
use crate::engine::{Button, Owner};

/// Its JSON is part of the button's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// An open challenge.
    ConnectFour,
    Computer,
    Puzzle,
    Simon,
    Melody,
    Tournament,
    Daily(DailyGame),
    /// Connect Four against Perfect, as whoever is to play after these moves.
    Retry(Moves),
    /// With so many rounds.
    Party(Selection, u8),
}

impl Launch {
    pub fn button(self) -> Button {
        #[derive(Serialize)]
        struct Request {
            launch: Launch,
        }
        Button::new(&Request { launch: self }).owned_by(Owner::Nobody)
    }
}
