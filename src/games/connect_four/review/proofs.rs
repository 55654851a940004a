//! The reason for a mistake that fits no pattern: who can force a win, how soon, and from which column.

use serde::{Deserialize, Serialize};

use super::super::board::{Column, Position};
use super::super::book;
use super::super::moves::Moves;
use super::super::solver::{Limit, Score, Solver, Stopped, win_in};
use super::{Mistake, MistakeKind, Prospect, Review};

/// For finding how soon one win comes. Past this, it is only known to come before the board is full.
const NODES_A_PROOF: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// The win is one that the mover missed. Otherwise it is the opponent's, after the mistake.
    pub was_missed: bool,
    /// The winner needs no more moves than this.
    pub moves: u8,
    pub column: Column,
}

/// For the `mistake` that was made after `count` moves.
pub fn prove(
    review: &Review,
    moves: &Moves,
    count: usize,
    mistake: Mistake,
    solver: &mut Solver,
    limit: &Limit,
) -> Result<ForcedWin, Stopped> {
    let prospect = |count| review.note(moves, count).and_then(|note| note.prospect);
    let was_missed =
        mistake.kind == MistakeKind::MissedWin && prospect(count + 1) != Some(Prospect::Win);
    let position = moves.first(count + usize::from(!was_missed)).position();
    let (columns, known) = if was_missed {
        (vec![mistake.better], Some(mistake.better))
    } else {
        let played =
            moves.columns().get(count + 1).filter(|_| prospect(count + 2) == Some(Prospect::Loss));
        let better = review.note(moves, count + 1).and_then(|note| note.better);
        (Vec::from_iter(position.open_columns()), better.or(played.copied()))
    };
    let (column, score) =
        match (soonest(position, &columns, solver, &limit.within(NODES_A_PROOF, solver)), known) {
            (Some(exact), _) => exact,
            (None, Some(column)) => (column, 1),
            (None, None) => (
                solver.easiest_reaching(position, &columns, 1, limit)?.unwrap_or(mistake.better),
                1,
            ),
        };
    if limit.is_cancelled() {
        return Err(Stopped);
    }
    Ok(ForcedWin { was_missed, moves: (win_in(position, 1) + 1 - score) as u8, column })
}

/// Whichever of `columns` wins soonest, and its score, if that can be found within `limit`.
fn soonest(
    position: Position,
    columns: &[Column],
    solver: &mut Solver,
    limit: &Limit,
) -> Option<(Column, Score)> {
    if let Some(booked) = book::look_ahead(position).filter(|(column, _)| columns.contains(column))
    {
        return Some(booked);
    }
    for score in (1..=win_in(position, 1)).rev() {
        if let Some(column) = solver.first_reaching(position, columns, score, limit).ok()? {
            return Some((column, score));
        }
    }
    None
}
