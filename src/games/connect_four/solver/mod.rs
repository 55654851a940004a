//! An exact Connect Four solver.
//!
//! A score is for the player to move, under perfect play: 0 is a draw, a win is 22 minus the
//! number of discs that the winner has played at the end, and a loss is the opponent's win, negated.

mod pairing;
mod search;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::board::{CELLS, Column, Position};
use search::Search;
use table::Tables;

pub use crate::engine::Stopped;
use crate::engine::Workspace;

pub type Score = i32;

const GLANCE_NODES: u64 = 20_000;

/// When a search must stop without an answer.
#[derive(Clone, Debug)]
pub struct Limit {
    /// The reading of [`Solver::nodes`] at which to stop.
    pub nodes: u64,
    pub cancelled: Arc<AtomicBool>,
}

impl Default for Limit {
    fn default() -> Self {
        Self { nodes: u64::MAX, cancelled: Arc::default() }
    }
}

impl Limit {
    /// Stops a search only when its job is cancelled.
    pub(crate) fn of(workspace: &Workspace) -> Self {
        Self { cancelled: Arc::clone(&workspace.cancelled), ..Self::default() }
    }

    /// This limit, which also stops the search once `solver` has searched `nodes` more.
    pub(crate) fn within(&self, nodes: u64, solver: &Solver) -> Self {
        Self { nodes: self.nodes.min(solver.nodes.saturating_add(nodes)), ..self.clone() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// Solves positions, and remembers what it proved from one to the next.
pub struct Solver {
    tables: Tables,
    nodes: u64,
}

impl Default for Solver {
    /// A solver with 16 MB for early positions, and 512 kB for late ones.
    fn default() -> Self {
        Self { tables: Tables::new(20, 15), nodes: 0 }
    }
}

impl Solver {
    /// A solver with two tables of 64 kB, enough to look a few moves ahead.
    pub(crate) fn small() -> Self {
        Self { tables: Tables::new(12, 12), nodes: 0 }
    }

    /// Forgets all that was proved.
    pub fn clear(&mut self) {
        self.tables.clear();
    }

    /// The exact score of a game that is not over.
    pub fn solve(&mut self, position: Position) -> Score {
        self.score(position, &Limit::default()).expect("nothing stops a search without a limit")
    }

    /// How many positions this solver has searched.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn score(&mut self, position: Position, limit: &Limit) -> Result<Score, Stopped> {
        let mut lower = -Score::from(CELLS - position.discs()) / 2;
        let mut upper = win_in(position, 1);
        while lower < upper {
            // Most scores are near zero, and each answer's bound usually skips several of them.
            let middle = 0.clamp(lower, upper - 1);
            match self.bound(position, middle + 1, limit)? {
                bound if bound > middle => lower = bound,
                bound => upper = bound,
            }
        }
        Ok(lower)
    }

    /// Whether the player to move scores at least `target`. Much quicker than the exact score.
    pub(crate) fn reaches(
        &mut self,
        position: Position,
        target: Score,
        limit: &Limit,
    ) -> Result<bool, Stopped> {
        Ok(self.bound(position, target, limit)? >= target)
    }

    /// Whether the player to move scores at least `target` by playing `column`.
    pub(crate) fn reaches_by(
        &mut self,
        position: Position,
        column: Column,
        target: Score,
        limit: &Limit,
    ) -> Result<bool, Stopped> {
        Ok(!self.reaches(position.after(column), 1 - target, limit)?)
    }

    /// The first of `columns` with which the player to move scores at least `target`.
    pub(crate) fn first_reaching(
        &mut self,
        position: Position,
        columns: &[Column],
        target: Score,
        limit: &Limit,
    ) -> Result<Option<Column>, Stopped> {
        for &column in columns {
            if self.reaches_by(position, column, target, limit)? {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// As [`Self::first_reaching`], but passes over columns that are slow to judge if another is quick.
    pub(crate) fn easiest_reaching(
        &mut self,
        position: Position,
        columns: &[Column],
        target: Score,
        limit: &Limit,
    ) -> Result<Option<Column>, Stopped> {
        for &column in columns {
            let glance = limit.within(GLANCE_NODES, self);
            if self.reaches_by(position, column, target, &glance) == Ok(true) {
                return Ok(Some(column));
            }
        }
        self.first_reaching(position, columns, target, limit)
    }

    /// A move that achieves the exact score, and that score. `columns` must hold such a move,
    /// and its order breaks ties.
    pub(crate) fn best_move(
        &mut self,
        position: Position,
        columns: &[Column],
        limit: &Limit,
    ) -> Result<(Column, Score), Stopped> {
        let score = self.score(position, limit)?;
        let column = self.easiest_reaching(position, columns, score, limit)?;
        Ok((column.expect("some move achieves the score"), score))
    }

    fn bound(
        &mut self,
        position: Position,
        target: Score,
        limit: &Limit,
    ) -> Result<Score, Stopped> {
        if position.is_won() {
            return Ok(-Score::from(CELLS + 2 - position.discs()) / 2);
        }
        if position.is_over() {
            return Ok(0);
        }
        if position.wins() != 0 {
            return Ok(win_in(position, 1));
        }
        let mut search = Search { tables: &mut self.tables, limit, nodes: self.nodes };
        let bound = search.bound(position, target);
        self.nodes = search.nodes;
        bound
    }
}

/// The score of the player to move if their `moves`th move from here wins.
pub fn win_in(position: Position, moves: u8) -> Score {
    Score::from(CELLS + 1 - position.discs()) / 2 + 1 - Score::from(moves)
}

#[cfg(test)]
mod tests;
