//! Killing and stopping the bot. `PARLOR_TEST_KILLS` sets how often the long test kills it.

use std::collections::HashMap;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use tokio_util::sync::CancellationToken;

use crate::support::plays::Duel;
use crate::support::*;

const GAMES: u64 = 50;

/// The grid that `moves` make, as a board shows it but for its marks.
fn grid_after(moves: &str) -> Vec<Vec<char>> {
    let mut grid = vec![vec!['⚪'; 7]; 6];
    for (index, column) in moves.bytes().map(|digit| usize::from(digit - b'1')).enumerate() {
        grid.iter_mut().rev().find(|row| row[column] == '⚪').unwrap()[column] =
            ['🔴', '🟡'][index % 2];
    }
    grid
}

fn unmarked(board: &Message) -> Vec<Vec<char>> {
    board
        .grid()
        .iter()
        .map(|row| String::from_iter(row).replace('🟥', "🔴").replace('🟨', "🟡").chars().collect())
        .collect()
}

#[tokio::test]
async fn no_move_that_was_shown_is_lost_when_the_bot_is_killed_at_random() {
    let mut dice = ChaCha8Rng::seed_from_u64(setting("PARLOR_TEST_SEED", 1));
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    // A channel each, since redraws after a restart are limited by channel.
    let new_duel = async |parlor: &Parlor, slot: u64| {
        let [ada, ben] =
            parlor.players(["Ada", "Ben"]).map(|player| player.in_server((slot + 1) << 22));
        Duel::start(&ada, &ben, &[("clock", "1 day")]).await
    };
    let mut duels = Vec::new();
    for slot in 0..GAMES {
        duels.push(new_duel(&parlor, slot).await);
    }
    let mut matches: HashMap<u64, u64> =
        duels.iter().map(|duel| (duel.board.id, duel.board.match_id())).collect();
    let (mut checked, mut stored_unshown) = (0, 0);

    for _ in 0..setting("PARLOR_TEST_KILLS", 10) {
        // Everyone moves, twice over, and the kill comes after a random number of the answers.
        let fatal =
            parlor.sandbox.with(|world| world.shown.len()) + dice.random_range(1..GAMES as usize);
        for _ in 0..2 {
            for duel in &mut duels {
                duel.board = parlor.message(duel.board.id);
                if !duel.board.text().contains("to move") {
                    continue;
                }
                let open: Vec<usize> =
                    (1..=7).filter(|column| duel.board.grid()[0][column - 1] == '⚪').collect();
                duel.mover()
                    .click(&duel.board, &open[dice.random_range(0..open.len())].to_string());
            }
        }
        parlor.until("the moment", |world| (world.shown.len() >= fatal).then_some(())).await;
        parlor.kill().await;

        let shown = parlor.sandbox.with(|world| {
            world.exchanges.clear();
            std::mem::take(&mut world.shown)
        });
        let states: HashMap<u64, serde_json::Value> =
            parlor.database.states().await.into_iter().collect();
        let moves = |board: &Message| {
            states[&matches[&board.id]]["game"]["moves"].as_str().unwrap().to_owned()
        };
        for board in shown.iter().filter(|each| !each.grid().is_empty()) {
            assert_eq!(
                unmarked(board),
                grid_after(
                    moves(board).get(..board.discs()).expect("a move that was shown is lost")
                )
            );
            checked += 1;
        }
        stored_unshown += duels
            .iter()
            .filter(|duel| parlor.message(duel.board.id).discs() < moves(&duel.board).len())
            .count();

        parlor.restart().await;
        for (slot, duel) in (0..).zip(&mut duels) {
            let stored = &states[&matches[&duel.board.id]]["game"];
            if stored["phase"].get("finished").is_some() {
                *duel = new_duel(&parlor, slot).await;
                matches.insert(duel.board.id, duel.board.match_id());
            }
        }
    }

    // With no more presses, every board catches up by itself, and each finished game has counted once.
    parlor.passing(SECOND, parlor.settled()).await;
    let states: HashMap<u64, serde_json::Value> =
        parlor.database.states().await.into_iter().collect();
    for (&message, id) in &matches {
        assert_eq!(
            unmarked(&parlor.message(message)),
            grid_after(states[id]["game"]["moves"].as_str().unwrap())
        );
    }
    let finished =
        states.values().filter(|state| state["game"]["phase"].get("finished").is_some()).count();
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 2 * finished);
    assert_eq!(
        parlor.database.count("standings WHERE period = 'all' AND wins + draws + losses = 1").await,
        2 * finished
    );
    println!(
        "{checked} boards checked, {stored_unshown} caught between commit and draw, {finished} games finished"
    );
}

