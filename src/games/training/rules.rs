//! Training's rules: the level rises after three right answers in a row, and falls after a wrong one.

use super::state::Training;
use super::view;
use crate::engine::{
    Actor, Again, Audience, Context, Effort, Event, Game, Job, LevelStep, Refusal, Reply, Screen,
    Seat, Skill, Status, Summary, ViewContext,
};
use crate::games::questions::session::{Action, Phase, Session};
use crate::games::questions::{Question, Subject};
use crate::text::{Text, text};

const RIGHT_TO_RISE: u8 = 3;

impl Training {
    pub fn new(subject: Subject, cx: &mut Context) -> Self {
        let level = cx.levels.of(Self::skill(subject));
        Self {
            subject,
            first_level: level,
            level,
            session: Session::new(vec![subject], &mut cx.dice),
            last_change: 0,
            missed: None,
        }
    }

    pub(super) fn skill(subject: Subject) -> &'static Skill {
        &Self::SKILLS[subject as usize]
    }

    /// Follows an answer. A kind that was missed comes again at once.
    fn adapt(&mut self, cx: &mut Context) {
        self.missed = match &self.session.phase {
            Phase::Wrong(question, _) => Some(question.clone()),
            _ => None,
        };
        if let Some(question) = &self.missed {
            self.session.deck.bring_back(question.kind());
        }
        let step = if self.missed.is_none() { LevelStep::Success } else { LevelStep::Failure };
        let skill = Self::skill(self.subject);
        let before = cx.levels.progress(skill);
        cx.step_level(skill, step);
        self.level = before.after(step, skill).level;
        self.last_change = self.level.cmp(&before.level) as i8;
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
        Status { needs_levels: true, ..self.session.status() }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        let answered = self.session.results.len();
        let reply = self.session.act(action)?;
        if self.session.results.len() > answered {
            self.adapt(cx);
        }
        Ok(reply)
    }

    fn on(&mut self, event: Event<Question>, cx: &mut Context) {
        self.session.on(event, cx.now, &mut cx.dice);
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
        self.session.wanted().map(|kind| {
            let (level, missed) = (self.level, self.missed.clone());
            Job::new(Effort::Quick, move |workspace| {
                Ok(Question::deal_unlike(missed.as_ref(), kind, level, &mut workspace.dice))
            })
        })
    }
}
