//! The daily tune: eight notes, and four checks in which to find them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::{compose, view};
use crate::clock::{DAY, Day};
use crate::games::daily::{Attempt, Verdict};
use crate::games::{
    Button, Daily, Dice, Game, Refusal, Reply, Scene, Score, Screen, Seat, Stage, Step, Tone,
    counted,
};

const CHECKS: usize = 4;
const LABEL: &str = "daily";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyTune {
    attempt: Attempt,
    sequencer: Sequencer,
    /// For each check so far, whether each column was right.
    checks: Vec<Vec<bool>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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

    fn check_lines(&self, scene: &Scene) -> impl Iterator<Item = String> {
        let hit = if scene.shapes { "✅" } else { "🟩" };
        self.checks
            .iter()
            .map(move |marks| marks.iter().map(|&right| if right { hit } else { "⬛" }).collect())
    }

    fn checks_used(&self) -> String {
        format!("{} of {CHECKS} checks", self.checks.len())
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
    const NAME: &'static str = "Daily Tune Sleuth";
    const HELP: &'static str =
        "`/daily`: everyone gets the same eight notes each day, and four checks (✔️) to find them.";

    type Action = Action;
    type Finding = ();

    fn stage(&self) -> Stage {
        self.attempt.stage()
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        step: &mut Step,
    ) -> Result<Reply<Action>, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share(shares) => {
                return self.attempt.share(shares).map(|()| Reply::Announce(action));
            }
            // An older private copy can be brought up to date only by a press on it.
            _ if self.stage() == Stage::Over => {}
            Action::Listen => return Ok(Reply::Aside(action)),
            Action::Keyboard => {
                return Ok(Reply::Form(
                    self.sequencer.form(Button::action(&Action::Edit(Edit::Typed)).request),
                ));
            }
            Action::Edit(edit) => self.sequencer.edit(edit, &step.typed)?,
            Action::Check(used) if used == self.checks.len() => self.check(),
            Action::Check(_) => {}
        }
        Ok(Reply::Board)
    }

    fn give_up(&mut self, _: Seat) {
        self.expire();
    }

    fn patience(&self) -> Duration {
        DAY
    }

    fn expire(&mut self) {
        self.attempt.verdict = Some(Verdict::Failed);
    }

    fn view(&self, scene: &Scene) -> Screen {
        let screen = self.attempt.screen(Self::NAME);
        let checks = self
            .check_lines(scene)
            .zip(1..)
            .map(|(marks, number)| format!("{marks} check {number}"));
        let solution = view::solution(&self.sequencer);
        let screen = match self.attempt.verdict {
            None => {
                let left = counted(CHECKS.saturating_sub(self.checks.len()) as i64, "check");
                let screen = screen
                    .line(format!(
                        "Play the **tune**, tap its eight notes, then press ✔️. A wrong column is marked ⬛. **{left}** left."
                    ))
                    .line(view::voice_line(self.sequencer.voice))
                    .gap()
                    .lines(view::board(&self.sequencer, checks));
                let check = Button::action(&Action::Check(self.checks.len())).emoji("✔️");
                view::grid(
                    screen,
                    &self.sequencer,
                    Action::Edit,
                    (Action::Listen, Action::Keyboard, check),
                )
            }
            Some(Verdict::Solved) => screen
                .tone(Tone::Green)
                .line(format!(
                    "🏆 **{}** found it in {}.",
                    scene.name(Seat::Host),
                    self.checks_used()
                ))
                .lines(solution)
                .lines(checks),
            Some(Verdict::Failed) => screen
                .tone(Tone::Grey)
                .line("Not this time. The tune was:")
                .lines(solution)
                .lines(checks),
        };
        Screen {
            sounds: self.sequencer.sounds(LABEL),
            ..self.attempt.footer(screen.gap(), scene, Action::Share)
        }
    }

    fn aside(&self, subject: &Action, scene: &Scene) -> Option<Screen> {
        Some(match subject {
            Action::Share(_) => {
                let marks: String =
                    self.check_lines(scene).map(|line| format!("\n{line}")).collect();
                let how = if self.attempt.is_solved() { "in" } else { "after" };
                self.attempt.announcement(
                    Self::NAME,
                    scene,
                    &format!("{how} {}.{marks}", self.checks_used()),
                )
            }
            _ => view::listening_aid(&self.sequencer, LABEL),
        })
    }

    fn scores(&self) -> Vec<Score> {
        self.attempt.scores()
    }
}
