use std::time::Duration;

use super::super::channel::Weather;
use super::super::world::{SERVER, World};
use super::*;
use crate::engine::testing::body;
use crate::ids::{MatchId, MessageId, ScopeId, UserId};
use crate::scores::Window;
use crate::store::Ladder;

use crate::engine::Schedulable;
use crate::engine::testing::START;
use crate::store::Schedule;

const GAMES: Registry = Registry(&[Listing::of::<Crowd>()]);
const SECOND: Duration = Duration::from_secs(1);

fn text(world: &World, message: MessageId) -> String {
    body(&world.message(message).shown().screen)
}

#[test]
fn fifty_people_each_play_on_a_private_board_and_score_on_two_leaderboards() {
    let mut world = World::new(1, GAMES);
    world.channel.state.lock().lag = Duration::from_millis(80);
    let starting = world
        .start(1, None, |cx| Crowd { stage: 0, hands: vec![(cx.dice.random_range(DEALT), false)] });
    let id = world.finish(starting).unwrap();
    let public = world.stored(id).place().unwrap().message;

    let joins: Vec<_> = (1..=50).map(|user| world.tap(user, public, "✋")).collect();
    joins.into_iter().for_each(|join| world.finish(join).unwrap());
    let own = |world: &World, user| {
        let state = world.channel.state.lock();
        state.messages.values().find(|message| message.private_to == Some(UserId(user))).unwrap().id
    };
    let boards: Vec<MessageId> = (1..=50).map(|user| own(&world, user)).collect();
    let secrets: Vec<String> = boards
        .iter()
        .map(|&board| text(&world, board).rsplit(' ').next().unwrap().into())
        .collect();

    // Every board follows the match, and one that is stuck holds up no other.
    world.wait(SECOND * 2);
    world.channel.state.lock().stuck = Some(boards[1]);
    world.press(1, public, "▶️").unwrap();
    let started = world.elapsed();
    world.wait(SECOND);
    assert_eq!(boards.iter().filter(|&&board| text(&world, board).contains("stage 1")).count(), 49);

    // The clock is the phase's, so 48 presses in the middle of it restart nothing.
    world.wait(SECOND * 20);
    let choose = |user| world.tap(user, boards[user as usize - 1], ["🔟", "✅"][user as usize % 2]);
    let choices: Vec<_> = (3..=50).map(choose).collect();
    choices.into_iter().for_each(|choice| world.finish(choice).unwrap());
    world.wait(SECOND * 2);
    assert!(text(&world, public).contains("48 of 50"));
    world.wait(started + MINUTE + SECOND * 3 - world.elapsed());
    assert!(
        text(&world, public).contains("stage 2") && text(&world, boards[49]).contains("stage 2")
    );

    for message in world.channel.state.lock().messages.values() {
        for (user, secret) in (1..).map(UserId).zip(&secrets) {
            let has_seen = message.history.iter().any(|shown| body(&shown.screen).contains(secret));
            assert_eq!(has_seen, message.private_to == Some(user));
        }
    }
    let [numbers, choosing] = [0, 1].map(|index| {
        let ladder = Ladder {
            scope: ScopeId::server(SERVER),
            leaderboard: &Crowd::LEADERBOARDS[index],
            window: Window::AllTime,
        };
        let places = world.real.block_on(world.truth.leaderboard_page(ladder, 0, 100)).unwrap();
        places.entries.into_iter().map(|entry| entry.standing).collect::<Vec<_>>()
    });
    let tens =
        numbers.iter().filter(|standing| standing.best.points == 10 && standing.games() == 0);
    assert_eq!(tens.count(), 24);
    assert_eq!(
        choosing.iter().filter(|standing| standing.best.points == 0 && standing.wins == 1).count(),
        48
    );
    assert_eq!((numbers.len(), choosing.len()), (50, 50));
}

const EVENT: Schedulable = Schedulable {
    lobby_time: crate::engine::LOBBY_TIME,
    lateness_max: crate::engine::LATENESS_MAX,
    key: "crowd",
    name: Crowd::name,
    slot: "crowd",
    open: |_, cx| crate::engine::start(Crowd { stage: 0, hands: vec![(0, false)] }, cx.now),
};

fn start_unprompted(world: &mut World) -> MatchId {
    let starting = world.command(0, async |runtime, _, _| {
        let schedule =
            Schedule { event: &EVENT, ..super::super::schedules::weekly(SERVER.0, Some(4), 0) };
        Ok(runtime.referee.start_scheduled(&schedule, START.day(), START, runtime.now()).await?)
    });
    world.finish(starting).unwrap()
}

#[test]
fn a_match_with_no_interaction_and_no_host_is_posted_once_and_plays_to_its_end() {
    let mut world = World::new(1, GAMES);
    world.channel.state.lock().weather = Weather::Failing;
    let id = start_unprompted(&mut world);
    world.wait(MINUTE * 3);
    world.restart(SECOND);
    assert_eq!(start_unprompted(&mut world), id);
    world.channel.state.lock().weather = Weather::Fair;
    while world.stored(id).place().is_none() {
        assert!(world.elapsed() < MINUTE * 10, "it was never posted");
        world.wait(SECOND);
    }
    let public = world.stored(id).place().unwrap().message;
    assert_eq!(world.channel.state.lock().messages.len(), 1);

    // Its clock has waited for the board, and whoever joins first does not become the host.
    world.wait(SECOND * 50);
    for user in [1, 2] {
        world.press(user, public, "✋").unwrap();
    }
    world.wait(SECOND);
    assert!(world.press(1, public, "▶️").is_err() && text(&world, public).contains("stage 0"));
    world.wait(MINUTE * 2);
    assert!(text(&world, public).contains("stage 2"));
    assert_eq!(Vec::from_iter(world.results().iter().map(|record| record.user.0)), [1, 2, 1, 2]);
}