#[tokio::test]
async fn a_board_that_was_stored_but_not_drawn_catches_up_by_itself() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.inject("callback", 1, Effect::Hold(CancellationToken::new()));
    let press = duel.red.tap(&duel.board, "3").to_string();
    parlor
        .until("the answer", |world| {
            world.exchanges.iter().find(|each| each.path.contains(&press)).map(drop)
        })
        .await;
    parlor.restart().await;
    parlor.pass_unsettled(SECOND * 3).await;
    parlor
        .until("the redraw", |world| (world.messages[&duel.board.id].discs() == 3).then_some(()))
        .await;
}

#[tokio::test]
async fn a_clock_gets_the_downtime_back_and_then_runs_out() {
    let mut parlor = Parlor::start().await;
    let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    parlor.pass(MINUTE).await;
    duel.red.command("help", &[]).await;
    let heard = parlor.now();
    eventually("the uptime to be stored", async || {
        parlor.database.count(&format!("uptime WHERE alive_until > {heard} - 5000")).await > 0
    })
    .await;
    parlor.stop().await;
    parlor.pass(MINUTE * 60).await;
    parlor.restart().await;
    parlor
        .until("a new countdown", |world| {
            (world.messages[&duel.board.id].text() != duel.board.text()).then_some(())
        })
        .await;
    let deadline = parlor.database.states().await.remove(0).1["deadline"].take();
    let left = Duration::from_millis(
        deadline["until"].as_u64().unwrap() - deadline["from"].as_u64().unwrap(),
    );
    assert!(left <= MINUTE * 4 && left > MINUTE * 7 / 2, "{left:?}");
    parlor.pass(left).await;
    parlor.shows(&duel.board, "ran out of time").await;
}

#[tokio::test]
async fn a_stop_finishes_the_presses_in_flight() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut parlor = Parlor::start().await;
        let duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
        parlor.inject("callback", 1, Effect::Hold(CancellationToken::new()));
        parlor.inject("callback", 1, Effect::Fail(500, 0));
        let press = duel.red.tap(&duel.board, "3");
        parlor
            .until("the answer", |world| {
                world
                    .exchanges
                    .last()
                    .filter(|last| last.path.contains(&press.to_string()))
                    .map(drop)
            })
            .await;
        let bot = parlor.bot.take().unwrap();
        bot.signal(signal);
        // The first try stays stuck and the second fails, so only a bot that waits gets its answer through.
        assert_eq!(duel.red.answer(press).await.redrawn().discs(), 3);
        bot.success().await;
    }
}

#[tokio::test]
async fn a_stop_works_while_disconnected_or_still_starting() {
    let mut parlor = Parlor::start().await;
    parlor.sandbox.with(|world| {
        world.gateway.down = true;
        world.gateway.disturb(parlor::sandbox::Disturbance::Cut);
    });
    parlor.bot().logged("502").await;
    parlor.stop().await;

    parlor.inject("GET /gateway/bot", 9, Effect::Hold(CancellationToken::new()));
    let starting = parlor.spawn(&[]);
    starting.logged("is using").await;
    assert_eq!(starting.terminate().await.code, Some(0));
}
