//! When an event that comes every week or every day next starts.

use super::Calendar;
use crate::text::{Text, text};
use crate::time::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// The day of the week, with 0 for Monday. None means every day.
    pub weekday: Option<u8>,
    /// The minutes after midnight, on the server's clock.
    pub minutes: u16,
}

impl Recurrence {
    /// The first date after `last_day` whose start is no earlier than `earliest`, and that start.
    /// A date has one start, whatever daylight saving or a change of zone does to its clock.
    pub fn next(self, calendar: &Calendar, last_day: Day, earliest: Timestamp) -> (Day, Timestamp) {
        // No zone is more than a day behind UTC.
        let mut day = last_day.next().max(earliest.day().previous());
        loop {
            let start = calendar.at_minute(day, self.minutes);
            if start >= earliest
                && self.weekday.is_none_or(|weekday| usize::from(weekday % 7) == day.weekday())
            {
                return (day, start);
            }
            day = day.next();
        }
    }

    pub fn day_name(self) -> Text {
        self.weekday.map_or(text!(every_day), |number| text!(weekday, number))
    }

    /// The time, written as `20:30`.
    pub fn time_of_day(self) -> String {
        format!("{:02}:{:02}", self.minutes / 60, self.minutes % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Zone;
    use crate::engine::testing::START;
    use crate::time::{DAY, HOUR};

    #[test]
    fn a_time_that_daylight_saving_skips_or_repeats_comes_once() {
        let mut calendar = Calendar::default();
        calendar.move_to(Zone::named("Berlin"), START);
        let recurrence = Recurrence { weekday: None, minutes: 150 };
        let (mut day, mut start, mut gaps) = (Day(0), START, Vec::new());
        for _ in 0..366 {
            let (next_day, next_start) = recurrence.next(&calendar, day, start);
            gaps.push(next_start.since(start));
            (day, start) = (next_day, next_start);
        }
        let odd = Vec::from_iter(gaps.into_iter().skip(1).filter(|&gap| gap != DAY));
        assert_eq!(odd, [DAY - HOUR, DAY + HOUR]);
    }
}
