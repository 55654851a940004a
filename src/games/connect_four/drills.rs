//! Positions that have exactly one best column, found by watching games between casual players.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::board::{Cells, Column, Position, completions, lined_up};
use super::drawing::Discs;
use super::moves::Moves;
use super::puzzles::{Problem, winning_columns, wins_within};
use super::reasons::{Point, Reason, trap};
use super::solver::Solver;
use crate::engine::Dice;
use crate::text::{Text, text};

/// A trap is sprung within this many of the opponent's moves.
pub const TRAP_MOVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    #[serde(rename = "task")]
    pub goal: Goal,
    pub moves: Moves,
    pub key: Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Win in this many moves.
    Win(u8),
    Block,
    Escape,
}

/// How a line of four lies, from the easiest to see to the hardest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Lie {
    Upright,
    Flat,
    FlatWithGap,
    Slanting,
    SlantingWithGap,
}

/// Of the line that a disc in `cell` would complete for the owner of `discs`.
fn lie(discs: Cells, cell: Cells) -> Lie {
    let line = lined_up(discs | cell);
    let neighbours = |step: u32| (line & (cell << step | cell >> step)).count_ones();
    match (neighbours(1), neighbours(8), neighbours(7).max(neighbours(9))) {
        (1.., ..) => Lie::Upright,
        (_, 1, _) => Lie::Flat,
        (_, 2.., _) => Lie::FlatWithGap,
        (.., 2..) => Lie::SlantingWithGap,
        _ => Lie::Slanting,
    }
}

impl Drill {
    pub fn win(difficulty: u8, dice: &mut Dice) -> Self {
        let (goal, discs, lies) = match difficulty {
            ..=1 => (1, 6..=9, Lie::Upright..=Lie::Flat),
            2 => (1, 10..=16, Lie::Flat..=Lie::Slanting),
            3 => (1, 17..=28, Lie::Slanting..=Lie::SlantingWithGap),
            _ => {
                let (goal, discs) = match difficulty {
                    4 => (2, 6..=16),
                    5 => (2, 17..=28),
                    6 => (3, 10..=18),
                    7 => (3, 19..=28),
                    8 => (4, 12..=20),
                    9 => (4, 21..=28),
                    _ => (5, 14..=28),
                };
                return Self::find(Goal::Win(goal), discs, dice, |solver, position, key| {
                    position.safe_landings().count_ones() >= 4
                        && wins_by(solver, position, key, goal)
                        && !wins_within(solver, position, goal - 1)
                        && winning_columns(solver, position, goal).len() == 1
                });
            }
        };
        Self::find(Goal::Win(goal), discs, dice, |_, position, key| {
            position.wins() == position.landing(key)
                && lies.contains(&lie(position.mine, position.wins()))
        })
    }

    pub fn block(difficulty: u8, dice: &mut Dice) -> Self {
        // A decoy is a three whose fourth cell cannot be played yet.
        let (discs, lies, decoys_min) = match difficulty {
            ..=1 => (5..=8, Lie::Upright..=Lie::Upright, 0),
            2 => (5..=11, Lie::Upright..=Lie::Flat, 0),
            3 => (9..=15, Lie::Flat..=Lie::FlatWithGap, 0),
            4 => (10..=17, Lie::FlatWithGap..=Lie::Slanting, 0),
            5 => (14..=21, Lie::FlatWithGap..=Lie::Slanting, 1),
            6 => (14..=22, Lie::Slanting..=Lie::SlantingWithGap, 0),
            7 => (18..=26, Lie::Slanting..=Lie::SlantingWithGap, 1),
            8 => (20..=30, Lie::Slanting..=Lie::SlantingWithGap, 2),
            9 => (23..=32, Lie::Slanting..=Lie::SlantingWithGap, 3),
            _ => (25..=34, Lie::Slanting..=Lie::SlantingWithGap, 4),
        };
        Self::find(Goal::Block, discs, dice, |_, position, key| {
            let threats =
                (completions(position.mine) | completions(position.theirs())) & !position.taken;
            position.wins() == 0
                && position.blocks() == position.landing(key)
                && position.safe_landings() == position.blocks()
                && lies.contains(&lie(position.theirs(), position.blocks()))
                && threats.count_ones() > decoys_min
        })
    }

