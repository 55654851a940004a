//! How a dare looks: its card, and one player's standing. Only a dare that is over shows its assignment.

use std::cmp::Reverse;

use super::state::{Action, Assignment, Dare, Entrant, Forfeit, Merit, Origin, Phase};
use crate::engine::{
    Button, Confirmed, Outcome, Press, Screen, Seat, Style, Tone, ViewContext, pictures, stopwatch,
};
use crate::games::connect_four::Discs;
use crate::games::podium::Ranked;
use crate::games::questions::Quiz;
use crate::games::simon::Pad;
use crate::games::tune_sleuth::SingleTune;
use crate::text::{Text, text};

const LINES_MAX: usize = 10;
/// The lines of standings that fit above a puzzle's solution, or under a finished attempt.
const LINES_BESIDE_A_BOARD: usize = 3;
const LINES_UNDER_A_PICTURE: usize = 8;
const PAGE_LINES: usize = 12;
const NAMED_MAX: usize = 6;
const PADS_MAX: u64 = 40;

fn title(dare: &Dare) -> Screen {
    Screen::new(text!(dare_title, game = dare.assignment.name()))
}

fn describe(dare: &Dare, (points, Reverse(checks), Reverse(seconds)): Merit) -> Text {
    match dare.assignment {
        Assignment::Simon(..) => text!(dare_level, level = points.saturating_add(1)),
        Assignment::Puzzles(..) => text!(dare_solved, solved = points),
        Assignment::Quiz { .. } if checks > 0 => text!(dare_right_unfinished, right = points),
        Assignment::Quiz { .. } => {
            text!(
                dare_right,
                right = points,
                questions = Quiz::QUESTIONS,
                time = stopwatch(seconds.into())
            )
        }
        Assignment::Tune { .. } | Assignment::Composed(_) if points == 0 => text!(dare_not_found),
        Assignment::Tune { .. } | Assignment::Composed(_) => {
            text!(dare_checks, checks, time = stopwatch(seconds.into()))
        }
    }
}

fn line(dare: &Dare, place: &Ranked<Merit>, cx: &ViewContext) -> Text {
    place.final_line(describe(dare, place.score), dare.has_medals() && place.score.0 > 0, cx)
}

fn table(dare: &Dare, lines: usize, cx: &ViewContext) -> Vec<Text> {
    let standings = dare.standings();
    let count = standings.len().saturating_sub(lines);
    let more = (count > 0).then(|| text!(event_more, count));
    standings.iter().take(lines).map(|place| line(dare, place, cx)).chain(more).collect()
}

fn standings_button() -> Button {
    Button::action(&Action::Standings).emoji("📊").label(text!(event_my_rank))
}

pub fn card(dare: &Dare, cx: &ViewContext) -> Screen {
    if dare.phase == Phase::Over {
        return closed_card(dare, cx);
    }
    let host = cx.name(Seat::HOST);
    let headline = match &dare.assignment {
        Assignment::Composed(tune) => text!(dare_composed, host, notes = tune.notes()),
        _ if dare.is_duel => text!(dare_direct, host, guest = cx.name(Seat::GUEST)),
        _ => match dare.origin {
            Origin::Member => text!(dare_open, host),
            Origin::Schedule => text!(dare_scheduled),
            Origin::LoneEvent => text!(dare_in_place_of_event),
        },
    };
    let rule = match dare.assignment {
        Assignment::Simon(..) => text!(dare_rule_simon),
        Assignment::Tune { .. } | Assignment::Composed(_) => text!(dare_rule_tune),
        Assignment::Puzzles(..) => text!(dare_rule_puzzles),
        Assignment::Quiz { .. } => text!(dare_rule_quiz, questions = Quiz::QUESTIONS),
    };
    let playing = dare.playing();
    let names = playing.iter().rev().take(NAMED_MAX).map(|&seat| cx.short_name(seat));
    let names = Text::joined(names.chain((playing.len() > NAMED_MAX).then(|| "…".into())), ", ");
    let is_untouched = playing.is_empty() && dare.standings().is_empty();
    let when = Text::date_and_time(dare.closes);
    title(dare)
        .lines([headline, rule])
        .lines(cx.head_to_head_line())
        .gap()
        .lines(table(dare, LINES_MAX, cx))
        .lines((!playing.is_empty()).then(|| text!(dare_playing, count = playing.len(), names)))
        .lines(is_untouched.then(|| text!(dare_nobody_yet)))
        .gap()
        .lines((dare.phase == Phase::Open).then(|| text!(dare_how)))
        .line(match dare.phase {
            Phase::Open if dare.awaits_host() => {
                text!(dare_awaits_host, host = cx.name(Seat::HOST), when)
            }
            Phase::Open if dare.is_duel => text!(dare_duel_closes, when),
            Phase::Open => text!(dare_closes, when),
            _ => text!(dare_closing),
        })
        .row([
            Button::action(&Action::Play)
                .emoji("▶️")
                .label(text!(dare_play))
                .style(Style::Success)
                .disabled_if(dare.phase != Phase::Open),
            standings_button(),
            if dare.can_be_declined() {
                Button::action(&Action::Decline).emoji("❌")
            } else {
                Button::action(&Action::AskToEnd).emoji("🏳️").disabled_if(dare.phase != Phase::Open)
            },
        ])
}

