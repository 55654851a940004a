//! Charts: a curve, and a calendar.

use super::{BLUE, GREY, ORANGE, PANEL, SHADOW, WHITE, WIDTH, picture};
use crate::engine::Attachment;
use crate::time::Day;

const MARGIN: f32 = 14.0;
pub const CALENDAR_WEEKS: i64 = 4;

/// A line through evenly spaced values. The highest and the lowest are labelled on the left, and the last on the right.
pub fn curve(name: &str, values: Vec<i64>) -> Attachment {
    const HEIGHT: f32 = 150.0;
    picture(name, HEIGHT, values, |canvas, values| {
        let (left, right, top, bottom) = (86.0, WIDTH - 106.0, 24.0, HEIGHT - 24.0);
        let (Some(&low), Some(&high), Some(&last)) =
            (values.iter().min(), values.iter().max(), values.last())
        else {
            return;
        };
        let height_of = |value: i64| {
            if low == high {
                HEIGHT / 2.0
            } else {
                top + (bottom - top) * (high - value) as f32 / (high - low) as f32
            }
        };
        for value in [low, high] {
            canvas.rectangle((left, height_of(value) - 1.0), (right - left, 2.0), PANEL);
            canvas.number(value, (left / 2.0, height_of(value)), 18.0, GREY);
        }
        let stride = (right - left) / (values.len().max(2) - 1) as f32;
        let points = values
            .iter()
            .enumerate()
            .map(|(index, &value)| (left + stride * index as f32, height_of(value)));
        canvas.line(&Vec::from_iter(points), 4.0, BLUE);
        canvas.circle((right, height_of(last)), 8.0, WHITE);
        canvas.number(last, (right + 56.0, height_of(last)), 22.0, WHITE);
    })
}

/// The weeks up to `today`, from Monday. The `marked` days are lit, and today has a frame.
pub fn calendar(marked: Vec<Day>, today: Day) -> Attachment {
    const ROW: f32 = 40.0;
    picture(
        "calendar",
        ROW * CALENDAR_WEEKS as f32 + MARGIN,
        (marked, today),
        |canvas, (marked, today)| {
            let (first, column) =
                (today.monday().weeks_earlier(CALENDAR_WEEKS - 1), (WIDTH - MARGIN) / 7.0);
            for day in (first.0..=today.0).map(Day) {
                let (left, top) = (
                    MARGIN / 2.0 + column * day.weekday() as f32,
                    MARGIN / 2.0 + ROW * ((day.0 - first.0) / 7) as f32,
                );
                if day == *today {
                    canvas.tile((left, top), (column, ROW), WHITE);
                }
                let (face, ink) =
                    if marked.contains(&day) { (ORANGE, SHADOW) } else { (PANEL, GREY) };
                canvas.tile((left + 3.0, top + 3.0), (column - 6.0, ROW - 6.0), face);
                canvas.number(day.date().day(), (left + column / 2.0, top + ROW / 2.0), 17.0, ink);
            }
        },
    )
}
