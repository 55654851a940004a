//! The podium of a party, a tournament, a dare or a season.

use rand::{RngExt, SeedableRng};

use super::{
    BLUE, Canvas, GOLD, GREY, ORANGE, Point, RED, SHADOW, WHITE, WIDTH, arc, fingerprint, picture,
};
use crate::engine::{Attachment, Dice};
use crate::text::{Text, text};

const HEIGHT: f32 = 220.0;
const STEP_WIDTH: f32 = 140.0;

/// `places` has each rank and its score in digits, best first. Only the first three places of ranks 1 to 3 are drawn.
pub fn podium(places: impl IntoIterator<Item = (usize, String)>) -> Option<Attachment> {
    let places =
        Vec::from_iter(places.into_iter().filter(|(rank, _)| (1..=3).contains(rank)).take(3));
    let scores = Text::joined(places.iter().map(|(_, score)| score.clone().into()), " · ");
    (!places.is_empty()).then(|| {
        picture("podium", HEIGHT, places, draw).captioned(text!(podium_alt, scores), Vec::new())
    })
}

fn draw(canvas: &mut Canvas, places: &Vec<(usize, String)>) {
    let mut dice = Dice::seed_from_u64(fingerprint(places).into());
    for colour in [GOLD, BLUE, RED, WHITE].repeat(11) {
        // The confetti falls beside the steps, so that it crosses no digit.
        let (aside, y) = (dice.random_range(228.0..290.0), dice.random_range(12.0..HEIGHT - 12.0));
        let x = WIDTH / 2.0 + if dice.random() { aside } else { -aside };
        canvas.line(
            &[(x, y), (x + dice.random_range(-6.0..6.0), y + dice.random_range(2.0..7.0))],
            4.0,
            colour,
        );
    }
    for ((rank, score), side) in places.iter().zip([0.0, -1.0, 1.0]) {
        let (height, colour) = [(104.0, GOLD), (78.0, GREY), (58.0, ORANGE)][rank - 1];
        let (x, top) = (WIDTH / 2.0 + side * (STEP_WIDTH + 6.0), HEIGHT - height);
        canvas.tile((x - STEP_WIDTH / 2.0, top), (STEP_WIDTH, height + 10.0), colour);
        canvas.number(score, (x, top + height / 2.0), 27.0, SHADOW);
        let middle =
            if *rank == 1 { cup(canvas, (x, top)) } else { medal(canvas, (x, top), colour) };
        canvas.number(rank, middle, 24.0, SHADOW);
    }
}

/// Draws a cup that stands on `foot`, and returns the middle of its bowl.
fn cup(canvas: &mut Canvas, (x, foot): Point) -> Point {
    let rim = foot - 100.0;
    for side in [-1.0, 1.0] {
        canvas.line(
            &arc((x + side * 34.0, rim + 26.0), (side * 20.0, 17.0), -90.0, 100.0),
            6.0,
            GOLD,
        );
    }
    canvas.polygon(&arc((x, rim), (38.0, 66.0), 0.0, 180.0), GOLD);
    canvas.rectangle((x - 6.0, rim + 60.0), (12.0, 26.0), GOLD);
    canvas.tile((x - 26.0, rim + 84.0), (52.0, 12.0), GOLD);
    (x, rim + 27.0)
}

/// Draws a medal that hangs above `foot`, and returns its middle.
fn medal(canvas: &mut Canvas, (x, foot): Point, colour: super::Rgb) -> Point {
    let middle = (x, foot - 34.0);
    for (side, ribbon) in [(-1.0, BLUE), (1.0, RED)] {
        canvas.polygon(
            &[
                (x + side * 28.0, foot - 92.0),
                (x + side * 8.0, foot - 92.0),
                (x - side * 10.0, foot - 50.0),
                (x + side * 10.0, foot - 50.0),
            ],
            ribbon,
        );
    }
    canvas.circle(middle, 26.0, colour);
    middle
}
