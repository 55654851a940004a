//! Ways in which a player could lose on time unfairly or be left with a stale board, one at a time.

use std::time::Duration;

use super::channel::Weather;
use super::checks::game_of;
use super::world::World;
use crate::engine::Stage;
use crate::engine::testing::body;
use crate::games::GAMES;
use crate::games::connect_four::{ConnectFour, TimeControl};
use crate::ids::{MatchId, MessageId};
use crate::time::HOUR;

const BYSTANDER: i64 = 9999;

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

/// A game of 30 s a move, in which both have moved and red's turn has just been shown.
pub struct Duel {
    id: MatchId,
    board: MessageId,
    red: i64,
    yellow: i64,
}

impl Duel {
    pub fn start(world: &mut World, host: i64) -> Self {
        let starting = world.start(host, Some(host + 1), |cx| {
            ConnectFour::challenge(false, TimeControl::ThirtySeconds, cx)
        });
        let id = world.finish(starting).unwrap();
        let stored = world.stored(id);
        let (red, yellow) =
            if game_of(&stored)["red"] == "host" { (host, host + 1) } else { (host + 1, host) };
        let board = stored.place().unwrap().message;
        for (user, emoji) in [(host + 1, "✅"), (red, "2️⃣"), (yellow, "3️⃣")] {
            world.press_after_a_pause(user, board, emoji).unwrap();
        }
        Self { id, board, red, yellow }
    }

    fn is_open(&self, world: &World) -> bool {
        world.stored(self.id).play.status().stage == Stage::Playing
    }

    /// Waits for the player to move to lose on time, fairly, and returns how long that took.
    pub fn runs_out(&self, world: &World) -> Duration {
        let from = world.elapsed();
        while self.is_open(world) {
            assert!(world.elapsed() - from < seconds(120.0), "the clock has stopped");
            world.wait(seconds(0.1));
        }
        assert!(world.check_fair(&world.stored(self.id), world.elapsed()));
        world.elapsed() - from
    }
}

fn under_way() -> (World, Duel) {
    let mut world = World::new(1, GAMES);
    let duel = Duel::start(&mut world, 1);
    (world, duel)
}

#[test]
fn with_nothing_wrong_a_clock_runs_out_within_two_seconds_of_its_end() {
    let (world, duel) = under_way();
    assert!(duel.runs_out(&world) <= seconds(32.0));
}

#[test]
fn a_disk_that_hangs_past_the_deadline_costs_no_game() {
    let (mut world, duel) = under_way();
    world.with_disk_hung(|world| {
        assert!(world.press(duel.red, duel.board, "4️⃣").is_err());
        world.wait(seconds(29.0));
    });
    assert!(duel.runs_out(&world) >= seconds(29.0));
}

#[test]
fn a_short_lock_at_the_deadline_gives_time_back() {
    let (mut world, duel) = under_way();
    world.wait(seconds(28.0));
    world.with_disk_hung(|world| world.wait(seconds(2.4)));
    assert!(duel.runs_out(&world) >= seconds(15.0));
}

#[test]
fn a_press_made_in_time_beats_the_clock_however_slow_the_disk() {
    let (mut world, duel) = under_way();
    world.wait(seconds(29.9));
    world.slow_disk(seconds(0.9));
    world.press(duel.red, duel.board, "4️⃣").unwrap();
    assert_eq!(
        (game_of(&world.stored(duel.id))["moves"].as_str(), duel.is_open(&world)),
        (Some("234"), true)
    );
}

#[test]
fn a_silent_gateway_spends_no_time() {
    let (mut world, duel) = under_way();
    world.wait(seconds(5.0));
    world.silence_gateway(seconds(40.0));
    assert!(duel.runs_out(&world) >= seconds(25.0));
}

#[test]
fn a_clock_starts_when_its_turn_is_shown() {
    let (mut world, duel) = under_way();
    world.channel.state.lock().weather = Weather::Failing;
    assert!(world.press(duel.red, duel.board, "4️⃣").is_err());
    world.wait(seconds(21.0));
    world.channel.state.lock().weather = Weather::Fair;
    world.wait(seconds(25.0));
    let turn = format!("**Player {}** to move", duel.yellow);
    let history = world.message(duel.board).history;
    let first = history
        .iter()
        .rev()
        .map(|shown| body(&shown.screen))
        .take_while(|text| text.contains(&turn))
        .last();
    assert!(first.unwrap().ends_with("⏳ Time runs out in 30 seconds"));
    duel.runs_out(&world);
}

