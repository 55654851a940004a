//! Reads a party that was stored in format 1, which had three kinds of question and no deck.

use rand::SeedableRng;
use serde::Deserialize;
use serde::de::Error;
use serde_json::{Value, json};

use super::state::Selection;
use crate::engine::Dice;
use crate::games::connect_four::{Column, Drill, Goal, Problem};
use crate::games::questions::{Choice, Deck, MemoryQuestion, Question, SoundQuestion};
use crate::games::simon::Pad;

#[derive(Deserialize)]
struct Plan {
    menu: Selection,
    has_sound: bool,
    made: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldQuestion {
    ConnectFour(Problem, Column),
    TuneSleuth { sequencer: Sequencer, shapes: Vec<String> },
    Simon(Vec<Pad>),
}

#[derive(Deserialize)]
struct Sequencer {
    tune: String,
}

impl OldQuestion {
    fn upgrade(self, dice: &mut Dice) -> Option<Question> {
        Some(match self {
            Self::ConnectFour(problem, key) => Question::Board(
                Drill { goal: Goal::Win(problem.goal), moves: problem.start, key }.into(),
            ),
            Self::TuneSleuth { sequencer, shapes } => {
                let answer = shapes.iter().position(|shape| *shape == sequencer.tune)? as Choice;
                let heights =
                    |rows: &String| rows.bytes().filter_map(|row| row.checked_sub(b'1')).collect();
                Question::Sound(SoundQuestion::of_shapes(
                    shapes.iter().map(heights).collect(),
                    answer,
                    [0, 2, 4, 5, 7],
                    450,
                    dice,
                ))
            }
            Self::Simon(sequence) if sequence.len() >= 2 => {
                Question::Memory(MemoryQuestion::about(sequence, dice))
            }
            Self::Simon(_) => return None,
        })
    }
}

/// The open question is asked in today's way, and its answers stand. The next one is dealt again.
pub fn upgrade(mut state: Value) -> serde_json::Result<Value> {
    let Plan { menu, has_sound, made } = Plan::deserialize(&state)?;
    // The same each time that this state is read.
    let dice = &mut Dice::seed_from_u64(made);
    for phase in ["round", "reveal"] {
        if let Some(old) = state.pointer_mut(&format!("/phase/{phase}/question")) {
            let question = OldQuestion::deserialize(&*old)?.upgrade(dice);
            *old = json!(question.ok_or_else(|| Error::custom("its question has no answer"))?);
        }
    }
    if let Some(fields) = state.as_object_mut() {
        fields.insert("deck".into(), json!(Deck::new(menu.subjects(has_sound), dice)));
        fields.insert("next".into(), Value::Null);
    }
    Ok(state)
}
