//! What a view may know beyond its game's state.

use serde::{Deserialize, Serialize};

use super::{Button, Name, Press, Run, Seat, Style, countdown};
use crate::clock::Timestamp;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub names: [Name; 2],
    /// A player has asked for shapes in place of colours.
    pub shapes: bool,
    pub summary: Summary,
    pub deadline: Option<Timestamp>,
    pub armed: Option<Armed>,
}

/// Where a finished match leaves its players.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Each seat's rating before and after.
    pub ratings: [Option<(f64, f64)>; 2],
    /// The host's personal best.
    pub best: Option<Run>,
    /// The host's days in a row.
    pub streak: Option<i64>,
}

/// The seat that pressed 🏳️ once, and the turn in which it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armed(pub Seat, pub u32);

impl Scene {
    pub fn name(&self, seat: Seat) -> &Name {
        &self.names[seat.index()]
    }

    /// The deadline, as a time that counts down by itself.
    pub fn countdown(&self) -> String {
        self.deadline.map(countdown).unwrap_or_default()
    }

    pub fn flag_button(&self) -> Button {
        match self.armed {
            None => Button::new(&<Press>::Arm).emoji("🏳️"),
            Some(armed) => Button::new(&<Press>::Confirm(armed))
                .emoji("🏳️")
                .label("Sure?")
                .style(Style::Danger),
        }
    }

    /// The question that goes with an armed 🏳️.
    pub fn flag_line(&self) -> Option<String> {
        self.armed.map(|Armed(seat, _)| {
            format!("🏳️ {}, press again to give up, or play on.", self.name(seat))
        })
    }
}
