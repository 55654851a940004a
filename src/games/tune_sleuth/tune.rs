//! A tune: which row sounds in each column.

use serde::{Deserialize, Serialize};

pub const STEPS: usize = 16;

/// One of the five pitches, from 1 (the lowest) to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Row(u8);

impl Row {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Row {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|row| row.0 == number).ok_or("rows are 1 to 5")
    }
}

impl From<Row> for u8 {
    fn from(row: Row) -> u8 {
        row.0
    }
}

/// A note or a rest in each of 4, 8 or 16 columns, spread evenly over the 16 steps.
/// Stored as a player would type it, such as `13.5`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Notes(pub(super) Vec<Option<Row>>);

impl Notes {
    pub fn silence(columns: usize) -> Self {
        Self(vec![None; columns])
    }

    pub fn columns(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, column: usize) -> Option<Row> {
        self.0.get(column).copied().flatten()
    }

    /// How many columns hold a note.
    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn at_step(&self, step: usize) -> Option<Row> {
        let stride = STEPS / self.columns();
        if step.is_multiple_of(stride) { self.at(step / stride) } else { None }
    }
}