#[test]
fn a_deleted_board_is_posted_again_with_a_full_turn() {
    let (world, duel) = under_way();
    world.wait(seconds(20.0));
    world.delete(duel.board);
    assert!(duel.runs_out(&world) >= seconds(40.0));
    assert_ne!(world.stored(duel.id).place().unwrap().message, duel.board);
}

#[test]
fn a_game_is_void_if_its_board_cannot_be_posted_again_or_is_deleted_twice() {
    for is_forbidden in [true, false] {
        let (world, duel) = under_way();
        world.channel.state.lock().is_forbidden = is_forbidden;
        for _ in 0..2 {
            if let Some(place) = world.stored(duel.id).place() {
                world.delete(place.message);
            }
            world.wait(seconds(34.0));
        }
        assert!(!duel.is_open(&world) && world.results().is_empty());
    }
}

#[test]
fn a_press_that_a_crowd_pushed_out_gives_its_own_game_time_back() {
    let (mut world, duel) = under_way();
    world.wait(seconds(28.0));
    let mut presses = Vec::from_iter((100..300).map(|user| world.tap(user, duel.board, "4️⃣")));
    presses.push(world.tap(duel.red, duel.board, "4️⃣"));
    assert!(matches!(world.finish(presses.pop().unwrap()), Err(crate::runtime::Error::Busy)));
    assert!(duel.runs_out(&world) >= seconds(15.0));
}

#[test]
fn a_board_that_is_found_by_a_press_catches_up_even_if_the_answer_fails() {
    let mut world = World::new(1, GAMES);
    world.channel.state.lock().weather = Weather::LosingReplies;
    let starting =
        world.start(1, Some(2), |cx| ConnectFour::challenge(false, TimeControl::ThirtySeconds, cx));
    assert!(world.finish(starting).is_err());
    world.channel.state.lock().weather = Weather::Failing;
    for _ in 0..3 {
        world.skip(HOUR);
        world.wait(seconds(10.0));
    }

    let board = MessageId(1);
    assert!(world.press(2, board, "✅").is_err());
    world.channel.state.lock().weather = Weather::Fair;
    world.wait(seconds(10.0));
    assert_eq!(world.message(board).shown().screen.rows, Vec::<Vec<_>>::new());
}

#[test]
fn a_jump_of_the_hosts_clock_forward_forfeits_nothing() {
    let (mut world, duel) = under_way();
    world.wait(seconds(2.0));
    world.set_clock(60_000);
    assert!(world.press(BYSTANDER, duel.board, "4️⃣").is_err());
    assert!(duel.runs_out(&world) >= seconds(28.0));
}

#[test]
fn after_a_jump_back_old_games_and_new_ones_still_run_out() {
    let (mut world, old) = under_way();
    world.wait(seconds(2.0));
    world.set_clock(-(HOUR.as_millis() as i64));
    let new = Duel::start(&mut world, 3);
    new.runs_out(&world);
    old.runs_out(&world);
}

#[test]
fn after_an_outage_each_game_of_a_long_backlog_gets_its_fifteen_seconds() {
    let mut world = World::new(1, GAMES);
    let duels: Vec<Duel> = (0..300).map(|pair| Duel::start(&mut world, 2 * pair + 1)).collect();
    world.wait(seconds(27.0));
    world.restart(seconds(60.0));
    let back = world.elapsed();
    // At this pace it takes far longer than 3 s, or 15 s, to reach the last of them.
    world.slow_disk(seconds(0.25));
    world.wait(seconds(240.0));
    let mut last_told = back;
    for duel in duels {
        let history = world.message(duel.board).history;
        let (told, end) =
            (history.iter().find(|shown| shown.at > back).unwrap(), history.last().unwrap());
        assert!(!duel.is_open(&world) && end.at - told.at >= seconds(15.0));
        last_told = last_told.max(told.at);
    }
    assert!(last_told - back > seconds(15.0), "there was no backlog");
}
