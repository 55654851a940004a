//! Proves, without searching, that the player to move cannot win.
//!
//! Pair off the empty cells of each column from the top. Whenever the mover takes the lower cell
//! of a pair, the opponent takes the upper one. A column with a cell left over at the bottom is
//! paired with another such column, and the mover is assumed to get both of those cells. If the
//! mover has no line even with every cell that this leaves, the opponent draws at least.

use super::super::board::{BOTTOM_ROW, Cells, GRID, Position, has_line};

/// Rows 1, 3 and 5, counting from 1 at the bottom.
const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
const EVEN_ROWS: Cells = BOTTOM_ROW * 0b10_1010;

/// The best score for which the player to move can still hope, if pairing limits it.
#[inline(always)]
pub fn ceiling(position: Position, discs: i32, their_threats: Cells) -> Option<i32> {
    let unreachable_now = GRID & !position.taken & !position.landings();
    let mut replies = EVEN_ROWS;
    if discs % 2 == 1 {
        // An odd number of cells cannot be paired, unless a column ends early at a threat in an
        // odd row. The opponent then takes that column's odd rows.
        let odd_threats = their_threats & ODD_ROWS & unreachable_now;
        if odd_threats == 0 {
            return None;
        }
        replies ^= 0x3f << (odd_threats.trailing_zeros() & !7);
    }
    replies &= unreachable_now;

    // The opponent wins at a threat, so nobody gets the cells above it.
    let never_played = above(their_threats & replies);
    let mover_gets = GRID & !position.theirs() & !replies & !never_played;
    if has_line(mover_gets) {
        return None;
    }
    if never_played != 0 {
        return Some(-1 - never_played.count_ones() as i32 / 2);
    }
    Some(-i32::from(has_line(position.theirs() | replies)))
}

#[inline(always)]
fn above(cells: Cells) -> Cells {
    // Subtracting borrows up to each column's lowest cell, or up to a stop bit over the column.
    let stopped = cells | BOTTOM_ROW << 6;
    GRID & !(stopped ^ (stopped - BOTTOM_ROW))
}
