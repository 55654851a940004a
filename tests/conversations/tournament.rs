//! Tournaments, played on the boards that the bot posts.

use std::collections::{BTreeMap, HashSet};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::plays::Duel;
use crate::support::*;

const CREATE_THREADS: u64 = 1 << 35;
const SEND_MESSAGES: u64 = 1 << 11;

async fn begin(players: &[Player], options: &[(&str, &str)]) -> Message {
    let lobby = players[0].command("tournament", options).await.public();
    for player in players {
        player.press(&lobby, "✋").await.redrawn();
    }
    players[0].press(&lobby, "▶️").await.redrawn()
}

/// The boards that the bot has posted, oldest first.
fn boards(world: &World) -> Vec<Message> {
    world.messages.values().filter(|message| message.pings.len() == 2).cloned().collect()
}

async fn duel(parlor: &Parlor, players: &[Player], number: usize) -> Duel {
    let board = parlor.until("a board", |world| boards(world).into_iter().nth(number)).await;
    let [red, yellow] = [0, 1].map(|side| {
        players
            .iter()
            .find(|player| player.person.id.to_string() == board.pings[side])
            .unwrap()
            .clone()
    });
    board.has(&format!("🔴 **{}** vs", red.person.name));
    Duel { board, red, yellow }
}

/// Plays games `numbers`, each to a random winner, with a kill now and then. Returns winners and losers.
async fn play(
    parlor: &mut Parlor,
    players: &[Player],
    numbers: std::ops::Range<usize>,
    dice: &mut ChaCha8Rng,
) -> Vec<[String; 2]> {
    let mut results = Vec::new();
    for number in numbers {
        let mut duel = duel(parlor, players, number).await;
        let red_wins = dice.random();
        duel.play(if red_wins { "1212121" } else { "12121232" })
            .await
            .has("🏆")
            .has("rating")
            .lacks("Rematch");
        let names = [duel.red.person.name, duel.yellow.person.name];
        results.push(if red_wins { names } else { [names[1].clone(), names[0].clone()] });
        if dice.random_ratio(1, 5) {
            parlor.restart().await;
        }
    }
    results
}

fn thirteen(parlor: &Parlor) -> Vec<Player> {
    (0..13).map(|number| parlor.player(&format!("P{number}x"))).collect()
}

fn assert_standings(end: &Message, points: &BTreeMap<String, usize>) {
    let text = end.text();
    let mut best_first = Vec::from_iter(points.values());
    best_first.sort_by(|one, other| other.cmp(one));
    assert_eq!(points.keys().filter(|&name| text.contains(name)).count(), 10, "{text}");
    for (name, points) in points {
        let is_right = match text.lines().find(|line| line.contains(name)) {
            Some(line) => line.contains(&format!("· **{points}**")),
            None => points <= best_first[10],
        };
        assert!(is_right, "{name} should have {points}:\n{text}");
    }
}

#[tokio::test]
async fn thirteen_finish_a_swiss_through_kills() {
    let (mut parlor, mut dice) = (
        Parlor::start_on_a_running_clock().await,
        ChaCha8Rng::seed_from_u64(setting("PARLOR_TEST_SEED", 1)),
    );
    let players = thirteen(&parlor);
    players[0].as_admin().command("setup", &[("timezone", "UTC+14")]).await;
    parlor.pass(HOUR * 2).await;
    let event = begin(&players, &[("format", "Swiss"), ("clock", "1 day")]).await;
    let mut points: BTreeMap<String, usize> =
        players.iter().map(|player| (player.person.name.clone(), 0)).collect();
    for round in 0..4 {
        // Between the posts of a round's boards.
        duel(&parlor, &players, 6 * round).await;
        parlor.restart().await;
        let results = play(&mut parlor, &players, 6 * round..6 * round + 6, &mut dice).await;
        for (name, points) in &mut points {
            // Whoever has not lost has won, or had the bye.
            *points += usize::from(results.iter().all(|[_, loser]| loser != name));
        }
        if round < 3 {
            parlor.shows(&event, &format!("**Round {}** starts", round + 2)).await;
            parlor.pass(SECOND * 15).await;
        }
    }
    let end = parlor.shows(&event, "🏆").await;
    assert_standings(&end, &points);
    let boards = parlor.sandbox.with(|world| boards(world));
    let pairs: HashSet<Vec<&String>> = boards
        .iter()
        .map(|board| vec![board.pings.iter().min().unwrap(), board.pings.iter().max().unwrap()])
        .collect();
    assert!(
        boards.len() == 24
            && pairs.len() == 24
            && boards.iter().all(|board| board.channel == event.id)
    );

    let winner = players
        .iter()
        .find(|player| end.text().contains(&format!("🏆 **{}**", player.person.name)))
        .unwrap();
    // It is already the 26th where the server is.
    winner.command("stats", &[]).await.public().has("Tournament winner ×1: 2026-12-26");
    let in_thread = |each: &&Message| each.channel == event.id && each.text() == end.text();
    let podium =
        parlor.until("the podium", |world| world.messages.values().find(in_thread).cloned()).await;
    assert!(podium.rows().is_empty());
    eventually("the outbox to empty", async || {
        parlor.database.count("outbox WHERE task_key NOT LIKE 'season%'").await == 0
    })
    .await;
}

