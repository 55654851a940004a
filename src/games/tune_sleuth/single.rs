//! One tune, and four checks in which to find it. The daily tune, a dare's tune and a composed tune
//! are all played this way.

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::tune::Notes;
use super::voice::Voice;
use super::{overview, view};
use crate::engine::{
    Actor, Ask, Attachment, Audience, Button, Context, Dice, Event, Feat, Game, Placement,
    Recording, Refusal, Reply, Screen, Seat, Stage, Status, Style, Tone, ViewContext,
};
use crate::games::endings::why_it_stopped;
use crate::text::{Text, text};

pub const CHECKS: usize = 4;
const LABEL: &str = "single";
/// A level of a run that has eight notes.
const EIGHT_NOTES: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SingleTune {
    sequencer: Sequencer,
    /// For each check so far, whether each column was right.
    checks: Vec<Vec<bool>>,
    /// The boards of the latest of those checks. The daily tune's format 1 kept none.
    #[serde(default)]
    guesses: Vec<Notes>,
    #[serde(default)]
    is_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(Edit),
    Listen,
    Voice,
    Keyboard,
    /// Carries the checks used before it, so that a double tap uses one.
    Check(usize),
}

impl SingleTune {
    pub(super) fn new(tune: Notes, voice: Voice, dice: &mut Dice) -> Self {
        Self::of(Sequencer::new(tune, voice, dice))
    }

    /// Eight notes in the style of either mode.
    pub fn random(is_melody: bool, dice: &mut Dice) -> Self {
        Self::of(Sequencer::for_level(is_melody, EIGHT_NOTES, dice))
    }

    fn of(sequencer: Sequencer) -> Self {
        Self { sequencer, checks: Vec::new(), guesses: Vec::new(), is_stopped: false }
    }

    pub fn notes(&self) -> usize {
        self.sequencer.tune.count()
    }

    pub fn checks_used(&self) -> usize {
        self.checks.len()
    }

    pub fn is_found(&self) -> bool {
        self.checks.last().is_some_and(|marks| !marks.contains(&false))
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.is_found() || self.checks.len() >= CHECKS
    }

    fn check(&mut self) -> Result<(), Refusal> {
        self.sequencer.check(self.guesses.last())?;
        self.checks.push(self.sequencer.marks(&self.sequencer.board));
        self.guesses.push(self.sequencer.board.clone());
        Ok(())
    }

    /// A line for each check, which gives no note away.
    pub(super) fn mark_lines(&self, cx: &ViewContext) -> Vec<Text> {
        self.checks.iter().map(|marks| view::marks(marks, cx).into()).collect()
    }

    /// A long tune has room only for its last check.
    fn check_lines(&self, cx: &ViewContext) -> Vec<Text> {
        let lines_of = |guess| overview::check(&self.sequencer, guess, cx.shapes());
        if self.is_long() {
            return self.guesses.last().map_or(Vec::new(), lines_of);
        }
        let unkept = self.checks.len().saturating_sub(self.guesses.len());
        self.mark_lines(cx)
            .into_iter()
            .take(unkept)
            .chain(self.guesses.iter().flat_map(lines_of))
            .collect()
    }

    fn is_long(&self) -> bool {
        self.sequencer.tune.columns() > overview::LINE_COLUMNS
    }

    /// A short tune has a line for each check: those that were used, the board, and those that are left.
    fn overview(&self, cx: &ViewContext) -> Vec<Text> {
        if self.is_long() {
            return overview::board(&self.sequencer, self.guesses.last(), cx.shapes());
        }
        let mut lines =
            [self.check_lines(cx), overview::board(&self.sequencer, None, cx.shapes())].concat();
        lines.resize(CHECKS, overview::unused_check(self.sequencer.tune.columns()));
        lines
    }

