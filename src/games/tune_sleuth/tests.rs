use serde_json::json;

use super::tune::STEPS;
use super::{DailyTune, TuneSleuth, compose, view};
use crate::engine::testing::*;
use crate::engine::{Audience, Mark, Press, Reply, Run, Screen, Stage};
use crate::games::Daily;
use crate::time::{DAY, MINUTE};

fn tune(game: &Bench) -> String {
    game.peek()["sequencer"]["tune"].as_str().unwrap().into()
}

/// A daily's board is private.
fn board(game: &Bench) -> Screen {
    if game.play.kind() == "daily_tune" { game.private(None) } else { game.screen() }
}

fn enter(game: &mut Bench, text: &str) {
    let Reply::Form(form) = game.send(HOST, request(&board(game), "⌨️")).unwrap().reply else {
        panic!("no form")
    };
    game.typed = text.into();
    game.send(HOST, serde_json::from_str(&form.request).unwrap()).unwrap();
}

fn clear(game: &mut Bench, levels: usize) {
    for _ in 0..levels {
        let tune = tune(game);
        enter(game, &tune);
    }
}

fn aid(game: &Bench) -> Screen {
    game.private(Some(view::LISTEN))
}

#[test]
fn screens() {
    let mut game = Bench::new(2, TuneSleuth::new);
    let mut screens = vec![game.snapshot()];
    clear(&mut game, 6);
    enter(&mut game, "1.2.3.4.5");
    game.press(HOST, "➡️").unwrap();
    game.send(HOST, request(&aid(&game), "💡")).unwrap();
    screens.extend([game.snapshot(), as_text(&aid(&game))]);
    clear(&mut game, 6);
    screens.push(game.snapshot());
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn levels_are_drawn_as_the_manual_says() {
    let mut dice = dice(1);
    for (level, columns, even, odd, bases) in [
        (1, 4, 0.5, 0.0, 24..=48),
        (3, 4, 0.5, 0.0, 24..=48),
        (4, 8, 1.0, 0.0, 0..=60),
        (6, 8, 1.0, 0.0, 0..=60),
        (7, 16, 1.0, 0.125, 0..=60),
        (9, 16, 1.0, 0.125, 0..=60),
        (10, 16, 0.875, 0.875, 0..=60),
    ] {
        let drawn: Vec<_> = (0..2000).map(|_| compose::level(level, &mut dice)).collect();
        let share = |first: usize| {
            let sounding = drawn.iter().flat_map(|(notes, _)| {
                (first..STEPS).step_by(2).filter_map(|step| notes.at_step(step))
            });
            sounding.count() as f64 / 16_000.0
        };
        assert!(
            drawn.iter().all(
                |(notes, voice)| notes.columns() == columns && (1..=5).contains(&voice.spacing)
            )
        );
        assert!((share(0) - even).abs() < 0.015 && (share(1) - odd).abs() < 0.015, "level {level}");
        let drawn_bases = drawn.iter().map(|(_, voice)| voice.base);
        assert_eq!(drawn_bases.clone().min().unwrap()..=drawn_bases.max().unwrap(), bases);
    }
}

#[test]
fn an_open_games_screen_does_not_depend_on_the_tune() {
    for game in [
        Bench::new(3, TuneSleuth::new),
        Bench::new(3, |cx| DailyTune::set(START.day(), &mut cx.dice)),
    ] {
        let other = game.play.state().replace(
            &format!("\"{}\"", tune(&game)),
            &format!("\"{}\"", "3".repeat(tune(&game).len())),
        );
        assert_ne!(other, game.play.state());
        let twin = game.with_state(&other).unwrap();
        assert_eq!(board(&twin), board(&game));
        assert_eq!(aid(&twin), aid(&game));
    }
}

#[test]
fn a_cell_means_what_it_meant_when_it_was_drawn() {
    let mut game = Bench::new(2, TuneSleuth::new);
    let level_one_cell = game.button("⬜");
    clear(&mut game, 3);
    let top_left = game.button("⬜");
    game.press(HOST, "➡️").unwrap();
    for press in [level_one_cell, top_left.clone(), top_left] {
        game.send(HOST, press).unwrap();
    }
    assert_eq!(game.peek()["sequencer"]["board"], "5.......");
    assert!(game.send(HOST, Press::Do(json!({ "edit": [4, { "set": [8, 1] }] }))).is_err());
}

#[test]
fn three_hints_name_the_first_wrong_column() {
    let mut game = Bench::new(2, TuneSleuth::new);
    game = game
        .with_state(&game.play.state().replace(&format!("\"{}\"", tune(&game)), "\"3.31\""))
        .unwrap();
    for (typed, hint) in [
        ("1", "Column 1 is **higher**"),
        ("32", "Column 2 is a **rest**"),
        ("3.5", "Column 3 is **lower**"),
    ] {
        enter(&mut game, typed);
        let button = request(&aid(&game), "💡");
        for _ in 0..2 {
            game.send(HOST, button.clone()).unwrap();
        }
        assert!(body(&aid(&game)).contains(hint), "{hint}");
    }
    enter(&mut game, "3.3");
    game.send(HOST, request(&aid(&game), "💡")).unwrap();
    assert!(aid(&game).rows[0][0].disabled && !body(&aid(&game)).contains("Column"));
}

#[test]
fn each_level_is_scored_at_once_and_later_hints_do_not_spoil_it() {
    let mut game = Bench::new(2, TuneSleuth::new);
    assert!(game.play.scores().is_empty());
    game.wait(MINUTE);
    clear(&mut game, 2);
    game.send(HOST, request(&aid(&game), "💡")).unwrap();
    game.wait(DAY);
    assert_eq!(game.play.stage(), Stage::Over);
    assert_eq!(game.play.scores()[0].mark, Mark::Run(Run { points: 2, hints: 0, millis: 60_000 }));
}

#[test]
fn only_a_check_wins_the_daily_and_there_are_four() {
    let fresh = || Bench::new(5, |cx| DailyTune::set(START.day(), &mut cx.dice));
    let mut game = fresh();
    let check = request(&board(&game), "✔️");
    for _ in 0..2 {
        game.send(HOST, check.clone()).unwrap();
    }
    clear(&mut game, 1);
    assert_eq!(game.play.stage(), Stage::Playing);
    let open = as_text(&board(&game));
    game.press_privately("✔️").unwrap();
    assert_eq!(game.play.scores()[0].mark, Mark::Solved(START.day()));
    let Reply::Announce(page) = game.press_privately("📣").unwrap().reply else {
        panic!("no announcement")
    };
    insta::assert_snapshot!(
        [open, as_text(&board(&game)), as_text(&game.view(Audience::Public, Some(page)))]
            .join("\n")
    );

    let mut game = fresh();
    (0..4).for_each(|_| drop(game.press_privately("✔️").unwrap()));
    assert_eq!((game.play.stage(), game.play.scores().len()), (Stage::Over, 0));
}
