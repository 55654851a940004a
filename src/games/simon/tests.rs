use std::time::Duration;

use super::rules::FRAME;
use super::{Mode, Simon};
use crate::engine::testing::*;
use crate::engine::{Event, Mark, Refusal, Reply, Stage};
use crate::time::MINUTE;

const PADS: [&str; 4] = ["🔴", "🟡", "🟢", "🟣"];

const PAUSE: Duration = Duration::from_millis(1500);

fn lit(game: &Bench) -> Option<&'static str> {
    PADS.into_iter().find(|pad| game.body().contains(&format!("💡 {pad}")))
}

/// A run of Flash at `level`, and its sequence.
fn at_level(seed: u64, level: usize) -> (Bench, Vec<&'static str>) {
    let mut game = Bench::new(seed, |_| Simon::new(Mode::Flash));
    game.press(HOST, "▶️").unwrap();
    let mut sequence = vec![lit(&game).unwrap()];
    while sequence.len() < level {
        sequence.iter().for_each(|pad| drop(game.press(HOST, pad).unwrap()));
        sequence.extend(lit(&game));
    }
    (game, sequence)
}

fn type_in(game: &mut Bench, typed: &str) -> Result<Answer, Refusal> {
    let Reply::Form(form) = game.press(HOST, "⌨️")?.reply else { panic!("no form") };
    game.typed = typed.into();
    game.send(HOST, serde_json::from_str(&form.request).unwrap())
}

fn started(mode: Mode) -> Bench {
    let mut game = Bench::new(4, |_| Simon::new(mode));
    game.press(HOST, "▶️").unwrap();
    game
}

fn score(game: &Bench) -> Option<(&'static str, i64)> {
    game.play.status().scores.last().map(|score| match score.mark {
        Mark::Run(run) => (score.leaderboard.key, run.points),
        other => panic!("{other:?}"),
    })
}

fn watch(game: &mut Bench) -> Vec<&'static str> {
    let mut seen = Vec::new();
    while game.play.status().awaits_showing {
        seen.extend(lit(game));
        game.event(Event::Shown).unwrap();
        game.wait(FRAME);
    }
    seen
}

