//! Small charts, as PNG files. They hold no words, and bring their own dark background, so they
//! read in any language and on any theme.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::Attachment;

pub type Rgb = [u8; 3];

const SIZE: (f32, f32) = (600.0, 180.0);
const MARGIN: f32 = 14.0;
const BACKGROUND: Rgb = [0x1e, 0x24, 0x30];
const AXIS: Rgb = [0x8b, 0x94, 0x9e];

pub fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// A bar for each value: up for 1, down for -1, a stub for 0, and a gap for none.
pub fn bars(name: &str, values: Vec<Option<i8>>, [up, down]: [Rgb; 2]) -> Attachment {
    chart(name, fingerprint((&values, down)), move |canvas| {
        let (middle, stride) = (SIZE.1 / 2.0, (SIZE.0 - 2.0 * MARGIN) / values.len() as f32);
        fill(canvas, Rect::from_xywh(MARGIN, middle - 1.0, SIZE.0 - 2.0 * MARGIN, 2.0), AXIS);
        for (index, value) in values.iter().enumerate() {
            let (top, bottom, colour) = match value {
                None => continue,
                Some(0) => (middle - 8.0, middle + 8.0, AXIS),
                Some(1..) => (MARGIN, middle - 3.0, up),
                Some(_) => (middle + 3.0, SIZE.1 - MARGIN, down),
            };
            let left = MARGIN + stride * index as f32;
            fill(canvas, Rect::from_ltrb(left + 1.5, top, left + stride - 1.5, bottom), colour);
        }
    })
}

/// A line through evenly spaced values, over an axis at the height of the first.
pub fn line(name: &str, values: Vec<i64>) -> Attachment {
    const INK: Rgb = [0x7d, 0xc4, 0xff];

    chart(name, fingerprint(&values), move |canvas| {
        let [low, high] =
            [values.iter().min(), values.iter().max()].map(|end| end.copied().unwrap_or(0));
        let point = |(index, &value): (usize, &i64)| {
            let across = index as f32 / (values.len().max(2) - 1) as f32;
            let down = if low == high { 0.5 } else { (high - value) as f32 / (high - low) as f32 };
            (MARGIN + across * (SIZE.0 - 2.0 * MARGIN), MARGIN + down * (SIZE.1 - 2.0 * MARGIN))
        };
        let points: Vec<(f32, f32)> = values.iter().enumerate().map(point).collect();
        let [first, .., last] = points[..] else { return };
        fill(canvas, Rect::from_xywh(MARGIN, first.1 - 1.0, SIZE.0 - 2.0 * MARGIN, 2.0), AXIS);

        let mut path = PathBuilder::new();
        path.move_to(first.0, first.1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        if let (Some(path), Some(dot)) =
            (path.finish(), PathBuilder::from_circle(last.0, last.1, 8.0))
        {
            let stroke = Stroke { width: 4.0, line_join: LineJoin::Round, ..Stroke::default() };
            canvas.stroke_path(&path, &paint(INK), &stroke, Transform::identity(), None);
            canvas.fill_path(
                &dot,
                &paint([255; 3]),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    })
}

/// A hash for a file's name, which must change when the file's contents do.
pub fn fingerprint(contents: impl std::hash::Hash) -> u32 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(contents) as u32
}

fn chart(
    name: &str,
    fingerprint: u32,
    draw: impl Fn(&mut Pixmap) + Send + Sync + 'static,
) -> Attachment {
    Attachment::new(format!("{name}-{fingerprint:08x}.png"), "image/png", move || {
        let mut canvas = Pixmap::new(SIZE.0 as u32, SIZE.1 as u32).expect("the size is not zero");
        canvas.fill(Color::from_rgba8(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], 255));
        draw(&mut canvas);
        canvas.encode_png().expect("writing to memory cannot fail")
    })
}

fn fill(canvas: &mut Pixmap, area: Option<Rect>, colour: Rgb) {
    if let Some(area) = area {
        let path = PathBuilder::from_rect(area);
        canvas.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
    }
}
