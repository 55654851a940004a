use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::rules::Action;
use super::state::{End, Phase, Presence};
use super::*;
use crate::engine::testing::*;
use crate::engine::{ActionContext, Ending, Event, Game, News, Player, Seat, Stage};
use crate::games::connect_four::TimeControl;
use crate::time::{DAY, HOUR, MINUTE};

const SECOND: Duration = Duration::from_secs(1);

fn lobby(plan: Plan, players: u8, starts: Option<Start>) -> Bench {
    let mut event =
        Bench::new(1, |cx| Tournament::new(plan, TimeControl::ThirtySeconds, starts, cx)).alone();
    (0..players).for_each(|seat| drop(event.press(HOST.filter(|_| seat == 0), "✋").unwrap()));
    event
}

fn state(event: &Bench) -> Tournament {
    serde_json::from_value(event.peek()).unwrap()
}

/// Ends each open game in favour of the lower seat.
fn play_round(event: &mut Bench) {
    for (number, game) in state(event).games.iter().enumerate() {
        let winner = Seat(u8::from(game.seats[1] < game.seats[0]));
        event.event(Event::Child(number, News::Ended(Ending::Won(winner)))).unwrap();
    }
}

#[test]
fn screens() {
    let mut event = lobby(Plan::Swiss { rounds: None }, 5, None);
    let mut screens = vec![event.snapshot()];
    event.press(HOST, "▶️").unwrap();
    screens.push(event.snapshot());
    play_round(&mut event);
    screens.push(event.snapshot());
    for _ in 0..2 {
        event.wait(SECOND * 15);
        play_round(&mut event);
    }
    screens.push(event.snapshot());
    assert_eq!(event.play.status().scores[0].seat, Seat::HOST);
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn an_arena_doubles_after_two_wins_and_plays_out_its_last_games() {
    let mut event = lobby(Plan::Arena { minutes: 10 }, 2, None);
    event.press(HOST, "▶️").unwrap();
    for _ in 0..3 {
        play_round(&mut event);
        event.wait(SECOND * 3);
    }
    assert!(event.body().contains("Ada · **8** 🔥"));
    event.wait(MINUTE * 10);
    assert_eq!(event.play.status().stage, Stage::Playing);
    play_round(&mut event);
    assert!(
        event.body().contains("🏆 **Ada** · **12**") && event.play.status().scores.is_empty(),
        "a title takes four"
    );
}

#[test]
fn an_arena_waits_for_a_new_opponent_if_there_could_be_one() {
    let mut event = lobby(Plan::Arena { minutes: 10 }, 4, None);
    event.press(HOST, "▶️").unwrap();
    event.event(Event::Child(0, News::Ended(Ending::Drawn))).unwrap();
    event.wait(SECOND * 30);
    assert_eq!(state(&event).games.len(), 2);
    play_round(&mut event);
    event.wait(SECOND * 3);
    let pairs: HashSet<Vec<Seat>> = state(&event)
        .games
        .iter()
        .map(|game| vec![game.seats[0].min(game.seats[1]), game.seats[0].max(game.seats[1])])
        .collect();
    assert_eq!(pairs.len(), 4);
}

#[test]
fn it_ends_by_itself_if_nobody_turns_up_or_starts_it() {
    for (players, starts, wait, end) in
        [(1, Some(Start::Day), DAY, End::TooFew), (3, None, HOUR, End::Lapsed)]
    {
        let mut event = lobby(Plan::Swiss { rounds: None }, players, starts);
        event.wait(wait - SECOND);
        assert_eq!(state(&event).phase, Phase::Lobby);
        event.wait(SECOND);
        assert_eq!(state(&event).phase, Phase::Over(end));
    }
}

#[test]
fn an_entrant_may_start_it_only_once_its_host_is_erased() {
    let mut event = lobby(Plan::Swiss { rounds: None }, 3, None);
    assert!(event.press(GUEST, "▶️").is_err());
    event.event(Event::GaveUp(Seat::HOST)).unwrap();
    event.players[0].is_present = false;
    assert!(event.press(None, "▶️").is_err());
    event.press(GUEST, "▶️").unwrap();
    assert_eq!(state(&event).games[0].seats, [Seat(1), Seat(2)]);
}

/// Plays a tournament to its end, with random results, late joins, pauses and removals.
fn play_at_random(plan: Plan, players: usize, seed: u64) -> Tournament {
    let (mut dice, mut now) = (dice(seed), START);
    let mut event = Tournament::new(
        plan,
        TimeControl::ThirtySeconds,
        None,
        &mut ActionContext::new(now, self::dice(0)),
    );
    let act = |event: &mut Tournament, actor, action, now| {
        let players = vec![Player::default(); event.entrants.len()];
        let _ = event.act(
            actor,
            action,
            &mut ActionContext { players: &players, ..ActionContext::new(now, self::dice(0)) },
        );
    };
    (0..players).for_each(|_| act(&mut event, None, Action::Join, now));
    act(&mut event, HOST, Action::Start, now);

    for _ in 0..5000 {
        let playing: Vec<Seat> = event
            .games
            .iter()
            .filter(|game| game.end.is_none())
            .flat_map(|game| game.seats)
            .collect();
        assert_eq!(
            playing.len(),
            HashSet::<&Seat>::from_iter(&playing).len(),
            "someone is in two games"
        );
        if event.is_over() {
            return event;
        }
        now = now + SECOND * dice.random_range(0..6);
        let cx = &mut ActionContext::new(now, self::dice(0));
        let anyone = Seat(dice.random_range(0..event.entrants.len()) as u8);
        match dice.random_range(0..60) {
            0 => act(&mut event, None, Action::Join, now),
            1 => act(&mut event, Some(anyone), Action::Leave, now),
            2..5 => act(&mut event, Some(anyone), Action::Join, now),
            5 if dice.random() => act(&mut event, HOST, Action::Remove(anyone), now),
            _ => {
                let side = Seat(dice.random_range(0..2));
                let endings = [
                    (Ending::Won(side), 30),
                    (Ending::Drawn, 6),
                    (Ending::Absent(side), 1),
                    (Ending::Void, 1),
                ];
                let ending = endings.choose_weighted(&mut dice, |each| each.1).unwrap().0;
                if let Some(number) = (0..event.games.len())
                    .filter(|&number| event.games[number].end.is_none())
                    .choose(&mut dice)
                {
                    event.on(Event::Child(number, News::Ended(ending)), cx);
                    event.on(Event::Child(number, News::Ended(Ending::Void)), cx);
                }
            }
        }
        if event.status().clock.is_some_and(|clock| START + clock.length <= now) {
            event.on(Event::TimedOut { seen: true }, cx);
        } else if event.status().alarm.is_some_and(|at| at <= now) {
            let (before, presence) = (event.games.len(), event.entrants.clone());
            event.on(Event::Alarm, cx);
            assert!(
                event.games[before..]
                    .iter()
                    .flat_map(|game| game.seats)
                    .all(|seat| presence[seat.index()] == Presence::Active)
            );
        }
    }
    panic!("it never ended");
}

/// What red and yellow each take from a Swiss game.
fn shares(ending: Ending) -> [f64; 2] {
    match ending {
        Ending::Won(Seat::HOST) | Ending::Absent(Seat::GUEST) => [1.0, 0.0],
        Ending::Won(_) | Ending::Absent(_) => [0.0, 1.0],
        Ending::Drawn | Ending::Void => [0.5; 2],
    }
}

fn assert_colours_stay_even(event: &Tournament) {
    let mut balances = vec![0i32; event.entrants.len()];
    for game in &event.games {
        balances[game.seats[0].index()] += 1;
        balances[game.seats[1].index()] -= 1;
        assert!(balances.iter().all(|balance| balance.abs() <= 2));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn a_swiss_repeats_no_pairing_or_bye_and_its_standings_equal_a_recount(players in 2..=64usize, rounds in prop::option::of(2..=9u8), seed: u64) {
        let event = play_at_random(Plan::Swiss { rounds }, players, seed);
        assert_colours_stay_even(&event);
        let pairs: HashSet<_> = event.games.iter().flat_map(|game| [game.seats, [game.seats[1], game.seats[0]]]).collect();
        prop_assert_eq!(pairs.len(), 2 * event.games.len());
        prop_assert_eq!(HashSet::<&Seat>::from_iter(&event.byes).len(), event.byes.len());
        prop_assert!(players < 24 || event.phase == Phase::Over(End::Finished));

        let (mut points, mut tie_breaks) = (vec![0.0; event.entrants.len()], vec![0.0; event.entrants.len()]);
        let sides = || event.games.iter().flat_map(|game| [0, 1].map(|side| (game.seats[side].index(), game.seats[1 - side].index(), shares(game.end.unwrap().0)[side])));
        event.byes.iter().for_each(|seat| points[seat.index()] += 1.0);
        sides().for_each(|(own, _, share)| points[own] += share);
        sides().for_each(|(own, other, share)| tie_breaks[own] += share * points[other]);
        let standings = event.standings();
        for place in &standings {
            let recount = |seat: Seat| (points[seat.index()], tie_breaks[seat.index()]);
            prop_assert_eq!((f64::from(place.score.points) / 2.0, f64::from(place.score.tie_break) / 4.0), recount(place.seat));
            prop_assert_eq!(place.rank, 1 + standings.iter().filter(|other| recount(other.seat) > recount(place.seat)).count());
        }
    }

    #[test]
    fn an_arena_ends_with_colours_even_and_no_game_left_open(players in 2..=64usize, seed: u64) {
        let event = play_at_random(Plan::Arena { minutes: 10 }, players, seed);
        assert_colours_stay_even(&event);
        prop_assert_eq!((event.phase, event.open_games()), (Phase::Over(End::Finished), 0));
    }
}
