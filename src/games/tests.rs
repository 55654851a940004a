//! The rules that all games share, and the reading of stored states.

use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::connect_four::{ConnectFour, Level, Puzzle, PuzzleStreak, TimeControl};
use super::party::{Party, Selection};
use super::questions::{DailyQuestion, Subject};
use super::simon::{Mode, Simon};
use super::tournament::{Plan, Tournament};
use super::training::Training;
use super::tune_sleuth::{Classic, DailyTune, Melody};
use crate::engine::testing::*;
use crate::engine::{
    Ask, DailyPuzzle, Evidence, Owner, Press, Refusal, Reply, Showing, Stage, Step, Tap,
    Unreadable, UptimeRecord,
};
use crate::games::GAMES;
use crate::time::{MINUTE, Span};

use super::dare::{Contest, Dare};
use super::tune_sleuth::Composition;

fn duel() -> Bench {
    let mut game = Bench::new(1, |cx| ConnectFour::challenge(false, TimeControl::FiveMinutes, cx));
    game.press(GUEST, "✅").unwrap();
    game
}

#[test]
fn giving_up_takes_two_different_presses_by_one_player() {
    let mut game = duel();
    let arm = game.button("🏳️");
    for _ in 0..2 {
        game.send(HOST, arm.clone()).unwrap();
    }
    // The other player's double tap on the armed button only arms it for them.
    let hosts_confirmation = game.button("🏳️");
    for _ in 0..2 {
        game.send(GUEST, hosts_confirmation.clone()).unwrap();
    }
    assert_eq!(game.press(None, "🏳️").unwrap_err(), Refusal::NotYourGame);
    assert_eq!(game.play.status().stage, Stage::Playing);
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
    assert_eq!(game.button("🏳️"), Press::Quit(Ask::OnBoard));
    for _ in 0..2 {
        game.send(HOST, confirmation.clone()).unwrap();
    }
    assert_eq!(game.play.status().stage, Stage::Playing);
}

#[test]
fn a_clock_runs_only_while_the_bot_is_up() {
    let mut game = duel();
    game.now = START + MINUTE * 60;
    let spans = vec![Span::starting(START, MINUTE)];
    let evidence = Evidence {
        is_board_checked: true,
        showing: Showing::Since(START),
        uptime: UptimeRecord { spans, known_until: game.now },
    };
    game.step(Step::Wake(evidence)).unwrap();
    assert_eq!(game.play.turn().deadline.unwrap().until, START + MINUTE * 64);
    game.wait(MINUTE * 4 - Duration::from_millis(1));
    assert_eq!(game.play.status().stage, Stage::Playing);
    game.wait(Duration::from_millis(1));
    assert_eq!((game.play.status().stage, game.play.turn().deadline), (Stage::Over, None));
}

#[test]
fn a_second_tap_is_ignored_unless_the_button_is_made_for_it() {
    let is_ignored = |game: &mut Bench, last: Option<Press>, next: Press| {
        let step = Step::Press(HOST, next, Tap::Quick { after: last });
        game.step(step).unwrap().reply == Reply::Ignore
    };
    let mut game = duel();
    for (last, next) in [("🏳️", "🏳️"), ("🏳️", "5️⃣"), ("1️⃣", "1️⃣"), ("1️⃣", "2️⃣")]
    {
        let (last, next) = (game.button(last), game.button(next));
        assert!(is_ignored(&mut game, Some(last), next));
    }

    let mut simon = Bench::new(1, |_| Simon::new(Mode::Flash));
    let start = simon.button("▶️");
    simon.send(HOST, start.clone()).unwrap();
    let pad = |level: u8| Press::Do(json!({ "pad": [level, "red"] }));
    for last in [None, Some(start), Some(pad(0))] {
        assert!(is_ignored(&mut simon, last, pad(1)));
    }
    assert!(!is_ignored(&mut simon, Some(pad(1)), pad(1)));

    let mut melody = Bench::new(1, |cx| Melody::new(Some(4), cx));
    let edit = |level: u8, edit: Value| Press::Do(json!({ "edit": [level, edit] }));
    let (set, page) = (edit(4, json!({ "set": [0, 1] })), edit(4, json!({ "page": 1 })));
    for (last, next, expected) in [
        (Some(set.clone()), edit(4, json!({ "clear": [0, 1] })), true),
        (Some(edit(3, json!({ "set": [3, 1] }))), set.clone(), true),
        (Some(Press::Again), set.clone(), true),
        (None, set.clone(), true),
        (Some(set.clone()), edit(4, json!({ "set": [1, 1] })), false),
        (Some(set), page.clone(), false),
        (Some(page.clone()), page, false),
    ] {
        assert_eq!(is_ignored(&mut melody, last, next.clone()), expected, "{next:?}");
    }
}

