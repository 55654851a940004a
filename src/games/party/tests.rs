use std::time::Duration;

use serde_json::json;

use super::state::{Action, Phase};
use super::*;
use crate::engine::testing::*;
use crate::engine::{
    Again, Event, Evidence, Press, Reply, Seat, Showing, Stage, Step, UptimeRecord,
};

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

fn state_answer(party: &Bench) -> u8 {
    let Phase::Round { question, .. } = state(party).phase else { panic!("no round") };
    question.answer()
}

/// Lets time go by, and shows whatever comes next.
fn pass(party: &mut Bench, time: Duration) {
    party.wait(time);
    party.work();
    party.event(Event::Shown).unwrap();
}

/// Lets a sequence be learnt, if the round has one, and returns the time that its question allows.
fn await_question(party: &mut Bench) -> Duration {
    let Phase::Round { question, is_learning, .. } = state(party).phase else { panic!("no round") };
    if is_learning {
        pass(party, question.time_to_learn().unwrap());
    }
    question.time()
}

/// Plays each round, in which the seats below `right` answer rightly and the rest wrongly.
fn play_out(party: &mut Bench, players: u8, right: u8) {
    while !party.play.status().is_over() {
        await_question(party);
        (0..players).for_each(|seat| drop(answer(party, Some(seat), seat < right)));
        [0, 7].into_iter().for_each(|seconds| pass(party, SECOND * seconds));
    }
}

fn answer(party: &mut Bench, seat: Option<u8>, is_right: bool) -> Reply {
    let Party { serial, phase: Phase::Round { question, .. }, .. } = state(party) else {
        panic!("no round")
    };
    let choice = (0..7)
        .find(|&choice| question.is_choice(choice) && (choice == question.answer()) == is_right);
    party
        .send(seat.map(Seat), Press::Do(json!(Action::Answer(serial, choice.unwrap()))))
        .unwrap()
        .reply
}

