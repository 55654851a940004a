//! How a game of Connect Four is listed in `/games`.

use super::state::{Action, ConnectFour, DISCS_MIN, Phase, Rival};
use super::view::name;
use crate::engine::{Button, Outcome, Seat, Stakes, Summary, ViewContext};
use crate::text::{Text, text};

pub(super) fn summary(game: &ConnectFour, seat: Seat, cx: &ViewContext) -> Summary {
    let (opponent, when) = (name(game, cx, seat.other()), Text::time_of_day(cx.clock));
    let line = match (game.phase, game.rival) {
        (Phase::Challenge { open: true, .. }, _) => text!(brief_open_challenge, when),
        (Phase::Challenge { .. }, _) if seat == Seat::HOST => {
            text!(brief_challenge, opponent, when)
        }
        (Phase::Challenge { .. }, _) => text!(brief_challenged, opponent, when),
        (Phase::Playing { .. }, Rival::Computer(_)) if game.to_move() == seat => {
            text!(brief_your_move_untimed, opponent)
        }
        (Phase::Playing { .. }, Rival::Computer(_)) => text!(brief_thinking, opponent),
        (Phase::Playing { .. }, _) if game.to_move() == seat => {
            text!(brief_your_move, opponent, when)
        }
        (Phase::Playing { .. }, _) => text!(brief_their_move, opponent, when),
        (Phase::Finished { .. } | Phase::Unplayed { .. }, _) => {
            let discs = game.moves.count();
            match game.outcome().map(|host| if seat == Seat::HOST { host } else { host.reversed() })
            {
                Some(Outcome::Win) => text!(brief_won, opponent, discs),
                Some(Outcome::Loss) => text!(brief_lost, opponent, discs),
                Some(Outcome::Draw) => text!(brief_drew, opponent),
                None => text!(brief_void, opponent),
            }
        }
    };
    let line = match game.outcome() {
        Some(_) if game.coaching.is_practice() => text!(brief_practice, result = line),
        Some(_) if game.coaching.is_used => text!(brief_helped, result = line),
        Some(_) if cx.figures.result(seat).is_uncounted => text!(brief_uncounted, result = line),
        _ => line,
    };
    let review = game.can_be_reviewed().then(|| Button::action(&Action::Review).emoji("🔍"));
    Summary { cost: Some(cost(game, cx)), review, ..Summary::new(line) }
}

fn cost(game: &ConnectFour, cx: &ViewContext) -> Text {
    let is_second_early_ending =
        cx.figures.stakes == Stakes::RatedUnlessEarly && game.moves.count() < DISCS_MIN;
    let is_unrecorded = game.moves.count() < 2 || game.coaching.is_used || is_second_early_ending;
    match game.rival {
        _ if game.is_paired && is_unrecorded => text!(cost_of_unrated_pairing),
        _ if game.is_paired => text!(cost_of_pairing),
        _ if is_unrecorded => text!(cost_of_nothing),
        Rival::Person(_) if cx.figures.stakes == Stakes::Unrated => text!(cost_of_unrated_loss),
        Rival::Computer(level) => text!(cost_of_record, level = level.name()),
        Rival::Person(_) => text!(cost_of_rating),
    }
}
