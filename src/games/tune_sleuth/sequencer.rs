//! One tune to find, and the board on which the player rebuilds it.

use std::ops::Range;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::known::KnownTune;
use super::tune::{Notes, Row};
use super::voice::Voice;
use super::{classic, melody, notation};
use crate::engine::{Context, Dice, Form, Refusal};
use crate::text::{Text, text};

pub const PAGE_COLUMNS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequencer {
    /// Secret until the game is over.
    pub tune: Notes,
    /// The melody whose opening the tune is, which is as secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) known: Option<KnownTune>,
    pub voice: Voice,
    pub board: Notes,
    page: u8,
    /// The board's own notes are attached in place of the scale. Any change to them puts the scale back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) plays_board: bool,
    /// Tells this tune's files from any other's. Drawn apart from the tune, so it gives nothing away.
    pub(super) take: u16,
}

/// A change to the board, to the page in view, or to what the board plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// A column, counted from 0 on the whole board, and a row.
    Set(usize, Row),
    Clear(usize, Row),
    Page(i8),
    /// Replace the board with what was typed.
    Typed,
    /// Attach the board's own notes.
    Hear,
}

impl Edit {
    fn cell(self) -> Option<(usize, Row)> {
        match self {
            Self::Set(column, row) | Self::Clear(column, row) => Some((column, row)),
            Self::Page(_) | Self::Typed | Self::Hear => None,
        }
    }

    /// Whether a player would make this edit right after the `last` one on purpose. One button turns
    /// every page, so a double tap on it must not go past either end.
    pub fn may_follow(self, last: Self) -> bool {
        match (last, self) {
            (Self::Page(last), Self::Page(page)) => last != 0 && page != 0,
            (Self::Hear, Self::Hear) => false,
            _ => self.cell().is_none() || self.cell() != last.cell(),
        }
    }
}

impl Sequencer {
    pub fn new(tune: Notes, voice: Voice, dice: &mut Dice) -> Self {
        Self {
            board: Notes::silence(tune.columns()),
            tune,
            known: None,
            voice,
            page: 0,
            plays_board: false,
            take: dice.random(),
        }
    }

    pub fn for_level(is_melody: bool, level: u8, dice: &mut Dice) -> Self {
        if is_melody && let Some((tune, key, known)) = melody::known(level, dice) {
            Self { known: Some(known), ..Self::new(tune, Voice::Melody(key), dice) }
        } else if is_melody {
            let (tune, key) = melody::level(level, dice);
            Self::new(tune, Voice::Melody(key), dice)
        } else {
            let (tune, patch) = classic::level(level, dice);
            Self::new(tune, Voice::Classic(patch), dice)
        }
    }

    pub fn edit(&mut self, edit: Edit, cx: &Context) -> Result<(), Refusal> {
        let (typed, before) = (cx.typed.text, self.board.clone());
        match edit {
            Edit::Set(column, row) => {
                *self.board.0.get_mut(column).ok_or(Refusal::UnknownButton)? = Some(row);
            }
            Edit::Clear(column, row) => {
                let cell = self.board.0.get_mut(column).ok_or(Refusal::UnknownButton)?;
                cell.take_if(|note| *note == row);
            }
            Edit::Page(page) if self.has_page(page) => self.page = page.unsigned_abs(),
            Edit::Page(_) => {}
            Edit::Hear => self.plays_board = self.board.count() > 0,
            Edit::Typed if typed.trim().is_empty() => {
                return Err(Refusal::Rule(text!(tune_typed_nothing)));
            }
            Edit::Typed => {
                let (columns, language) = (self.board.columns(), cx.typed.board_language);
                self.board = notation::read(typed, columns, self.voice, language)
                    .map_err(|why| why.refusal(typed, |symbol| text!(tune_typed_symbol, symbol)))?;
            }
        }
        self.plays_board &= self.board == before;
        Ok(())
    }

    /// The columns that the buttons show.
    pub fn columns_in_view(&self) -> Range<usize> {
        let first = usize::from(self.page().unsigned_abs()) * PAGE_COLUMNS;
        first..first + PAGE_COLUMNS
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

    /// Whether each column of `guess` is right.
    pub fn marks(&self, guess: &Notes) -> Vec<bool> {
        (0..self.tune.columns()).map(|column| guess.at(column) == self.tune.at(column)).collect()
    }

    fn first_wrong(&self) -> Option<usize> {
        self.marks(&self.board).iter().position(|right| !right)
    }

    /// Answers ✔️, unless a check would tell nothing, and turns to the first wrong column.
    pub fn check(&mut self, last_checked: Option<&Notes>) -> Result<(), Refusal> {
        let (placed, notes) = (self.board.count(), self.tune.count());
        if placed < notes {
            return Err(Refusal::Rule(text!(tune_check_unfinished, placed, notes)));
        }
        if last_checked == Some(&self.board) {
            return Err(Refusal::Rule(text!(tune_check_unchanged)));
        }
        self.page = self.first_wrong().map_or(self.page, |column| (column / PAGE_COLUMNS) as u8);
        Ok(())
    }

    /// About the first wrong column. Where "higher" or "lower" would say nothing new, it names the row.
    pub fn hint(&self) -> Text {
        let Some(index) = self.first_wrong() else { return text!(tune_hint_right) };
        let column = index + 1;
        let Some(answer) = self.tune.at(index) else { return text!(tune_hint_rest, column) };
        match self.board.at(index).filter(|guess| (2..=4).contains(&guess.number())) {
            Some(guess) if guess < answer => text!(tune_hint_higher, column),
            Some(_) => text!(tune_hint_lower, column),
            None => {
                text!(
                    tune_hint_row,
                    column,
                    row = answer.number(),
                    name = self.voice.audible_name(answer)
                )
            }
        }
    }

    pub fn form(&self, request: String) -> Form {
        Form {
            title: text!(tune_form_title, columns = self.board.columns()),
            label: text!(tune_form_label),
            placeholder: text!(
                tune_form_example,
                names = Text::joined([0, 2, 1].map(|row| self.voice.name(Row::ALL[row])), " ")
            ),
            // With no rests at its end, an empty board shows the example, and typing goes on from the last note.
            value: notation::spaced(&self.board).trim_end_matches(['.', ' ']).into(),
            request,
        }
    }
}
