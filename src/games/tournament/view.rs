//! How a tournament looks: its lobby, its standings and its podium.

use super::standings::{NoTitle, PLAYERS_MIN, Tally, in_quarters};
use super::state::{Action, End, Format, PAUSE_MAX, Phase, Plan, Presence, Start, Tournament};
use crate::engine::{
    Ask, Button, Confirmed, Game, Press, Screen, Seat, Style, Tone, ViewContext, pictures,
};
use crate::games::podium::{Ranked, entrants, seated};
use crate::text::{Text, text};
use crate::time::Span;

/// As many lines of standings as fit a phone above the buttons. Other players have 🎮.
const LINES_MAX: usize = 14;
const LINES_UNDER_A_PICTURE: usize = 10;
const ROSTER_PAGE: usize = 20;

impl Format {
    pub fn name(self) -> Text {
        match self {
            Self::Arena => text!(tournament_arena),
            Self::Swiss => text!(tournament_swiss),
        }
    }
}

impl Start {
    pub fn name(self) -> Text {
        match self {
            Self::TenMinutes => text!(starts_in_ten_minutes),
            Self::Hour => text!(starts_in_an_hour),
            Self::Day => text!(starts_in_a_day),
        }
    }
}

pub fn public(tournament: &Tournament, cx: &ViewContext) -> Screen {
    let format =
        if matches!(tournament.plan, Plan::Arena { .. }) { Format::Arena } else { Format::Swiss };
    let screen = Screen::new(text!(tournament_heading, format = format.name()));
    let join = Button::action(&Action::Join).emoji("✋").label(text!(event_join));
    let leave = Button::action(&Action::Leave).emoji("🚪");
    let controls = [Button::action(&Action::Manage(0)).emoji("🛠️"), Button::quit(Ask::Privately)];
    let own = Button::action(&Action::MyGame).emoji("🎮");
    match tournament.phase {
        Phase::Lobby => lobby(screen, tournament, cx)
            .row([join.style(Style::Success), leave.label(text!(tournament_leave))])
            .row(
                (!tournament.is_scheduled)
                    .then(|| Button::action(&Action::Start).emoji("▶️").label(text!(start)))
                    .into_iter()
                    .chain(controls),
            ),
        Phase::Running | Phase::Closing => progress(screen, tournament, cx)
            .gap()
            .lines(table(tournament, cx, |place| {
                let mark = match tournament.presence(place.seat) {
                    Presence::Paused => " ⏸️",
                    _ if tournament.is_on_fire(place.seat) => " 🔥",
                    _ => "",
                };
                place.line(
                    Text::Joined(vec![tournament.describe(place.score).bold(), mark.into()]),
                    cx,
                )
            }))
            .row([own.label(text!(tournament_my_game)).style(Style::Primary), join])
            .row([leave.label(text!(tournament_pause))].into_iter().chain(controls)),
        Phase::Over(end) => {
            let screen = screen.tone(Tone::Grey).lines(match end {
                End::Finished => None,
                End::Exhausted => Some(text!(tournament_exhausted)),
                End::TooFew | End::BecameDare => Some(text!(event_too_few)),
                End::Missed => Some(text!(event_missed)),
                End::Lapsed => Some(text!(tournament_lapsed)),
                End::CalledOff => Some(text!(event_called_off)),
                End::Unpostable => Some(text!(tournament_unpostable)),
            });
            if tournament.games_begun == 0 && end != End::Finished {
                return screen;
            }
            podium(screen, tournament, cx).row([own.label(text!(event_my_rank))])
        }
    }
}

