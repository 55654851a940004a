//! A position with exactly one soonest win, and a try at it against the best defence.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::super::board::{Column, Position};
use super::super::drawing::Discs;
use super::super::moves::Moves;
use super::super::play::column_full;
use super::super::reasons::{Point, Reason};
use super::super::solver::{Limit, Solver, win_in};
use super::super::strategies::{easy, favourite};
use crate::engine::{Dice, Refusal, Screen};
use crate::text::{Text, text};
use crate::time::Day;

const GOAL_MAX: u8 = 5;
/// With fewer discs the answer jumps out, and with more the board is too crowded to read.
const DISCS: std::ops::RangeInclusive<usize> = 10..=28;

/// Each position belongs to one day in this many, so no daily puzzle can come again sooner. It is a prime,
/// which spreads the positions' keys evenly.
const DAYS_APART: u64 = 367;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub start: Moves,
    /// The player's moves from the start to the win, the winning one included.
    pub goal: u8,
    /// The start, and the current try's moves after it.
    pub moves: Moves,
}

/// What came of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Solved,
    /// The move kept the win, and the defence has replied.
    Answered,
    /// The move let the win go, and has not been played.
    Slipped,
}

/// Whether the player to move can win within `moves`. So short a search needs no job.
pub fn wins_within(solver: &mut Solver, position: Position, moves: u8) -> bool {
    moves > 0 && solver.reaches(position, target(position, moves), &Limit::default()) == Ok(true)
}

fn target(position: Position, moves: u8) -> i32 {
    win_in(position, moves.min(GOAL_MAX)).max(1)
}

pub fn winning_columns(solver: &mut Solver, position: Position, moves: u8) -> Vec<Column> {
    let wins = |&column: &Column| {
        solver.reaches_by(position, column, target(position, moves), &Limit::default()) == Ok(true)
    };
    position.open_columns().filter(wins).collect()
}

/// The reply that puts the loss off longest. It is the same for every player.
pub fn defence(solver: &mut Solver, position: Position) -> Option<Column> {
    position.forced_move().or_else(|| {
        position.open_columns().min_by_key(|&column| {
            (1..GOAL_MAX)
                .filter(|&moves| wins_within(solver, position.after(column), moves))
                .count()
        })
    })
}

fn safe_columns(position: Position) -> impl Iterator<Item = Column> {
    Position::columns_of(position.safe_landings())
}

fn is_problem(solver: &mut Solver, position: Position, goal: u8) -> bool {
    // With few safe moves, it could be found without thought.
    (goal == 1 || safe_columns(position).count() >= 5)
        && wins_within(solver, position, goal)
        && !wins_within(solver, position, goal - 1)
        && winning_columns(solver, position, goal).len() == 1
}

impl Problem {
    pub fn new(goal: u8, dice: &mut Dice) -> Self {
        Self::find(goal, 0, dice, |game, is_problem| {
            is_problem(game.position()).then(|| game.clone())
        })
    }

    /// Few positions are the day's own, so this tries each way in which a game could go on for two moves.
    pub fn of_day(day: Day, goal: u8, dice: &mut Dice) -> Self {
        let is_days = |position: Position| {
            position.shared_key() % DAYS_APART == day.0.cast_unsigned() % DAYS_APART
        };
        Self::find(goal, 2, dice, |game, is_problem| {
            let now = Some(game.position()).filter(|now| now.wins() == 0)?;
            let replies = |first| {
                let next = now.after(first);
                safe_columns(next).map(move |second| ([first, second], next.after(second)))
            };
            let (columns, _) = safe_columns(now)
                .flat_map(replies)
                .find(|&(_, position)| is_days(position) && is_problem(position))?;
            let mut start = game.clone();
            columns.into_iter().try_for_each(|column| start.play(column)).ok().map(|()| start)
        })
    }

    /// Watches games between two casual players until `pick` finds, `ahead` discs after one of their
    /// positions, such a win in `goal` moves.
    fn find(
        goal: u8,
        ahead: usize,
        dice: &mut Dice,
        pick: impl Fn(&Moves, &mut dyn FnMut(Position) -> bool) -> Option<Moves>,
    ) -> Self {
        let (goal, mut solver, mut game) =
            (goal.clamp(1, GOAL_MAX), Solver::small(), Moves::default());
        // Short games are much alike, so each problem waits for a number of its own.
        let discs_min = dice.random_range(*DISCS.start()..=20);
        loop {
            let (position, discs) = (game.position(), game.count() + ahead);
            if discs >= discs_min
                && let Some(start) =
                    pick(&game, &mut |position| is_problem(&mut solver, position, goal))
            {
                return Self { moves: start.clone(), start, goal };
            }
            let safe = Vec::from_iter(safe_columns(position));
            // A win in one needs someone to overlook a threat.
            let column = if goal == 1 || safe.is_empty() {
                easy(position, dice)
            } else {
                favourite(position, &safe, 2, dice)
            };
            if position.wins() != 0 || discs >= *DISCS.end() || game.play(column).is_err() {
                game = Moves::default();
            }
        }
    }

