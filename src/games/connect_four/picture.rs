//! A board as a picture.

use super::board::{COLUMNS, Column, ROWS};
use super::drawing::Discs;
use super::moves::Moves;
use super::pieces::{draw_disc, draw_hole};
use crate::engine::Attachment;
use crate::engine::pictures::{COBALT, Canvas, GREY, Point, Rgb, WIDTH, picture};

const CELL: f32 = 40.0;
const MARGIN: f32 = 10.0;

/// Draws a cell's hole, or its disc: a side, from 0 for the first player, and its colour.
pub(super) fn draw_cell(canvas: &mut Canvas, centre: Point, size: f32, disc: Option<(usize, Rgb)>) {
    match disc {
        None => draw_hole(canvas, centre, size),
        Some((side, colour)) => draw_disc(canvas, centre, size, side, colour),
    }
}

/// The board after `moves`, with its columns numbered, beside the disc that is to be played.
pub(super) fn position(moves: &Moves, discs: Discs) -> Attachment {
    let cells = Vec::from_iter(
        Column::all()
            .map(|column| Vec::from_iter((0..ROWS).map(|row| moves.side_at(column.cell(row))))),
    );
    let height = CELL * f32::from(ROWS) + 2.0 * MARGIN + 26.0;
    picture(
        "position",
        height,
        (cells, moves.count() % 2, discs.colours()),
        |canvas, (cells, mover, colours)| {
            let (width, height) = (CELL * f32::from(COLUMNS), CELL * f32::from(ROWS));
            let left = (WIDTH - width) / 2.0;
            canvas.tile((left - 4.0, MARGIN - 4.0), (width + 8.0, height + 8.0), COBALT);
            for (index, column) in cells.iter().enumerate() {
                let x = left + CELL * (index as f32 + 0.5);
                for (row, side) in column.iter().enumerate() {
                    draw_cell(
                        canvas,
                        (x, MARGIN + height - CELL * (row as f32 + 0.5)),
                        CELL,
                        side.map(|side| (side, colours[side])),
                    );
                }
                canvas.number(index + 1, (x, MARGIN + height + 20.0), 16.0, GREY);
            }
            let (x, y) = (left / 2.0, MARGIN + height / 2.0);
            draw_cell(canvas, (x, y - 20.0), 2.0 * CELL, Some((*mover, colours[*mover])));
            canvas.line(&[(x - 14.0, y + 32.0), (x, y + 46.0), (x + 14.0, y + 32.0)], 5.0, GREY);
        },
    )
}
