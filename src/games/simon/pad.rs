//! The four pads.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::engine::Dice;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    Red,
    Yellow,
    Green,
    Purple,
}

impl Pad {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Purple];

    pub fn random(dice: &mut Dice) -> Self {
        Self::ALL[dice.random_range(0..4)]
    }

    pub fn emoji(self) -> &'static str {
        ["🔴", "🟡", "🟢", "🟣"][self as usize]
    }

    pub fn colour(self) -> Text {
        match self {
            Self::Red => text!(pad_red),
            Self::Yellow => text!(pad_yellow),
            Self::Green => text!(pad_green),
            Self::Purple => text!(pad_purple),
        }
    }
}
