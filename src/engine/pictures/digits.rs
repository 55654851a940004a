//! The ten digits and a point, each as one stroke of a pen, so that pictures need no font.

use super::{Canvas, Point, Rgb, arc};

/// A digit is 1 wide and this tall.
const HEIGHT: f32 = 1.8;

fn stroke(symbol: char) -> Vec<Point> {
    let parts = match symbol {
        '0' => [arc((0.5, 0.9), (0.5, 0.9), 0.0, 360.0), vec![]],
        '1' => [vec![(0.2, 0.35), (0.6, 0.0), (0.6, 1.8)], vec![]],
        '2' => [arc((0.5, 0.48), (0.47, 0.48), 190.0, 395.0), vec![(0.0, 1.8), (1.0, 1.8)]],
        '3' => [
            arc((0.48, 0.43), (0.44, 0.43), 205.0, 450.0),
            arc((0.48, 1.33), (0.5, 0.47), 270.0, 515.0),
        ],
        '4' => [vec![(0.75, 1.8), (0.75, 0.0), (0.0, 1.25), (1.0, 1.25)], vec![]],
        '5' => [vec![(0.9, 0.0), (0.18, 0.0)], arc((0.46, 1.24), (0.52, 0.56), 228.0, 505.0)],
        '6' => [vec![(0.7, 0.0)], arc((0.5, 1.28), (0.5, 0.52), 210.0, -150.0)],
        '7' => [vec![(0.0, 0.0), (1.0, 0.0), (0.35, 1.8)], vec![]],
        '8' => [
            arc((0.5, 0.42), (0.42, 0.42), 90.0, 450.0),
            arc((0.5, 1.32), (0.5, 0.48), 270.0, 630.0),
        ],
        '9' => [vec![(0.3, 1.8)], arc((0.5, 0.52), (0.5, 0.52), 30.0, -330.0)],
        _ => [arc((0.1, 1.75), (0.05, 0.05), 0.0, 360.0), vec![]],
    };
    parts.concat()
}

impl Canvas {
    /// Writes a number of this height around `centre`.
    pub fn number(&mut self, number: impl ToString, (x, y): Point, height: f32, colour: Rgb) {
        const GAP: f32 = 0.5;
        let (text, unit) = (number.to_string(), height / HEIGHT);
        let advance = |symbol: char| GAP + if symbol.is_ascii_digit() { 1.0 } else { 0.2 };
        let mut left = x - unit * (text.chars().map(advance).sum::<f32>() - GAP) / 2.0;
        for symbol in text.chars() {
            let placed = stroke(symbol)
                .into_iter()
                .map(|(across, down)| (left + unit * across, y - height / 2.0 + unit * down));
            self.line(&Vec::from_iter(placed), 0.27 * unit, colour);
            left += unit * advance(symbol);
        }
    }
}
