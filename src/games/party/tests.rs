use std::time::Duration;

use serde_json::json;

use super::question::Question;
use super::rules::{Action, Phase};
use super::*;
use crate::engine::testing::*;
use crate::engine::{Event, Evidence, Press, Reply, Seat, Showing, Stage, Step};
use crate::games::simon::Pad;
use crate::time::{MINUTE, Span};

const SECOND: Duration = Duration::from_secs(1);

fn lobby(selection: Selection, players: u8) -> Bench {
    let mut party = Bench::new(1, |cx| Party::new(selection, 3, true, cx)).alone();
    (1..players).for_each(|_| drop(party.press(None, "✋").unwrap()));
    party.work();
    party
}

fn started(selection: Selection, players: u8) -> Bench {
    let mut party = lobby(selection, players);
    party.press(HOST, "▶️").unwrap();
    pass(&mut party, Duration::ZERO);
    party
}

fn state(party: &Bench) -> Party {
    serde_json::from_value(party.peek()).unwrap()
}

/// Lets time go by, and shows whatever comes next.
fn pass(party: &mut Bench, time: Duration) {
    party.wait(time);
    party.work();
    party.event(Event::Shown).unwrap();
}

fn answer(party: &mut Bench, seat: Option<u8>, is_right: bool) -> Reply {
    let Party { serial, phase: Phase::Round { question, .. }, .. } = state(party) else {
        panic!("no round")
    };
    let actions = match question {
        Question::ConnectFour(_, key) => vec![Action::Column(
            serial,
            if is_right { key } else { (key.number() % 7 + 1).try_into().unwrap() },
        )],
        Question::TuneSleuth(lineup) => {
            vec![Action::Shape(serial, (lineup.answer() + usize::from(!is_right)) % 4)]
        }
        Question::Simon(mut pads) => {
            pads[0] = [Pad::Red, Pad::Green, pads[0]]
                .into_iter()
                .rfind(|&pad| (pad == pads[0]) == is_right)
                .unwrap();
            pads.into_iter().map(|pad| Action::Pad(serial, pad)).collect()
        }
    };
    let press = |action| party.send(seat.map(Seat), Press::Do(json!(action))).unwrap().reply;
    actions.into_iter().map(press).last().unwrap()
}

#[test]
fn screens() {
    let mut screens = vec![lobby(Selection::Mix, 3).snapshot()];
    let mut party = started(Selection::Mix, 3);
    for round in 0..3 {
        if round == 1 {
            screens.push(party.snapshot());
            pass(&mut party, SECOND * 7);
        }
        for seat in 0..3 {
            answer(&mut party, Some(seat), seat != round);
            screens.extend((seat == 1).then(|| party.snapshot()));
            pass(&mut party, SECOND);
        }
        screens.push(party.snapshot());
        pass(&mut party, SECOND * 5);
    }
    screens.push(party.snapshot());
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn points_fall_evenly_a_first_answer_is_final_and_a_latecomer_joins() {
    let mut party = started(Selection::ConnectFour, 4);
    answer(&mut party, Some(0), true);
    answer(&mut party, Some(1), false);
    let again = party.press(GUEST, "1️⃣").unwrap_err();
    assert!(again.to_string().contains("already answered"));
    pass(&mut party, SECOND * 10);
    answer(&mut party, None, true);
    party.now = party.now + SECOND * 10;
    answer(&mut party, Some(2), true);
    pass(&mut party, Duration::ZERO);
    assert_eq!(
        Vec::from_iter(state(&party).guests.iter().map(|guest| guest.points[0])),
        [1000, 0, 500, 0, 750]
    );
}

#[test]
fn an_open_round_looks_the_same_whatever_was_answered_and_whichever_shape_is_right() {
    for selection in [Selection::ConnectFour, Selection::TuneSleuth, Selection::Simon] {
        let [right, wrong] = [true, false].map(|is_right| {
            let mut party = started(selection, 2);
            pass(&mut party, SECOND * 7);
            answer(&mut party, Some(0), is_right);
            (party.screen(), party.private(None), party.press(HOST, "🏳️").unwrap().reply)
        });
        assert_eq!(right, wrong);
    }
    let party = started(Selection::TuneSleuth, 2);
    let lineup = party.peek()["phase"]["round"]["question"]["tune_sleuth"].take();
    for shape in lineup["shapes"].as_array().unwrap() {
        let other = party.play.state().replace(
            &format!("\"tune\":{}", lineup["sequencer"]["tune"]),
            &format!("\"tune\":{shape}"),
        );
        assert_eq!(party.with_state(&other).unwrap().screen(), party.screen());
    }
}

#[test]
fn a_lobby_starts_itself_with_two_lapses_with_one_and_seats_fifty() {
    let [mut alone, mut pair] = [1, 2].map(|players| lobby(Selection::Mix, players));
    assert!(pair.press(GUEST, "▶️").is_err() && pair.press(GUEST, "🏳️").is_err());
    pass(&mut pair, MINUTE * 2);
    pass(&mut alone, MINUTE * 10);
    assert!(pair.snapshot().contains("Round 1") && alone.play.status().is_over());
    assert!(lobby(Selection::Mix, 50).press(None, "✋").unwrap_err().to_string().contains("full"));
}

#[test]
fn two_rounds_with_no_answer_end_it() {
    let mut party = started(Selection::ConnectFour, 3);
    for time in [20, 5, 20, 5] {
        assert_eq!(party.play.status().stage, Stage::Playing);
        pass(&mut party, SECOND * time);
    }
    assert!(party.body().contains("Nobody was playing") && !party.body().contains('🏆'));
    assert!(party.play.status().scores.is_empty());
}

#[test]
fn a_tie_for_first_is_a_win_for_each_but_only_among_three_or_more() {
    for (players, wins) in [(2, 0), (3, 2)] {
        let mut party = started(Selection::TuneSleuth, players);
        for _ in 0..3 {
            (0..players).for_each(|seat| drop(answer(&mut party, Some(seat), seat < 2)));
            [0, 5].into_iter().for_each(|seconds| pass(&mut party, SECOND * seconds));
        }
        assert_eq!(
            (party.body().matches('🏆').count(), party.play.status().scores.len()),
            (2, wins)
        );
    }
}

#[test]
fn an_outage_keeps_the_question_and_its_answers_and_costs_no_points() {
    let mut party = started(Selection::ConnectFour, 3);
    let wake = |party: &mut Bench, seconds| {
        party.now = START + SECOND * seconds;
        let uptime = vec![
            Span::starting(START, SECOND * 4),
            Span { from: START + MINUTE, until: party.now },
        ];
        let evidence = Evidence {
            showing: Showing::Since(START),
            uptime,
            known_until: party.now,
            is_board_checked: true,
        };
        party.step(Step::Wake(evidence)).unwrap();
    };
    party.now = START + SECOND * 2;
    answer(&mut party, Some(0), true);
    let round = state(&party).phase;

    wake(&mut party, 60);
    assert_eq!(state(&party).phase, round);
    assert!(party.body().contains("in 16 seconds"));

    party.now = START + SECOND * 66;
    answer(&mut party, Some(1), true);
    answer(&mut party, Some(2), false);
    wake(&mut party, 66);
    let points = state(&party).guests.into_iter().map(|guest| guest.points[0]);
    assert_eq!(Vec::from_iter(points), [950, 750, 0]);
}
