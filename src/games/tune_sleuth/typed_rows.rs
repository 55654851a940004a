//! Chooses a board's five rows for the notes that a composer has typed.

use std::collections::BTreeSet;

use super::notation::{Mistyped, Written};
use super::tune::{Notes, Row};
use super::voice::{Key, MIDDLE_C, Scale, Voice};

/// Pitches here count semitones above C0.
const C4: i32 = 48;
/// The highest note that the smallest sound file carries well.
const C7: i32 = 84;
const SPAN_MAX: i32 = 24;
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// A tune is likelier to rise from its first note, which is worth this many semitones of leaping.
const RISE_BONUS: i32 = 3;

/// `key` stays as it is if its rows have every note.
pub fn fit(written: &[Option<Written>], key: Key) -> Result<(Notes, Key), Mistyped> {
    let notes = Vec::from_iter(written.iter().flatten().copied());
    let own_rows = Row::ALL.map(|row| Voice::Melody(key).above_c0(row) as i32);
    let pitches = with_octaves(&notes, own_rows);
    let used = BTreeSet::from_iter(pitches.iter().copied());
    let (lowest, highest) = (*used.first().unwrap_or(&C4), *used.last().unwrap_or(&C4));
    if used.len() > Row::ALL.len() {
        return Err(Mistyped::Pitches(used.len()));
    } else if highest - lowest > SPAN_MAX {
        return Err(Mistyped::Span);
    }

    // Whole octaves up for a phone's speaker, or down for the ear.
    let octaves = |semitones: i32| 12 * (semitones.max(0) + 11).div_euclid(12);
    let shift = octaves(C4 - lowest) - octaves(highest - C7);
    let used = BTreeSet::from_iter(used.into_iter().map(|pitch| pitch + shift));
    let (rows, key) = if used.iter().all(|pitch| own_rows.contains(pitch)) {
        (own_rows, key)
    } else {
        let rows = filled(used);
        let scale = Scale::Typed(std::array::from_fn(|at| (rows[at + 1] - rows[0]) as u8));
        (rows, Key { base: MIDDLE_C + (rows[0] - C4) as u8, scale, ..key })
    };
    let mut in_turn = pitches
        .into_iter()
        .map(|pitch| Row::ALL.into_iter().find(|row| rows[row.index()] == pitch + shift));
    Ok((Notes(written.iter().map(|note| note.and_then(|_| in_turn.next()?)).collect()), key))
}

/// Gives each note that has no octave the likeliest one.
fn with_octaves(notes: &[Written], rows: [i32; 5]) -> Vec<i32> {
    let exact = |note: &Written| Some(12 * note.octave? + note.semitone);
    let on_board = |note: &Written| {
        exact(note).or_else(|| rows.into_iter().find(|row| row % 12 == note.semitone))
    };
    let Some(anchor) = notes.iter().position(|note| note.octave.is_some()) else {
        return notes
            .iter()
            .map(on_board)
            .collect::<Option<_>>()
            .unwrap_or_else(|| in_one_octave(notes));
    };
    // From the first note that has an octave, outwards, each is the nearest to its neighbour.
    let mut pitches = vec![exact(&notes[anchor]).unwrap_or(C4); notes.len()];
    let later = (anchor + 1..notes.len()).map(|at| (at, at - 1));
    for (at, neighbour) in later.chain((0..anchor).rev().map(|at| (at, at + 1))) {
        let near = pitches[neighbour];
        pitches[at] =
            exact(&notes[at]).unwrap_or(near + (notes[at].semitone - near + 5).rem_euclid(12) - 5);
    }
    pitches
}

/// Of the ways to stack the notes within an octave, the one in which the tune leaps least.
fn in_one_octave(notes: &[Written]) -> Vec<i32> {
    let above =
        |lowest: &Written| {
            Vec::from_iter(notes.iter().map(|note| {
                C4 + lowest.semitone + (note.semitone - lowest.semitone).rem_euclid(12)
            }))
        };
    let effort = |pitches: &Vec<i32>| {
        let leaps: i32 = pitches.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum();
        leaps - if pitches.iter().min() == pitches.first() { RISE_BONUS } else { 0 }
    };
    notes.iter().map(above).min_by_key(effort).unwrap_or_default()
}

