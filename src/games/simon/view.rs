//! How Simon looks. It never shows more than one pad of the sequence at a time.

use serde::Serialize;

use super::pad::Pad;
use super::pieces::Lamp;
use super::state::{Action, Mode, Phase, Simon};
use crate::engine::{Button, Form, Reply, Screen, Seat, Style, Tone, ViewContext};
use crate::games::dare_button::dare_button;
use crate::games::endings::why_it_stopped;
use crate::games::rules_page;
use crate::text::{Text, text};

/// The most progress dots that fit a phone's line. A longer sequence is counted in figures alone.
const DOTS_MAX: usize = 10;

impl Mode {
    pub fn name(self) -> Text {
        match self {
            Self::Flash => text!(simon_flash),
            Self::Replay => text!(simon_replay),
            Self::Reverse => text!(simon_reverse),
        }
    }

    fn title(self) -> Text {
        match self {
            Self::Flash => text!(simon),
            mode => text!(simon_title, mode = mode.name()),
        }
    }

    /// What lights, and in which order to tap.
    fn rules(self) -> [Text; 2] {
        match self {
            Self::Flash => [text!(simon_rule_one_new), text!(simon_rule_forwards)],
            Self::Replay => [text!(simon_rule_all), text!(simon_rule_forwards)],
            Self::Reverse => [text!(simon_rule_one_new), text!(simon_rule_backwards)],
        }
    }
}

/// Every stage has the same lines and rows, so that the pads stay under the player's thumb.
struct Face {
    tone: Tone,
    lit: Option<(Pad, Lamp)>,
    lines: [Text; 4],
}

pub(super) fn screen(game: &Simon, cx: &ViewContext) -> Screen {
    let Face { tone, lit, lines: [first, second, third, last] } = face(game, cx);
    let lamp = |&pad: &Pad| {
        pad.lamp(lit.filter(|&(lit, _)| lit == pad).map_or(Lamp::Off, |(_, lamp)| lamp))
    };
    let screen = Screen::new(game.mode.title())
        .tone(tone)
        .large_emoji(Text::joined(
            Pad::ALL.chunks(2).map(|pads| pads.iter().map(lamp).collect()),
            "\n",
        ))
        .lines([first, second, third, cx.flag_line().unwrap_or(last)]);
    let is_locked = !matches!(game.phase, Phase::Entering { .. });
    pad_buttons(screen, is_locked, |pad| Action::Pad(game.level(), pad)).row(controls(game, cx))
}

pub(super) fn rules(game: &Simon) -> Reply {
    let common = [text!(simon_rule_mistake), text!(simon_rule_keyboard)];
    rules_page::answer(game.mode.title(), game.mode.rules().into_iter().chain(common))
}

fn controls(game: &Simon, cx: &ViewContext) -> Vec<Button> {
    if game.is_over() {
        return [Button::again(text!(play_again))]
            .into_iter()
            .chain(dare_button(game.leaderboard(), cx))
            .collect();
    }
    let start =
        Button::action(&Action::Start).emoji("▶️").label(text!(start)).style(Style::Success);
    let keyboard = Button::action(&Action::Keyboard).emoji("⌨️").label(text!(simon_type));
    vec![
        start.disabled_if(!matches!(game.phase, Phase::Ready | Phase::Paused)),
        keyboard.disabled_if(!game.takes_typing()),
        rules_page::button(&Action::Rules),
        cx.flag_button(),
    ]
}

fn face(game: &Simon, cx: &ViewContext) -> Face {
    match game.phase {
        Phase::Ready => ready(game, cx),
        Phase::Showing { step, restarted, .. } => {
            let progress = progress(step.saturating_add(1), game.level());
            let prompt = if restarted {
                text!(simon_watch_again, progress)
            } else {
                text!(simon_watch, progress)
            };
            playing(
                game,
                cx,
                game.sequence.get(..=step).unwrap_or_default(),
                prompt,
                text!(simon_locked),
            )
        }
        Phase::Entering { entered } => entering(game, cx, entered),
        Phase::Paused => {
            let lines = [
                heading(game, cx),
                text!(simon_dropped),
                text!(simon_slow_down),
                text!(simon_enter_again),
            ];
            Face { tone: Tone::Yellow, lit: None, lines }
        }
        Phase::Missed { due } => {
            let why = text!(simon_missed, pad = due.face(), colour = due.colour());
            Face { tone: Tone::Red, lit: Some((due, Lamp::Cue)), ..ending(game, cx, why) }
        }
        Phase::GaveUp => {
            let gave_up = text!(simon_stopped, player = cx.short_name(Seat::HOST));
            ending(game, cx, why_it_stopped(gave_up, cx))
        }
        Phase::Idled => ending(game, cx, text!(simon_idled)),
    }
}

