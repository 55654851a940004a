//! The daily tune: eight notes, the same for everyone.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::daily_tunes;
use super::single::{self, CHECKS, SingleTune};
use super::voice::{Key, Tempo, Voice};
use crate::engine::{
    Actor, Audience, Context, Daily, DailyDice, DailyPuzzle, Event, Game, Refusal, Reply, Screen,
    Seat, Status, Summary, Versioned, ViewContext,
};
use crate::games::daily::{DailyAttempt, Verdict};
use crate::text::{Text, text};
use crate::time::Day;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyTune {
    attempt: DailyAttempt,
    #[serde(flatten)]
    tune: Versioned<SingleTune>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Share,
    #[serde(untagged)]
    Play(single::Action),
}

impl DailyTune {
    fn board(&self, cx: &ViewContext) -> Screen {
        let (screen, used) = (self.attempt.screen::<Self>(), self.tune.checks_used());
        let screen = match self.attempt.verdict {
            None => self.tune.add_board(screen, cx),
            Some(Verdict::Solved) => {
                let verdict =
                    text!(daily_tune_solved, player = cx.name(Seat::HOST), used, checks = CHECKS);
                self.tune.add_ending(screen, verdict, cx).gap()
            }
            Some(Verdict::Failed) => {
                let verdict = self.tune.why_it_was_not_found(text!(daily_tune_failed), cx);
                self.tune.add_ending(screen, verdict, cx).gap()
            }
        };
        self.attempt.footer::<Self>(screen, cx, Action::Share)
    }

    fn announcement(&self, cx: &ViewContext) -> Screen {
        let (player, used) = (cx.name(Seat::HOST), self.tune.checks_used());
        let headline = if self.attempt.is_solved() {
            text!(daily_tune_shared_solved, player, used, checks = CHECKS)
        } else if used < CHECKS {
            text!(daily_shared_stopped, player)
        } else {
            text!(daily_tune_shared_failed, player, used, checks = CHECKS)
        };
        self.attempt.announcement::<Self>(
            [headline].into_iter().chain(self.tune.mark_lines(cx)).collect(),
            cx,
        )
    }

    fn judge(&mut self) {
        if self.tune.is_over() {
            self.attempt.verdict =
                Some(if self.tune.is_found() { Verdict::Solved } else { Verdict::Failed });
        }
    }
}

impl DailyPuzzle for DailyTune {
    const KEY: &'static str = "tune_sleuth";
    const EMOJI: &'static str = "🎵";
    const NEEDS_FILES: bool = true;

    fn short_name() -> Text {
        text!(tune_sleuth)
    }

    fn set(day: Day, dice: DailyDice) -> Self {
        let (tune, scale) = daily_tunes::of_day(day, dice);
        let dice = &mut dice.of_day(day);
        let key = Key::random(scale, dice);
        let key = Key { tempo: Tempo::ALL[dice.random_range(0..Tempo::ALL.len())], ..key };
        let tune = Versioned(SingleTune::new(tune, Voice::Melody(key), dice));
        Self { attempt: DailyAttempt::new(day), tune }
    }

    fn add_answer(&self, screen: Screen, _: bool) -> Screen {
        screen.lines(self.tune.answer_lines())
    }
}

impl Game for DailyTune {
    const KIND: &'static str = "daily_tune";
    const DAILY: Option<&'static Daily> = Some(&Daily::of::<Self>());
    /// 2 added Melody's voice.
    const FORMAT: i64 = 2;
    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(daily_tune)
    }

    fn status(&self) -> Status {
        self.attempt.status(self.tune.checks_used() as u8)
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share => self.attempt.share(cx),
            Action::Play(_) if self.attempt.is_over() => Ok(Reply::Board),
            Action::Play(action) => {
                let reply = self.tune.act(actor, action, cx)?;
                self.judge();
                Ok(reply)
            }
        }
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Play(last), Action::Play(next)) if SingleTune::may_follow_quickly(last, next))
    }

    fn on(&mut self, event: Event<()>, cx: &mut Context) {
        self.tune.on(event, cx);
        self.judge();
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if audience == Audience::Seat(Seat::HOST) { self.board(cx) } else { self.announcement(cx) }
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        self.attempt.summary::<Self>()
    }
}
