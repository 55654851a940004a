//! Connect Four as a coach: help against the computer, past games, reviews and puzzles.

use crate::support::eye::{goal, other_column, winning_column};
use crate::support::plays::{Duel, beat, give_up};
use crate::support::*;

#[tokio::test]
async fn colour_hints_and_take_backs_work_across_a_restart_and_stay_off_the_record() {
    let mut parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let started = ada
        .command("connect4", &[("computer", "Perfect"), ("colour", "Yellow"), ("clock", "1 hour")])
        .await;
    ada.follow_up(started.interaction).await.has("have no `clock`");
    let board = parlor.shows(&started.public(), "🟡 **Ada** to move").await;
    ada.press(&board, "💡").await.redrawn();
    parlor.shows(&board, "Column **4** is best").await;
    ada.press(&board, "1").await.redrawn();
    let board = parlor.shows(&board, "to move").await;

    parlor.restart().await;
    ada.command("games", &[]).await.says_privately("Computer (Perfect): **your move**");
    let board = ada.press(&board, "↩️").await.redrawn();
    assert_eq!(board.discs(), 1);
    ada.press(&board, "4").await.redrawn();
    give_up(&ada, &parlor.shows(&board, "to move").await).await.has("isn't in your stats");
    ada.command("stats", &[]).await.public().has("No results");

    let challenge = ada.command("connect4", &[("colour", "Red")]).await;
    ada.follow_up(challenge.interaction).await.has("sides at random");
}

#[tokio::test]
async fn twelve_open_challenges_make_six_games() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    for _ in 0..2 {
        ada.command("connect4", &[("clock", "1 day")]).await.public().has("Anyone can accept");
    }
    ada.in_channel(CHANNEL_ID + 1).command("connect4", &[]).await.public();

    let players = parlor.players(["Ben"; 12]);
    for sent in players.each_ref().map(|player| player.send_command("connect4", &[], &[])) {
        ada.full_answer(sent).await.public();
    }
    let showing = |world: &World, text: &str| {
        world.messages.values().filter(|each| each.text().contains(text)).count()
    };
    parlor
        .until("six games", |world| {
            (["to move", "moved to", "Anyone"].map(|text| showing(world, text)) == [6, 6, 3])
                .then_some(())
        })
        .await;
    assert_eq!(parlor.database.count("matches").await, 9);
}

#[tokio::test]
async fn games_lists_challenges_and_pages_through_finished_games() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    beat(&cleo, &ada).await;
    ada.press(&ben.challenge(&ada, &[]).await.public(), "❌").await.redrawn();
    for _ in 0..5 {
        beat(&ada, &ben).await;
    }
    cleo.challenge(&ada, &[]).await.public();

    let list = ada.command("games", &[]).await.private();
    let first = ada.press(list.has("Cleo challenges you"), "📜").await.redrawn();
    assert_eq!(first.text().matches("**Won** against Ben").count(), 5);
    let last = ada.press(&first, "➡️").await.redrawn();
    assert_eq!(last.has("**Lost** to Cleo").lacks("Ben").rows()[1][1]["disabled"], true);
    ada.press(&last, "🔍").await.private().has("Ada gave up");
    assert_eq!(ada.press(&last, "⬅️").await.redrawn().text(), first.text());
    let elsewhere = ada.in_server(77 << 22);
    elsewhere
        .press(&elsewhere.command("games", &[]).await.private(), "📜")
        .await
        .redrawn()
        .has("haven't finished a game");
}

#[tokio::test]
async fn a_review_is_stepped_through_retried_and_shared_with_or_without_files() {
    for may_attach in [true, false] {
        let mut parlor = Parlor::start().await;
        let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
        if !may_attach {
            parlor.forbid_files();
        }
        let last = Duel::start(&ada, &ben, &[]).await.play("44444412121222335").await.clone();
        let end = give_up(&ada, &last).await;
        cleo.command("preferences", &[("discs", "Shapes")]).await;
        let review = parlor.lacks(&cleo.press(&end, "🔍").await.private(), "⏳").await;
        review.has("❌").lacks("🔴").has("💥").has("👍 win");

        parlor.restart().await;
        let next = cleo.press(&review, "⏭️").await.redrawn();
        assert_ne!(next.has("💥").has("❌").discs_of("❌❎🔷🟦"), review.discs_of("❌❎🔷🟦"));
        let retry = cleo.press(&review, "🎯").await.public();
        assert_eq!(
            retry.has("**Cleo** to move").has("Perfect").discs_of("❌❎🔷🟦"),
            review.discs_of("❌❎🔷🟦")
        );

        let post = cleo.press(&review, "📣").await.public();
        cleo.press(&review, "📣").await.says_privately("already been shared");
        ben.press(post.has("`44444412121222335`"), "🔍").await.private().has("🔴");
        assert_eq!(parlor.message(post.id).revision, post.revision);
        ada.press(&end, "🔁").await.redrawn().has("asks for a rematch");
        if may_attach {
            assert!(picture(&post, "replay-").starts_with(b"GIF89a"));
        } else {
            assert_eq!(
                (post.discs(), parlor.requests("").iter().map(|each| each.files).sum::<usize>()),
                (17, 0)
            );
        }
    }
}

#[tokio::test]
async fn a_puzzle_streak_is_played_to_a_slip_with_or_without_files() {
    for may_attach in [true, false] {
        let mut parlor = Parlor::start().await;
        let ada = parlor.player("Ada");
        if !may_attach {
            parlor.forbid_files();
        }
        let mut board = parlor.lacks(&ada.command("puzzle", &[]).await.public(), "⏳").await;
        board = ada.press(&board, "⏭️").await.redrawn();
        for _ in 0..4 {
            board = parlor.passing(SECOND / 2, parlor.lacks(&board, "⏳")).await;
            for left in (1..=goal(&board)).rev() {
                board = ada.press(&board, &winning_column(&board, left)).await.redrawn();
            }
        }
        parlor.restart().await;
        board = parlor.passing(SECOND / 2, parlor.lacks(&board, "⏳")).await;
        let wrong = other_column(&board, &winning_column(&board, 2));
        let end = ada.press(&board, &wrong).await.redrawn();
        end.has(&format!("💥 Move 1 (column {wrong}) misses the fast win"))
            .has("The solution")
            .has("Score: **4**");
        assert_eq!((end.discs(), end.attachments.len()), (board.discs() + 3, 0));
        ada.leaderboard("Puzzle streak").await.has("🥇 Ada · **4**");
    }
}
