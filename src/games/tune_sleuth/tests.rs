use serde_json::json;

use super::tune::STEPS;
use super::{DailyTune, TuneSleuth, compose};
use crate::clock::{DAY, MINUTE};
use crate::games::testing::*;
use crate::games::{Answer, Daily, Event, Mark, Press, Run, Screen, Stage};

fn tune(game: &Bench) -> String {
    game.peek()["sequencer"]["tune"].as_str().unwrap().into()
}

fn enter(game: &mut Bench, text: &str) {
    let Ok(Answer::Form(form)) = game.press(HOST, "⌨️") else { panic!("no form") };
    game.step.typed = text.into();
    game.event(Event::Press(HOST, serde_json::from_str(&form.request).unwrap())).unwrap();
}

fn clear(game: &mut Bench, levels: usize) {
    for _ in 0..levels {
        let tune = tune(game);
        enter(game, &tune);
    }
}

fn aid(game: &Bench) -> Screen {
    game.play.aside(&json!("listen"), &game.scene).unwrap()
}

#[test]
fn screens() {
    let mut game = Bench::new(2, TuneSleuth::new);
    let mut screens = vec![game.snapshot()];
    clear(&mut game, 6);
    enter(&mut game, "1.2.3.4.5");
    game.press(HOST, "➡️").unwrap();
    game.event(Event::Press(HOST, request(&aid(&game), "💡"))).unwrap();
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
        Bench::new(3, |step| DailyTune::set(START.day(), &mut step.dice)),
    ] {
        let other = game.play.state().replace(
            &format!("\"{}\"", tune(&game)),
            &format!("\"{}\"", "3".repeat(tune(&game).len())),
        );
        assert_ne!(other, game.play.state());
        let twin = crate::games::read(game.play.kind(), 1, &other).unwrap();
        assert_eq!(twin.view(&game.scene), game.screen());
        assert_eq!(twin.aside(&json!("listen"), &game.scene).unwrap(), aid(&game));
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
        game.event(Event::Press(HOST, press)).unwrap();
    }
    assert_eq!(game.peek()["sequencer"]["board"], "5.......");
    assert!(
        game.event(Event::Press(HOST, Press::Do(json!({ "edit": [4, { "set": [8, 1] }] }))))
            .is_err()
    );
}

#[test]
fn three_hints_name_the_first_wrong_column() {
    let mut game = Bench::new(2, TuneSleuth::new);
    game.play = crate::games::read(
        "tune_sleuth",
        1,
        &game.play.state().replace(&format!("\"{}\"", tune(&game)), "\"3.31\""),
    )
    .unwrap();
    for (board, hint) in [
        ("1", "Column 1 is **higher**"),
        ("32", "Column 2 is a **rest**"),
        ("3.5", "Column 3 is **lower**"),
    ] {
        enter(&mut game, board);
        let button = request(&aid(&game), "💡");
        for _ in 0..2 {
            game.event(Event::Press(HOST, button.clone())).unwrap();
        }
        assert!(aid(&game).body.contains(hint), "{hint}");
    }
    enter(&mut game, "3.3");
    game.event(Event::Press(HOST, request(&aid(&game), "💡"))).unwrap();
    assert!(aid(&game).rows[0][0].disabled && !aid(&game).body.contains("Column"));
}

#[test]
fn each_level_is_scored_at_once_and_later_hints_do_not_spoil_it() {
    let mut game = Bench::new(2, TuneSleuth::new);
    assert!(game.play.scores().is_empty());
    game.wait(MINUTE);
    clear(&mut game, 2);
    game.event(Event::Press(HOST, request(&aid(&game), "💡"))).unwrap();
    game.wait(DAY);
    assert_eq!(game.play.stage(), Stage::Over);
    assert_eq!(game.play.scores()[0].mark, Mark::Run(Run { points: 2, hints: 0, millis: 60_000 }));
}

#[test]
fn only_a_check_wins_the_daily_and_there_are_four() {
    let fresh = || Bench::new(5, |step| DailyTune::set(START.day(), &mut step.dice));
    let mut game = fresh();
    let check = game.button("✔️");
    for _ in 0..2 {
        game.event(Event::Press(HOST, check.clone())).unwrap();
    }
    clear(&mut game, 1);
    assert_eq!(game.play.stage(), Stage::Playing);
    let open = game.snapshot();
    game.press(HOST, "✔️").unwrap();
    assert_eq!(game.play.scores()[0].mark, Mark::Solved(START.day()));
    let Ok(Answer::Announce(subject)) = game.press(HOST, "📣") else { panic!("no announcement") };
    insta::assert_snapshot!(
        [open, game.snapshot(), as_text(&game.play.aside(&subject, &game.scene).unwrap())]
            .join("\n")
    );

    let mut game = fresh();
    (0..4).for_each(|_| drop(game.press(HOST, "✔️").unwrap()));
    assert_eq!((game.play.stage(), game.play.scores().len()), (Stage::Over, 0));
}
