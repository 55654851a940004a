//! Reads parlor's own emoji by their names, as a screen reader's user would. The extras and the tests
//! then need to know only the standard ones.

use crate::sandbox::emoji::replace_custom;

/// The standard emoji for a button's emoji, or for one within a line of text.
pub fn emoji(name: &str) -> &str {
    let Some((words, _digest)) = name.rsplit_once('_') else { return name };
    let by_colour = |colour: &str, faces: [&'static str; 4]| {
        ["red", "yellow", "green", "purple"]
            .iter()
            .position(|&each| each == colour)
            .map(|at| faces[at])
    };
    let standard = match Vec::from_iter(words.split('_'))[..] {
        ["hole"] => Some("⚪"),
        ["hole", "marked"] => Some("⭕"),
        ["pad", _, "off"] | [.., "wrong"] => Some("⬛"),
        [.., "right"] => Some("🟩"),
        ["row", _, "off"] => Some("⬜"),
        ["row", _, "on"] => Some("🔵"),
        ["empty"] => Some("·"),
        ["note", row] => {
            row.parse().ok().and_then(|row: usize| ["·", "▁", "▃", "▄", "▆", "█"].get(row).copied())
        }
        [colour] | ["pad", colour, _] => by_colour(colour, ["🔴", "🟡", "🟢", "🟣"]),
        [colour, "last" | "winning"] => by_colour(colour, ["🟥", "🟨", "🟩", "🟪"]),
        _ => None,
    };
    standard.unwrap_or(name)
}

pub fn text(text: &str) -> String {
    replace_custom(text, |name, _| emoji(name).into())
}
