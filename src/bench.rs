//! The parts that benchmarks time by themselves. This is not an interface for other crates.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use crate::engine::{Attachment, Context, Dice, Ending, Event, Game, News, Seat};
use crate::games::connect_four::{Problem, TimeControl, replay};
use crate::games::tournament::{self, Plan, Tournament};
use crate::games::tune_sleuth::Sequencer;
use crate::time::Timestamp;

pub use crate::games::connect_four::solver::Solver;

/// Makes a Connect Four puzzle from `seed`, and returns its moves.
pub fn puzzle(goal: u8, seed: u64) -> String {
    Problem::new(goal, &mut Dice::seed_from_u64(seed)).start.into()
}

/// Plays nine Swiss rounds among 64, and returns how long each took to pair.
pub fn swiss_pairings(seed: u64) -> Vec<Duration> {
    let (mut dice, now) = (Dice::seed_from_u64(seed), Timestamp(0));
    let mut cx = Context::new(now, Dice::seed_from_u64(seed));
    let mut tournament =
        Tournament::new(Plan::Swiss { rounds: Some(9) }, TimeControl::Day, None, &mut cx);
    (0..64).for_each(|_| drop(tournament.act(None, tournament::Action::Join, &mut cx)));
    let round = |_| {
        let start = Instant::now();
        tournament.on(Event::Alarm, &mut cx);
        let took = start.elapsed();
        for game in std::mem::take(&mut cx.effects.children) {
            let ending = Ending::Won(Seat(dice.random_range(0..2)));
            tournament.on(Event::Child(game.key, News::Ended(ending)), &mut cx);
        }
        took
    };
    (0..9).map(round).collect()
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
