//! A game as an animated GIF.

use std::borrow::Cow;

use super::board::{COLUMNS, Cells, Column, ROWS, lined_up};
use super::drawing::Discs;
use super::moves::Moves;
use super::pieces::{draw_disc, draw_hole};
use crate::engine::Attachment;
use crate::engine::pictures::{COBALT, Canvas, Rgb, WHITE, fingerprint};
use crate::text::text;

/// The side of a cell, in pixels.
const CELL: usize = 56;

/// How long each move is shown, in hundredths of a second.
const MOVE_TIME: u16 = 60;
const END_TIME: u16 = 400;

/// The pixels of one cell, as indexes into the palette.
type Tile = Vec<u8>;

pub fn attachment(moves: &Moves, discs: Discs) -> Attachment {
    let name =
        format!("replay-{:08x}.gif", fingerprint((String::from(moves.clone()), discs.colours())));
    let (alt, moves) = (text!(replay_alt, moves = moves.count()), moves.clone());
    let render = move || encode(&moves, discs.colours()).expect("writing to memory cannot fail");
    Attachment::new(name, "image/gif", render).captioned(alt, Vec::new())
}

/// The bytes of a whole game's replay.
pub fn of_game(moves: &Moves) -> Vec<u8> {
    attachment(moves, Discs::new(false)).render()
}

fn encode(moves: &Moves, colours: [Rgb; 2]) -> Result<Vec<u8>, gif::EncodingError> {
    let mut palette = Vec::new();
    let empty = tile(COBALT, None, &mut palette);
    // A winning line has white behind it.
    let discs = [COBALT, WHITE]
        .map(|back| [0, 1].map(|side| tile(back, Some((side, colours[side])), &mut palette)));
    let board = |moves: &Moves| {
        let line = lined_up(moves.position().theirs());
        whole(|cell| {
            moves.side_at(cell).map_or(&empty, |side| &discs[usize::from(line & cell != 0)][side])
        })
    };

    let [width, height] = [COLUMNS, ROWS].map(|cells| u16::from(cells) * CELL as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let frame =
        |buffer, delay| gif::Frame { width, height, buffer, delay, ..gif::Frame::default() };
    encoder.write_frame(&frame(Cow::Owned(board(&Moves::default())), 2 * MOVE_TIME))?;
    // In between, a frame is only the cell that changes.
    for count in 1..moves.count() {
        let bit = moves.first(count).last_cell().ilog2() as u16;
        let side = CELL as u16;
        let (left, top) = (bit / 8 * side, height - (bit % 8 + 1) * side);
        let disc = frame(Cow::Borrowed(&discs[0][(count - 1) % 2]), MOVE_TIME);
        encoder.write_frame(&gif::Frame { left, top, width: side, height: side, ..disc })?;
    }
    encoder.write_frame(&frame(Cow::Owned(board(moves)), END_TIME))?;
    encoder.into_inner()
}

fn whole<'a>(tile_at: impl Fn(Cells) -> &'a Tile) -> Vec<u8> {
    let mut pixels = Vec::new();
    for (row, line) in (0..ROWS).rev().flat_map(|row| (0..CELL).map(move |line| (row, line))) {
        for column in Column::all() {
            pixels.extend_from_slice(&tile_at(column.cell(row))[line * CELL..][..CELL]);
        }
    }
    pixels
}

fn tile(back: Rgb, disc: Option<(usize, Rgb)>, palette: &mut Vec<Rgb>) -> Tile {
    let size = CELL as f32;
    let mut canvas = Canvas::new((size, size), back);
    let centre = (size / 2.0, size / 2.0);
    match disc {
        None => draw_hole(&mut canvas, centre, size),
        Some((side, colour)) => draw_disc(&mut canvas, centre, size, side, colour),
    }
    let index = |pixel: &tiny_skia::PremultipliedColorU8| {
        // Rounded, so that all the shades of the smoothed edges fit one palette.
        let colour = [pixel.red(), pixel.green(), pixel.blue()].map(|level| level | 15);
        palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        }) as u8
    };
    canvas.0.pixels().iter().map(index).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decoder_sees_each_disc_fall_and_then_the_final_board() {
        let moves: Moves = "557353756357262164721166463253473447421112".parse().unwrap();
        let bytes = of_game(&moves);
        assert!(bytes.len() < 300_000);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<gif::Frame> =
            options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!(frames.len(), 43);
        let columns = frames[1..42].iter().map(|frame| usize::from(frame.left) / CELL + 1);
        assert!(
            columns.eq(moves.columns()[..41].iter().map(|column| usize::from(column.number())))
        );

        // A disc's colour just inside its rim, and the cell's at its corner.
        let seen = |row: usize, column: usize| {
            let at = |x: usize, y: usize| {
                &frames[42].buffer[4 * ((row * CELL + y) * 7 * CELL + column * CELL + x)..][..3]
            };
            let is_yellow = at(CELL / 2, 10)[1] > 128;
            [["🔴", "🟡"], ["🟥", "🟨"]][usize::from(at(1, 1) == WHITE)][usize::from(is_yellow)]
        };
        let rows: Vec<String> =
            (0..6).map(|row| (0..7).map(|column| seen(row, column)).collect()).collect();
        let grid = Discs::new(false).grid(&moves);
        assert_eq!(rows, Vec::from_iter(grid[..6].iter().map(ToString::to_string)));
    }
}
