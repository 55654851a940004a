//! A run through Tune Sleuth's twelve levels, in either mode.

mod format_1;
mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::known::KnownTune;
use super::sequencer::{Edit, Sequencer};
use super::tune::Notes;
use crate::engine::{
    Actor, Again, Audience, Button, Clock, Context, Event, Feat, Game, Leaderboard, Mark,
    Placement, Ranking, Refusal, Reply, Run, Score, Screen, Seat, Stage, Status, Summary,
    ViewContext,
};
use crate::text::{Text, text};
use crate::time::{DAY, Span, Timestamp, millis};

pub const LEVELS: u8 = 12;
const HINTS: u8 = 3;
const WRONG_CHECKS: u8 = 5;

/// The mode in which a board is checked as it changes.
pub type Classic = TuneSleuth<false>;
/// The mode in which a board is checked by ✔️.
pub type Melody = TuneSleuth<true>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuneSleuth<const IS_MELODY: bool> {
    started: Timestamp,
    /// The level at which an unranked practice began.
    #[serde(default)]
    practice: Option<u8>,
    cleared: u8,
    /// What the run stood at when a level was last cleared. Later hints do not spoil it.
    cleared_after: Duration,
    cleared_with_hints: u8,
    /// When a level was last cleared.
    #[serde(default)]
    cleared_at: Option<Timestamp>,
    hints: u8,
    /// Whether a hint has been spent on the board as it stands.
    hint: bool,
    #[serde(default)]
    checks: Checks,
    /// The melody whose opening the last level's tune was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_known: Option<KnownTune>,
    sequencer: Sequencer,
    end: Option<End>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Checks {
    wrong: u8,
    /// The board as it was last checked on this level.
    last: Option<Notes>,
    /// Whether clearing the last level took one off `wrong`.
    earned_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum End {
    Won,
    GaveUp,
    Idled,
    OutOfChecks,
}

/// The number in an action is the level for which it was drawn. The others act on the current level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(u8, Edit),
    Check(u8),
    Listen,
    Voice,
    Keyboard,
    Hint,
}

impl<const IS_MELODY: bool> TuneSleuth<IS_MELODY> {
    /// A ranked run, or a practice from the given level.
    pub fn new(practice: Option<u8>, cx: &mut Context) -> Self {
        let practice = practice.map(|level| level.clamp(1, LEVELS));
        let level = practice.unwrap_or(1);
        Self {
            started: cx.now,
            practice,
            cleared: level - 1,
            cleared_after: Duration::ZERO,
            cleared_with_hints: 0,
            cleared_at: None,
            hints: 0,
            hint: false,
            checks: Checks::default(),
            last_known: None,
            sequencer: Sequencer::for_level(IS_MELODY, level, &mut cx.dice),
            end: None,
        }
    }

    fn level(&self) -> u8 {
        self.cleared.min(LEVELS - 1) + 1
    }

    fn label(&self) -> String {
        format!("level{}", self.level())
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) -> Result<(), Refusal> {
        let before = self.sequencer.board.clone();
        self.sequencer.edit(edit, cx)?;
        self.hint &= self.sequencer.board == before;
        if !IS_MELODY && self.sequencer.is_solved() {
            self.clear_level(cx);
        }
        Ok(())
    }

    fn check(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.sequencer.check(self.checks.last.as_ref())?;
        if self.sequencer.is_solved() {
            let earned_back = self.checks.last.is_none() && self.checks.wrong > 0;
            let wrong = self.checks.wrong - u8::from(earned_back);
            self.checks = Checks { wrong, last: None, earned_back };
            self.clear_level(cx);
        } else {
            self.checks.wrong = self.checks.wrong.saturating_add(1);
            self.checks.last = Some(self.sequencer.board.clone());
            self.end = (self.checks.wrong >= WRONG_CHECKS).then_some(End::OutOfChecks);
        }
        Ok(())
    }

    fn clear_level(&mut self, cx: &mut Context) {
        self.cleared = self.level();
        // Time breaks ties, so an outage is not counted.
        let from = self.cleared_at.replace(cx.now).unwrap_or(self.started + self.cleared_after);
        self.cleared_after += cx.uptime.usable_time(Span { from, until: cx.now });
        self.cleared_with_hints = self.hints;
        self.hint = false;
        if self.cleared == LEVELS {
            self.end = Some(End::Won);
            return;
        }
        // Short tunes are few, and the same one twice running would look like a fault.
        let last = self.sequencer.tune.clone();
        self.last_known = self.sequencer.known;
        loop {
            self.sequencer = Sequencer::for_level(IS_MELODY, self.level(), &mut cx.dice);
            if !IS_MELODY || self.sequencer.tune != last {
                break;
            }
        }
    }

    fn run(&self) -> Run {
        Run {
            points: self.cleared.into(),
            hints: self.cleared_with_hints.into(),
            millis: millis(self.cleared_after),
        }
    }
}

impl<const IS_MELODY: bool> Game for TuneSleuth<IS_MELODY> {
    const KIND: &'static str = if IS_MELODY { "tune_sleuth_melody" } else { "tune_sleuth" };
    const FORMAT: i64 = 2;
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: Self::KIND, name: Self::name, ranking: Ranking::Levels }];
    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        if IS_MELODY { text!(tune_sleuth_melody) } else { text!(tune_sleuth) }
    }

    fn status(&self) -> Status {
        let mark = Mark::Run(self.run());
        let score = Score::new(Seat::HOST, &Self::LEADERBOARDS[0], mark);
        let is_ranked = self.cleared > 0 && self.practice.is_none();
        let feats = [Some(Feat::Finished), (self.end == Some(End::Won)).then_some(Feat::WonLater)];
        Status {
            stage: Stage::over_if(self.end.is_some()),
            clock: Some(Clock::idle(DAY)),
            scores: Vec::from_iter(is_ranked.then_some(score)),
            feats: feats
                .into_iter()
                .flatten()
                .filter(|_| is_ranked)
                .map(|feat| (Seat::HOST, feat))
                .collect(),
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        // Melody's 🏳️ is on the 🔊 message, so a moderator needs that too.
        if actor.is_none() && !(IS_MELODY && cx.is_moderator && action == Action::Listen) {
            return Err(Refusal::NotYourGame);
        }
        if self.end.is_some() {
            return Err(Refusal::Rule(text!(tune_run_is_over)));
        }
        match action {
            Action::Edit(level, edit) if level == self.level() => self.edit(edit, cx)?,
            Action::Check(level) if IS_MELODY && level == self.level() => self.check(cx)?,
            Action::Edit(..) | Action::Check(_) => {}
            Action::Listen => {
                return Ok(Reply::Static(self.listening_view(), Placement::NewMessage));
            }
            Action::Voice => {
                return Ok(Reply::Voice(self.sequencer.voice_message(&self.label())));
            }
            Action::Keyboard => {
                let submit = Button::action(&Action::Edit(self.level(), Edit::Typed));
                return Ok(Reply::Form(self.sequencer.form(submit.request)));
            }
            Action::Hint => {
                // A hint is free if it only repeats the last one, or says that the board is right.
                if self.hints < HINTS && !self.hint {
                    self.hints += u8::from(!self.sequencer.is_solved());
                    self.hint = true;
                }
                return Ok(Reply::in_place(self.listening_view()));
            }
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        let (Action::Edit(last_level, last), Action::Edit(level, next)) = (last, next) else {
            return false;
        };
        last_level == level && next.may_follow(*last)
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        match event {
            Event::GaveUp(_) | Event::Cancelled => self.end = Some(End::GaveUp),
            Event::TimedOut { .. } => self.end = Some(End::Idled),
            _ => {}
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        self.end.map_or_else(|| self.open_view(cx), |end| self.final_view(end, cx))
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary::of_run(Self::name(), self.level().into())
    }

    fn feat_of_old_run(run: Run) -> Option<Feat> {
        (run.points > 0).then_some(Feat::won_if(run.points >= LEVELS.into()))
    }

    fn upgrade(_: i64, state: Value) -> serde_json::Result<Value> {
        Ok(format_1::upgrade(state))
    }

    fn again(&mut self, _: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::new(self.practice, cx)))
    }
}
