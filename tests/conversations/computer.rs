//! Connect Four against the computer, and the review afterwards.

use crate::support::plays::give_up;
use crate::support::*;

fn open_column(board: &Message) -> String {
    (board.grid()[0].iter().position(|&cell| cell == '⚪').unwrap() + 1).to_string()
}

async fn own_turn_or_end(parlor: &Parlor, board: &Message) -> Message {
    parlor
        .until("the reply", |world| {
            Some(world.messages[&board.id].clone()).filter(|now| !now.text().contains("thinking"))
        })
        .await
}

#[tokio::test]
async fn a_reply_that_is_owed_survives_a_restart_and_the_game_can_be_reviewed() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = own_turn_or_end(
        &parlor,
        &ada.command("connect4", &[("computer", "Perfect")]).await.public(),
    )
    .await;

    // The reply cannot be stored, so it is still owed when the process dies.
    parlor.database.refuse_updates(&format!("NEW.version > {}", 2 + board.discs())).await;
    let waiting = ada.press(&board, "1").await.redrawn();
    assert_eq!(waiting.has("is thinking").discs(), board.discs() + 1);
    ada.press(&waiting, "2").await.says_privately("not your turn");
    parlor.kill().await;
    parlor.database.allow_updates().await;
    parlor.restart().await;

    let mut board = parlor.passing(SECOND, own_turn_or_end(&parlor, &board)).await;
    assert_eq!(board.discs(), waiting.discs() + 1);
    while !board.text().contains('🏆') {
        board = own_turn_or_end(&parlor, &ada.press(&board, &open_column(&board)).await.redrawn())
            .await;
    }
    board.has("**Computer (Perfect)** wins").lacks("rating");
    ada.command("stats", &[]).await.public().has("Perfect computer: 0W 1L 0D");
    ada.leaderboard("Connect Four").await.has("Nobody is here yet");

    let review = ada.press(&board, "🔍").await.private();
    let review = parlor
        .until("the review", |world| {
            Some(world.messages[&review.id].clone()).filter(|now| !now.text().contains('⏳'))
        })
        .await;
    review.has("**Move 1 decided the game.**").has("can then make two threats");
    let first = parlor.lacks(&ada.press(&review, "⏭️").await.redrawn(), "⏳").await;
    first
        .has("Played 1, but column **4** kept the win")
        .has("👎👎🤝👍🤝👎👎")
        .has("force a win within 20 moves");
    assert_eq!((first.discs(), ada.press(&first, "➡️").await.redrawn().discs()), (0, 1));

    parlor.restart().await;
    assert_eq!(
        parlor.player("Ben").press(&board, "🔍").await.private().text(),
        review.text(),
        "it is kept once computed"
    );
}

#[tokio::test]
async fn an_open_challenge_becomes_a_computer_game_that_can_be_played_again() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let challenge = ada.command("connect4", &[]).await.public();
    let mut board = own_turn_or_end(&parlor, &ada.press(&challenge, "🤖").await.redrawn()).await;
    board.has("Computer (Adaptive)").lacks("<t:");
    for column in ["1", "7"] {
        board = own_turn_or_end(&parlor, &ada.press(&board, column).await.redrawn()).await;
    }
    let other_colour = if board.text().contains("🔴 **Ada**") { "🟡" } else { "🔴" };
    let end = give_up(&ada, &board).await;
    ada.press(&end, "🔁").await.redrawn().has(&format!("{other_colour} **Ada**"));
}
