//! Text as it goes into a message.

use std::fmt;

use crate::clock::Timestamp;

/// Discord's limit for a display name.
const NAME_CHARS_MAX: usize = 32;

/// A player's display name. It is displayed escaped, so it can neither ping nor change the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Self {
        let name: String =
            name.chars().filter(|&symbol| !disturbs_layout(symbol)).take(NAME_CHARS_MAX).collect();
        match name.trim() {
            "" => Self("Nameless".into()),
            name => Self(name.into()),
        }
    }

    pub fn unescaped(&self) -> &str {
        &self.0
    }
}

/// The name of a player who has been forgotten.
impl Default for Name {
    fn default() -> Self {
        Self("A former player".into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unless it is isolated, right-to-left text drags the numbers beside it out of order.
        if self.0.chars().any(|symbol| matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')) {
            write!(f, "\u{2068}{}\u{2069}", escaped(&self.0))
        } else {
            f.write_str(&escaped(&self.0))
        }
    }
}

/// Line breaks, and the marks that change the direction of writing.
fn disturbs_layout(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` in a form that Discord shows as it is, on one line.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars().filter(|&symbol| !disturbs_layout(symbol)) {
        if r"\*_~`>#-[]<|@:".contains(symbol) {
            safe.push('\\');
        }
        safe.push(symbol);
    }
    safe
}

/// A moment that Discord shows as "in 5 minutes" and keeps up to date.
pub fn countdown(at: Timestamp) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// As "1 hint" or "2 hints".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_only_ever_text() {
        for (name, shown) in [
            ("@everyone", r"\@everyone"),
            ("<@1> **x**", r"\<\@1\> \*\*x\*\*"),
            ("[a](https://b)", r"\[a\](https\://b)"),
            ("two\nlines\u{202e}", "twolines"),
            (" \u{200e} ", "Nameless"),
            ("שלום", "\u{2068}שלום\u{2069}"),
            ("小明 🙂", "小明 🙂"),
        ] {
            assert_eq!(Name::new(name).to_string(), shown);
        }
        assert_eq!(Name::new(&"`".repeat(40)).to_string(), r"\`".repeat(32));
    }
}
