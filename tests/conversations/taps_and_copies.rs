//! Double taps, and the one live copy of a board.

use crate::support::plays::{Duel, give_up, score_in_simon};
use crate::support::*;

#[tokio::test]
async fn a_double_tap_on_a_flag_or_a_question_only_asks() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let duel = Duel::under_way(&ada, &parlor.player("Ben")).await;
    ada.double_tap(&duel.board, "🏳️", "🏳️").await.has("press again");
    let list = ada.command("games", &[]).await.private();
    ada.double_tap(&list, "🏳️", "✅").await.has("Give up this game?");
    assert_eq!(parlor.database.count("results").await, 0);

    let armed = parlor.message(duel.board.id);
    ada.double_tap(&armed, "🏳️", "🔁").await.has("Ada gave up");
    parlor.message(duel.board.id).lacks("rematch");
}

#[tokio::test]
async fn a_double_tap_that_opens_a_list_does_not_turn_its_page() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for _ in 0..6 {
        give_up(&ben, &Duel::under_way(&ada, &ben).await.board).await;
    }
    ada.double_tap(&ada.command("games", &[]).await.private(), "📜", "➡️").await.has("`5.`");
    ada.double_tap(&ada.command("help", &[]).await.private(), "📖", "➡️").await;
}

#[tokio::test]
async fn a_double_tap_spends_one_move_one_try_and_one_check() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("connect4", &[("computer", "Easy")]).await.public();
    ada.double_tap(&parlor.shows(&board, "to move").await, "1", "1").await;
    assert_eq!(parlor.shows(&board, "to move").await.discs(), board.discs() + 2);

    let puzzle = ada.command("daily", &[("game", "Connect Four")]).await.private();
    let once = ada.double_tap(&puzzle, "1", "1").await;
    assert_eq!(
        ada.command("daily", &[("game", "Connect Four")]).await.private().text(),
        once.text()
    );

    let tune = ada.command("daily", &[("game", "Tune Sleuth")]).await.private();
    ada.double_tap(&ada.type_in(&tune, "11111111").await.redrawn(), "✔️", "✔️").await;
    ada.command("daily", &[("game", "Tune Sleuth")]).await.private().has("**3 checks** left");
}

#[tokio::test]
async fn a_second_tap_is_ignored_on_any_button_and_on_a_new_message() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut board =
        ada.command("connect4", &[("computer", "Easy"), ("colour", "Red")]).await.public();
    for first in ["🏳️", "💡", "4", "↩️"] {
        ada.double_tap(&board, first, "5").await;
        board = parlor.lacks(&board, "hinking").await;
    }
    assert_eq!(board.discs(), 0);

    let pinned = ada.press(&ada.command("games", &[]).await.private(), "📌").await;
    let (earlier, copy) = (pinned.interaction, pinned.public());
    assert_eq!(ada.answer(ada.tap_after(earlier, 150, &copy, "5")).await.callback, 6);
    assert_eq!(parlor.message(copy.id).discs(), 0);

    let end = give_up(&ada, &ada.press(&copy, "4").await.redrawn()).await;
    let opened = ada.press(&end, "🔍").await;
    let (earlier, review) = (opened.interaction, opened.private());
    for (millis, face) in [(100, "📣"), (200, "🎯")] {
        assert_eq!(ada.answer(ada.tap_after(earlier, millis, &review, face)).await.callback, 6);
    }
    assert_eq!(parlor.database.count("matches").await, 1);
}

#[tokio::test]
async fn quick_play_by_two_people_and_quick_paging_lose_no_press() {
    let parlor = Parlor::start().await;
    let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    let mut press = parlor.sandbox.with(|world| *world.interactions.keys().last().unwrap());
    for column in "444444121".chars() {
        press = duel.mover().tap_after(press, 50, &duel.board, &column.to_string());
        duel.board = duel.red.answer(press).await.redrawn();
    }
    let end = give_up(&duel.yellow, &duel.board).await;
    let opened = duel.red.press(&end, "🔍").await.private();
    press = duel.red.tap(&opened, "⬅️");
    for number in [1, 2].map(|step| opened.discs() - step) {
        let review = duel.red.full_answer(press).await.redrawn();
        assert_eq!(review.discs(), number);
        press = duel.red.tap_after(press, 50, &review, "⬅️");
    }
    duel.red.answer(press).await;
}

