//! How a sequencer looks: its board in emoji, and the grid of buttons for the page in view.

use std::ops::Range;

use serde::Serialize;

use super::sequencer::{Edit, PAGE_COLUMNS, Sequencer};
use super::tune::{Notes, Row, Voice, Waveform};
use crate::engine::{Button, Page, Screen};
use crate::text::{Text, text};

/// As many as fit a phone's line beside the row's name.
const BLOCK_COLUMNS: usize = 8;

/// The page of a private board that 🔊 opens.
pub const LISTEN: Page = 1;

const NOTE: &str = "🔵";
const EMPTY_IN_VIEW: &str = "⬜";
const EMPTY: &str = "⬛";

pub fn voice_line(voice: Voice) -> Text {
    let waveform = match voice.waveform {
        Waveform::Sine => text!(tune_sine),
        Waveform::Triangle => text!(tune_triangle),
        Waveform::Square => text!(tune_square),
        Waveform::Sawtooth => text!(tune_sawtooth),
    };
    let hertz = voice.hertz(Row::ALL[0]).round() as i64;
    text!(tune_voice, waveform, meter = voice.meter.name(), hertz, spacing = voice.spacing)
}

fn columns_in_view(sequencer: &Sequencer) -> Range<usize> {
    let first = usize::from(sequencer.page().unsigned_abs()) * PAGE_COLUMNS;
    first..first + PAGE_COLUMNS
}

/// The player's board, with the page in view marked. `marks` line up beneath its columns.
pub fn board(sequencer: &Sequencer, marks: impl IntoIterator<Item = Text>) -> Vec<Text> {
    let in_view = columns_in_view(sequencer);
    let mut lines = drawing(&sequencer.board, sequencer.voice, &in_view);
    lines.extend(marks);
    if sequencer.has_page(1) {
        lines.push(text!(tune_columns_in_view, first = in_view.start + 1, last = in_view.end));
    }
    lines
}

/// The answer, for a game that is over.
pub fn solution(sequencer: &Sequencer) -> Vec<Text> {
    let tune = sequencer.reveal();
    drawing(tune, sequencer.voice, &(0..tune.columns()))
}

fn drawing(notes: &Notes, voice: Voice, in_view: &Range<usize>) -> Vec<Text> {
    let mut lines = Vec::new();
    for first in (0..notes.columns()).step_by(BLOCK_COLUMNS) {
        let block = first..notes.columns().min(first + BLOCK_COLUMNS);
        if notes.columns() > BLOCK_COLUMNS {
            lines.push(text!(tune_columns, first = block.start + 1, last = block.end));
        }
        for row in Row::ALL.into_iter().rev() {
            let cell = |column| match (notes.at(column) == Some(row), in_view.contains(&column)) {
                (true, _) => NOTE,
                (false, true) => EMPTY_IN_VIEW,
                (false, false) => EMPTY,
            };
            // Names go on the right, where their different widths cannot skew the columns.
            let cells: String = block.clone().map(cell).collect();
            lines.push(format!("{cells} **{}** {}", row.number(), voice.note_name(row)).into());
        }
    }
    lines
}

/// The five rows of buttons. `tools` end the lower three: 🔊, ⌨️ and one of the game's choosing.
pub fn grid<A: Serialize>(
    screen: Screen,
    sequencer: &Sequencer,
    action: impl Fn(Edit) -> A,
    tools: (A, A, Button),
) -> Screen {
    let turn_to = |page: i8, emoji| {
        Button::action(&action(Edit::Page(page)))
            .emoji(emoji)
            .disabled_if(!sequencer.has_page(page))
    };
    let sides = [
        turn_to(sequencer.page() - 1, "⬅️"),
        turn_to(sequencer.page() + 1, "➡️"),
        Button::action(&tools.0).emoji("🔊"),
        Button::action(&tools.1).emoji("⌨️"),
        tools.2,
    ];
    Row::ALL.into_iter().rev().zip(sides).fold(screen, |screen, (row, side)| {
        let cell = |column| match sequencer.board.at(column) == Some(row) {
            true => Button::action(&action(Edit::Clear(column, row))).emoji(NOTE),
            false => Button::action(&action(Edit::Set(column, row))).emoji(EMPTY_IN_VIEW),
        };
        screen.row(columns_in_view(sequencer).map(cell).chain([side]))
    })
}

/// The private answer to 🔊.
pub fn listening_aid(sequencer: &Sequencer, label: &str) -> Screen {
    let octaves = (sequencer.voice.audible().base - sequencer.voice.base) / 12;
    Screen::new(text!(tune_listen))
        .line(text!(tune_listen_files))
        .lines((octaves > 0).then(|| text!(tune_listen_raised, octaves)))
        .attach(sequencer.slow_sounds(label))
        .still()
}
