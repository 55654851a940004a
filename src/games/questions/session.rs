//! One player's questions, one after another and at their own pace. Training and a Quiz are made of this.

use serde::{Deserialize, Serialize};

use super::{Choice, Deck, Kind, Question, Subject};
use crate::engine::{
    Button, Clock, Dice, Event, Feat, Refusal, Reply, Screen, Seat, Stage, Status, Style, Tone,
    ViewContext,
};
use crate::games::endings::why_it_stopped;
use crate::text::{Text, text};
use crate::time::{DAY, Timestamp};

/// A session of `LENGTH` questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session<const LENGTH: usize> {
    /// Whether each answer so far was right.
    pub results: Vec<bool>,
    pub deck: Deck,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Dealing,
    /// The player is being shown what to remember, since this time.
    Learning(Question, Option<Timestamp>),
    Asking(Question),
    /// The answer is on show, and this wrong choice.
    Wrong(Question, Choice),
    Over,
}

/// The first number in an action is how many questions had been answered when it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Answer(usize, Choice),
    /// Moves on from a wrong answer.
    Next(usize),
    /// Moves on from what is to be remembered.
    Ready(usize),
    Voice,
}

impl<const LENGTH: usize> Session<LENGTH> {
    pub fn new(subjects: Vec<Subject>, dice: &mut Dice) -> Self {
        Self { results: Vec::new(), deck: Deck::new(subjects, dice), phase: Phase::Dealing }
    }

    pub fn right(&self) -> usize {
        self.results.iter().filter(|&&is_right| is_right).count()
    }

    /// Whether every question has been answered.
    pub fn is_whole(&self) -> bool {
        self.results.len() >= LENGTH
    }

    /// The kind of question that the session waits for, which [`Event::Found`] brings.
    pub fn wanted(&self) -> Option<Kind> {
        (self.phase == Phase::Dealing).then(|| self.deck.top())
    }

    pub fn status(&self) -> Status {
        let mut status = Status {
            stage: Stage::over_if(self.phase == Phase::Over),
            clock: Some(Clock::idle(DAY)),
            feats: Vec::from_iter(self.is_whole().then_some((Seat::HOST, Feat::Finished))),
            ..Status::default()
        };
        if let Phase::Learning(question, shown) = &self.phase {
            status.awaits_showing = shown.is_none();
            status.alarm = shown.zip(question.time_to_learn()).map(|(shown, time)| shown + time);
        }
        status
    }

    pub fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let answered = self.results.len();
        match (action, self.phase.clone()) {
            (Action::Answer(drawn_for, choice), Phase::Asking(question))
                if drawn_for == answered =>
            {
                if !question.is_choice(choice) {
                    return Err(Refusal::UnknownButton);
                }
                self.results.push(choice == question.answer());
                if choice == question.answer() {
                    self.move_on();
                } else {
                    self.phase = Phase::Wrong(question, choice);
                }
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

    pub fn on(&mut self, event: Event<Question>, now: Timestamp, dice: &mut Dice) {
        match (event, &mut self.phase) {
            (Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. }, _) => {
                self.phase = Phase::Over
            }
            (Event::Found(question), Phase::Dealing) => {
                self.deck.advance(dice);
                self.phase = match question.time_to_learn() {
                    Some(_) => Phase::Learning(question, None),
                    None => Phase::Asking(question),
                };
            }
            (Event::Shown, Phase::Learning(_, shown @ None)) => *shown = Some(now),
            (Event::Alarm, Phase::Learning(..)) => self.move_on(),
            _ => {}
        }
    }

    fn move_on(&mut self) {
        self.phase = match &self.phase {
            Phase::Learning(question, _) => Phase::Asking(question.clone()),
            _ if self.is_whole() => Phase::Over,
            _ => Phase::Dealing,
        };
    }

    /// Adds what the phase shows: a question, a correction, or the score at the end.
    pub fn draw(&self, screen: Screen, wording: Wording, cx: &ViewContext) -> Screen {
        let (answered, shapes) = (self.results.len(), cx.shapes());
        let arrow =
            |action, label| Button::action(&action).emoji("➡️").label(label).style(Style::Primary);
        let next = || arrow(Action::Next(answered), text!(next));
        let open = |screen: Screen| {
            screen.line(wording.heading).line(cx.flag_line().unwrap_or(wording.remark)).gap()
        };
        match &self.phase {
            Phase::Dealing => {
                open(screen).line(text!(training_dealing)).row([next(), cx.flag_button()])
            }
            Phase::Learning(question, _) => question
                .teach(open(screen).tone(Tone::Yellow), shapes)
                .row([arrow(Action::Ready(answered), text!(training_ready)), cx.flag_button()]),
            Phase::Asking(question) => question
                .ask(open(screen), shapes, &|choice| {
                    Button::action(&Action::Answer(answered, choice))
                })
                .row(question.voice_button(&Action::Voice).into_iter().chain([cx.flag_button()])),
            Phase::Wrong(question, choice) => question
                .correct(screen, *choice, shapes)
                .row([next()].into_iter().chain(question.voice_button(&Action::Voice))),
            Phase::Over => {
                let marks = self.results.iter().map(|&is_right| if is_right { "✅" } else { "💥" });
                let score = [
                    text!(training_done, right = self.right(), answers = answered),
                    marks.collect(),
                ];
                screen
                    .tone(if self.is_whole() { Tone::Green } else { Tone::Grey })
                    .lines((!self.is_whole()).then(|| why_it_stopped(wording.given_up, cx)))
                    .lines(score.into_iter().filter(|_| answered > 0))
                    .lines(cx.stars_line(Seat::HOST))
            }
        }
    }
}

/// The lines that differ between the games that hold a session.
pub struct Wording {
    /// Says which question this is.
    pub heading: Text,
    /// One line between the heading and the question.
    pub remark: Text,
    /// Opens the end of a session that its player has given up.
    pub given_up: Text,
}
