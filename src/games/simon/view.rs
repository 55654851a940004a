//! How Simon looks. It never shows more than one pad of the sequence at a time.

use serde::Serialize;

use super::rules::{Action, Mode, Pad, Phase, Simon};
use crate::engine::{Button, Screen, Seat, Style, Tone, ViewContext};
use crate::text::{Text, text};

/// The most progress dots that fit a phone's line. A longer sequence is counted in figures alone.
const DOTS_MAX: usize = 12;

impl Mode {
    pub fn name(self) -> Text {
        match self {
            Self::Flash => text!(simon_flash),
            Self::Replay => text!(simon_replay),
            Self::Reverse => text!(simon_reverse),
        }
    }
}

impl Pad {
    pub fn emoji(self) -> &'static str {
        ["🔴", "🟡", "🟢", "🟣"][self as usize]
    }

    pub fn colour(self) -> Text {
        match self {
            Self::Red => text!(pad_red),
            Self::Yellow => text!(pad_yellow),
            Self::Green => text!(pad_green),
            Self::Purple => text!(pad_purple),
        }
    }
}

/// Every stage has the same lines and rows, so that the pads stay under the player's thumb.
struct Face {
    heading: Text,
    lit: Option<Pad>,
    cue: Option<Text>,
    lines: [Text; 2],
    button: Button,
}

pub(super) fn screen(game: &Simon, cx: &ViewContext) -> Screen {
    let player = cx.name(Seat::HOST);
    let (tone, face) = match game.phase {
        Phase::Ready => (Tone::Blue, ready(game, player)),
        Phase::Showing { step, restarted, .. } => {
            let progress = progress(step.saturating_add(1), game.level());
            let prompt = if restarted {
                text!(simon_watch_again, progress)
            } else {
                text!(simon_watch, progress)
            };
            (
                Tone::Blue,
                playing(
                    game,
                    cx,
                    game.sequence.get(..=step).unwrap_or_default(),
                    [prompt, text!(simon_locked)],
                ),
            )
        }
        Phase::Entering { entered } => {
            let progress = progress(entered, game.level());
            let prompt = match game.mode {
                Mode::Reverse => text!(simon_enter_reverse, progress),
                Mode::Flash | Mode::Replay => text!(simon_enter, progress),
            };
            // No other colour is named while the cue shows.
            let feedback = match game.pressed {
                Some(pad) if entered > 0 => {
                    text!(simon_pressed, pad = pad.emoji(), colour = pad.colour())
                }
                Some(_) => text!(simon_cleared, level = game.level().saturating_sub(1)),
                None => text!(simon_your_turn),
            };
            let shows_cue = entered == 0 && game.mode != Mode::Replay;
            let newest = if shows_cue { game.sequence.last() } else { None };
            (
                Tone::Blue,
                playing(game, cx, newest.map_or(&[], std::slice::from_ref), [prompt, feedback]),
            )
        }
        Phase::Missed { due } => {
            let why = text!(simon_missed, pad = due.emoji(), colour = due.colour());
            (Tone::Red, Face { lit: Some(due), ..ending(game, cx, why) })
        }
        Phase::GaveUp => (Tone::Grey, ending(game, cx, text!(simon_stopped, player))),
        Phase::Idled => (Tone::Grey, ending(game, cx, text!(simon_idled))),
    };
    let lamp = |pad: Pad| {
        if face.lit == Some(pad) { ["🟥", "🟨", "🟩", "🟪"][pad as usize] } else { "⬛" }
    };
    let lamps = |pads: [Pad; 2]| Text::from(pads.map(lamp).concat());
    let screen = Screen::new(match game.mode {
        Mode::Flash => text!(simon),
        mode => text!(simon_title, mode = mode.name()),
    })
    .tone(tone)
    .line(face.heading)
    .gap()
    .line(Text::joined([lamps([Pad::Red, Pad::Yellow])].into_iter().chain(face.cue), " "))
    .line(lamps([Pad::Green, Pad::Purple]))
    .gap()
    .lines(face.lines);
    let is_locked = !matches!(game.phase, Phase::Entering { .. });
    pad_buttons(screen, is_locked, |pad| Action::Pad(game.level(), pad)).row([face.button])
}

pub fn pad_buttons<A: Serialize>(
    screen: Screen,
    is_locked: bool,
    action: impl Fn(Pad) -> A,
) -> Screen {
    let button = |pad: Pad| {
        Button::action(&action(pad)).emoji(pad.emoji()).label(pad.colour()).disabled_if(is_locked)
    };
    screen.row([Pad::Red, Pad::Yellow].map(button)).row([Pad::Green, Pad::Purple].map(button))
}

fn ready(game: &Simon, player: Text) -> Face {
    let lines = match game.mode {
        Mode::Flash => [text!(simon_rule_one_new), text!(simon_rule_forwards)],
        Mode::Replay => [text!(simon_rule_all), text!(simon_rule_forwards)],
        Mode::Reverse => [text!(simon_rule_one_new), text!(simon_rule_backwards)],
    };
    let button =
        Button::action(&Action::Start).emoji("▶️").label(text!(start)).style(Style::Success);
    Face { heading: text!(simon_ready, player), lit: None, cue: None, lines, button }
}

/// The last of `shown` is lit.
fn playing(game: &Simon, cx: &ViewContext, shown: &[Pad], [prompt, feedback]: [Text; 2]) -> Face {
    let lit = shown.last().copied();
    let times = shown.iter().rev().take_while(|&&pad| Some(pad) == lit).count();
    let cue = lit.map(|pad| match times {
        1 => text!(simon_cue, pad = pad.emoji(), colour = pad.colour()),
        _ => text!(simon_cue_again, pad = pad.emoji(), colour = pad.colour(), times),
    });
    Face {
        heading: heading(game, cx),
        lit,
        cue,
        lines: [prompt, cx.flag_line().unwrap_or(feedback)],
        button: cx.flag_button(),
    }
}

fn heading(game: &Simon, cx: &ViewContext) -> Text {
    text!(simon_level, level = game.level().max(1), player = cx.name(Seat::HOST))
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
    let best =
        cx.player(Seat::HOST).best.map(|best| text!(personal_best, score = bold(best.points)));
    let score = if game.has_pressed() {
        Text::joined([score].into_iter().chain(best), " · ")
    } else {
        text!(simon_unscored)
    };
    Face {
        heading: heading(game, cx),
        lit: None,
        cue: None,
        lines: [why, score],
        button: Button::again(text!(play_again)),
    }
}
