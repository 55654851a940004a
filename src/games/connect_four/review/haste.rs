//! Finds the moves that lost much sooner than need be. Against perfect play, which is winning all
//! along, they are the only mistakes that a player can learn from.

use super::super::board::{Column, Position};
use super::super::moves::Moves;
use super::super::solver::{Limit, Score, Solver, Stopped, win_in};
use super::{NODES_PER_JOB, Prospect, Review};

/// A move is hasty if the opponent can then win within this many moves,
pub const SOON: u8 = 8;
/// and another column would have held out at least this many more.
pub const MUCH_LONGER: Score = 4;
/// A move that cannot be judged within this many is not called a mistake.
const NODES_A_MOVE: u64 = 1_000_000;

pub fn advance(
    mut review: Review,
    moves: &Moves,
    solver: &mut Solver,
    limit: &Limit,
) -> Result<Review, Stopped> {
    let until = solver.nodes() + NODES_PER_JOB;
    while !review.has_every_mistake(moves) && solver.nodes() < until {
        let count = moves.count() - review.longer.len() - 1;
        let prospect = review.note(moves, count).and_then(|note| note.prospect);
        let longer = match prospect {
            Some(Prospect::Draw | Prospect::Win) => Ok(None),
            Some(Prospect::Loss) | None => {
                let limit = limit.within(NODES_A_MOVE, solver);
                let position = moves.first(count).position();
                longer_defence(position, moves.columns()[count], solver, &limit)
            }
        };
        review.longer.push(longer.unwrap_or(None));
    }
    if limit.is_cancelled() { Err(Stopped) } else { Ok(review) }
}

fn longer_defence(
    position: Position,
    played: Column,
    solver: &mut Solver,
    limit: &Limit,
) -> Result<Option<Column>, Stopped> {
    let after = position.after(played);
    for win in (1..=SOON).map(|moves| win_in(after, moves)).take_while(|&win| win > 0) {
        if solver.reaches(after, win, limit)? {
            let others: Vec<Column> =
                position.open_columns().filter(|&column| column != played).collect();
            return solver.easiest_reaching(position, &others, MUCH_LONGER - win, limit);
        }
    }
    Ok(None)
}
