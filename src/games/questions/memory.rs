//! Simon's questions: a sequence shows and goes, and then what was it?

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Asking, Choice, Kind, add_lettered, letter, lettered, variants};
use crate::engine::{Button, Dice, Screen};
use crate::games::simon::Pad;
use crate::text::{Text, text};

/// The pads for those who cannot tell them apart by colour.
const SHAPES: [&str; 4] = ["🔴", "🟨", "💚", "🍇"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemoryQuestion {
    sequence: Vec<Pad>,
    options: Options,
    answer: Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Options {
    Forwards(Vec<Vec<Pad>>),
    Backwards(Vec<Vec<Pad>>),
    /// The four pads, for this place from 0.
    ColourAt(usize),
}

fn mark(pad: Pad, shapes: bool) -> &'static str {
    if shapes { SHAPES[pad as usize] } else { pad.emoji() }
}

fn marks(pads: &[Pad], shapes: bool) -> String {
    pads.iter().map(|&pad| mark(pad, shapes)).collect()
}

fn random(length: u8, dice: &mut Dice) -> Vec<Pad> {
    (0..length).map(|_| Pad::random(dice)).collect()
}

fn near(base: &[Pad], dice: &mut Dice) -> (Vec<Vec<Pad>>, Choice) {
    variants::near(base, dice, |&pad, dice| Pad::ALL[(pad as usize + dice.random_range(1..4)) % 4])
}

impl MemoryQuestion {
    pub(super) fn sequence(difficulty: u8, dice: &mut Dice) -> Self {
        let (options, answer) = near(&random(difficulty + 2, dice), dice);
        Self {
            sequence: options[usize::from(answer)].clone(),
            options: Options::Forwards(options),
            answer,
        }
    }

    /// Asks for a sequence of at least two pads that has been shown already.
    pub fn about(sequence: Vec<Pad>, dice: &mut Dice) -> Self {
        let (options, _) = near(&sequence, dice);
        let answer = options.iter().position(|option| *option == sequence).unwrap_or(0) as Choice;
        Self { sequence, options: Options::Forwards(options), answer }
    }

    pub(super) fn colour_at(difficulty: u8, dice: &mut Dice) -> Self {
        let sequence = random(difficulty + 1, dice);
        let place = dice.random_range(0..sequence.len());
        Self { answer: sequence[place] as Choice, sequence, options: Options::ColourAt(place) }
    }

    pub(super) fn backwards(difficulty: u8, dice: &mut Dice) -> Self {
        let (options, answer) = near(&random(difficulty + 1, dice), dice);
        let sequence = options[usize::from(answer)].iter().rev().copied().collect();
        Self { sequence, options: Options::Backwards(options), answer }
    }

    fn pad(choice: Choice) -> Pad {
        Pad::ALL[usize::from(choice) % Pad::ALL.len()]
    }
}

impl Asking for MemoryQuestion {
    fn kind(&self) -> Kind {
        match self.options {
            Options::Forwards(_) => Kind::Sequence,
            Options::Backwards(_) => Kind::Backwards,
            Options::ColourAt(_) => Kind::ColourAt,
        }
    }

    fn answer(&self) -> Choice {
        self.answer
    }

    fn is_choice(&self, choice: Choice) -> bool {
        choice < 4
    }

    fn time(&self) -> Duration {
        Duration::from_secs(20)
    }

    fn ask(&self, screen: Screen, shapes: bool, button: &dyn Fn(Choice) -> Button) -> Screen {
        let (question, options) = match &self.options {
            Options::Forwards(options) => (text!(question_sequence), options),
            Options::Backwards(options) => (text!(question_backwards), options),
            Options::ColourAt(place) => {
                let pad = |choice| {
                    button(choice)
                        .emoji(mark(Self::pad(choice), shapes))
                        .label(Self::pad(choice).colour())
                };
                let screen =
                    screen.line(text!(question_colour_at, number = place.saturating_add(1)));
                return screen
                    .line(text!(question_count_from_left))
                    .row([0, 1].map(pad))
                    .row([2, 3].map(pad));
            }
        };
        add_lettered(
            screen.line(question),
            options.iter().map(|pads| marks(pads, shapes).into()).collect(),
            button,
        )
    }

    fn explain(&self, screen: Screen, shapes: bool) -> Screen {
        let pads = marks(&self.sequence, shapes);
        let (answer, why) = match &self.options {
            Options::Forwards(_) => (lettered(self.answer, pads.into()), text!(why_sequence)),
            Options::Backwards(_) => {
                let reversed = Vec::from_iter(self.sequence.iter().rev().copied());
                (lettered(self.answer, marks(&reversed, shapes).into()), text!(why_backwards, pads))
            }
            Options::ColourAt(place) => {
                let marked = self.sequence.iter().enumerate().map(|(index, &pad)| {
                    if index == *place {
                        format!("({})", mark(pad, shapes))
                    } else {
                        mark(pad, shapes).into()
                    }
                });
                let answer = Text::joined(
                    [self.face(self.answer, shapes), Self::pad(self.answer).colour().bold()],
                    " ",
                );
                (answer, text!(why_colour_at, pads = marked.collect::<String>()))
            }
        };
        screen.line(text!(question_answer, answer)).line(why)
    }

    fn face(&self, choice: Choice, shapes: bool) -> Text {
        match self.options {
            Options::ColourAt(_) => mark(Self::pad(choice), shapes).into(),
            _ => letter(choice).bold(),
        }
    }

    fn lesson(&self, shapes: bool) -> Option<(String, Duration)> {
        Some((
            marks(&self.sequence, shapes),
            Duration::from_millis(3000 + 500 * self.sequence.len() as u64),
        ))
    }
}
