//! One tune to find, and the board on which the player rebuilds it.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::synth::{self, Speed};
use super::tune::{Notes, Row, Voice};
use super::{compose, notation};
use crate::games::{Dice, Form, Refusal, Sound, escaped};

pub const PAGE_COLUMNS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sequencer {
    tune: Notes,
    pub voice: Voice,
    pub board: Notes,
    page: u8,
    /// Tells this tune's files from any other's. Drawn apart from the tune, so it gives nothing away.
    take: u16,
}

/// A change to the board or the page in view.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
                    Refusal::Rule(format!("{why}\nYou typed: {}", escaped(typed)))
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

    pub fn hint(&self) -> Option<String> {
        let column = self.marks().iter().position(|right| !right)?;
        let advice = match (self.board.at(column), self.tune.at(column)) {
            (_, None) => "is a **rest**",
            (None, _) => "has a **note**",
            (guess, answer) if guess < answer => "is **higher**",
            _ => "is **lower**",
        };
        Some(format!("Column {} {advice}.", column + 1))
    }

    /// Only for a game that is over.
    pub fn reveal(&self) -> &Notes {
        &self.tune
    }

    pub fn form(&self, request: String) -> Form {
        Form {
            title: format!("Type all {} columns", self.board.columns()),
            label: "1 to 5 for a row, a dot for a rest".into(),
            placeholder: "For example: 13.5".into(),
            value: notation::spaced(&self.board),
            request,
        }
    }

    /// `label` goes into the file names.
    pub fn sounds(&self, label: &str) -> Vec<Sound> {
        let label = format!("{label}-{:04x}", self.take);
        vec![
            sound(format!("tune-{label}"), &self.tune, self.voice, Speed::Full),
            scale(&label, self.voice, Speed::Full),
        ]
    }

    /// The tune, the player's board and the scale, slower and high enough for a phone.
    pub fn slow_sounds(&self, label: &str) -> Vec<Sound> {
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

fn sound(name: String, notes: &Notes, voice: Voice, speed: Speed) -> Sound {
    let notes = notes.clone();
    Sound::new(format!("{name}.wav"), move || synth::tune(&notes, voice, speed))
}

fn scale(label: &str, voice: Voice, speed: Speed) -> Sound {
    Sound::new(format!("scale-{label}.wav"), move || synth::scale(voice, speed))
}