#[tokio::test]
async fn thirteen_finish_an_arena_through_kills() {
    let (mut parlor, mut dice) = (
        Parlor::start_on_a_running_clock().await,
        ChaCha8Rng::seed_from_u64(setting("PARLOR_TEST_SEED", 2)),
    );
    let players = thirteen(&parlor);
    let event = begin(&players, &[("minutes", "10"), ("clock", "1 day")]).await;
    let mut results = play(&mut parlor, &players, 0..14, &mut dice).await;
    // The kills have earned it some time back.
    parlor.pass_unsettled(MINUTE * 10).await;
    eventually("time to be up", async || {
        parlor.pass_unsettled(SECOND).await;
        !parlor.message(event.id).text().contains("Pairing ends")
    })
    .await;
    let games = parlor.database.count("matches WHERE parent_id IS NOT NULL").await;
    results.extend(play(&mut parlor, &players, 14..games, &mut dice).await);

    let (mut points, mut streaks) = (BTreeMap::new(), BTreeMap::new());
    for [winner, loser] in results {
        let streak: &mut usize = streaks.entry(winner.clone()).or_default();
        *points.entry(winner).or_default() += if *streak >= 2 { 4 } else { 2 };
        *streak += 1;
        points.entry(loser.clone()).or_default();
        streaks.insert(loser, 0);
    }
    assert_eq!(points.len(), 13);
    assert_standings(&parlor.shows(&event, "🏆").await, &points);
}

#[tokio::test]
async fn whoever_never_moves_loses_unrated_and_is_paused_until_they_rejoin() {
    let parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben"]);
    let event = begin(&players, &[]).await;
    let game = duel(&parlor, &players, 0).await;
    let link = format!("/{}/{}", event.id, game.board.id);
    eventually("the link", async || {
        game.red.press(&event, "🎮").await.private().text().contains(&link)
    })
    .await;
    parlor.pass(SECOND * 30).await;
    parlor
        .shows(&game.board, &format!("**{}** wins the tournament game", game.yellow.person.name))
        .await
        .has("is now paused");
    parlor.shows(&event, &format!("{} · **0** ⏸️", game.red.person.name)).await.has("**2**");
    assert_eq!(parlor.database.count("results").await, 0);

    game.red.press(&event, "✋").await.redrawn();
    parlor.pass(SECOND * 3).await;
    assert_eq!(duel(&parlor, &players, 1).await.red.person.id, game.yellow.person.id);
}

#[tokio::test]
async fn boards_go_to_the_channel_without_a_thread_and_wait_ten_minutes_if_they_can_go_nowhere() {
    let parlor = Parlor::start_on_a_running_clock().await;
    let players = parlor.players(["Ada", "Ben"]);
    let usual = parlor.channel(|channel| channel.permissions);
    parlor.channel(|channel| channel.permissions = usual & !CREATE_THREADS & !SEND_MESSAGES);
    players[0].command("tournament", &[]).await.says_privately("**Send Messages**");
    parlor.channel(|channel| channel.permissions = usual & !CREATE_THREADS);
    let event = begin(&players, &[]).await;
    for number in 0..2 {
        let mut game = duel(&parlor, &players, number).await;
        assert_eq!(game.board.channel, CHANNEL_ID);
        parlor.channel(|channel| channel.permissions &= !(SEND_MESSAGES * number as u64));
        game.play("1212121").await;
    }
    parlor.shows(&event, "Pairing is paused").await.has("**Send Messages**");
    parlor.channel(|channel| channel.permissions |= SEND_MESSAGES);
    parlor.pass_unsettled(SECOND * 5).await;
    let mut game = duel(&parlor, &players, 2).await;
    parlor.lacks(&event, "paused").await;

    parlor.channel(|channel| channel.permissions &= !SEND_MESSAGES);
    game.play("1212121").await;
    parlor.shows(&event, "Pairing is paused").await;
    parlor.pass_unsettled(MINUTE * 10).await;
    parlor.shows(&event, "couldn't post games for 10 minutes").await.lacks("🏆");
    eventually("its game to end", async || {
        parlor.database.count("matches WHERE ended_at IS NULL").await == 0
    })
    .await;
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 6);
}

