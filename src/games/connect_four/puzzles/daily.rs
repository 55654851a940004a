//! The daily Connect Four puzzle: win in a few moves against the best defence.

use serde::{Deserialize, Serialize};

use super::super::board::Column;
use super::super::drawing::{Discs, column_buttons};
use super::super::moves::Moves;
use super::problem::{Problem, Progress};
use crate::engine::{
    Actor, Audience, Context, Daily, DailyDice, DailyPuzzle, Event, Game, Leaderboard, Refusal,
    Reply, STREAKS, Screen, Seat, Status, Summary, Tone, ViewContext,
};
use crate::games::daily::{DailyAttempt, Verdict};
use crate::games::endings::why_it_stopped;
use crate::games::rules_page;
use crate::text::{Text, text};
use crate::time::Day;

const TRIES: u8 = 3;
/// The moves to the win, from Monday.
const GOALS: [u8; 7] = [2, 3, 3, 4, 4, 5, 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    attempt: DailyAttempt,
    #[serde(flatten)]
    pub(super) problem: Problem,
    slips: u8,
    /// The move that ended the last try, until the next try has a move.
    slip: Option<Column>,
    /// The right moves that came before the slip.
    #[serde(default)]
    before_slip: u8,
    /// The board on which the slip was made.
    #[serde(default)]
    slipped_on: Option<Moves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The slips and the discs for which the button was drawn, and a column.
    Drop(u8, usize, Column),
    Share,
    Rules,
}

impl DailyPuzzle for Puzzle {
    const KEY: &'static str = "connect_four";
    const EMOJI: &'static str = "🔴";

    fn short_name() -> Text {
        text!(connect_four)
    }

    fn set(day: Day, dice: DailyDice) -> Self {
        let problem = Problem::of_day(day, GOALS[day.weekday()], &mut dice.of_day(day));
        Self {
            attempt: DailyAttempt::new(day),
            problem,
            slips: 0,
            slip: None,
            before_slip: 0,
            slipped_on: None,
        }
    }

    fn add_answer(&self, screen: Screen, shapes: bool) -> Screen {
        let mut solved = self.problem.clone();
        solved.play_out();
        solved.add_solution(screen, Discs::new(shapes))
    }
}

impl Puzzle {
    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.slip = None;
        match self.problem.play(column)? {
            Progress::Solved => self.attempt.verdict = Some(Verdict::Solved),
            Progress::Answered => {}
            Progress::Slipped => {
                self.slip = Some(column);
                self.before_slip = self.problem.made();
                self.slipped_on = Some(self.problem.moves.clone());
                self.slips = self.slips.saturating_add(1);
                self.problem.moves = self.problem.start.clone();
                self.attempt.verdict = (self.slips >= TRIES).then_some(Verdict::Failed);
            }
        }
        Ok(())
    }

    fn board(&self, cx: &ViewContext) -> Screen {
        let (discs, number, mut problem) =
            (Discs::new(cx.shapes()), self.slips.saturating_add(1), self.problem.clone());
        if self.attempt.verdict == Some(Verdict::Failed) {
            problem.play_out();
        }
        let slipped_at = self.before_slip.saturating_add(1);
        let slip = self
            .slip
            .map(|column| text!(puzzle_slip, number = slipped_at, column = column.number()));
        let why = self.slip.zip(self.slipped_on.clone()).map(|(column, moves)| {
            Problem { moves, ..self.problem.clone() }.refutation(column, discs)
        });
        let screen = self.attempt.screen::<Self>();
        let screen = match self.attempt.verdict {
            None => {
                let status =
                    text!(puzzle_status, moves = problem.moves_left(), number, tries = TRIES);
                let screen = problem
                    .draw(screen, discs)
                    .lines([slip, why].map(|line| line.unwrap_or(Text::BLANK)));
                column_buttons(screen.line(status), &problem.moves, |column| {
                    Action::Drop(self.slips, problem.moves.count(), column)
                })
                .row([rules_page::button(&Action::Rules)])
            }
            Some(Verdict::Solved) => {
                let player = cx.name(Seat::HOST);
                let screen = screen.tone(Tone::Green).line(text!(
                    puzzle_solved,
                    player,
                    number,
                    tries = TRIES
                ));
                screen
                    .lines(cx.stars_line(Seat::HOST))
                    .gap()
                    .lines(discs.grid(&problem.moves))
                    .gap()
            }
            Some(Verdict::Failed) => {
                let why_it_ended = if self.slips >= TRIES {
                    text!(puzzle_failed)
                } else {
                    why_it_stopped(text!(puzzle_given_up), cx)
                };
                let screen = screen
                    .tone(Tone::Grey)
                    .line(why_it_ended)
                    .lines(cx.stars_line(Seat::HOST))
                    .lines(slip)
                    .lines(why);
                problem.add_solution(screen.gap(), discs).gap()
            }
        };
        self.attempt.footer::<Self>(screen, cx, Action::Share)
    }

    fn announcement(&self, cx: &ViewContext) -> Screen {
        let (player, moves) = (cx.name(Seat::HOST), self.problem.goal);
        let feat = if self.attempt.is_solved() {
            let number = self.slips.saturating_add(1);
            text!(puzzle_shared_solved, player, moves, number, tries = TRIES)
        } else if self.slips < TRIES {
            text!(daily_shared_stopped, player)
        } else {
            text!(puzzle_shared_failed, player, moves)
        };
        self.attempt.announcement::<Self>(vec![feat], cx)
    }
}

impl Game for Puzzle {
    const KIND: &'static str = "daily_connect_four";
    const DAILY: Option<&'static Daily> = Some(&Daily::of::<Self>());

    // Shared with the daily tune.
    const LEADERBOARDS: &'static [Leaderboard] = &[STREAKS];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(daily_connect_four)
    }

    fn status(&self) -> Status {
        self.attempt.status(self.slips.saturating_add(self.attempt.is_solved().into()))
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share => return self.attempt.share(cx),
            Action::Rules => {
                let rules = [text!(puzzle_rules), text!(puzzle_rule_tries, tries = TRIES)];
                return Ok(rules_page::answer(Self::name(), rules));
            }
            Action::Drop(slips, discs, column) => {
                if !self.attempt.is_over()
                    && (slips, discs) == (self.slips, self.problem.moves.count())
                {
                    self.play(column)?;
                }
            }
        }
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        if let Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. } = event {
            self.attempt.verdict = Some(Verdict::Failed);
            self.problem.moves = self.problem.start.clone();
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if audience == Audience::Seat(Seat::HOST) { self.board(cx) } else { self.announcement(cx) }
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        self.attempt.summary::<Self>()
    }
}
