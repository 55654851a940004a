//! Classic's tunes and voices, which are drawn by lot.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::tune::{Notes, Row, STEPS};
use super::voice::{AUDIBLE_BASE, Meter, Patch, Waveform};
use crate::engine::Dice;

const NOTES_MIN: usize = 4;

pub fn level(level: u8, dice: &mut Dice) -> (Notes, Patch) {
    let notes = match level {
        ..=3 => notes(4, |_| 8, dice),
        4..=6 => notes(8, |_| 8, dice),
        7..=9 => notes(STEPS, |step| if step % 2 == 0 { 8 } else { 1 }, dice),
        10.. => notes(STEPS, |_| 7, dice),
    };
    (notes, patch(if level <= 3 { AUDIBLE_BASE..=48 } else { 0..=60 }, dice))
}

/// How many notes make a board look full. It depends on the level alone, so it gives nothing away.
pub fn full_board(level: u8) -> usize {
    match level {
        ..=3 => 4,
        4..=9 => 8,
        10.. => 12,
    }
}

/// `eighths` gives each column's chance of holding a note.
fn notes(columns: usize, eighths: fn(usize) -> u32, dice: &mut Dice) -> Notes {
    loop {
        let draw = |column| dice.random_ratio(eighths(column), 8).then(|| pick(Row::ALL, dice));
        let notes = Notes((0..columns).map(draw).collect());
        if notes.0.iter().flatten().count() >= NOTES_MIN {
            return notes;
        }
    }
}

fn patch(bases: RangeInclusive<u8>, dice: &mut Dice) -> Patch {
    Patch {
        base: dice.random_range(bases),
        spacing: dice.random_range(1..=5),
        waveform: pick(Waveform::ALL, dice),
        meter: pick(Meter::ALL, dice),
    }
}

fn pick<T: Copy, const N: usize>(choices: [T; N], dice: &mut Dice) -> T {
    choices[dice.random_range(0..N)]
}
