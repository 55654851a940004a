//! The parts that benchmarks time by themselves. This is not an interface for other crates.

use rand::SeedableRng;

use crate::engine::{Attachment, Dice};
use crate::games::tune_sleuth::Sequencer;

pub use crate::games::connect_four::solver::Solver;

/// Draws a Tune Sleuth level from `seed`, and renders its WAV files.
pub fn level_audio(level: u8, seed: u64) -> Vec<Vec<u8>> {
    let sequencer = Sequencer::for_level(level, &mut Dice::seed_from_u64(seed));
    sequencer.sounds("bench").iter().map(Attachment::render).collect()
}
