//! A sequencer's cells, and the columns of the line above them: their names, and how each is drawn.

use super::tune::Row;
use crate::engine::pictures::{
    BACKGROUND, BLUE, Canvas, Drawing, EMOJI_SIZE, GOLD, GREEN, GREY, ORANGE, PANEL, PURPLE, Point,
    RED, Rgb, SHADOW, WHITE, mix, regular,
};
use crate::text::Piece;

/// From the lowest row up. Red and green are kept for a check's marks.
const ROW_COLOURS: [Rgb; 5] = [PURPLE, BLUE, [0x4f, 0xdc, 0xc4], GOLD, ORANGE];
const CENTRE: Point = (EMOJI_SIZE / 2.0, EMOJI_SIZE / 2.0);

const EMPTY_CELLS: [&str; 5] = ["row_1_off", "row_2_off", "row_3_off", "row_4_off", "row_5_off"];
const SET_CELLS: [&str; 5] = ["row_1_on", "row_2_on", "row_3_on", "row_4_on", "row_5_on"];

// A rest, and then each row's note.
const COLUMNS: [&str; 6] = ["empty", "note_1", "note_2", "note_3", "note_4", "note_5"];
const RIGHT_COLUMNS: [&str; 6] =
    ["empty_right", "note_1_right", "note_2_right", "note_3_right", "note_4_right", "note_5_right"];
const WRONG_COLUMNS: [&str; 6] =
    ["empty_wrong", "note_1_wrong", "note_2_wrong", "note_3_wrong", "note_4_wrong", "note_5_wrong"];
const BARS: [&str; 6] = ["·", "▁", "▃", "▄", "▆", "█"];

/// The face of one of the grid's buttons.
pub fn cell(row: Row, is_set: bool) -> Piece {
    if is_set {
        Piece::new(SET_CELLS[row.index()], "🔵")
    } else {
        Piece::new(EMPTY_CELLS[row.index()], "⬜")
    }
}

/// One column of a tune, and whether a check has found it right.
pub fn column(note: Option<Row>, is_right: Option<bool>, shapes: bool) -> Piece {
    let height = note.map_or(0, |row| usize::from(row.number()));
    match is_right {
        None => Piece::new(COLUMNS[height], BARS[height]),
        Some(true) => Piece::new(RIGHT_COLUMNS[height], if shapes { "✅" } else { "🟩" }),
        Some(false) => Piece::new(WRONG_COLUMNS[height], "⬛"),
    }
}

pub fn drawings() -> Vec<Drawing> {
    let cells = Row::ALL.into_iter().flat_map(|row| {
        [
            Drawing::of(cell(row, false), |canvas| draw_empty_cell(canvas, row)),
            Drawing::of(cell(row, true), |canvas| draw_set_cell(canvas, row)),
        ]
    });
    let columns = [None].into_iter().chain(Row::ALL.map(Some)).flat_map(|note| {
        [None, Some(true), Some(false)].map(|is_right| {
            Drawing::of(column(note, is_right, false), |canvas| draw_column(canvas, note, is_right))
        })
    });
    cells.chain(columns).collect()
}

/// A speck whose shape is the row's own. It is dull enough to recede on a light button and a dark one.
fn draw_empty_cell(canvas: &mut Canvas, row: Row) {
    let colour = mix(ROW_COLOURS[row.index()], mix(GREY, BACKGROUND, 0.25), 0.5);
    match row.number() {
        1 => canvas.line(&[(42.0, 64.0), (86.0, 64.0)], 12.0, colour),
        2 => canvas.line(&regular(CENTRE, 25.0, 4), 10.0, colour),
        3 => canvas.circle(CENTRE, 17.0, colour),
        4 => canvas.line(
            &[(64.0, 40.0), (64.0, 88.0), CENTRE, (40.0, 64.0), (88.0, 64.0)],
            11.0,
            colour,
        ),
        _ => canvas.line(&[(40.0, 76.0), (64.0, 50.0), (88.0, 76.0)], 12.0, colour),
    }
}

/// A lit key, with the digit by which its row is typed.
fn draw_set_cell(canvas: &mut Canvas, row: Row) {
    let colour = ROW_COLOURS[row.index()];
    canvas.rounded((0.0, 0.0), (EMOJI_SIZE, EMOJI_SIZE), 30.0, mix(colour, SHADOW, 0.35));
    canvas.rounded((5.0, 4.0), (118.0, 112.0), 26.0, colour);
    for offset in [-2.0, 2.0] {
        canvas.number(row.number(), (CENTRE.0 + offset, 60.0), 62.0, SHADOW);
    }
}

/// A bar as high as the note. After a check, it is beside a tick or a cross.
fn draw_column(canvas: &mut Canvas, note: Option<Row>, is_right: Option<bool>) {
    let back = match is_right {
        None => PANEL,
        Some(true) => mix(GREEN, SHADOW, 0.35),
        Some(false) => mix(RED, SHADOW, 0.3),
    };
    canvas.rounded((4.0, 4.0), (EMOJI_SIZE - 8.0, EMOJI_SIZE - 8.0), 16.0, back);
    if let Some(row) = note {
        let height = 21.0 * f32::from(row.number());
        let (left, width, colour) = match is_right {
            None => (20.0, 88.0, ROW_COLOURS[row.index()]),
            Some(_) => (14.0, 38.0, WHITE),
        };
        canvas.rounded((left, 117.0 - height), (width, height), 9.0, colour);
    }
    let mark = if note.is_some() { (87.0, CENTRE.1) } else { CENTRE };
    match is_right {
        None if note.is_none() => canvas.circle(CENTRE, 8.0, mix(PANEL, GREY, 0.5)),
        None => {}
        Some(true) => canvas.tick(mark, 19.0, 13.0, WHITE),
        Some(false) => canvas.cross(mark, 18.0, 13.0, WHITE),
    }
}
