//! Deadlines that can be read on a phone, which never counts a timestamp down.
//!
//! A short wait is shown in seconds, and its board is redrawn twice before it ends. A longer one is
//! shown as a time of day, which stays true with no redraw.

use std::time::Duration;

use super::Screen;
use crate::text::{Text, text};
use crate::time::{MINUTE, Span, Timestamp};

const SHORT_MAX: Duration = MINUTE;
const LAST_WARNING: Duration = Duration::from_secs(5);
/// A redraw this soon after another would tell the player nothing new.
const REDRAW_GAP_MIN: Duration = Duration::from_secs(2);

impl Screen {
    /// Adds a `sentence` that says when `wait` ends.
    pub fn deadline_line(
        mut self,
        wait: Span,
        now: Timestamp,
        sentence: impl FnOnce(Text) -> Text,
    ) -> Self {
        if wait.length() > SHORT_MAX {
            return self.line(sentence(Text::time_of_day(wait)));
        }
        self.countdown = Some(wait);
        let seconds = wait.until.since(now).min(wait.length()).as_secs_f64().round() as u32;
        self.line(sentence(text!(in_seconds, seconds = seconds.max(1))))
    }

    /// When the seconds on a screen that is drawn `now` are next to be brought up to date.
    pub fn next_countdown_redraw(&self, now: Timestamp) -> Option<Timestamp> {
        let wait = self.countdown?;
        let (half_time, last) = (wait.from + wait.length() / 2, wait.until - LAST_WARNING);
        let half_time = (half_time + REDRAW_GAP_MIN < last).then_some(half_time);
        half_time.into_iter().chain([last]).find(|&at| at > now + REDRAW_GAP_MIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::body;

    fn at(seconds: i64) -> Timestamp {
        Timestamp(seconds * 1000)
    }

    fn screen(length: i64, now: i64) -> Screen {
        let wait = Span { from: at(0), until: at(length) };
        Screen::new(Text::BLANK).deadline_line(wait, at(now), |when| when)
    }

    #[test]
    fn a_short_wait_shows_seconds_and_a_long_one_the_time_of_day() {
        for (length, now, expected) in [
            (30, 0, "in 30 seconds"),
            (60, 30, "in 30 seconds"),
            (30, 31, "in 1 second"),
            (61, 59, "at <t:61:T>"),
            (3600, 0, "at <t:3600:t>"),
            (86_400, 86_399, "on <t:86400:d> at <t:86400:t>"),
        ] {
            assert_eq!(body(&screen(length, now)), expected);
        }
    }

    #[test]
    fn seconds_are_redrawn_at_half_time_and_with_five_left() {
        for (length, now, next) in [
            (30, 0, Some(15)),
            (30, 15, Some(25)),
            (30, 25, None),
            (12, 0, Some(7)),
            (300, 0, None),
        ] {
            assert_eq!(screen(length, now).next_countdown_redraw(at(now)), next.map(at));
        }
    }
}
