//! Holes and discs: their names, and how each is drawn in an emoji or a picture.
//!
//! The first player's discs bear a cross and the second's a diamond, so they differ without colour.

use crate::engine::pictures::{
    BLUE, COBALT, Canvas, Drawing, EMOJI_SIZE, GOLD, Point, RED, Rgb, SHADOW, WHITE, arc, mix,
    regular,
};
use crate::text::Piece;

pub const HOLE: Piece = Piece::new("hole", "⚪");
/// An empty cell that a reason points to.
pub const MARKED_HOLE: Piece = Piece::new("hole_marked", "⭕");

// The first player's, and then the second's.
pub const DISCS: [Piece; 2] = [Piece::new("red", "🔴"), Piece::new("yellow", "🟡")];
pub const LAST_DISCS: [Piece; 2] = [Piece::new("red_last", "🟥"), Piece::new("yellow_last", "🟨")];
pub const WINNING_DISCS: [Piece; 2] =
    [Piece::new("red_winning", "🟥"), Piece::new("yellow_winning", "🟨")];
pub const COLOURS: [Rgb; 2] = [RED, GOLD];

pub fn drawings() -> Vec<Drawing> {
    const CENTRE: Point = (EMOJI_SIZE / 2.0, EMOJI_SIZE / 2.0);
    // Nearly square, so that the cells make one board whether or not there is a gap between them.
    let cell = |piece, board, draw: &dyn Fn(&mut Canvas)| {
        Drawing::of(piece, |canvas| {
            canvas.rounded((0.0, 0.0), (EMOJI_SIZE, EMOJI_SIZE), 5.0, board);
            draw(canvas);
        })
    };
    let mut drawings = vec![
        cell(HOLE, COBALT, &|canvas| draw_hole(canvas, CENTRE, EMOJI_SIZE)),
        cell(MARKED_HOLE, COBALT, &|canvas| {
            draw_hole(canvas, CENTRE, EMOJI_SIZE);
            canvas.line(&arc(CENTRE, (31.0, 31.0), 0.0, 360.0), 13.0, WHITE);
        }),
    ];
    for (side, colour) in COLOURS.into_iter().enumerate() {
        drawings.extend([
            cell(DISCS[side], COBALT, &|canvas| {
                draw_disc(canvas, CENTRE, EMOJI_SIZE, side, colour)
            }),
            cell(LAST_DISCS[side], COBALT, &|canvas| {
                canvas.circle(CENTRE, 63.0, WHITE);
                draw_disc(canvas, CENTRE, 0.92 * EMOJI_SIZE, side, colour);
            }),
            cell(WINNING_DISCS[side], mix(BLUE, WHITE, 0.55), &|canvas| {
                canvas.circle(CENTRE, 60.0, mix(colour, SHADOW, 0.35));
                canvas.circle(CENTRE, 54.0, colour);
                canvas.polygon(&star(CENTRE, 44.0), [WHITE, SHADOW][side]);
            }),
        ]);
    }
    drawings
}

/// In a cell whose side is `size`.
pub fn draw_hole(canvas: &mut Canvas, (x, y): Point, size: f32) {
    // The lower rim catches the light.
    canvas.circle((x, y + 0.025 * size), 0.405 * size, mix(COBALT, WHITE, 0.25));
    canvas.circle((x, y), 0.405 * size, SHADOW);
}

/// In a cell whose side is `size`. `side` is 0 for the first player.
pub fn draw_disc(canvas: &mut Canvas, centre: Point, size: f32, side: usize, colour: Rgb) {
    canvas.circle(centre, 0.43 * size, mix(colour, SHADOW, 0.3));
    canvas.circle(centre, 0.385 * size, colour);
    match side {
        0 => canvas.cross(centre, 0.125 * size, 0.085 * size, mix(colour, WHITE, 0.7)),
        _ => canvas.line(&regular(centre, 0.17 * size, 4), 0.075 * size, mix(colour, SHADOW, 0.5)),
    }
}

fn star((x, y): Point, radius: f32) -> Vec<Point> {
    let [outer, inner] = [radius, 0.45 * radius].map(|radius| regular((x, y + 2.0), radius, 10));
    (0..10).map(|corner| [&outer, &inner][corner % 2][corner]).collect()
}