fn entering(game: &Simon, cx: &ViewContext, entered: usize) -> Face {
    let progress = progress(entered, game.level());
    let prompt = match game.mode {
        Mode::Reverse => text!(simon_enter_reverse, progress),
        Mode::Flash | Mode::Replay => text!(simon_enter, progress),
    };
    // No other colour is named while the cue shows.
    let feedback = match game.pressed {
        Some(pad) if entered > 0 => text!(simon_pressed, pad = pad.face(), colour = pad.colour()),
        Some(_) if !game.is_forgiven => {
            text!(simon_cleared, level = game.level().saturating_sub(1))
        }
        _ => text!(simon_your_turn),
    };
    let shows_cue = entered == 0 && game.mode != Mode::Replay;
    let newest = if shows_cue { game.sequence.last() } else { None };
    let face = playing(game, cx, newest.map_or(&[], std::slice::from_ref), prompt, feedback);
    // The pad that clears a level stays dark, or it could be taken for the next level's cue.
    let pressed = game.pressed.filter(|_| entered > 0).map(|pad| (pad, Lamp::Pressed));
    Face { lit: face.lit.or(pressed), ..face }
}

pub(super) fn form(game: &Simon) -> Form {
    let (level, names) = (game.level(), [Pad::Red, Pad::Green, Pad::Yellow].map(Pad::colour));
    Form {
        title: match game.mode {
            Mode::Reverse => text!(simon_form_backwards, level),
            Mode::Flash | Mode::Replay => text!(simon_form_forwards, level),
        },
        label: text!(simon_form_label),
        placeholder: text!(simon_form_example, names = Text::joined(names, " ")),
        value: String::new(),
        request: Button::action(&Action::Typed(level)).request,
    }
}

fn pad_buttons<A: Serialize>(screen: Screen, is_locked: bool, action: impl Fn(Pad) -> A) -> Screen {
    let button = |pad: Pad| {
        Button::action(&action(pad)).piece(pad.face()).label(pad.colour()).disabled_if(is_locked)
    };
    screen.row([Pad::Red, Pad::Yellow].map(button)).row([Pad::Green, Pad::Purple].map(button))
}

fn ready(game: &Simon, cx: &ViewContext) -> Face {
    let [lights, order] = game.mode.rules();
    let greeting = text!(simon_ready, player = cx.short_name(Seat::HOST));
    Face { tone: Tone::Blue, lit: None, lines: [lights, order, Text::BLANK, greeting] }
}

/// The last of `shown` is lit.
fn playing(game: &Simon, cx: &ViewContext, shown: &[Pad], prompt: Text, feedback: Text) -> Face {
    let lit = shown.last().copied();
    let times = shown.iter().rev().take_while(|&&pad| Some(pad) == lit).count();
    let cue = lit.map(|pad| match times {
        1 => text!(simon_cue, pad = pad.face(), colour = pad.colour()),
        _ => text!(simon_cue_again, pad = pad.face(), colour = pad.colour(), times),
    });
    Face {
        tone: Tone::Blue,
        lit: lit.map(|pad| (pad, Lamp::Cue)),
        lines: [heading(game, cx), cue.unwrap_or(Text::BLANK), prompt, feedback],
    }
}

fn heading(game: &Simon, cx: &ViewContext) -> Text {
    text!(simon_level, level = game.level().max(1), player = cx.short_name(Seat::HOST))
}

pub fn progress(done: usize, total: usize) -> Text {
    if total > DOTS_MAX || done > total {
        return text!(simon_progress, done, total);
    }
    format!("{}{}", "●".repeat(done), "○".repeat(total - done)).into()
}

fn ending(game: &Simon, cx: &ViewContext, why: Text) -> Face {
    let bold = |points: i64| format!("**{points}**");
    let score = text!(score, score = bold(game.level() as i64));
    let best = cx.figures.best.map(|best| text!(personal_best, score = bold(best.points)));
    let score = if game.has_pressed() {
        Text::joined([score].into_iter().chain(best), " · ")
    } else {
        text!(simon_unscored)
    };
    Face {
        tone: Tone::Grey,
        lit: None,
        lines: [
            why,
            score,
            cx.stars_line(Seat::HOST).unwrap_or(Text::BLANK),
            cx.record_line().unwrap_or_else(|| heading(game, cx)),
        ],
    }
}
