//! The pads' lamps: their names, and how each is drawn. Together the four make the round toy.

use super::pad::Pad;
use crate::engine::pictures::{
    BACKGROUND, Canvas, Drawing, EMOJI_SIZE, GOLD, GREEN, PURPLE, Point, RED, SHADOW, WHITE, arc,
    mix, regular,
};
use crate::text::Piece;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lamp {
    Off,
    /// The pad is one to remember.
    Cue,
    /// The player has just pressed the pad.
    Pressed,
}

const NAMES: [[&str; 4]; 3] = [
    ["pad_red_off", "pad_yellow_off", "pad_green_off", "pad_purple_off"],
    ["pad_red_lit", "pad_yellow_lit", "pad_green_lit", "pad_purple_lit"],
    ["pad_red_pressed", "pad_yellow_pressed", "pad_green_pressed", "pad_purple_pressed"],
];

impl Pad {
    pub(super) fn lamp(self, lamp: Lamp) -> Piece {
        let standard = match lamp {
            Lamp::Off => "⬛",
            Lamp::Cue => ["🟥", "🟨", "🟩", "🟪"][self as usize],
            Lamp::Pressed => self.emoji(),
        };
        Piece::new(NAMES[lamp as usize][self as usize], standard)
    }

    /// The pad on its button, and in a sentence.
    pub(super) fn face(self) -> Piece {
        Piece { standard: self.emoji(), ..self.lamp(Lamp::Cue) }
    }
}

pub fn drawings() -> Vec<Drawing> {
    let lamps = |pad: Pad| {
        [Lamp::Off, Lamp::Cue, Lamp::Pressed]
            .map(|lamp| Drawing::of(pad.lamp(lamp), |canvas| draw(canvas, pad, lamp)))
    };
    Pad::ALL.into_iter().flat_map(lamps).collect()
}

fn draw(canvas: &mut Canvas, pad: Pad, lamp: Lamp) {
    // From distances across and down from the toy's centre, which is in one corner of the emoji.
    let place = |(across, down): Point| {
        let (is_left, is_upper) = ((pad as usize).is_multiple_of(2), (pad as usize) < 2);
        (
            if is_left { EMOJI_SIZE - across } else { across },
            if is_upper { EMOJI_SIZE - down } else { down },
        )
    };
    // A quarter of a ring, whose straight sides are `margin` from the emoji's edges.
    let quarter = |inner: f32, outer: f32, margin: f32| {
        let edge = |radius: f32| {
            let angle = (margin / radius).asin().to_degrees();
            arc((0.0, 0.0), (radius, radius), angle, 90.0 - angle)
        };
        let (outer, inner) = (edge(outer), edge(inner));
        Vec::from_iter(
            outer.iter().chain(inner.iter().rev()).chain(&outer[..1]).copied().map(place),
        )
    };
    let colour = [RED, GOLD, GREEN, PURPLE][pad as usize];
    let dim = mix(colour, BACKGROUND, 0.48);
    let (face, rim) = match lamp {
        Lamp::Off => (dim, dim),
        Lamp::Cue => (mix(colour, WHITE, 0.08), WHITE),
        Lamp::Pressed => (colour, colour),
    };
    canvas.polygon(&quarter(0.1, EMOJI_SIZE, 0.0), SHADOW);
    let outline = quarter(40.0, 117.0, 9.0);
    canvas.polygon(&outline, face);
    canvas.line(&outline, 8.0, rim);

    let centre = place((55.0, 55.0));
    let ink = match (lamp, pad) {
        (Lamp::Off, _) => mix(colour, SHADOW, 0.85),
        (_, Pad::Yellow) => SHADOW,
        _ => WHITE,
    };
    let radius = if lamp == Lamp::Off { 18.0 } else { 22.0 };
    match (lamp, pad) {
        (Lamp::Pressed, _) => canvas.tick(centre, 17.0, 11.0, ink),
        (_, Pad::Red) => canvas.circle(centre, 0.85 * radius, ink),
        (_, Pad::Yellow) => canvas.polygon(&regular(centre, radius, 4), ink),
        (_, Pad::Green) => canvas.polygon(&regular(centre, 1.1 * radius, 3), ink),
        (_, Pad::Purple) => {
            let corner = (centre.0 - 0.75 * radius, centre.1 - 0.75 * radius);
            canvas.rounded(corner, (1.5 * radius, 1.5 * radius), 3.0, ink);
        }
    }
}