#[test]
fn keys_are_unique() {
    let kinds: std::collections::HashSet<_> = GAMES.0.iter().map(|game| game.kind).collect();
    assert_eq!(kinds.len(), GAMES.0.len());
    let keys: std::collections::HashSet<_> = GAMES.leaderboards().map(|each| each.key).collect();
    assert_eq!(keys.len(), GAMES.leaderboards().count());
}

#[test]
fn a_newer_format_or_an_unknown_game_is_named() {
    assert!(GAMES.read("simon", 9, "{}").err().unwrap().to_string().contains("format 9"));
    assert!(GAMES.read("chess", 1, "{}").err().unwrap().to_string().contains("chess"));
}

static STATES: LazyLock<Vec<Bench>> = LazyLock::new(one_of_each);

#[test]
fn every_game_has_a_state_to_damage_and_refuses_any_other_games() {
    for listing in GAMES.0 {
        let kind = listing.kind;
        assert!(STATES.iter().any(|game| game.play.listing().kind == kind), "{kind}");
        // Tune Sleuth's two modes have one shape.
        let family = |kind: &'static str| kind.trim_end_matches("_melody");
        for other in
            STATES.iter().filter(|game| family(game.play.listing().kind) != family(listing.kind))
        {
            assert!(GAMES.read(listing.kind, listing.format, &other.play.state()).is_err());
        }
    }
}

fn one_of_each() -> Vec<Bench> {
    let mut replay = Bench::new(1, |_| Simon::new(Mode::Replay));
    replay.press(HOST, "▶️").unwrap();
    let mut flash = Bench::new(1, |_| Simon::new(Mode::Flash));
    flash.press(HOST, "▶️").unwrap();
    let mut streak = Bench::new(1, |_| PuzzleStreak::default());
    streak.work();
    let mut party = Bench::new(1, |cx| Party::new(Selection::Mix, 3, true, cx));
    party.work();
    party.press(HOST, "▶️").unwrap();
    let mut tournament = Bench::new(1, |cx| {
        Tournament::new(Plan::Swiss { rounds: None }, TimeControl::Day, None, cx)
    })
    .alone();
    for (actor, emoji) in [(HOST, "✋"), (None, "✋"), (HOST, "▶️")] {
        tournament.press(actor, emoji).unwrap();
    }
    let mut training = Bench::new(1, |cx| Training::new(Subject::TuneSleuth, cx));
    training.work();
    let mut states = vec![
        Bench::new(1, |cx| Composition::new(8, cx)),
        Bench::new(1, |_| DailyQuestion::set(START.day(), daily_dice(1))),
        training,
        duel(),
        party,
        tournament,
        streak,
        replay,
        flash,
        Bench::new(1, |cx| ConnectFour::against_computer(Level::Easy, None, cx)),
        Bench::new(1, |cx| Classic::new(None, cx)),
        Bench::new(1, |cx| Melody::new(Some(7), cx)),
        Bench::new(1, |_| DailyTune::set(START.day(), daily_dice(1))),
        Bench::new(1, |_| Puzzle::set(START.day(), daily_dice(1))),
    ];
    for contest in [
        Contest::Simon(Mode::Flash),
        Contest::Melody,
        Contest::Puzzles,
        Contest::Quiz { has_sound: true },
    ] {
        let [mut dare, mut attempt] =
            [(); 2].map(|()| Bench::new(1, |cx| Dare::new(contest, true, cx)));
        dare.press(HOST, "▶️").unwrap();
        attempt.play = dare.children.remove(0).play;
        attempt.work();
        states.extend([dare, attempt]);
    }
    states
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
    fn a_state_that_is_cut_short_is_an_error(game: prop::sample::Index, length: prop::sample::Index) {
        let sound = &game.get(&STATES).play;
        let (state, listing) = (sound.state(), sound.listing());
        prop_assert_eq!(GAMES.read(listing.kind, listing.format, &state).unwrap().state(), &*state);
        let cut = &state[..state.floor_char_boundary(length.index(state.len()))];
        prop_assert!(matches!(GAMES.read(listing.kind, listing.format, cut), Err(Unreadable::State(_))));
    }

    #[test]
    fn a_damaged_state_is_an_error_or_plays_on(game: prop::sample::Index, leaf: prop::sample::Index, damage in damage()) {
        let sound = game.get(&STATES);
        let mut state: Value = serde_json::from_str(&sound.play.state()).unwrap();
        **leaf.get_mut(&mut leaves(&mut state)) = damage;
        match GAMES.read(sound.play.listing().kind, sound.play.listing().format, &state.to_string()) {
            Err(error) => prop_assert!(error.to_string().starts_with("its state is damaged: ")),
            Ok(_) => {
                let mut game = sound.with_state(&state.to_string()).unwrap();
                let buttons = [game.screen().rows, game.private(None).rows].concat().concat();
                for button in buttons.iter().filter(|button| button.owner == Owner::Screen) {
                    let _ = game.send(HOST, serde_json::from_str(&button.request).unwrap());
                }
                game.wait(MINUTE);
                prop_assert!(!game.body().is_empty());
            }
        }
    }
}
