//! The daily puzzles.

use crate::support::ear::{listen, typed};
use crate::support::eye::{goal, other_column, winning_column};
use crate::support::plays::tap_in;
use crate::support::*;

#[tokio::test]
async fn the_daily_tune_is_solved_from_its_audio_once_and_counts_wherever_it_is_opened() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let open =
        async |player: &Player| player.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let board = open(&ada).await;
    let rows = listen(&board, 8);
    ada.press(&board, "✔️").await.says_privately("No check was used");
    let guess: Vec<usize> =
        (0..8).map(|column| if column < 3 { rows[column] } else { rows[column] % 5 + 1 }).collect();
    let board = ada.type_in(&board, &typed(&guess)).await.redrawn();
    ada.press(&board, "✔️").await.redrawn().has("🟩🟩🟩⬛\u{a0}\u{a0}⬛⬛⬛⬛");
    assert!(!ada.press(&board, "🔊").await.private().components.to_string().contains("💡"));

    parlor.restart().await;
    assert_eq!(listen(&open(&ben).await, 8), rows);
    let elsewhere = ada.in_server(77 << 22);
    let resumed = open(&elsewhere).await;
    let filled = tap_in(
        &elsewhere,
        resumed.has("**3 checks** left").clone(),
        &[&[0; 3], &rows[3..]].concat(),
    )
    .await;
    let solved = elsewhere.press(filled.lacks("🏆"), "✔️").await.redrawn();
    solved.has("🏆 **Ada** found the tune in 2 of 4 checks").has("Streak: 1 day");

    let post = elsewhere.press(&solved, "📣").await.public();
    assert!(post.has("🟩🟩🟩🟩 🟩🟩🟩🟩").lacks("🔵").attachments.is_empty());
    elsewhere.press(&solved, "📣").await.says_privately("already shared");
    for player in [&ada, &elsewhere] {
        player.leaderboard("Daily streaks").await.has("🥇 Ada · **1 day**");
    }
    ada.press(&board, "⬜").await.redrawn().has("🏆");
    ada.command("stats", &[]).await.public().has("Daily streak: **1 day**");
    ada.command("games", &[]).await.says_privately("You have no open games");

    parlor.pass(MINUTE * 60 * 16).await;
    let old = ada.press(&board, "⬜").await.redrawn();
    ada.press(old.has("Today's puzzle is ready"), "▶️")
        .await
        .private()
        .has("2026-12-26")
        .has("**4 checks** left");
}

#[tokio::test]
async fn the_daily_connect_four_is_won_in_the_stated_number_after_a_slip() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let start = ada.command("daily", &[("game", "Connect Four")]).await.private();
    let goal = goal(&start);
    let wrong = other_column(&start, &winning_column(&start, goal));
    let mut board = ada.press(&start, &wrong).await.redrawn();
    assert_eq!(board.has("misses the fast win").has("Try 2 of 3").grid(), start.grid());
    for left in (1..=goal).rev() {
        board = ada.press(&board, &winning_column(&board, left)).await.redrawn();
    }
    let post = ada.press(board.has("🏆"), "📣").await.public();
    assert!(post.has("on try 2 of 3").grid().is_empty());
    ada.leaderboard("Daily streaks").await.has("Ada · **1 day**");
}
