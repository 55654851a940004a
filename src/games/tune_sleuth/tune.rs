//! A tune: which row sounds in each column, and the voice that plays it.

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

    pub fn at_step(&self, step: usize) -> Option<Row> {
        let stride = STEPS / self.columns();
        self.at(step / stride).filter(|_| step.is_multiple_of(stride))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voice {
    /// Row 1, in semitones above 55 Hz.
    pub base: u8,
    /// Semitones from each row to the next.
    pub spacing: u8,
    pub waveform: Waveform,
    pub meter: Meter,
}

/// 220 Hz, below which a phone's speaker gives little.
pub const AUDIBLE_BASE: u8 = 24;

impl Voice {
    fn semitones(self, row: Row) -> usize {
        usize::from(self.base) + usize::from(self.spacing) * row.index()
    }

    pub fn hertz(self, row: Row) -> f64 {
        55.0 * (self.semitones(row) as f64 / 12.0).exp2()
    }

    /// As `C♯4`.
    pub fn note_name(self, row: Row) -> String {
        const NAMES: [&str; 12] = ["C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"];
        // 55 Hz is A1, which is 21 semitones above C0.
        let above_c0 = self.semitones(row) + 21;
        format!("{}{}", NAMES[above_c0 % 12], above_c0 / 12)
    }

    /// The same voice, raised by whole octaves until a phone can play it.
    pub fn audible(self) -> Self {
        Self {
            base: self.base + AUDIBLE_BASE.saturating_sub(self.base).next_multiple_of(12),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

impl Waveform {
    pub const ALL: [Self; 4] = [Self::Sine, Self::Triangle, Self::Square, Self::Sawtooth];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    FourFour,
    TwoTwo,
    ThreeThreeTwo,
    ThreeTwoThree,
    TwoThreeThree,
}

impl Meter {
    pub const ALL: [Self; 5] = [
        Self::FourFour,
        Self::TwoTwo,
        Self::ThreeThreeTwo,
        Self::ThreeTwoThree,
        Self::TwoThreeThree,
    ];

    pub fn name(self) -> &'static str {
        ["4/4", "2/2", "3+3+2/8", "3+2+3/8", "2+3+3/8"][self as usize]
    }

    /// Whether `step` starts a group. An eighth note is two steps.
    pub fn accents(self, step: usize) -> bool {
        let starts: &[usize] = match self {
            Self::FourFour => &[0, 4, 8, 12],
            Self::TwoTwo => &[0, 8],
            Self::ThreeThreeTwo => &[0, 6, 12],
            Self::ThreeTwoThree => &[0, 6, 10],
            Self::TwoThreeThree => &[0, 4, 10],
        };
        starts.contains(&step)
    }
}
