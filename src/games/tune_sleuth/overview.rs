//! A whole tune at a glance, above the buttons that show four of its columns.

use super::notation::spaced;
use super::pieces;
use super::sequencer::{PAGE_COLUMNS, Sequencer};
use super::tune::Notes;
use crate::text::Text;

/// The most columns that fit a phone's line beside their digits.
pub const LINE_COLUMNS: usize = 8;

/// As wide as a bracket, so that columns stay under each other.
const NO_BRACKET: &str = "\u{a0}";

/// The player's board, with the page in view in brackets. A column that is as it was in the `checked`
/// board has that check's mark.
pub fn board(sequencer: &Sequencer, checked: Option<&Notes>, shapes: bool) -> Vec<Text> {
    let mark = |column| {
        let note = sequencer.board.at(column);
        checked
            .filter(|checked| checked.at(column) == note)
            .map(|_| note == sequencer.tune.at(column))
    };
    let in_view = sequencer.has_page(1).then(|| sequencer.columns_in_view().start);
    lines(&sequencer.board, mark, in_view, shapes)
}

/// A tune that is not being edited.
pub fn notes(notes: &Notes) -> Vec<Text> {
    lines(notes, |_| None, None, false)
}

/// A board that was checked, with its marks.
pub fn check(sequencer: &Sequencer, guess: &Notes, shapes: bool) -> Vec<Text> {
    let marks = sequencer.marks(guess);
    lines(guess, |column| marks.get(column).copied(), None, shapes)
}

/// Keeps the place of a check that has not been used.
pub fn unused_check(columns: usize) -> Text {
    (0..columns / PAGE_COLUMNS)
        .map(|_| page(&Notes::silence(columns), 0, |_| None, false, false))
        .collect()
}

/// Each line ends with its notes as they are typed.
fn lines(
    notes: &Notes,
    mark: impl Fn(usize) -> Option<bool>,
    in_view: Option<usize>,
    shapes: bool,
) -> Vec<Text> {
    let line = |(index, own): (usize, &[_])| {
        let firsts = (index * LINE_COLUMNS..).take(own.len()).step_by(PAGE_COLUMNS);
        let pages = firsts.map(|first| page(notes, first, &mark, in_view == Some(first), shapes));
        pages.chain([format!(" `{}`", spaced(&Notes(own.into()))).into()]).collect()
    };
    notes.0.chunks(LINE_COLUMNS).enumerate().map(line).collect()
}

/// Four columns, from `first`.
fn page(
    notes: &Notes,
    first: usize,
    mark: impl Fn(usize) -> Option<bool>,
    is_in_view: bool,
    shapes: bool,
) -> Text {
    let [open, close] = if is_in_view { ["**[**", "**]**"] } else { [NO_BRACKET; 2] };
    let piece = |column| pieces::column(notes.at(column), mark(column), shapes);
    Text::from_iter([
        open.into(),
        (first..first + PAGE_COLUMNS).map(piece).collect(),
        Text::from(close),
    ])
}
