//! Closed weeks and months, levels and ⭐, where a game outlasts one or another game overtakes it.
//! The clock starts at 08:30 UTC on Friday 25 December.

use crate::support::ear::{listen, typed};
use crate::support::plays::{
    beat, question, score_in_simon, set_up, solve_daily, solve_puzzle, train,
};
use crate::support::*;

async fn overall(player: &Player, period: &str) -> Message {
    player.command("leaderboard", &[("period", period)]).await.public()
}

async fn export(manager: &Player) -> String {
    let answer = manager.as_admin().command("scores export", &[]).await.private();
    String::from_utf8(answer.attachments[0].bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_daily_that_is_solved_after_midnight_leaves_the_month_to_its_champion() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    set_up(&ada, &[("channel", &CHANNEL_ID.to_string())]).await;
    score_in_simon(&ada, 2).await;
    parlor.pass(DAY * 6 + HOUR * 15 + MINUTE * 25).await;
    let board = ben.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let board = ben.type_in(board.has("2026-12-31"), &typed(&listen(&board, 8))).await.redrawn();
    parlor.pass(MINUTE * 6).await;
    parlor.posted("**Ada** is the champion").await;
    ben.press(&board, "✔️").await.redrawn().has("🏆");
    overall(&ada, "Last month").await.has("🥇 Ada").lacks("Ben");
    overall(&ada, "This month").await.has("🥇 Ben · **3** ⭐");
}

#[tokio::test]
async fn a_run_that_is_left_on_a_sunday_has_its_score_and_its_star_in_that_week() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.pass(DAY * 2).await;
    let run = ada.command("puzzle", &[]).await.public();
    solve_puzzle(&parlor, &ada, &run).await;
    overall(&ada, "This week").await.has("Ada · **1** ⭐");
    for _ in 0..2 {
        parlor.pass(DAY).await;
    }
    parlor.shows(&run, "expired").await.lacks("You ended");
    overall(&ada, "This week").await.lacks("Ada");
}

#[tokio::test]
async fn the_weeks_results_wait_for_the_first_post_and_name_nobody_twice() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    set_up(&ada, &[("channel", &CHANNEL_ID.to_string())]).await;
    parlor.posted("2026-12-25").await;
    beat(&ada, &ben).await;
    parlor.outbox_done().await;
    parlor.stop().await;
    parlor.pass(DAY * 4).await;
    parlor.restart().await;
    assert_eq!(
        parlor.posted("2026-12-29").await.has("🥇\u{a0}Ada").text().matches("Ada").count(),
        1
    );
    parlor.pass(DAY).await;
    parlor.posted("2026-12-30").await.lacks("🥇");
}

#[tokio::test]
async fn a_level_moves_from_where_it_is_whichever_session_answers() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let open = async || ada.command("train", &[("game", "Connect Four")]).await.private();
    let answer = async |board: &Message, number: usize| {
        let (board, [right, _]) = question(&parlor, board, &format!("Question {number} ")).await;
        ada.press(&board, &right).await.redrawn();
    };
    let is_at = async |level: u8| {
        ada.command("train", &[]).await.private().has(&format!("Connect Four: **Level {level}**"));
    };
    let (first, second) = (open().await, open().await);
    for (board, number, level) in [(&first, 1, 1), (&first, 2, 1), (&second, 1, 2)] {
        answer(board, number).await;
        is_at(level).await;
    }
    train(&parlor, &ada, "Connect Four", &[]).await;
    is_at(5).await;
    answer(&first, 3).await;
    is_at(5).await;
}

#[tokio::test]
async fn an_old_game_against_adaptive_moves_the_level_by_one_step() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let mut board = ada.command("connect4", &[("computer", "Adaptive")]).await.public();
    for column in ["1", "7"] {
        board = parlor.shows(&board, "**Ada** to move").await;
        ada.press(&board, column).await.redrawn();
    }
    let user = ada.person.id;
    parlor
        .database
        .query(&format!(
            "INSERT INTO levels (user_id, skill, level) VALUES ({user}, 'adaptive', 7)"
        ))
        .await;
    plays::give_up(&ada, &parlor.shows(&board, "**Ada** to move").await).await;
    assert_eq!(parlor.database.count("levels WHERE level = 6").await, 1);
}

#[tokio::test]
async fn looking_brings_back_no_star_and_changes_no_language() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    set_up(&ada, &[("channel", &CHANNEL_ID.to_string())]).await;
    solve_daily(&ben).await;
    let question =
        ada.as_admin().command_on("scores remove", ("player", &ben.person), &[]).await.private();
    ada.as_admin().press(&question, "✅").await.redrawn();
    for options in [&[][..], &[("game", "Tune Sleuth")]] {
        ben.command("daily", options).await.private();
        overall(&ada, "This week").await.lacks("Ben");
    }
    for options in [&[][..], &[("tidy", "true")]] {
        set_up(&ada.speaking("ja"), options).await;
    }
    parlor.pass(DAY).await;
    parlor.posted("2026-12-26").await.has("Daily puzzles");
}

#[tokio::test]
async fn the_export_has_a_row_that_names_its_game_for_every_result() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let card = ada.press(&plays::compose(&ada, "1234").await, "📣").await.public();
    ben.press(&ben.type_in(&ben.take_up(&card).await, "1234").await.redrawn(), "✔️")
        .await
        .redrawn();
    train(&parlor, &ben, "Connect Four", &[]).await;
    solve_daily(&ben).await;
    let csv = export(&ada).await;
    assert!(csv.lines().next().unwrap().ends_with("rating,opponent_id,played,tries"));
    for (game, played) in
        [("Composed tunes", ""), ("Overall", "Training"), ("Daily", "Tune Sleuth\",1")]
    {
        assert!(
            csv.lines().any(|row| row.contains(game) && row.contains(played)),
            "{game} {played}:\n{csv}"
        );
    }
}
