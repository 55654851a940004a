//! How a party looks. Until a round is revealed, it shows who has answered and never what.

use super::question::Question;
use super::rules::{Action, Answer, End, Guest, Launch, PLAYERS_MIN, Party, Phase, ROUNDS_MIN};
use super::standings::FINISH_ROUNDS;
use crate::engine::{Ask, Button, Game, Screen, Seat, Style, Tone, ViewContext};
use crate::games::connect_four::{Discs, column_buttons};
use crate::games::podium::{entrants, seated};
use crate::games::simon::{Pad, pad_buttons, progress};
use crate::text::{Text, text};

/// Goes into the names of a party's sound files.
pub const LABEL: &str = "party";
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];
const LEADERS: usize = 5;
const PODIUM_LINES: usize = 10;

pub fn public(party: &Party, cx: &ViewContext) -> Screen {
    match &party.phase {
        Phase::Lobby { starts } => {
            let present: Vec<Seat> = seated(&party.guests)
                .filter(|(_, guest)| !guest.has_left)
                .map(|(seat, _)| seat)
                .collect();
            let host = cx.name(Seat::HOST);
            let title = text!(party_title, games = party.selection.name(), rounds = party.rounds);
            let screen = Screen::new(title)
                .line(text!(party_pitch))
                .gap()
                .line(entrants(&present, cx))
                .gap();
            let screen = match *starts {
                Some(at) => screen.deadline_line(cx.wait_until(at), cx.now, |when| {
                    text!(party_starts, when, host)
                }),
                None => screen.line(text!(party_waits, host)),
            };
            screen.row([
                Button::action(&Action::Join)
                    .emoji("✋")
                    .label(text!(event_join))
                    .style(Style::Success),
                Button::action(&Action::Start).emoji("▶️").label(text!(start)),
                Button::quit(Ask::Privately),
            ])
        }
        Phase::Preparing { .. } => Screen::new(Party::name())
            .line(text!(party_preparing))
            .row([refresh(), Button::quit(Ask::Privately)]),
        Phase::Round { question, is_learning, answers } => {
            let screen = heading(party, party.played.saturating_add(1), question);
            match (question, is_learning) {
                (Question::Simon(sequence), true) => screen
                    .tone(Tone::Yellow)
                    .line(text!(party_remember, count = sequence.len()))
                    .gap()
                    .line(sequence_line(sequence))
                    .row([refresh()]),
                _ => round(screen, party.serial, question, answers, cx),
            }
        }
        Phase::Reveal { question, answers } => reveal(party, question, answers, cx),
        Phase::Over(end) => podium(party, *end, cx),
    }
}

fn heading(party: &Party, round: u8, question: &Question) -> Screen {
    Screen::new(text!(party_round, round, rounds = party.rounds, game = question.game().name()))
}

/// A board that is out of the bot's reach moves on only when it is pressed.
fn refresh() -> Button {
    Button::action(&Action::Refresh).emoji("🔄")
}

fn rank_button() -> Button {
    Button::action(&Action::Rank).emoji("📊").label(text!(event_my_rank))
}

fn sequence_line(sequence: &[Pad]) -> Text {
    let pads =
        sequence.iter().map(|pad| text!(party_pad, pad = pad.emoji(), colour = pad.colour()));
    Text::joined(pads, " · ")
}

fn shape_lines(shapes: impl Iterator<Item = String>) -> impl Iterator<Item = Text> {
    LETTERS.iter().zip(shapes).map(|(letter, shape)| format!("**{letter}** `{shape}`").into())
}

fn round(
    screen: Screen,
    serial: usize,
    question: &Question,
    answers: &[Answer],
    cx: &ViewContext,
) -> Screen {
    let screen = match question {
        Question::ConnectFour(problem, _) => {
            let screen =
                problem.draw(screen, Discs::new(cx.shapes())).gap().line(text!(party_which_column));
            column_buttons(screen, &problem.start, |column| Action::Column(serial, column))
                .row([Button::quit(Ask::Privately)])
        }
        Question::TuneSleuth(lineup) => {
            let letters = LETTERS.into_iter().enumerate().map(|(shape, letter)| {
                Button::action(&Action::Shape(serial, shape)).label(letter).style(Style::Primary)
            });
            screen
                .line(text!(party_which_shape))
                .lines(shape_lines(lineup.shapes()).flat_map(|line| [Text::BLANK, line]))
                .gap()
                .row(letters)
                .row([
                    Button::action(&Action::Voice(serial))
                        .emoji("📱")
                        .label(text!(tune_voice_message)),
                    Button::quit(Ask::Privately),
                ])
                .attach(lineup.sequencer.sounds(LABEL))
        }
        Question::Simon(sequence) => {
            let open = Button::action(&Action::OpenPads)
                .emoji("🎛️")
                .label(text!(party_open_pads))
                .style(Style::Primary);
            screen
                .line(text!(party_enter, count = sequence.len()))
                .gap()
                .row([open, Button::quit(Ask::Privately)])
        }
    };
    screen.deadline_line(cx.clock, cx.now, |when| text!(party_time, when)).line(
        match answers.last() {
            None => text!(party_nobody_yet),
            Some(last) => {
                text!(party_answered, count = answers.len(), player = cx.short_name(last.seat))
            }
        },
    )
}

