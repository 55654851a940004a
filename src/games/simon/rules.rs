//! Simon's rules: repeat a sequence of pads that grows by one each level.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::view;
use crate::engine::{
    Actor, Again, Audience, Clock, Context, Dice, Event, Game, Leaderboard, Mark, Ranking, Refusal,
    Reply, Run, Score, Screen, Seat, Stage, Status, Summary, ViewContext,
};
use crate::text::{Text, text};
use crate::time::{MINUTE, Timestamp};

const IDLE_MAX: Duration = MINUTE.saturating_mul(10);
/// Counted from when a frame was shown, which keeps Replay well inside Discord's limit on edits.
pub(super) const FRAME: Duration = Duration::from_secs(1);
/// After a longer hitch the player has lost the thread, so the sequence starts over.
const FRAME_DELAY_MAX: Duration = Duration::from_millis(2500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simon {
    pub(super) mode: Mode,
    pub(super) sequence: Vec<Pad>,
    /// The pad pressed last, until a frame of Replay replaces it.
    pub(super) pressed: Option<Pad>,
    pub(super) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Flash,
    Replay,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    Red,
    Yellow,
    Green,
    Purple,
}

impl Pad {
    pub fn random(dice: &mut Dice) -> Self {
        [Self::Red, Self::Yellow, Self::Green, Self::Purple][dice.random_range(0..4)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Ready,
    /// Replay is lighting `sequence[step]`.
    Showing {
        step: usize,
        due: Timestamp,
        shown: Option<Timestamp>,
        restarted: bool,
    },
    Entering {
        entered: usize,
    },
    Missed {
        due: Pad,
    },
    GaveUp,
    Idled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Start,
    /// A pad, and the level for which it was drawn.
    Pad(usize, Pad),
}

impl Simon {
    pub fn new(mode: Mode) -> Self {
        Self { mode, sequence: Vec::new(), pressed: None, phase: Phase::Ready }
    }

    pub(super) fn level(&self) -> usize {
        self.sequence.len()
    }

    pub(super) fn has_pressed(&self) -> bool {
        self.level() > 1 || self.pressed.is_some()
    }

    fn next_level(&mut self, dice: &mut Dice, now: Timestamp) {
        self.sequence.push(Pad::random(dice));
        self.phase = match self.mode {
            Mode::Replay => Phase::Showing { step: 0, due: now, shown: None, restarted: false },
            Mode::Flash | Mode::Reverse => Phase::Entering { entered: 0 },
        };
    }

    fn due(&self, entered: usize) -> Option<Pad> {
        match self.mode {
            Mode::Reverse => self.sequence.iter().rev().nth(entered).copied(),
            Mode::Flash | Mode::Replay => self.sequence.get(entered).copied(),
        }
    }

    fn enter(&mut self, pad: Pad, entered: usize, cx: &mut Context) {
        self.pressed = Some(pad);
        match self.due(entered) {
            Some(due) if due != pad => self.phase = Phase::Missed { due },
            _ if entered.saturating_add(1) >= self.level() => self.next_level(&mut cx.dice, cx.now),
            _ => self.phase = Phase::Entering { entered: entered + 1 },
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Missed { .. } | Phase::GaveUp | Phase::Idled)
    }

    fn next_frame(&mut self, now: Timestamp) {
        let Phase::Showing { step, shown: Some(shown), .. } = self.phase else { return };
        self.pressed = None;
        if now.since(shown + FRAME) > FRAME_DELAY_MAX {
            self.start_over(now);
        } else if step.saturating_add(1) < self.level() {
            self.phase = Phase::Showing { step: step + 1, due: now, shown: None, restarted: false };
        } else {
            self.phase = Phase::Entering { entered: 0 };
        }
    }

    fn note_frame_shown(&mut self, now: Timestamp) {
        let Phase::Showing { step, due, shown: shown @ None, .. } = &mut self.phase else { return };
        if *step > 0 && now.since(*due) > FRAME_DELAY_MAX {
            self.start_over(now);
        } else {
            *shown = Some(now);
        }
    }

    fn start_over(&mut self, now: Timestamp) {
        self.phase = Phase::Showing { step: 0, due: now, shown: None, restarted: true };
    }
}

impl Game for Simon {
    const KIND: &'static str = "simon";
    // In the order of `Mode`.
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "simon", name: Self::name, ranking: Ranking::Points },
        Leaderboard {
            key: "simon_replay",
            name: || text!(simon_leaderboard, mode = Mode::Replay.name()),
            ranking: Ranking::Points,
        },
        Leaderboard {
            key: "simon_reverse",
            name: || text!(simon_leaderboard, mode = Mode::Reverse.name()),
            ranking: Ranking::Points,
        },
    ];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(simon)
    }

    fn status(&self) -> Status {
        let (stage, clock) = (Stage::over_if(self.is_over()), Some(Clock::idle(IDLE_MAX)));
        let mut status = Status { stage, clock, ..Status::default() };
        if let Phase::Showing { shown, .. } = self.phase {
            // Time spent watching is not idle.
            status.clock = Some(Clock::idle(IDLE_MAX + FRAME * self.level() as u32));
            status.alarm = shown.map(|shown| shown + FRAME);
            status.awaits_showing = shown.is_none();
        }
        if self.is_over() && self.has_pressed() {
            let mark = Mark::Run(Run { points: self.level() as i64, ..Run::default() });
            let leaderboard = &Self::LEADERBOARDS[self.mode as usize];
            status.scores.push(Score::new(Seat::HOST, leaderboard, mark));
        }
        status
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match (action, self.phase) {
            _ if self.is_over() => return Err(Refusal::Over),
            (Action::Start, Phase::Ready) => self.next_level(&mut cx.dice, cx.now),
            (Action::Pad(level, pad), Phase::Entering { entered }) if level == self.level() => {
                self.enter(pad, entered, cx);
            }
            _ => {}
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
matches!((last, next), (Action::Pad(last_level, _), Action::Pad(level, _)) if last_level == level)
    }

    fn on(&mut self, event: Event<()>, cx: &mut Context) {
        match event {
            Event::GaveUp(_) | Event::Cancelled => self.phase = Phase::GaveUp,
            Event::TimedOut { .. } => self.phase = Phase::Idled,
            Event::Alarm => self.next_frame(cx.now),
            Event::Shown => self.note_frame_shown(cx.now),
            _ => {}
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::screen(self, cx)
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary::of_run((Self::LEADERBOARDS[self.mode as usize].name)(), self.level().max(1))
    }

    fn again(&mut self, _: Actor, _: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(self.mode)))
    }
}
