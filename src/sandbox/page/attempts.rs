//! How an extra plays their private attempt at a dare, from what its message shows and plays.

use rand::RngExt;
use rand::rngs::StdRng;

use super::quiz;
use super::senses::{Grid, body, button, pads, pitches_in};
use crate::sandbox::{Message, Person, World};

/// How likely a mistake is at each pad, move or check.
const PAD_MISTAKES: f64 = 0.04;
const MOVE_MISTAKES: f64 = 0.15;
const CHECK_MISTAKES: f64 = 0.4;
/// How likely an extra is to have worked a tune out at each look. It takes them a while, as it takes a person.
const INSIGHT: f64 = 0.03;

/// The same for a question of a Quiz.
const QUICK_INSIGHT: f64 = 0.15;

/// What an extra keeps in mind during one attempt.
#[derive(Default)]
pub struct Recall {
    /// The revision of the message at their last press.
    pressed_at: Option<u32>,
    sequence: Vec<char>,
    last_lit: Option<char>,
    entered: usize,
    /// The press that has opened ⌨️.
    form: Option<u64>,
    has_typed: bool,
}

fn first_number(text: &str) -> Option<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

impl Recall {
    /// Makes at most one press. An error only means that the channel has closed, as it may for anyone.
    pub fn play(
        &mut self,
        world: &mut World,
        person: &Person,
        board: &Message,
        tunes: &[quiz::Memory],
        dice: &mut StdRng,
    ) -> Option<()> {
        if let Some(opened) = self.form {
            let form = world.interactions.get(&opened)?.modal.as_ref()?;
            let typed = guess(board, first_number(form["title"].as_str()?)?, dice)?;
            self.form = None;
            self.has_typed = true;
            return world.submit(opened, &[&typed]).ok().map(drop);
        }
        if let Some(cue) = body(board).lines().find(|line| line.starts_with('💡')) {
            self.last_lit = pads(cue).first().copied();
        }
        let is_tune = button(board, "✔").is_some();
        if !is_tune && self.pressed_at == Some(board.revision) {
            return None;
        }
        let face = if is_tune {
            if std::mem::take(&mut self.has_typed) {
                "✔".into()
            } else {
                dice.random_bool(INSIGHT).then(|| "⌨".into())?
            }
        } else if body(board).lines().any(|line| line.starts_with('❓')) {
            dice.random_bool(QUICK_INSIGHT)
                .then(|| quiz::attempt(board, &self.sequence, tunes, dice))??
        } else if button(board, "➡").is_some() {
            self.sequence = pads(&board.content);
            "➡".into()
        } else if button(board, "▶").is_some() {
            self.entered = 0;
            "▶".into()
        } else if button(board, "⏭").is_some() {
            let depth = if dice.random_bool(MOVE_MISTAKES) { 1 } else { 7 };
            (Grid::on(board)?.choice(depth, |_| dice.random())? + 1).to_string()
        } else {
            self.next_pad(board, dice)?.to_string()
        };
        let pressed = world.press(person, board, button(board, &face)?).ok()?;
        self.pressed_at = Some(board.revision);
        self.form = (face == "⌨").then_some(pressed);
        Some(())
    }

    fn next_pad(&mut self, board: &Message, dice: &mut StdRng) -> Option<char> {
        button(board, "🔴")?;
        if self.sequence.len() < first_number(&body(board))? {
            self.sequence.push(self.last_lit?);
            self.entered = 0;
        }
        self.entered += 1;
        let place = if body(board).contains('⏪') {
            self.sequence.len().checked_sub(self.entered)?
        } else {
            self.entered - 1
        };
        if dice.random_bool(PAD_MISTAKES) {
            Some('🟣')
        } else {
            self.sequence.get(place).copied()
        }
    }
}

/// The rows that sound in the tune's file, as they are typed, now and then with two of them swapped.
fn guess(board: &Message, columns: usize, dice: &mut StdRng) -> Option<String> {
    let [tune, scale] = &board.attachments[..] else { return None };
    let scale = Vec::from_iter(pitches_in(&scale.bytes, 5)?.into_iter().flatten());
    let row = |pitch: Option<f64>| {
        let nearest = |pitch: f64| {
            ('1'..='5').zip(&scale).min_by_key(|(_, row)| ((*row - pitch).abs() * 100.0) as u32)
        };
        pitch.and_then(nearest).map_or('.', |(row, _)| row)
    };
    let mut rows = Vec::from_iter(pitches_in(&tune.bytes, columns)?.into_iter().map(row));
    if dice.random_bool(CHECK_MISTAKES) {
        rows.swap(dice.random_range(0..columns), dice.random_range(0..columns));
    }
    Some(rows.into_iter().collect())
}
