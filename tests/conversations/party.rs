//! Parties, played from what their messages show and play.

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::plays::question;
use crate::support::*;

async fn answer(player: &Player, board: &Message, face: &str) {
    let callback = player.answer(player.tap_now(board, face)).await.callback;
    assert!(matches!(callback, 6 | 7), "an answer posts no message");
}

/// Player `n` is right in the first `n % 4` rounds, so the ranks are known.
async fn thirty_finish(game: &str, seed: u64) {
    let mut parlor = Parlor::start().await;
    let players: Vec<Player> =
        (0..30).map(|number| parlor.player(&format!("P{number}x"))).collect();
    let party = players[0].command("party", &[("game", game), ("rounds", "3")]).await.public();
    // The last joins by answering.
    for join in Vec::from_iter(players[1..29].iter().map(|player| player.tap_now(&party, "✋"))) {
        players[0].answer(join).await;
    }
    parlor.shows(&party, "Players (29)").await;
    players[0].press(&party, "▶️").await.redrawn();

    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let fatal = (dice.random_range(1..=3), dice.random_range(1..25));
    for round in 1..=3 {
        let (board, faces) = question(&parlor, &party, &format!("Round {round} ")).await;
        let answer_all = async |numbers: std::ops::Range<usize>| {
            let each = |number: usize| {
                answer(&players[number], &board, &faces[usize::from(round > number % 4)])
            };
            join_all(numbers.map(each)).await;
        };
        // Nobody's answer follows their last press so soon that it is a double tap.
        parlor.pass(SECOND).await;
        // The answers from before a kill stand, and the rest come after the round would have ended.
        let before_kill = if round == fatal.0 { fatal.1 } else { 0 };
        if before_kill > 0 {
            answer_all(0..before_kill).await;
            parlor.settled().await;
            parlor.kill().await;
            parlor.pass(MINUTE).await;
            parlor.restart().await;
        }
        answer_all(29..30).await;
        answer_all(before_kill..29).await;
        parlor
            .shows(&party, &format!("Right answers: **{}** of 30", [22, 14, 7][round - 1]))
            .await
            .has("✅");
        parlor.pass(SECOND * 7).await;
    }

    let end = parlor.shows(&party, "🏆").await;
    for (player, number) in players.iter().zip(0..) {
        let own = player.press(&end, "📊").await.private().text();
        let points: u32 = own
            .split("score: **")
            .nth(1)
            .unwrap()
            .split('*')
            .next()
            .unwrap()
            .replace(',', "")
            .parse()
            .unwrap();
        // The last round scores double.
        let most = [0, 1000, 2000, 4000][number % 4];
        assert!((most / 2..=most).contains(&points), "{own}");
        let name = format!("🏆 **{}**", player.person.name);
        assert_eq!(own.contains("**#1**"), end.text().contains(&name));
    }
    assert_eq!(
        players[0].leaderboard("Party").await.text().matches("**1 win**").count(),
        end.text().matches('🏆').count()
    );
    players[5].press(&end, "🔁").await.public().has("P5x").has("Players (30)");
}

#[tokio::test]
async fn thirty_finish_a_mix_through_a_kill() {
    thirty_finish("Mix", 1).await;
}

#[tokio::test]
async fn thirty_finish_a_party_of_connect_four_through_a_kill() {
    thirty_finish("Connect Four", 2).await;
}

#[tokio::test]
async fn thirty_finish_a_party_of_tune_sleuth_through_a_kill() {
    thirty_finish("Tune Sleuth", 3).await;
}

#[tokio::test]
async fn thirty_finish_a_party_of_simon_through_a_kill() {
    thirty_finish("Simon", 4).await;
}

#[tokio::test]
async fn a_channel_has_one_party_which_its_host_can_end_even_if_its_message_is_gone() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let party = ada.command("party", &[]).await.public();
    parlor.sandbox.with(|world| world.messages.remove(&party.id));
    let busy = ben.command("party", &[]).await.private();
    ben.press(busy.has("already"), "🏳️").await.says_privately("or a moderator");
    ben.in_channel(CHANNEL_ID + 1).command("party", &[]).await.public();

    let question = ada.press(&ada.command("party", &[]).await.private(), "🏳️").await.private();
    ada.press(&question, "✅").await.redrawn();
    parlor.forbid_files();
    ben.command("party", &[("game", "Tune Sleuth")]).await.says_privately("Attach Files");
    ben.command("party", &[]).await.public();
}

#[tokio::test]
async fn a_party_goes_on_without_a_host_who_erases_themself() {
    let parlor = Parlor::start().await;
    let [zelda, ben] = parlor.players(["Zelda", "Ben"]);
    let party = zelda.command("party", &[("game", "Connect Four")]).await.public();
    ben.press(&party, "✋").await.redrawn();
    plays::forget(&zelda).await;
    parlor.pass(MINUTE * 2).await;
    let (board, [right, _]) = question(&parlor, &party, "Round 1 ").await;
    answer(&ben, &board, &right).await;
    parlor.shows(&party, "**1** of 1").await.lacks("Zelda");
}
