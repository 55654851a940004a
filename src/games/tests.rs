//! The rules that all games share, and the reading of stored states.

use std::time::Duration;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::connect_four::{Clock, ConnectFour, Level, Puzzle};
use super::simon::{Mode, Simon};
use super::testing::*;
use super::tune_sleuth::{DailyTune, TuneSleuth};
use super::*;
use crate::clock::MINUTE;

fn duel() -> Bench {
    let mut game = Bench::new(1, |step| ConnectFour::challenge(false, Clock::FiveMinutes, step));
    game.press(GUEST, "✅").unwrap();
    game
}

#[test]
fn giving_up_takes_two_different_presses_by_one_player() {
    let mut game = duel();
    let arm = game.button("🏳️");
    for _ in 0..2 {
        game.event(Event::Press(HOST, arm.clone())).unwrap();
    }
    // The other player's double tap on the armed button only arms it for them.
    let hosts_confirmation = game.button("🏳️");
    for _ in 0..2 {
        game.event(Event::Press(GUEST, hosts_confirmation.clone())).unwrap();
    }
    assert_eq!(game.press(None, "🏳️").unwrap_err(), Refusal::NotYourGame);
    assert_eq!(game.play.stage(), Stage::Playing);
    game.press(GUEST, "🏳️").unwrap();
    assert!(game.body().contains("Ben gave up"));
}

#[test]
fn a_move_disarms_the_flag_and_its_old_confirmation() {
    let mut game = Bench::new(1, |_| Simon::new(Mode::Flash));
    game.press(HOST, "▶️").unwrap();
    game.press(HOST, "🏳️").unwrap();
    let confirmation = game.button("🏳️");
    let lit = ["🔴", "🟡", "🟢", "🟣"]
        .into_iter()
        .find(|pad| game.body().contains(&format!("💡 {pad}")))
        .unwrap();
    game.press(HOST, lit).unwrap();
    assert_eq!(game.button("🏳️"), Press::Arm);
    for _ in 0..2 {
        game.event(Event::Press(HOST, confirmation.clone())).unwrap();
    }
    assert_eq!(game.play.stage(), Stage::Playing);
}

#[test]
fn a_clock_runs_only_while_the_bot_is_up() {
    let mut game = duel();
    game.step.now = START + MINUTE * 60;
    game.event(Event::Wake { uptime: None }).unwrap();
    assert_eq!(game.play.stage(), Stage::Playing);
    game.event(Event::Wake { uptime: Some(MINUTE) }).unwrap();
    assert_eq!(game.play.deadline().unwrap().until, START + MINUTE * 64);
    game.wait(MINUTE * 4 - Duration::from_millis(1));
    assert_eq!(game.play.stage(), Stage::Playing);
    game.wait(Duration::from_millis(1));
    assert_eq!((game.play.stage(), game.play.wake_at()), (Stage::Over, None));
}

#[test]
fn keys_are_unique() {
    let kinds: std::collections::HashSet<_> = GAMES.iter().map(|game| game.kind).collect();
    assert_eq!(kinds.len(), GAMES.len());
    assert!(leaderboards().all(|each| leaderboard(each.key) == Some(each)));
}

#[test]
fn a_newer_format_or_an_unknown_game_is_named() {
    assert!(read("simon", 2, "{}").err().unwrap().to_string().contains("format 2"));
    assert!(read("chess", 1, "{}").err().unwrap().to_string().contains("chess"));
}

fn one_of_each() -> Vec<Bench> {
    let mut replay = Bench::new(1, |_| Simon::new(Mode::Replay));
    replay.press(HOST, "▶️").unwrap();
    let mut flash = Bench::new(1, |_| Simon::new(Mode::Flash));
    flash.press(HOST, "▶️").unwrap();
    vec![
        duel(),
        replay,
        flash,
        Bench::new(1, |step| ConnectFour::against_computer(Level::Easy, step)),
        Bench::new(1, TuneSleuth::new),
        Bench::new(1, |step| DailyTune::set(START.day(), &mut step.dice)),
        Bench::new(1, |step| Puzzle::set(START.day(), &mut step.dice)),
    ]
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn damage() -> impl Strategy<Value = Value> {
    prop_oneof![
        any::<u8>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        Just(json!(u64::MAX)),
        "\\PC*|[1-7]{0,42}|[1-5.]{16}|[1-5.]{8}".prop_map(Value::from),
        Just(json!([])),
        Just(Value::Null),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2048, ..seeded() })]

    #[test]
    fn any_text_is_a_state_or_an_error(text in "\\PC*", game in 0..GAMES.len()) {
        prop_assert!(matches!(read(GAMES[game].kind, 1, &text), Err(Unreadable::State(_))));
    }

    #[test]
    fn a_damaged_state_is_an_error_or_plays_on(game in 0..7usize, leaf: prop::sample::Index, damage in damage()) {
        static STATES: std::sync::LazyLock<Vec<Bench>> = std::sync::LazyLock::new(one_of_each);
        let sound = &STATES[game];
        let mut state: Value = serde_json::from_str(&sound.play.state()).unwrap();
        **leaf.get_mut(&mut leaves(&mut state)) = damage;
        match read(sound.play.kind(), 1, &state.to_string()) {
            Err(error) => prop_assert!(error.to_string().starts_with("its state is damaged: ")),
            Ok(play) => {
                let mut game = Bench { play, ..Bench::new(1, TuneSleuth::new) };
                for button in game.screen().rows.concat() {
                    let _ = game.event(Event::Press(HOST, serde_json::from_str(&button.request).unwrap()));
                }
                game.wait(MINUTE);
                prop_assert!(!game.body().is_empty());
            }
        }
    }
}
