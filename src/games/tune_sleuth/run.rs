//! A run through Tune Sleuth's twelve levels.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::view;
use crate::clock::{DAY, Timestamp, millis};
use crate::games::{
    Again, Button, Game, Leaderboard, Mark, Ranking, Refusal, Reply, Run, Scene, Score, Screen,
    Seat, Stage, Step, Tone,
};

const LEVELS: u8 = 12;
const HINTS: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TuneSleuth {
    started: Timestamp,
    cleared: u8,
    /// What the run stood at when a level was last cleared. Later hints do not spoil it.
    cleared_after: Duration,
    cleared_with_hints: u8,
    hints: u8,
    /// The newest hint, for as long as the board that it describes.
    hint: Option<String>,
    sequencer: Sequencer,
    end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum End {
    Won,
    GaveUp,
    Idled,
}

/// An edit or a hint carries the level for which it was drawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(u8, Edit),
    Listen,
    Keyboard,
    /// Also carries the hints used before it, so that a double tap uses one.
    Hint(u8, u8),
}

impl TuneSleuth {
    pub fn new(step: &mut Step) -> Self {
        Self {
            started: step.now,
            cleared: 0,
            cleared_after: Duration::ZERO,
            cleared_with_hints: 0,
            hints: 0,
            hint: None,
            sequencer: Sequencer::for_level(1, &mut step.dice),
            end: None,
        }
    }

    fn level(&self) -> u8 {
        self.cleared.min(LEVELS - 1) + 1
    }

    fn edit(&mut self, edit: Edit, step: &mut Step) -> Result<(), Refusal> {
        let before = self.sequencer.board.clone();
        self.sequencer.edit(edit, &step.typed)?;
        self.hint.take_if(|_| self.sequencer.board != before);
        if self.sequencer.is_solved() {
            self.cleared = self.level();
            self.cleared_after = step.now.since(self.started);
            self.cleared_with_hints = self.hints;
            if self.cleared == LEVELS {
                self.end = Some(End::Won);
            } else {
                self.sequencer = Sequencer::for_level(self.level(), &mut step.dice);
            }
        }
        Ok(())
    }

    fn label(&self) -> String {
        format!("level{}", self.level())
    }

    fn open_view(&self, scene: &Scene) -> Screen {
        let level = self.level();
        // Later boards are tall, so only the first level explains itself.
        let first_time = |text: &'static str| (self.cleared == 0).then_some(text);
        let ticks = if self.cleared == 0 {
            String::new()
        } else {
            format!(" · ✅ {} cleared", self.cleared)
        };
        let screen = Screen::new(Self::NAME)
            .line(format!("**Level {level}** of {LEVELS} · {}{ticks}", scene.name(Seat::Host)))
            .line(view::voice_line(self.sequencer.voice))
            .lines(first_time("\nPlay the **tune**, then tap its notes from left to right. The **scale** plays rows 1 to 5.\n"))
            .lines(view::board(&self.sequencer, None))
            .lines(first_time("🔊 slower, with hints · ⌨️ type it"))
            .lines(scene.flag_line());
        let tools = (Action::Listen, Action::Keyboard, scene.flag_button());
        view::grid(screen, &self.sequencer, |edit| Action::Edit(level, edit), tools)
    }

    fn final_view(&self, end: End, scene: &Scene) -> Screen {
        let (player, level) = (scene.name(Seat::Host), self.level());
        let (tone, headline) = match end {
            End::Won => (Tone::Green, format!("🏆 **{player}** found every tune!")),
            End::GaveUp => (Tone::Grey, format!("🏳️ **{player}** stopped at level {level}.")),
            End::Idled => (Tone::Grey, format!("⌛ **{player}** left level {level} for a day.")),
        };
        Screen::new(Self::NAME)
            .tone(tone)
            .line(headline)
            .line(format!("Score: {}", Ranking::Levels.describe(self.run())))
            .lines(
                scene
                    .summary
                    .best
                    .map(|best| format!("Personal best: {}", Ranking::Levels.describe(best))),
            )
            .gap()
            .line("The last tune was:")
            .lines(view::solution(&self.sequencer))
            .row([Button::again("Play again")])
    }

    fn run(&self) -> Run {
        Run {
            points: self.cleared.into(),
            hints: self.cleared_with_hints.into(),
            millis: millis(self.cleared_after),
        }
    }
}

impl Game for TuneSleuth {
    const KIND: &'static str = "tune_sleuth";
    const NAME: &'static str = "Tune Sleuth";
    const HELP: &'static str = "`/tunesleuth`: hear a two-second tune and rebuild it. Time runs left to right, and \
        higher rows are higher notes. Tap the cells, or type them with ⌨️. 🔊 plays the tune and your board slowly, \
        and has three hints a run. Clear 12 levels to win.";
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: "tune_sleuth", name: "Tune Sleuth", ranking: Ranking::Levels }];

    type Action = Action;
    type Finding = ();

    fn stage(&self) -> Stage {
        if self.end.is_some() { Stage::Over } else { Stage::Playing }
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        step: &mut Step,
    ) -> Result<Reply<Action>, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        if self.end.is_some() {
            return Err(Refusal::Over);
        }
        Ok(match action {
            Action::Edit(level, edit) => {
                if level == self.level() {
                    self.edit(edit, step)?;
                }
                Reply::Board
            }
            Action::Listen => Reply::Aside(Action::Listen),
            Action::Keyboard => Reply::Form(
                self.sequencer
                    .form(Button::action(&Action::Edit(self.level(), Edit::Typed)).request),
            ),
            Action::Hint(level, used) => {
                // A hint for an unchanged board would only repeat the last one, so that is free.
                if (level, used) == (self.level(), self.hints)
                    && used < HINTS
                    && self.hint.is_none()
                {
                    self.hints += 1;
                    self.hint = self.sequencer.hint();
                }
                Reply::AsideAgain(Action::Listen)
            }
        })
    }

    fn give_up(&mut self, _: Seat) {
        self.end = Some(End::GaveUp);
    }

    fn patience(&self) -> Duration {
        DAY
    }

    fn expire(&mut self) {
        self.end = Some(End::Idled);
    }

    fn view(&self, scene: &Scene) -> Screen {
        let screen =
            self.end.map_or_else(|| self.open_view(scene), |end| self.final_view(end, scene));
        Screen { sounds: self.sequencer.sounds(&self.label()), ..screen }
    }

    fn aside(&self, _: &Action, _: &Scene) -> Option<Screen> {
        let left = HINTS.saturating_sub(self.hints);
        let button = Button::action(&Action::Hint(self.level(), self.hints)).emoji("💡");
        let screen = view::listening_aid(&self.sequencer, &self.label())
            .lines(self.hint.as_ref().map(|hint| format!("💡 {hint}")))
            .row([button.label(format!("Hint ({left} left)")).disabled_if(left == 0)]);
        Some(screen)
    }

    fn scores(&self) -> Vec<Score> {
        let score = Score {
            seat: Seat::Host,
            leaderboard: &Self::LEADERBOARDS[0],
            mark: Mark::Run(self.run()),
        };
        (self.cleared > 0).then_some(score).into_iter().collect()
    }

    fn again(&mut self, _: Option<Seat>, step: &mut Step) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(step)))
    }
}
