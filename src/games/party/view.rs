//! How a party looks. Until a round is revealed, it shows who has answered and never what.

use std::collections::BTreeMap;

use super::podium::{self, rank_button, tally};
use super::state::{Action, Answer, Party, Phase};
use crate::engine::{Ask, Button, Game, Screen, Seat, Style, Tone, ViewContext};
use crate::games::podium::{entrants, seated};
use crate::games::questions::{Choice, Question};
use crate::text::{Text, text};
use crate::time::Timestamp;

const LEADERS: usize = 5;
/// The most players who are named beside one choice.
const NAMED_MAX: usize = 3;

pub fn public(party: &Party, cx: &ViewContext) -> Screen {
    match &party.phase {
        Phase::Lobby { starts } => lobby(party, *starts, cx),
        Phase::Preparing {} => Screen::new(Party::name())
            .line(text!(party_preparing))
            .row([refresh(), Button::quit(Ask::Privately)]),
        Phase::Round { question, is_learning, answers } => {
            let screen = heading(party, party.played.saturating_add(1), question)
                .lines(party.is_last_round().then(|| text!(party_double)));
            if *is_learning {
                question.teach(screen.tone(Tone::Yellow), cx.shapes()).row([refresh()])
            } else {
                round(screen, party.serial, question, answers, cx)
            }
        }
        Phase::Reveal { question, answers } => reveal(party, question, answers, cx),
        Phase::Over(end) => podium::screen(party, *end, cx),
    }
}

fn lobby(party: &Party, starts: Option<Timestamp>, cx: &ViewContext) -> Screen {
    let present = seated(&party.guests).filter(|(_, guest)| !guest.has_left).map(|(seat, _)| seat);
    let host = cx.name(party.host());
    let screen =
        Screen::new(text!(party_title, games = party.selection.name(), rounds = party.rounds))
            .line(text!(party_pitch))
            .gap()
            .line(entrants(&Vec::from_iter(present), cx))
            .lines(tally(party, cx))
            .gap();
    let join =
        Button::action(&Action::Join).emoji("✋").label(text!(event_join)).style(Style::Success);
    let screen = match starts {
        Some(at) if party.is_scheduled => {
            return screen
                .deadline_line(cx.wait_until(at), cx.now, |when| text!(event_starts, when))
                .row([join, Button::quit(Ask::Privately)]);
        }
        Some(at) => {
            screen.deadline_line(cx.wait_until(at), cx.now, |when| text!(party_starts, when, host))
        }
        None => screen.line(text!(party_waits, host)),
    };
    screen.row([
        join,
        Button::action(&Action::Start).emoji("▶️").label(text!(start)),
        Button::quit(Ask::Privately),
    ])
}

fn heading(party: &Party, round: u8, question: &Question) -> Screen {
    Screen::new(text!(
        party_round,
        round,
        rounds = party.rounds,
        game = question.kind().subject().name()
    ))
}

/// A board that is out of the bot's reach moves on only when it is pressed.
fn refresh() -> Button {
    Button::action(&Action::Refresh).emoji("🔄")
}

fn round(
    screen: Screen,
    serial: usize,
    question: &Question,
    answers: &[Answer],
    cx: &ViewContext,
) -> Screen {
    let answered = match answers.last() {
        None => text!(party_nobody_yet),
        Some(last) => {
            text!(party_answered, count = answers.len(), player = cx.short_name(last.seat))
        }
    };
    question
        .ask(screen, cx.shapes(), &|choice| Button::action(&Action::Answer(serial, choice)))
        .deadline_line(cx.clock, cx.now, |when| text!(party_time, when))
        .line(answered)
        .row(
            question
                .voice_button(&Action::Voice(serial))
                .into_iter()
                .chain([Button::quit(Ask::Privately)]),
        )
}

/// A line for each choice that anyone made, with the quickest of them first.
fn who_chose_what(question: &Question, answers: &[Answer], cx: &ViewContext) -> Vec<Text> {
    let mut by_choice: BTreeMap<(bool, Choice), Vec<Seat>> = BTreeMap::new();
    let mut answers = answers.to_vec();
    answers.sort_by_key(|answer| answer.took);
    for answer in answers {
        if let Some(choice) = answer.choice.or((answer.points > 0).then(|| question.answer())) {
            by_choice.entry((choice != question.answer(), choice)).or_default().push(answer.seat);
        }
    }
    let line = |((is_wrong, choice), seats): ((bool, Choice), Vec<Seat>)| {
        let names =
            Text::joined(seats.iter().take(NAMED_MAX).map(|&seat| cx.short_name(seat)), ", ");
        let more =
            (seats.len() > NAMED_MAX).then(|| format!("+{}", seats.len() - NAMED_MAX).into());
        let marks =
            [if is_wrong { "💥" } else { "👏" }.into(), question.face(choice, cx.shapes()), names];
        Text::joined(marks.into_iter().chain(more), " ")
    };
    by_choice.into_iter().map(line).collect()
}

fn reveal(party: &Party, question: &Question, answers: &[Answer], cx: &ViewContext) -> Screen {
    let right = answers.iter().filter(|answer| answer.points > 0).count();
    let choices = who_chose_what(question, answers, cx);
    // With many different choices, the leaders give up their room.
    let leaders =
        party.standings().into_iter().take(LEADERS.min(9 - choices.len().min(7))).map(|place| {
            let guest = &party.guests[place.seat.index()];
            let gain = guest.points.last().filter(|&&points| points > 0).map(|points| {
                Text::Joined(vec!["(+".into(), Text::amount((*points).into()), ")".into()])
            });
            let streak = (guest.streak() >= 3).then(|| "🔥".into());
            place.line(
                Text::joined(
                    [Text::amount(place.score).bold()].into_iter().chain(gain).chain(streak),
                    " ",
                ),
                cx,
            )
        });
    question
        .explain(heading(party, party.played, question).tone(Tone::Green), cx.shapes())
        .gap()
        .line(text!(party_right, right, answers = answers.len()))
        .lines(choices)
        .gap()
        .lines(leaders)
        .row([rank_button(), refresh(), Button::quit(Ask::Privately)])
}

pub fn own_rank(party: &Party, seat: Option<Seat>, cx: &ViewContext) -> Screen {
    let (standings, screen) = (party.standings(), Screen::new(Party::name()));
    let Some(own) = standings.iter().find(|place| Some(place.seat) == seat) else {
        return screen.line(text!(party_not_in));
    };
    let behind = standings.iter().rfind(|place| place.score > own.score).map(|ahead| {
        text!(
            party_behind,
            points = Text::amount(ahead.score - own.score),
            player = cx.name(ahead.seat)
        )
    });
    let (rank, score) = (own.rank, Text::amount(own.score).bold());
    screen
        .line(text!(event_rank, rank, players = standings.len(), score))
        .lines(behind)
        .lines(cx.stars_line(own.seat))
}
