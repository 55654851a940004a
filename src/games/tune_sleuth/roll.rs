//! A tune beside the player's attempt at it, as a piano roll.

use super::sequencer::Sequencer;
use super::tune::{Notes, Row};
use crate::engine::Attachment;
use crate::engine::pictures::{GOLD, GREY, PANEL, SHADOW, WHITE, WIDTH, picture};
use crate::text::text;

const ROW: f32 = 26.0;
const LEFT: f32 = 40.0;
const TOP: f32 = 8.0;

/// The tune's notes are bars, and the player's are dots.
pub fn piano_roll(sequencer: &Sequencer) -> Attachment {
    let rows = |notes: &Notes| Vec::from_iter(notes.0.iter().map(|note| note.map(Row::index)));
    let roll = picture(
        "roll",
        5.0 * ROW + 2.0 * TOP,
        (rows(&sequencer.tune), rows(&sequencer.board)),
        |canvas, (tune, board)| {
            let stride = (WIDTH - LEFT - TOP) / tune.len() as f32;
            let corner = |column: usize, row: usize| {
                (LEFT + stride * column as f32, TOP + ROW * (4 - row) as f32)
            };
            for row in 0..5 {
                canvas.number(row + 1, (LEFT / 2.0, corner(0, row).1 + ROW / 2.0), 15.0, GREY);
                for (column, note) in tune.iter().enumerate() {
                    let (left, top) = corner(column, row);
                    canvas.tile(
                        (left + 2.0, top + 2.0),
                        (stride - 4.0, ROW - 4.0),
                        if *note == Some(row) { GOLD } else { PANEL },
                    );
                }
            }
            for (column, row) in
                board.iter().enumerate().filter_map(|(column, note)| Some((column, (*note)?)))
            {
                let (left, top) = corner(column, row);
                let centre = (left + stride / 2.0, top + ROW / 2.0);
                canvas.circle(centre, 9.5, SHADOW);
                canvas.circle(centre, 6.5, WHITE);
            }
        },
    );
    roll.captioned(text!(tune_roll_key), Vec::new())
}
