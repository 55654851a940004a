//! Draws a level's tune and voice by lot.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::tune::{AUDIBLE_BASE, Meter, Notes, Row, STEPS, Voice, Waveform};
use crate::engine::Dice;

const NOTES_MIN: usize = 4;

pub fn level(level: u8, dice: &mut Dice) -> (Notes, Voice) {
    let notes = match level {
        ..=3 => notes(4, |_| 8, dice),
        4..=6 => notes(8, |_| 8, dice),
        7..=9 => notes(STEPS, |step| if step % 2 == 0 { 8 } else { 1 }, dice),
        10.. => notes(STEPS, |_| 7, dice),
    };
    (notes, voice(if level <= 3 { AUDIBLE_BASE..=48 } else { 0..=60 }, dice))
}

pub fn daily(dice: &mut Dice) -> (Notes, Voice) {
    (notes(8, |_| 8, dice), voice(AUDIBLE_BASE..=AUDIBLE_BASE + 12, dice))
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

fn voice(bases: RangeInclusive<u8>, dice: &mut Dice) -> Voice {
    Voice {
        base: dice.random_range(bases),
        spacing: dice.random_range(1..=5),
        waveform: pick(Waveform::ALL, dice),
        meter: pick(Meter::ALL, dice),
    }
}

fn pick<T: Copy, const N: usize>(choices: [T; N], dice: &mut Dice) -> T {
    choices[dice.random_range(0..N)]
}