/// Says how the dare ended, unless its first line of standings does.
fn verdict(dare: &Dare, cx: &ViewContext) -> Option<Text> {
    match dare.standings().len() {
        _ if dare.is_declined => Some(text!(dare_declined, guest = cx.name(Seat::GUEST))),
        _ if dare.is_called_off => Some(text!(event_called_off)),
        _ if let Some(forfeit) = dare.forfeit => {
            let (winner, loser) = (cx.name(forfeit.loser().other()), cx.name(forfeit.loser()));
            let cause = match forfeit {
                Forfeit::GaveUp(_) => text!(end_gave_up, player = loser),
                Forfeit::HostNeverPlayed => text!(dare_never_played, player = loser),
            };
            Some(Text::joined([text!(dare_won, player = winner), cause], "\n"))
        }
        0 => Some(text!(dare_nobody_played)),
        _ if !dare.is_decided() => Some(text!(dare_only_one)),
        _ if dare.outcome() == Some(Outcome::Draw) => Some(text!(dare_drawn)),
        _ if dare.best_points() == 0 => Some(text!(dare_nobody_scored)),
        _ => None,
    }
}

fn closed_card(dare: &Dare, cx: &ViewContext) -> Screen {
    let has_board = matches!(dare.assignment, Assignment::Puzzles(..));
    let medallists =
        dare.standings().into_iter().filter(|place| dare.has_medals() && place.score.0 > 0);
    let digits = |(points, Reverse(checks), _): Merit| match dare.assignment {
        Assignment::Simon(..) => points.saturating_add(1),
        Assignment::Puzzles(..) | Assignment::Quiz { .. } => points,
        Assignment::Tune { .. } | Assignment::Composed(_) => checks.into(),
    };
    let screen = title(dare)
        .attach(pictures::podium(
            medallists.map(|place| (place.rank, digits(place.score).to_string())),
        ))
        .tone(if dare.forfeit.is_some() || verdict(dare, cx).is_none() {
            Tone::Yellow
        } else {
            Tone::Grey
        })
        .lines((dare.is_duel && !dare.is_decided()).then(|| {
            text!(dare_was_direct, host = cx.name(Seat::HOST), guest = cx.name(Seat::GUEST))
        }))
        .lines(verdict(dare, cx));
    if dare.is_declined {
        return screen;
    }
    let screen = screen
        .lines(table(
            dare,
            if has_board { LINES_BESIDE_A_BOARD } else { LINES_UNDER_A_PICTURE },
            cx,
        ))
        .lines(cx.head_to_head_line());
    let screen = match &dare.assignment {
        Assignment::Simon(_, seed) => {
            let levels = u64::from(dare.best_points()) + 1;
            let pads: String = (0..levels.min(PADS_MAX))
                .map(|level| Pad::random(&mut seed.dice(level)).emoji())
                .collect();
            screen.line(text!(
                dare_sequence,
                pads = if levels > PADS_MAX { pads + "…" } else { pads }
            ))
        }
        Assignment::Tune { tune, .. } => screen.lines(tune.answer_lines()),
        Assignment::Composed(tune) => {
            screen.line(text!(dare_composer, host = cx.name(Seat::HOST))).lines(tune.answer_lines())
        }
        Assignment::Puzzles(_, Some(problem)) => {
            let heading = text!(dare_last_puzzle, number = dare.best_points().saturating_add(1));
            problem.add_solution(screen.line(heading), Discs::new(cx.shapes()))
        }
        Assignment::Puzzles(_, None) | Assignment::Quiz { .. } => screen,
    };
    let again = match dare.assignment {
        Assignment::Composed(_) => {
            Some(Button::launch(&"compose").emoji("🔁").label(text!(compose_another)))
        }
        _ => (!dare.has_sequel).then(|| Button::again(text!(play_again))),
    };
    let listen = dare
        .assignment
        .tune()
        .map(|_| Button::action(&Action::Listen).emoji("🔊").label(text!(dare_listen)));
    let standings = (!dare.standings().is_empty()).then(standings_button);
    screen.rows_of(again.into_iter().chain(listen).chain(standings).collect())
}

