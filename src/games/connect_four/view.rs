//! How a game of Connect Four looks, from challenge to result.

use super::drawing::{Discs, column_buttons};
use super::rules::{Action, ConnectFour, End, Phase, Rematch, Rival};
use crate::games::{Button, Game, Outcome, Scene, Screen, Seat, Style, Tone, countdown};

pub(super) fn screen(game: &ConnectFour, scene: &Scene) -> Screen {
    let screen = Screen::new(ConnectFour::NAME);
    let (host, guest) = (scene.name(Seat::Host), scene.name(Seat::Guest));
    match game.phase {
        Phase::Challenge { open, .. } => challenge(screen, game, scene, open),
        Phase::Unplayed { by } => screen.tone(Tone::Grey).line(match by {
            Some(Seat::Host) => format!("**{host}** withdrew the challenge."),
            Some(Seat::Guest) => format!("**{guest}** declined the challenge from **{host}**."),
            None => format!("The challenge from **{host}** lapsed."),
        }),
        Phase::Playing { .. } => playing(screen, game, scene),
        Phase::Finished { end, rematch } => finished(screen, game, scene, end, rematch),
    }
}

pub(super) fn name(game: &ConnectFour, scene: &Scene, seat: Seat) -> String {
    match (game.rival, seat) {
        (Rival::Computer(level), Seat::Guest) => format!("Computer ({level:?})"),
        _ => scene.name(seat).to_string(),
    }
}

/// A seat's disc and name.
pub(super) fn player(game: &ConnectFour, scene: &Scene, seat: Seat) -> String {
    let disc = Discs::new(scene.shapes).of_mover_after(usize::from(seat != game.red));
    format!("{disc} **{}**", name(game, scene, seat))
}

fn challenge(screen: Screen, game: &ConnectFour, scene: &Scene, open: bool) -> Screen {
    let (host, guest) = (scene.name(Seat::Host), scene.name(Seat::Guest));
    let pace = match game.rival {
        Rival::Person(clock) => clock.name(),
        Rival::Computer(_) => "Any time",
    };
    let accept = Button::action(&Action::Accept).emoji("✅").label("Accept").style(Style::Success);
    let decline = Button::action(&Action::Decline).emoji("❌").label(if open {
        "Withdraw"
    } else {
        "Decline"
    });
    let computer = open.then(|| Button::action(&Action::Computer).emoji("🤖").label("Computer"));
    screen
        .line(match open {
            true => format!("**{host}** wants a game. Anyone can accept."),
            false => format!("**{host}** challenges **{guest}**."),
        })
        .line(format!("{pace} a move.\nThe challenge lapses {}.", scene.countdown()))
        .row([accept, decline].into_iter().chain(computer))
}

fn board(screen: Screen, game: &ConnectFour, scene: &Scene) -> Screen {
    screen
        .line(format!(
            "{} vs {}",
            player(game, scene, game.red),
            player(game, scene, game.red.other())
        ))
        .gap()
        .lines(Discs::new(scene.shapes).grid(&game.moves))
        .gap()
}

fn playing(screen: Screen, game: &ConnectFour, scene: &Scene) -> Screen {
    let mover = player(game, scene, game.to_move());
    let status = match (game.thinker(), game.rival) {
        (Some(_), _) => format!("{mover} is thinking…"),
        (None, Rival::Computer(_)) => format!("{mover} to move"),
        (None, Rival::Person(_)) => {
            format!("{mover} to move\n⏳ Time runs out {}", scene.countdown())
        }
    };
    let tone = if game.to_move() == game.red { Tone::Red } else { Tone::Yellow };
    let screen = board(screen, game, scene).tone(tone).line(status).lines(scene.flag_line());
    column_buttons(screen, &game.moves, |column| Action::Drop(game.moves.count(), column))
        .row([scene.flag_button()])
}

fn finished(
    screen: Screen,
    game: &ConnectFour,
    scene: &Scene,
    end: End,
    rematch: Rematch,
) -> Screen {
    let review =
        game.can_be_reviewed().then(|| Button::action(&Action::Review).emoji("🔍").label("Review"));
    let screen = screen.tone(if game.outcome().is_some() { Tone::Green } else { Tone::Grey });
    let result = result(game, scene, end);
    let asked = match rematch {
        Rematch::Started => return screen.lines(result).line("The rematch is below.").row(review),
        Rematch::Asked { by, at } => Some(format!(
            "🔁 {} asked for a rematch {}. The offer stands for 10 minutes.",
            scene.name(by),
            countdown(at)
        )),
        Rematch::Unasked => None,
    };
    let again = Button::again(if matches!(game.rival, Rival::Person(_)) {
        "Rematch"
    } else {
        "Play again"
    });
    board(screen, game, scene).lines(result).lines(asked).row([again].into_iter().chain(review))
}

fn result(game: &ConnectFour, scene: &Scene, end: End) -> Vec<String> {
    let name = |seat| name(game, scene, seat);
    let headline = match game.outcome() {
        Some(Outcome::Win) => format!("🏆 {} wins!", player(game, scene, Seat::Host)),
        Some(Outcome::Loss) => format!("🏆 {} wins!", player(game, scene, Seat::Guest)),
        Some(Outcome::Draw) => "🤝 A draw: the board is full.".into(),
        None => "This game is void, and doesn't count.".into(),
    };
    let cause = match (end, game.rival) {
        (End::GaveUp { loser }, _) => Some(format!("🏳️ {} gave up.", name(loser))),
        (End::OutOfTime { loser }, Rival::Person(_)) => {
            Some(format!("⌛ {} ran out of time.", name(loser)))
        }
        (End::OutOfTime { .. }, Rival::Computer(_)) => Some("⌛ It was left for a day.".into()),
        (End::Connected { .. } | End::Full, _) => None,
    };
    let ratings = Seat::BOTH.into_iter().filter_map(|seat| {
        let (before, after) = scene.summary.ratings[seat.index()]?;
        Some(format!(
            "{}: rating {:.0} ({:+})",
            name(seat),
            after.round(),
            (after.round() - before.round()) as i64
        ))
    });
    [headline].into_iter().chain(cause).chain(ratings).collect()
}
