//! A time zone, and its rules.

use std::fmt;

use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Zone {
    /// Minutes east of UTC.
    Fixed(i16),
    /// A name from tzdata, such as `America/Sao_Paulo`.
    Named(String),
}

impl Default for Zone {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

impl Zone {
    /// The time of day in this zone, written as `14:30`.
    pub fn clock(&self, now: Timestamp) -> String {
        self.rules().to_datetime(now.in_jiff()).strftime("%H:%M").to_string()
    }

    /// The last part of its name, such as `Sao Paulo`.
    pub fn city(&self) -> String {
        self.to_string().rsplit('/').next().unwrap_or_default().replace('_', " ")
    }

    pub(super) fn rules(&self) -> TimeZone {
        let rules = match self {
            Self::Fixed(minutes) => {
                Offset::from_seconds(i32::from(*minutes) * 60).ok().map(TimeZone::fixed)
            }
            Self::Named(name) => TimeZone::get(name).ok(),
        };
        rules.unwrap_or(TimeZone::UTC)
    }

    pub(super) fn offset_millis(&self, at: Timestamp) -> i64 {
        i64::from(self.rules().to_offset(at.in_jiff()).seconds()) * 1000
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Fixed(0) => f.write_str("UTC"),
            Self::Fixed(east) => {
                let (sign, minutes) = (if *east < 0 { '-' } else { '+' }, east.unsigned_abs());
                write!(f, "UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
            }
        }
    }
}
