use serde_json::json;

use super::tune::STEPS;
use super::{Classic, DailyTune, Melody, classic};
use crate::engine::testing::*;
use crate::engine::{
    Audience, Confirmed, DailyPuzzle, Mark, Press, Refusal, Reply, Run, Screen, Stage,
};
use crate::time::{DAY, MINUTE};

fn tune(game: &Bench) -> String {
    game.peek()["sequencer"]["tune"].as_str().unwrap().into()
}

/// A daily's board is private.
fn board(game: &Bench) -> Screen {
    if game.play.listing().kind == "daily_tune" { game.private(None) } else { game.screen() }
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

fn check(game: &mut Bench, text: &str) -> Result<Answer, Refusal> {
    enter(game, text);
    game.send(HOST, request(&board(game), "✔️"))
}

fn aid(game: &Bench) -> Screen {
    let mut copy = game.with_state(&game.play.state()).unwrap();
    match copy.send(HOST, request(&board(game), "🔊")).unwrap().reply {
        Reply::Static(screen, _) => screen,
        other => panic!("{other:?}"),
    }
}

#[test]
fn screens() {
    let mut game = Bench::new(2, |cx| Classic::new(None, cx));
    let mut screens = vec![game.snapshot()];
    clear(&mut game, 6);
    enter(&mut game, "1.2.3.4.5");
    game.press(HOST, "➡️").unwrap();
    game.send(HOST, request(&aid(&game), "💡")).unwrap();
    screens.extend([game.snapshot(), as_text(&aid(&game))]);
    clear(&mut game, 6);
    screens.push(game.snapshot());
    let mut game = Bench::new(2, |cx| Melody::new(Some(4), cx));
    screens.push(game.snapshot());
    check(&mut game, "12341234").unwrap();
    screens.extend([game.snapshot(), as_text(&aid(&game))]);
    game.send(HOST, Press::Confirm(Confirmed::Quit(None))).unwrap();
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
        let drawn: Vec<_> = (0..2000).map(|_| classic::level(level, &mut dice)).collect();
        let share = |first: usize| {
            let sounding = drawn.iter().flat_map(|(notes, _)| {
                (first..STEPS).step_by(2).filter_map(|step| notes.at_step(step))
            });
            sounding.count() as f64 / 16_000.0
        };
        assert!(drawn.iter().all(|(notes, _)| notes.columns() == columns));
        assert!(drawn.iter().all(|(_, voice)| (1..=5).contains(&voice.spacing)));
        assert!((share(0) - even).abs() < 0.015 && (share(1) - odd).abs() < 0.015, "level {level}");
        let drawn_bases = drawn.iter().map(|(_, voice)| voice.base);
        assert_eq!(drawn_bases.clone().min().unwrap()..=drawn_bases.max().unwrap(), bases);
    }
}