#[tokio::test]
async fn a_game_between_people_stays_in_its_channel_unless_that_is_gone() {
    let parlor = Parlor::start().await;
    let mut duel = Duel::under_way(&parlor.player("Ada"), &parlor.player("Ben")).await;
    let [red, yellow] = [&duel.red, &duel.yellow].map(|player| player.in_channel(CHANNEL_ID + 1));
    let told = red.press(&red.command("games", &[]).await.private(), "📌").await.private();
    let copy = parlor.message(
        told.has("stays where").text().trim().rsplit('/').next().unwrap().parse().unwrap(),
    );
    assert_eq!((copy.channel, copy.discs()), (CHANNEL_ID, 2));
    parlor.shows(&duel.board, &format!("/{}", copy.id)).await;

    parlor.pass(MINUTE * 3).await;
    let links_to_copy = |message: &&Message| {
        message.content.contains("your move") && message.content.ends_with(&copy.id.to_string())
    };
    parlor.until("a notice", |world| world.messages.values().find(links_to_copy).map(drop)).await;

    parlor.sandbox.with(|world| world.channels.remove(&CHANNEL_ID));
    duel.board = yellow.press(&yellow.command("games", &[]).await.private(), "📌").await.public();
    assert_eq!((duel.board.channel, duel.play("3").await.discs()), (CHANNEL_ID + 1, 3));
}

#[tokio::test]
async fn the_old_copy_of_a_challenge_leads_its_target_to_the_new_one() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let old = ada.challenge(&ben, &[]).await.public();
    let new = ada.press(&ada.command("games", &[]).await.private(), "📌").await.public();
    ben.press(&old, "✅").await.redrawn().has(&format!("/{}", new.id));
    ben.press(&new, "✅").await.redrawn().has("to move");
}

#[tokio::test]
async fn a_hint_from_an_earlier_run_says_that_it_is_over() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    let aid = ada.press(&board, "🔊").await.private();
    ada.press(&give_up(&ada, &board).await, "🔁").await.redrawn();
    ada.press(&aid, "💡").await.says_privately("That run is over");
    assert_eq!(parlor.message(aid.id).text(), aid.text());
}

#[tokio::test]
async fn a_slip_in_simon_is_not_wiped_by_a_tap_that_lands_on_play_again() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let end = score_in_simon(&ada, 2).await;
    let slip = parlor.sandbox.with(|world| *world.interactions.keys().last().unwrap());
    assert_eq!(ada.answer(ada.tap_after(slip, 200, &end, "🔁")).await.callback, 6);
    ada.full_answer(ada.tap_after(slip, 601, &end, "🔁")).await.redrawn().has("▶️");
}

#[tokio::test]
async fn a_moderator_ends_anothers_game_as_void_after_a_private_question() {
    let parlor = Parlor::start().await;
    let [ada, ben, mut cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let board = Duel::under_way(&ada, &ben).await.board;
    cleo.press(&board, "🏳️").await.says_privately("isn't your game");
    cleo.person.manages_messages = true;
    let question = cleo.press(&board, "🏳️").await.private();
    cleo.press(question.has("Nobody will win"), "✅").await.redrawn();
    parlor.shows(&board, "A moderator canceled this game").await;
    assert_eq!(parlor.database.count("results").await, 0);
}

#[tokio::test]
async fn an_unreadable_button_redraws_its_board_or_names_its_command() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    let board = duel.play("4455").await.clone();
    let id = |request: &str| format!("1:{}:{request}", board.match_id());
    for (player, request) in [(&ada, r#""arm""#), (&cleo, r#"{"do":{"drop":[4,8]}}"#)] {
        let redrawn = player.answer(player.tap_id(&board, &id(request))).await.redrawn();
        assert_eq!((redrawn.grid(), redrawn.rows()), (board.grid(), board.rows()));
    }

    // A newer message that is no board must not become the board, or be drawn over.
    let other = ada.leaderboard("Simon").await;
    let copy = cleo.answer(cleo.tap_id(&other, &id(r#""gone""#))).await.private();
    assert_eq!((copy.grid(), parlor.message(other.id).revision), (board.grid(), 1));
    assert_eq!(duel.play("1").await.discs(), 5);

    let page = r#"1:-:{"page":["simon","all_time",1]}"#;
    ada.answer(ada.tap_id(&other, page)).await.says_privately("</leaderboard:");
}

#[tokio::test]
async fn whatever_starts_from_a_private_game_is_private() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let options = [("computer", "Easy"), ("colour", "Red"), ("private", "true")];
    let board = ada.command("connect4", &options).await.private();
    let end = give_up(&ada, &ada.press(&board, "4").await.redrawn()).await;
    ada.press(&ada.press(&end, "🔍").await.private(), "🎯").await.private().has("Perfect");

    let classic =
        ada.command("tunesleuth", &[("mode", "Classic"), ("private", "true")]).await.private();
    ada.press(&give_up(&ada, &classic).await, "🎵").await.private().has("Melody");
}