fn reveal(party: &Party, question: &Question, answers: &[Answer], cx: &ViewContext) -> Screen {
    let screen = heading(party, party.played, question).tone(Tone::Green);
    let screen = match question {
        Question::ConnectFour(problem, key) => {
            let mut solved = problem.clone();
            solved.play_out();
            screen
                .line(text!(party_column_wins, column = key.number()))
                .lines(Discs::new(cx.shapes()).grid(&solved.moves))
        }
        Question::TuneSleuth(lineup) => screen.lines(
            shape_lines(lineup.shapes())
                .nth(lineup.answer())
                .map(|answer| text!(party_answer, answer)),
        ),
        Question::Simon(sequence) => {
            screen.line(text!(party_answer, answer = sequence_line(sequence)))
        }
    };
    let right = || answers.iter().filter(|answer| answer.points > 0);
    let fastest = right()
        .min_by_key(|answer| answer.took)
        .map(|answer| text!(party_fastest, player = cx.short_name(answer.seat)));
    let leaders = party.standings().into_iter().take(LEADERS).map(|place| {
        let guest = &party.guests[place.seat.index()];
        let gain = guest.points.last().filter(|&&points| points > 0).map(|points| {
            Text::Joined(vec!["(+".into(), Text::amount((*points).into()), ")".into()])
        });
        let streak = (guest.streak() >= 3).then(|| "🔥".into());
        let score = [Text::amount(place.score).bold()].into_iter().chain(gain).chain(streak);
        place.line(Text::joined(score, " "), cx)
    });
    screen
        .gap()
        .line(text!(party_right, right = right().count(), answers = answers.len()))
        .lines(fastest)
        .gap()
        .lines(leaders)
        .row([rank_button(), refresh(), Button::quit(Ask::Privately)])
}

fn podium(party: &Party, end: End, cx: &ViewContext) -> Screen {
    let again = Button::launch(&Launch::Party(party.selection, party.rounds))
        .emoji("🔁")
        .label(text!(play_again))
        .style(Style::Primary);
    let screen = Screen::new(text!(party_over)).tone(Tone::Grey).lines(match end {
        End::Finished => None,
        End::Deserted => Some(text!(party_deserted)),
        End::CalledOff => Some(text!(event_called_off)),
    });
    if party.played == 0 {
        return screen.row([again]);
    }
    let standings = party.standings();
    let places = standings
        .iter()
        .enumerate()
        .take_while(|(index, place)| *index < PODIUM_LINES || (place.rank == 1 && place.score > 0));
    let award = |measure, word: fn(Text, u32) -> Text| {
        party.award(measure).map(|(seat, feat)| word(cx.short_name(seat), feat))
    };
    let finish = if usize::from(party.played) > FINISH_ROUNDS {
        award(Guest::finish, |player, points| {
            text!(party_award_finish, player, points = Text::amount(points), rounds = FINISH_ROUNDS)
        })
    } else {
        None
    };
    let is_called_off = end == End::CalledOff;
    let uncounted = if party.counts() {
        let capped = standings.iter().find(|place| cx.player(place.seat).is_capped);
        capped.map(|place| text!(party_win_capped, player = cx.short_name(place.seat)))
    } else {
        (!is_called_off).then(|| text!(party_uncounted, players = PLAYERS_MIN, rounds = ROUNDS_MIN))
    };
    screen
        .tone(if is_called_off { Tone::Grey } else { Tone::Yellow })
        .lines(places.map(|(_, place)| {
            place.final_line(
                Text::amount(place.score).bold(),
                place.score > 0 && !is_called_off,
                cx,
            )
        }))
        .lines(uncounted)
        .gap()
        .lines(award(Guest::best_round, |player, points| {
            text!(party_award_quickest, player, points = Text::amount(points))
        }))
        .lines(award(Guest::longest_streak, |player, count| {
            text!(party_award_streak, player, count)
        }))
        .lines(finish)
        .row([again, rank_button()])
}

pub fn own_rank(party: &Party, seat: Option<Seat>, cx: &ViewContext) -> Screen {
    let (standings, screen) = (party.standings(), Screen::new(Party::name()));
    let Some(own) = standings.iter().find(|place| Some(place.seat) == seat) else {
        return screen.line(text!(party_not_in));
    };
    let ahead = standings.iter().rfind(|place| place.score > own.score);
    let behind = ahead.map(|ahead| {
        let points = Text::amount(ahead.score - own.score);
        text!(party_behind, points, player = cx.name(ahead.seat))
    });
    let (rank, score) = (own.rank, Text::amount(own.score));
    screen.line(text!(event_rank, rank, players = standings.len(), score)).lines(behind)
}

/// A player's private pads. Outside a round of Simon they look the same, and so cost no edits.
pub fn pads(party: &Party, seat: Option<Seat>, cx: &ViewContext) -> Screen {
    let screen = Screen::new(text!(simon));
    let Phase::Round { question: Question::Simon(sequence), is_learning: false, .. } = &party.phase
    else {
        return screen.tone(Tone::Grey).line(text!(party_pads_closed));
    };
    let entered =
        seat.and_then(|seat| party.guests.get(seat.index())).map_or(0, |guest| guest.pads.len());
    let is_done = entered >= sequence.len();
    let screen = screen.line(text!(simon_enter, progress = progress(entered, sequence.len())));
    let screen = if is_done {
        screen.line(text!(party_pads_done))
    } else {
        screen.deadline_line(cx.clock, cx.now, |when| text!(party_time, when))
    };
    pad_buttons(screen, is_done, |pad| Action::Pad(party.serial, pad))
}
