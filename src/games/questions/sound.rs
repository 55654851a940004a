//! Tune Sleuth's questions: what did you hear?

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom, index};
use serde::{Deserialize, Serialize};

use super::{Asking, Choice, Kind, add_lettered, letter, lettered, variants};
use crate::engine::{Attachment, Button, Dice, Recording, Screen, Style};
use crate::games::tune_sleuth::{KnownTune, Note, Phrase};
use crate::text::{Text, text};

const BARS: [&str; 5] = ["▁", "▃", "▄", "▆", "█"];
const ARROWS: [&str; 2] = ["⬆️", "⬇️"];
const MAJOR_SCALE: [i16; 8] = [0, 2, 4, 5, 7, 9, 11, 12];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundQuestion {
    phrase: Phrase,
    options: Options,
    answer: Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Options {
    /// Two notes, this many cents apart.
    HigherOrLower(u16),
    /// Each note's height, from 0 to 4.
    Shapes(Vec<Vec<u8>>),
    /// The places, from 0, among which is the note that changed, and whether that went up.
    Places(Vec<usize>, bool),
    Titles(Vec<KnownTune>),
}

/// The entry for a difficulty from 1 to 10.
fn at<T: Copy>(difficulty: u8, table: [T; 10]) -> T {
    table[usize::from(difficulty - 1)]
}

/// Whether each note is above or below the last, which is what anyone can hear.
fn contour(shape: &[u8]) -> Vec<Ordering> {
    shape.windows(2).map(|pair| pair[1].cmp(&pair[0])).collect()
}

impl SoundQuestion {
    pub(super) fn higher_or_lower(difficulty: u8, dice: &mut Dice) -> Self {
        let gap: i16 = at(difficulty, [1400, 900, 700, 400, 300, 200, 100, 60, 35, 20]);
        let (low, answer) = (dice.random_range(0..900), dice.random_range(0..2));
        let pitches = if answer == 0 { [low, low + gap] } else { [low + gap, low] };
        let phrase =
            Phrase::new(pitches.map(|cents| Note { cents: Some(cents), millis: 800 }), dice);
        Self { phrase, options: Options::HigherOrLower(gap.unsigned_abs()), answer }
    }

    pub(super) fn shape(difficulty: u8, dice: &mut Dice) -> Self {
        let count = at(difficulty, [3, 3, 4, 4, 5, 5, 6, 7, 8, 8]);
        let random = |dice: &mut Dice| Vec::from_iter((0..count).map(|_| dice.random_range(0..5)));
        let (shapes, answer) = loop {
            let (shapes, answer) = match difficulty {
                1 => {
                    let mut plain =
                        vec![vec![0, 2, 4], vec![4, 2, 0], vec![0, 4, 0], vec![4, 0, 4]];
                    plain.shuffle(dice);
                    (plain, dice.random_range(0..4))
                }
                2..=5 => ((0..4).map(|_| random(dice)).collect(), dice.random_range(0..4)),
                _ => variants::near(&random(dice), dice, |_, dice| dice.random_range(0..5)),
            };
            if shapes.iter().map(|shape| contour(shape)).collect::<HashSet<_>>().len()
                == shapes.len()
            {
                break (shapes, answer);
            }
        };
        let rows = match difficulty {
            ..=3 => [0, 4, 7, 12, 16],
            4..=6 => [0, 2, 4, 7, 9],
            7..=9 => [0, 2, 4, 5, 7],
            _ => [0, 1, 2, 3, 4],
        };
        Self::of_shapes(
            shapes,
            answer,
            rows,
            at(difficulty, [700, 600, 550, 500, 450, 450, 400, 360, 330, 280]),
            dice,
        )
    }

    /// `rows` are the semitones of the five heights, and `millis` is the length of a note.
    pub fn of_shapes(
        shapes: Vec<Vec<u8>>,
        answer: Choice,
        rows: [i16; 5],
        millis: u16,
        dice: &mut Dice,
    ) -> Self {
        let base = dice.random_range(0..8);
        let heights = shapes.get(usize::from(answer)).into_iter().flatten();
        let phrase = Phrase::new(
            heights.map(|&height| Note::new(base + rows[usize::from(height) % 5], millis)),
            dice,
        );
        Self { phrase, options: Options::Shapes(shapes), answer }
    }

    pub(super) fn changed_note(difficulty: u8, dice: &mut Dice) -> Self {
        let count = at(difficulty, [4, 4, 4, 4, 5, 5, 6, 7, 8, 8]);
        let change = at(difficulty, [9, 7, 5, 4, 4, 3, 2, 2, 2, 1]);
        let millis = at(difficulty, [550, 550, 500, 480, 450, 420, 400, 380, 340, 320]);
        // At first the tune is one note again and again, so that the odd one stands out.
        let degrees = &MAJOR_SCALE[..at(difficulty, [1, 2, 3, 4, 5, 5, 6, 8, 8, 8])];
        let base = dice.random_range(change..change + 5);
        let first = Vec::from_iter((0..count).map(|_| base + degrees.choose(dice).unwrap_or(&0)));

        let mut places = index::sample(dice, count, 4).into_vec();
        places.sort();
        let (answer, goes_up): (Choice, bool) = (dice.random_range(0..4), dice.random());
        let mut second = first.clone();
        second[places[usize::from(answer)]] += if goes_up { change } else { -change };

        let notes =
            |tune: Vec<i16>| tune.into_iter().map(move |semitones| Note::new(semitones, millis));
        let phrase = Phrase::new(
            notes(first).chain([Note { cents: None, millis: 1000 }]).chain(notes(second)),
            dice,
        );
        Self { phrase, options: Options::Places(places, goes_up), answer }
    }

    pub(super) fn name_the_tune(difficulty: u8, dice: &mut Dice) -> Self {
        let count = at(difficulty, [19, 12, 14, 12, 10, 8, 7, 8, 6, 5]);
        let is_in_reach = |tune: &KnownTune| difficulty > 2 || tune.is_childrens();
        let tunes = loop {
            let mut tunes = KnownTune::all().filter(is_in_reach).sample(dice, 4);
            tunes.shuffle(dice);
            if tunes.iter().map(|tune| tune.steps(count)).collect::<HashSet<_>>().len()
                == tunes.len()
            {
                break tunes;
            }
        };
        let (answer, key): (Choice, i16) = (dice.random_range(0..4), dice.random_range(0..5));
        let notes = tunes[usize::from(answer)].notes();
        // It starts no lower than middle C, for a phone's speaker. The hardest have no rhythm to go by.
        let shift = key - notes.iter().map(|&(semitones, _)| semitones).min().unwrap_or(0);
        let note = |(semitones, millis)| {
            Note::new(semitones + shift, if difficulty >= 8 { 400 } else { millis })
        };
        Self {
            phrase: Phrase::new(notes.into_iter().take(count).map(note), dice),
            options: Options::Titles(tunes),
            answer,
        }
    }

    fn lines(&self) -> Vec<Text> {
        let bars = |shape: &Vec<u8>| {
            let bars =
                Vec::from_iter(shape.iter().map(|&height| BARS[usize::from(height) % BARS.len()]));
            format!("`{}`", bars.join(" ")).into()
        };
        match &self.options {
            Options::HigherOrLower(_) => vec![text!(question_higher), text!(question_lower)],
            Options::Shapes(shapes) => shapes.iter().map(bars).collect(),
            Options::Places(places, _) => places
                .iter()
                .map(|place| text!(question_note, number = place.saturating_add(1)))
                .collect(),
            Options::Titles(tunes) => tunes.iter().map(|tune| tune.title()).collect(),
        }
    }

    fn why(&self) -> Text {
        let answer = usize::from(self.answer);
        match &self.options {
            Options::HigherOrLower(..100) => text!(why_tiny_gap),
            Options::HigherOrLower(cents) => text!(why_gap, semitones = u32::from(cents / 100)),
            Options::Shapes(shapes) => {
                let arrow = |step| match step {
                    Ordering::Greater => "↗️",
                    Ordering::Equal => "➡️",
                    Ordering::Less => "↘️",
                };
                let steps = shapes.get(answer).map_or(Vec::new(), |shape| contour(shape));
                text!(why_shape, arrows = steps.into_iter().map(arrow).collect::<String>())
            }
            Options::Places(_, true) => text!(why_went_up),
            Options::Places(_, false) => text!(why_went_down),
            Options::Titles(_) => text!(why_title),
        }
    }
}

impl Asking for SoundQuestion {
    fn kind(&self) -> Kind {
        match self.options {
            Options::HigherOrLower(_) => Kind::HigherOrLower,
            Options::Shapes(_) => Kind::Shape,
            Options::Places(..) => Kind::ChangedNote,
            Options::Titles(_) => Kind::NameTheTune,
        }
    }

    fn answer(&self) -> Choice {
        self.answer
    }

    fn is_choice(&self, choice: Choice) -> bool {
        usize::from(choice) < self.lines().len()
    }

    /// The time to answer, which allows for fetching the sound over a slow connection.
    fn time(&self) -> Duration {
        Duration::from_secs(30)
    }

    fn ask(&self, screen: Screen, _: bool, button: &dyn Fn(Choice) -> Button) -> Screen {
        let screen = screen.attach([self.phrase.sound()]);
        let [question, help] = match self.options {
            Options::HigherOrLower(_) => {
                let arrows = (0..).zip(ARROWS).zip(self.lines());
                return screen
                    .line(text!(question_higher_or_lower))
                    .line(text!(question_play_two))
                    .row(arrows.map(|((choice, arrow), label)| {
                        button(choice).emoji(arrow).label(label).style(Style::Primary)
                    }));
            }
            Options::Shapes(_) => [text!(question_shape), text!(question_play_shape)],
            Options::Places(..) => [text!(question_changed_note), text!(question_play_twice)],
            Options::Titles(_) => [text!(question_name_the_tune), text!(question_play_start)],
        };
        add_lettered(screen.line(question).line(help), self.lines(), button)
    }

    fn explain(&self, screen: Screen, shapes: bool) -> Screen {
        let option = self.lines().into_iter().nth(self.answer.into()).unwrap_or(Text::BLANK);
        let answer = match self.options {
            Options::HigherOrLower(_) => {
                Text::joined([self.face(self.answer, shapes), option.bold()], " ")
            }
            _ => lettered(self.answer, option),
        };
        screen.line(text!(question_answer, answer)).line(self.why()).attach([self.phrase.sound()])
    }

    fn face(&self, choice: Choice, _: bool) -> Text {
        match self.options {
            Options::HigherOrLower(_) => ARROWS[usize::from(choice) % 2].into(),
            _ => letter(choice).bold(),
        }
    }

    fn voice_message(&self) -> Option<Attachment<Recording>> {
        Some(self.phrase.voice_message())
    }

    fn memorable_answer(&self) -> Option<Text> {
        let is_memorable = matches!(self.options, Options::Titles(_) | Options::Shapes(_));
        self.lines().into_iter().nth(self.answer.into()).filter(|_| is_memorable)
    }
}
