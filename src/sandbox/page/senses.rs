//! What an extra makes of a message. It goes by marks and sounds, so any language will do.

use std::cmp::Ordering;

use crate::sandbox::Message;
use crate::sandbox::validate::items;

const COLUMNS: usize = 7;
const ROWS: usize = 6;
/// Each side's discs, in colours and in shapes, plain and marked.
const SIDES: [&str; 2] = ["🔴🟥❌❎", "🟡🟨🔷🟦"];
const BARS: &str = "▁▃▄▆█";

pub fn title(message: &Message) -> &str {
    message.embeds[0]["title"].as_str().unwrap_or_default()
}

pub fn body(message: &Message) -> &str {
    message.embeds[0]["description"].as_str().unwrap_or_default()
}

/// The id of the button whose emoji or label starts with `face`, if it can be pressed.
pub fn button<'a>(message: &'a Message, face: &str) -> Option<&'a str> {
    let mut buttons = items(&message.components).iter().flat_map(|row| items(&row["components"]));
    let found = buttons.find(|button| {
        let shown = button["emoji"]["name"].as_str().or(button["label"].as_str());
        button["disabled"] != true && shown.is_some_and(|shown| shown.starts_with(face))
    });
    found?["custom_id"].as_str()
}

pub fn pads(message: &Message) -> Vec<char> {
    body(message).chars().filter(|&pad| "🔴🟡🟢🟣".contains(pad)).collect()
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
        let rows: Vec<&str> = body(message).lines().filter(is_row).collect();
        let column =
            |index| rows.iter().rev().filter_map(|row| side(row.chars().nth(index)?)).collect();
        (rows.len() == ROWS).then(|| Self(std::array::from_fn(column)))
    }

    /// The column, from 0, that looks best three moves ahead. `whim` breaks ties.
    pub fn choice(&self, mut whim: impl FnMut(usize) -> u32) -> Option<usize> {
        self.open()
            .map(|column| (self.worth(column, 3), whim(column), column))
            .max()
            .map(|(.., column)| column)
    }

    fn open(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&column| self.0[column].len() < ROWS)
    }

    /// To the side that drops a disc there. A sooner win is worth more.
    fn worth(&self, column: usize, depth: i8) -> i8 {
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
        -after.open().map(|reply| after.worth(reply, depth - 1)).max().unwrap_or(0)
    }
}

/// Which of the drawn shapes rises and falls most like the tune.
pub fn likeliest_shape(message: &Message) -> Option<usize> {
    let file = message.attachments.iter().find(|file| file.filename.starts_with("tune"))?;
    let wav = hound::WavReader::new(&file.bytes[..]).ok()?;
    let samples: Vec<f32> = wav.into_samples::<i16>().flatten().map(f32::from).collect();
    let heights = |line: &str| Vec::from_iter(line.chars().filter_map(|bar| BARS.find(bar)));
    let shapes: Vec<Vec<usize>> =
        body(message).lines().map(heights).filter(|shape| !shape.is_empty()).collect();
    let periods: Vec<usize> =
        samples.chunks_exact((samples.len() / shapes.first()?.len()).max(1)).map(period).collect();
    let heard: Vec<Ordering> = periods.windows(2).map(|pair| pair[0].cmp(&pair[1])).collect();
    let agreement = |shape: &[usize]| {
        shape.windows(2).zip(&heard).filter(|(pair, step)| pair[1].cmp(&pair[0]) == **step).count()
    };
    (0..shapes.len()).max_by_key(|&index| agreement(&shapes[index]))
}

/// In samples: the shortest shift under which a note is most like itself.
fn period(note: &[f32]) -> usize {
    let middle = &note[note.len() / 3..];
    let likeness = |shift: usize| {
        middle.iter().zip(middle.iter().skip(shift)).take(400).map(|(a, b)| a * b).sum::<f32>()
    };
    let is_peak = |&shift: &usize| {
        likeness(shift) > 0.8 * likeness(0) && likeness(shift) >= likeness(shift + 1)
    };
    (12..200).find(is_peak).unwrap_or(0)
}
