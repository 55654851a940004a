//! How training looks: the three levels, a question, a correction and the end of a session.

use std::cmp::Ordering;

use super::state::{Launch, QUESTIONS, Training};
use crate::engine::{Button, Game, LEVEL_MAX, Levels, Screen, Style, ViewContext};
use crate::games::questions::Subject;
use crate::games::questions::session::{Phase, Wording};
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
    let (session, level) = (&training.session, training.level);
    let wording = Wording {
        heading: text!(
            training_heading,
            level,
            number = session.results.len() + 1,
            questions = QUESTIONS
        ),
        remark: feedback(training),
        given_up: text!(training_stopped),
    };
    let screen = session.draw(Screen::new((Training::skill(training.subject).name)()), wording, cx);
    match session.phase {
        Phase::Wrong(..) => screen.gap().line(match training.last_change {
            0.. => text!(training_stays, level),
            _ if session.is_whole() => text!(training_easier_next_time, level),
            _ => text!(training_easier, level),
        }),
        Phase::Over => end(screen, training, cx),
        Phase::Dealing | Phase::Learning(..) | Phase::Asking(_) => screen,
    }
}

/// About the answer before this question.
fn feedback(training: &Training) -> Text {
    match (training.session.results.last(), training.last_change) {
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

    let others = Button::launch(&Launch::Train(None)).emoji("🎓").label(text!(training_others));
    screen
        .gap()
        .line(progress)
        .line(level_bar(level))
        .row([Button::again(text!(play_again)), others])
}
