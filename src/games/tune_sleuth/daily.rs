//! The daily tune: eight notes, and four checks in which to find them.

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::{compose, view};
use crate::engine::{
    ActionContext, Audience, Button, Clock, Dice, Game, Refusal, Reply, Score, Screen, Seat, Stage,
    Tone, ViewContext,
};
use crate::games::daily::{Attempt, Daily, Verdict};
use crate::text::{Text, text};
use crate::time::{DAY, Day};

const CHECKS: usize = 4;
const LABEL: &str = "daily";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyTune {
    attempt: Attempt,
    sequencer: Sequencer,
    /// For each check so far, whether each column was right.
    checks: Vec<Vec<bool>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(Edit),
    Listen,
    Keyboard,
    /// Carries the checks used before it, so that a double tap uses one.
    Check(usize),
    Share(u32),
}

impl DailyTune {
    fn check(&mut self) {
        self.checks.push(self.sequencer.marks());
        if self.sequencer.is_solved() {
            self.attempt.verdict = Some(Verdict::Solved);
        } else if self.checks.len() >= CHECKS {
            self.attempt.verdict = Some(Verdict::Failed);
        }
    }

    fn check_lines(&self, cx: &ViewContext) -> impl Iterator<Item = String> + use<'_> {
        let hit = if cx.shapes() { "✅" } else { "🟩" };
        self.checks
            .iter()
            .map(move |marks| marks.iter().map(|&right| if right { hit } else { "⬛" }).collect())
    }

    fn board(&self, cx: &ViewContext) -> Screen {
        let screen = self.attempt.screen(Self::name());
        let checks = self.check_lines(cx).zip(1..u8::MAX);
        let checks = checks.map(|(marks, number)| text!(daily_tune_check, marks, number));
        let (solution, used) = (view::solution(&self.sequencer), self.checks.len());
        let screen = match self.attempt.verdict {
            None => {
                let screen = screen
                    .line(text!(daily_tune_how, left = CHECKS.saturating_sub(used)))
                    .line(view::voice_line(self.sequencer.voice))
                    .gap()
                    .lines(view::board(&self.sequencer, checks));
                let check = Button::action(&Action::Check(used)).emoji("✔️");
                view::grid(
                    screen,
                    &self.sequencer,
                    Action::Edit,
                    (Action::Listen, Action::Keyboard, check),
                )
            }
            Some(Verdict::Solved) => screen
                .tone(Tone::Green)
                .line(text!(daily_tune_solved, player = cx.name(Seat::HOST), used, checks = CHECKS))
                .lines(solution)
                .lines(checks),
            Some(Verdict::Failed) => {
                screen.tone(Tone::Grey).line(text!(daily_tune_failed)).lines(solution).lines(checks)
            }
        };
        self.attempt.footer(screen.gap(), cx, Action::Share).attach(self.sequencer.sounds(LABEL))
    }

    fn announcement(&self, cx: &ViewContext) -> Screen {
        let (player, used) = (cx.name(Seat::HOST), self.checks.len());
        let headline = if self.attempt.is_solved() {
            text!(daily_tune_shared_solved, player, used, checks = CHECKS)
        } else {
            text!(daily_tune_shared_failed, player, used, checks = CHECKS)
        };
        let feat = [headline].into_iter().chain(self.check_lines(cx).map(Text::from));
        self.attempt.announcement(Self::name(), feat.collect(), cx)
    }
}

impl Daily for DailyTune {
    fn set(day: Day, dice: &mut Dice) -> Self {
        Self {
            attempt: Attempt::new(day),
            sequencer: Sequencer::new(compose::daily(dice), dice),
            checks: Vec::new(),
        }
    }
}

impl Game for DailyTune {
    const KIND: &'static str = "daily_tune";

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(daily_tune)
    }

    fn help() -> Text {
        text!(daily_tune_help)
    }

    fn stage(&self) -> Stage {
        self.attempt.stage()
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        cx: &mut ActionContext,
    ) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share(shares) => {
                return self.attempt.share(shares);
            }
            // An older private copy can be brought up to date only by a press on it.
            _ if self.stage() == Stage::Over => {}
            Action::Listen => return Ok(Reply::Open(Some(view::LISTEN))),
            Action::Keyboard => {
                return Ok(Reply::Form(
                    self.sequencer.form(Button::action(&Action::Edit(Edit::Typed)).request),
                ));
            }
            Action::Edit(edit) => self.sequencer.edit(edit, cx.typed)?,
            Action::Check(used) if used == self.checks.len() => self.check(),
            Action::Check(_) => {}
        }
        Ok(Reply::Board)
    }

    fn is_repeatable(action: &Action) -> bool {
        matches!(action, Action::Edit(Edit::Page(_)))
    }

    fn give_up(&mut self, _: Seat) {
        self.on_timeout();
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::idle(DAY))
    }

    fn on_timeout(&mut self) {
        self.attempt.verdict = Some(Verdict::Failed);
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match (audience, cx.page) {
            (Audience::Seat(_), Some(view::LISTEN)) => view::listening_aid(&self.sequencer, LABEL),
            (Audience::Seat(_), _) => self.board(cx),
            (Audience::Public | Audience::Bystander, _) => self.announcement(cx),
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.attempt.scores()
    }
}
