//! Clocks on a screen whose timestamps never move.

use crate::support::plays::Duel;
use crate::support::*;

async fn quick_duel(parlor: &Parlor) -> Duel {
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    Duel::start(&ada, &ben, &[("clock", "30 seconds")]).await
}

#[tokio::test]
async fn a_short_clock_is_redrawn_at_half_time_and_near_its_end_and_costs_a_quick_player_nothing() {
    let parlor = Parlor::start().await;
    let mut duel = quick_duel(&parlor).await;
    for column in ["1", "2", "3"] {
        parlor.pass(SECOND * 14).await;
        duel.play(column).await.has("⏳ Time runs out in 30 seconds");
    }
    parlor.pass(SECOND * 15).await;
    parlor.shows(&duel.board, "in 15 seconds").await;
    parlor.pass(SECOND * 10).await;
    parlor.shows(&duel.board, "in 5 seconds").await;
    assert_eq!(parlor.requests("PATCH").len(), 2);

    // A list is never redrawn, so it gives the time of day.
    duel.red.command("games", &[]).await.private().has(":T>").lacks("seconds");
    parlor.pass(SECOND * 5).await;
    parlor.shows(&duel.board, "ran out of time").await;
}

#[tokio::test]
async fn a_press_does_not_wait_for_a_slow_countdown_and_the_board_ends_up_right() {
    let parlor = Parlor::start().await;
    let mut duel = quick_duel(&parlor).await;
    let release = tokio_util::sync::CancellationToken::new();
    parlor.inject("PATCH", 1, Effect::Hold(release.clone()));
    parlor.pass(SECOND * 15).await;
    parlor
        .until("the countdown's edit", |world| {
            world.faults.iter().all(|fault| fault.times == 0).then_some(())
        })
        .await;

    let answer = duel.red.answer(duel.red.tap(&duel.board, "4")).await;
    duel.board = answer.redrawn();
    release.cancel();
    parlor
        .until("the late edit, and then the move again", |world| {
            let mut later =
                world.shown.iter().skip_while(|shown| !shown.text().contains("15 seconds"));
            later.any(|shown| shown.discs() == 1).then_some(())
        })
        .await;
    assert_eq!(parlor.message(duel.board.id).discs(), 1);
}

#[tokio::test]
async fn a_party_counts_its_lobby_and_its_round_down() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let party = ada.command("party", &[("game", "Connect Four")]).await.public();
    parlor.pass(MINUTE * 3).await;
    ben.press(&party, "✋").await.redrawn().has("⏳ It starts in 15 seconds");
    for (seconds, text) in [
        (10, "starts in 5 seconds"),
        (5, "in 20 seconds"),
        (10, "in 10 seconds"),
        (5, "close in 5 seconds"),
    ] {
        parlor.pass(SECOND * seconds).await;
        parlor.shows(&party, text).await;
    }
}

#[tokio::test]
async fn an_answer_that_overtakes_a_countdown_leaves_the_rounds_sound_alone() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let party = ada.command("party", &[("game", "Tune Sleuth")]).await.public();
    ben.press(&party, "✋").await.redrawn();
    ada.press(&party, "▶️").await;
    let (round, [right, _]) = plays::question(&parlor, &party, "Round 1").await;
    parlor.settled().await;
    let release = tokio_util::sync::CancellationToken::new();
    parlor.inject("PATCH", 1, Effect::Hold(release.clone()));
    eventually("the countdown's edit", async || {
        parlor.pass(SECOND / 4).await;
        parlor.sandbox.with(|world| world.faults.iter().all(|fault| fault.times == 0))
    })
    .await;
    let answered = ben.press(&round, &right).await.redrawn();
    release.cancel();
    let redrawn = |world: &World| {
        world.messages.get(&party.id).filter(|now| now.revision >= answered.revision + 2).cloned()
    };
    let redrawn = parlor.until("the late edit, and then the answer again", redrawn).await;
    assert_eq!(redrawn.attachments[0].id, round.attachments[0].id);
}
