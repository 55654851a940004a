//! How a game of Connect Four looks, from challenge to result.

use super::computer::Level;
use super::drawing::{Discs, column_buttons};
use super::rules::{Action, ConnectFour, End, Phase, Rematch, Rival, TimeControl};
use crate::engine::{Button, Game, Outcome, Screen, Seat, Style, Tone, ViewContext};
use crate::text::{Text, text};

impl Level {
    pub fn name(self) -> Text {
        match self {
            Self::Easy => text!(level_easy),
            Self::Medium => text!(level_medium),
            Self::Hard => text!(level_hard),
            Self::Perfect => text!(level_perfect),
        }
    }
}

impl TimeControl {
    pub fn name(self) -> Text {
        match self {
            Self::ThirtySeconds => text!(clock_thirty_seconds),
            Self::FiveMinutes => text!(clock_five_minutes),
            Self::Hour => text!(clock_hour),
            Self::Day => text!(clock_day),
        }
    }
}

pub(super) fn screen(game: &ConnectFour, cx: &ViewContext) -> Screen {
    let screen = Screen::new(ConnectFour::name());
    match game.phase {
        Phase::Challenge { open, .. } => challenge(screen, game, cx, open),
        Phase::Unplayed { by } => {
            let host = cx.name(Seat::HOST);
            screen.tone(Tone::Grey).line(match by {
                Some(Seat::HOST) => text!(challenge_withdrawn, host),
                Some(seat) => text!(challenge_declined, host, guest = cx.name(seat)),
                None => text!(challenge_lapsed, host),
            })
        }
        Phase::Playing { .. } => playing(screen, game, cx),
        Phase::Finished { end, rematch } => finished(screen, game, cx, end, rematch),
    }
}

pub(super) fn name(game: &ConnectFour, cx: &ViewContext, seat: Seat) -> Text {
    match (game.rival, seat) {
        (Rival::Computer(level), Seat::GUEST) => text!(computer_player, level = level.name()),
        _ => cx.name(seat),
    }
}

pub(super) fn disc(game: &ConnectFour, cx: &ViewContext, seat: Seat) -> &'static str {
    Discs::new(cx.shapes()).of_mover_after(usize::from(seat != game.red))
}

fn challenge(screen: Screen, game: &ConnectFour, cx: &ViewContext, open: bool) -> Screen {
    let host = cx.name(Seat::HOST);
    let (headline, refuse) = if open {
        (text!(challenge_open, host), text!(challenge_withdraw))
    } else {
        (text!(challenge_direct, host, guest = cx.name(Seat::GUEST)), text!(challenge_decline))
    };
    let clock = match game.rival {
        Rival::Person(control) => Some(text!(challenge_clock, clock = control.name())),
        Rival::Computer(_) => None,
    };
    let accept = Button::action(&Action::Accept)
        .emoji("✅")
        .label(text!(challenge_accept))
        .style(Style::Success);
    let decline = Button::action(&Action::Decline).emoji("❌").label(refuse);
    let computer = Button::action(&Action::Computer).emoji("🤖").label(text!(challenge_computer));
    screen
        .line(headline)
        .lines(clock)
        .line(text!(challenge_lapses, countdown = cx.countdown()))
        .row([accept, decline].into_iter().chain(open.then_some(computer)))
}

fn board(screen: Screen, game: &ConnectFour, cx: &ViewContext) -> Screen {
    let (red, yellow) = (game.red, game.red.other());
    screen
        .line(text!(
            board_players,
            red_disc = disc(game, cx, red),
            red = name(game, cx, red),
            yellow_disc = disc(game, cx, yellow),
            yellow = name(game, cx, yellow),
        ))
        .gap()
        .lines(Discs::new(cx.shapes()).grid(&game.moves))
        .gap()
}

fn playing(screen: Screen, game: &ConnectFour, cx: &ViewContext) -> Screen {
    let (disc, player) = (disc(game, cx, game.to_move()), name(game, cx, game.to_move()));
    let status = match game.thinker() {
        Some(_) => text!(board_thinking, disc, player),
        None => text!(board_to_move, disc, player),
    };
    let is_timed = matches!(game.rival, Rival::Person(_));
    let screen = board(screen, game, cx)
        .tone(if game.to_move() == game.red { Tone::Red } else { Tone::Yellow })
        .line(status)
        .lines(is_timed.then(|| text!(board_time, countdown = cx.countdown())))
        .lines(cx.flag_line());
    column_buttons(screen, &game.moves, |column| Action::Drop(game.moves.count(), column))
        .row([cx.flag_button()])
}

fn finished(
    screen: Screen,
    game: &ConnectFour,
    cx: &ViewContext,
    end: End,
    rematch: Rematch,
) -> Screen {
    let review = Button::action(&Action::Review).emoji("🔍").label(text!(review));
    let review = game.can_be_reviewed().then_some(review);
    let screen = screen.tone(if game.outcome().is_some() { Tone::Green } else { Tone::Grey });
    let result = result(game, cx, end);
    let asked = match rematch {
        Rematch::Started => return screen.lines(result).line(text!(rematch_started)).row(review),
        Rematch::Asked { by, at } => {
            Some(text!(rematch_asked, player = cx.name(by), countdown = Text::countdown(at)))
        }
        Rematch::Unasked => None,
    };
    let again = Button::again(match game.rival {
        Rival::Person(_) => text!(rematch),
        Rival::Computer(_) => text!(play_again),
    });
    board(screen, game, cx).lines(result).lines(asked).row([again].into_iter().chain(review))
}

fn result(game: &ConnectFour, cx: &ViewContext, end: End) -> Vec<Text> {
    let name = |seat: Seat| name(game, cx, seat);
    let won_by = |seat: Seat| text!(end_win, disc = disc(game, cx, seat), player = name(seat));
    let headline = match game.outcome() {
        Some(Outcome::Win) => won_by(Seat::HOST),
        Some(Outcome::Loss) => won_by(Seat::GUEST),
        Some(Outcome::Draw) => text!(end_draw),
        None => text!(end_void),
    };
    let cause = match (end, game.rival) {
        (End::GaveUp { loser }, _) => Some(text!(end_gave_up, player = name(loser))),
        (End::OutOfTime { loser }, Rival::Person(_)) => {
            Some(text!(end_out_of_time, player = name(loser)))
        }
        (End::OutOfTime { .. }, Rival::Computer(_)) => Some(text!(end_left)),
        (End::Unseen, _) => Some(text!(end_unseen)),
        (End::Connected { .. } | End::Full, _) => None,
    };
    let ratings = [Seat::HOST, Seat::GUEST].into_iter().filter_map(|seat| {
        let (before, after) = cx.player(seat).rating?;
        let (before, after) = (before.round() as i64, after.round() as i64);
        Some(text!(
            end_rating,
            player = name(seat),
            rating = after,
            change = format!("{:+}", after - before)
        ))
    });
    [headline].into_iter().chain(cause).chain(ratings).collect()
}
