//! Pictures, as PNG files. They may hold digits but no words, so they suit any language. They share
//! one palette and bring their own dark background, and nothing in them depends on colour alone.

mod charts;
mod digits;
mod podium;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

pub use charts::{CALENDAR_WEEKS, bars, calendar, curve};
pub use podium::podium;

use super::Attachment;

pub type Rgb = [u8; 3];
/// Pixels from the left, and from the top.
pub type Point = (f32, f32);

pub const WIDTH: f32 = 600.0;

pub const BACKGROUND: Rgb = [0x1e, 0x24, 0x30];
pub const SHADOW: Rgb = [0x10, 0x14, 0x1c];
pub const PANEL: Rgb = [0x2b, 0x3a, 0x55];
pub const GREY: Rgb = [0x9a, 0xa4, 0xb2];
pub const WHITE: Rgb = [0xff; 3];
pub const GOLD: Rgb = [0xfd, 0xcb, 0x58];
pub const ORANGE: Rgb = [0xe0, 0x8a, 0x4c];
pub const RED: Rgb = [0xdd, 0x2e, 0x44];
pub const BLUE: Rgb = [0x8c, 0xd2, 0xff];

pub struct Canvas(pub Pixmap);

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
        canvas.0.encode_png().expect("writing to memory cannot fail")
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
fn arc((x, y): Point, (across, down): Point, from: f32, to: f32) -> Vec<Point> {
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
    pub fn tile(&mut self, (left, top): Point, (width, height): Point, colour: Rgb) {
        let radius = 7f32.min(width / 2.0).min(height / 2.0);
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