/// Makes five rows of the `used` pitches, with the lowest others of the major key that has most of them.
fn filled(mut used: BTreeSet<i32>) -> [i32; 5] {
    let has = |tonic: i32, pitch: i32| MAJOR.contains(&(pitch - tonic).rem_euclid(12));
    // By the circle of fifths, from C.
    let tonics = [0, 7, 5, 2, 10, 9, 3, 4, 8, 11, 1, 6].into_iter();
    let tonic =
        tonics.min_by_key(|&tonic| used.iter().filter(|&&pitch| !has(tonic, pitch)).count());
    let lowest = *used.first().unwrap_or(&C4);
    for pitch in (lowest..lowest + 12).filter(|&pitch| has(tonic.unwrap_or(0), pitch)) {
        if used.len() < Row::ALL.len() && used.iter().all(|other| other % 12 != pitch % 12) {
            used.insert(pitch);
        }
    }
    let mut rows = used.into_iter();
    std::array::from_fn(|_| rows.next().unwrap_or(lowest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::notation::read_pitches;
    use super::*;
    use crate::text::Language;

    /// The board, and the rows' names in English.
    fn typed(locale: &str, text: &str) -> Result<String, Mistyped> {
        let key = Key::new(MIDDLE_C, Scale::Major);
        let (notes, key) =
            fit(&read_pitches(text, 8, Voice::Melody(key), Language::of(locale))?, key)?;
        let names = Row::ALL.map(|row| Voice::Melody(key).name(row).to_string());
        Ok(format!("{} {}", String::from(notes), names.join(" ")))
    }

    #[test]
    fn notes_are_read_as_a_musician_means_them() {
        for (locale, text, meant) in [
            ("en-US", "E D C D E E E", "3212333. do re mi fa sol"),
            ("en-US", "edcdeee", "3212333. do re mi fa sol"),
            ("en-US", "1 2 mi G", "1235.... do re mi fa sol"),
            ("en-US", "C C G G A A G", "1144554. C D E G A"),
            ("en-US", "do do sol sol la la sol", "1144554. C D E G A"),
            ("en-US", "G G A G C B", "112143.. G A B C D"),
            ("en-US", "G3 G3 A3 G3 C4 B3", "112143.. G A B C D"),
            ("en-US", "C4-C5-B4-G4-A4", "15423... C4 G A B C5"),
            ("en-US", "C E G C5", "1345.... C4 D E G C5"),
            ("en-US", "E5 D#5 E5 D♯5 E5 B4 D5 C5", "54545132 B C D D♯ E"),
            ("en-US", "G G G Eb . F sharp", "4441.3.. D♯ E F♯ G A"),
            ("en-US", "C1 C3", "15...... C4 D E F C6"),
            ("de", "A B H Cis", "1234.... A A♯ B C♯ D"),
            ("fr", "mi ré do ré mi", "32123... do re mi fa sol"),
            ("fr", "sol2 la2 si bémol2 do3", "1234.... G A A♯ C D"),
            ("es-ES", "Do Do Sol Sol La La Sol", "1144554. C D E G A"),
            ("pt-BR", "E D C", "321..... do re mi fa sol"),
            ("ru", "ля си до ре", "1234.... A B C D E"),
            ("tr", "la si do", "123..... A B C D E"),
            ("ja", "ドドソソララソ", "1144554. C D E G A"),
        ] {
            assert_eq!(typed(locale, text).as_deref(), Ok(meant), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_what_was_wrong() {
        assert_eq!(typed("en-US", "C D X E"), Err(Mistyped::Unknown("x".into())));
        assert_eq!(typed("en-US", "C D E F G A"), Err(Mistyped::Pitches(6)));
        assert_eq!(typed("en-US", "C3 D5"), Err(Mistyped::Span));
        assert_eq!(typed("en-US", "CDEC CDEC E"), Err(Mistyped::Count { found: 9, columns: 8 }));
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded())]

        #[test]
        fn any_five_pitches_within_two_octaves_keep_their_intervals(
            lowest in 0..90, above in prop::collection::vec(0..=24, 1..=5),
        ) {
            let written = |&above: &i32| Some(Written { semitone: (lowest + above) % 12, octave: Some((lowest + above) / 12) });
            let (notes, key) = fit(&Vec::from_iter(above.iter().map(written)), Key::new(MIDDLE_C, Scale::Minor)).unwrap();
            let pitch = |row| Voice::Melody(key).above_c0(row) as i32;
            let shift = pitch(notes.at(0).unwrap()) - lowest - above[0];
            prop_assert!(shift % 12 == 0 && Row::ALL.map(pitch).is_sorted_by(|low, high| low < high));
            for (column, above) in above.iter().enumerate() {
                prop_assert_eq!(pitch(notes.at(column).unwrap()), lowest + above + shift);
                prop_assert!((C4..=C7).contains(&(lowest + above + shift)));
            }
        }
    }
}
