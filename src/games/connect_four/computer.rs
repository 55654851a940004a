//! The computer's levels of play.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::board::{Column, Position};
use super::book;
use super::solver::{Limit, Solver};
use super::strategies::{easy, hard, planned};
use crate::engine::{Dice, Effort, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
    Adaptive,
}

/// How many of its own moves Medium looks ahead.
const MEDIUM_HORIZON: u8 = 2;
/// From this many discs on, an exact answer takes only moments.
const QUICK_TO_SOLVE: u8 = 22;

/// Picks a move in a game that is not over. Only Adaptive has a `strength`.
pub(super) fn job(level: Level, strength: u8, position: Position) -> Job<Column> {
    let is_deep = level == Level::Perfect
        && position.discs() < QUICK_TO_SOLVE
        && position.forced_move().is_none()
        && book::look_up(position).is_none();
    Job::new(if is_deep { Effort::Deep } else { Effort::Quick }, move |workspace| {
        let limit = &Limit::of(workspace);
        let dice = &mut workspace.dice;
        match (level, position.forced_move()) {
            (Level::Adaptive, _) => super::adaptive::choose(strength, position, dice, limit),
            (Level::Easy, _) => Ok(easy(position, dice)),
            (_, Some(column)) => Ok(column),
            (Level::Medium, None) => planned(position, MEDIUM_HORIZON, 2, dice, limit),
            (Level::Hard, None) => hard(position, dice, limit),
            (Level::Perfect, None) if is_deep => {
                let columns = shuffled(position, dice);
                Ok(workspace.tool::<Solver>().best_move(position, &columns, limit)?.0)
            }
            (Level::Perfect, None) => match book::look_up(position) {
                // In a symmetrical position the mirrored move is as good.
                Some((column, _)) if position.key() == position.mirrored_key() && dice.random() => {
                    Ok(column.mirrored())
                }
                Some((column, _)) => Ok(column),
                None => {
                    Ok(Solver::small().best_move(position, &shuffled(position, dice), limit)?.0)
                }
            },
        }
    })
}

fn shuffled(position: Position, dice: &mut Dice) -> Vec<Column> {
    let mut columns: Vec<Column> = position.open_columns().collect();
    columns.shuffle(dice);
    columns
}

#[cfg(test)]
mod tests;
