//! Moments and dates as plain values, so that rules can be handed the time.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Milliseconds since 1970 began, in UTC.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The time since `earlier`, or none if that is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    /// The time between two moments, whichever is the earlier.
    pub fn distance_from(self, other: Self) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The date in UTC.
    pub fn day(self) -> Day {
        Day(self.0.div_euclid(millis(DAY)))
    }

    /// The moment, written as `2026-12-25T08:30:00Z`.
    pub fn iso(self) -> String {
        self.in_jiff().to_string()
    }

    /// The same moment as jiff's type, to the second.
    pub fn in_jiff(self) -> jiff::Timestamp {
        jiff::Timestamp::from_second(self.seconds()).unwrap_or_default()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

pub fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

/// A date, as days since 1970 began.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Day(pub i64);

impl Day {
    /// When the date begins in UTC.
    pub fn start(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(millis(DAY)))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The day of the week, with 0 for Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> usize {
        (self.0.rem_euclid(7) as usize + 3) % 7
    }

    pub fn monday(self) -> Self {
        Self(self.0 - self.weekday() as i64)
    }

    pub fn weeks_earlier(self, weeks: i64) -> Self {
        Self(self.0 - 7 * weeks)
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - i64::from(self.date().day()))
    }

    pub fn first_of_last_month(self) -> Self {
        self.first_of_month().previous().first_of_month()
    }

    pub fn first_of_next_month(self) -> Self {
        Self(self.first_of_month().0 + 31).first_of_month()
    }

    /// The date, written as `2026-12-25`.
    pub fn iso(self) -> String {
        self.date().to_string()
    }

    /// The month, written as `2026-12`.
    pub fn iso_month(self) -> String {
        self.date().strftime("%Y-%m").to_string()
    }

    pub fn date(self) -> Date {
        TimeZone::UTC.to_datetime(self.start().in_jiff()).date()
    }
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Span {
    pub fn starting(from: Timestamp, length: Duration) -> Self {
        Self { from, until: from + length }
    }

    pub fn length(self) -> Duration {
        self.until.since(self.from)
    }

    /// The parts of this span that lie before and after `gap`.
    pub fn without(self, gap: Self) -> impl Iterator<Item = Self> {
        let before = Self { until: self.until.min(gap.from), ..self };
        let after = Self { from: self.from.max(gap.until), ..self };
        [before, after].into_iter().filter(|part| part.from < part.until)
    }

    /// How much of this span lies within at least one of `others`.
    pub fn covered_by(self, others: &[Self]) -> Duration {
        let mut others = others.to_vec();
        others.sort_by_key(|other| other.from);
        let mut reached = self.from;
        let mut covered = Duration::ZERO;
        for other in others {
            let until = other.until.min(self.until);
            covered += until.since(other.from.max(reached));
            reached = reached.max(until);
        }
        covered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_start_on_monday_and_months_on_the_first() {
        let friday = Timestamp(1_798_187_400_000);
        assert_eq!(friday.iso(), "2026-12-25T08:30:00Z");
        assert_eq!(friday.day().monday().iso(), "2026-12-21");
        assert_eq!(friday.day().monday().monday().iso(), "2026-12-21");
        assert_eq!(friday.day().first_of_month().iso(), "2026-12-01");
    }

    #[test]
    fn overlapping_spans_are_counted_once() {
        let span = |from, until| Span { from: Timestamp(from), until: Timestamp(until) };
        let others = vec![span(90, 200), span(0, 20), span(15, 30), span(16, 18), span(300, 400)];
        assert_eq!(span(10, 100).covered_by(&others), Duration::from_millis(30));
    }
}
