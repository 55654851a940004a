//! Time zones, found by what people call them.

use std::fmt;

use jiff::tz::{self, Offset, TimeZone};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Zone {
    /// Minutes east of UTC.
    Fixed(i16),
    /// As `America/Sao_Paulo`.
    Named(String),
}

/// Offered before anything has been typed.
const COMMON: [&str; 12] = [
    "UTC",
    "America/Los_Angeles",
    "America/New_York",
    "America/Mexico_City",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Istanbul",
    "Europe/Moscow",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
];

impl Default for Zone {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

/// Lower case, with no accents, spaces or underscores.
fn folded(text: &str) -> String {
    let plain = text.nfkd().map(|symbol| if "−–—".contains(symbol) { '-' } else { symbol });
    plain
        .filter(|&symbol| symbol.is_alphanumeric() || "+-:/.,".contains(symbol))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Each zone's name, and its folded name and city.
fn named() -> impl Iterator<Item = (String, [String; 2])> {
    tz::db().available().map(|name| {
        let name = name.to_string();
        let forms = [&name, name.rsplit('/').next().unwrap_or_default()].map(folded);
        (name, forms)
    })
}

/// Reads `utc-3`, `gmt+5:45`, `+0530` or `utc+5.5`.
fn minutes_east(folded: &str) -> Option<i16> {
    let offset =
        ["utc", "gmt"].iter().find_map(|prefix| folded.strip_prefix(prefix)).unwrap_or(folded);
    if offset.is_empty() && !folded.is_empty() {
        return Some(0);
    }
    let (sign, figures) = offset
        .strip_prefix('+')
        .map(|rest| (1, rest))
        .or(offset.strip_prefix('-').map(|rest| (-1, rest)))?;
    let (hours, minutes) = match figures.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        None => (figures, "0"),
    };
    let (hours, minutes) =
        (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?);
    Some(sign * (i16::from(hours) * 60 + i16::from(minutes)))
        .filter(|minutes| (-12 * 60..=14 * 60).contains(minutes))
}

impl Zone {
    pub fn find(typed: &str) -> Option<Self> {
        let typed = folded(typed);
        // Offsets come first, since the zone that is called `Etc/GMT+3` lies to the west.
        minutes_east(&typed).map(Self::Fixed).or_else(|| {
            named().find(|(_, forms)| forms.contains(&typed)).map(|(name, _)| Self::Named(name))
        })
    }

    /// The names of the `count` zones that are most like what was typed.
    pub fn nearest(typed: &str, count: usize) -> Vec<String> {
        let typed = folded(typed);
        if let Some(minutes) = minutes_east(&typed) {
            return vec![Self::Fixed(minutes).to_string()];
        }
        if typed.is_empty() {
            return COMMON.iter().take(count).map(ToString::to_string).collect();
        }
        let likeness = |form: &String| {
            strsim::jaro_winkler(&typed, form)
                + f64::from(u8::from(form.contains(&typed)) + u8::from(form.starts_with(&typed)))
        };
        let zones = named().filter(|(name, _)| !name.starts_with("Etc/"));
        let mut zones: Vec<(f64, String)> = zones
            .map(|(name, forms)| (forms.iter().map(likeness).fold(0.0, f64::max), name))
            .collect();
        zones.sort_by(|one, other| other.0.total_cmp(&one.0));
        zones.into_iter().take(count).map(|(_, name)| name).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_as_people_type_it() {
        for (typed, zone) in [
            ("America/Sao_Paulo", "America/Sao_Paulo"),
            (" são paulo ", "America/Sao_Paulo"),
            ("NEW YORK", "America/New_York"),
            ("UTC-3", "UTC-03:00"),
            ("gmt + 3", "UTC+03:00"),
            ("UTC−03:30", "UTC-03:30"),
            ("+0545", "UTC+05:45"),
            ("UTC+5.5", "UTC+05:30"),
            ("utc", "UTC"),
        ] {
            assert_eq!(Zone::find(typed).unwrap().to_string(), zone);
            assert_eq!(Zone::find(zone).unwrap().to_string(), zone);
        }
        let unknown = ["", "UTC+15", "UTC+3:75x", "Berlni", "+é1", "UTC+-3"];
        assert!(unknown.iter().all(|typed| Zone::find(typed).is_none()));
        assert_eq!(
            [Zone::nearest("Berlni", 1), Zone::nearest("kath", 1)].concat(),
            ["Europe/Berlin", "Asia/Kathmandu"]
        );
    }
}
