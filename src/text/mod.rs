//! What players read, as values. A [`Text`] names a message of the catalogue under `locales/`, and
//! a [`Language`] words it once the reader is known.

mod language;
mod name;

use std::borrow::Cow;

pub use language::{Language, OwnEmoji};
pub use name::{Name, escaped};

use crate::time::{HOUR, MINUTE, Span, Timestamp};

/// A struct for each message of `locales/en-US`, with a field for each argument. So a missing or
/// spare id or argument fails the build, and a message that nothing uses is dead code.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::Text;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message of the catalogue, as in `text!(column_full, column = 4)`. An argument that is named
/// alone takes the variable of that name.
macro_rules! text {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$id { $($name: $crate::text::text!(@value $name $($value)?)),* }.text()
    };
    (@value $name:ident) => { $crate::text::Text::from($name) };
    (@value $name:ident $value:expr) => { $crate::text::Text::from($value) };
}
pub(crate) use text;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// An id in the catalogue, and its arguments.
    Message(&'static str, Vec<(&'static str, Text)>),
    /// A number that plural rules can select by.
    Number(i64),
    /// The same in every language: emoji, figures, a link or a player's name.
    Verbatim(Cow<'static, str>),
    Piece(Piece),
    /// Parts of a layout, one after another. A sentence is never made this way.
    Joined(Vec<Text>),
}

/// Something on a board, such as a red disc. It is shown as one of parlor's own emoji where Discord has that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Names its drawing. Screen readers say it, so it is plain words.
    pub name: &'static str,
    /// What stands in for the drawing: a standard emoji, or a character.
    pub standard: &'static str,
}

impl Piece {
    pub const fn new(name: &'static str, standard: &'static str) -> Self {
        Self { name, standard }
    }
}

impl Text {
    pub const BLANK: Self = Self::Verbatim(Cow::Borrowed(""));

    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let separated = parts.into_iter().flat_map(|part| [separator.into(), part]);
        Self::Joined(separated.skip(1).collect())
    }

    pub fn bold(self) -> Self {
        Self::Joined(vec!["**".into(), self, "**".into()])
    }

    /// A count of points, with its thousands marked as the reader marks them.
    pub fn amount(amount: u32) -> Self {
        match amount / 1000 {
            0 => amount.into(),
            thousands => text!(
                thousands,
                thousands = Self::amount(thousands),
                units = format!("{:03}", amount % 1000)
            ),
        }
    }

    /// A moment that Discord shows as a date, in the reader's own format.
    pub fn date(at: Timestamp) -> Self {
        format!("<t:{}:d>", at.seconds()).into()
    }

    /// When `wait` ends, on the reader's own clock: to the second if it is brief, and with the date
    /// if it is long enough to leave the day in doubt.
    pub fn time_of_day(wait: Span) -> Self {
        if wait.length() > HOUR * 2 {
            return Self::date_and_time(wait.until);
        }
        let style = if wait.length() <= MINUTE * 2 { 'T' } else { 't' };
        text!(at_time, time = format!("<t:{}:{style}>", wait.until.seconds()))
    }

    pub fn date_and_time(at: Timestamp) -> Self {
        text!(on_date_at_time, date = Self::date(at), time = format!("<t:{}:t>", at.seconds()))
    }
}

impl From<&'static str> for Text {
    fn from(marks: &'static str) -> Self {
        Self::Verbatim(marks.into())
    }
}

impl From<String> for Text {
    fn from(marks: String) -> Self {
        Self::Verbatim(marks.into())
    }
}

impl From<Piece> for Text {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

impl<T: Into<Text>> FromIterator<T> for Text {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        Self::Joined(parts.into_iter().map(T::into).collect())
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(number: $type) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(u8, u32, usize, i64);

#[cfg(test)]
mod tests;
