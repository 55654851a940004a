//! How Simon looks. It never shows more than one pad of the sequence at a time.

use super::rules::{Action, Mode, Pad, Phase, Simon};
use crate::games::{Button, Scene, Screen, Seat, Style, Tone};

/// The most progress dots drawn. A longer sequence is counted in figures alone.
const DOTS_MAX: usize = 40;

impl Pad {
    fn emoji(self) -> &'static str {
        ["🔴", "🟡", "🟢", "🟣"][self as usize]
    }

    fn name(self) -> &'static str {
        ["Red", "Yellow", "Green", "Purple"][self as usize]
    }

    fn named(self) -> String {
        format!("{} {}", self.emoji(), self.name())
    }
}

pub(super) fn screen(game: &Simon, scene: &Scene) -> Screen {
    let screen = Screen::new(match game.mode {
        Mode::Flash => "Simon",
        Mode::Replay => "Simon · Replay",
        Mode::Reverse => "Simon · Reverse",
    });
    let player = scene.name(Seat::Host);
    match game.phase {
        Phase::Ready => screen
            .line(format!("**{player}**, press ▶️ when you're ready."))
            .line(match game.mode {
                Mode::Flash => "Each level lights one new pad. Remember them all, and enter them from the first.",
                Mode::Replay => "Each level plays the sequence with one more pad. Watch it, then enter it.",
                Mode::Reverse => "Each level lights one new pad. Remember them all, and enter them newest first.",
            })
            .row([Button::action(&Action::Start).emoji("▶️").label("Start").style(Style::Success)]),
        Phase::Showing { step, restarted, .. } => {
            let watch = if restarted { "There was a hitch, so once more" } else { "Watch" };
            let prompt = format!("{watch}: {}", progress(step.saturating_add(1), game.level()));
            level(screen, game, scene, game.sequence.get(step).copied(), &prompt)
        }
        Phase::Entering { entered } => {
            let lit = game.sequence.last().copied().filter(|_| entered == 0 && game.mode != Mode::Replay);
            let order = if game.mode == Mode::Reverse { "Enter newest first" } else { "Enter from the start" };
            level(screen, game, scene, lit, &format!("{order}: {}", progress(entered, game.level())))
        }
        Phase::Missed { due } => {
            let pressed = game.pressed.map(Pad::name).unwrap_or_default();
            let why = format!("💥 **{player}** pressed {pressed}, but {} was due.", due.named());
            ending(screen.tone(Tone::Red).line(why), game, scene)
        }
        Phase::GaveUp => ending(screen.tone(Tone::Grey).line(format!("🏳️ **{player}** stopped.")), game, scene),
        Phase::Idled => {
            ending(screen.tone(Tone::Grey).line(format!("⌛ **{player}** was away for ten minutes.")), game, scene)
        }
    }
}

/// Always the same number of lines, so that the pads stay under the player's thumb.
fn level(screen: Screen, game: &Simon, scene: &Scene, lit: Option<Pad>, prompt: &str) -> Screen {
    let watching = matches!(game.phase, Phase::Showing { .. });
    let pad = |pad: Pad| {
        Button::action(&Action::Pad(game.level(), pad))
            .emoji(pad.emoji())
            .label(pad.name())
            .disabled_if(watching)
    };
    let lamp = |pad: Pad| {
        if lit == Some(pad) { ["🟥", "🟨", "🟩", "🟪"][pad as usize] } else { "⬛" }
    };
    let cue = lit.map(|pad| format!(" 💡 {} **{}**", pad.emoji(), pad.name())).unwrap_or_default();
    let last_press = match (game.pressed, game.phase) {
        (Some(pad), Phase::Entering { entered: 1.. }) => format!("✓ {}", pad.named()),
        (Some(pad), _) => format!("✓ {} ended the last level", pad.named()),
        (None, Phase::Showing { .. }) => "The pads unlock after the last step".into(),
        (None, _) => "Your turn".into(),
    };
    screen
        .line(format!("**Level {}** · {}", game.level(), scene.name(Seat::Host)))
        .gap()
        .line(format!("{}{}{cue}", lamp(Pad::Red), lamp(Pad::Yellow)))
        .line(format!("{}{}", lamp(Pad::Green), lamp(Pad::Purple)))
        .gap()
        .line(prompt)
        .line(scene.flag_line().unwrap_or(last_press))
        .row([pad(Pad::Red), pad(Pad::Yellow)])
        .row([pad(Pad::Green), pad(Pad::Purple)])
        .row([scene.flag_button()])
}

fn progress(done: usize, total: usize) -> String {
    if total > DOTS_MAX || done > total {
        return format!("{done} of {total}");
    }
    format!("{}{}", "●".repeat(done), "○".repeat(total - done))
}

fn ending(screen: Screen, game: &Simon, scene: &Scene) -> Screen {
    let score = match game.level() {
        0 => "The run never started, so it isn't scored.".into(),
        level => format!("Score: **{level}**"),
    };
    let best = scene.summary.best.map(|best| format!("Personal best: **{}**", best.points));
    screen.line(score).lines(best).row([Button::again("Play again")])
}
