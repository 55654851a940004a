//! How a sequencer looks. Its buttons are its board, so the text above them stays short.

use std::ops::Range;

use serde::Serialize;

use super::notation::spaced;
use super::roll::piano_roll;
use super::sequencer::{Edit, PAGE_COLUMNS, Sequencer};
use super::tune::{Notes, Row};
use crate::engine::{Button, Screen, Style, ViewContext};
use crate::text::{Text, text};

/// The most marks that fit a phone's line beside their guess.
pub const LINE_COLUMNS: usize = 8;

fn columns_in_view(sequencer: &Sequencer) -> Range<usize> {
    let first = usize::from(sequencer.page().unsigned_abs()) * PAGE_COLUMNS;
    first..first + PAGE_COLUMNS
}

pub fn rows_line(sequencer: &Sequencer) -> Text {
    text!(tune_rows, names = Text::joined(Row::ALL.map(|row| sequencer.voice.name(row)), " "))
}

/// Says whether the tune has rests.
pub fn rests_line(sequencer: &Sequencer) -> Text {
    if sequencer.tune.count() < sequencer.tune.columns() {
        text!(tune_how_rests)
    } else {
        text!(tune_one_note_each)
    }
}

/// Rests before the first note cannot be counted by ear, so the player is told where it is.
pub fn first_note_line(sequencer: &Sequencer) -> Option<Text> {
    let rests = sequencer.tune.0.iter().position(Option::is_some)?;
    (rests > 0).then(|| text!(tune_first_note, column = rests + 1))
}

/// Says which columns the buttons are, if there are more.
pub fn page_line(sequencer: &Sequencer) -> Text {
    if !sequencer.has_page(1) {
        return rests_line(sequencer);
    }
    let (in_view, columns) = (columns_in_view(sequencer), sequencer.board.columns());
    let placed = sequencer.board.count();
    text!(tune_columns_in_view, first = in_view.start + 1, last = in_view.end, columns, placed)
}

/// The lines of `marks` replace the first of the `instructions`, so that the board keeps its height.
pub fn in_place_of(instructions: Vec<Text>, marks: Vec<Text>) -> impl Iterator<Item = Text> {
    let replaced = marks.len();
    marks.into_iter().chain(instructions.into_iter().skip(replaced))
}

/// A mark for each column of a check, in groups as the pages are.
pub fn marks(marks: &[bool], cx: &ViewContext) -> String {
    let hit = if cx.shapes() { "✅" } else { "🟩" };
    let group =
        |group: &[bool]| group.iter().map(|&right| if right { hit } else { "⬛" }).collect();
    marks.chunks(PAGE_COLUMNS).map(group).collect::<Vec<String>>().join(" ")
}

/// A check's marks, beside the rows that were checked.
pub fn check_lines(sequencer: &Sequencer, guess: &Notes, cx: &ViewContext) -> Vec<Text> {
    let line = |(right, rows): (&[bool], &[Option<Row>])| {
        format!("{} `{}`", marks(right, cx), spaced(&Notes(rows.into()))).into()
    };
    let marks = sequencer.marks(guess);
    marks.chunks(LINE_COLUMNS).zip(guess.0.chunks(LINE_COLUMNS)).map(line).collect()
}

/// Ends a game with the answer: in words, as a picture, and to hear again.
pub fn add_solution(screen: Screen, sequencer: &Sequencer, label: &str) -> Screen {
    let tune = sequencer.sounds(label).into_iter().take(1);
    screen
        .lines(solution(sequencer))
        .line(text!(tune_roll_key))
        .attach(tune.chain([piano_roll(sequencer)]))
}

/// The player's board beside the answer, for a game that is over.
pub fn solution(sequencer: &Sequencer) -> Vec<Text> {
    let [own, answer] = [&sequencer.board, &sequencer.tune].map(spaced);
    let names = sequencer.tune.0.iter().flatten().map(|&row| sequencer.voice.name(row));
    let own = (!sequencer.is_solved()).then(|| text!(tune_own_board, rows = format!("`{own}`")));
    own.into_iter()
        .chain([text!(tune_answer, rows = format!("`{answer}`")), Text::joined(names, " ")])
        .chain(sequencer.known.map(|tune| text!(tune_was_known, title = tune.title())))
        .collect()
}

/// The five rows of buttons. `tools` end the lower three: 🔊, ⌨️ and one of the game's choosing.
/// A note that is as it was in the `checked` board shows whether it was right.
pub fn grid<A: Serialize>(
    screen: Screen,
    sequencer: &Sequencer,
    checked: Option<&Notes>,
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
        let style = |column| match checked.is_some_and(|checked| checked.at(column) == Some(row)) {
            true if sequencer.tune.at(column) == Some(row) => Style::Success,
            true => Style::Danger,
            false => Style::Plain,
        };
        let cell = |column| match sequencer.board.at(column) == Some(row) {
            true => {
                Button::action(&action(Edit::Clear(column, row))).emoji("🔵").style(style(column))
            }
            false => Button::action(&action(Edit::Set(column, row))).emoji("⬜"),
        };
        screen.row(columns_in_view(sequencer).map(cell).chain([side]))
    })
}

/// The private answer to 🔊, with buttons to refresh it and for the voice message.
pub fn listening_aid(
    title: Text,
    sequencer: &Sequencer,
    label: &str,
    [refresh, voice]: [Button; 2],
) -> Screen {
    let octaves = sequencer.voice.octaves_too_low();
    Screen::new(title)
        .line(text!(tune_listen_files))
        .lines((octaves > 0).then(|| text!(tune_listen_raised, octaves)))
        .row([
            refresh.emoji("🔄").label(text!(tune_refresh)),
            voice.emoji("📱").label(text!(tune_voice_message)),
        ])
        .attach(sequencer.slow_sounds(label))
}
