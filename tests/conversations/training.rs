//! Training and the Adaptive computer, whose levels follow a person from place to place.

use crate::support::plays::{give_up, question, train};
use crate::support::*;

#[tokio::test]
async fn each_training_is_played_from_its_messages_and_keeps_its_level_everywhere() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    for (game, mistakes, level) in
        [("Connect Four", &[][..], 4), ("Tune Sleuth", &[4], 3), ("Simon", &[1, 10], 2)]
    {
        let end = train(&parlor, &ada, game, mistakes).await;
        end.has(&format!("**{}** of 10", 10 - mistakes.len())).has(&format!("**Level {level}**"));
    }
    parlor.pass(MINUTE).await;
    parlor.restart().await;
    let alone = ada.in_place(500 << 22, Kind::BotDm);
    let levels = alone.command("train", &[]).await.private();
    levels
        .has("Connect Four: **Level 4**")
        .has("Tune Sleuth: **Level 3**")
        .has("Simon: **Level 2**");
    parlor.shows(&alone.press(&levels, "🎵").await.private(), "**Level 3** · Question 1").await;
    ada.command("stats", &[]).await.public().has("Simon training: **level 2**");

    plays::forget(&ada).await;
    assert_eq!(ada.command("train", &[]).await.private().text().matches("**Level 1**").count(), 3);
}

#[tokio::test]
async fn a_session_goes_on_after_a_kill_and_needs_files_only_for_sound() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.forbid_files();
    ada.command("train", &[("game", "Tune Sleuth")]).await.says_privately("Attach Files");
    let board = ada.command("train", &[("game", "Connect Four")]).await.private();
    let (board, [right, _]) = question(&parlor, &board, "Question 1").await;
    parlor.restart().await;
    ada.press(&board, &right).await.redrawn().has("That was right").has("Question 2");
}

#[tokio::test]
async fn three_losses_at_a_fixed_level_offer_adaptive_which_eases_after_a_loss() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let lose = async |board: Message| {
        let mut board = parlor.shows(&board, "**Ada** to move").await;
        for column in ["1", "7"] {
            ada.press(&board, column).await.redrawn();
            board = parlor.shows(&board, "**Ada** to move").await;
        }
        give_up(&ada, &board).await
    };
    let start = async |level| ada.command("connect4", &[("computer", level)]).await.public();
    for _ in 0..2 {
        lose(start("Medium").await).await.lacks("match your skill");
    }
    let third = lose(start("Medium").await).await;
    let adaptive = ada.press(third.has("match your skill"), "🤖").await.public();
    lose(adaptive.has("Adaptive").clone()).await.has("strength 1 of 10");
    ada.command("stats", &[]).await.public().has("Adaptive computer: **level 1**");
}
