//! Finds the time zones that typed text may mean. Cities, countries and abbreviations all come from
//! tzdata, and nothing is offered for being spelled alike.

use std::collections::HashSet;
use std::sync::LazyLock;

use jiff::tz;
use unicode_normalization::UnicodeNormalization;

use super::Zone;
use super::time_of_day::{self, MINUTES_A_DAY};
use crate::time::{DAY, Timestamp};

/// Offered before anything has been typed, and ahead of other zones that keep the same time.
const COMMON: [&str; 11] = [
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
/// Where most people live, in each country of several zones whose comments in tzdata do not say so and
/// which has none in `COMMON`.
const MOST_PEOPLE: [&str; 9] = [
    "Africa/Kinshasa",
    "Africa/Lagos",
    "America/Argentina/Buenos_Aires",
    "America/Toronto",
    "Asia/Almaty",
    "Asia/Jakarta",
    "Asia/Shanghai",
    "Asia/Tashkent",
    "Pacific/Tarawa",
];
/// In a list of cities, each of these stands for all that keep its time, unless one of `COMMON` does.
const WELL_KNOWN: [&str; 24] = [
    "Africa/Cairo",
    "Africa/Casablanca",
    "Africa/Johannesburg",
    "Africa/Lagos",
    "America/Anchorage",
    "America/Bogota",
    "America/Caracas",
    "America/Chicago",
    "America/Denver",
    "America/Halifax",
    "America/Phoenix",
    "America/Santiago",
    "Asia/Bangkok",
    "Asia/Dhaka",
    "Asia/Dubai",
    "Asia/Jerusalem",
    "Asia/Karachi",
    "Asia/Singapore",
    "Atlantic/Reykjavik",
    "Australia/Adelaide",
    "Australia/Brisbane",
    "Europe/Athens",
    "Pacific/Auckland",
    "Pacific/Honolulu",
];

/// The rest of tzdata's names, such as `US/Eastern`, do not end in a city.
const REGIONS: [&str; 10] = [
    "Africa",
    "America",
    "Antarctica",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
];
/// Half of the quarter hour by which two zones differ at the least.
const CLOCK_ERROR_MINUTES: u16 = 7;

/// What text may mean, likeliest first. No two of the zones keep the same time all year.
#[derive(Debug, Default)]
pub struct Meanings {
    pub zones: Vec<Zone>,
    /// The text means the first zone and nothing else, so there is no need to ask.
    pub is_certain: bool,
}

/// A zone that can be searched for. Every field but `name` has lost its case and accents.
struct Entry {
    name: String,
    full_name: String,
    city: Option<String>,
    countries: Vec<String>,
    /// Words that only point towards it: a country's code, or a word of tzdata's comment.
    clues: Vec<String>,
    /// False for a name that is only a link to another.
    is_main: bool,
    /// Of its country's zones, it is the one in which most people live.
    is_mainland: bool,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::from_iter(tz::db().available().map(|name| Entry::new(name.as_str())));
    entries.sort_by_cached_key(|entry| {
        (!COMMON.contains(&&*entry.name), !entry.is_main, !entry.is_mainland, entry.name.clone())
    });
    entries
});

impl Entry {
    fn new(name: &str) -> Self {
        let meta = timezone_data::meta(name);
        let countries = || meta.iter().flat_map(|meta| meta.countries());
        let is_city = name.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region));
        // tzdata writes `Korea (South)` and `Britain (UK)`.
        let parts = || {
            countries().map(|country| country.name.split_once(" (").unwrap_or((country.name, "")))
        };
        let names =
            parts().flat_map(|(name, bracket)| [folded(name), folded(&format!("{bracket}{name}"))]);
        let comment = meta.map_or("", |meta| meta.commentary);
        let words = comment.split([' ', ',', ';']).chain(comment.split([',', ';', '-', '(', ')']));
        let clues = countries()
            .map(|country| country.code)
            .chain(parts().map(|(_, bracket)| bracket))
            .chain(words.filter(|word| word.len() > 3));
        Self {
            name: name.into(),
            full_name: folded(name),
            city: name.rsplit('/').next().filter(|_| is_city).map(folded),
            countries: names.collect(),
            clues: clues.map(folded).collect(),
            is_main: meta.is_some(),
            is_mainland: MOST_PEOPLE.contains(&name)
                || ["mainland", "most of", "New Zealand time"]
                    .iter()
                    .any(|words| comment.contains(words)),
        }
    }

    fn zone(&self) -> Zone {
        Zone::Named(self.name.clone())
    }

    fn is_abbreviated_as(&self, typed: &str, now: Timestamp) -> bool {
        let is_in_use = |at: Timestamp| {
            self.zone()
                .rules()
                .to_offset_info(at.in_jiff())
                .abbreviation()
                .eq_ignore_ascii_case(typed)
        };
        self.is_main
            && typed.len() <= 4
            && (0..4).any(|quarter| is_in_use(now + DAY * 91 * quarter))
    }
}

