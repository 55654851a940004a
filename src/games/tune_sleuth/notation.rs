//! Tunes as text: for each column, `1` to `5` or a note's name for a row, and `.` for a rest.

use super::tune::{Notes, Row};
use super::voice::Voice;
use crate::text::{Language, Text, escaped, text};

#[derive(Debug, PartialEq, Eq)]
pub enum Mistyped {
    Unknown(String),
    Count { found: usize, columns: usize },
}

impl Mistyped {
    pub fn text(&self) -> Text {
        match *self {
            Self::Unknown(ref word) => text!(tune_typed_symbol, symbol = visible(word)),
            Self::Count { found, columns } => text!(tune_typed_count, found, columns),
        }
    }
}

fn visible(word: &str) -> String {
    match escaped(word) {
        shown if shown.is_empty() => {
            word.chars().map(|symbol| format!("U+{:04X}", u32::from(symbol))).collect()
        }
        shown => shown,
    }
}

/// A way to write a row.
struct Name {
    spelling: String,
    row: Row,
    /// It leaves out its octave, so a digit after it must be a wrong octave and not the next row.
    is_bare: bool,
}

/// Reads what a player typed, in any language. English goes first, where `fa` is the notes F and A.
pub fn read(typed: &str, columns: usize, voice: Voice) -> Result<Notes, Mistyped> {
    let attempt = |text: &str| {
        parse(text, columns, &names(voice, &[Language::ENGLISH]))
            .or_else(|_| parse(text, columns, &names(voice, &Vec::from_iter(Language::all()))))
    };
    // Among digits a hyphen is a rest, if there is room for that. Between names it only joins them.
    match attempt(typed) {
        Ok(notes) if !typed.contains(char::is_alphabetic) => Ok(notes),
        _ => attempt(&without_joining_hyphens(typed)),
    }
}

fn without_joining_hyphens(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let is_note = |at: usize| {
        symbols.get(at).is_some_and(|&symbol| symbol.is_alphanumeric() || "#♯".contains(symbol))
    };
    let joins = |at: usize| {
        matches!(symbols[at], '-' | '–') && at > 0 && is_note(at - 1) && is_note(at + 1)
    };
    (0..symbols.len()).map(|at| if joins(at) { ' ' } else { symbols[at] }).collect()
}

/// The names of a voice's rows, longest first.
fn names(voice: Voice, languages: &[Language]) -> Vec<Name> {
    let mut names = Vec::new();
    for row in Row::ALL {
        let (name, octave) = voice.spelling(row);
        let is_unique =
            Row::ALL.iter().filter(|&&other| voice.spelling(other).0 == name).count() == 1;
        for spelling in languages.iter().map(|language| folded(&language.word(&name))) {
            let full = octave.map(|octave| format!("{spelling}{octave}"));
            let short = (spelling == "sol").then(|| "so".to_owned());
            let spellings = full.into_iter().chain(short);
            names.extend(spellings.map(|spelling| Name { spelling, row, is_bare: false }));
            names.extend(is_unique.then_some(Name { spelling, row, is_bare: octave.is_some() }));
        }
    }
    names.sort_by_key(|name| std::cmp::Reverse(name.spelling.len()));
    names
}

fn folded(text: &str) -> String {
    text.chars().map(unified).collect::<String>().to_lowercase().replace('#', "♯")
}

/// Columns left over at the end stay empty, and rests past the end are dropped.
fn parse(text: &str, columns: usize, names: &[Name]) -> Result<Notes, Mistyped> {
    let (text, mut notes) = (folded(text), Vec::new());
    let mut rest = text.as_str();
    while let Some(symbol) = rest.chars().next() {
        let named = names.iter().find_map(|name| {
            let after = rest.strip_prefix(&name.spelling)?;
            let runs_on = after.starts_with(|next: char| next == '♯' || next.is_ascii_digit());
            (!name.is_bare || !runs_on).then_some((name.row, after))
        });
        if let Some((row, after)) = named {
            notes.push(Some(row));
            rest = after;
            continue;
        }
        match symbol {
            ',' | '|' | '、' | '・' => {}
            _ if symbol.is_whitespace() => {}
            '.' | '-' | '_' | '0' | '。' | '–' | 'ー' => notes.push(None),
            // What a phone makes of `--` and `...`.
            '—' => notes.extend([None; 2]),
            '…' => notes.extend([None; 3]),
            '1'..='5' => notes.push(Row::try_from(symbol as u8 - b'0').ok()),
            _ if symbol.is_alphabetic() => {
                let word = rest.chars().take_while(|&next| next.is_alphanumeric() || next == '♯');
                return Err(Mistyped::Unknown(word.collect()));
            }
            _ => return Err(Mistyped::Unknown(symbol.into())),
        }
        rest = &rest[symbol.len_utf8()..];
    }
    if notes.iter().skip(columns).any(Option::is_some) {
        return Err(Mistyped::Count { found: notes.len(), columns });
    }
    notes.resize(columns, None);
    Ok(Notes(notes))
}

