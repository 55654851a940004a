//! The five pitches of a tune, their names, and the sound that plays them.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::tune::Row;
use crate::engine::Dice;
use crate::text::{Text, text};

/// 220 Hz, below which a phone's speaker gives little. Pitches count semitones above 55 Hz.
pub const AUDIBLE_BASE: u8 = 24;
pub const MIDDLE_C: u8 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Voice {
    Classic(Patch),
    Melody(Key),
}

/// Evenly spaced pitches, on a bare waveform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    /// The pitch of row 1.
    pub base: u8,
    /// Semitones from each row to the next.
    pub spacing: u8,
    pub waveform: Waveform,
    pub meter: Meter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key {
    /// The pitch of row 1.
    pub base: u8,
    pub scale: Scale,
    #[serde(default)]
    pub instrument: Instrument,
    #[serde(default)]
    pub tempo: Tempo,
}

impl Key {
    pub fn new(base: u8, scale: Scale) -> Self {
        Self { base, scale, instrument: Instrument::default(), tempo: Tempo::default() }
    }

    pub fn random(scale: Scale, dice: &mut Dice) -> Self {
        let instrument = Instrument::ALL[dice.random_range(0..Instrument::ALL.len())];
        Self { instrument, ..Self::new(dice.random_range(MIDDLE_C..MIDDLE_C + 10), scale) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tempo {
    Slow,
    #[default]
    Steady,
    Brisk,
}

impl Tempo {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Steady, Self::Brisk];

    /// How many times longer a column is than at a steady tempo.
    pub fn stretch(self) -> f64 {
        match self {
            Self::Slow => 1.25,
            Self::Steady => 1.0,
            Self::Brisk => 0.8,
        }
    }
}

/// The sound that plays a melody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instrument {
    #[default]
    Chimes,
    Flute,
    Arcade,
    Trumpet,
}

impl Instrument {
    pub const ALL: [Self; 4] = [Self::Chimes, Self::Flute, Self::Arcade, Self::Trumpet];
}

/// Five neighbouring notes of a scale, or five that a composer has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Major,
    MajorFromSol,
    Minor,
    Pentatonic,
    PentatonicFromSol,
    /// The semitones by which each of the other rows lies above the first.
    Typed([u8; 4]),
}

impl Scale {
    /// Those in which parlor writes tunes.
    pub const ALL: [Self; 5] =
        [Self::Major, Self::MajorFromSol, Self::Minor, Self::Pentatonic, Self::PentatonicFromSol];

    /// Each row's semitones above a do, or above the first of typed rows.
    pub fn degrees(self) -> [usize; 5] {
        match self {
            Self::Major => [0, 2, 4, 5, 7],
            Self::MajorFromSol => [7, 9, 11, 12, 14],
            Self::Minor => [9, 11, 12, 14, 16],
            Self::Pentatonic => [0, 2, 4, 7, 9],
            Self::PentatonicFromSol => [7, 9, 12, 14, 16],
            Self::Typed([second, third, fourth, fifth]) => {
                [0, second, third, fourth, fifth].map(usize::from)
            }
        }
    }

    /// The row on which a tune comes to rest: do, or la in a minor key.
    pub fn tonic(self) -> Row {
        match self {
            Self::Major | Self::Minor | Self::Pentatonic | Self::Typed(_) => Row::ALL[0],
            Self::PentatonicFromSol => Row::ALL[2],
            Self::MajorFromSol => Row::ALL[3],
        }
    }
}

impl Voice {
    /// In semitones above C0, which is 21 below 55 Hz.
    pub fn above_c0(self, row: Row) -> usize {
        self.pitch(row) + 21
    }

    fn pitch(self, row: Row) -> usize {
        match self {
            Self::Classic(Patch { base, spacing, .. }) => {
                usize::from(base) + usize::from(spacing) * row.index()
            }
            Self::Melody(Key { base, scale, .. }) => {
                usize::from(base) + scale.degrees()[row.index()] - scale.degrees()[0]
            }
        }
    }

    pub fn hertz(self, row: Row) -> f64 {
        55.0 * (self.pitch(row) as f64 / 12.0).exp2()
    }

    /// A row's semitones above C, and its octave if its name has one.
    pub fn note(self, row: Row) -> (usize, Option<usize>) {
        let semitone = |row| self.above_c0(row) % 12;
        let has_twin =
            Row::ALL.into_iter().any(|other| other != row && semitone(other) == semitone(row));
        let has_octave = has_twin || matches!(self, Self::Classic(_));
        (semitone(row), has_octave.then_some(self.above_c0(row) / 12))
    }

    /// The semitones from C up to the key's own do, if it has one.
    pub fn movable_do(self) -> Option<usize> {
        match self {
            Self::Classic(_) | Self::Melody(Key { scale: Scale::Typed(_), .. }) => None,
            Self::Melody(key) => Some((self.above_c0(Row::ALL[0]) - key.scale.degrees()[0]) % 12),
        }
    }

    pub fn syllable(self, row: Row) -> Option<Text> {
        Some(text!(tune_syllable, semitone = (self.above_c0(row) - self.movable_do()?) % 12))
    }

    pub fn name(self, row: Row) -> Text {
        let (semitone, octave) = self.note(row);
        let fixed = text!(tune_letter, semitone);
        match self.syllable(row) {
            Some(movable) => text!(tune_melody_row, movable, fixed),
            None => Text::Joined([fixed].into_iter().chain(octave.map(octave_name)).collect()),
        }
    }

    /// As [`Self::name`], but with no octave if the row is raised to be heard.
    pub fn audible_name(self, row: Row) -> Text {
        match self.octaves_too_low() {
            0 => self.name(row),
            _ => text!(tune_letter, semitone = self.note(row).0),
        }
    }

    /// The whole octaves by which the voice must be raised for a phone to play it.
    pub fn octaves_too_low(self) -> u8 {
        match self {
            Self::Classic(patch) => AUDIBLE_BASE.saturating_sub(patch.base).div_ceil(12),
            Self::Melody(_) => 0,
        }
    }

    pub fn audible(self) -> Self {
        match self {
            Self::Classic(patch) => {
                Self::Classic(Patch { base: patch.base + 12 * self.octaves_too_low(), ..patch })
            }
            Self::Melody(_) => self,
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

/// An octave's number, as the reader's language counts it. `scientific` is 4 at middle C.
pub fn octave_name(scientific: usize) -> Text {
    text!(tune_octave, scientific, french = scientific.saturating_sub(1))
}
