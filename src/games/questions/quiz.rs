//! A Quiz: eight questions of a Mix, each harder than the last. It is played only as a dare.

use serde::{Deserialize, Serialize};

use super::session::{Action, Session, Wording};
use super::{Question, Subject};
use crate::engine::{
    Actor, Audience, Context, Dice, Effort, Event, Game, Job, Refusal, Reply, Screen, Status,
    ViewContext,
};
use crate::text::{Text, text};

const DIFFICULTIES: [u8; Quiz::QUESTIONS] = [2, 2, 3, 4, 4, 5, 6, 7];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    pub session: Session<{ Quiz::QUESTIONS }>,
}

impl Quiz {
    pub const QUESTIONS: usize = 8;

    pub fn new(has_sound: bool, dice: &mut Dice) -> Self {
        Self { session: Session::new(Subject::mix(has_sound), dice) }
    }
}

impl Game for Quiz {
    const KIND: &'static str = "quiz";

    type Action = Action;
    type Finding = Question;

    fn name() -> Text {
        text!(quiz)
    }

    fn status(&self) -> Status {
        self.session.status()
    }

    fn act(&mut self, actor: Actor, action: Action, _: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        self.session.act(action)
    }

    fn on(&mut self, event: Event<Question>, cx: &mut Context) {
        self.session.on(event, cx.now, &mut cx.dice);
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        let results = &self.session.results;
        let wording = Wording {
            heading: text!(quiz_heading, number = results.len() + 1, questions = Self::QUESTIONS),
            remark: match results.last() {
                Some(true) => text!(training_right),
                Some(false) | None => text!(quiz_rule),
            },
            given_up: text!(quiz_stopped),
        };
        self.session.draw(Screen::new(Self::name()), wording, cx)
    }

    fn job(&self) -> Option<Job<Question>> {
        let (kind, &difficulty) =
            self.session.wanted().zip(DIFFICULTIES.get(self.session.results.len()))?;
        Some(Job::new(Effort::Quick, move |workspace| {
            Ok(Question::deal(kind, difficulty, &mut workspace.dice))
        }))
    }
}
