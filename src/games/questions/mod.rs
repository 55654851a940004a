//! One deck of one-tap questions, for parties, training, a Quiz and the day's question. A question is dealt
//! from a kind, a difficulty and dice, and is then drawn, judged and explained.

pub mod session;

mod board;
mod daily;
mod deck;
mod memory;
mod quiz;
mod sound;
mod variants;

pub use board::BoardQuestion;
pub use daily::DailyQuestion;
pub use deck::{Deck, Kind, Subject};
pub use memory::MemoryQuestion;
pub use quiz::Quiz;
pub use sound::SoundQuestion;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Attachment, Button, Dice, LEVEL_MAX, Recording, Screen, Style, Tone};
use crate::text::{Text, text};

/// One of a question's buttons, counted from 0.
pub type Choice = u8;

const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Board(BoardQuestion),
    Sound(SoundQuestion),
    Memory(MemoryQuestion),
}

/// What every question can do. `shapes` says whether its readers have asked for shapes in place of colours.
pub trait Asking {
    fn kind(&self) -> Kind;

    /// The right choice. Only the screen that reveals it may depend on this.
    fn answer(&self) -> Choice;

    fn is_choice(&self, choice: Choice) -> bool;

    /// How long a party gives for it.
    fn time(&self) -> Duration;

    /// Adds the question's lines, files and buttons. `button` makes a blank button for a choice.
    fn ask(&self, screen: Screen, shapes: bool, button: &dyn Fn(Choice) -> Button) -> Screen;

    /// Adds the answer, marked ✅, and a sentence on why.
    fn explain(&self, screen: Screen, shapes: bool) -> Screen;

    /// A short name for a choice, as its button shows it.
    fn face(&self, choice: Choice, shapes: bool) -> Text;

    /// What has to be remembered, and for how long it is shown before the question is asked.
    fn lesson(&self, _shapes: bool) -> Option<(String, Duration)> {
        None
    }

    fn voice_message(&self) -> Option<Attachment<Recording>> {
        None
    }

    /// The right answer, if whoever has just been told it could give it again without thought.
    fn memorable_answer(&self) -> Option<Text> {
        None
    }
}

impl Question {
    /// This can take some milliseconds, so it belongs in a job.
    pub fn deal(kind: Kind, difficulty: u8, dice: &mut Dice) -> Self {
        let difficulty = difficulty.clamp(1, LEVEL_MAX);
        match kind {
            Kind::Win => Self::Board(BoardQuestion::win(difficulty, dice)),
            Kind::Block => Self::Board(BoardQuestion::block(difficulty, dice)),
            Kind::Escape => Self::Board(BoardQuestion::escape(difficulty, dice)),
            Kind::HigherOrLower => Self::Sound(SoundQuestion::higher_or_lower(difficulty, dice)),
            Kind::Shape => Self::Sound(SoundQuestion::shape(difficulty, dice)),
            Kind::ChangedNote => Self::Sound(SoundQuestion::changed_note(difficulty, dice)),
            Kind::NameTheTune => Self::Sound(SoundQuestion::name_the_tune(difficulty, dice)),
            Kind::Sequence => Self::Memory(MemoryQuestion::sequence(difficulty, dice)),
            Kind::ColourAt => Self::Memory(MemoryQuestion::colour_at(difficulty, dice)),
            Kind::Backwards => Self::Memory(MemoryQuestion::backwards(difficulty, dice)),
        }
    }

    /// As [`Self::deal`], but not a question that the answer to `missed` would give away.
    pub fn deal_unlike(missed: Option<&Self>, kind: Kind, difficulty: u8, dice: &mut Dice) -> Self {
        let known = missed.and_then(|missed| missed.memorable_answer());
        loop {
            let question = Self::deal(kind, difficulty, dice);
            if known.is_none() || question.memorable_answer() != known {
                return question;
            }
        }
    }

    pub fn time_to_learn(&self) -> Option<Duration> {
        self.lesson(false).map(|(_, time)| time)
    }

    /// Adds what has to be remembered.
    pub fn teach(&self, screen: Screen, shapes: bool) -> Screen {
        let Some((pads, _)) = self.lesson(shapes) else { return screen };
        screen.line(text!(question_remember, count = pads.chars().count())).large_emoji(pads)
    }

    /// Adds that `choice` is wrong, and what is right.
    pub fn correct(&self, screen: Screen, choice: Choice, shapes: bool) -> Screen {
        let wrong = text!(training_wrong, choice = self.face(choice, shapes));
        self.explain(screen.tone(Tone::Red).line(wrong), shapes)
    }

    /// 📱, if the question has a sound.
    pub fn voice_button(&self, action: &impl Serialize) -> Option<Button> {
        self.voice_message()
            .map(|_| Button::action(action).emoji("📱").label(text!(tune_voice_message)))
    }
}

impl std::ops::Deref for Question {
    type Target = dyn Asking;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Board(question) => question,
            Self::Sound(question) => question,
            Self::Memory(question) => question,
        }
    }
}

fn letter(choice: Choice) -> Text {
    LETTERS[usize::from(choice) % LETTERS.len()].into()
}

fn lettered(choice: Choice, option: Text) -> Text {
    Text::joined([letter(choice).bold(), option], " ")
}

/// Adds a line and a button for each of four options.
fn add_lettered(screen: Screen, options: Vec<Text>, button: &dyn Fn(Choice) -> Button) -> Screen {
    let lines = (0..).zip(options).map(|(choice, option)| lettered(choice, option));
    screen
        .lines(lines)
        .row((0..4).map(|choice| button(choice).label(letter(choice)).style(Style::Primary)))
}

#[cfg(test)]
mod tests;
