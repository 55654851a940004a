//! Screens that must say only what is true, and scores that must count only what they should.

use crate::support::ear::{listen, typed};
use crate::support::plays::{Duel, beat, give_up, solve_daily};
use crate::support::*;

const DM: u64 = 500_000_000_000_000_001;

async fn ask_to_give_up(player: &Player) -> Message {
    player.press(&player.command("games", &[]).await.private(), "🏳️").await.redrawn()
}

async fn clear_a_level(player: &Player, board: &Message) -> Message {
    player.type_in(board, &typed(&listen(board, 4))).await.redrawn()
}

#[tokio::test]
async fn giving_up_states_its_true_cost_and_asks_again_if_that_changes() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    duel.play("1").await;
    let question = ask_to_give_up(&duel.red).await;
    duel.play("2").await;
    let again = duel.red.press(question.has("You lose nothing"), "✅").await.redrawn();
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 0);
    duel.red.press(again.has("asking again").has("rating falls"), "✅").await.redrawn();
    assert_eq!(parlor.database.count(GAME_RESULTS).await, 2);

    Duel::under_way(&ada, &ben).await;
    ada.press(ask_to_give_up(&ada).await.has("You lose nothing"), "✅").await.redrawn();
    ada.press(&ada.command("games", &[]).await.private(), "📜")
        .await
        .redrawn()
        .has("but it doesn't count");

    let [ada, ben] =
        [ada, ben].map(|player| player.in_place(DM, Kind::Visited { allows_apps: true }));
    Duel::under_way(&ada, &ben).await;
    ask_to_give_up(&ada).await.has("no rating");
}

#[tokio::test]
async fn a_run_that_is_void_or_was_reset_is_not_ranked() {
    let parlor = Parlor::start().await;
    let [ada, mut moderator] = parlor.players(["Ada", "Cleo"]);
    moderator.person.manages_messages = true;
    let start = async || ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    give_up(&ada, &clear_a_level(&ada, &start().await).await).await;

    let board = clear_a_level(&ada, &clear_a_level(&ada, &start().await).await).await;
    ada.leaderboard("Tune Sleuth").await.has("**2 levels**");
    moderator.press(&moderator.press(&board, "🏳️").await.private(), "✅").await.redrawn();
    for period in ["All time", "This week"] {
        ada.command("leaderboard", &[("game", "Tune Sleuth"), ("period", period)])
            .await
            .public()
            .has("**1 level**");
    }

    let board = clear_a_level(&ada, &start().await).await;
    let admin = moderator.as_admin();
    admin
        .press(&admin.command("scores reset", &[("game", "Tune Sleuth")]).await.private(), "✅")
        .await
        .redrawn();
    give_up(&ada, &clear_a_level(&ada, &board).await).await.has("isn't ranked");
    ada.leaderboard("Tune Sleuth").await.has("Nobody is here yet");
}

#[tokio::test]
async fn an_idle_rating_gets_its_question_mark_back() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for _ in 0..9 {
        beat(&ada, &ben).await;
        beat(&ben, &ada).await;
        parlor.pass(MINUTE).await;
    }
    beat(&ada, &ben).await.has("Only 3 wins a day");
    ada.leaderboard("Connect Four").await.lacks("?");
    parlor.pass(DAY * 365).await;
    assert_eq!(
        ada.leaderboard("Connect Four").await.text().matches("?** ·").count(),
        3,
        "two lines, and Ada's own rank"
    );
}

#[tokio::test]
async fn a_review_opens_on_the_turn_of_whoever_stopped_too_soon() {
    let parlor = Parlor::start().await;
    let mut duel = Duel::start(&parlor.player("Ada"), &parlor.player("Ben"), &[]).await;
    duel.play("444433771").await;
    let end = give_up(&duel.yellow, &duel.board).await;
    let review =
        parlor.shows(&duel.yellow.press(&end, "🔍").await.private(), "could still have").await;
    let retry = duel.yellow.press(&review, "🎯 Play as 🟡").await.public();
    assert_eq!(retry.has(&format!("🟡 **{}** to move", duel.yellow.person.name)).discs(), 9);
}