#[tokio::test]
async fn it_outlives_a_deleted_thread_an_erased_host_and_a_removed_player() {
    let parlor = Parlor::start_on_a_running_clock().await;
    let mut players = parlor.players(["Zelda", "Ben", "Cleo", "Dev"]);
    let event = begin(&players, &[("rounds", "3"), ("clock", "1 day")]).await;
    for number in 0..2 {
        duel(&parlor, &players, number).await.play("1212121").await;
    }
    parlor.sandbox.with(|world| world.channels.remove(&event.id));
    plays::forget(&players[0]).await;
    players[1].press(&event, "🛠️").await.says_privately("or a moderator");
    players[1].person.manages_messages = true;
    let roster = players[1].press(&event, "🛠️").await.private();
    let question = players[1].press(roster.has("`3.` Cleo"), "3").await.redrawn();
    players[1].press(&question, "✅").await.redrawn().lacks("Cleo");
    players[2].press(&event, "✋").await.says_privately("removed");

    parlor.shows(&event, "**Round 2** starts").await;
    parlor.pass(SECOND * 15).await;
    let mut game = duel(&parlor, &players, 2).await;
    assert_eq!(game.play("1212121").await.channel, CHANNEL_ID);
    parlor.shows(&event, "**Round 3** starts").await;
    parlor.pass(SECOND * 15).await;
    parlor
        .shows(&event, "no new pairs of players")
        .await
        .has("🏆")
        .lacks("Zelda")
        .has("Removed (1): Cleo");
}

#[tokio::test]
async fn a_board_that_is_stuck_holds_up_no_other_and_its_clock_waits() {
    let parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben"]);
    parlor.inject(&format!("POST /channels/{CHANNEL_ID}/messages/"), 9999, Effect::Fail(502, 0));
    begin(&players, &[]).await;
    let elsewhere = players.clone().map(|player| player.in_channel(CHANNEL_ID + 1));
    begin(&elsewhere, &[("clock", "1 day")]).await;
    duel(&parlor, &elsewhere, 0).await;

    parlor.bot().logged("failed, so the next try").await;
    parlor.pass_unsettled(MINUTE).await;
    parlor.sandbox.with(|world| world.faults.clear());
    parlor.pass_unsettled(MINUTE / 6).await;
    duel(&parlor, &players, 1).await.play("1212121").await.has("🏆");
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_is_posted_again_with_a_full_turn() {
    let parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben"]);
    let event = begin(&players, &[]).await;
    duel(&parlor, &players, 0).await.play("121").await;
    parlor.settled().await;
    parlor.sandbox.with(|world| {
        world.channels.remove(&event.id);
        world.messages.retain(|_, message| message.channel != event.id);
    });
    parlor.pass(SECOND * 31).await;
    let mut game = duel(&parlor, &players, 0).await;
    assert_eq!((game.board.has("in 30 seconds").channel, game.board.discs()), (CHANNEL_ID, 3));
    assert_eq!(parlor.database.count("results").await, 0);
    game.play("2121").await.has("🏆").lacks("pings you");
}

#[tokio::test]
async fn ending_a_tournament_makes_its_open_games_void() {
    let parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben"]);
    let event = begin(&players, &[]).await;
    let board = duel(&parlor, &players, 0).await.play("121").await.clone();
    players[0].press(&players[0].press(&event, "🏳️").await.private(), "✅").await.redrawn();
    parlor.shows(&board, "was canceled").await;
    parlor.pass(MINUTE).await;
    assert_eq!(parlor.database.count("results").await, 0);
}

#[tokio::test]
async fn a_lobby_that_was_never_posted_does_not_block_its_channel() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let ada = parlor.player("Ada");
    for (status, code) in [(404, 10062), (403, 50013)] {
        let ada = ada.in_channel(CHANNEL_ID + u64::from(status));
        parlor.inject("callback", 1, Effect::Fail(status, code));
        ada.send_command("tournament", &[], &[]);
        parlor.bot().logged(&format!("(code {code})")).await;
        ada.command("tournament", &[]).await.public().has("Press ✋");
    }
}