impl Meanings {
    pub fn of(typed: &str, now: Timestamp) -> Self {
        let text = folded(typed);
        // Offsets come first, since the zone that is called `Etc/GMT+3` lies to the west.
        if let Some((minutes, is_certain)) = minutes_east(&text) {
            return Self { zones: vec![Zone::Fixed(minutes)], is_certain };
        }
        let those = |fits: &dyn Fn(&Entry) -> bool| {
            Vec::from_iter(ENTRIES.iter().filter(|entry| fits(entry)))
        };
        let ask = |entries: Vec<&Entry>| Self { zones: distinct(entries, now), is_certain: false };
        if let Some(time) = time_of_day::read(typed) {
            return ask(those(&|entry| entry.is_main && shows(entry, time, now)));
        }
        if text.is_empty() {
            let common = COMMON.map(|name| Zone::Named(name.into()));
            return Self {
                zones: [Zone::default()].into_iter().chain(common).collect(),
                is_certain: false,
            };
        }

        let mut named = [
            those(&|entry| entry.is_abbreviated_as(&text, now)),
            those(&|entry| entry.city.as_ref() == Some(&text)),
            those(&|entry| entry.countries.contains(&text)),
        ]
        .concat();
        if named.is_empty() {
            named = those(&|entry| entry.full_name == text);
        }
        if !named.is_empty() {
            // tzdata puts a city under its country or state where its name alone is not enough.
            let is_namesake = |entry: &&Entry| {
                entry.city.as_ref() == Some(&text) && entry.name.split('/').count() > 2
            };
            let (has_namesakes, zones) = (named.iter().any(is_namesake), distinct(named, now));
            return Self { is_certain: zones.len() == 1 && !has_namesakes, zones };
        }

        let hinted = those(&|entry| entry.clues.contains(&text));
        let begun = those(&|entry| {
            let full_name = Some(&entry.full_name).filter(|_| text.contains('/'));
            entry
                .city
                .iter()
                .chain(&entry.countries)
                .chain(full_name)
                .any(|name| name.starts_with(&text))
        });
        // Each city is listed by its own name, since the rest of that name is still being typed.
        let mut zones = distinct(hinted, now);
        zones.extend(Vec::from_iter(
            begun.into_iter().map(Entry::zone).filter(|zone| !zones.contains(zone)),
        ));
        Self { zones, is_certain: false }
    }
}

#[cfg(test)]
impl Zone {
    pub fn named(name: &str) -> Self {
        Meanings::of(name, Timestamp(0)).zones.remove(0)
    }
}

/// A zone for each way of keeping time in which it is now `hour`, the best known first.
pub fn cities_at_hour(hour: u8, now: Timestamp) -> Vec<Zone> {
    let is_hour = |entry: &&Entry| {
        entry.is_main
            && entry.zone().rules().to_datetime(now.in_jiff()).hour() == hour.cast_signed()
    };
    let mut entries = Vec::from_iter(ENTRIES.iter().filter(is_hour));
    entries.sort_by_key(|entry| {
        (!COMMON.contains(&&*entry.name), !WELL_KNOWN.contains(&&*entry.name))
    });
    distinct(entries, now)
}

/// The first of each group of zones whose clocks agree through the coming year.
fn distinct(entries: Vec<&Entry>, now: Timestamp) -> Vec<Zone> {
    let mut seen = HashSet::new();
    let is_new = |zone: &Zone| {
        let rules = zone.rules();
        seen.insert(Vec::from_iter(
            (0..53).map(|week| rules.to_offset((now + DAY * 7 * week).in_jiff())),
        ))
    };
    entries.into_iter().map(Entry::zone).filter(is_new).collect()
}

fn shows(entry: &Entry, time: time_of_day::TypedTime, now: Timestamp) -> bool {
    let cycle = i64::from(if time.may_be_twelve_hour { MINUTES_A_DAY / 2 } else { MINUTES_A_DAY });
    let local_minutes = (now.0 + entry.zone().offset_millis(now)) / 60_000;
    let error = (local_minutes - i64::from(time.minutes)).rem_euclid(cycle);
    error.min(cycle - error) <= CLOCK_ERROR_MINUTES.into()
}

