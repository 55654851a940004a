//! Dares where they meet outages, erasure, moderators and the limit on open games.

use crate::support::ear::{listen, typed};
use crate::support::plays::{Simon, all_games, compose, dare_to_level, forget};
use crate::support::*;

async fn duel(host: &Player, guest: &Player, game: &str) -> Message {
    host.command_on("dare", ("opponent", &guest.person), &[("game", game)]).await.public()
}

async fn solve(player: &Player, board: &Message) -> Message {
    let board = player.type_in(board, &typed(&listen(board, 8))).await.redrawn();
    player.press(&board, "✔️").await.redrawn()
}

#[tokio::test]
async fn an_outage_that_cuts_into_an_attempt_keeps_its_dare_open() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let card = duel(&ada, &ben, "Tune Sleuth").await;
    let hosts = ada.take_up(&card).await;
    solve(&ada, &ada.press(&ada.type_in(&hosts, "11111111").await.redrawn(), "✔️").await.redrawn())
        .await;
    parlor.pass(HOUR * 23).await;
    let attempt = ben.take_up(&card).await;
    parlor.settled().await;
    parlor.stop().await;
    parlor.pass(HOUR * 2).await;
    parlor.restart().await;
    parlor.pass(MINUTE).await;
    solve(&ben, &attempt).await.has("found the tune").has("**1 check** · 1:");
    parlor.shows(&card, "🏆 **Ben**").await;
}

#[tokio::test]
async fn an_attempts_time_starts_when_its_tune_arrives() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let card = ada.command("dare", &[("game", "Tune Sleuth")]).await.public();
    parlor.inject("POST /webhooks", 3, Effect::Fail(502, 0));
    ben.take_up(&card).await.lacks("Tap");
    parlor.pass(SECOND * 20).await;
    let attempt = ben.take_up(&card).await;
    ben.press(&attempt, "🔊").await.private();
    parlor.pass(SECOND).await;
    let text = solve(&ben, &attempt).await.text();
    assert!(text.contains("**1 check** · 0:0"), "{text}");
}

#[tokio::test]
async fn whoever_erases_themself_sits_out_what_was_open() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let card = ada.command("dare", &[]).await.public();
    dare_to_level(&ben, &card, 2).await;
    ben.command("daily", &[("game", "Connect Four")]).await.private();
    ben.command("forget-me", &[]).await.says_privately("can't play the dares and daily puzzles");
    forget(&ben).await;
    ben.press(&card, "▶️").await.says_privately("You erased your data");
    ben.command("daily", &[("game", "Connect Four")]).await.says_privately("You erased your data");

    parlor.pass(DAY * 2).await;
    dare_to_level(&ben, &ada.command("dare", &[]).await.public(), 2).await;
    ben.command("daily", &[("game", "Connect Four")]).await.says_privately("Win in");
}

#[tokio::test]
async fn once_the_guest_has_begun_a_duel_whoever_ends_it_loses() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let card = duel(&ada, &ben, "Simon").await;
    dare_to_level(&ben, &card, 2).await;
    let question = ada.press(&ada.command("games", &[]).await.private(), "🏳️").await.redrawn();
    ada.press(question.has("counts as a loss"), "✅").await;
    let end = parlor.shows(&card, "🏆 **Ben**").await;

    // A bystander's 🔁 takes nothing from the pair.
    cleo.press(&end, "🔁").await.public().has("**Cleo** dares everyone");
    let card = ada.press(&parlor.message(card.id), "🔁").await.public();
    dare_to_level(&ada, card.has("**Ada** dares **Ben**"), 3).await;
    let moderator =
        Player { person: Person { manages_messages: true, ..ben.person.clone() }, ..ben.clone() };
    Simon::from(&ben, ben.take_up(&card).await, "Flash").await;
    // The card is as it was before Ben began, when ❌ cost nothing.
    let question = moderator.press(&card, "❌").await.private();
    moderator.press(question.has("counts as a loss"), "✅").await;
    parlor.shows(&card, "🏆 **Ada**").await;
}

#[tokio::test]
async fn a_dare_that_someone_has_begun_leaves_its_host_free_to_play() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    for _ in 0..11 {
        parlor.player("Guest").take_up(&ada.command("dare", &[]).await.public()).await;
        parlor.pass(MINUTE).await;
    }
    ada.command("simon", &[]).await.public();
}

#[tokio::test]
async fn nothing_that_needs_company_starts_in_the_bots_own_dm() {
    let parlor = Parlor::start().await;
    let alone = parlor.player("Ada").in_place(500 << 22, Kind::BotDm);
    for command in ["dare", "compose"] {
        alone.command(command, &[]).await.says_privately("Try that in a server");
    }
    assert!(!all_games(&alone).await.components.to_string().contains("⚔️"));
    assert_eq!(parlor.database.count("matches").await, 0);
}

#[tokio::test]
async fn a_composer_sees_everyone_who_has_played() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let card = ada.press(&compose(&ada, "1234").await, "📣").await.public();
    let players = Vec::from_iter((1..=9).map(|number| parlor.player(&format!("P{number}x"))));
    for player in &players {
        let board = player.type_in(&player.take_up(&card).await, "1234").await.redrawn();
        player.press(&board, "✔️").await.redrawn();
    }
    parlor.pass(DAY).await;
    parlor.shows(&card, "more. 📊").await;
    let table = ada.press(&card, "📊").await.private();
    for player in &players {
        table.has(&player.person.name);
    }
}
