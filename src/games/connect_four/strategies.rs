//! The ways in which the computer picks a move without solving the position.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::{BOTTOM_ROW, Column, Position, completions, first_of};
use super::solver::{Limit, Solver, Stopped, win_in};
use crate::engine::Dice;

/// How often Easy notices that it is about to lose.
const EASY_ALERTNESS: f64 = 0.6;
/// How many of its own moves Hard looks ahead.
const HARD_HORIZON: u8 = 6;

/// Builds its own lines and takes its wins, but looks no further.
pub(super) fn easy(position: Position, dice: &mut Dice) -> Column {
    let noticed = if dice.random_bool(EASY_ALERTNESS) { position.blocks() } else { 0 };
    let columns: Vec<Column> =
        Position::columns_of(first_of([position.wins(), noticed, position.landings()])).collect();
    favourite(position, &columns, 1, dice)
}

/// Hard's choice in a position with no forced move.
pub(super) fn hard(position: Position, dice: &mut Dice, limit: &Limit) -> Result<Column, Stopped> {
    planned(position, HARD_HORIZON, 5, dice, limit)
}

/// Plays the quickest win within its horizon, or else a move that is not lost within it.
pub(super) fn planned(
    position: Position,
    horizon: u8,
    focus: i32,
    dice: &mut Dice,
    limit: &Limit,
) -> Result<Column, Stopped> {
    let mut solver = Solver::small();
    let mut columns: Vec<Column> = Position::columns_of(position.safe_landings()).collect();
    for moves in 2..=horizon {
        let win = win_in(position, moves).max(1);
        if let Some(column) = solver.first_reaching(position, &columns, win, limit)? {
            return Ok(column);
        }
        let mut lasting = Vec::new();
        for &column in &columns {
            let after = position.after(column);
            if !solver.reaches(after, win_in(after, moves).max(1), limit)? {
                lasting.push(column);
            }
        }
        if lasting.is_empty() {
            break;
        }
        columns = lasting;
    }
    Ok(favourite(position, &columns, focus, dice))
}

/// Draws among `columns` by their appeal. The greater `focus` is, the more surely the best is drawn.
pub(super) fn favourite(
    position: Position,
    columns: &[Column],
    focus: i32,
    dice: &mut Dice,
) -> Column {
    *columns
        .choose_weighted(dice, |&column| appeal(position, column).powi(focus))
        .expect("the game is not over")
}

/// Likes the centre and new threats, and dislikes spoiling a threat that it has.
fn appeal(position: Position, column: Column) -> f64 {
    let after = position.after(column);
    let threats = completions(position.mine) & !position.taken;
    let new_threats = completions(after.theirs()) & !after.taken & !threats;
    // When the board fills up, the first player gets the odd rows and the second the even ones.
    let own_rows = (BOTTOM_ROW * 0b01_0101) << (position.discs() % 2);
    let lasting_threats = new_threats & own_rows & !after.landings();
    let centrality = 4 - column.number().abs_diff(4);
    let appeal = f64::from(
        u32::from(centrality) + new_threats.count_ones() + 3 * lasting_threats.count_ones(),
    );
    if threats & (position.landing(column) << 1) == 0 { appeal } else { appeal / 8.0 }
}
