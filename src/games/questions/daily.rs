//! The day's question: one easy Connect Four board, answered with one press.
//!
//! Its buttons belong to no match, since they are on a post that everyone presses. A person's match is
//! made by their answer, and so is over from the start.

use serde::{Deserialize, Serialize};

use super::{Choice, Kind, Question};
use crate::engine::{
    Actor, Audience, Button, Context, Daily, DailyDice, DailyPuzzle, Event, Feat, Game, Owner,
    Refusal, Reply, Screen, Seat, Stage, Status, Summary, Tone, ViewContext,
};
use crate::text::{Text, text};
use crate::time::Day;

/// These take turns.
const KINDS: [Kind; 3] = [Kind::Win, Kind::Block, Kind::Escape];
const DIFFICULTY: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyQuestion {
    day: Day,
    question: Question,
    choice: Option<Choice>,
}

/// What a button of the day's question asks for.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Question,
    Answer(Day, Choice),
}

impl DailyQuestion {
    /// It is not among the registry's dailies, which are the puzzles that keep a streak.
    pub const DAILY: &'static Daily = &Daily::of::<Self>();

    /// ❓, which shows today's question privately.
    pub fn button() -> Button {
        Button::new(&Request::Question).emoji(Self::EMOJI).label(Self::short_name())
    }

    /// Adds the question, its board and its answer buttons.
    pub fn ask(&self, screen: Screen, shapes: bool) -> Screen {
        let button =
            |choice| Button::new(&Request::Answer(self.day, choice)).owned_by(Owner::Nobody);
        self.question.ask(screen, shapes, &button)
    }

    pub fn answered(self, choice: Choice) -> Result<Self, Refusal> {
        if !self.question.is_choice(choice) {
            return Err(Refusal::UnknownButton);
        }
        Ok(Self { choice: Some(choice), ..self })
    }

    pub fn screen(&self) -> Screen {
        Screen::new(text!(daily_title, game = Self::name(), date = self.day.iso()))
    }

    fn is_right(&self) -> bool {
        self.choice == Some(self.question.answer())
    }
}

impl DailyPuzzle for DailyQuestion {
    const KEY: &'static str = "question";
    const EMOJI: &'static str = "❓";

    fn short_name() -> Text {
        text!(daily_question_button)
    }

    fn set(day: Day, dice: DailyDice) -> Self {
        let kind = KINDS[day.0.rem_euclid(KINDS.len() as i64) as usize];
        Self {
            day,
            question: Question::deal(kind, DIFFICULTY, &mut dice.of_day(day)),
            choice: None,
        }
    }

    fn add_answer(&self, screen: Screen, shapes: bool) -> Screen {
        self.question.explain(screen, shapes)
    }
}

impl Game for DailyQuestion {
    const KIND: &'static str = "daily_question";

    type Action = ();
    type Finding = ();

    fn name() -> Text {
        text!(daily_question)
    }

    fn status(&self) -> Status {
        let feat = (Seat::HOST, Feat::Answered { is_right: self.is_right() });
        Status {
            stage: Stage::Over,
            feats: Vec::from_iter(self.choice.map(|_| feat)),
            puzzle_day: Some(self.day),
            ..Status::default()
        }
    }

    fn act(&mut self, _: Actor, (): (), _: &mut Context) -> Result<Reply, Refusal> {
        Err(Refusal::Over)
    }

    fn on(&mut self, _: Event<()>, _: &mut Context) {}

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match self.choice.filter(|_| audience == Audience::Seat(Seat::HOST)) {
            None => self.ask(self.screen(), cx.shapes()),
            Some(choice) if !self.is_right() => {
                self.question.correct(self.screen(), choice, cx.shapes())
            }
            Some(_) => {
                let screen = self.screen().tone(Tone::Green).line(text!(daily_question_right));
                self.add_answer(screen, cx.shapes()).lines(cx.stars_line(Seat::HOST))
            }
        }
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        let status = if self.is_right() { text!(daily_solved) } else { text!(daily_missed) };
        Summary::new(Self::DAILY.status_line(status))
    }
}
