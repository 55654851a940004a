use std::time::Duration;

use super::*;
use crate::engine::testing::*;
use crate::engine::{Again, Ending, Event, Mark, News, Outcome, Performance, Refusal, Reply, Seat};
use crate::games::connect_four::Problem;
use crate::games::simon::Mode;
use crate::time::DAY;

const SIMON: Contest = Contest::Simon(Mode::Flash);

fn open(contest: Contest) -> Bench {
    Bench::new(1, |cx| Dare::new(contest, false, cx)).alone()
}

fn duel() -> Bench {
    Bench::new(1, |cx| Dare::new(SIMON, true, cx))
}

/// Presses ▶️, and returns the attempt that it starts, with dice of its own.
fn enter(dare: &mut Bench, actor: Option<Seat>) -> Bench {
    dare.press(actor, "▶️").unwrap();
    let mut attempt =
        Bench::new(dare.players.len() as u64 + 100, |cx| Dare::new(SIMON, false, cx)).alone();
    attempt.play = dare.children.pop().unwrap().play;
    attempt.event(Event::Shown).unwrap();
    attempt.work();
    attempt
}

fn report(dare: &mut Bench, key: usize, points: u32) {
    let ending = Ending::Scored(Performance { points, ..Performance::default() });
    dare.event(Event::Child(key, News::Ended(ending))).unwrap();
}

fn refusal(dare: &mut Bench, actor: Option<Seat>, emoji: &str) -> String {
    dare.press(actor, emoji).unwrap_err().to_string()
}

#[test]
fn everyone_gets_the_same_sequence_and_the_closed_card_shows_it() {
    let mut dare = open(SIMON);
    let sequences = [HOST, None].map(|actor| {
        let (mut attempt, mut pads) = (enter(&mut dare, actor), Vec::new());
        attempt.press(HOST, "▶️").unwrap();
        for _ in 0..8 {
            pads.extend(
                ["🔴", "🟡", "🟢", "🟣"]
                    .into_iter()
                    .find(|pad| attempt.body().contains(&format!("💡 {pad}"))),
            );
            pads.iter().for_each(|pad| drop(attempt.press(HOST, pad).unwrap()));
        }
        attempt.event(Event::Cancelled).unwrap();
        assert_eq!(
            attempt.play.status().ending,
            Ending::Scored(Performance { points: 8, tries: 0, seconds: 0 })
        );
        assert!(attempt.play.status().scores.is_empty() && !attempt.snapshot().contains('🔁'));
        pads.concat()
    });
    assert_eq!(sequences[0], sequences[1]);

    report(&mut dare, 0, 8);
    let open_card = dare.snapshot();
    dare.wait(DAY);
    assert_eq!(dare.cancelled, [1]);
    assert!(!dare.body().contains(&sequences[0]), "an attempt can still be played");
    report(&mut dare, 1, 7);
    assert!(dare.body().starts_with("🏆 **Ada**") && dare.body().contains(&sequences[0]));
    insta::assert_snapshot!([open_card, dare.snapshot()].join("\n"));
}

#[test]
fn everyone_meets_the_same_puzzles_whenever_they_skip() {
    let mut dare = open(Contest::Puzzles);
    let [first, second] = [0, 2].map(|skips_at| {
        let (mut attempt, mut met) = (enter(&mut dare, None), Vec::new());
        let problem = |attempt: &Bench| {
            serde_json::from_value::<Problem>(attempt.peek()["game"]["problem"].take()).unwrap()
        };
        for solved in 0..4 {
            met.push(problem(&attempt));
            if solved == skips_at {
                attempt.press(HOST, "⏭️").unwrap();
                attempt.work();
                assert_ne!(problem(&attempt), met[solved]);
            }
            while !attempt.body().contains('✅') || attempt.peek()["game"]["just_solved"].is_null()
            {
                attempt.press(HOST, problem(&attempt).key().unwrap().keycap()).unwrap();
            }
            attempt.work();
            attempt.press(HOST, "➡️").unwrap();
        }
        met
    });
    assert_eq!(first, second);

    (1..=2).for_each(|key| report(&mut dare, key, 3));
    dare.wait(DAY);
    dare.work();
    let shown: Problem = serde_json::from_value(dare.peek()["task"]["puzzles"][1].take()).unwrap();
    assert_eq!((shown.start, dare.body().matches('🏆').count()), (first[3].start.clone(), 2));
}

