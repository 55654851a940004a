//! The parts that benchmarks time by themselves. This is not an interface for other crates.

use rand::SeedableRng;

use crate::engine::{Attachment, Dice};
use crate::games::connect_four::{Problem, replay};
use crate::games::tune_sleuth::Sequencer;

pub use crate::games::connect_four::solver::Solver;

/// Makes a Connect Four puzzle from `seed`, and returns its moves.
pub fn puzzle(goal: u8, seed: u64) -> String {
    Problem::new(goal, &mut Dice::seed_from_u64(seed)).start.into()
}

/// The GIF of a game, if `moves` are one.
pub fn replay(moves: &str) -> Option<Vec<u8>> {
    Some(replay::of_game(&moves.parse().ok()?))
}

/// Draws a Tune Sleuth level from `seed`, and renders its WAV files.
pub fn level_audio(is_melody: bool, level: u8, seed: u64) -> Vec<Vec<u8>> {
    let sequencer = Sequencer::for_level(is_melody, level, &mut Dice::seed_from_u64(seed));
    sequencer.sounds("bench").iter().map(Attachment::render).collect()
}

/// As [`level_audio`], for the level's voice message.
pub fn voice_message(is_melody: bool, level: u8, seed: u64) -> Vec<u8> {
    Sequencer::for_level(is_melody, level, &mut Dice::seed_from_u64(seed))
        .voice_message("bench")
        .render()
        .ogg
}
