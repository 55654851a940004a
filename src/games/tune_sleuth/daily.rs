//! The daily tune: eight notes, and four checks in which to find them.

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::tune::Notes;
use super::voice::Voice;
use super::{melody, view};
use crate::engine::{
    Actor, Ask, Audience, Button, Context, Dice, Event, Game, Placement, Refusal, Reply, Screen,
    Seat, Status, Style, Summary, Tone, ViewContext,
};
use crate::games::daily::{Attempt, Daily, DailyGame, Verdict};
use crate::text::{Text, text};
use crate::time::Day;

const CHECKS: usize = 4;
const LABEL: &str = "daily";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyTune {
    attempt: Attempt,
    sequencer: Sequencer,
    /// For each check so far, whether each column was right.
    checks: Vec<Vec<bool>>,
    /// The boards of the latest of those checks. Format 1 kept none.
    #[serde(default)]
    guesses: Vec<Notes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(Edit),
    Listen,
    Refresh,
    Voice,
    Keyboard,
    /// Carries the checks used before it, so that a double tap uses one.
    Check(usize),
    Share,
}

impl DailyTune {
    fn check(&mut self) -> Result<(), Refusal> {
        self.sequencer.check(self.guesses.last())?;
        self.checks.push(self.sequencer.marks(&self.sequencer.board));
        self.guesses.push(self.sequencer.board.clone());
        if self.sequencer.is_solved() {
            self.attempt.verdict = Some(Verdict::Solved);
        } else if self.checks.len() >= CHECKS {
            self.attempt.verdict = Some(Verdict::Failed);
        }
        Ok(())
    }

    fn check_lines(&self, cx: &ViewContext) -> Vec<Text> {
        let unkept = &self.checks[..self.checks.len().saturating_sub(self.guesses.len())];
        let kept =
            self.guesses.iter().flat_map(|guess| view::check_lines(&self.sequencer, guess, cx));
        unkept.iter().map(|marks| view::marks(marks, cx).into()).chain(kept).collect()
    }

    fn board(&self, cx: &ViewContext) -> Screen {
        let (screen, used) = (self.attempt.screen::<Self>(), self.checks.len());
        let screen = match self.attempt.verdict {
            None => {
                let task = text!(tune_task_melody, notes = self.sequencer.tune.count());
                let instructions = vec![task, text!(tune_how_notes), text!(tune_one_note_each)];
                let screen = screen
                    .lines(view::in_place_of(instructions, self.check_lines(cx)))
                    .line(view::rows_line(&self.sequencer))
                    .line(view::page_line(&self.sequencer))
                    .line(text!(tune_tools_daily))
                    .line(text!(daily_tune_checks_left, left = CHECKS.saturating_sub(used)));
                let check = Button::action(&Action::Check(used)).emoji("✔️").style(Style::Success);
                let tools = (Action::Listen, Action::Keyboard, check);
                view::grid(screen, &self.sequencer, self.guesses.last(), Action::Edit, tools)
            }
            Some(verdict) => {
                let (tone, headline) = match verdict {
                    Verdict::Solved => {
                        let player = cx.name(Seat::HOST);
                        (Tone::Green, text!(daily_tune_solved, player, used, checks = CHECKS))
                    }
                    Verdict::Failed => (Tone::Grey, text!(daily_tune_failed)),
                };
                let screen = screen.tone(tone).line(headline).lines(self.check_lines(cx));
                screen.gap().lines(view::solution(&self.sequencer)).gap()
            }
        };
        self.attempt.footer::<Self>(screen, cx, Action::Share).attach(self.sequencer.sounds(LABEL))
    }

    fn listening_aid(&self) -> Screen {
        let buttons = [Action::Refresh, Action::Voice].map(|action| Button::action(&action));
        view::listening_aid(text!(tune_listen), &self.sequencer, LABEL, buttons)
            .row([Button::quit(Ask::Privately).label(text!(give_up))])
    }

    fn announcement(&self, cx: &ViewContext) -> Screen {
        let (player, used) = (cx.name(Seat::HOST), self.checks.len());
        let headline = if self.attempt.is_solved() {
            text!(daily_tune_shared_solved, player, used, checks = CHECKS)
        } else if used < CHECKS {
            text!(daily_shared_stopped, player)
        } else {
            text!(daily_tune_shared_failed, player, used, checks = CHECKS)
        };
        let marks = self.checks.iter().map(|marks| view::marks(marks, cx).into());
        self.attempt.announcement::<Self>([headline].into_iter().chain(marks).collect(), cx)
    }
}

impl Daily for DailyTune {
    const GAME: DailyGame = DailyGame::TuneSleuth;

    fn set(day: Day, dice: &mut Dice) -> Self {
        let (tune, key) = melody::daily(day, dice);
        let sequencer = Sequencer::new(tune, Voice::Melody(key), dice);
        Self { attempt: Attempt::new(day), sequencer, checks: Vec::new(), guesses: Vec::new() }
    }

    fn add_answer(&self, screen: Screen, _: bool) -> Screen {
        let mut solved = self.sequencer.clone();
        solved.board = solved.tune.clone();
        screen.lines(view::solution(&solved))
    }
}

impl Game for DailyTune {
    const KIND: &'static str = Self::GAME.kind();
    /// 2 added Melody's voice.
    const FORMAT: i64 = 2;

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(daily_tune)
    }

    fn status(&self) -> Status {
        self.attempt.status(self.checks.len() as u8)
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share => return self.attempt.share(cx),
            // An older private copy can be brought up to date only by a press on it.
            _ if self.attempt.is_over() => {}
            Action::Listen => {
                return Ok(Reply::Static(self.listening_aid(), Placement::NewMessage));
            }
            Action::Refresh => return Ok(Reply::in_place(self.listening_aid())),
            Action::Voice => return Ok(Reply::Voice(self.sequencer.voice_message(LABEL))),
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
        matches!((last, next), (Action::Edit(last), Action::Edit(next)) if !next.is_same_cell(*last))
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        if let Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. } = event {
            self.attempt.verdict = Some(Verdict::Failed);
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if audience == Audience::Seat(Seat::HOST) { self.board(cx) } else { self.announcement(cx) }
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        self.attempt.summary::<Self>()
    }
}
