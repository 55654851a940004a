//! The grid in emoji, and its column buttons.

use serde::Serialize;

use super::board::{Cells, Column, ROWS, lined_up};
use super::moves::Moves;
use super::pieces::{COLOURS, DISCS, HOLE, LAST_DISCS, MARKED_HOLE, WINNING_DISCS};
use crate::engine::pictures::{BLUE, RED, Rgb};
use crate::engine::{Button, Screen};
use crate::text::{Piece, Text};

const KEYCAPS: [&str; 7] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣"];

// For those who have asked for shapes: the first player's, and then the second's.
const SHAPES: [&str; 2] = ["❌", "🔷"];
const MARKED_SHAPES: [&str; 2] = ["❎", "🟦"];

/// How the discs and holes of a board look to its readers.
#[derive(Clone, Copy)]
pub struct Discs {
    shapes: bool,
}

impl Discs {
    pub fn new(shapes: bool) -> Self {
        Self { shapes }
    }

    /// The two sides' colours in pictures.
    pub fn colours(self) -> [Rgb; 2] {
        if self.shapes { [RED, BLUE] } else { COLOURS }
    }

    fn either(self, piece: Piece, shape: &'static str) -> Text {
        if self.shapes { shape.into() } else { piece.into() }
    }

    /// The disc of the side that plays after `discs` moves.
    pub fn of_mover_after(self, discs: usize) -> Text {
        self.either(DISCS[discs % 2], SHAPES[discs % 2])
    }

    /// An empty cell that a reason points to.
    pub fn ring(self) -> Text {
        self.either(MARKED_HOLE, MARKED_HOLE.standard)
    }

    /// Six rows and the keycaps, with the last disc or the winning lines marked.
    pub fn grid(self, moves: &Moves) -> Vec<Text> {
        self.grid_with_rings(moves, 0)
    }

    /// As [`Self::grid`], with rings in the empty cells that a reason is about.
    pub fn grid_with_rings(self, moves: &Moves, ringed: Cells) -> Vec<Text> {
        let (winning, last) = (lined_up(moves.position().theirs()), moves.last_cell());
        let piece = |cell: Cells| match moves.side_at(cell) {
            None if ringed & cell != 0 => self.ring(),
            None => self.either(HOLE, HOLE.standard),
            Some(side) if winning & cell != 0 => {
                self.either(WINNING_DISCS[side], MARKED_SHAPES[side])
            }
            Some(side) if last == cell => self.either(LAST_DISCS[side], MARKED_SHAPES[side]),
            Some(side) => self.of_mover_after(side),
        };
        let rows = (0..ROWS)
            .rev()
            .map(|row| Column::all().map(|column| piece(column.cell(row))).collect());
        rows.chain([KEYCAPS.concat().into()]).collect()
    }

    /// The moves after the first `count`, each as its disc and its column.
    pub fn list(self, moves: &Moves, count: usize) -> Text {
        let later = moves.columns().iter().enumerate().skip(count);
        let entry = |(count, column): (usize, &Column)| {
            Text::from_iter([self.of_mover_after(count), column.number().into()])
        };
        Text::joined(later.map(entry), " ")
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
