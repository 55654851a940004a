//! Times of day, as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Language, text};

pub const MINUTES_A_DAY: u16 = 24 * 60;

/// A time that someone has typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedTime {
    /// The minutes after midnight.
    pub minutes: u16,
    /// It was typed like `2:30`, which may mean the afternoon.
    pub may_be_twelve_hour: bool,
    /// As `24:00` or `midnight`, which people mean as the end of the day that they name.
    pub is_next_day: bool,
}

/// Reads `20:00`, `20.30`, `2030`, `20h30`, `20 Uhr`, `20時30分`, `8pm`, `8:30 p.m.` or `noon`.
pub fn read(typed: &str) -> Option<TypedTime> {
    let text = folded(typed).replace("時半", "時30");
    for (words, hours) in [(text!(words_for_noon), 12), (text!(words_for_midnight), 24)] {
        let word = text.strip_prefix("12:00").or(text.strip_prefix("12")).unwrap_or(&text);
        if Language::all()
            .any(|each| each.word(&words).split(',').any(|known| folded(known) == word))
        {
            return Some(TypedTime::at(hours, 0, false));
        }
    }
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
        // A Japanese listing gives half past midnight as `24:30`.
        (None, 24, ..60) => 24,
        _ => return None,
    };
    let may_be_twelve_hour = half.is_none() && !is_padded && (1..=12).contains(&hours);
    Some(TypedTime::at(hours, minutes, may_be_twelve_hour))
}

impl TypedTime {
    fn at(hours: u16, minutes: u16, may_be_twelve_hour: bool) -> Self {
        Self { minutes: hours % 24 * 60 + minutes, may_be_twelve_hour, is_next_day: hours == 24 }
    }
}

/// Lower case, with no accents, spaces or hyphens between letters.
fn folded(text: &str) -> String {
    let is_words = !text.contains(char::is_numeric);
    let is_kept = |symbol: &char| {
        !(symbol.is_whitespace()
            || matches!(symbol, '\u{300}'..='\u{36f}')
            || (is_words && *symbol == '-'))
    };
    text.nfkd().filter(is_kept).flat_map(char::to_lowercase).collect()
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
        for typed in [
            "noon",
            "12 Noon",
            "Midday",
            "Mittag",
            "mediodia",
            "midi",
            "正午",
            "meio dia",
            "полдень",
            "öğlen",
        ] {
            assert_eq!(read(typed), Some((12, 0)), "{typed}");
        }
        for (typed, is_next_day) in [
            ("24:00", true),
            ("24h", true),
            ("midnight", true),
            ("minuit", true),
            ("0:00", false),
            ("12am", false),
        ] {
            let time = super::read(typed).unwrap();
            assert_eq!((time.minutes, time.is_next_day), (0, is_next_day), "{typed}");
        }
        for typed in ["", "pm", "25:00", "20:60", "13am", "8:3", "+8", "evening", "é1"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
