//! The daily Connect Four puzzle: win in a few moves against the best defence.

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::board::{Column, Position};
use super::drawing::{Discs, column_buttons};
use super::moves::Moves;
use super::rules::column_full;
use super::solver::{Limit, Solver, win_in};
use crate::engine::{
    ActionContext, Audience, Clock, Dice, Game, Leaderboard, Refusal, Reply, Score, Screen, Seat,
    Stage, Tone, ViewContext,
};
use crate::games::daily::{Attempt, Daily, DailyGame, STREAKS, Verdict};
use crate::text::{Text, text};
use crate::time::{DAY, Day};

const TRIES: u8 = 3;
const MOVES_MAX: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    attempt: Attempt,
    pub(super) start: Moves,
    /// The player's moves from the start to the win, the winning one included.
    pub(super) goal: u8,
    /// The start, and the current try's moves after it.
    moves: Moves,
    slips: u8,
    /// The move that ended the last try, until the next try has a move.
    slip: Option<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The slips and the discs for which it was drawn, and a column.
    Drop(u8, usize, Column),
    /// The number means nothing, but posted buttons have it.
    Share(u32),
}

/// Whether the player to move can win within `moves`. So short a search needs no job.
fn wins_within(solver: &mut Solver, position: Position, moves: u8) -> bool {
    solver.reaches(position, win_in(position, moves.min(MOVES_MAX)), &Limit::default()) == Ok(true)
}

fn winning_columns(solver: &mut Solver, position: Position, moves: u8) -> Vec<Column> {
    let target = win_in(position, moves.min(MOVES_MAX));
    position
        .open_columns()
        .filter(|&column| {
            solver.reaches_by(position, column, target, &Limit::default()) == Ok(true)
        })
        .collect()
}

/// The reply that puts the loss off longest. It is the same for every player.
fn defence(solver: &mut Solver, position: Position) -> Option<Column> {
    position.forced_move().or_else(|| {
        position.open_columns().min_by_key(|&column| {
            (1..MOVES_MAX)
                .filter(|&moves| wins_within(solver, position.after(column), moves))
                .count()
        })
    })
}

/// A game of careless but safe moves, or none if one side runs out of them.
fn random_game(dice: &mut Dice) -> Option<Moves> {
    let mut moves = Moves::default();
    for _ in 0..dice.random_range(12..=24) {
        moves.play(Position::columns_of(moves.position().safe_landings()).choose(dice)?).ok()?;
    }
    Some(moves)
}

impl Daily for Puzzle {
    const GAME: DailyGame = DailyGame::ConnectFour;

    fn set(day: Day, dice: &mut Dice) -> Self {
        let goal = dice.random_range(3..=MOVES_MAX);
        let mut solver = Solver::small();
        loop {
            let Some(start) = random_game(dice) else { continue };
            let position = start.position();
            // With few safe moves, three tries would find it without thought.
            if position.safe_landings().count_ones() >= 5
                && !wins_within(&mut solver, position, goal - 1)
                && winning_columns(&mut solver, position, goal).len() == 1
            {
                return Self {
                    attempt: Attempt::new(day),
                    moves: start.clone(),
                    start,
                    goal,
                    slips: 0,
                    slip: None,
                };
            }
        }
    }
}

impl Puzzle {
    fn moves_left(&self) -> u8 {
        self.goal.saturating_sub((self.moves.count().saturating_sub(self.start.count()) / 2) as u8)
    }

    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mut solver = Solver::small();
        let keeps_the_win = winning_columns(&mut solver, self.moves.position(), self.moves_left())
            .contains(&column);
        self.moves.play(column).map_err(|_| column_full(column))?;
        self.slip = None;
        if self.moves.position().is_won() {
            self.attempt.verdict = Some(Verdict::Solved);
        } else if keeps_the_win && let Some(reply) = defence(&mut solver, self.moves.position()) {
            self.moves.play(reply).map_err(|_| column_full(reply))?;
        } else {
            self.slip = Some(column);
            self.slips = self.slips.saturating_add(1);
            self.moves = self.start.clone();
            self.attempt.verdict = (self.slips >= TRIES).then_some(Verdict::Failed);
        }
        Ok(())
    }

    fn board(&self, cx: &ViewContext) -> Screen {
        let (discs, number) = (Discs::new(cx.shapes()), self.slips.saturating_add(1));
        let screen = (self.attempt.screen::<Self>())
            .line(text!(
                puzzle_goal,
                disc = discs.of_mover_after(self.start.count()),
                moves = self.goal
            ))
            .gap()
            .lines(discs.grid(&self.moves))
            .gap()
            .lines(
                self.slip
                    .map(|column| text!(puzzle_slip, column = column.number(), moves = self.goal)),
            );
        let screen = match self.attempt.verdict {
            None => {
                let status = text!(puzzle_status, moves = self.moves_left(), number, tries = TRIES);
                column_buttons(screen.line(status), &self.moves, |column| {
                    Action::Drop(self.slips, self.moves.count(), column)
                })
            }
            Some(Verdict::Solved) => screen.tone(Tone::Green).line(text!(
                puzzle_solved,
                player = cx.name(Seat::HOST),
                number,
                tries = TRIES
            )),
            Some(Verdict::Failed) => {
                let key = winning_columns(&mut Solver::small(), self.start.position(), self.goal);
                screen
                    .tone(Tone::Grey)
                    .lines(key.first().map(|key| text!(puzzle_failed, column = key.number())))
            }
        };
        self.attempt.footer::<Self>(screen, cx, Action::Share(0))
    }

    fn announcement(&self, cx: &ViewContext) -> Screen {
        let (player, moves) = (cx.name(Seat::HOST), self.goal);
        let feat = if self.attempt.is_solved() {
            text!(
                puzzle_shared_solved,
                player,
                moves,
                number = self.slips.saturating_add(1),
                tries = TRIES
            )
        } else {
            text!(puzzle_shared_failed, player, moves)
        };
        self.attempt.announcement::<Self>(vec![feat], cx)
    }
}

impl Game for Puzzle {
    const KIND: &'static str = "daily_connect_four";

    // Shared with the daily tune.
    const LEADERBOARDS: &'static [Leaderboard] = &[STREAKS];

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(daily_connect_four)
    }

    fn help() -> Text {
        text!(daily_connect_four_help)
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
            Action::Share(_) => return self.attempt.share(cx),
            Action::Drop(slips, discs, column) => {
                if self.stage() == Stage::Playing
                    && (slips, discs) == (self.slips, self.moves.count())
                {
                    self.play(column)?;
                }
            }
        }
        Ok(Reply::Board)
    }

    fn give_up(&mut self, _: Seat) {
        self.on_timeout();
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::idle(DAY))
    }

    fn on_timeout(&mut self) {
        self.attempt.verdict = Some(Verdict::Failed);
        self.moves = self.start.clone();
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        if audience == Audience::Seat(Seat::HOST) { self.board(cx) } else { self.announcement(cx) }
    }

    fn stake(&self) -> Option<Score> {
        Some(self.attempt.stake())
    }

    fn scores(&self) -> Vec<Score> {
        self.attempt.scores()
    }
}
