//! How an extra answers a question, from what its message shows and plays.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::senses::{Grid, body, button, options, pads, pitches};
use crate::sandbox::Message;

/// Enough to see a win in four, or a trap.
const DISCS_AHEAD: i8 = 7;

/// How often an extra answers with care, and not at random.
const CARE: f64 = 0.7;

/// A tune that the extras have heard before: its title in each language, and its steps in semitones.
pub type Memory = (Vec<String>, Vec<i16>);

/// The face of the button that an extra presses.
pub(super) fn attempt(
    message: &Message,
    seen: &[char],
    tunes: &[Memory],
    dice: &mut StdRng,
) -> Option<String> {
    let careful = dice.random_bool(CARE).then(|| answer(message, seen, tunes)).flatten();
    let faces = "1234567ABCD⬆⬇🔴🟡🟢🟣🟨💚🍇".chars().map(String::from);
    let is_offered = |face: &String| button(message, face).is_some();
    careful.filter(is_offered).or_else(|| faces.filter(is_offered).choose(dice))
}

/// The face of the button that seems right. `seen` is the last sequence that they were shown.
pub fn answer(message: &Message, seen: &[char], tunes: &[Memory]) -> Option<String> {
    if let Some(grid) = Grid::on(message) {
        return Some((grid.choice(DISCS_AHEAD, |_| 0)? + 1).to_string());
    }
    let body = body(message);
    let (options, question) = (options(&body), body.lines().find(|line| line.starts_with('❓'))?);
    let number = |text: &str| {
        text.matches(char::is_numeric).collect::<String>().parse::<usize>().ok()?.checked_sub(1)
    };
    let letter = |fits: &dyn Fn(&str) -> bool| {
        Some(["A", "B", "C", "D"][options.iter().position(|each| fits(each))?].into())
    };

    let Some(heard) = message.attachments.first().and_then(|file| pitches(&file.bytes)) else {
        return match options[..] {
            [] => Some(seen.get(number(question)?)?.to_string()),
            _ if question.contains('⏪') => letter(&|option| pads(option).iter().rev().eq(seen)),
            _ => letter(&|option| pads(option) == seen),
        };
    };
    if button(message, "⬆").is_some() {
        return Some(if heard.last() > heard.first() { "⬆" } else { "⬇" }.into());
    }
    let steps = Vec::from_iter(heard.windows(2).map(|pair| (pair[1] - pair[0]).round() as i16));
    let (first, second) = heard.split_at(heard.len() / 2);
    letter(&|option| {
        let bars = Vec::from_iter(option.chars().filter(|bar| ('▁'..='█').contains(bar)));
        match tunes.iter().find(|(titles, _)| titles.iter().any(|title| title == option)) {
            Some((_, known)) => known.starts_with(&steps),
            None if !bars.is_empty() => bars
                .windows(2)
                .map(|pair| pair[1].cmp(&pair[0]))
                .eq(steps.iter().map(|step| step.cmp(&0))),
            None => {
                number(option)
                    .and_then(|place| Some((first.get(place)? - second.get(place)?).abs() > 0.5))
                    == Some(true)
            }
        }
    })
}
