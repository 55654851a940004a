//! A screen gives the real reason, offers only what works, and stays true.

use crate::support::eye::{goal, other_column, winning_column};
use crate::support::plays::{Duel, beat, solve_daily, solve_puzzle};
use crate::support::*;

/// Opens today's Connect Four, gives it up in `/games`, and returns its last screen.
async fn give_up_daily(parlor: &Parlor, player: &Player) -> Message {
    let board = player.command("daily", &[("game", "Connect Four")]).await.private();
    let question =
        player.press(&player.command("games", &[]).await.private(), "🏳️").await.redrawn();
    player.press(&question, "✅").await;
    parlor.shows(&board, "The solution").await
}

#[tokio::test]
async fn an_attempt_and_a_daily_say_why_they_ended() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    give_up_daily(&parlor, &ada).await.has("You ended this puzzle").lacks("Out of tries");
    let left = ben.command("daily", &[("game", "Connect Four")]).await.private();
    let dares = [
        ada.command("dare", &[]).await.public(),
        ada.command("dare", &[("game", "Tune Sleuth")]).await.public(),
    ];
    parlor.pass(HOUR * 23 + MINUTE * 59).await;
    let [simon, tune] = [ben.take_up(&dares[0]).await, ben.take_up(&dares[1]).await];
    parlor.pass(MINUTE * 2).await;
    parlor.shows(&tune, "because the dare closed").await.lacks("stopped");
    parlor.shows(&simon, "because the dare closed").await.has("No color was tapped");
    parlor.pass(DAY * 2).await;
    parlor.shows(&left, "expired").await.lacks("Out of tries");
}

#[tokio::test]
async fn a_streak_that_cannot_be_saved_says_that_it_ends_today() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.pass(DAY * 3).await;
    for days in [1, 2, 1] {
        solve_daily(&ada).await;
        parlor.pass(DAY * days).await;
    }
    let mut tune = ada.command("daily", &[("game", "Tune Sleuth")]).await.private();
    for guess in ["11111111", "22222222", "33333333", "44444444"] {
        tune = ada.press(&ada.type_in(&tune, guess).await.redrawn(), "✔️").await.redrawn();
    }
    tune.lacks("ends today");
    give_up_daily(&parlor, &ada).await.has("ends today");
    ada.command("daily", &[]).await.says_privately("ends today");
}

#[tokio::test]
async fn an_offer_of_a_rematch_expires_and_a_share_names_who_made_it() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let end = beat(&ada, &ben).await;
    let review = async |player: &Player| player.press(&end, "🔍").await.private();
    ada.press(&review(&ada).await, "📣").await.public();
    ben.press(&review(&ben).await, "📣").await.says_privately("**Ada** has already shared");
    ada.press(&end, "🔁").await.redrawn();
    parlor.pass(DAY).await;
    parlor.shows(&end, "rematch has expired").await;
}

#[tokio::test]
async fn a_press_does_not_set_off_the_button_that_a_timer_has_just_put_in_its_place() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let run = ada.command("puzzle", &[]).await.public();
    solve_puzzle(&parlor, &ada, &run).await;
    let solved = parlor.message(run.id);
    parlor.pass(SECOND * 10).await;
    let has_skip = |now: &&Message| now.components.to_string().contains("⏭️");
    let next = parlor
        .until("the next puzzle", |world| world.messages.get(&run.id).filter(has_skip).cloned())
        .await;
    let under_the_finger = |screen: &Message| {
        let place = solved.rows().into_iter().enumerate().find_map(|(row, buttons)| {
            Some((row, buttons.iter().position(|button| button["emoji"]["name"] == "➡️")?))
        });
        place.map(|(row, column)| screen.rows()[row][column]["emoji"]["name"].take()).unwrap()
    };
    assert_eq!(under_the_finger(&next), "⏭️");
    parlor.sandbox.set_clock(parlor.now() as i64 + 120);
    let id = (parlor.now() + 120 - 1_420_070_400_000) << 22;
    let early =
        parlor.sandbox.with(|world| world.press_as(id, &ada.person, &next, &next.button("⏭️")));
    assert_eq!(ada.answer(early.unwrap()).await.callback, 6);

    parlor.pass(SECOND).await;
    ada.press(&next, "⏭️").await.redrawn();
    let next = parlor.shows(&run, "Win in").await;
    ada.press(&next, &other_column(&next, &winning_column(&next, goal(&next))))
        .await
        .redrawn()
        .has("💥");
}

#[tokio::test]
async fn a_second_tap_from_a_slow_phone_leaves_the_pads_to_remember_on_show() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board =
        parlor.shows(&ada.command("train", &[("game", "Simon")]).await.private(), "Remember").await;
    let (pads, question) = (eye::pads_to_remember(&board), ada.press(&board, "➡️").await.redrawn());
    let [_, wrong] = eye::right_and_wrong(&question, &pads);
    let correction = ada.press(&question, &wrong).await.redrawn();
    ada.press(&correction, "➡️").await.redrawn();
    parlor.shows(&board, "Remember").await;
    ada.press(&correction, "➡️").await.redrawn().has("Remember");
}

#[tokio::test]
async fn nobody_loses_on_time_while_their_server_is_away() {
    for is_removed in [false, true] {
        let parlor = Parlor::start().await;
        let [ada, ben] = parlor.players(["Ada", "Ben"]);
        let elsewhere = [&ada, &ben].map(|player| player.in_server(77 << 22));
        let clock = [("clock", "30 seconds")];
        let mut here = Duel::start(&ada, &ben, &clock).await;
        parlor.settled().await;
        here.play("12").await;
        parlor.settled().await;
        parlor.sandbox.with(|world| {
            if is_removed {
                world.gateway.leave(GUILD_ID)
            } else {
                world.gateway.set_available(GUILD_ID, false)
            }
        });
        let mut there = Duel::start(&elsewhere[0], &elsewhere[1], &clock).await;
        there.play("12").await;
        parlor.pass(SECOND * 36).await;
        parlor.shows(&there.board, "ran out of time").await;
        parlor.sandbox.with(|world| {
            world.gateway.guilds.insert(GUILD_ID);
            world.gateway.set_available(GUILD_ID, true);
        });
        here.play("3").await.lacks("ran out");
        parlor.pass(SECOND * 36).await;
        parlor.shows(&here.board, "ran out of time").await;
    }
}
