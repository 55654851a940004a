//! How a game of Connect Four looks, from challenge to result.

use super::computer::Level;
use super::drawing::{Discs, column_buttons};
use super::reasons::Reason;
use super::replay;
use super::state::{
    Action, Colour, ConnectFour, End, Hint, Launch, OFFER_TIME, Phase, Rematch, Rival, TimeControl,
};
use crate::engine::{
    Button, EndReason, Ending, Game, LEVEL_MAX, Outcome, Page, Press, Screen, Seat, Style, Tone,
    ViewContext,
};
use crate::games::rules_page;
use crate::text::{Text, text};
use crate::time::Span;

/// The public page that 📣 posts.
pub(super) const REPLAY: Page = 0;

impl Colour {
    pub fn name(self) -> Text {
        match self {
            Self::Red => text!(colour_red),
            Self::Yellow => text!(colour_yellow),
        }
    }
}

impl Level {
    pub fn name(self) -> Text {
        match self {
            Self::Easy => text!(level_easy),
            Self::Medium => text!(level_medium),
            Self::Hard => text!(level_hard),
            Self::Perfect => text!(level_perfect),
            Self::Adaptive => text!(level_adaptive),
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
            let (host, guest) = (cx.name(Seat::HOST), cx.name(Seat::GUEST));
            let is_direct = cx.players.len() > 1;
            let screen = screen.tone(Tone::Grey).line(match by {
                Some(Seat::HOST) if is_direct => text!(challenge_withdrawn_direct, host, guest),
                None if is_direct => text!(challenge_lapsed_direct, host, guest),
                Some(Seat::HOST) => text!(challenge_withdrawn, host),
                Some(_) => text!(challenge_declined, host, guest),
                None => text!(challenge_lapsed, host),
            });
            if !game.offers_a_day(cx.players) {
                return screen;
            }
            screen
                .line(text!(challenge_day_offer))
                .row([Button::again(text!(challenge_wait_a_day)).emoji("⏳")])
        }
        Phase::Playing { .. } => playing(screen, game, cx),
        Phase::Finished { rematch, .. } => finished(screen, game, cx, rematch),
    }
}

pub(super) fn name(game: &ConnectFour, cx: &ViewContext, seat: Seat) -> Text {
    match (game.rival, seat) {
        (Rival::Computer(level), Seat::GUEST) => text!(computer_player, level = level.name()),
        _ => cx.name(seat),
    }
}

/// A player's name, cut short for a line that must not wrap on a phone.
pub(super) fn short_name(game: &ConnectFour, cx: &ViewContext, seat: Seat) -> Text {
    match (game.rival, seat) {
        (Rival::Computer(_), Seat::GUEST) => name(game, cx, seat),
        _ => cx.short_name(seat),
    }
}

pub(super) fn disc(game: &ConnectFour, cx: &ViewContext, seat: Seat) -> Text {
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
        .lines(cx.head_to_head_line())
        .lines(clock)
        .deadline_line(cx.clock, cx.now, |when| text!(challenge_lapses, when))
        .row([accept, decline].into_iter().chain(open.then_some(computer)))
}

fn players(game: &ConnectFour, cx: &ViewContext) -> Text {
    let (red, yellow) = (game.red, game.red.other());
    let [red_disc, yellow_disc] = [red, yellow].map(|seat| disc(game, cx, seat));
    let [red, yellow] = [red, yellow].map(|seat| name(game, cx, seat));
    text!(board_players, red_disc, red, yellow_disc, yellow)
}

fn board(screen: Screen, game: &ConnectFour, cx: &ViewContext) -> Screen {
    screen.line(players(game, cx)).line(rematch_score(game, cx).unwrap_or(Text::BLANK)).lines(
        Discs::new(cx.shapes())
            .grid_with_rings(&game.moves, hints_reason(game).map_or(0, |reason| reason.cells)),
    )
}

fn rematch_score(game: &ConnectFour, cx: &ViewContext) -> Option<Text> {
    let (wins, seats) = (game.earlier_wins?, [game.red, game.red.other()]);
    let [red_disc, yellow_disc] = seats.map(|seat| disc(game, cx, seat));
    let [red, yellow] = seats.map(|seat| wins[usize::from(seat != Seat::HOST)]);
    Some(text!(board_rematch_score, red_disc, red, yellow_disc, yellow))
}

/// In words, for a screen reader and for whoever has been away. An empty board has the aim of the game.
fn last_move_line(game: &ConnectFour, cx: &ViewContext) -> Text {
    let Some(column) = game.moves.columns().last() else { return text!(board_first_move) };
    let player = short_name(game, cx, game.to_move().other());
    text!(board_last_move, player, column = column.number())
}

