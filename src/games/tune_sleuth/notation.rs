//! Tunes as text: for each column, `1` to `5` or a note's name for a row, and `.` for a rest.

use unicode_normalization::UnicodeNormalization;

use super::tune::{Notes, Row};
use super::voice::{Voice, octave_name};
use crate::engine::Refusal;
use crate::text::{Language, Text, escaped, text};

#[derive(Debug, PartialEq, Eq)]
pub enum Mistyped {
    Unknown(String),
    Count {
        found: usize,
        columns: usize,
    },
    /// A composer has typed this many different pitches.
    Pitches(usize),
    /// A composer's notes are over two octaves apart.
    Span,
}

impl Mistyped {
    /// It quotes what was `typed`, since the form has closed. `unknown` words a symbol that was not understood.
    pub fn refusal(&self, typed: &str, unknown: fn(String) -> Text) -> Refusal {
        let why = match *self {
            Self::Unknown(ref word) => unknown(visible(word)),
            Self::Count { found, columns } => text!(tune_typed_count, found, columns),
            Self::Pitches(found) => text!(compose_typed_pitches, found),
            Self::Span => text!(compose_typed_span),
        };
        Refusal::Rule(Text::joined([why, text!(you_typed, typed = escaped(typed))], "\n"))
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

/// A note as a composer has written it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    /// Above C.
    pub semitone: i32,
    pub octave: Option<i32>,
}

/// A way to write a note, which is a [`Row`] or is [`Written`].
struct Name<T> {
    spelling: String,
    note: T,
    /// It leaves out its octave, so a digit after it must be a wrong octave and not the next row.
    is_bare: bool,
}

/// Reads the rows that a player has typed for a board in the `screen` language.
pub fn read(
    typed: &str,
    columns: usize,
    voice: Voice,
    screen: Language,
) -> Result<Notes, Mistyped> {
    read_with(typed, columns, screen, Row::ALL, |languages| row_names(voice, screen, languages))
        .map(Notes)
}

/// As [`read`], but any note may be named, whether or not it is a row yet.
pub fn read_pitches(
    typed: &str,
    columns: usize,
    voice: Voice,
    screen: Language,
) -> Result<Vec<Option<Written>>, Mistyped> {
    let pitches = Row::ALL.map(|row| voice.above_c0(row) as i32);
    let rows = pitches.map(|pitch| Written { semitone: pitch % 12, octave: Some(pitch / 12) });
    read_with(typed, columns, screen, rows, |languages| pitch_names(voice, screen, languages))
}

/// The `screen` language goes first, since German's B is English's A♯. English comes next, where `fa` is the
/// notes F and A, and then the rest. The digits 1 to 5 stand for `rows`.
fn read_with<T: Copy>(
    typed: &str,
    columns: usize,
    screen: Language,
    rows: [T; 5],
    names: impl Fn(&[Language]) -> Vec<Name<T>>,
) -> Result<Vec<Option<T>>, Mistyped> {
    let vocabularies = [
        vec![screen],
        vec![Language::ENGLISH],
        Vec::from_iter([screen].into_iter().chain(Language::all())),
    ];
    let vocabularies = vocabularies.map(|languages| {
        let mut names = names(&languages);
        names.sort_by_key(|name| std::cmp::Reverse(name.spelling.len()));
        names
    });
    let in_any_language = |text: &str| {
        let [own, english, all] = &vocabularies;
        parse(text, columns, rows, own)
            .or_else(|_| parse(text, columns, rows, english))
            .or_else(|_| parse(text, columns, rows, all))
    };
    // `ab` is A♭, unless that is no row, or A and B fill the board where A♭ would not.
    let attempt = |text: &str| {
        let is_full = |notes: &[Option<T>]| notes[columns - 1].is_some();
        match (in_any_language(&with_flats(text)), in_any_language(text)) {
            (Ok(flats), Ok(plain))
                if is_full(&plain) && !is_full(&flats) && !text.contains(char::is_uppercase) =>
            {
                Ok(plain)
            }
            (Ok(flats), _) => Ok(flats),
            (Err(_), Ok(plain)) => Ok(plain),
            (Err(why), Err(_)) => Err(why),
        }
    };
    let typed = &with_accidental_signs(typed);
    // Among digits a hyphen is a rest, if there is room for that. Between names it only joins them.
    match attempt(typed) {
        Ok(notes) if !typed.contains(char::is_alphabetic) => Ok(notes),
        _ => attempt(&without_joining_hyphens(typed)),
    }
}

/// Turns `F sharp` or `si bémol` into `F♯` or `si♭`.
fn with_accidental_signs(typed: &str) -> String {
    let mut text = typed.to_owned();
    for (word, sign) in [(text!(tune_word_sharp), "♯"), (text!(tune_word_flat), "♭")] {
        for word in Language::all().map(|language| folded(&language.word(&word))) {
            if folded(&text).contains(&word) {
                text = [" ", "-", ""]
                    .iter()
                    .fold(folded(&text), |text, gap| text.replace(&format!("{gap}{word}"), sign));
            }
        }
    }
    text
}

/// Takes a small `b` for ♭ where it follows a capital, or ends a word.
fn with_flats(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let is_flat = |at: usize| {
        let ends_word = symbols.get(at + 1).is_none_or(|next| !next.is_lowercase());
        symbols[at] == 'b'
            && at > 0
            && symbols[at - 1].is_alphabetic()
            && (ends_word || symbols[at - 1].is_uppercase())
    };
    (0..symbols.len()).map(|at| if is_flat(at) { '♭' } else { symbols[at] }).collect()
}

fn without_joining_hyphens(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let is_note = |at: usize| {
        symbols.get(at).is_some_and(|&symbol| symbol.is_alphanumeric() || "#♯♭".contains(symbol))
    };
    let joins = |at: usize| {
        matches!(symbols[at], '-' | '–') && at > 0 && is_note(at - 1) && is_note(at + 1)
    };
    (0..symbols.len()).map(|at| if joins(at) { ' ' } else { symbols[at] }).collect()
}

/// Whether do is the key's own in this language. Elsewhere it is always C.
fn has_movable_do(screen: Language) -> bool {
    screen.word(&text!(tune_melody_row, movable = "1", fixed = "0")) == "1"
}

fn letters(semitone: usize) -> Text {
    Text::joined([text!(tune_letter, semitone), text!(tune_other_letters, semitone)], " ")
}

fn spellings(name: &Text, languages: &[Language]) -> Vec<String> {
    let words = languages.iter().map(|language| folded(&language.word(name)));
    words.flat_map(|words| Vec::from_iter(words.split_whitespace().map(String::from))).collect()
}

/// The names of every pitch, with each octave and with none. Only the gaps between octaves matter, so it is
/// no harm that French counts them from elsewhere.
fn pitch_names(voice: Voice, screen: Language, languages: &[Language]) -> Vec<Name<Written>> {
    let movable =
        [0, 2, 4, 5, 7, 9, 11].into_iter().filter(|_| has_movable_do(screen)).map(|semitone| {
            let name = text!(tune_syllable, semitone);
            ((voice.movable_do().unwrap_or(0) + semitone) % 12, name)
        });
    let mut names = Vec::new();
    for (semitone, name) in movable.chain((0..12).map(|semitone| (semitone, letters(semitone)))) {
        let mut spellings = spellings(&name, languages);
        spellings.sort();
        spellings.dedup();
        for (spelling, octave) in spellings
            .iter()
            .flat_map(|each| (0..=9).map(Some).chain([None]).map(move |octave| (each, octave)))
        {
            names.push(Name {
                spelling: octave.map_or(spelling.clone(), |octave| format!("{spelling}{octave}")),
                note: Written { semitone: semitone as i32, octave },
                is_bare: octave.is_none(),
            });
        }
    }
    names
}

/// The names of a voice's rows in `languages`. They are movable syllables only if the `screen` shows those.
fn row_names(voice: Voice, screen: Language, languages: &[Language]) -> Vec<Name<Row>> {
    let is_movable = has_movable_do(screen);
    let mut names = Vec::new();
    for row in Row::ALL {
        let (semitone, octave) = voice.note(row);
        let octave = octave.map(|octave| screen.word(&octave_name(octave)));
        let is_unique =
            Row::ALL.iter().filter(|&&other| voice.note(other).0 == semitone).count() == 1;
        let name = voice.syllable(row).filter(|_| is_movable).unwrap_or_else(|| letters(semitone));
        for spelling in spellings(&name, languages) {
            let full = octave.as_ref().map(|octave| format!("{spelling}{octave}"));
            let short = (spelling == "sol" && is_movable).then(|| "so".to_owned());
            let spellings = full.into_iter().chain(short);
            names.extend(spellings.map(|spelling| Name { spelling, note: row, is_bare: false }));
            names.extend(is_unique.then_some(Name {
                spelling,
                note: row,
                is_bare: octave.is_some(),
            }));
        }
    }
    names
}

fn folded(text: &str) -> String {
    let unaccented = text.nfd().filter(|symbol| !matches!(symbol, '\u{300}'..='\u{36f}')).nfc();
    unaccented.map(unified).collect::<String>().to_lowercase().replace('#', "♯")
}

/// Columns left over at the end stay empty, and rests past the end are dropped. `names` are longest first.
fn parse<T: Copy>(
    text: &str,
    columns: usize,
    rows: [T; 5],
    names: &[Name<T>],
) -> Result<Vec<Option<T>>, Mistyped> {
    let (text, mut notes) = (folded(text), Vec::new());
    let mut rest = text.as_str();
    while let Some(symbol) = rest.chars().next() {
        let named = names.iter().find_map(|name| {
            let after = rest.strip_prefix(&name.spelling)?;
            let runs_on = after.starts_with(|next: char| {
                "♯♭".contains(next) || (name.is_bare && next.is_ascii_digit())
            });
            (!runs_on).then_some((name, after))
        });
        if let Some((Name { note, spelling, .. }, after)) = named {
            let is_octaveless = !spelling.ends_with(|last: char| last.is_ascii_digit());
            notes.push(Some(*note));
            // On a board that shows no octaves, `do4` is one note, and not do and then row 4.
            let after_digits = after.trim_start_matches(|next: char| next.is_ascii_digit());
            rest = if after.len() - after_digits.len() == 1 && is_octaveless {
                after_digits
            } else {
                after
            };
            continue;
        }
        match symbol {
            ',' | '|' | '、' | '・' => {}
            _ if symbol.is_whitespace() => {}
            '.' | '-' | '_' | '0' | '。' | '–' | 'ー' => notes.push(None),
            // What a phone makes of `--` and `...`.
            '—' => notes.extend([None; 2]),
            '…' => notes.extend([None; 3]),
            '1'..='5' => notes.push(Some(rows[usize::from(symbol as u8 - b'1')])),
            _ if symbol.is_alphabetic() => {
                let start =
                    text[..text.len() - rest.len()].trim_end_matches(char::is_alphabetic).len();
                let word = text[start..]
                    .chars()
                    .take_while(|&next| next.is_alphanumeric() || "♯♭".contains(next));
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
    Ok(notes)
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

/// Writes the notes in groups of four, to match the sequencer's pages.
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
                parse(&text, columns, Row::ALL, &[]).map(Self).map_err(|error| format!("{error:?}"))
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
        super::parse(text, columns, Row::ALL, &[]).map(Notes)
    }

    #[test]
    fn a_row_can_be_typed_by_the_name_that_the_board_shows() {
        let read = |voice, typed| read(typed, 4, voice, Language::ENGLISH).map(String::from);
        let melody = Voice::Melody(Key::new(27, Scale::Major));
        assert_eq!(read(melody, "do4 re4 mi4").as_deref(), Ok("123."));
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
    fn flats_and_german_names_mean_what_a_musician_means() {
        // A4, A♯4, B4, C5 and C♯5.
        let patch = Patch { base: 36, spacing: 1, waveform: Waveform::Sine, meter: Meter::TwoTwo };
        for (locale, typed, meant) in [
            ("en-US", "Bb", "2..."),
            ("en-US", "B♭", "2..."),
            ("en-US", "a bb b db5", "1235"),
            ("en-US", "ABbBC", "1234"),
            ("en-US", "abab", "1313"),
            ("en-US", "B flat, C-sharp, B", "253."),
            ("de", "A B H Cis", "1235"),
            ("de", "Ais Des Bb h", "2523"),
            ("fr", "la si bémol sib do dièse", "1225"),
            ("ru", "си-бемоль си", "23.."),
        ] {
            let notes = read(typed, 4, Voice::Classic(patch), Language::of(locale));
            assert_eq!(notes.map(String::from), Ok(meant.into()), "{typed}");
        }
    }

    #[test]
    fn where_do_is_always_c_melodys_rows_have_their_true_names() {
        let d_major = Voice::Melody(Key::new(29, Scale::Major));
        let rows =
            |locale| Row::ALL.map(|row| Language::of(locale).word(&d_major.name(row))).join(" ");
        assert_eq!(
            ["en-US", "fr", "ja"].map(rows),
            ["do re mi fa sol", "Ré Mi Fa♯ Sol La", "レ ミ ファ♯ ソ ラ"]
        );
        for locale in ["es-ES", "pt-BR", "ru", "tr", "fr", "ja"] {
            let read =
                |typed: &str| read(typed, 8, d_major, Language::of(locale)).map(String::from);
            assert_eq!(read(&rows(locale)).unwrap(), "12345...");
            assert_eq!(read("re mi sol").unwrap(), "124.....");
            assert_eq!(read("do re mi"), Err(Mistyped::Unknown("do".into())));
        }
    }

    #[test]
    fn a_hyphen_joins_names_and_is_a_rest_among_digits_where_that_fits() {
        let melody = Voice::Melody(Key::new(27, Scale::Major));
        for (typed, meant) in [
            ("do-re-do-re", "1212"),
            ("do-re-do-re", "1212...."),
            ("до–ре ми-фа", "1234"),
            ("do - re", "1.2."),
            ("1-2-3-4", "1234"),
            ("1-2-3-4", "1.2.3.4."),
        ] {
            assert_eq!(
                String::from(read(typed, meant.len(), melody, Language::ENGLISH).unwrap()),
                meant,
                "{typed}"
            );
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
        for (typed, named) in [("126", "6"), ("1*", r"\*"), ("1\u{202e}", "U+202E")] {
            let Refusal::Rule(why) = parse(typed, 4).unwrap_err().refusal(typed, Text::from) else {
                panic!()
            };
            assert_eq!(why.to_string().lines().next(), Some(named));
        }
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
                Err(other) => panic!("{other:?}"),
            }
        }
    }
}
