//! Playing in private, and keeping a channel tidy.

use crate::support::ear::{listen, typed};
use crate::support::plays::{give_up, lit};
use crate::support::*;

const PRIVATE: (&str, &str) = ("private", "true");

#[tokio::test]
async fn every_solo_game_can_be_played_in_private_across_a_restart() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let simon = ada.press(&ada.command("simon", &[PRIVATE]).await.private(), "▶️").await.redrawn();
    let tune = ada.command("tunesleuth", &[("mode", "Classic"), PRIVATE]).await.private();
    let computer = ada
        .command("connect4", &[("computer", "Easy"), ("colour", "Red"), PRIVATE])
        .await
        .private();
    parlor.lacks(&ada.command("puzzle", &[PRIVATE]).await.private(), "⏳").await.has("Win in 1");
    ada.command("connect4", &[PRIVATE]).await.says_privately("Only a game against");
    parlor.restart().await;

    let simon = ada.press(&simon, lit(&simon.text()).unwrap()).await.redrawn();
    let end = give_up(&ada, &simon).await;
    for _ in 0..2 {
        ada.press(&end, "🔁").await.redrawn().has("▶️");
    }
    ada.press(&tune, "🔊").await.private();
    ada.type_in(&tune, &typed(&listen(&tune, 4))).await.redrawn().has("Level 2");
    ada.press(&computer, "4").await.redrawn();
    let end = give_up(&ada, &parlor.shows(&computer, "to move").await).await;
    ada.press(&end, "🔍").await.private().has("Review");

    let list = ada.command("games", &[]).await.private();
    ada.press(list.has("level 2 · private"), "📌").await.private().has("Level 2");
    ada.command("leaderboard", &[("game", "Simon"), PRIVATE]).await.says_privately("Ada · **2**");
    ada.command("stats", &[PRIVATE]).await.says_privately("Easy computer: 0W 1L");
    assert_eq!(parlor.database.count("matches").await, 5);
    assert!(
        parlor.sandbox.with(|world| world.shown.iter().all(|message| message.private_to.is_some()))
    );
}

#[tokio::test]
async fn a_tidy_server_keeps_solo_play_to_its_channel_and_deletes_void_games() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let (games, elsewhere) = (ada.in_channel(CHANNEL_ID + 1), ada.in_server(77 << 22));
    ada.as_admin()
        .command("setup", &[("channel", &games.channel.to_string()), ("tidy", "true")])
        .await;
    for command in ["simon", "leaderboard", "stats"] {
        ada.command(command, &[]).await.private();
        games.command(command, &[]).await.public();
    }

    let kept =
        elsewhere.press(&elsewhere.command("connect4", &[]).await.public(), "❌").await.redrawn();
    let declined = ben.press(&ada.challenge(&ben, &[]).await.public(), "❌").await.redrawn();
    let lapsing = ada.command("connect4", &[]).await.public();
    let is_there =
        |message: &Message| parlor.sandbox.with(|world| world.messages.contains_key(&message.id));
    parlor.pass(MINUTE * 10).await;
    parlor.shows(&lapsing, "expired").await;
    eventually("the first to go", async || !is_there(&declined)).await;
    assert!(is_there(&lapsing));
    parlor.pass(MINUTE).await;
    eventually("the second to go", async || !is_there(&lapsing)).await;
    assert!(is_there(&kept));
}