#[test]
fn screens() {
    let mut game = Bench::new(4, |_| Simon::new(Mode::Flash));
    let mut screens = vec![game.snapshot()];
    game.press(HOST, "▶️").unwrap();
    let first = lit(&game).unwrap();
    screens.push(game.snapshot());
    game.press(HOST, first).unwrap();
    let second = lit(&game).unwrap();
    screens.push(game.snapshot());
    game.press(HOST, first).unwrap();
    screens.push(game.snapshot());
    game.now = game.now + PAUSE;
    game.press(HOST, PADS.into_iter().find(|&pad| pad != second).unwrap()).unwrap();
    screens.extend([game.snapshot(), started(Mode::Replay).snapshot()]);
    assert!(screens.iter().all(|screen| screen.lines().count() == screens[0].lines().count()));
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn reverse_wants_the_newest_first_and_no_screen_shows_earlier_pads() {
    let mut game = started(Mode::Reverse);
    let mut sequence = Vec::new();
    for _ in 0..60 {
        sequence.insert(0, lit(&game).unwrap());
        for pad in &sequence {
            game.press(HOST, pad).unwrap();
            let shown: Vec<&str> =
                PADS.into_iter().filter(|each| game.body().contains(each)).collect();
            assert_eq!(shown, [lit(&game).unwrap_or(pad)]);
        }
    }
    game.wait(MINUTE * 10);
    assert_eq!(score(&game), Some(("simon_reverse", 61)));
}

#[test]
fn a_pad_from_the_last_level_does_nothing() {
    let mut game = started(Mode::Flash);
    let pad = game.button(lit(&game).unwrap());
    game.send(HOST, pad.clone()).unwrap();
    let before = game.play.state();
    game.send(HOST, pad.clone()).unwrap();
    assert_eq!(game.play.state(), before);
    assert_eq!(game.send(None, pad).unwrap_err(), Refusal::NotYourGame);
}

#[test]
fn a_run_with_no_pad_pressed_is_not_scored() {
    for mut game in [Bench::new(1, |_| Simon::new(Mode::Flash)), started(Mode::Flash)] {
        game.wait(MINUTE * 10);
        assert_eq!((game.play.status().stage, score(&game)), (Stage::Over, None));
    }
}

#[test]
fn replay_times_each_frame_from_when_it_was_shown() {
    let mut game = started(Mode::Replay);
    game.wait(Duration::from_millis(1900));
    assert!(game.play.status().awaits_showing && lit(&game).is_some());
    game.event(Event::Shown).unwrap();
    assert_eq!(game.play.status().alarm, Some(game.now + FRAME));
    let before = game.play.state();
    game.press(HOST, "🔴").unwrap();
    assert_eq!(game.play.state(), before, "pads do nothing while it plays");
}

#[test]
fn replay_starts_over_after_a_frame_that_was_not_shown_in_time() {
    let mut game = started(Mode::Replay);
    for level in 1..=3 {
        let sequence = watch(&mut game);
        assert_eq!(sequence.len(), level);
        sequence.iter().for_each(|pad| drop(game.press(HOST, pad).unwrap()));
    }
    game.event(Event::Shown).unwrap();
    game.wait(FRAME);
    assert!(game.body().contains("●●○○"));
    game.wait(Duration::from_secs(4));
    game.event(Event::Shown).unwrap();
    assert!(game.body().contains("again: ●○○○"));
    assert_eq!(watch(&mut game).len(), 4);
}

#[test]
fn replay_counts_a_repeated_colour() {
    let mut game = started(Mode::Replay);
    let mut repeats = 0;
    for _ in 0..12 {
        let mut sequence = Vec::new();
        while game.play.status().awaits_showing {
            let is_repeat = sequence.last() == lit(&game).as_ref();
            assert_eq!(game.body().contains("again** ×"), is_repeat);
            repeats += usize::from(is_repeat);
            sequence.extend(lit(&game));
            game.event(Event::Shown).unwrap();
            game.wait(FRAME);
        }
        sequence.iter().for_each(|pad| drop(game.press(HOST, pad).unwrap()));
    }
    assert!(repeats > 0);
}

#[test]
fn a_hurried_wrong_pad_is_forgiven_once_a_level_if_it_is_right_for_one_of_the_next_two_places() {
    for (seed, wrong) in (0..20).flat_map(|seed| PADS.map(|pad| (seed, pad))) {
        let (mut game, sequence) = at_level(seed, 6);
        // The first pad again would be a double tap.
        if sequence[..2].contains(&wrong) {
            continue;
        }
        let slip = |game: &mut Bench| {
            for pad in [sequence[0], wrong] {
                game.now = game.now + Duration::from_millis(250);
                game.press(HOST, pad).unwrap();
            }
            (game.body().contains('🐢'), game.body().contains('💥'))
        };
        let is_explained = sequence[2..4].contains(&wrong);
        assert_eq!(slip(&mut game), (is_explained, !is_explained), "{wrong} in {sequence:?}");
        if is_explained {
            assert_eq!(slip(&mut game), (true, false), "the pads are off");
            game.press(HOST, "▶️").unwrap();
            assert_eq!(slip(&mut game), (false, true));
        }
    }
}

#[test]
fn a_typed_level_counts_whole_and_unreadable_text_costs_nothing() {
    let (mut game, mut sequence) = at_level(1, 4);
    game.press(HOST, sequence[0]).unwrap();
    let before = game.play.state();
    for (typed, why) in [("", "you typed 0"), ("12341", "you typed 5"), ("1 2 x 4", "“x”")] {
        assert!(type_in(&mut game, typed).unwrap_err().text().to_string().contains(why));
        assert_eq!(game.play.state(), before);
    }
    type_in(&mut game, &sequence.concat()).unwrap();
    assert!(game.body().contains("Level 5"));
    let newest = lit(&game).unwrap();
    sequence.extend(PADS.into_iter().find(|&pad| pad != newest));
    type_in(&mut game, &sequence.concat()).unwrap();
    assert!(game.body().starts_with(&format!("💥 The next color was {newest}")));
    assert_eq!(score(&game), Some(("simon", 5)));
}

#[test]
fn a_double_tap_on_a_pad_is_no_mistake_and_a_quick_repeat_still_counts() {
    let is_like = |pads: &[&str]| pads[0] == pads[1] && pads[1] != pads[2];
    let seed = (0..).find(|&seed| is_like(&at_level(seed, 3).1)).unwrap();
    // Each tap's place in the sequence, and the milliseconds before it.
    for (taps, verdict) in [
        (&[(0, 900), (1, 900), (1, 90), (2, 900)][..], "Level 4"),
        (&[(0, 900), (0, 90), (1, 900), (2, 900)], "Level 4"),
        (&[(0, 900), (1, 90), (2, 900)], "Level 4"),
        (&[(0, 900), (1, 900), (1, 2000)], "💥"),
    ] {
        let (mut game, pads) = at_level(seed, 3);
        for &(place, millis) in taps {
            game.wait(Duration::from_millis(millis));
            game.press(HOST, pads[place]).unwrap();
        }
        assert!(game.body().contains(verdict), "{taps:?}: {}", game.body());
    }
}
