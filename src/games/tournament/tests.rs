use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::state::{Action, End, Phase};
use super::*;
use crate::engine::testing::*;
use crate::engine::{Context, Ending, Event, Game, News, Player, Press, Reply, Seat, Stage};
use crate::games::connect_four::TimeControl;
use crate::time::{DAY, HOUR, MINUTE, Timestamp};

const SECOND: Duration = Duration::from_secs(1);

fn lobby(plan: Plan, players: u8, starts: Option<Start>) -> Bench {
    let mut tournament =
        Bench::new(1, |cx| Tournament::new(plan, TimeControl::ThirtySeconds, starts, cx)).alone();
    for seat in 0..players {
        tournament.press(if seat == 0 { HOST } else { None }, "✋").unwrap();
    }
    tournament
}

fn state(tournament: &Bench) -> Tournament {
    serde_json::from_value(tournament.peek()).unwrap()
}

/// Ends each open game in favour of the lower seat.
fn play_round(tournament: &mut Bench) {
    for game in state(tournament).open_games {
        let winner = Seat(u8::from(game.seats[1] < game.seats[0]));
        tournament.event(Event::Child(game.key, News::Ended(Ending::Won(winner)))).unwrap();
    }
}

#[test]
fn screens() {
    let mut tournament = lobby(Plan::Swiss { rounds: None }, 5, None);
    let mut screens = vec![tournament.snapshot()];
    tournament.press(HOST, "▶️").unwrap();
    screens.push(tournament.snapshot());
    play_round(&mut tournament);
    screens.push(tournament.snapshot());
    for _ in 0..2 {
        tournament.wait(SECOND * 15);
        play_round(&mut tournament);
    }
    screens.push(tournament.snapshot());
    assert_eq!(tournament.play.status().scores[0].seat, Seat::HOST);
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn an_arena_doubles_after_two_wins_and_plays_out_its_last_games() {
    let mut tournament = lobby(Plan::Arena { minutes: 10 }, 2, None);
    tournament.press(HOST, "▶️").unwrap();
    for _ in 0..3 {
        play_round(&mut tournament);
        tournament.wait(SECOND * 3);
    }
    assert!(tournament.body().contains("Ada · **8** 🔥"));
    tournament.wait(MINUTE * 10);
    assert_eq!(tournament.play.status().stage, Stage::Playing);
    play_round(&mut tournament);
    assert!(tournament.body().contains("🏆 **Ada** · **12**"));
    assert!(tournament.play.status().scores.is_empty(), "a title takes four");
}

#[test]
fn an_arena_waits_for_a_new_opponent_if_there_could_be_one() {
    let mut tournament = lobby(Plan::Arena { minutes: 10 }, 4, None);
    tournament.press(HOST, "▶️").unwrap();
    tournament.event(Event::Child(0, News::Ended(Ending::Drawn))).unwrap();
    tournament.wait(SECOND * 30);
    assert_eq!(tournament.children.len(), 2);
    play_round(&mut tournament);
    tournament.wait(SECOND * 3);
    let pairs: HashSet<Vec<Seat>> = tournament
        .children
        .iter()
        .map(|game| vec![game.seats[0].min(game.seats[1]), game.seats[0].max(game.seats[1])])
        .collect();
    assert_eq!(pairs.len(), 4);
}

#[test]
fn an_arenas_state_does_not_grow_with_its_games() {
    let mut tournament = lobby(Plan::Arena { minutes: 120 }, 8, None);
    tournament.press(HOST, "▶️").unwrap();
    let first = tournament.play.state().len();
    while tournament.children.len() < 400 {
        play_round(&mut tournament);
        tournament.wait(MINUTE);
    }
    assert!(tournament.play.state().len() < first * 5 / 4);
}

#[test]
fn it_ends_by_itself_if_nobody_turns_up_or_starts_it() {
    for (players, starts, wait, end) in [
        (0, Some(Start::Day), DAY, End::TooFew),
        (1, Some(Start::Day), DAY, End::BecameDare),
        (3, None, HOUR, End::Lapsed),
    ] {
        let mut tournament = lobby(Plan::Swiss { rounds: None }, players, starts);
        tournament.wait(wait - SECOND);
        assert_eq!(state(&tournament).phase, Phase::Lobby);
        tournament.wait(SECOND);
        assert_eq!(state(&tournament).phase, Phase::Over(end));
    }
}

#[test]
fn an_entrant_may_start_it_only_once_its_host_is_erased() {
    let mut tournament = lobby(Plan::Swiss { rounds: None }, 3, None);
    assert!(tournament.press(GUEST, "▶️").is_err());
    tournament.event(Event::GaveUp(Seat::HOST)).unwrap();
    tournament.players[0].is_present = false;
    assert!(tournament.press(None, "▶️").is_err());
    tournament.press(GUEST, "▶️").unwrap();
    assert_eq!(
        HashSet::from_iter(tournament.children[0].seats.clone()),
        HashSet::from([Seat(1), Seat(2)])
    );
}

#[test]
fn the_first_round_its_colours_and_its_bye_are_random() {
    let (mut pairs, mut byes) = (HashSet::new(), HashSet::new());
    for seed in 0..100 {
        let mut tournament = lobby(Plan::Swiss { rounds: None }, 5, None);
        tournament.dice = dice(seed);
        tournament.press(HOST, "▶️").unwrap();
        pairs.extend(tournament.children.iter().map(|game| game.seats.clone()));
        byes.extend(state(&tournament).entrants.iter().position(|entrant| entrant.had_bye));
    }
    assert_eq!((pairs.len(), byes.len()), (20, 5));
}

#[test]
fn an_arenas_last_two_are_paired_though_both_are_due_the_same_colour() {
    let mut tournament = state(&lobby(Plan::Arena { minutes: 10 }, 2, None));
    tournament.entrants.iter_mut().for_each(|entrant| entrant.colour_balance = 2);
    tournament.act(HOST, Action::Start, &mut Context::new(START, dice(0))).unwrap();
    assert_eq!(tournament.open_games.len(), 1);
}

#[test]
fn a_swiss_of_two_announces_one_round() {
    let mut tournament = lobby(Plan::Swiss { rounds: None }, 2, None);
    tournament.press(HOST, "▶️").unwrap();
    assert!(tournament.body().contains("**Round 1** of 1"));
    play_round(&mut tournament);
    assert!(
        tournament.body().starts_with('🏆')
            && tournament.body().contains("doesn't count as a title")
    );
}

#[test]
fn a_host_who_plays_may_remove_nobody_and_no_remover_of_a_rival_gets_the_title() {
    let remove = |seat| Press::Do(json!(Action::Remove(Seat(seat))));
    let mut tournament = lobby(Plan::Arena { minutes: 10 }, 7, None);
    tournament.send(HOST, remove(6)).unwrap();
    tournament.press(HOST, "▶️").unwrap();
    tournament.press(HOST, "🚪").unwrap();
    for press in [tournament.button("🛠️"), remove(1)] {
        assert!(tournament.send(HOST, press).unwrap_err().to_string().contains("only a moderator"));
    }

    // The same host is a moderator too, and has lost to someone whom they then remove.
    let mut tournament = state(&tournament);
    let cx = &mut Context { is_moderator: true, ..Context::new(START, dice(0)) };
    for game in tournament.open_games.clone() {
        tournament.on(Event::Child(game.key, News::Ended(Ending::Drawn)), cx);
    }
    tournament.entrants[0].points = 4;
    tournament.entrants[1].points = 6;
    tournament.act(HOST, Action::Remove(Seat(1)), cx).unwrap();
    tournament.on(Event::TimedOut { seen: true }, cx);
    assert_eq!((tournament.standings()[0].seat, tournament.status().scores.len()), (Seat::HOST, 0));
    let end = Bench::new(1, |_| tournament).body();
    assert!(
        end.contains("Removed (2): Ben")
            && end.contains("Nobody gets the title")
            && !end.contains('🏆')
    );
}

#[test]
fn ending_it_cancels_its_open_games_and_gives_no_medal() {
    let mut tournament = lobby(Plan::Arena { minutes: 10 }, 4, None);
    tournament.press(HOST, "▶️").unwrap();
    tournament.event(Event::Child(0, News::Ended(Ending::Won(Seat::HOST)))).unwrap();
    tournament.event(Event::Cancelled).unwrap();
    assert_eq!(tournament.cancelled, [1]);
    assert!(tournament.body().contains("doesn't count") && !tournament.body().contains('🏆'));
}

#[test]
fn games_that_end_early_earn_no_title() {
    for (ending, titles) in [(Ending::WonEarly(Seat::HOST), 0), (Ending::Won(Seat::HOST), 2)] {
        let mut tournament = lobby(Plan::Arena { minutes: 10 }, 4, None);
        tournament.press(HOST, "▶️").unwrap();
        for key in 0..2 {
            tournament.event(Event::Child(key, News::Ended(ending))).unwrap();
        }
        tournament.wait(MINUTE * 10);
        assert_eq!(tournament.play.status().scores.len(), titles);
    }
}

#[test]
fn a_refused_board_pauses_the_pairing_and_ends_it_after_ten_minutes() {
    let mut tournament = lobby(Plan::Arena { minutes: 60 }, 4, None);
    tournament.press(HOST, "▶️").unwrap();
    tournament.event(Event::Child(0, News::Unpostable)).unwrap();
    tournament.event(Event::Child(1, News::Ended(Ending::Drawn))).unwrap();
    tournament.wait(MINUTE * 9);
    assert!(tournament.body().contains("Pairing is paused") && tournament.children.len() == 2);

    tournament.event(Event::Child(0, News::Posted("link".into()))).unwrap();
    tournament.wait(SECOND);
    assert!(!tournament.body().contains("paused") && tournament.children.len() == 3);

    for wait in [MINUTE * 9, MINUTE] {
        assert_eq!(state(&tournament).phase, Phase::Running);
        tournament.event(Event::Child(2, News::Unpostable)).unwrap();
        tournament.wait(wait);
    }
    assert_eq!(
        (state(&tournament).phase, tournament.cancelled),
        (Phase::Over(End::Unpostable), vec![0, 2])
    );
}

#[test]
fn a_host_who_starts_it_without_joining_is_told() {
    let mut tournament = lobby(Plan::default(), 0, None);
    (0..2).for_each(|_| drop(tournament.press(None, "✋").unwrap()));
    let Reply::Static(told, _) = tournament.press(HOST, "▶️").unwrap().reply else { panic!() };
    assert!(body(&told).contains("you aren't playing") && tournament.children.len() == 1);
}

/// A game as the test itself has seen it begin and end.
#[derive(serde::Serialize)]
struct Logged {
    seats: [Seat; 2],
    end: Option<(Ending, Timestamp)>,
}

/// Who had it, in which round, and after how many of the tournament's games.
type Bye = (Seat, u8, usize);

/// Plays a tournament to its end, with random results, late joins, pauses and removals. Returns
/// its games and byes too.
fn play_at_random(plan: Plan, players: usize, seed: u64) -> (Tournament, Vec<Logged>, Vec<Bye>) {
    let (mut games, mut byes) = (Vec::<Logged>::new(), Vec::new());
    let (mut dice, mut now) = (dice(seed), START);
    let cx = &mut Context::new(now, self::dice(0));
    let mut tournament = Tournament::new(plan, TimeControl::ThirtySeconds, None, cx);
    let act = |tournament: &mut Tournament, actor, action, now| {
        let players = vec![Player::default(); tournament.entrants.len()];
        let mut cx =
            Context { players: &players, is_moderator: true, ..Context::new(now, self::dice(0)) };
        let _ = tournament.act(actor, action, &mut cx);
    };
    (0..players).for_each(|_| act(&mut tournament, None, Action::Join, now));
    tournament.due = Some(now);
    for _ in 0..5000 {
        let playing: Vec<Seat> =
            games.iter().filter(|game| game.end.is_none()).flat_map(|game| game.seats).collect();
        let players = HashSet::<&Seat>::from_iter(&playing);
        assert_eq!(playing.len(), players.len(), "someone is in two games");
        if tournament.is_over() {
            return (tournament, games, byes);
        }
        now = now + SECOND * dice.random_range(0..6);
        let cx = &mut Context::new(now, self::dice(0));
        let anyone = Seat(dice.random_range(0..tournament.entrants.len()) as u8);
        match dice.random_range(0..60) {
            0 => act(&mut tournament, None, Action::Join, now),
            1 => act(&mut tournament, Some(anyone), Action::Leave, now),
            2..5 => act(&mut tournament, Some(anyone), Action::Join, now),
            5 if dice.random() => act(&mut tournament, HOST, Action::Remove(anyone), now),
            _ => {
                let side = Seat(dice.random_range(0..2));
                let endings = [
                    (Ending::Won(side), 30),
                    (Ending::WonEarly(side), 2),
                    (Ending::Drawn, 6),
                    (Ending::Absent(side), 1),
                    (Ending::Void, 1),
                ];
                let ending = endings.choose_weighted(&mut dice, |each| each.1).unwrap().0;
                let open = (0..games.len()).filter(|&number| games[number].end.is_none());
                if let Some(number) = open.choose(&mut dice) {
                    games[number].end = Some((ending, now));
                    tournament.on(Event::Child(number, News::Ended(ending)), cx);
                    tournament.on(Event::Child(number, News::Ended(Ending::Void)), cx);
                }
            }
        }
        let status = tournament.status();
        if status.clock.is_some_and(|clock| START + clock.length <= now) {
            tournament.on(Event::TimedOut { seen: true }, cx);
        } else if status.alarm.is_some_and(|at| at <= now) {
            let (mut unpaired, round) = (Vec::from_iter(tournament.active()), tournament.round);
            let earlier_games = games.len();
            tournament.on(Event::Alarm, cx);
            for child in &cx.effects.children {
                assert!(
                    child.key == games.len()
                        && child.seats.iter().all(|seat| unpaired.contains(seat))
                );
                unpaired.retain(|seat| !child.seats.contains(seat));
                games.push(Logged { seats: [child.seats[0], child.seats[1]], end: None });
            }
            if tournament.round > round {
                byes.extend(
                    unpaired.into_iter().map(|seat| (seat, tournament.round, earlier_games)),
                );
            }
        }
    }
    panic!("it never ended");
}

/// What red and yellow each take from a Swiss game.
fn shares(ending: Ending) -> [f64; 2] {
    match ending {
        Ending::Won(Seat::HOST) | Ending::WonEarly(Seat::HOST) | Ending::Absent(Seat::GUEST) => {
            [1.0, 0.0]
        }
        Ending::Won(_) | Ending::WonEarly(_) | Ending::Absent(_) => [0.0, 1.0],
        Ending::Drawn | Ending::Void | Ending::Scored(_) => [0.5; 2],
    }
}

/// The same games, listed as format 1 listed them, give the same tournament.
fn assert_upgrades(tournament: &Tournament, games: &[Logged], byes: &[Bye]) {
    let mut tournament = tournament.clone();
    tournament.entrants.iter_mut().for_each(|entrant| {
        entrant.bye_opponent = None;
        entrant.has_removed_a_rival = false;
    });
    let mut old = json!(tournament);
    old["entrants"] = tournament.entrants.iter().map(|entrant| json!(entrant.presence)).collect();
    old["games"] = json!(games);
    old["byes"] = byes.iter().map(|bye| json!(bye.0)).collect();
    assert_eq!(Tournament::upgrade(1, old).unwrap(), json!(tournament));
}

fn assert_colours_stay_even(tournament: &Tournament, games: &[Logged]) {
    // In a small field, colours give way to the pairing.
    let most = if tournament.entrants.len() < 24 { 9 } else { 4 };
    let mut balances = vec![0i32; tournament.entrants.len()];
    for game in games {
        balances[game.seats[0].index()] += 1;
        balances[game.seats[1].index()] -= 1;
        assert!(balances.iter().all(|balance| balance.abs() <= most));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn a_swiss_repeats_no_pairing_or_bye_and_its_standings_equal_a_recount(players in 2..=64usize, rounds in prop::option::of(2..=9u8), seed: u64) {
        let (tournament, games, byes) = play_at_random(Plan::Swiss { rounds }, players, seed);
        assert_colours_stay_even(&tournament, &games);
        assert_upgrades(&tournament, &games, &byes);
        let pairs: HashSet<_> = games.iter().flat_map(|game| [game.seats, [game.seats[1], game.seats[0]]]).collect();
        prop_assert_eq!(pairs.len(), 2 * games.len());
        prop_assert_eq!(HashSet::<Seat>::from_iter(byes.iter().map(|bye| bye.0)).len(), byes.len());
        prop_assert!(players < 24 || tournament.phase == Phase::Over(End::Finished));

        let (mut points, mut tie_breaks) = (vec![0.0; tournament.entrants.len()], vec![0.0; tournament.entrants.len()]);
        let sides = || games.iter().flat_map(|game| [0, 1].map(|side| (game.seats[side].index(), game.seats[1 - side].index(), shares(game.end.unwrap().0)[side])));
        for &(seat, round, earlier_games) in &byes {
            points[seat.index()] += 1.0;
            let before: f64 = sides().take(2 * earlier_games).filter(|side| side.0 == seat.index()).map(|side| side.2).sum();
            tie_breaks[seat.index()] += before + f64::from(tournament.round - round) / 2.0;
        }
        sides().for_each(|(own, _, share)| points[own] += share);
        sides().for_each(|(own, other, share)| tie_breaks[own] += share * points[other]);
        let standings = tournament.standings();
        for place in &standings {
            let recount = |seat: Seat| (points[seat.index()], tie_breaks[seat.index()]);
            prop_assert_eq!((f64::from(place.score.points) / 2.0, f64::from(place.score.tie_break) / 4.0), recount(place.seat));
            prop_assert_eq!(place.rank, 1 + standings.iter().filter(|other| recount(other.seat) > recount(place.seat)).count());
        }
    }

    #[test]
    fn a_swiss_that_nobody_joins_or_leaves_plays_every_round_and_has_one_unbeaten_player(players in prop_oneof![2..=18u8, 2..=64u8], rounds in 2..=9u8, seed: u64) {
        let mut tournament = lobby(Plan::Swiss { rounds: Some(rounds) }, players, None);
        let (mut dice, mut losers) = (dice(seed), HashSet::new());
        tournament.dice = self::dice(!seed);
        tournament.press(HOST, "▶️").unwrap();
        let announced = rounds.min(players - 1 + players % 2);
        for round in 1..=announced {
            let heading = format!("**Round {round}** of {announced}");
            prop_assert!(tournament.body().contains(&heading), "{}", tournament.body());
            for game in state(&tournament).open_games {
                let winner = Seat(dice.random_range(0..2));
                losers.insert(game.seats[winner.other().index()]);
                tournament.event(Event::Child(game.key, News::Ended(Ending::Won(winner)))).unwrap();
            }
            tournament.wait(SECOND * 15);
        }
        prop_assert_eq!(state(&tournament).phase, Phase::Over(End::Finished));
        prop_assert!(1u32 << announced < players.into() || usize::from(players) - losers.len() <= 1);
    }

    #[test]
    fn two_free_players_in_an_arena_are_paired_within_a_minute(players in prop_oneof![2..=6u8, 2..=64u8], seed: u64) {
        let (mut tournament, mut dice) = (lobby(Plan::Arena { minutes: 120 }, players, None), dice(seed));
        tournament.press(HOST, "▶️").unwrap();
        let mut tournament = state(&tournament);
        let mut now = START;
        for _ in 0..80 {
            let pause = now + SECOND * *[1, 4, 20, 70].choose(&mut dice).unwrap();
            while let Some(at) = tournament.status().alarm.filter(|&at| at <= pause) {
                tournament.on(Event::Alarm, &mut Context::new(at, self::dice(dice.random())));
            }
            now = pause;
            let free = tournament.active().filter(|&seat| tournament.open_game_of(seat).is_none());
            let waiting = free.filter(|&seat| tournament.entrants[seat.index()].free_since + MINUTE <= now);
            prop_assert!(waiting.count() < 2);
            if let Some(game) = tournament.open_games.choose(&mut dice) {
                let ended = Event::Child(game.key, News::Ended(Ending::Won(Seat(dice.random_range(0..2)))));
                tournament.on(ended, &mut Context::new(now, self::dice(0)));
            }
        }
    }

    #[test]
    fn an_arena_ends_with_colours_even_no_game_open_and_points_that_equal_a_recount(players in 2..=64usize, seed: u64) {
        let (tournament, games, byes) = play_at_random(Plan::Arena { minutes: 10 }, players, seed);
        assert_colours_stay_even(&tournament, &games);
        assert_upgrades(&tournament, &games, &byes);
        prop_assert_eq!((tournament.phase, tournament.open_games.len()), (Phase::Over(End::Finished), 0));
        for place in tournament.standings() {
            let share = |game: &Logged| Some(shares(game.end?.0)[game.seats.iter().position(|&seat| seat == place.seat)?]);
            let own: Vec<f64> = games.iter().filter(|game| game.end.unwrap().0 != Ending::Void).filter_map(share).collect();
            let points = (0..own.len()).map(|game| own[game] * if own[..game].ends_with(&[1.0; 2]) { 4.0 } else { 2.0 });
            prop_assert_eq!(f64::from(place.score.points), points.sum::<f64>());
        }
    }
}

#[test]
fn removing_someone_who_has_played_costs_the_winner_no_title_and_they_are_told() {
    let mut tournament = lobby(Plan::Swiss { rounds: Some(3) }, 4, None);
    tournament.press(HOST, "▶️").unwrap();
    for _ in 0..2 {
        play_round(&mut tournament);
        assert!(tournament.body().contains("15 seconds"), "{}", tournament.body());
        tournament.wait(SECOND * 15);
    }
    let mut removed = state(&tournament);
    let players = tournament.players.clone();
    let cx = &mut Context {
        is_moderator: true,
        players: &players,
        ..Context::new(tournament.now, dice(0))
    };
    removed.act(None, Action::Remove(Seat(3)), cx).unwrap();
    tournament.play = crate::engine::start(removed, tournament.now);
    let Reply::Static(answer, _) = tournament.press(Some(Seat(3)), "🎮").unwrap().reply else {
        panic!()
    };
    assert!(body(&answer).contains("removed"));
    play_round(&mut tournament);
    assert_eq!(tournament.play.status().scores[0].seat, Seat::HOST);
}
