//! The openings of well-known melodies, all in the public domain. They are model-transcribed, from memory.

use serde::{Deserialize, Serialize};

use crate::text::{Text, text};

/// A melody's place in [`TUNES`]. States store it, so a new melody goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct KnownTune(usize);

/// The first of [`TUNES`] are those that a small child is likeliest to know.
const CHILDRENS: usize = 8;

/// A title, the milliseconds of one beat, and the notes. A note is a letter, any `#` or `b`, and its beats.
/// Capitals are the octave from middle C, small letters the one above, and `,` means the one below.
type Score = (fn() -> Text, u16, &'static str);

const TUNES: [Score; 28] = [
    (|| text!(known_twinkle), 210, "C2 C2 G2 G2 A2 A2 G4 F2 F2 E2 E2 D2 D2 C4"),
    (|| text!(known_birthday), 140, "G,3 G,1 A,4 G,4 C4 B,8 G,3 G,1 A,4 G,4 D4 C8"),
    (|| text!(known_jingle_bells), 150, "E2 E2 E4 E2 E2 E4 E2 G2 C3 D1 E8"),
    (|| text!(known_frere_jacques), 200, "C2 D2 E2 C2 C2 D2 E2 C2 E2 F2 G4 E2 F2 G4"),
    (|| text!(known_little_lamb), 180, "E3 D1 C2 D2 E2 E2 E4 D2 D2 D4 E2 G2 G4"),
    (|| text!(known_old_macdonald), 170, "C2 C2 C2 G,2 A,2 A,2 G,4 E2 E2 D2 D2 C6"),
    (|| text!(known_london_bridge), 170, "G3 A1 G2 F2 E2 F2 G4 D2 E2 F4 E2 F2 G4"),
    (|| text!(known_row_your_boat), 200, "C3 C3 C2 D1 E3 E2 D1 E2 F1 G6"),
    (|| text!(known_ode_to_joy), 200, "E2 E2 F2 G2 G2 F2 E2 D2 C2 C2 D2 E2 E3 D1 D4"),
    (|| text!(known_silent_night), 190, "G3 A1 G2 E6 G3 A1 G2 E6 d4 d2 B6"),
    (|| text!(known_lullaby), 280, "E1 E1 G4 E1 E1 G4 E1 G1 c2 B3 A1 A2 G2"),
    (|| text!(known_fur_elise), 210, "e1 d#1 e1 d#1 e1 B1 d1 c1 A3 C1 E1 A1 B3"),
    (|| text!(known_fifth_symphony), 200, "G1 G1 G1 Eb8 F1 F1 F1 D8"),
    (|| text!(known_night_music), 210, "G3 D1 G3 D1 G1 D1 G1 B1 d4"),
    (|| text!(known_mountain_king), 230, "A,1 B,1 C1 D1 E1 C1 E2 D#1 B,1 D#2 D1 Bb,1 D2"),
    (|| text!(known_morning_mood), 300, "G1 E1 D1 C1 D1 E1 G1 E1 D1 C1 D1 E1"),
    (|| text!(known_korobeiniki), 210, "e2 B1 c1 d2 c1 B1 A2 A1 c1 e2 d1 c1 B3 c1 d2 e2 c2 A2 A2"),
    (|| text!(known_sakura), 220, "A2 A2 B4 A2 A2 B4 A2 B2 c2 B2 A2 B1 A1 F4"),
    (|| text!(known_cucaracha), 170, "C1 C1 C1 F3 A2 C1 C1 C1 F3 A5 F2 F1 E1 E1 D1 D1 C4"),
    (|| text!(known_auld_lang_syne), 220, "C2 F3 F1 F2 A2 G3 F1 G2 A2 F3 F1 A2 c2 d6"),
    (|| text!(known_greensleeves), 170, "A,2 C4 D2 E3 F1 E2 D4 B,2 G,3 A,1 B,2 C4 A,2"),
    (|| text!(known_amazing_grace), 250, "G,2 C4 E1 C1 E4 D2 C4 A,2 G,4"),
    (|| text!(known_saints), 230, "C1 E1 F1 G5 C1 E1 F1 G5 C1 E1 F1 G2 E2 C2 E2 D4"),
    (|| text!(known_susanna), 150, "C1 D1 E2 G2 G3 A1 G2 E2 C3 D1 E2 E2 D2 C2 D6"),
    (|| text!(known_bridal_chorus), 150, "G,4 C3 C1 C8 G,4 D3 B,1 C8"),
    (|| text!(known_christmas_tree), 150, "C2 F3 F1 F4 G4 A3 A1 A6 A2 G2 A2 Bb4 E4 G4 F4"),
    (|| text!(known_clair_de_la_lune), 200, "C2 C2 C2 D2 E4 D4 C2 E2 D2 D2 C8"),
    (|| text!(known_swan_lake), 240, "e4 A1 B1 c1 d1 e3 c1 e3 c1 e3 A1 c1 A1 F1 c1 A4"),
];

impl KnownTune {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TUNES.len()).map(Self)
    }

    pub fn is_childrens(self) -> bool {
        self.0 < CHILDRENS
    }

    pub fn title(self) -> Text {
        (TUNES[self.0].0)()
    }

    /// Each note's semitones above middle C, and its milliseconds.
    pub fn notes(self) -> Vec<(i16, u16)> {
        let (_, beat, score) = TUNES[self.0];
        let read = |note: &str| {
            let (letter, marks) = note.split_at(1);
            let natural =
                "C.D.EF.G.A.Bc.d.ef.g.a.b".find(letter).expect("a note starts with its letter");
            let shift = |mark| match mark {
                '#' => 1,
                'b' => -1,
                ',' => -12,
                _ => 0,
            };
            let beats: u16 = marks
                .trim_start_matches(['#', 'b', ','])
                .parse()
                .expect("a note ends with its beats");
            (natural as i16 + marks.chars().map(shift).sum::<i16>(), beats * beat)
        };
        score.split(' ').map(read).collect()
    }

    /// The semitones from each of its first `count` notes to the next.
    pub fn steps(self, count: usize) -> Vec<i16> {
        let notes = self.notes();
        notes[..count.min(notes.len())].windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
    }
}

impl TryFrom<usize> for KnownTune {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        (index < TUNES.len()).then_some(Self(index)).ok_or("there is no such tune")
    }
}

impl From<KnownTune> for usize {
    fn from(tune: KnownTune) -> usize {
        tune.0
    }
}
