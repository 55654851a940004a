//! What each column of one board is worth to the player who is to move.

use super::super::board::{Column, Position};
use super::super::book;
use super::super::moves::Moves;
use super::super::solver::{Limit, Solver, Stopped};
use super::{Prospect, Review};

/// For each column, in each round. All that are easy are done before any that is hard, and the
/// whole takes about half a second at most.
const NODES_A_COLUMN: [u64; 2] = [100_000, 2_000_000];
const NODES_MAX: u64 = 5_000_000;

/// Each column's worth. None for a column that is full, or was not solved in time.
pub type Worths = [Option<Prospect>; 7];

pub fn weigh(
    review: &Review,
    moves: &Moves,
    count: usize,
    solver: &mut Solver,
    limit: &Limit,
) -> Result<Worths, Stopped> {
    let (position, mut worths) = (moves.first(count).position(), Worths::default());
    if position.is_over() {
        return Ok(worths);
    }
    let index = |column: Column| usize::from(column.number() - 1);
    let note = review.note(moves, count).unwrap_or_default();
    if let Some(better) = note.better {
        worths[index(better)] = note.prospect;
    }
    if let (Some(&played), Some(next)) = (moves.columns().get(count), review.note(moves, count + 1))
    {
        worths[index(played)] = next.prospect.map(Prospect::for_opponent);
    }

    let (best, whole) = (note.prospect.unwrap_or(Prospect::Win), limit.within(NODES_MAX, solver));
    for nodes in NODES_A_COLUMN {
        for column in position.open_columns() {
            let worth = &mut worths[index(column)];
            if worth.is_none() {
                *worth = solve(position, column, best, &whole.within(nodes, solver), solver).ok();
            }
        }
    }
    if limit.is_cancelled() { Err(Stopped) } else { Ok(worths) }
}

/// No column is worth more than `best`.
fn solve(
    position: Position,
    column: Column,
    best: Prospect,
    limit: &Limit,
    solver: &mut Solver,
) -> Result<Prospect, Stopped> {
    if let Some((_, score)) = book::look_ahead(position.after(column)) {
        return Ok(Prospect::of(-score));
    }
    Ok(if best == Prospect::Loss || !solver.reaches_by(position, column, 0, limit)? {
        Prospect::Loss
    } else if best == Prospect::Win && solver.reaches_by(position, column, 1, limit)? {
        Prospect::Win
    } else {
        Prospect::Draw
    })
}
