//! The grid in emoji, and its column buttons.

use serde::Serialize;

use super::board::{Cells, Column, ROWS, lined_up};
use super::moves::Moves;
use crate::engine::pictures::{BLUE, GOLD, RED, Rgb};
use crate::engine::{Button, Screen};

const KEYCAPS: [&str; 7] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣"];
const EMPTY: &str = "⚪";
/// An empty cell that a reason points to.
const RING: &str = "⭕";

/// How the two sides' discs look, the first player's first.
#[derive(Clone, Copy)]
pub struct Discs {
    plain: [&'static str; 2],
    marked: [&'static str; 2],
    /// The discs' colours in pictures.
    pub colours: [Rgb; 2],
}

impl Discs {
    pub fn new(shapes: bool) -> Self {
        if shapes {
            Self { plain: ["❌", "🔷"], marked: ["❎", "🟦"], colours: [RED, BLUE] }
        } else {
            Self { plain: ["🔴", "🟡"], marked: ["🟥", "🟨"], colours: [RED, GOLD] }
        }
    }

    /// The disc of the side that plays after `discs` moves.
    pub fn of_mover_after(self, discs: usize) -> &'static str {
        self.plain[discs % 2]
    }

    /// Six rows and the keycaps, with the last disc or the winning lines marked.
    pub fn grid(self, moves: &Moves) -> Vec<String> {
        self.grid_with_rings(moves, 0)
    }

    /// As [`Self::grid`], with rings in the empty cells that a reason is about.
    pub fn grid_with_rings(self, moves: &Moves, ringed: Cells) -> Vec<String> {
        let marked = lined_up(moves.position().theirs()) | moves.last_cell();
        let disc = |cell: u64| match (moves.side_at(cell), marked & cell) {
            (None, _) if ringed & cell != 0 => RING,
            (None, _) => EMPTY,
            (Some(side), 0) => self.plain[side],
            (Some(side), _) => self.marked[side],
        };
        let rows =
            (0..ROWS).rev().map(|row| Column::all().map(|column| disc(column.cell(row))).collect());
        rows.chain([KEYCAPS.concat()]).collect()
    }
}

impl Column {
    pub fn keycap(self) -> &'static str {
        KEYCAPS[usize::from(self.number() - 1)]
    }
}

/// Rows of four and three, which no phone has to wrap.
pub fn column_buttons<A: Serialize>(
    screen: Screen,
    moves: &Moves,
    action: impl Fn(Column) -> A,
) -> Screen {
    let mut buttons = Column::all().zip(KEYCAPS).map(|(column, keycap)| {
        let is_full = !moves.position().has_room(column);
        Button::action(&action(column)).emoji(keycap).disabled_if(is_full)
    });
    screen.row(buttons.by_ref().take(4)).row(buttons)
}
