//! A run through Tune Sleuth's twelve levels.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::sequencer::{Edit, Sequencer};
use super::view;
use crate::engine::{
    ActionContext, Again, Audience, Button, Clock, Game, Leaderboard, Mark, Ranking, Refusal,
    Reply, Run, Score, Screen, Seat, Stage, Tone, ViewContext,
};
use crate::text::{Text, text};
use crate::time::{DAY, Timestamp, millis};

const LEVELS: u8 = 12;
const HINTS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuneSleuth {
    started: Timestamp,
    cleared: u8,
    /// What the run stood at when a level was last cleared. Later hints do not spoil it.
    cleared_after: Duration,
    cleared_with_hints: u8,
    hints: u8,
    /// Whether a hint has been spent on the board as it stands.
    #[serde(deserialize_with = "read_hint")]
    hint: bool,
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(u8, Edit),
    Listen,
    Keyboard,
    /// Also carries the hints used before it, so that a double tap uses one.
    Hint(u8, u8),
}

/// Format 1 has the hint's words or null, in place of true or false.
fn read_hint<'de, D: Deserializer<'de>>(stored: D) -> Result<bool, D::Error> {
    Ok(matches!(Value::deserialize(stored)?, Value::Bool(true) | Value::String(_)))
}

impl TuneSleuth {
    pub fn new(cx: &mut ActionContext) -> Self {
        Self {
            started: cx.now,
            cleared: 0,
            cleared_after: Duration::ZERO,
            cleared_with_hints: 0,
            hints: 0,
            hint: false,
            sequencer: Sequencer::for_level(1, &mut cx.dice),
            end: None,
        }
    }

    fn level(&self) -> u8 {
        self.cleared.min(LEVELS - 1) + 1
    }

    fn edit(&mut self, edit: Edit, cx: &mut ActionContext) -> Result<(), Refusal> {
        let before = self.sequencer.board.clone();
        self.sequencer.edit(edit, cx.typed)?;
        self.hint &= self.sequencer.board == before;
        if self.sequencer.is_solved() {
            self.cleared = self.level();
            self.cleared_after = cx.now.since(self.started);
            self.cleared_with_hints = self.hints;
            if self.cleared == LEVELS {
                self.end = Some(End::Won);
            } else {
                self.sequencer = Sequencer::for_level(self.level(), &mut cx.dice);
            }
        }
        Ok(())
    }

    fn label(&self) -> String {
        format!("level{}", self.level())
    }

    fn open_view(&self, cx: &ViewContext) -> Screen {
        let level = self.level();
        let (player, cleared) = (cx.name(Seat::HOST), self.cleared);
        let heading = if cleared == 0 {
            text!(tune_level, level, levels = LEVELS, player)
        } else {
            text!(tune_level_cleared, level, levels = LEVELS, player, cleared)
        };
        // Later boards are tall, so only the first level explains itself.
        let first_time = |lines: Vec<Text>| if cleared == 0 { lines } else { Vec::new() };
        let screen = Screen::new(Self::name())
            .line(heading)
            .line(view::voice_line(self.sequencer.voice))
            .lines(first_time(vec![Text::BLANK, text!(tune_how), Text::BLANK]))
            .lines(view::board(&self.sequencer, None))
            .lines(first_time(vec![text!(tune_tools)]))
            .lines(cx.flag_line());
        let tools = (Action::Listen, Action::Keyboard, cx.flag_button());
        view::grid(screen, &self.sequencer, |edit| Action::Edit(level, edit), tools)
    }

    fn final_view(&self, end: End, cx: &ViewContext) -> Screen {
        let (player, level) = (cx.name(Seat::HOST), self.level());
        let (tone, headline) = match end {
            End::Won => (Tone::Green, text!(tune_won, player)),
            End::GaveUp => (Tone::Grey, text!(tune_stopped, player, level)),
            End::Idled => (Tone::Grey, text!(tune_idled, player, level)),
        };
        let best = cx.player(Seat::HOST).best;
        Screen::new(Self::name())
            .tone(tone)
            .line(headline)
            .line(text!(score, score = Ranking::Levels.describe(self.run())))
            .lines(best.map(|best| text!(personal_best, score = Ranking::Levels.describe(best))))
            .gap()
            .line(text!(tune_answer))
            .lines(view::solution(&self.sequencer))
            .row([Button::again(text!(play_again))])
    }

    fn listening_view(&self) -> Screen {
        let left = HINTS.saturating_sub(self.hints);
        let button = Button::action(&Action::Hint(self.level(), self.hints)).emoji("💡");
        view::listening_aid(&self.sequencer, &self.label())
            .lines(if self.hint { self.sequencer.hint() } else { None })
            .row([button.label(text!(tune_hint_button, left)).disabled_if(left == 0)])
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
    /// 1 stored a hint's English wording.
    const FORMAT: i64 = 2;
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: "tune_sleuth", name: Self::name, ranking: Ranking::Levels }];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(tune_sleuth)
    }

    fn help() -> Text {
        text!(tune_sleuth_help)
    }

    fn stage(&self) -> Stage {
        if self.end.is_some() { Stage::Over } else { Stage::Playing }
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        cx: &mut ActionContext,
    ) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        if self.end.is_some() {
            return Err(Refusal::Rule(text!(tune_run_is_over)));
        }
        Ok(match action {
            Action::Edit(level, edit) => {
                if level == self.level() {
                    self.edit(edit, cx)?;
                }
                Reply::Board
            }
            Action::Listen => Reply::Open(Some(view::LISTEN)),
            Action::Keyboard => Reply::Form(
                self.sequencer
                    .form(Button::action(&Action::Edit(self.level(), Edit::Typed)).request),
            ),
            Action::Hint(level, used) => {
                // A hint for an unchanged board would only repeat the last one, so that is free.
                if (level, used) == (self.level(), self.hints) && used < HINTS && !self.hint {
                    self.hints += 1;
                    self.hint = true;
                }
                Reply::Turn(view::LISTEN)
            }
        })
    }

    fn is_repeatable(action: &Action) -> bool {
        matches!(action, Action::Edit(_, Edit::Page(_)))
    }

    fn give_up(&mut self, _: Seat) {
        self.end = Some(End::GaveUp);
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::idle(DAY))
    }

    fn on_timeout(&mut self) {
        self.end = Some(End::Idled);
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if audience != Audience::Public {
            return self.listening_view();
        }
        let screen = self.end.map_or_else(|| self.open_view(cx), |end| self.final_view(end, cx));
        screen.attach(self.sequencer.sounds(&self.label()))
    }

    fn scores(&self) -> Vec<Score> {
        let score = Score {
            seat: Seat::HOST,
            leaderboard: &Self::LEADERBOARDS[0],
            mark: Mark::Run(self.run()),
        };
        (self.cleared > 0).then_some(score).into_iter().collect()
    }

    fn again(&mut self, _: Option<Seat>, cx: &mut ActionContext) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(cx)))
    }
}
