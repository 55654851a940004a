//! How Simon looks. It never shows more than one pad of the sequence at a time.

use super::rules::{Action, Mode, Pad, Phase, Simon};
use crate::engine::{Button, Screen, Seat, Style, Tone, ViewContext};
use crate::text::{Text, text};

/// The most progress dots drawn. A longer sequence is counted in figures alone.
const DOTS_MAX: usize = 40;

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
    fn emoji(self) -> &'static str {
        ["🔴", "🟡", "🟢", "🟣"][self as usize]
    }

    fn colour(self) -> Text {
        match self {
            Self::Red => text!(pad_red),
            Self::Yellow => text!(pad_yellow),
            Self::Green => text!(pad_green),
            Self::Purple => text!(pad_purple),
        }
    }
}

pub(super) fn screen(game: &Simon, cx: &ViewContext) -> Screen {
    let screen = Screen::new(match game.mode {
        Mode::Flash => text!(simon),
        mode => text!(simon_title, mode = mode.name()),
    });
    let player = cx.name(Seat::HOST);
    match game.phase {
        Phase::Ready => screen
            .line(text!(simon_ready, player))
            .line(match game.mode {
                Mode::Flash => text!(simon_rule_flash),
                Mode::Replay => text!(simon_rule_replay),
                Mode::Reverse => text!(simon_rule_reverse),
            })
            .row([Button::action(&Action::Start)
                .emoji("▶️")
                .label(text!(simon_start))
                .style(Style::Success)]),
        Phase::Showing { step, restarted, .. } => {
            let progress = progress(step.saturating_add(1), game.level());
            let prompt = if restarted {
                text!(simon_watch_again, progress)
            } else {
                text!(simon_watch, progress)
            };
            level(screen, game, cx, game.sequence.get(step).copied(), prompt)
        }
        Phase::Entering { entered } => {
            let is_lit = entered == 0 && game.mode != Mode::Replay;
            let lit = if is_lit { game.sequence.last().copied() } else { None };
            let progress = progress(entered, game.level());
            let prompt = match game.mode {
                Mode::Reverse => text!(simon_enter_reverse, progress),
                Mode::Flash | Mode::Replay => text!(simon_enter, progress),
            };
            level(screen, game, cx, lit, prompt)
        }
        Phase::Missed { due } => {
            let pressed = game.pressed.map_or(Text::BLANK, Pad::colour);
            let why =
                text!(simon_missed, player, pressed, pad = due.emoji(), colour = due.colour());
            ending(screen.tone(Tone::Red).line(why), game, cx)
        }
        Phase::GaveUp => {
            ending(screen.tone(Tone::Grey).line(text!(simon_stopped, player)), game, cx)
        }
        Phase::Idled => ending(screen.tone(Tone::Grey).line(text!(simon_idled, player)), game, cx),
    }
}

/// Always the same number of lines, so that the pads stay under the player's thumb.
fn level(screen: Screen, game: &Simon, cx: &ViewContext, lit: Option<Pad>, prompt: Text) -> Screen {
    let watching = matches!(game.phase, Phase::Showing { .. });
    let pad = |pad: Pad| {
        Button::action(&Action::Pad(game.level(), pad))
            .emoji(pad.emoji())
            .label(pad.colour())
            .disabled_if(watching)
    };
    let lamp = |pad: Pad| {
        if lit == Some(pad) { ["🟥", "🟨", "🟩", "🟪"][pad as usize] } else { "⬛" }
    };
    let lamps = |pads: [Pad; 2]| Text::from(pads.map(lamp).concat());
    let cue = lit.map(|pad| text!(simon_cue, pad = pad.emoji(), colour = pad.colour()));
    let last_press = match (game.pressed, game.phase) {
        (Some(pad), Phase::Entering { entered: 1.. }) => {
            text!(simon_pressed, pad = pad.emoji(), colour = pad.colour())
        }
        (Some(pad), _) => text!(simon_pressed_last, pad = pad.emoji(), colour = pad.colour()),
        (None, Phase::Showing { .. }) => text!(simon_locked),
        (None, _) => text!(simon_your_turn),
    };
    screen
        .line(text!(simon_level, level = game.level(), player = cx.name(Seat::HOST)))
        .gap()
        .line(Text::joined([lamps([Pad::Red, Pad::Yellow])].into_iter().chain(cue), " "))
        .line(lamps([Pad::Green, Pad::Purple]))
        .gap()
        .line(prompt)
        .line(cx.flag_line().unwrap_or(last_press))
        .row([pad(Pad::Red), pad(Pad::Yellow)])
        .row([pad(Pad::Green), pad(Pad::Purple)])
        .row([cx.flag_button()])
}

fn progress(done: usize, total: usize) -> Text {
    if total > DOTS_MAX || done > total {
        return text!(simon_progress, done, total);
    }
    format!("{}{}", "●".repeat(done), "○".repeat(total - done)).into()
}

fn ending(screen: Screen, game: &Simon, cx: &ViewContext) -> Screen {
    let score = match game.level() {
        0 => text!(simon_unscored),
        level => text!(score, score = format!("**{level}**")),
    };
    let best = cx.player(Seat::HOST).best;
    let best = best.map(|best| text!(personal_best, score = format!("**{}**", best.points)));
    screen.line(score).lines(best).row([Button::again(text!(play_again))])
}