#[tokio::test]
async fn no_copy_of_a_review_is_left_working_for_ever() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let end = beat(&ada, &parlor.player("Ben")).await;
    parlor.settled().await;
    // The review can be opened, but its findings cannot be stored.
    let version =
        parlor.database.query("SELECT CAST(version AS TEXT) FROM matches").await.remove(0);
    parlor.database.refuse_updates(&format!("NEW.version > {version} + 1")).await;
    let first = ada.press(&end, "🔍").await.private();
    ada.press(&end, "🔍").await.private().has("⏳");
    parlor
        .until("the first to go", |world| (!world.messages.contains_key(&first.id)).then_some(()))
        .await;
}

#[tokio::test]
async fn every_old_copy_of_a_board_links_to_the_newest() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let first = ada.command("simon", &[]).await.public();
    for _ in 0..2 {
        parlor.pass(MINUTE / 10).await;
        let newest = ada.press(&ada.command("games", &[]).await.private(), "📌").await.public();
        parlor.shows(&first, &format!("/{}", newest.id)).await;
    }
}

#[tokio::test]
async fn the_bots_own_dm_offers_only_what_works_there() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada").in_place(DM, Kind::BotDm);
    ada.command("connect4", &[]).await.public().has("Computer").lacks("Anyone");
    let help = ada.command("help", &[]).await.private();
    assert!(!help.lacks("leaderboard").components.to_string().contains("friend"));
    ada.press(&plays::all_games(&ada).await, "🔴").await.public().has("Computer");
}

#[tokio::test]
async fn the_list_of_games_has_begun_dailies_marks_help_and_drops_a_party_that_was_left() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let board = ada.command("connect4", &[("computer", "Easy"), ("colour", "Red")]).await.public();
    ada.press(&board, "4").await;
    ada.press(&parlor.shows(&board, "to move").await, "💡").await;
    give_up(&ada, &parlor.lacks(&board, "hinking").await).await;
    ada.press(&ben.command("party", &[]).await.public(), "✋").await.redrawn();
    ada.press(ask_to_give_up(&ada).await.has("Party"), "✅").await.redrawn().lacks("Party");

    ada.command("daily", &[("game", "Connect Four")]).await.private();
    let list = ada.command("games", &[]).await.private();
    ada.press(list.has("**Daily Connect Four**: started"), "📌").await.private().has("Win in");
    ada.press(&list, "📜").await.redrawn().has("with help");
}

#[tokio::test]
async fn dailies_say_what_is_left_and_what_happened() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for game in ["Tune Sleuth", "Connect Four"] {
        ada.command("daily", &[("game", game)]).await.private();
        ada.press(ask_to_give_up(&ada).await.has("not solved"), "✅").await.redrawn();
        let end = ada.command("daily", &[("game", game)]).await.private();
        ada.press(&end, "📣").await.public().has("didn't finish").lacks("didn't find");
    }
    ada.command("daily", &[]).await.private().lacks("Solve one of").has("tomorrow");

    let yesterdays = solve_daily(&ben).await;
    parlor.pass(DAY).await;
    solve_daily(&ben).await.has("Streak: 2 days");
    ben.press(&yesterdays, "📣").await.public().has("2026-12-25").lacks("Streak");
}

#[tokio::test]
async fn posts_leave_out_what_did_not_happen() {
    let parlor = Parlor::start().await;
    let [ada, ipek] = parlor.players(["Ada", "İpek"]);
    ada.as_admin().command("setup", &[("channel", &CHANNEL_ID.to_string())]).await.private();
    parlor.posted("Daily puzzles").await.lacks("esterday");
    beat(&ada, &ipek).await;
    parlor.pass(DAY * 7).await;
    parlor.posted("Results for 2026-12").await.has("Connect Four: Ada").lacks("Connect Four: İpek");
    ada.as_admin().command("scores remove", &[("name", "ipek")]).await.says_privately("**İpek**");
}