/// What a Japanese keyboard types, as the catalogue spells it: in ASCII or katakana.
fn unified(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        'ぁ'..='ゖ' => char::from_u32(u32::from(symbol) + 0x60).unwrap_or(symbol),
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
            columns @ (4 | 8 | 16) => {
                parse(&text, columns, &[]).map_err(|error| format!("{error:?}"))
            }
            columns => Err(format!("a tune has 4, 8 or 16 columns, not {columns}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::voice::{Key, Meter, Patch, Scale, Waveform};
    use super::*;

    fn parse(text: &str, columns: usize) -> Result<Notes, Mistyped> {
        super::parse(text, columns, &[])
    }

    #[test]
    fn a_row_can_be_typed_by_the_name_that_the_board_shows() {
        let read = |voice, typed| read(typed, 4, voice).map(String::from);
        let melody = Voice::Melody(Key { base: 27, scale: Scale::Major });
        for typed in [
            "do mi . sol",
            "Do, Mi - SO",
            "domi.5",
            "dó mi . sol",
            "До ми . соль",
            "ドミ.ソ",
            "どみーそ",
        ] {
            assert_eq!(read(melody, typed).unwrap(), "13.5");
        }
        assert_eq!(read(melody, "do la"), Err(Mistyped::Unknown("la".into())));
        // C4, D♯4, F♯4, A4 and C5.
        let patch = Patch { base: 27, spacing: 3, waveform: Waveform::Sine, meter: Meter::TwoTwo };
        let classic = Voice::Classic(patch);
        assert_eq!(read(classic, "C4 d#4 F♯ c5").unwrap(), "1235");
        assert_eq!(read(classic, "Do4 ré#4 fa# la").unwrap(), "1234");
        // F4, G4, A4, B4 and C♯5.
        let Voice::Classic(patch) = classic else { unreachable!() };
        let whole_tones = Voice::Classic(Patch { base: 32, spacing: 2, ..patch });
        assert_eq!(read(whole_tones, "fagb").unwrap(), "1324");
        assert_eq!(read(whole_tones, "fa la sol H").unwrap(), "1324");
        for wrong in ["c", "a5", "a♯"] {
            assert_eq!(read(classic, wrong), Err(Mistyped::Unknown(wrong.into())));
        }
    }

    #[test]
    fn a_hyphen_joins_names_and_is_a_rest_among_digits_where_that_fits() {
        let melody = Voice::Melody(Key { base: 27, scale: Scale::Major });
        for (typed, meant) in [
            ("do-re-do-re", "1212"),
            ("do-re-do-re", "1212...."),
            ("до–ре ми-фа", "1234"),
            ("do - re", "1.2."),
            ("1-2-3-4", "1234"),
            ("1-2-3-4", "1.2.3.4."),
        ] {
            assert_eq!(String::from(read(typed, meant.len(), melody).unwrap()), meant, "{typed}");
        }
    }

    #[test]
    fn input_works_as_people_type_it() {
        for (typed, meant) in [
            ("1234 5.-_", "12345..."),
            ("1,2|3 ,0\t5", "123.5..."),
            ("１２３，４　５．１", "12345.1."),
            ("1…2—3", "1...2..3"),
            ("", "........"),
            ("1234 .... ....", "1234...."),
        ] {
            assert_eq!(String::from(parse(typed, 8).unwrap()), meant, "{typed}");
        }
    }

    #[test]
    fn a_refusal_names_the_symbol_or_the_count() {
        assert!(parse("126", 4).unwrap_err().text().to_string().starts_with("“6”"));
        assert!(parse("1*", 4).unwrap_err().text().to_string().starts_with(r"“\*”"));
        assert!(parse("1\u{202e}", 4).unwrap_err().text().to_string().starts_with("“U+202E”"));
        assert_eq!(parse("1…2", 4), Err(Mistyped::Count { found: 5, columns: 4 }));
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded())]

        #[test]
        fn any_text_gives_a_board_or_a_reason(text in "\\PC*|[0-6 .,…—１-６]{0,20}") {
            match parse(&text, 16) {
                Ok(notes) => prop_assert_eq!(parse(&spaced(&notes), 16).unwrap(), notes),
                Err(Mistyped::Unknown(word)) => prop_assert!(folded(&text).contains(&word)),
                Err(Mistyped::Count { found, .. }) => prop_assert!(found > 16),
            }
        }
    }
}