fn lobby(screen: Screen, tournament: &Tournament, cx: &ViewContext) -> Screen {
    let (entered, clock) = (Vec::from_iter(tournament.entered()), tournament.clock.name());
    let screen = screen
        .line(match tournament.plan {
            Plan::Arena { minutes } => text!(tournament_arena_rules, minutes),
            Plan::Swiss { rounds: Some(rounds) } => text!(tournament_swiss_rules, rounds),
            Plan::Swiss { rounds: None } => text!(tournament_swiss_rules_open),
        })
        .line(text!(tournament_clock, clock))
        .gap()
        .line(entrants(&entered, cx))
        .gap();
    match tournament.due {
        Some(at) => {
            screen.deadline_line(cx.wait_until(at), cx.now, |when| text!(event_starts, when))
        }
        None => screen.line(text!(tournament_waits, host = cx.name(Seat::HOST))),
    }
}

fn progress(screen: Screen, tournament: &Tournament, cx: &ViewContext) -> Screen {
    if let Some(since) = tournament.paused_since() {
        let when = Text::time_of_day(Span::starting(since, PAUSE_MAX));
        return screen.tone(Tone::Red).line(text!(tournament_cannot_post, when));
    }
    let (round, games) = (tournament.round, tournament.open_games.len());
    match (tournament.plan, tournament.due) {
        _ if tournament.phase == Phase::Closing => screen.line(text!(tournament_closing)),
        (Plan::Arena { .. }, _) => screen
            .deadline_line(cx.clock, cx.now, |when| text!(tournament_arena_running, when, games)),
        (Plan::Swiss { rounds }, None) => {
            screen.line(text!(tournament_round, round, rounds = rounds.unwrap_or(round), games))
        }
        (Plan::Swiss { .. }, Some(at)) => screen.deadline_line(cx.wait_until(at), cx.now, |when| {
            text!(tournament_break, round = round.saturating_add(1), when)
        }),
    }
}

fn table(
    tournament: &Tournament,
    cx: &ViewContext,
    line: impl Fn(&Ranked<Tally>) -> Text,
) -> Vec<Text> {
    let standings = tournament.standings();
    let lines = if tournament.is_over() { LINES_UNDER_A_PICTURE } else { LINES_MAX };
    let count = standings.len().saturating_sub(lines);
    let more = (count > 0).then(|| text!(tournament_more, count));
    standings.iter().take(lines).map(line).chain(more).chain(removed(tournament, cx)).collect()
}

fn removed(tournament: &Tournament, cx: &ViewContext) -> Option<Text> {
    const NAMED_MAX: usize = 4;
    let removed = seated(&tournament.entrants).filter(|(_, own)| own.presence == Presence::Removed);
    let mut removed = Vec::from_iter(removed);
    removed.sort_by_key(|(_, entrant)| std::cmp::Reverse(entrant.points));
    let names = removed.iter().take(NAMED_MAX).map(|&(seat, _)| cx.short_name(seat));
    let names = Text::joined(names.chain((removed.len() > NAMED_MAX).then(|| "…".into())), ", ");
    (!removed.is_empty()).then(|| text!(tournament_removed, count = removed.len(), names))
}

fn podium(screen: Screen, tournament: &Tournament, cx: &ViewContext) -> Screen {
    let is_swiss = matches!(tournament.plan, Plan::Swiss { .. });
    let no_title = tournament.titles().err();
    let has_medals = !matches!(no_title, Some(NoTitle::Unfinished | NoTitle::RemovedRival));
    let lines = table(tournament, cx, |place| {
        let tie_break = is_swiss.then(|| {
            Text::Joined(vec![" (".into(), in_quarters(place.score.tie_break), ")".into()])
        });
        let score = Text::Joined(
            [tournament.describe(place.score).bold()].into_iter().chain(tie_break).collect(),
        );
        place.final_line(score, has_medals && place.score.points > 0, cx)
    });
    let no_title = match no_title {
        Some(NoTitle::TooFewPlayed) => Some(text!(tournament_no_title, players = PLAYERS_MIN)),
        Some(NoTitle::RemovedRival) => Some(text!(tournament_no_title_for_remover)),
        Some(NoTitle::Unfinished) | None => None,
    };
    let tone = if has_medals { Tone::Yellow } else { Tone::Grey };
    let medallists =
        tournament.standings().into_iter().filter(|place| has_medals && place.score.points > 0);
    // A Swiss shows half of the points that are kept.
    let digits = |points: u32| (f64::from(points) / if is_swiss { 2.0 } else { 1.0 }).to_string();
    screen
        .attach(pictures::podium(medallists.map(|place| (place.rank, digits(place.score.points)))))
        .tone(tone)
        .lines(lines)
        .lines(no_title)
        .lines(is_swiss.then(|| text!(tournament_tie_break)))
}

