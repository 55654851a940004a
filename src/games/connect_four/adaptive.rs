//! The Adaptive computer: ten strengths, from weaker than Easy to Hard. A player's strength moves
//! after each game, so that they win about half.

use rand::RngExt;

use super::board::{Column, Position, first_of};
use super::solver::{Limit, Stopped};
use super::strategies::{favourite, hard, planned};
use crate::engine::{Dice, LevelStep, Outcome, Skill};
use crate::text::text;

pub const SKILL: Skill =
    Skill { key: "adaptive", name: || text!(adaptive_skill), first_level: 2, successes_to_rise: 1 };

/// For the first seven strengths: how often it sees its own win, how often it sees the player's, and how
/// often it thinks two moves ahead. The third is Easy, and the seventh Medium.
const HABITS: [(f64, f64, f64); 7] = [
    (0.4, 0.1, 0.0),
    (0.8, 0.3, 0.0),
    (1.0, 0.6, 0.0),
    (1.0, 0.85, 0.0),
    (1.0, 0.95, 0.3),
    (1.0, 1.0, 0.65),
    (1.0, 1.0, 1.0),
];

/// A win with help moves nothing.
pub fn level_step(outcome: Outcome, had_help: bool) -> Option<LevelStep> {
    match outcome {
        Outcome::Win if !had_help => Some(LevelStep::Success),
        Outcome::Loss => Some(LevelStep::Failure),
        Outcome::Win | Outcome::Draw => None,
    }
}

pub fn choose(
    strength: u8,
    position: Position,
    dice: &mut Dice,
    limit: &Limit,
) -> Result<Column, Stopped> {
    let habits = HABITS.get(usize::from(strength.saturating_sub(1)));
    if let Some(&(sees_win, sees_loss, thinks)) = habits
        && !dice.random_bool(thinks)
    {
        let wins = if dice.random_bool(sees_win) { position.wins() } else { 0 };
        let blocks = if dice.random_bool(sees_loss) { position.blocks() } else { 0 };
        let columns =
            Vec::from_iter(Position::columns_of(first_of([wins, blocks, position.landings()])));
        return Ok(favourite(position, &columns, i32::from(strength > 1), dice));
    }
    match (position.forced_move(), strength) {
        (Some(column), _) => Ok(column),
        (None, ..=7) => planned(position, 2, 2, dice, limit),
        (None, 8) => planned(position, 3, 3, dice, limit),
        (None, 9) => planned(position, 4, 4, dice, limit),
        (None, _) => hard(position, dice, limit),
    }
}