/// The leaders, and `seat` if it is further down.
pub fn own_standing(dare: &Dare, seat: Option<Seat>, cx: &ViewContext) -> Screen {
    let standings = dare.standings();
    let leaders = standings.iter().take(LINES_BESIDE_A_BOARD).map(|place| line(dare, place, cx));
    title(dare).lines(state_line(dare, cx)).lines(leaders).lines(own_line(dare, seat))
}

/// One page of everyone's results, and how `seat` stands.
pub fn standings(dare: &Dare, seat: Option<Seat>, page: usize, cx: &ViewContext) -> Screen {
    let standings = dare.standings();
    let last_page = standings.len().saturating_sub(1) / PAGE_LINES;
    let page = page.min(last_page);
    let places = standings.iter().skip(page * PAGE_LINES).take(PAGE_LINES);
    let arrows = [
        Button::action(&Action::Page(page.saturating_sub(1))).emoji("⬅️").disabled_if(page == 0),
        Button::action(&Action::Page(page + 1)).emoji("➡️").disabled_if(page == last_page),
    ];
    title(dare)
        .lines(state_line(dare, cx))
        .lines(places.map(|place| line(dare, place, cx)))
        .lines(own_line(dare, seat))
        .lines(seat.and_then(|seat| cx.stars_line(seat)))
        .row(arrows.into_iter().filter(|_| last_page > 0))
}

fn state_line(dare: &Dare, cx: &ViewContext) -> Option<Text> {
    match dare.phase {
        Phase::Over => verdict(dare, cx),
        Phase::Closing(_) => Some(text!(dare_closing)),
        Phase::Open => Some(text!(dare_so_far, when = Text::date_and_time(dare.closes))),
    }
}

/// The composer has no line, since they could not play.
fn own_line(dare: &Dare, seat: Option<Seat>) -> Option<Text> {
    let standings = dare.standings();
    match standings.iter().find(|place| Some(place.seat) == seat) {
        Some(own) => Some(text!(
            event_rank,
            rank = own.rank,
            players = standings.len(),
            score = describe(dare, own.score)
        )),
        None if dare.is_composed() && seat == Some(Seat::HOST) => {
            standings.is_empty().then(|| text!(dare_nobody_yet))
        }
        None if seat.map(|seat| dare.entrant(seat)) == Some(Entrant::Playing) => {
            Some(text!(dare_unfinished))
        }
        None => Some(text!(dare_no_result)),
    }
}

pub fn give_up_question() -> Screen {
    let yes = Button::new(&Press::Confirm(Confirmed::Do(Action::GiveUp)));
    Screen::confirmation(
        text!(give_up),
        text!(give_up_question),
        yes,
        Button::new(&<Press>::Cancel),
    )
    .line(text!(cost_of_duel))
}

pub fn question() -> Screen {
    let yes = Button::new(&Press::Confirm(Confirmed::Do(Action::End)));
    Screen::confirmation(
        text!(quit_end),
        text!(quit_event_question),
        yes,
        Button::new(&<Press>::Cancel),
    )
}

pub fn listening(tune: &SingleTune) -> Screen {
    let voice = Button::action(&Action::Voice).emoji("📱").label(text!(tune_voice_message));
    Screen::new(text!(dare_listen)).lines(tune.answer_lines()).attach(tune.sound()).row([voice])
}