#[test]
fn screens() {
    let mut screens = vec![lobby(Selection::Mix, 3).snapshot()];
    let mut party = started(Selection::Mix, 3);
    for round in 0..3 {
        await_question(&mut party);
        for seat in 0..3 {
            answer(&mut party, Some(seat), seat != round);
            screens.extend((seat == 1).then(|| party.snapshot()));
            pass(&mut party, SECOND);
        }
        screens.push(party.snapshot());
        pass(&mut party, SECOND * 7);
    }
    screens.push(party.snapshot());
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn a_slow_answer_in_the_double_round_does_not_win_the_award_for_speed() {
    let mut party = started(Selection::ConnectFour, 3);
    for round in 0..3 {
        let time = await_question(&mut party);
        answer(&mut party, Some(0), true);
        pass(&mut party, time / 2);
        answer(&mut party, Some(1), round == 0);
        party.now = party.now + time / 2;
        answer(&mut party, Some(2), round == 2);
        [0, 7].into_iter().for_each(|seconds| pass(&mut party, SECOND * seconds));
    }
    assert_eq!(state(&party).guests[2].points, [0, 0, 1000]);
    assert!(party.snapshot().contains("Player 1, with 750 points in one round"));
}

#[test]
fn points_fall_evenly_a_first_answer_is_final_and_a_latecomer_joins() {
    let mut party = started(Selection::ConnectFour, 4);
    let half_time = await_question(&mut party) / 2;
    answer(&mut party, Some(0), true);
    answer(&mut party, Some(1), false);
    let again = party
        .send(GUEST, Press::Do(json!(Action::Answer(state(&party).serial, state_answer(&party)))))
        .unwrap_err();
    assert!(again.to_string().contains("already answered"));
    pass(&mut party, half_time);
    answer(&mut party, None, true);
    party.now = party.now + half_time;
    answer(&mut party, Some(2), true);
    pass(&mut party, Duration::ZERO);
    assert_eq!(
        Vec::from_iter(state(&party).guests.iter().map(|guest| guest.points[0])),
        [1000, 0, 500, 0, 750]
    );
}

#[test]
fn an_open_round_looks_the_same_whatever_was_answered() {
    for selection in [Selection::ConnectFour, Selection::TuneSleuth, Selection::Simon] {
        let [right, wrong] = [true, false].map(|is_right| {
            let mut party = started(selection, 2);
            await_question(&mut party);
            answer(&mut party, Some(0), is_right);
            (party.screen(), party.private(None), party.press(HOST, "🏳️").unwrap().reply)
        });
        assert_eq!(right, wrong);
    }
}

#[test]
fn a_lobby_starts_itself_with_two_lapses_with_one_and_seats_fifty() {
    let [mut alone, mut pair] = [1, 2].map(|players| lobby(Selection::Mix, players));
    assert!(pair.press(GUEST, "▶️").is_err() && pair.press(GUEST, "🏳️").is_err());
    pass(&mut pair, MINUTE * 2);
    pass(&mut alone, MINUTE * 10);
    assert!(pair.snapshot().contains("Round 1") && alone.play.status().is_over());
    assert!(
        lobby(Selection::Mix, 50).press(None, "✋").unwrap_err().to_string().contains("no room")
    );
}

#[test]
fn two_rounds_with_no_answer_end_it() {
    let mut party = started(Selection::ConnectFour, 3);
    for _ in 0..2 {
        assert_eq!(party.play.status().stage, Stage::Playing);
        [await_question(&mut party), SECOND * 7]
            .into_iter()
            .for_each(|time| pass(&mut party, time));
    }
    assert!(party.body().contains("Everyone stopped answering") && !party.body().contains('🏆'));
    assert!(party.play.status().scores.is_empty());
}

#[test]
fn a_tie_for_first_is_a_win_for_each_but_only_among_three_or_more() {
    for (players, wins) in [(2, 0), (3, 2)] {
        let mut party = started(Selection::TuneSleuth, players);
        play_out(&mut party, players, 2);
        assert_eq!(party.body().contains("doesn't count"), wins == 0);
        assert_eq!(
            (party.body().matches('🏆').count(), party.play.status().scores.len()),
            (2, wins)
        );
    }
}

#[test]
fn an_outage_keeps_the_question_and_its_answers_and_costs_no_points() {
    let mut party = started(Selection::TuneSleuth, 3);
    let wake = |party: &mut Bench, seconds| {
        party.now = START + SECOND * seconds;
        let spans = vec![
            Span::starting(START, SECOND * 4),
            Span { from: START + MINUTE, until: party.now },
        ];
        let evidence = Evidence {
            showing: Showing::Since(START),
            uptime: UptimeRecord { spans, known_until: party.now },
            is_board_checked: true,
        };
        party.step(Step::Wake(evidence)).unwrap();
    };
    party.now = START + SECOND * 2;
    answer(&mut party, Some(0), true);
    let round = state(&party).phase;

    wake(&mut party, 60);
    assert_eq!(state(&party).phase, round);
    assert!(party.body().contains("in 26 seconds"));

    party.now = START + SECOND * 66;
    answer(&mut party, Some(1), true);
    answer(&mut party, Some(2), false);
    wake(&mut party, 66);
    let points = state(&party).guests.into_iter().map(|guest| guest.points[0]);
    assert_eq!(Vec::from_iter(points), [967, 833, 0]);
}

#[test]
fn a_reveal_shows_who_chose_what_and_the_last_round_scores_double() {
    let mut party = started(Selection::Mix, 6);
    await_question(&mut party);
    (0..6).for_each(|seat| drop(answer(&mut party, Some(seat), seat != 1)));
    pass(&mut party, Duration::ZERO);
    let line = |mark| party.body().lines().find(|line| line.starts_with(mark)).unwrap().to_owned();
    assert!(
        line("👏").ends_with(" Ada, Player 2, Player 3 +2") && line("💥").ends_with(" Player 1")
    );

    pass(&mut party, SECOND * 7);
    play_out(&mut party, 6, 1);
    assert_eq!(state(&party).guests[0].points, [1000, 1000, 2000]);
}

#[test]
fn the_next_party_keeps_its_players_and_a_tally_and_is_hosted_by_whoever_asked() {
    let mut party = started(Selection::Simon, 3);
    play_out(&mut party, 3, 1);
    let Again::Regroup(sequel, guests) = party.press(GUEST, "🔁").unwrap().again else {
        panic!()
    };
    assert_eq!(guests, [Seat(0), Seat(2)]);
    assert!(!party.snapshot().contains('🔁'));

    party.play = sequel;
    party.players.swap(0, 1);
    assert!(party.body().contains("**Players (3):**") && party.body().contains("Ada **1**"));
    party.work();
    pass(&mut party, SECOND * 30);
    play_out(&mut party, 3, 2);
    assert!(party.body().contains("Ada **2** · Player 1 **1**"));
}

#[test]
fn each_question_of_format_1_is_still_asked_and_its_answers_stand() {
    let voice = json!({ "base": 27, "scale": "major" });
    let tune = json!({ "sequencer": { "tune": "1321", "voice": voice }, "shapes": ["1234", "1321", "4321", "2121"] });
    for (question, shown) in [
        (
            json!({ "connect_four": [{ "start": "121212", "goal": 1, "moves": "121212" }, 1] }),
            "Column **1**",
        ),
        (json!({ "tune_sleuth": tune }), "**B** `▁ ▄ ▃ ▁`"),
        (json!({ "simon": ["red", "red", "green", "purple"] }), "🔴🔴🟢🟣"),
    ] {
        let mut party = started(Selection::Mix, 2);
        let mut old: serde_json::Value = serde_json::from_str(&party.play.state()).unwrap();
        let answers = json!([{ "seat": "host", "points": 900, "took": SECOND * 4 }]);
        let round = json!({ "question": question, "is_learning": false, "after_outage": false, "answers": answers });
        old["game"]["phase"] = json!({ "round": round });
        old["game"]["next"] = question;
        old["game"].as_object_mut().unwrap().remove("deck");
        party.play = crate::games::GAMES.read("party", 1, &old.to_string()).unwrap();

        answer(&mut party, Some(1), true);
        pass(&mut party, Duration::ZERO);
        assert!(
            party.body().contains(shown) && party.body().contains("**2** of 2"),
            "{}",
            party.body()
        );
    }
}

#[test]
fn a_host_who_leaves_the_lobby_passes_it_on_and_is_not_listed() {
    let mut party = lobby(Selection::ConnectFour, 3);
    party.event(Event::GaveUp(Seat::HOST)).unwrap();
    party.press(GUEST, "▶️").unwrap();
    pass(&mut party, Duration::ZERO);
    while !party.play.status().is_over() {
        await_question(&mut party);
        [1, 2].into_iter().for_each(|seat| drop(answer(&mut party, Some(seat), seat == 1)));
        [0, 7].into_iter().for_each(|seconds| pass(&mut party, SECOND * seconds));
    }
    assert!(party.body().contains('🏆') && !party.body().contains("Ada"), "{}", party.body());
}

#[test]
fn a_large_party_counts_those_whom_it_does_not_list() {
    let mut party = started(Selection::ConnectFour, 9);
    play_out(&mut party, 9, 1);
    assert!(party.body().contains("and 3 more"), "{}", party.body());
}

#[test]
fn a_winner_who_misses_the_end_of_the_next_party_keeps_their_win() {
    let mut party = started(Selection::Simon, 3);
    play_out(&mut party, 3, 1);
    party.play = match party.press(HOST, "🔁").unwrap().again {
        Again::Regroup(sequel, _) => sequel,
        _ => panic!(),
    };
    party.work();
    pass(&mut party, SECOND * 30);
    while !party.play.status().is_over() {
        await_question(&mut party);
        [1, 2].into_iter().for_each(|seat| drop(answer(&mut party, Some(seat), seat == 1)));
        [20, 7].into_iter().for_each(|seconds| pass(&mut party, SECOND * seconds));
    }
    let Again::Regroup(third, guests) = party.press(GUEST, "🔁").unwrap().again else { panic!() };
    assert_eq!(guests, [Seat(2), Seat::HOST]);
    party.play = third;
    party.players.rotate_left(1);
    party.press(Some(Seat(2)), "✋").unwrap();
    assert!(party.body().contains("Ada **1**"), "{}", party.body());
}