/// The lines of the ratings, if there are any, have said already who played which colour.
fn final_board(screen: Screen, game: &ConnectFour, cx: &ViewContext) -> Screen {
    let screen = screen.lines((ratings(game, cx).count() < 2).then(|| players(game, cx)));
    screen.lines(Discs::new(cx.shapes()).grid(&game.moves))
}

fn hints_reason(game: &ConnectFour) -> Option<Reason> {
    match game.coaching.hint? {
        Hint::Best(column) | Hint::Unsolved(column) => {
            Reason::in_favour(game.moves.position(), column)
        }
        Hint::Wanted => None,
    }
}

/// Goes under a hint. A game against the computer always has this line, so that no button moves.
fn reason_line(game: &ConnectFour, cx: &ViewContext) -> Text {
    match (hints_reason(game), game.coaching.hint) {
        _ if cx.question.is_some() => Text::BLANK,
        (Some(reason), _) => reason.text(&game.moves, Discs::new(cx.shapes())),
        (None, Some(Hint::Best(_))) => text!(reason_best_play),
        (None, Some(Hint::Unsolved(_))) => text!(reason_lasts),
        (None, _) => why_uncounted(game).unwrap_or(Text::BLANK),
    }
}

fn playing(screen: Screen, game: &ConnectFour, cx: &ViewContext) -> Screen {
    let (disc, player) = (disc(game, cx, game.to_move()), short_name(game, cx, game.to_move()));
    let status = match game.thinker() {
        Some(_) => text!(board_thinking, disc, player),
        None => text!(board_to_move, disc, player),
    };
    let news = game.coaching.hint.map_or_else(|| last_move_line(game, cx), hint_line);
    let screen = board(screen, game, cx)
        .tone(if game.to_move() == game.red { Tone::Red } else { Tone::Yellow })
        .line(cx.flag_line().unwrap_or(news))
        .lines(matches!(game.rival, Rival::Computer(_)).then(|| reason_line(game, cx)))
        .line(status);
    let discs = game.moves.count();
    let screen = column_buttons(screen, &game.moves, |column| Action::Drop(discs, column));
    if let Rival::Person(_) = game.rival {
        return screen
            .deadline_line(cx.clock, cx.now, |when| text!(board_time, when))
            .row([rules_page::button(&Action::Rules), cx.flag_button()]);
    }
    let hint = Button::action(&Action::Hint(discs)).emoji("💡").label(text!(hint));
    let take_back = Button::action(&Action::TakeBack(discs)).emoji("↩️").label(text!(take_back));
    screen.row([
        hint.disabled_if(game.thinker().is_some()),
        take_back.disabled_if(game.before_last_move().is_none()),
        rules_page::button(&Action::Rules),
        cx.flag_button(),
    ])
}

fn why_uncounted(game: &ConnectFour) -> Option<Text> {
    if game.coaching.is_practice() {
        Some(text!(practice))
    } else {
        game.coaching.is_used.then(|| text!(coached))
    }
}

fn hint_line(hint: Hint) -> Text {
    match hint {
        Hint::Wanted => text!(hint_wanted),
        Hint::Best(column) => text!(hint_best, column = column.number()),
        Hint::Unsolved(column) => text!(hint_unsolved, column = column.number()),
    }
}

pub(super) fn replay(game: &ConnectFour, cx: &ViewContext) -> Screen {
    let review = Button::new(&Press::Elsewhere(Action::Review)).emoji("🔍").label(text!(review));
    let mut picture = replay::attachment(&game.moves, Discs::new(cx.shapes()));
    if let Some(caption) = &mut picture.caption {
        caption.stand_in = Discs::new(cx.shapes()).grid(&game.moves);
    }
    Screen::new(text!(replay_title))
        .lines(result(game, cx))
        .line(players(game, cx))
        .line(text!(replay_moves, moves = format!("`{}`", String::from(game.moves.clone()))))
        .row([review])
        .attach([picture])
}

