//! A phrase: notes of any pitch and length, in Melody's voice. Questions are asked with these.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{opus, synth};
use crate::engine::{Attachment, Dice, Recording};

/// Enough for the harmonics that a phone's speaker gives, in a file that a slow connection can fetch.
const RATE: u32 = 16_000;
/// Keeps a damaged state from asking for hours of sound.
const NOTE_MILLIS_MAX: u16 = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    notes: Vec<Note>,
    /// Tells this phrase's files from any other's. Drawn apart from the notes, so it gives nothing away.
    take: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Hundredths of a semitone above middle C; None for a rest.
    pub cents: Option<i16>,
    pub millis: u16,
}

impl Note {
    pub fn new(semitones: i16, millis: u16) -> Self {
        Self { cents: Some(semitones * 100), millis }
    }
}

impl Phrase {
    pub fn new(notes: impl IntoIterator<Item = Note>, dice: &mut Dice) -> Self {
        Self { notes: notes.into_iter().collect(), take: dice.random() }
    }

    fn samples(&self, rate: u32) -> Vec<i16> {
        let hertz = |cents: i16| 440.0 * ((f64::from(cents) - 900.0) / 1200.0).exp2();
        let seconds = |note: &Note| f64::from(note.millis.min(NOTE_MILLIS_MAX)) / 1000.0;
        self.notes
            .iter()
            .flat_map(|note| synth::lone_note(note.cents.map(hertz), seconds(note), rate))
            .collect()
    }

    pub fn sound(&self) -> Attachment {
        let phrase = self.clone();
        Attachment::new(format!("tune-{:08x}.wav", self.take), "audio/wav", move || {
            synth::wav(&phrase.samples(RATE), RATE)
        })
    }

    pub fn voice_message(&self) -> Attachment<Recording> {
        let phrase = self.clone();
        Attachment::new(format!("voice-{:08x}.ogg", self.take), "audio/ogg", move || {
            opus::record(&phrase.samples(opus::RATE))
        })
    }
}
