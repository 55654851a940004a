//! Times of day, as people type them.

use unicode_normalization::UnicodeNormalization;

pub const MINUTES_A_DAY: u16 = 24 * 60;

/// A time that someone has typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedTime {
    /// Since midnight.
    pub minutes: u16,
    /// As `2:30`, which may be in the afternoon.
    pub may_be_twelve_hour: bool,
}

/// Reads `20:00`, `20.30`, `2030`, `20h30`, `20 Uhr`, `20時30分`, `8pm` or `8:30 p.m.`.
pub fn read(typed: &str) -> Option<TypedTime> {
    let text = typed
        .nfkc()
        .filter(|symbol| !symbol.is_whitespace())
        .flat_map(char::to_lowercase)
        .collect::<String>()
        .replace("時半", "時30");
    let half = [
        ("am", 0),
        ("a.m.", 0),
        ("a.m", 0),
        ("午前", 0),
        ("pm", 12),
        ("p.m.", 12),
        ("p.m", 12),
        ("午後", 12),
    ]
    .into_iter()
    .find_map(|(word, hours)| Some((text.strip_suffix(word).or(text.strip_prefix(word))?, hours)));
    let figures = half.map_or(text.as_str(), |(figures, _)| figures);
    let figures = ["uhr", "horas", "heures", "hrs", "hs", "h", "時", "分", "часов", "часа", "ч"]
        .iter()
        .find_map(|unit| figures.strip_suffix(unit))
        .unwrap_or(figures);
    let (hours, minutes) = match figures.split_once([':', '.', 'h', '時']) {
        Some(parts) => parts,
        None if figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        None => (figures, "00"),
    };
    if minutes.len() != 2
        || !hours.chars().chain(minutes.chars()).all(|symbol| symbol.is_ascii_digit())
    {
        return None;
    }
    let is_padded = hours.starts_with('0');
    let (hours, minutes) = (hours.parse::<u16>().ok()?, minutes.parse::<u16>().ok()?);
    let hours = match (half, hours, minutes) {
        (Some((_, afternoon)), 1..=12, ..60) => hours % 12 + afternoon,
        (None | Some((_, 12)), 13..24, ..60) | (None, ..13, ..60) => hours,
        (None, 24, 0) => 0,
        _ => return None,
    };
    let may_be_twelve_hour = half.is_none() && !is_padded && (1..=12).contains(&hours);
    Some(TypedTime { minutes: hours * 60 + minutes, may_be_twelve_hour })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_is_read_as_people_type_it() {
        let read = |typed| super::read(typed).map(|time| (time.minutes / 60, time.minutes % 60));
        for typed in [
            "20:30",
            "20.30",
            "2030",
            "20h30",
            "20 h 30",
            "20:30 Uhr",
            "２０時３０分",
            "8:30pm",
            "8.30 P.M.",
            "午後8時30分",
            "20時半",
            "20:30 horas",
            "20:30 hrs",
        ] {
            assert_eq!(read(typed), Some((20, 30)), "{typed}");
        }
        let hours =
            ["8pm", "20h", "20", "12am", "12 pm", "24:00"].map(|typed| read(typed).unwrap());
        assert_eq!(hours, [20, 20, 20, 0, 12, 0].map(|hour| (hour, 0)));
        assert_eq!(
            ["20 heures", "20 часов", "22 часа"].map(read),
            [20, 20, 22].map(|hour| Some((hour, 0)))
        );
        for typed in ["", "pm", "25:00", "20:60", "13am", "8:3", "+8", "evening", "é1"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
