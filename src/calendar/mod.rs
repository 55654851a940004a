//! When a server's days begin.

pub mod time_of_day;

mod recurrence;
mod zone;
mod zone_search;

use serde::{Deserialize, Serialize};

pub use recurrence::Recurrence;
pub use zone::Zone;
pub use zone_search::{Meanings, cities_at_hour};

use crate::time::{Day, Timestamp};

/// Stored as JSON. The default is UTC.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub zone: Zone,
    /// The date at its last change of zone. A date that has ended never comes back.
    floor: Day,
    /// The days that a change of zone cut short or skipped. Missing one breaks no streak.
    pub excused: Vec<Day>,
}

impl Calendar {
    pub fn today(&self, now: Timestamp) -> Day {
        self.date_at(now).max(self.floor)
    }

    /// The date of any moment, past ones too, as if the zone had always been what it is now.
    pub fn date_at(&self, at: Timestamp) -> Day {
        Timestamp(at.0.saturating_add(self.zone.offset_millis(at))).day()
    }

    pub fn at(&self, day: Day, hour: u8) -> Timestamp {
        self.at_minute(day, u16::from(hour) * 60)
    }

    /// A time that daylight saving skips comes just after the gap, and one that it repeats comes first.
    pub fn at_minute(&self, day: Day, minutes: u16) -> Timestamp {
        let local = day.date().at((minutes / 60).min(23) as i8, (minutes % 60) as i8, 0, 0);
        self.zone
            .rules()
            .to_timestamp(local)
            .map_or(day.start(), |at| Timestamp(at.as_millisecond()))
    }

    pub fn start(&self, day: Day) -> Timestamp {
        self.at(day, 0)
    }

    pub fn end_days_before(&mut self, day: Day) {
        self.floor = self.floor.max(day);
    }

    pub fn move_to(&mut self, zone: Zone, now: Timestamp) {
        if zone == self.zone {
            return;
        }
        let (today, is_eastward) =
            (self.today(now), zone.offset_millis(now) > self.zone.offset_millis(now));
        self.zone = zone;
        self.floor = today;
        if is_eastward {
            self.excused.extend((today.0..=self.today(now).0).map(Day));
            self.excused.sort();
            self.excused.dedup();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::START;
    use crate::time::HOUR;

    fn moved_to(zones: &[&str], now: Timestamp) -> Calendar {
        let mut calendar = Calendar::default();
        zones.iter().for_each(|zone| calendar.move_to(Zone::named(zone), now));
        calendar
    }

    #[test]
    fn a_day_turns_at_local_midnight_and_hours_follow_daylight_saving() {
        let sao_paulo = moved_to(&["são paulo"], START);
        let midnight = START.day().next().start();
        assert_eq!(
            [2, 3].map(|hours| sao_paulo.today(midnight + HOUR * hours)),
            [START.day(), START.day().next()]
        );
        let (berlin, spring) = (moved_to(&["berlin"], START), Day(START.day().0 + 93));
        assert_eq!(
            [1, 2, 8].map(|hour| berlin.at(spring, hour).iso()),
            ["00", "01", "06"].map(|hour| format!("2027-03-28T{hour}:00:00Z"))
        );
    }

    #[test]
    fn a_change_of_zone_brings_no_date_back_and_excuses_those_that_it_cuts_short() {
        let noon = START.day().start() + HOUR * 12;
        let calendar = moved_to(&["Kiritimati", "UTC-11"], noon);
        assert_eq!(calendar.today(noon), START.day().next());
        assert_eq!(calendar.excused, [START.day(), START.day().next()]);
        assert!(moved_to(&["UTC-3"], noon).excused.is_empty());
    }
}
