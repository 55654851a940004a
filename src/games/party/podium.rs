//! How a party ends: its places, its awards and the evening's tally.

use std::cmp::Reverse;

use super::standings::FINISH_ROUNDS;
use super::state::{Action, End, Guest, PLAYERS_MIN, Party, ROUNDS_MIN};
use crate::engine::{Button, EndReason, Screen, Tone, ViewContext, pictures};
use crate::games::podium::seated;
use crate::text::{Text, text};

const LINES_MAX: usize = 6;
const TALLIED_MAX: usize = 5;

pub fn screen(party: &Party, end: End, cx: &ViewContext) -> Screen {
    let again = (!party.has_sequel).then(|| Button::again(text!(play_again)));
    let screen = Screen::new(text!(party_over)).tone(Tone::Grey).lines(match end {
        End::Finished => None,
        End::Deserted => Some(match cx.end_reason {
            Some(EndReason::GaveUp) => text!(party_left),
            Some(_) if party.played == 0 => text!(party_not_started),
            Some(_) => text!(party_deserted),
            None => text!(quit_done),
        }),
        End::CalledOff => Some(text!(event_called_off)),
        End::TooFew | End::BecameDare => Some(text!(event_too_few)),
        End::Missed => Some(text!(event_missed)),
    });
    if party.played == 0 {
        return screen.row(again);
    }

    let (standings, is_called_off) = (party.standings(), end == End::CalledOff);
    let places = standings
        .iter()
        .enumerate()
        .take_while(|(index, place)| *index < LINES_MAX || (place.rank == 1 && place.score > 0))
        .map(|(_, place)| {
            place.final_line(
                Text::amount(place.score).bold(),
                place.score > 0 && !is_called_off,
                cx,
            )
        });
    let places = Vec::from_iter(places);
    let count = standings.len() - places.len();
    let uncounted = if party.counts() {
        let capped = standings.iter().find(|place| cx.figures.result(place.seat).is_capped);
        capped.map(|place| text!(party_win_capped, player = cx.short_name(place.seat)))
    } else {
        (!is_called_off).then(|| text!(party_uncounted, players = PLAYERS_MIN, rounds = ROUNDS_MIN))
    };
    let medallists = standings.iter().filter(|place| place.score > 0 && !is_called_off);
    screen
        .attach(pictures::podium(medallists.map(|place| (place.rank, place.score.to_string()))))
        .tone(if is_called_off { Tone::Grey } else { Tone::Yellow })
        .lines(places)
        .lines((count > 0).then(|| text!(event_more, count)))
        .lines(uncounted)
        .gap()
        .lines(awards(party, cx))
        .lines(tally(party, cx))
        .lines((!party.feats().is_empty()).then(|| text!(party_stars)))
        .row(again.into_iter().chain([rank_button()]))
}

fn awards(party: &Party, cx: &ViewContext) -> impl Iterator<Item = Text> {
    let award = |measure: &dyn Fn(&Guest) -> u32, word: fn(Text, u32) -> Text| {
        party.award(measure).map(|(seat, feat)| word(cx.short_name(seat), feat))
    };
    let quickest = award(&|guest| guest.best_round(party.rounds), |player, points| {
        text!(party_award_quickest, player, points = Text::amount(points))
    });
    let streak =
        award(&Guest::longest_streak, |player, count| text!(party_award_streak, player, count));
    let finish = award(&Guest::finish, |player, points| {
        text!(party_award_finish, player, points = Text::amount(points), rounds = FINISH_ROUNDS)
    });
    quickest
        .into_iter()
        .chain(streak)
        .chain(finish.filter(|_| usize::from(party.played) > FINISH_ROUNDS))
}

/// Who has won how many of the evening's parties, from the second party on.
pub fn tally(party: &Party, cx: &ViewContext) -> Option<Text> {
    party.guests.iter().find(|guest| guest.earlier_wins > 0)?;
    let mut wins =
        Vec::from_iter(seated(&party.guests).map(|(seat, _)| (Reverse(party.wins(seat)), seat)));
    wins.sort();
    let winners = wins.into_iter().filter(|(wins, _)| wins.0 > 0).take(TALLIED_MAX);
    let winners = winners.map(|(Reverse(wins), seat)| {
        Text::joined([cx.short_name(seat), Text::from(wins).bold()], " ")
    });
    Some(text!(party_tally, winners = Text::joined(winners, " · ")))
}

pub(super) fn rank_button() -> Button {
    Button::action(&Action::Rank).emoji("📊").label(text!(event_my_rank))
}
