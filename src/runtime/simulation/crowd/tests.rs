use std::time::Duration;

use super::super::world::{SERVER, World};
use super::*;
use crate::engine::testing::body;
use crate::ids::{MessageId, ScopeId, UserId};
use crate::scores::Window;
use crate::store::Ladder;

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
    let choices: Vec<_> = (3..=50)
        .map(|user| {
            world.tap(user, boards[user as usize - 1], if user % 2 == 0 { "🔟" } else { "✅" })
        })
        .collect();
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
    assert_eq!(
        numbers
            .iter()
            .filter(|standing| standing.best.points == 10 && standing.games() == 0)
            .count(),
        24
    );
    assert_eq!(
        choosing.iter().filter(|standing| standing.best.points == 0 && standing.wins == 1).count(),
        48
    );
    assert_eq!((numbers.len(), choosing.len()), (50, 50));
}