    /// The player's moves so far in this try.
    pub fn made(&self) -> u8 {
        (self.moves.count().saturating_sub(self.start.count()) / 2) as u8
    }

    pub fn moves_left(&self) -> u8 {
        self.goal.saturating_sub(self.made())
    }

    /// A column that wins in the moves that are left.
    pub fn key(&self) -> Option<Column> {
        winning_columns(&mut Solver::small(), self.moves.position(), self.moves_left())
            .first()
            .copied()
    }

    pub fn play(&mut self, column: Column) -> Result<Progress, Refusal> {
        let (mut solver, position) = (Solver::small(), self.moves.position());
        if !position.has_room(column) {
            return Err(column_full(column));
        }
        if !winning_columns(&mut solver, position, self.moves_left()).contains(&column) {
            return Ok(Progress::Slipped);
        }
        self.moves.play(column).map_err(|_| Refusal::Over)?;
        let position = self.moves.position();
        let reply = if position.is_won() { None } else { defence(&mut solver, position) };
        let Some(reply) = reply else {
            return Ok(Progress::Solved);
        };
        self.moves.play(reply).map_err(|_| Refusal::Over)?;
        Ok(Progress::Answered)
    }

    /// Plays the rest of the solution.
    pub fn play_out(&mut self) {
        while !self.moves.position().is_over()
            && self.key().is_some_and(|key| self.play(key) == Ok(Progress::Answered))
        {}
    }

    /// The task, the board, and the defence's last move in words.
    pub fn draw(&self, screen: Screen, discs: Discs) -> Screen {
        let goal =
            text!(puzzle_goal, disc = discs.of_mover_after(self.start.count()), moves = self.goal);
        let reply = self
            .moves
            .columns()
            .last()
            .filter(|_| self.made() > 0 && !self.moves.position().is_over());
        let reply = reply.map(|column| {
            let other = discs.of_mover_after(self.start.count() + 1);
            text!(puzzle_reply, other, column = column.number())
        });
        screen.line(goal).line(reply.unwrap_or(Text::BLANK)).lines(discs.grid(&self.moves))
    }

    /// The moves since the start, above the board that they lead to.
    pub fn add_solution(&self, screen: Screen, discs: Discs) -> Screen {
        screen
            .line(text!(puzzle_solution, moves = discs.list(&self.moves, self.start.count())))
            .lines(discs.grid(&self.moves))
            .lines(self.idea(discs))
    }

    /// The move of a finished solution that makes the win certain.
    pub fn idea(&self, discs: Discs) -> Option<Text> {
        let own_moves = (self.start.count()..self.moves.count()).step_by(2).zip(1u32..);
        own_moves.into_iter().find_map(|(count, number)| {
            let reason =
                Reason::in_favour(self.moves.first(count).position(), self.moves.columns()[count])?;
            let disc = discs.of_mover_after(count);
            matches!(reason.point, Point::TwoThreats | Point::StackedThreats)
                .then(|| text!(puzzle_idea, disc, number))
        })
    }

    /// Why `column` fails on the board as it stands, in words that do not give the right column away.
    pub fn refutation(&self, column: Column, discs: Discs) -> Text {
        let (position, other) =
            (self.moves.position(), discs.of_mover_after(self.moves.count() + 1));
        if !position.has_room(column) || position.after(column).is_over() || self.moves_left() <= 1
        {
            return text!(puzzle_no_four);
        }
        let (after, mut solver) = (position.after(column), Solver::small());
        let holds =
            |&reply: &Column| !wins_within(&mut solver, after.after(reply), self.moves_left() - 1);
        match (Position::columns_of(after.wins()).next(), after.open_columns().find(holds)) {
            (Some(reply), _) => text!(puzzle_loses_to, other, column = reply.number()),
            (None, Some(reply)) => text!(puzzle_held_by, other, column = reply.number()),
            (None, None) => text!(puzzle_no_four),
        }
    }
}
