//! How training looks: the three levels, a question, a correction and the end of a session.

use std::cmp::Ordering;

use super::state::{Action, Launch, Phase, QUESTIONS, Training};
use crate::engine::{Button, Game, LEVEL_MAX, Levels, Screen, Seat, Style, Tone, ViewContext};
use crate::games::endings::why_it_stopped;
use crate::games::questions::Subject;
use crate::text::{Text, text};

/// A bar that is as long as the level is high.
fn level_bar(level: u8) -> Text {
    let level = usize::from(level.min(LEVEL_MAX));
    format!("{}{}", "▰".repeat(level), "▱".repeat(usize::from(LEVEL_MAX) - level)).into()
}

/// What `/train` shows with no game.
pub fn overview(levels: &Levels) -> Screen {
    let lines = Subject::ALL.map(|subject| {
        let level = levels.of(Training::skill(subject));
        [
            text!(training_level_of, mark = subject.emoji(), game = subject.name(), level),
            level_bar(level),
        ]
    });
    let button = |subject: Subject| {
        Button::launch(&Launch::Train(Some(subject)))
            .emoji(subject.emoji())
            .label(subject.name())
            .style(Style::Primary)
    };
    let screen =
        Screen::new(Training::name()).line(text!(training_pitch)).gap().lines(lines.concat());
    Subject::ALL.into_iter().fold(screen, |screen, subject| screen.row([button(subject)]))
}

pub fn screen(training: &Training, cx: &ViewContext) -> Screen {
    let (answered, shapes) = (training.results.len(), cx.shapes());
    let screen = Screen::new((Training::skill(training.subject).name)());
    let arrow =
        |action, label| Button::action(&action).emoji("➡️").label(label).style(Style::Primary);
    let next = || arrow(Action::Next(answered), text!(next));
    let open = || {
        let heading = text!(
            training_heading,
            level = training.level,
            number = answered + 1,
            questions = QUESTIONS
        );
        screen
            .clone()
            .line(heading)
            .line(cx.flag_line().unwrap_or_else(|| feedback(training)))
            .gap()
    };
    match &training.phase {
        Phase::Dealing => open().line(text!(training_dealing)).row([next(), cx.flag_button()]),
        Phase::Learning(question, _) => question
            .teach(open().tone(Tone::Yellow), shapes)
            .row([arrow(Action::Ready(answered), text!(training_ready)), cx.flag_button()]),
        Phase::Asking(question) => question
            .ask(open(), shapes, &|choice| Button::action(&Action::Answer(answered, choice)))
            .row(question.voice_button(&Action::Voice).into_iter().chain([cx.flag_button()])),
        Phase::Wrong(question, choice) => {
            let screen = screen
                .tone(Tone::Red)
                .line(text!(training_wrong, choice = question.face(*choice, shapes)));
            let level = match (training.last_change, answered) {
                (0.., _) => text!(training_stays, level = training.level),
                (_, QUESTIONS..) => text!(training_easier_next_time, level = training.level),
                _ => text!(training_easier, level = training.level),
            };
            question
                .explain(screen, shapes)
                .gap()
                .line(level)
                .row([next()].into_iter().chain(question.voice_button(&Action::Voice)))
        }
        Phase::Over => end(screen, training, cx),
    }
}

/// About the answer before this question.
fn feedback(training: &Training) -> Text {
    match (training.results.last(), training.last_change) {
        (None, _) => text!(training_rule),
        (Some(true), 1..) => text!(training_level_up),
        (Some(true), _) => text!(training_right),
        (Some(false), _) => text!(training_once_more),
    }
}

fn end(screen: Screen, training: &Training, cx: &ViewContext) -> Screen {
    let (first, level) =
        (training.first_level, cx.figures.levels.of(Training::skill(training.subject)));
    let progress = match level.cmp(&first) {
        Ordering::Greater => text!(training_rose, first, level),
        Ordering::Equal => text!(training_stays, level),
        Ordering::Less => text!(training_fell, first, level),
    };
    let marks: String =
        training.results.iter().map(|&is_right| if is_right { "✅" } else { "💥" }).collect();
    let others = Button::launch(&Launch::Train(None)).emoji("🎓").label(text!(training_others));
    let answers = training.results.len();
    let is_whole = answers >= QUESTIONS;
    let score = [text!(training_done, right = training.right(), answers), marks.into()];
    screen
        .tone(if is_whole { Tone::Green } else { Tone::Grey })
        .lines((!is_whole).then(|| why_it_stopped(text!(training_stopped), cx)))
        .lines((answers > 0).then_some(score).into_iter().flatten())
        .lines(cx.stars_line(Seat::HOST))
        .gap()
        .line(progress)
        .line(level_bar(level))
        .row([Button::again(text!(play_again)), others])
}
