//! The grid in emoji, and its column buttons.

use serde::Serialize;

use super::board::{Column, ROWS, lined_up};
use super::moves::Moves;
use crate::engine::{Button, Screen};

const KEYCAPS: [&str; 7] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣"];
const EMPTY: &str = "⚪";

/// How the two sides' discs look, the first player's first.
#[derive(Clone, Copy)]
pub struct Discs {
    plain: [&'static str; 2],
    marked: [&'static str; 2],
}

impl Discs {
    pub fn new(shapes: bool) -> Self {
        if shapes {
            Self { plain: ["❌", "🔷"], marked: ["❎", "🟦"] }
        } else {
            Self { plain: ["🔴", "🟡"], marked: ["🟥", "🟨"] }
        }
    }

    /// The disc of the side that plays after `discs` moves.
    pub fn of_mover_after(self, discs: usize) -> &'static str {
        self.plain[discs % 2]
    }

    /// Six rows and the keycaps, with the last disc or the winning lines marked.
    pub fn grid(self, moves: &Moves) -> Vec<String> {
        let position = moves.position();
        let marked = lined_up(position.theirs()) | moves.last_cell();
        let disc = |cell: u64| {
            let side = (moves.count() + usize::from(position.mine & cell == 0)) % 2;
            match (position.taken & cell, marked & cell) {
                (0, _) => EMPTY,
                (_, 0) => self.plain[side],
                _ => self.marked[side],
            }
        };
        let rows =
            (0..ROWS).rev().map(|row| Column::all().map(|column| disc(column.cell(row))).collect());
        rows.chain([KEYCAPS.concat()]).collect()
    }
}

/// Rows of four and three, which no phone has to wrap.
pub fn column_buttons<A: Serialize>(
    screen: Screen,
    moves: &Moves,
    action: impl Fn(Column) -> A,
) -> Screen {
    let mut buttons = Column::all().zip(KEYCAPS).map(|(column, keycap)| {
        Button::action(&action(column))
            .emoji(keycap)
            .disabled_if(!moves.position().has_room(column))
    });
    screen.row(buttons.by_ref().take(4)).row(buttons)
}