    pub(super) fn add_board(&self, screen: Screen, cx: &ViewContext) -> Screen {
        let (sequencer, used) = (&self.sequencer, self.checks.len());
        let screen = screen
            .lines(self.overview(cx))
            .line(text!(daily_tune_checks_left, left = CHECKS.saturating_sub(used)))
            .line(view::tools_line(sequencer, true))
            .line(view::now_line(
                sequencer,
                self.guesses.last(),
                self.notes(),
                text!(tune_now_check),
            ));
        let check = Button::action(&Action::Check(used)).emoji("✔️").style(Style::Success);
        let tools = (Action::Listen, Action::Keyboard, check);
        view::grid(screen, sequencer, self.guesses.last(), Action::Edit, tools)
            .attach(sequencer.sounds(LABEL))
    }

    /// `out_of_checks` is the sentence for a player who has used every check.
    pub(super) fn why_it_was_not_found(&self, out_of_checks: Text, cx: &ViewContext) -> Text {
        if self.is_stopped { why_it_stopped(text!(puzzle_given_up), cx) } else { out_of_checks }
    }

    /// Adds `verdict`, the checks and the answer.
    pub(super) fn add_ending(&self, screen: Screen, verdict: Text, cx: &ViewContext) -> Screen {
        let screen = screen
            .tone(if self.is_found() { Tone::Green } else { Tone::Grey })
            .line(verdict)
            .lines(cx.stars_line(Seat::HOST));
        view::add_solution(screen.lines(self.check_lines(cx)), &self.sequencer, LABEL)
    }

    /// The tune's notes, with nobody's board.
    pub fn answer_lines(&self) -> Vec<Text> {
        let mut solved = self.sequencer.clone();
        solved.board = solved.tune.clone();
        view::solution(&solved)
    }

    /// The tune's file alone.
    pub fn sound(&self) -> Option<Attachment> {
        self.sequencer.sounds(LABEL).into_iter().next()
    }

    pub fn voice_message(&self) -> Attachment<Recording> {
        self.sequencer.voice_message(LABEL)
    }

    fn listening_aid(&self) -> Screen {
        view::listening_aid(text!(tune_listen), &self.sequencer, LABEL, text!(tune_rule_checks))
            .row([
                view::voice_button(&Action::Voice),
                Button::quit(Ask::Privately).label(text!(give_up)),
            ])
    }
}

/// This game is not registered by itself. A daily attempt or a dare's attempt holds it.
impl Game for SingleTune {
    const KIND: &'static str = "single_tune";
    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(tune_sleuth)
    }

    fn status(&self) -> Status {
        let has_finished = self.is_over() && !self.checks.is_empty();
        let feats = Vec::from_iter(has_finished.then_some((Seat::HOST, Feat::Finished)));
        Status { stage: Stage::over_if(self.is_over()), feats, ..Status::default() }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            // An older private copy can be brought up to date only by a press on it.
            _ if self.is_over() => {}
            Action::Listen => {
                return Ok(Reply::Static(self.listening_aid(), Placement::NewMessage));
            }
            Action::Voice => return Ok(Reply::Voice(self.voice_message())),
            Action::Keyboard => {
                return Ok(Reply::Form(
                    self.sequencer.form(Button::action(&Action::Edit(Edit::Typed)).request),
                ));
            }
            Action::Edit(edit) => self.sequencer.edit(edit, cx)?,
            Action::Check(used) if used == self.checks.len() => self.check()?,
            Action::Check(_) => {}
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Edit(last), Action::Edit(next)) if next.may_follow(*last))
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        if let Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. } = event {
            self.is_stopped = true;
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        let (screen, used) = (Screen::new(Self::name()), self.checks.len());
        if self.is_found() {
            self.add_ending(
                screen,
                text!(tune_found, player = cx.name(Seat::HOST), used, checks = CHECKS),
                cx,
            )
        } else if self.is_over() {
            self.add_ending(screen, self.why_it_was_not_found(text!(tune_not_found), cx), cx)
        } else {
            self.add_board(screen, cx)
        }
    }
}
