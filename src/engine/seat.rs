//! Who plays a match, and who a screen is for.

use serde::{Deserialize, Serialize};

/// A place in a match, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "Written", into = "Written")]
pub struct Seat(pub u8);

/// Whoever has pressed a button: a seat, or None for a bystander.
pub type Actor = Option<Seat>;

impl Seat {
    /// Started the match.
    pub const HOST: Self = Self(0);
    pub const GUEST: Self = Self(1);

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The other seat, in a game for two.
    pub fn other(self) -> Self {
        if self == Self::HOST { Self::GUEST } else { Self::HOST }
    }
}

/// Stored states and posted buttons call the first two seats by name.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Written {
    Host,
    Guest,
    #[serde(untagged)]
    Number(u8),
}

impl From<Written> for Seat {
    fn from(written: Written) -> Self {
        match written {
            Written::Host => Self::HOST,
            Written::Guest => Self::GUEST,
            Written::Number(number) => Self(number),
        }
    }
}

impl From<Seat> for Written {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::HOST => Self::Host,
            Seat::GUEST => Self::Guest,
            Seat(number) => Self::Number(number),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everyone in the channel.
    Public,
    /// One player, privately.
    Seat(Seat),
    /// Someone who has no seat, privately, and whether they have asked for shapes.
    Bystander { shapes: bool },
}