#[test]
fn an_open_games_screen_does_not_depend_on_the_tune() {
    for game in [
        Bench::new(3, |cx| Classic::new(None, cx)),
        Bench::new(3, |cx| Melody::new(None, cx)),
        Bench::new(3, |_| DailyTune::set(START.day(), daily_dice(3))),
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
    let mut game = Bench::new(2, |cx| Classic::new(None, cx));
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
    let mut game = Bench::new(2, |cx| Classic::new(None, cx));
    game = game
        .with_state(&game.play.state().replace(&format!("\"{}\"", tune(&game)), "\"3.31\""))
        .unwrap();
    for (typed, hint) in [
        ("2", "Column 1 is **higher**"),
        ("32", "Column 2 is a **rest**"),
        ("3.4", "Column 3 is **lower**"),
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
    assert!(aid(&game).rows[1][0].disabled && !body(&aid(&game)).contains("Column"));
}

#[test]
fn each_level_is_scored_at_once_and_later_hints_do_not_spoil_it() {
    let mut game = Bench::new(2, |cx| Classic::new(None, cx));
    assert!(game.play.status().scores.is_empty());
    game.wait(MINUTE);
    clear(&mut game, 2);
    game.send(HOST, request(&aid(&game), "💡")).unwrap();
    game.wait(DAY);
    assert_eq!(game.play.status().stage, Stage::Over);
    assert_eq!(
        game.play.status().scores[0].mark,
        Mark::Run(Run { points: 2, hints: 0, millis: 60_000 })
    );
}

#[test]
fn only_a_check_wins_the_daily_and_there_are_four() {
    let fresh = || Bench::new(5, |_| DailyTune::set(START.day(), daily_dice(5)));
    let mut game = fresh();
    enter(&mut game, "11111111");
    let stale = request(&board(&game), "✔️");
    for _ in 0..2 {
        game.send(HOST, stale.clone()).unwrap();
    }
    clear(&mut game, 1);
    assert_eq!(game.play.status().stage, Stage::Playing);
    let open = as_text(&board(&game));
    game.press_privately("✔️").unwrap();
    assert_eq!(game.play.status().scores[0].mark, Mark::Solved(START.day(), 2));
    let Reply::Announce(page) = game.press_privately("📣").unwrap().reply else {
        panic!("no announcement")
    };
    insta::assert_snapshot!(
        [open, as_text(&board(&game)), as_text(&game.view(Audience::Public, Some(page)))]
            .join("\n")
    );

    let mut game = fresh();
    for row in ["1", "2", "3", "4"] {
        check(&mut game, &row.repeat(8)).unwrap();
    }
    assert_eq!((game.play.status().stage, game.play.status().scores.len()), (Stage::Over, 0));
}

#[test]
fn a_hint_names_the_row_where_higher_lower_or_a_note_would_say_nothing_new() {
    for typed in [".", "1", "5"] {
        let game = Bench::new(2, |cx| Classic::new(None, cx));
        let state = game.play.state().replace(&format!("\"{}\"", tune(&game)), "\"3331\"");
        let mut game = game.with_state(&state).unwrap();
        enter(&mut game, typed);
        game.send(HOST, request(&aid(&game), "💡")).unwrap();
        assert!(body(&aid(&game)).contains("Column 1 is **row 3**"), "{typed}");
    }
}

#[test]
fn five_wrong_checks_end_a_melody_and_a_level_cleared_at_once_earns_one_back() {
    let mut game = Bench::new(2, |cx| Melody::new(None, cx));
    assert!(check(&mut game, "12").unwrap_err().to_string().contains("No check was used"));
    check(&mut game, "1111").unwrap();
    assert!(check(&mut game, "1111").unwrap_err().to_string().contains("No check was used"));
    check(&mut game, "2222").unwrap();
    assert!(game.body().contains("**3 checks** left"));

    for (level, earns) in [(1, false), (2, true)] {
        let answer = tune(&game);
        check(&mut game, &answer).unwrap();
        assert!(game.body().contains(&format!("Level {level} cleared")));
        assert_eq!(game.body().contains("+1 check"), earns);
    }
    for wrong in ["1111", "2222", "3333", "4444"] {
        assert_eq!(game.play.status().stage, Stage::Playing);
        check(&mut game, wrong).unwrap();
    }
    assert!(game.body().contains("💥") && game.body().contains("`4444` your board"));
    assert_eq!(game.play.status().scores[0].leaderboard.key, "tune_sleuth_melody");
}

#[test]
fn practice_starts_at_its_level_and_is_never_ranked() {
    let mut game = Bench::new(2, |cx| Classic::new(Some(11), cx));
    assert!(game.body().contains("**Level 11** · practice"));
    clear(&mut game, 2);
    assert_eq!((game.play.status().stage, game.play.status().scores.len()), (Stage::Over, 0));
    assert!(!game.body().contains("🏆"), "{}", game.body());
}

#[test]
fn the_slow_files_of_every_level_stay_under_300_kb() {
    for (is_melody, level) in
        [false, true].into_iter().flat_map(|mode| [1, 4, 7, 12].map(|level| (mode, level)))
    {
        let files = super::Sequencer::for_level(is_melody, level, &mut dice(1)).slow_sounds("x");
        assert!(files.iter().map(|file| file.render().len()).sum::<usize>() <= 300_000, "{level}");
    }
}

#[test]
fn a_tune_that_begins_with_a_rest_says_where_its_first_note_is() {
    let mut games = (0..200).map(|seed| Bench::new(seed, |cx| Classic::new(Some(10), cx)));
    let game = games.find(|game| tune(game).starts_with('.')).unwrap();
    let column = tune(&game).find(|note| note != '.').unwrap() + 1;
    assert!(game.body().contains(&format!("It starts in column {column}")));
}

#[test]
fn a_hint_on_a_right_board_is_free_and_a_known_tune_at_level_6_is_named() {
    let mut games = (0..200).map(|seed| Bench::new(seed, |cx| Melody::new(Some(6), cx)));
    let is_named = games.any(|mut game| {
        let tune = tune(&game);
        enter(&mut game, &tune);
        let hints = as_text(&aid(&game));
        game.send(HOST, request(&aid(&game), "💡")).unwrap();
        assert_eq!(as_text(&aid(&game)).split("Hint").nth(1), hints.split("Hint").nth(1));
        game.press(HOST, "✔️").unwrap();
        game.body().contains("That was")
    });
    assert!(is_named);
}
