//! The daily Connect Four puzzle: win in a few moves against the best defence.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::board::{Column, Position};
use super::drawing::{Discs, column_buttons};
use super::moves::Moves;
use super::rules::column_full;
use super::solver::{Limit, Solver, win_in};
use crate::clock::{DAY, Day};
use crate::games::daily::{Attempt, STREAKS, Verdict};
use crate::games::{
    Daily, Dice, Game, Leaderboard, Refusal, Reply, Scene, Score, Screen, Seat, Stage, Step, Tone,
    counted,
};

const TRIES: u8 = 3;
const MOVES_MAX: u8 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The slips and the discs for which it was drawn, and a column.
    Drop(u8, usize, Column),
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

    fn try_number(&self) -> String {
        format!("try {} of {TRIES}", self.slips.saturating_add(1))
    }
}

impl Game for Puzzle {
    const KIND: &'static str = "daily_connect_four";
    const NAME: &'static str = "Daily Connect Four";
    const HELP: &'static str = "`/daily`: find the forced win, in three tries. Solve either puzzle each day to build a \
        streak; 📣 posts your result without spoilers.";

    // Shared with the daily tune.
    const LEADERBOARDS: &'static [Leaderboard] = &[STREAKS];

    type Action = Action;
    type Finding = ();

    fn stage(&self) -> Stage {
        self.attempt.stage()
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        _: &mut Step,
    ) -> Result<Reply<Action>, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            Action::Share(shares) => {
                return self.attempt.share(shares).map(|()| Reply::Announce(action));
            }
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
        self.expire();
    }

    fn patience(&self) -> Duration {
        DAY
    }

    fn expire(&mut self) {
        self.attempt.verdict = Some(Verdict::Failed);
        self.moves = self.start.clone();
    }

    fn view(&self, scene: &Scene) -> Screen {
        let discs = Discs::new(scene.shapes);
        let screen =
            self.attempt
                .screen(Self::NAME)
                .line(format!(
                    "You are {}. **Win in {} moves.**",
                    discs.of_mover_after(self.start.count()),
                    self.goal
                ))
                .gap()
                .lines(discs.grid(&self.moves))
                .gap()
                .lines(self.slip.map(|column| {
                    format!("↩️ Column {column} let the win in {} slip.", self.goal)
                }));
        let screen = match self.attempt.verdict {
            None => {
                let status = format!(
                    "Your move: {} left, {}.",
                    counted(self.moves_left(), "move"),
                    self.try_number()
                );
                column_buttons(screen.line(status), &self.moves, |column| {
                    Action::Drop(self.slips, self.moves.count(), column)
                })
            }
            Some(Verdict::Solved) => screen.tone(Tone::Green).line(format!(
                "🏆 **{}** found it on {}.",
                scene.name(Seat::Host),
                self.try_number()
            )),
            Some(Verdict::Failed) => {
                let key = winning_columns(&mut Solver::small(), self.start.position(), self.goal);
                screen.tone(Tone::Grey).lines(
                    key.first()
                        .map(|key| format!("Not this time. The win starts in column **{key}**.")),
                )
            }
        };
        self.attempt.footer(screen, scene, Action::Share)
    }

    fn aside(&self, _: &Action, scene: &Scene) -> Option<Screen> {
        let feat = match self.attempt.is_solved() {
            true => format!("on {}: a win in {}.", self.try_number(), self.goal),
            false => format!("by a win in {}.", self.goal),
        };
        Some(self.attempt.announcement(Self::NAME, scene, &feat))
    }

    fn scores(&self) -> Vec<Score> {
        self.attempt.scores()
    }
}
