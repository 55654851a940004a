//! One tune to find, and the board on which the player rebuilds it.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::synth::{self, Speed};
use super::tune::{Notes, Row, Voice};
use super::{compose, notation};
use crate::engine::{Attachment, Dice, Form, Refusal};
use crate::text::{Text, escaped, text};

pub const PAGE_COLUMNS: usize = 4;
const WAV: &str = "audio/wav";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequencer {
    tune: Notes,
    pub voice: Voice,
    pub board: Notes,
    page: u8,
    /// Tells this tune's files from any other's. Drawn apart from the tune, so it gives nothing away.
    take: u16,
}

/// A change to the board or the page in view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// A column, counted from 0 on the whole board, and a row.
    Set(usize, Row),
    Clear(usize, Row),
    Page(i8),
    /// Replace the board with what was typed.
    Typed,
}

impl Sequencer {
    pub fn new((tune, voice): (Notes, Voice), dice: &mut Dice) -> Self {
        Self { board: Notes::silence(tune.columns()), tune, voice, page: 0, take: dice.random() }
    }

    pub fn for_level(level: u8, dice: &mut Dice) -> Self {
        Self::new(compose::level(level, dice), dice)
    }

    pub fn edit(&mut self, edit: Edit, typed: &str) -> Result<(), Refusal> {
        match edit {
            Edit::Set(column, row) => {
                *self.board.0.get_mut(column).ok_or(Refusal::UnknownButton)? = Some(row);
            }
            Edit::Clear(column, row) => {
                self.board
                    .0
                    .get_mut(column)
                    .ok_or(Refusal::UnknownButton)?
                    .take_if(|note| *note == row);
            }
            Edit::Page(page) if self.has_page(page) => self.page = page.unsigned_abs(),
            Edit::Page(_) => {}
            Edit::Typed => {
                self.board = notation::parse(typed, self.board.columns()).map_err(|why| {
                    Refusal::Rule(Text::joined(
                        [why.text(), text!(tune_typed, typed = escaped(typed))],
                        "\n",
                    ))
                })?;
            }
        }
        Ok(())
    }

    pub fn page(&self) -> i8 {
        i8::try_from(self.page).ok().filter(|&page| self.has_page(page)).unwrap_or(0)
    }

    pub fn has_page(&self, page: i8) -> bool {
        usize::try_from(page).is_ok_and(|page| page < self.board.columns() / PAGE_COLUMNS)
    }

    pub fn is_solved(&self) -> bool {
        self.board == self.tune
    }

    /// Whether each column is right.
    pub fn marks(&self) -> Vec<bool> {
        (0..self.board.columns())
            .map(|column| self.board.at(column) == self.tune.at(column))
            .collect()
    }

    pub fn hint(&self) -> Option<Text> {
        let index = self.marks().iter().position(|right| !right)?;
        let column = index + 1;
        Some(match (self.board.at(index), self.tune.at(index)) {
            (_, None) => text!(tune_hint_rest, column),
            (None, _) => text!(tune_hint_note, column),
            (guess, answer) if guess < answer => text!(tune_hint_higher, column),
            _ => text!(tune_hint_lower, column),
        })
    }

    /// Only for a game that is over.
    pub fn reveal(&self) -> &Notes {
        &self.tune
    }

    pub fn form(&self, request: String) -> Form {
        Form {
            title: text!(tune_form_title, columns = self.board.columns()),
            label: text!(tune_form_label),
            placeholder: text!(tune_form_example),
            value: notation::spaced(&self.board),
            request,
        }
    }

    /// `label` goes into the file names.
    pub fn sounds(&self, label: &str) -> Vec<Attachment> {
        let label = format!("{label}-{:04x}", self.take);
        vec![
            sound(format!("tune-{label}"), &self.tune, self.voice, Speed::Full),
            scale(&label, self.voice, Speed::Full),
        ]
    }

    /// The tune, the player's board and the scale, slower and high enough for a phone.
    pub fn slow_sounds(&self, label: &str) -> Vec<Attachment> {
        let label = format!("slow-{label}-{:04x}", self.take);
        let board = String::from(self.board.clone()).replace('.', "0");
        let voice = self.voice.audible();
        vec![
            sound(format!("tune-{label}"), &self.tune, voice, Speed::Half),
            sound(format!("board-{label}-{board}"), &self.board, voice, Speed::Half),
            scale(&label, voice, Speed::Half),
        ]
    }
}

fn sound(name: String, notes: &Notes, voice: Voice, speed: Speed) -> Attachment {
    let notes = notes.clone();
    Attachment::new(format!("{name}.wav"), WAV, move || synth::tune(&notes, voice, speed))
}

fn scale(label: &str, voice: Voice, speed: Speed) -> Attachment {
    Attachment::new(format!("scale-{label}.wav"), WAV, move || synth::scale(voice, speed))
}
