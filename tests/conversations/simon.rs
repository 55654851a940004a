//! Simon, played from what its messages show.

use std::time::Duration;

use crate::support::plays::{PADS, Simon, give_up, lit, score_in_simon};
use crate::support::*;

#[tokio::test]
async fn a_run_ends_on_a_wrong_pad_and_is_ranked_in_its_own_server_only() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Flash").await;
    run.clear(7).await;
    run.board.has("Level 8");
    let end = run.miss().await;
    end.has("💥").has("Score: **8**").has("Personal best: **8**").has(run.sequence[0]);
    assert_eq!(end.embeds[0]["color"], 0xdd2e44);
    score_in_simon(&ada, 2).await.has("Personal best: **8**");
    ada.leaderboard("Simon").await.has("🥇 Ada · **8**");
    ada.in_server(77 << 22).leaderboard("Simon").await.has("Nobody is here yet");
}

#[tokio::test]
async fn quick_presses_count_in_the_order_they_arrive() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Flash").await;
    for level in 2..=16 {
        let mut taps = vec![ada.tap(&run.board, run.sequence[0])];
        for pad in &run.sequence[1..] {
            taps.push(ada.tap_after(*taps.last().unwrap(), 20, &run.board, pad));
        }
        for tap in taps {
            ada.answer(tap).await;
        }
        run.board = parlor.shows(&run.board, &format!("Level {level}*")).await;
        run.sequence.push(lit(&run.board.text()).unwrap());
    }
}

#[tokio::test]
async fn again_restarts_in_place_and_gives_a_bystander_their_own_game() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let end = score_in_simon(&ada, 1).await;
    ben.press(&end, "🔁").await.public().has("**Ben**, press ▶️");
    assert_eq!(ben.answer(ben.tap(&end, "🔁")).await.callback, 6);
    let ready = ada.press(&end, "🔁").await.redrawn();
    ada.press(&ready, "▶️").await.redrawn();
    ada.press(&end, "🔁").await.redrawn().has("Level 1");
    assert_eq!(parlor.database.count("matches").await, 3);

    parlor.pass(MINUTE * 10).await;
    parlor.shows(&end, "No taps for 10 minutes").await.has("No color was tapped");
    ada.leaderboard("Simon").await.lacks("Ben");
}

#[tokio::test]
async fn reverse_has_its_own_leaderboard() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Reverse").await;
    run.clear(5).await;
    run.miss().await;
    ada.leaderboard("Simon Reverse").await.has("Ada · **6**");
    ada.leaderboard("Simon").await.has("Nobody is here yet");
}

/// The frames from `from` in the sandbox's record until the pads unlock.
async fn watch(parlor: &Parlor, board: &Message, from: usize) -> Vec<Message> {
    parlor.shows(board, "Enter from the start").await;
    let frames = parlor.sandbox.with(|world| world.shown[from..].to_vec());
    frames.into_iter().filter(|frame| frame.rows()[0][0]["disabled"] == true).collect()
}

#[tokio::test]
async fn replay_flashes_a_step_a_second_and_starts_over_after_a_lost_frame() {
    let parlor = Parlor::start_on_a_running_clock().await;
    let ada = parlor.player("Ada");
    let mut board = ada.command("simon", &[("mode", "Replay")]).await.public();
    let mut sequence = vec!["▶️"];
    for level in 1..=3 {
        let from = parlor.sandbox.with(|world| world.shown.len());
        for pad in sequence {
            board = ada.press(&parlor.message(board.id), pad).await.redrawn();
        }
        if level == 3 {
            parlor.inject("PATCH", 3, Effect::Fail(503, 0));
        }
        let frames = watch(&parlor, &board, from).await;
        assert!(
            frames.windows(2).all(|pair| pair[0].text() != pair[1].text()),
            "a repeated colour is visibly a new step"
        );
        let last_pass = &frames[frames.len() - level..];
        assert_eq!(
            (frames.len() > level, last_pass[0].text().contains("them again")),
            (level == 3, level == 3)
        );
        sequence = last_pass.iter().map(|frame| lit(&frame.text()).unwrap()).collect();
    }
    let edits = parlor.requests("PATCH");
    assert!(
        edits[..3].windows(2).all(|pair| pair[1].at - pair[0].at >= Duration::from_millis(990))
    );
    assert!(edits.iter().all(|edit| edit.status != 429));
    for pad in sequence {
        board = ada.press(&parlor.message(board.id), pad).await.redrawn();
    }
    give_up(&ada, &board).await;
    ada.leaderboard("Simon Replay").await.has("Ada · **4**");
}

#[tokio::test]
async fn a_slow_phone_loses_taps_but_not_the_run() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Flash").await;
    assert_eq!(run.board.content.replace(['🟥', '🟨', '🟩', '🟪'], "⬛"), "⬛⬛\n⬛⬛");
    // A lost tap shows only if the next pad is of another colour.
    let change = |run: &Simon| {
        (1..run.sequence.len() - 1).find(|&at| run.sequence[at] != run.sequence[at + 1])
    };
    while change(&run).is_none() {
        run.clear(1).await;
    }
    let lost = change(&run).unwrap();
    for pad in &run.sequence[..lost - 1] {
        ada.press(&run.board, pad).await.redrawn();
    }
    let release = tokio_util::sync::CancellationToken::new();
    parlor.inject("callback", 1, Effect::Hold(release.clone()));
    let pending = ada.tap(&run.board, run.sequence[lost - 1]);
    let button = run.board.button(run.sequence[lost]);
    assert!(parlor.sandbox.with(|world| world.press(&ada.person, &run.board, &button)).is_err());
    release.cancel();
    ada.answer(pending).await;

    let next = ada.tap_after(pending, 500, &run.board, run.sequence[lost + 1]);
    let paused = ada.answer(next).await.redrawn();
    assert_eq!(paused.has("🐢").rows()[0][0]["disabled"], true);
    parlor.pass(MINUTE).await;
    run.board = ada.press(&paused, "▶️").await.redrawn();
    run.clear(1).await;
}

#[tokio::test]
async fn any_level_can_be_typed_in_two_round_trips_in_the_players_own_language() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Reverse").await;
    let (ada, before) = (ada.speaking("tr"), parlor.requests("callback").len());
    for _ in 0..20 {
        let initial =
            |pad: &&str| ["k", "s", "y", "m"][PADS.iter().position(|each| each == pad).unwrap()];
        run.board = ada
            .type_in(&run.board, &run.sequence.iter().map(initial).collect::<String>())
            .await
            .redrawn();
        run.sequence.insert(0, lit(&run.board.text()).unwrap());
    }
    run.board.has("Level 21");
    assert_eq!(parlor.requests("callback").len() - before, 2 * 20);
}
