//! What an extra makes of a message. It goes by marks and sounds, so any language will do.

use std::ops::Range;

use super::standard;
use crate::sandbox::Message;
use crate::sandbox::validate::items;

const COLUMNS: usize = 7;
const ROWS: usize = 6;
/// Each side's discs, in colours and in shapes, plain and marked.
const SIDES: [&str; 2] = ["🔴🟥❌❎", "🟡🟨🔷🟦"];

pub fn title(message: &Message) -> &str {
    message.embeds[0]["title"].as_str().unwrap_or_default()
}

pub fn body(message: &Message) -> String {
    standard::text(message.embeds[0]["description"].as_str().unwrap_or_default())
}

/// The id of the button whose emoji or label starts with `face`, if it can be pressed.
pub fn button<'a>(message: &'a Message, face: &str) -> Option<&'a str> {
    let mut buttons = items(&message.components).iter().flat_map(|row| items(&row["components"]));
    let found = buttons.find(|button| {
        let shown =
            button["emoji"]["name"].as_str().map(standard::emoji).or(button["label"].as_str());
        button["disabled"] != true && shown.is_some_and(|shown| shown.starts_with(face))
    });
    found?["custom_id"].as_str()
}

/// The pads in some text, whether they are drawn as colours or as shapes.
pub fn pads(text: &str) -> Vec<char> {
    text.chars().filter(|&pad| "🔴🟡🟢🟣🟨💚🍇".contains(pad)).collect()
}

/// What follows each of the letters A to D.
pub fn options(body: &str) -> Vec<&str> {
    let option = |letter| body.lines().find_map(|line| line.strip_prefix(letter));
    ["**A** ", "**B** ", "**C** ", "**D** "].into_iter().filter_map(option).collect()
}

/// A Connect Four board: for each column, its discs' sides from the bottom up.
#[derive(Clone)]
pub struct Grid([Vec<usize>; COLUMNS]);

impl Grid {
    pub fn on(message: &Message) -> Option<Self> {
        let side = |cell: char| SIDES.iter().position(|discs| discs.contains(cell));
        let is_row = |line: &&str| {
            line.chars().count() == COLUMNS
                && line.chars().all(|cell| cell == '⚪' || side(cell).is_some())
        };
        let body = body(message);
        let rows: Vec<&str> = body.lines().filter(is_row).collect();
        let column =
            |index| rows.iter().rev().filter_map(|row| side(row.chars().nth(index)?)).collect();
        (rows.len() == ROWS).then(|| Self(std::array::from_fn(column)))
    }

    /// The column, from 0, that looks best `depth` discs ahead. `whim` breaks ties.
    pub fn choice(&self, depth: i8, mut whim: impl FnMut(usize) -> u32) -> Option<usize> {
        self.open()
            .map(|column| (self.worth(column, depth, -depth..depth), whim(column), column))
            .max()
            .map(|(.., column)| column)
    }

    fn open(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&column| self.0[column].len() < ROWS)
    }

    /// To the side that drops a disc there. A sooner win is worth more. Outside `window`, it is only a bound.
    fn worth(&self, column: usize, depth: i8, window: Range<i8>) -> i8 {
        let (mut after, side) = (self.clone(), self.0.iter().map(Vec::len).sum::<usize>() % 2);
        after.0[column].push(side);
        let run = |(right, up): (isize, isize)| {
            let cell = |step| {
                let discs = after.0.get(column.checked_add_signed(right * step)?)?;
                discs.get(self.0[column].len().checked_add_signed(up * step)?)
            };
            (1..4).take_while(|&step| cell(step) == Some(&side)).count()
        };
        if [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(right, up)| run((right, up)) + run((-right, -up)) >= 3)
        {
            return depth;
        }
        if depth <= 1 {
            return 0;
        }
        let mut best_reply = None;
        for reply in after.open() {
            let floor = best_reply.unwrap_or(i8::MIN).max(-window.end);
            best_reply = best_reply.max(Some(after.worth(reply, depth - 1, floor..-window.start)));
            if best_reply >= Some(-window.start) {
                break;
            }
        }
        -best_reply.unwrap_or(0)
    }
}

fn samples(wav: &[u8]) -> Option<Vec<i16>> {
    Some(hound::WavReader::new(wav).ok()?.into_samples().flatten().collect())
}

/// The pitch in semitones of each note in a file.
pub fn pitches(wav: &[u8]) -> Option<Vec<f64>> {
    Some(notes(&samples(wav)?))
}

/// The pitch in each of a file's equal columns, or none for a rest.
pub fn pitches_in(wav: &[u8], columns: usize) -> Option<Vec<Option<f64>>> {
    let samples = samples(wav)?;
    let column =
        |index| &samples[index * samples.len() / columns..(index + 1) * samples.len() / columns];
    Some((0..columns).map(|index| notes(column(index)).first().copied()).collect())
}

/// The pitch in semitones of each note. Each ends in a moment of silence.
fn notes(samples: &[i16]) -> Vec<f64> {
    let (mut notes, mut start, mut silent) = (Vec::new(), 0, 0);
    for (index, &sample) in samples.iter().enumerate() {
        silent = if sample == 0 { silent + 1 } else { 0 };
        if silent == 100 {
            notes.extend(pitch(&samples[start..index - 99]));
        }
        if silent >= 100 {
            start = index;
        }
    }
    notes
}

/// By how often a note swings from low to high, once its overtones have been filtered out.
fn pitch(note: &[i16]) -> Option<f64> {
    let (mut once, mut twice) = (0.0, 0.0);
    let low_passed = Vec::from_iter(note.iter().map(|&sample| {
        once += 0.02 * (f64::from(sample) - once);
        twice += 0.02 * (once - twice);
        twice
    }));
    let late = &low_passed[note.len() * 3 / 10..note.len() * 17 / 20];
    let threshold = late.iter().copied().reduce(f64::max)? / 8.0;
    let (mut rises, mut was_low) = (Vec::new(), false);
    for (index, &sample) in late.iter().enumerate() {
        if was_low && sample >= 0.0 {
            rises.push(index as f64);
        }
        was_low = sample < -threshold || (was_low && sample < 0.0);
    }
    let [first, .., last] = rises[..] else { return None };
    Some(-12.0 * ((last - first) / (rises.len() - 1) as f64).log2())
}