    pub fn escape(difficulty: u8, dice: &mut Dice) -> Self {
        let (depth, discs) = match difficulty {
            ..=2 => (2, 7..=16),
            3 | 4 => (2, 10..=20),
            5 => (2, 18..=28),
            6 | 7 => (TRAP_MOVES, 8..=18),
            8 => (TRAP_MOVES, 14..=22),
            _ => (TRAP_MOVES, 19..=28),
        };
        Self::find(Goal::Escape, discs, dice, |solver, position, key| {
            let others = || position.open_columns().filter(|&column| column != key);
            let mut loses_within =
                |column, moves| wins_within(solver, position.after(column), moves);
            position.wins() | position.blocks() == 0
                && position.safe_landings().count_ones() >= 4
                && others().all(|column| loses_within(column, depth))
                && !loses_within(key, TRAP_MOVES)
                && others().any(|column| !loses_within(column, depth - 1))
        })
    }

    /// The key is drawn first, so that each column is the answer equally often.
    fn find(
        goal: Goal,
        discs: RangeInclusive<usize>,
        dice: &mut Dice,
        fits: impl Fn(&mut Solver, Position, Column) -> bool,
    ) -> Self {
        let (key, mut solver) = (Column::CENTRE_FIRST[dice.random_range(0..7)], Solver::small());
        let mut moves = Moves::default();
        loop {
            let position = moves.position();
            if discs.contains(&moves.count()) {
                for column in [key, key.mirrored()] {
                    if position.has_room(column) && fits(&mut solver, position, column) {
                        return Self {
                            goal,
                            moves: if column == key { moves } else { moves.mirrored() },
                            key,
                        };
                    }
                }
            }
            // Only a win in one needs a player who overlooks a threat.
            let is_careless = goal == Goal::Win(1) && moves.count() + 1 >= *discs.start();
            let cells = if is_careless { position.landings() } else { position.safe_landings() }
                & !position.wins();
            let columns = Vec::from_iter(Position::columns_of(cells));
            let next = columns.choose_weighted(dice, |column| 5 - column.number().abs_diff(4));
            if moves.count() >= *discs.end()
                || !next.is_ok_and(|&column| moves.play(column).is_ok())
            {
                moves = Moves::default();
            }
        }
    }

    pub fn has_room(&self, column: Column) -> bool {
        self.moves.position().has_room(column)
    }

    /// Why the key is right, and a board that shows it.
    pub fn explanation(&self, discs: Discs) -> Vec<Text> {
        let (position, other) =
            (self.moves.position(), discs.of_mover_after(self.moves.count() + 1));
        let pointing = |reason: Reason| {
            [
                vec![reason.text(&self.moves, discs)],
                discs.grid_with_rings(&self.moves, reason.cells),
            ]
            .concat()
        };
        match self.goal {
            Goal::Block => pointing(Reason { point: Point::Blocks, cells: position.blocks() }),
            Goal::Win(goal) => {
                match Reason::in_favour(position, self.key).filter(Reason::is_decisive) {
                    Some(reason) => pointing(reason),
                    None => {
                        let mut solution =
                            Problem { start: self.moves.clone(), goal, moves: self.moves.clone() };
                        solution.play_out();
                        let why =
                            solution.idea(discs).unwrap_or(text!(reason_forces_win, moves = goal));
                        let line = discs.list(&solution.moves, self.moves.count());
                        [vec![why, line], discs.grid(&solution.moves)].concat()
                    }
                }
            }
            Goal::Escape => {
                let trap = trap(position, TRAP_MOVES);
                let threat =
                    trap.map(|(_, moves)| text!(reason_trap, other, ring = discs.ring(), moves));
                let grid = discs.grid_with_rings(&self.moves, trap.map_or(0, |(cells, _)| cells));
                threat
                    .into_iter()
                    .chain([text!(reason_others_lose, moves = TRAP_MOVES)])
                    .chain(grid)
                    .collect()
            }
        }
    }
}

fn wins_by(solver: &mut Solver, position: Position, column: Column, moves: u8) -> bool {
    let target = super::solver::win_in(position, moves).max(1);
    solver.reaches_by(position, column, target, &super::solver::Limit::default()) == Ok(true)
}
