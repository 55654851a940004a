//! A tune, and four drawn shapes of which one is its own.

use std::cmp::Ordering;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::melody;
use super::sequencer::Sequencer;
use super::tune::{Notes, Row};
use super::voice::Voice;
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    /// The sequencer holds the tune, and makes its files.
    pub sequencer: Sequencer,
    shapes: Vec<Notes>,
}

/// Whether each note is above or below the last, which is what anyone can hear.
fn contour(notes: &Notes) -> Vec<Ordering> {
    notes.0.windows(2).map(|pair| pair[1].cmp(&pair[0])).collect()
}

impl Lineup {
    /// All four are composed alike, and the answer is drawn last, so the shapes give nothing away.
    pub fn new(level: u8, dice: &mut Dice) -> Self {
        let mut tunes = Vec::new();
        while tunes.len() < 4 {
            let (notes, key) = melody::level(level, dice);
            if tunes.iter().all(|(other, _)| contour(other) != contour(&notes)) {
                tunes.push((notes, key));
            }
        }
        let (tune, key) = tunes[dice.random_range(0..tunes.len())].clone();
        Self {
            sequencer: Sequencer::new(tune, Voice::Melody(key), dice),
            shapes: tunes.into_iter().map(|(notes, _)| notes).collect(),
        }
    }

    pub fn answer(&self) -> usize {
        self.shapes.iter().position(|shape| *shape == self.sequencer.tune).unwrap_or(0)
    }

    /// A bar for each note, as tall as the note is high.
    pub fn shapes(&self) -> impl Iterator<Item = String> {
        let bar = |row: &Row| ["▁", "▃", "▄", "▆", "█"][row.index()];
        let bars = move |notes: &Notes| Vec::from_iter(notes.0.iter().flatten().map(bar)).join(" ");
        self.shapes.iter().map(bars)
    }
}