/// Lower case, with no accents, spaces or underscores.
fn folded(text: &str) -> String {
    let plain = text.nfkd().map(|symbol| match symbol {
        '−' | '–' | '—' => '-',
        'ı' => 'i',
        other => other,
    });
    plain
        .filter(|&symbol| symbol.is_alphanumeric() || "+-:/.,".contains(symbol))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Reads `utc-3`, `gmt+5:45`, `+0530` or `utc+5.5`, and says whether that has only one meaning.
fn minutes_east(folded: &str) -> Option<(i16, bool)> {
    let offset =
        ["utc", "gmt"].iter().find_map(|prefix| folded.strip_prefix(prefix)).unwrap_or(folded);
    if offset.is_empty() && !folded.is_empty() {
        return Some((0, true));
    }
    let (sign, figures) = offset
        .strip_prefix('+')
        .map(|rest| (1, rest))
        .or(offset.strip_prefix('-').map(|rest| (-1, rest)))?;
    let (hours, fraction) = match figures.split_once([':', '.', ',']) {
        Some(parts) => parts,
        None if figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        None => (figures, "0"),
    };
    let is_decimal = figures.contains(['.', ',']);
    let (minutes, is_certain) = match (fraction, is_decimal) {
        ("0" | "00", _) => (0, true),
        ("30", _) | ("5" | "50", true) => (30, true),
        ("45", _) | ("75", true) => (45, true),
        // Probably 5.30 with its last digit lost, but that is a guess.
        ("3", _) => (30, false),
        _ => return None,
    };
    let minutes = sign * (i16::from(hours.parse::<u8>().ok()?) * 60 + minutes);
    (-12 * 60..=14 * 60).contains(&minutes).then_some((minutes, is_certain))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::START;

    /// 08:30 UTC on a day in July.
    fn july() -> Timestamp {
        START + DAY * 200
    }

    fn names(typed: &str) -> (Vec<String>, bool) {
        let Meanings { zones, is_certain } = Meanings::of(typed, july());
        (zones.iter().map(Zone::to_string).collect(), is_certain)
    }

    #[test]
    fn text_with_one_meaning_is_taken() {
        for (typed, zone) in [
            ("America/Sao_Paulo", "America/Sao_Paulo"),
            (" são paulo ", "America/Sao_Paulo"),
            ("NEW YORK", "America/New_York"),
            ("İstanbul", "Europe/Istanbul"),
            ("India", "Asia/Kolkata"),
            ("germany", "Europe/Berlin"),
            ("South Korea", "Asia/Seoul"),
            ("JST", "Asia/Tokyo"),
            ("US/Pacific", "US/Pacific"),
            ("America/Argentina/San_Juan", "America/Argentina/San_Juan"),
            ("UTC-3", "UTC-03:00"),
            ("gmt + 3", "UTC+03:00"),
            ("UTC−03:30", "UTC-03:30"),
            ("+0545", "UTC+05:45"),
            ("UTC+5.5", "UTC+05:30"),
            ("UTC+5.30", "UTC+05:30"),
            ("utc", "UTC"),
        ] {
            assert_eq!(names(typed), (vec![zone.into()], true), "{typed}");
            assert_eq!(names(zone), (vec![zone.into()], true));
        }
    }

    #[test]
    fn any_other_text_is_a_question_that_leads_with_the_likeliest() {
        for (typed, first) in [
            ("EST", "America/New_York"),
            ("WEST", "Europe/Lisbon"),
            ("IST", "Asia/Kolkata"),
            ("San Juan", "America/Argentina/San_Juan"),
            ("UTC+5.3", "UTC+05:30"),
            ("Beijing", "Asia/Shanghai"),
            ("UK", "Europe/London"),
            ("United States", "America/Los_Angeles"),
            ("são p", "America/Sao_Paulo"),
            ("14:00", "Asia/Kolkata"),
            ("4:32 am", "America/New_York"),
        ] {
            let (zones, is_certain) = names(typed);
            assert_eq!((zones[0].as_str(), is_certain), (first, false), "{typed}: {zones:?}");
        }
    }

    #[test]
    fn nothing_is_offered_for_being_spelled_alike() {
        for typed in
            ["San Francisco", "東京", "Berlni", "UTC+15", "UTC+5.03", "UTC+3:75x", "+é1", "UTC+-3"]
        {
            assert_eq!(names(typed), (Vec::new(), false), "{typed}");
        }
    }

    #[test]
    fn a_country_of_several_zones_offers_first_the_one_where_most_people_live() {
        for (country, zone) in [
            ("Portugal", "Europe/Lisbon"),
            ("Canada", "America/Toronto"),
            ("Chile", "America/Santiago"),
            ("Ecuador", "America/Guayaquil"),
            ("New Zealand", "Pacific/Auckland"),
            ("Indonesia", "Asia/Jakarta"),
            ("Spain", "Europe/Madrid"),
            ("Ukraine", "Europe/Kyiv"),
        ] {
            assert_eq!(Zone::named(country).to_string(), zone);
        }
    }
}
