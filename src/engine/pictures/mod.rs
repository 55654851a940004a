//! Pictures and emoji, as PNG files. They may hold digits but no words, so they suit any language. They share
//! one palette and bring their own dark background, and nothing in them depends on colour alone.

mod charts;
mod digits;
mod podium;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

pub use charts::{CALENDAR_WEEKS, calendar, curve};
pub use podium::podium;

use super::Attachment;
use crate::text::Piece;

pub type Rgb = [u8; 3];
/// Pixels from the left, and from the top.
pub type Point = (f32, f32);

pub const WIDTH: f32 = 600.0;
/// The side of an emoji, as Discord asks for it.
pub const EMOJI_SIZE: f32 = 128.0;

pub const BACKGROUND: Rgb = [0x1e, 0x24, 0x30];
pub const SHADOW: Rgb = [0x10, 0x14, 0x1c];
pub const PANEL: Rgb = [0x2b, 0x3a, 0x55];
pub const GREY: Rgb = [0x9a, 0xa4, 0xb2];
pub const WHITE: Rgb = [0xff; 3];
pub const GOLD: Rgb = [0xfd, 0xcb, 0x58];
pub const ORANGE: Rgb = [0xe0, 0x8a, 0x4c];
pub const RED: Rgb = [0xdd, 0x2e, 0x44];
pub const BLUE: Rgb = [0x8c, 0xd2, 0xff];

pub const COBALT: Rgb = [0x24, 0x63, 0xe6];
pub const GREEN: Rgb = [0x2f, 0xbf, 0x71];
pub const PURPLE: Rgb = [0xa8, 0x6c, 0xf5];

pub struct Canvas(pub Pixmap);

/// The image of one of parlor's own emoji.
pub struct Drawing {
    /// The name of the [`Piece`] that it shows.
    pub name: &'static str,
    pub canvas: Canvas,
}

impl Drawing {
    /// `draw` is given a clear canvas of [`EMOJI_SIZE`].
    pub fn of(piece: Piece, draw: impl FnOnce(&mut Canvas)) -> Self {
        let side = EMOJI_SIZE as u32;
        let mut canvas = Canvas(Pixmap::new(side, side).expect("an emoji is not empty"));
        draw(&mut canvas);
        Self { name: piece.name, canvas }
    }
}

/// `colour`, moved this `share` of the way towards `other`.
pub fn mix(colour: Rgb, other: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        (f32::from(colour[channel]) * (1.0 - share) + f32::from(other[channel]) * share) as u8
    })
}

/// The corners of a regular polygon, the first at the top, and then that one again.
pub fn regular((x, y): Point, radius: f32, corners: u8) -> Vec<Point> {
    let corner = |index: u8| {
        let angle = std::f32::consts::TAU * f32::from(index) / f32::from(corners);
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    (0..=corners).map(corner).collect()
}

/// A hash for a file's name, which must change when the file's contents do.
pub fn fingerprint(contents: impl Hash) -> u32 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(contents) as u32
}

/// A picture of `contents` that is [`WIDTH`] wide. It is drawn only if it has to be uploaded.
pub fn picture<T: Hash + Send + Sync + 'static>(
    name: &str,
    height: f32,
    contents: T,
    draw: fn(&mut Canvas, &T),
) -> Attachment {
    Attachment::new(format!("{name}-{:08x}.png", fingerprint(&contents)), "image/png", move || {
        let mut canvas = Canvas::new((WIDTH, height), BACKGROUND);
        draw(&mut canvas, &contents);
        canvas.png()
    })
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path_through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

/// Points along an ellipse. Angles are degrees clockwise from three o'clock.
pub fn arc((x, y): Point, (across, down): Point, from: f32, to: f32) -> Vec<Point> {
    const STEPS: u8 = 32;
    let angle = |step: u8| (from + (to - from) * f32::from(step) / f32::from(STEPS)).to_radians();
    (0..=STEPS).map(|step| (x + across * angle(step).cos(), y + down * angle(step).sin())).collect()
}

/// A shape with no area is left out.
impl Canvas {
    pub fn new((width, height): Point, [red, green, blue]: Rgb) -> Self {
        let mut pixels = Pixmap::new(width as u32, height as u32).expect("no picture is empty");
        pixels.fill(Color::from_rgba8(red, green, blue, 255));
        Self(pixels)
    }

    pub fn png(&self) -> Vec<u8> {
        self.0.encode_png().expect("writing to memory cannot fail")
    }

    fn fill(&mut self, shape: Option<tiny_skia::Path>, colour: Rgb) {
        if let Some(shape) = shape {
            self.0.fill_path(
                &shape,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn rectangle(&mut self, (left, top): Point, (width, height): Point, colour: Rgb) {
        self.fill(Rect::from_xywh(left, top, width, height).map(PathBuilder::from_rect), colour);
    }

    /// A rectangle with round corners.
    pub fn tile(&mut self, corner: Point, size: Point, colour: Rgb) {
        self.rounded(corner, size, 7.0, colour);
    }

    /// As [`Self::tile`], with corners of this `radius`.
    pub fn rounded(
        &mut self,
        (left, top): Point,
        (width, height): Point,
        radius: f32,
        colour: Rgb,
    ) {
        let radius = radius.min(width / 2.0).min(height / 2.0);
        let (near, far) =
            ((left + radius, top + radius), (left + width - radius, top + height - radius));
        let corners =
            [(far, 0.0), ((near.0, far.1), 90.0), (near, 180.0), ((far.0, near.1), 270.0)];
        self.polygon(
            &corners
                .map(|(centre, from)| arc(centre, (radius, radius), from, from + 90.0))
                .concat(),
            colour,
        );
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        self.fill(path_through(corners).finish(), colour);
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    /// A cross whose arms reach `reach` across and down from its centre.
    pub fn cross(&mut self, (x, y): Point, reach: f32, width: f32, colour: Rgb) {
        self.line(&[(x - reach, y - reach), (x + reach, y + reach)], width, colour);
        self.line(&[(x - reach, y + reach), (x + reach, y - reach)], width, colour);
    }

    /// A tick of about the size of that [`Self::cross`].
    pub fn tick(&mut self, (x, y): Point, reach: f32, width: f32, colour: Rgb) {
        let points = [(-1.1, 0.1), (-0.35, 0.9), (1.1, -0.9)];
        self.line(
            &points.map(|(across, down)| (x + across * reach, y + down * reach)),
            width,
            colour,
        );
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path_through(points).finish() {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}
