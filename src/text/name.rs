//! Players' names and whatever they type, made safe to put in a message.

use unicode_normalization::UnicodeNormalization;

use super::{Text, text};

/// Discord's limit for a display name.
const NAME_CHARS_MAX: usize = 32;
const SHORT_CHARS: usize = 16;

/// Stands for a name that a moderator has hidden. No real name keeps a control character.
const HIDDEN_MARK: &str = "\u{1}";

/// A player's display name. It is shown escaped, so it can neither ping nor change the layout.
/// The default is the name of a player who has been forgotten.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Self {
        let name: String =
            name.chars().filter(|&symbol| !disturbs_layout(symbol)).take(NAME_CHARS_MAX).collect();
        Self(if name.chars().all(is_invisible) { String::new() } else { name.trim().into() })
    }

    /// The neutral name under which a moderator has a member shown.
    pub fn hidden() -> Self {
        Self(HIDDEN_MARK.into())
    }

    /// False for a name that is hidden or has been forgotten, for which a neutral word stands in.
    pub fn is_shown(&self) -> bool {
        !self.is_hidden() && *self != Self::default()
    }

    pub fn is_hidden(&self) -> bool {
        self.0 == HIDDEN_MARK
    }

    /// Reads what [`Self::unescaped`] gave.
    pub fn from_stored(stored: &str) -> Self {
        if stored == HIDDEN_MARK { Self::hidden() } else { Self::new(stored) }
    }

    /// The first of a player's names that can be seen.
    pub fn first_visible<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        names.into_iter().map(Self::new).find(|name| !name.0.is_empty()).unwrap_or_default()
    }

    pub fn shortened(&self) -> Self {
        match self.0.char_indices().nth(SHORT_CHARS) {
            Some((end, _)) => Self(format!("{}…", self.0[..end].trim_end())),
            None => self.clone(),
        }
    }

    pub fn unescaped(&self) -> &str {
        &self.0
    }

    /// Whether someone who typed `typed` meant this name, in any case or Unicode form.
    pub fn answers_to(&self, typed: &Self) -> bool {
        !self.0.is_empty() && caseless::compatibility_caseless_match_str(&self.0, &typed.0)
    }

    /// As [`Self::answers_to`], but also with no accents, and with `i` for Turkish `İ` and `ı`.
    pub fn resembles(&self, typed: &Self) -> bool {
        let plain = |name: &Self| {
            let letters = name.0.nfkd().filter(|symbol| !matches!(symbol, '\u{300}'..='\u{36f}'));
            Self(letters.map(|symbol| if symbol == 'ı' { 'i' } else { symbol }).collect())
        };
        plain(self).answers_to(&plain(typed))
    }
}

impl From<&Name> for Text {
    fn from(Name(name): &Name) -> Self {
        if name.is_empty() {
            text!(former_player)
        } else if name == HIDDEN_MARK {
            text!(hidden_player)
        } else if name.chars().any(is_right_to_left) {
            // Unless it is isolated, it drags the numbers beside it out of order.
            format!("\u{2068}{}\u{2069}", escaped(name)).into()
        } else {
            escaped(name).into()
        }
    }
}

fn is_right_to_left(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Line breaks, and the marks that change the direction of writing.
fn disturbs_layout(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, Unicode's default-ignorable code points, and the blanks of braille and music.
fn is_invisible(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol,
            '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// `text` in a form that Discord shows as it is, on one line.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars().filter(|&symbol| !disturbs_layout(symbol)) {
        // At the start of a line, `1.` would begin a list.
        let ends_a_numeral = ".)".contains(symbol)
            && !safe.is_empty()
            && safe.bytes().all(|byte| byte.is_ascii_digit());
        if ends_a_numeral || r"\*_~`>#-+[]<|@:/".contains(symbol) {
            safe.push('\\');
        }
        safe.push(symbol);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(name: &Name) -> String {
        Text::from(name).to_string()
    }

    #[test]
    fn a_name_is_only_ever_text() {
        for (name, expected) in [
            ("@everyone", r"\@everyone"),
            ("<@1> **x**", r"\<\@1\> \*\*x\*\*"),
            ("[a](https://b)", r"\[a\](https\:\/\/b)"),
            ("discord.gg/x", r"discord.gg\/x"),
            ("1. Ada", r"1\. Ada"),
            ("12) Ada Jr.", r"12\) Ada Jr."),
            ("two\nlines\u{202e}", "twolines"),
            ("שלום", "\u{2068}שלום\u{2069}"),
            ("小明 🙂", "小明 🙂"),
        ] {
            assert_eq!(shown(&Name::new(name)), expected);
        }
        assert_eq!(shown(&Name::new(&"`".repeat(40))), r"\`".repeat(32));
    }

    #[test]
    fn a_name_that_cannot_be_seen_gives_way_to_the_next() {
        for blank in
            ["\u{3164}", " \u{200e} ", "\u{2800}\u{200b}", "\u{ffa0}\u{fe0f}", "\u{e0020}", ""]
        {
            assert_eq!(shown(&Name::first_visible([blank, "\u{115f}", "ada"])), "ada");
        }
        assert_eq!(shown(&Name::default()), "A former player");
        assert!(!Name::new(HIDDEN_MARK).is_hidden());
    }

    #[test]
    fn a_name_is_found_in_any_case_or_form() {
        for (name, typed) in
            [("Иван", "иван"), ("Straße", "STRASSE"), ("Žofie", "z\u{30c}ofie"), ("𝕏ena", "xena")]
        {
            assert!(Name::new(name).answers_to(&Name::new(typed)), "{name}");
        }
        assert!(!Name::new("Ada").answers_to(&Name::new("Adam")));
    }
}
