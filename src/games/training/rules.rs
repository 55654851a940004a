//! Training's rules: the level rises after three right answers in a row, and falls after a wrong one.

use super::state::{Action, Phase, QUESTIONS, Training};
use super::view;
use crate::engine::{
    Actor, Again, Audience, Clock, Context, Effort, Event, Feat, Game, Job, LevelStep, Refusal,
    Reply, Screen, Seat, Skill, Stage, Status, Summary, ViewContext,
};
use crate::games::questions::{Choice, Deck, Question, Subject};
use crate::text::{Text, text};
use crate::time::DAY;

const RIGHT_TO_RISE: u8 = 3;

impl Training {
    pub fn new(subject: Subject, cx: &mut Context) -> Self {
        let level = cx.levels.of(Self::skill(subject));
        Self {
            subject,
            first_level: level,
            level,
            results: Vec::new(),
            deck: Deck::new(vec![subject], &mut cx.dice),
            phase: Phase::Dealing,
            last_change: 0,
            missed: None,
        }
    }

    pub(super) fn skill(subject: Subject) -> &'static Skill {
        &Self::SKILLS[subject as usize]
    }

    pub(super) fn right(&self) -> usize {
        self.results.iter().filter(|&&is_right| is_right).count()
    }

    fn answer(&mut self, question: Question, choice: Choice, cx: &mut Context) {
        let (is_right, skill) = (choice == question.answer(), Self::skill(self.subject));
        let step = if is_right { LevelStep::Success } else { LevelStep::Failure };
        let before = cx.levels.progress(skill);
        cx.step_level(skill, step);
        self.level = before.after(step, skill).level;
        self.last_change = self.level.cmp(&before.level) as i8;
        self.results.push(is_right);
        if is_right {
            self.move_on();
        } else {
            self.deck.bring_back(question.kind());
            self.phase = Phase::Wrong(question, choice);
        }
    }

    fn move_on(&mut self) {
        self.missed = match &self.phase {
            Phase::Wrong(question, _) => Some(question.clone()),
            _ => None,
        };
        self.phase = match &self.phase {
            Phase::Learning(question, _) => Phase::Asking(question.clone()),
            _ if self.results.len() >= QUESTIONS => Phase::Over,
            _ => Phase::Dealing,
        };
    }
}

impl Game for Training {
    const KIND: &'static str = "training";
    // In the order of `Subject`.
    const SKILLS: &'static [Skill] = &[
        Skill {
            key: "train_connect_four",
            name: || text!(training_of, game = Subject::ConnectFour.name()),
            first_level: 1,
            successes_to_rise: RIGHT_TO_RISE,
        },
        Skill {
            key: "train_tune_sleuth",
            name: || text!(training_of, game = Subject::TuneSleuth.name()),
            first_level: 1,
            successes_to_rise: RIGHT_TO_RISE,
        },
        Skill {
            key: "train_simon",
            name: || text!(training_of, game = Subject::Simon.name()),
            first_level: 1,
            successes_to_rise: RIGHT_TO_RISE,
        },
    ];
    type Action = Action;
    type Finding = Question;

    fn name() -> Text {
        text!(training)
    }

    fn status(&self) -> Status {
        let mut status = Status {
            stage: Stage::over_if(self.phase == Phase::Over),
            clock: Some(Clock::idle(DAY)),
            needs_levels: true,
            feats: Vec::from_iter(
                (self.results.len() >= QUESTIONS).then_some((Seat::HOST, Feat::Finished)),
            ),
            ..Status::default()
        };
        if let Phase::Learning(question, shown) = &self.phase {
            status.awaits_showing = shown.is_none();
            status.alarm = shown.zip(question.time_to_learn()).map(|(shown, time)| shown + time);
        }
        status
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        let answered = self.results.len();
        match (action, self.phase.clone()) {
            (Action::Answer(drawn_for, choice), Phase::Asking(question))
                if drawn_for == answered =>
            {
                if !question.is_choice(choice) {
                    return Err(Refusal::UnknownButton);
                }
                self.answer(question, choice, cx);
            }
            (Action::Next(drawn_for), Phase::Wrong(..))
            | (Action::Ready(drawn_for), Phase::Learning(..))
                if drawn_for == answered =>
            {
                self.move_on()
            }
            (Action::Voice, Phase::Asking(question) | Phase::Wrong(question, _)) => {
                return Ok(question.voice_message().map_or(Reply::Board, Reply::Voice));
            }
            _ => {}
        }
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<Question>, cx: &mut Context) {
        match (event, &mut self.phase) {
            (Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. }, _) => {
                self.phase = Phase::Over
            }
            (Event::Found(question), Phase::Dealing) => {
                self.deck.advance(&mut cx.dice);
                self.phase = match question.time_to_learn() {
                    Some(_) => Phase::Learning(question, None),
                    None => Phase::Asking(question),
                };
            }
            (Event::Shown, Phase::Learning(_, shown @ None)) => *shown = Some(cx.now),
            (Event::Alarm, Phase::Learning(..)) => self.move_on(),
            _ => {}
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::screen(self, cx)
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        let summary = Summary::of_run((Self::skill(self.subject).name)(), self.level.into());
        Summary { cost: Some(text!(cost_of_training)), ..summary }
    }

    fn again(&mut self, _: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(self.subject, cx)))
    }

    fn job(&self) -> Option<Job<Question>> {
        (self.phase == Phase::Dealing).then(|| {
            let (kind, level, missed) = (self.deck.top(), self.level, self.missed.clone());
            Job::new(Effort::Quick, move |workspace| {
                Ok(Question::deal_unlike(missed.as_ref(), kind, level, &mut workspace.dice))
            })
        })
    }
}