fn has_more_games(tournament: &Tournament) -> bool {
    match tournament.plan {
        Plan::Arena { .. } => tournament.phase != Phase::Closing,
        Plan::Swiss { rounds } => rounds.is_none_or(|rounds| tournament.round < rounds),
    }
}

pub fn started_without_host() -> Screen {
    Screen::new(Tournament::name()).line(text!(tournament_started_without_you))
}

pub fn own_game(tournament: &Tournament, seat: Option<Seat>, cx: &ViewContext) -> Screen {
    let (standings, screen) = (tournament.standings(), Screen::new(Tournament::name()));
    let Some(own) = standings.iter().find(|place| Some(place.seat) == seat) else {
        let is_removed = seat.is_some_and(|seat| tournament.presence(seat) == Presence::Removed);
        return screen.line(if is_removed {
            text!(tournament_was_removed)
        } else {
            text!(tournament_not_in)
        });
    };
    let news = match (tournament.open_game_of(own.seat), tournament.presence(own.seat)) {
        _ if tournament.is_over() => None,
        (Some(game), _) => {
            let opponent = cx.name(game.opponent_of(own.seat));
            Some(game.link.clone().map_or_else(
                || text!(tournament_board_coming, opponent = &opponent),
                |link| text!(tournament_board, opponent = &opponent, link),
            ))
        }
        (None, _) if !has_more_games(tournament) => Some(text!(tournament_no_more_games)),
        (None, Presence::Paused) => Some(text!(tournament_paused)),
        (None, _) => Some(text!(tournament_between_games)),
    };
    let score = tournament.describe(own.score).bold();
    let had_bye = tournament.entrant(own.seat).is_some_and(|entrant| entrant.had_bye);
    let rank = text!(event_rank, rank = own.rank, players = standings.len(), score);
    screen.lines(news).line(rank).lines(had_bye.then(|| text!(tournament_bye)))
}

pub fn roster(tournament: &Tournament, page: usize, cx: &ViewContext) -> Screen {
    let entered: Vec<(Seat, usize)> = tournament.entered().zip(1..).collect();
    let pages = entered.len().div_ceil(ROSTER_PAGE);
    let (screen, page) =
        (Screen::new(text!(tournament_remove)), if page < pages { page } else { 0 });
    let Some(shown) = entered.chunks(ROSTER_PAGE).nth(page) else {
        return screen.line(text!(event_nobody_yet));
    };
    let lines = shown
        .iter()
        .map(|&(seat, number)| Text::Joined(vec![format!("`{number}.` ").into(), cx.name(seat)]));
    let button =
        |&(seat, number): &(Seat, usize)| Button::action(&Action::AskToRemove(seat)).label(number);
    let screen = screen.lines(lines).grid(5, shown.iter().map(button));
    screen.row((pages > 1).then(|| Button::action(&Action::Manage(page + 1)).emoji("➡️")))
}

pub fn removal(seat: Seat, is_rival: bool, cx: &ViewContext) -> Screen {
    let question = text!(tournament_remove_question, player = cx.name(seat));
    let yes = Button::new(&Press::Confirm(Confirmed::Do(Action::Remove(seat))));
    Screen::confirmation(
        text!(tournament_remove),
        question,
        yes,
        Button::action(&Action::Manage(0)),
    )
    .lines(is_rival.then(|| text!(tournament_remove_rival)))
}