#[test]
fn a_tune_ranks_by_checks_and_then_by_time() {
    let mut dare = open(Contest::Melody);
    for (key, (wrong_checks, seconds)) in (1..).zip([(1, 5), (0, 90), (0, 61), (4, 1)]) {
        let mut attempt = enter(&mut dare, None);
        attempt.now = START + Duration::from_secs(seconds);
        let tune = attempt.peek()["game"]["sequencer"]["tune"].as_str().unwrap().to_owned();
        for guess in
            (1..=wrong_checks).map(|row: u8| row.to_string().repeat(8)).chain([tune]).take(4)
        {
            attempt.typed = guess;
            attempt
                .send(HOST, crate::engine::Press::Do(serde_json::json!({ "edit": "typed" })))
                .unwrap();
            attempt.press(HOST, "✔️").unwrap();
        }
        dare.event(Event::Child(key, News::Ended(attempt.play.status().ending))).unwrap();
    }
    let lines = "`1.` Player 3 · **1 check** · 1:01\n`2.` Player 2 · **1 check** · 1:30\n`3.` Player 1 · **2 checks** · 0:05\n`4.` Player 4 · didn't solve it";
    assert!(dare.body().contains(lines), "{}", dare.body());
}

#[test]
fn a_duel_closes_when_both_have_played_and_counts_between_them() {
    for (points, outcome, first_line) in [
        ([3, 2], Outcome::Win, "🏆 **Ada**"),
        ([0, 1], Outcome::Loss, "🏆 **Ben**"),
        ([2, 2], Outcome::Draw, "🤝"),
    ] {
        let mut dare = duel();
        assert!(refusal(&mut dare, None, "▶️").contains("two"));
        for (key, actor) in [HOST, GUEST].into_iter().enumerate() {
            enter(&mut dare, actor);
            report(&mut dare, key, points[key]);
            // The outbox may tell the same news twice.
            report(&mut dare, key, 99);
        }
        let marks = Vec::from_iter(dare.play.status().scores.iter().map(|score| score.mark));
        assert_eq!(marks, [outcome, outcome.reversed()].map(Mark::Outcome));
        assert!(dare.body().starts_with(first_line));
        let Again::Regroup(rematch, guests) = dare.press(GUEST, "🔁").unwrap().again else {
            panic!()
        };
        assert_eq!((guests, rematch.turn().notified), (vec![Seat::HOST], Some(Seat::GUEST)));
    }
}

#[test]
fn nobody_wins_a_dare_that_they_played_alone_or_that_nobody_played() {
    let (mut alone, mut empty) = (duel(), open(SIMON));
    enter(&mut alone, HOST);
    report(&mut alone, 0, 5);
    for dare in [&mut alone, &mut empty] {
        dare.wait(DAY);
        let status = dare.play.status();
        assert!(status.is_over() && status.scores.is_empty() && !dare.body().contains('🏆'));
    }
    assert!(empty.play.status().is_void && !alone.play.status().is_void);
}

#[test]
fn a_host_cannot_escape_a_loss_by_ending_the_dare() {
    let mut dare = duel();
    assert!(dare.press(HOST, "❌").is_ok());
    enter(&mut dare, HOST);
    enter(&mut dare, GUEST);
    let Reply::Static(question, _) = dare.press(HOST, "🏳️").unwrap().reply else { panic!() };
    assert!(body(&question).contains("counts as a loss"));
    dare.send(HOST, request(&question, "✅")).unwrap();
    assert_eq!(dare.cancelled, [0, 1]);
    report(&mut dare, 0, 9);
    report(&mut dare, 1, 4);
    assert!(dare.body().starts_with("🏆 **Ben**"));
}

#[test]
fn the_entrant_after_the_200th_is_refused_and_the_host_keeps_a_place() {
    let mut dare = open(SIMON);
    for _ in 1..200 {
        dare.press(None, "▶️").unwrap();
    }
    assert!(
        matches!(dare.press(None, "▶️"), Err(Refusal::Rule(why)) if why.to_string().contains("200"))
    );
    dare.press(HOST, "▶️").unwrap();
    dare.press(HOST, "▶️").unwrap();
    assert_eq!(dare.children.len(), 200);
}

#[test]
fn a_duel_in_which_a_restore_has_cancelled_an_attempt_has_no_loser() {
    let mut dare = duel();
    enter(&mut dare, HOST);
    enter(&mut dare, GUEST);
    report(&mut dare, 0, 3);
    dare.event(Event::Child(1, News::Ended(Ending::Void))).unwrap();
    assert!(dare.play.status().is_over() && dare.play.status().scores.is_empty());
}
