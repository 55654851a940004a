//! Tunes as text: one symbol a column, `1` to `5` for a row and `.` for a rest.

use super::tune::{Notes, Row};
use crate::text::{Text, escaped, text};

#[derive(Debug, PartialEq, Eq)]
pub enum Mistyped {
    Symbol(char),
    Count { found: usize, columns: usize },
}

impl Mistyped {
    pub fn text(&self) -> Text {
        match *self {
            Self::Symbol(symbol) => text!(tune_typed_symbol, symbol = visible(symbol)),
            Self::Count { found, columns } => text!(tune_typed_count, found, columns),
        }
    }
}

fn visible(symbol: char) -> String {
    match escaped(&symbol.to_string()) {
        shown if shown.is_empty() => format!("U+{:04X}", u32::from(symbol)),
        shown => shown,
    }
}

/// Reads what a player typed. Columns left over at the end stay empty.
pub fn parse(text: &str, columns: usize) -> Result<Notes, Mistyped> {
    let mut notes = Vec::new();
    for typed in text.chars() {
        match narrow(typed) {
            ',' | '|' | '、' => {}
            symbol if symbol.is_whitespace() => {}
            '.' | '-' | '_' | '0' | '。' | '–' => notes.push(None),
            // What a phone makes of `--` and `...`.
            '—' => notes.extend([None; 2]),
            '…' => notes.extend([None; 3]),
            symbol => {
                let row = symbol.to_digit(10).and_then(|digit| Row::try_from(digit as u8).ok());
                notes.push(Some(row.ok_or(Mistyped::Symbol(typed))?));
            }
        }
    }
    if notes.len() > columns {
        return Err(Mistyped::Count { found: notes.len(), columns });
    }
    notes.resize(columns, None);
    Ok(Notes(notes))
}

/// The ASCII form of a full-width character.
fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}

fn write(notes: &[Option<Row>]) -> String {
    notes.iter().map(|note| note.map_or('.', |row| char::from(b'0' + row.number()))).collect()
}

/// In groups of four, as the pages are.
pub fn spaced(notes: &Notes) -> String {
    notes.0.chunks(4).map(write).collect::<Vec<_>>().join(" ")
}

impl From<Notes> for String {
    fn from(notes: Notes) -> String {
        write(&notes.0)
    }
}

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.len() {
            columns @ (4 | 8 | 16) => parse(&text, columns).map_err(|error| format!("{error:?}")),
            columns => Err(format!("a tune has 4, 8 or 16 columns, not {columns}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn input_works_as_people_type_it() {
        for (typed, meant) in [
            ("1234 5.-_", "12345..."),
            ("1,2|3 ,0\t5", "123.5..."),
            ("１２３，４　５．１", "12345.1."),
            ("1…2—3", "1...2..3"),
            ("", "........"),
        ] {
            assert_eq!(String::from(parse(typed, 8).unwrap()), meant, "{typed}");
        }
    }

    #[test]
    fn a_refusal_names_the_symbol_or_the_count() {
        assert!(parse("126", 4).unwrap_err().text().to_string().starts_with("“6”"));
        assert!(parse("1*", 4).unwrap_err().text().to_string().starts_with(r"“\*”"));
        assert!(parse("1\u{202e}", 4).unwrap_err().text().to_string().starts_with("“U+202E”"));
        assert_eq!(parse("12…", 4), Err(Mistyped::Count { found: 5, columns: 4 }));
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded())]

        #[test]
        fn any_text_gives_a_board_or_a_reason(text in "\\PC*|[0-6 .,…—１-６]{0,20}") {
            match parse(&text, 16) {
                Ok(notes) => prop_assert_eq!(parse(&spaced(&notes), 16).unwrap(), notes),
                Err(Mistyped::Symbol(symbol)) => prop_assert!(text.contains(symbol)),
                Err(Mistyped::Count { found, .. }) => prop_assert!(found > 16),
            }
        }
    }
}
