//! How a sequencer looks. Its buttons are its board, so the text above them stays short.

use serde::Serialize;

use super::notation::spaced;
use super::pieces;
use super::roll::piano_roll;
use super::sequencer::{Edit, PAGE_COLUMNS, Sequencer};
use super::tune::{Notes, Row, STEPS};
use crate::engine::{Button, Screen, Style, ViewContext};
use crate::text::{Text, text};

pub fn rows_line(sequencer: &Sequencer) -> Text {
    text!(
        tune_rows,
        names = Text::joined(Row::ALL.map(|row| sequencer.voice.audible_name(row)), " ")
    )
}

/// Says what 🎧 and 🔊 are for, after how many of the tune's notes have been set if the player may know that.
pub fn tools_line(sequencer: &Sequencer, tells_count: bool) -> Text {
    if sequencer.voice.octaves_too_low() > 0 {
        return text!(tune_too_low);
    }
    let count = format!("🎵 {}/{}", sequencer.board.count(), sequencer.tune.count());
    Text::joined(tells_count.then(|| count.into()).into_iter().chain([text!(tune_tools)]), " · ")
}

/// Rests before the first note cannot be counted by ear, so the player is told where it is.
fn first_column(sequencer: &Sequencer) -> Option<usize> {
    sequencer
        .tune
        .0
        .iter()
        .position(Option::is_some)
        .filter(|&rests| rests > 0)
        .map(|rests| rests + 1)
}

/// The face of the one button that turns the pages, and the page that it turns to.
fn arrow(sequencer: &Sequencer) -> (&'static str, i8) {
    match sequencer.page() {
        page if page == 0 || sequencer.has_page(page + 1) => ("➡️", page + 1),
        1 => ("⬅️", 0),
        _ => ("⏮️", 0),
    }
}

pub fn turn_page_line(sequencer: &Sequencer) -> Text {
    text!(tune_now_turn_page, arrow = arrow(sequencer).0)
}

/// What to do now. `when_full` is that, once the board has `notes` notes and none is known to be wrong.
pub fn now_line(
    sequencer: &Sequencer,
    checked: Option<&Notes>,
    notes: usize,
    when_full: Text,
) -> Text {
    let (board, tune, in_view) = (&sequencer.board, &sequencer.tune, sequencer.columns_in_view());
    let is_marked_wrong = |column: usize| {
        checked.is_some_and(|checked| checked.at(column) == board.at(column))
            && board.at(column) != tune.at(column)
    };
    let may_have_rests = tune.columns() == STEPS || tune.count() < tune.columns();
    let is_set = |column: usize| board.at(column).is_some();
    let is_page_done =
        if may_have_rests { is_set(in_view.end - 1) } else { in_view.clone().all(is_set) };
    if sequencer.plays_board && checked != Some(board) {
        text!(tune_now_compare)
    } else if in_view.clone().any(is_marked_wrong) {
        text!(tune_now_fix, wrong = pieces::column(None, Some(false), false))
    } else if (0..board.columns()).any(is_marked_wrong) {
        turn_page_line(sequencer)
    } else if board.count() >= notes {
        when_full
    } else if board.count() == 0 {
        first_column(sequencer)
            .map_or(text!(tune_now_play), |column| text!(tune_now_first_note, column))
    } else if is_page_done && sequencer.has_page(1) {
        turn_page_line(sequencer)
    } else if may_have_rests {
        text!(tune_now_note_or_rest)
    } else {
        text!(tune_now_note)
    }
}

/// A mark for each column of a check, which gives no note away. They are in groups as the pages are.
pub fn marks(marks: &[bool], cx: &ViewContext) -> String {
    let hit = if cx.shapes() { "✅" } else { "🟩" };
    let group =
        |group: &[bool]| group.iter().map(|&right| if right { hit } else { "⬛" }).collect();
    marks.chunks(PAGE_COLUMNS).map(group).collect::<Vec<String>>().join(" ")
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
    let (face, page) = arrow(sequencer);
    let sides = [
        Button::action(&action(Edit::Hear))
            .emoji("🎧")
            .disabled_if(sequencer.board.count() == 0 || sequencer.plays_board),
        Button::action(&action(Edit::Page(page))).emoji(face).disabled_if(!sequencer.has_page(1)),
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
            true => Button::action(&action(Edit::Clear(column, row)))
                .piece(pieces::cell(row, true))
                .style(style(column)),
            false => {
                Button::action(&action(Edit::Set(column, row))).piece(pieces::cell(row, false))
            }
        };
        screen.row(sequencer.columns_in_view().map(cell).chain([side]))
    })
}

/// The private answer to 🔊: the tune slowly, and the rules. `checking` says how a board is checked.
pub fn listening_aid(title: Text, sequencer: &Sequencer, label: &str, checking: Text) -> Screen {
    let octaves = sequencer.voice.octaves_too_low();
    Screen::new(title)
        .line(text!(tune_listen_files))
        .lines((octaves > 0).then(|| text!(tune_listen_raised, octaves)))
        .line(rows_line(sequencer))
        .gap()
        .line(text!(tune_rules))
        .lines(first_column(sequencer).map(|column| text!(tune_first_note, column)))
        .line(checking)
        .attach(sequencer.slow_sounds(label))
}

pub fn voice_button(action: &impl Serialize) -> Button {
    Button::action(action).emoji("📱").label(text!(tune_voice_message))
}