fn finished(screen: Screen, game: &ConnectFour, cx: &ViewContext, rematch: Rematch) -> Screen {
    let review = Button::action(&Action::Review).emoji("🔍").label(text!(review));
    let replay = Button::action(&Action::Replay).emoji("🎞️").label(text!(replay_button));
    let review = match game.rival {
        _ if !game.can_be_reviewed() => Vec::new(),
        Rival::Person(_) => vec![review, replay],
        Rival::Computer(_) => vec![review],
    };
    let screen = screen.tone(if game.outcome().is_some() { Tone::Green } else { Tone::Grey });
    let is_early =
        game.ended_early() && game.outcome().is_some() && matches!(game.rival, Rival::Person(_));
    let early = is_early.then(|| {
        if ratings(game, cx).next().is_some() { text!(end_early) } else { text!(end_early_unrated) }
    });
    let stars = [Seat::HOST, Seat::GUEST]
        .into_iter()
        .filter_map(|seat| Some(Text::joined([disc(game, cx, seat), cx.stars_line(seat)?], " ")));
    let result = result(game, cx)
        .into_iter()
        .chain(ratings(game, cx))
        .chain(stars)
        .chain(cx.head_to_head_line())
        .chain(early)
        .chain(cx.figures.results.iter().any(|result| result.is_capped).then(|| text!(end_capped)));
    let asked = match rematch {
        Rematch::Started => return screen.lines(result).line(text!(rematch_started)).row(review),
        Rematch::Expired => Some(text!(rematch_expired)),
        // An offer from an earlier release has had no alarm to end it.
        Rematch::Asked { at, .. } if cx.now > at + OFFER_TIME => Some(text!(rematch_expired)),
        Rematch::Asked { by, at } => Some(text!(
            rematch_asked,
            player = cx.name(by),
            when = Text::time_of_day(Span::starting(at, OFFER_TIME))
        )),
        Rematch::Never => {
            let paused = match game.ending() {
                Ending::Absent(seat) => Some(text!(end_paused, player = cx.name(seat))),
                _ => None,
            };
            return final_board(screen.lines(result).gap(), game, cx)
                .gap()
                .line(paused.unwrap_or(text!(end_paired)))
                .row(review);
        }
        Rematch::Unasked => None,
    };
    let again = Button::again(match game.rival {
        Rival::Person(_) => text!(rematch),
        Rival::Computer(_) => text!(play_again),
    });
    let next_strength = game.outcome_against_adaptive().map(|_| {
        let strength = cx.figures.levels.of(&super::adaptive::SKILL);
        text!(adaptive_next, strength, strengths = LEVEL_MAX)
    });
    let offers_adaptive =
        cx.figures.form == [Outcome::Loss; 3] && game.rival != Rival::Computer(Level::Adaptive);
    let adaptive = Button::launch_privately_if(cx.is_private, &Launch::Computer)
        .emoji("🤖")
        .label(Level::Adaptive.name());
    final_board(screen.lines(result).gap(), game, cx)
        .gap()
        .lines(asked.or(next_strength).or(offers_adaptive.then(|| text!(adaptive_offer))))
        .row([again].into_iter().chain(review))
        .row(offers_adaptive.then_some(adaptive))
}

fn result(game: &ConnectFour, cx: &ViewContext) -> Vec<Text> {
    let won_by =
        |seat: Seat| text!(end_win, disc = disc(game, cx, seat), player = name(game, cx, seat));
    let headline = match game.outcome() {
        Some(Outcome::Win) => won_by(Seat::HOST),
        Some(Outcome::Loss) => won_by(Seat::GUEST),
        Some(Outcome::Draw) => text!(end_draw),
        None => match game.ending() {
            Ending::Absent(loser) if game.is_paired => {
                text!(end_walkover, player = name(game, cx, loser.other()))
            }
            _ => text!(end_void),
        },
    };
    [headline].into_iter().chain(cause(game, cx)).chain(why_uncounted(game)).collect()
}

/// Why the game ended, if the board does not show that.
pub(super) fn cause(game: &ConnectFour, cx: &ViewContext) -> Option<Text> {
    let Phase::Finished { end, .. } = game.phase else { return None };
    match (end, game.rival) {
        (End::GaveUp { loser }, _) => Some(text!(end_gave_up, player = name(game, cx, loser))),
        (End::OutOfTime { loser }, Rival::Person(_)) => {
            Some(text!(end_out_of_time, player = name(game, cx, loser)))
        }
        (End::OutOfTime { .. }, Rival::Computer(_)) => Some(text!(end_left)),
        (End::Unseen, _) => Some(text!(end_unseen)),
        (End::Cancelled, _) => {
            (cx.end_reason == Some(EndReason::ClosedByParent)).then(|| text!(tournament_is_over))
        }
        (End::Connected { .. } | End::Full, _) => None,
    }
}

fn ratings(game: &ConnectFour, cx: &ViewContext) -> impl Iterator<Item = Text> {
    [Seat::HOST, Seat::GUEST].into_iter().filter_map(|seat| {
        let (before, after) = cx.figures.result(seat).rating?;
        let (before, after) = (before.round() as i64, after.round() as i64);
        let change = format!("{:+}", after - before);
        let line = text!(end_rating, player = short_name(game, cx, seat), rating = after, change);
        Some(Text::joined([disc(game, cx, seat), line], " "))
    })
}
