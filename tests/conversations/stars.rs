//! ⭐, the Overall leaderboard and Monday's post. The clock starts at 08:30 UTC on Friday 25 December.

use crate::support::plays::{
    Duel, beat, dare_to_level, give_up, score_in_simon, solve_daily, train,
};
use crate::support::{fixture, *};

async fn overall(player: &Player) -> Message {
    player.command("leaderboard", &[]).await.public()
}

#[tokio::test]
async fn each_kind_of_game_earns_its_stars_and_its_end_screen_says_where_that_leaves_the_player() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    give_up(&ben, &Duel::under_way(&ada, &ben).await.board).await.lacks("⭐");
    score_in_simon(&ada, 1).await.lacks("⭐");
    give_up(
        &ada,
        &ada.command("tunesleuth", &[("mode", "Classic"), ("level", "3")]).await.public(),
    )
    .await
    .lacks("⭐");
    overall(&ada).await.has("Overall · This week").has("Nobody");

    beat(&ada, &ben)
        .await
        .has("⭐ **+2** · **#1** this week")
        .has("⭐ **+1** · **#2** this week · 1 ⭐ to #1");
    score_in_simon(&ben, 2).await.has("⭐ **+1** · **#2** this week · tied with #1");
    solve_daily(&ben).await.has("⭐ **+3** · **#1** this week");
    let mut daily = cleo.command("daily", &[("game", "Tune Sleuth")]).await.private();
    for guess in ["11111111", "22222222", "33333333", "44444444"] {
        daily = cleo.press(&cleo.type_in(&daily, guess).await.redrawn(), "✔️").await.redrawn();
    }
    daily.has("⭐ **+1** · **#3**");
    cleo.command("stats", &[]).await.public().has("This week: **1** (#3)").has("**0** of 1");
    train(&parlor, &cleo, "Simon", &[]).await.has("⭐ **+1**");

    let card = ada.command_on("dare", ("opponent", &cleo.person), &[]).await.public();
    dare_to_level(&ada, &card, 2).await.1.has("⭐ **+1**");
    dare_to_level(&cleo, &card, 3).await;
    parlor.shows(&card, "🏆").await;
    overall(&ada).await.has("🥇 Ben · **5** ⭐").has("🥈 Cleo · **4** ⭐").has("🥉 Ada · **3** ⭐");

    // Opening a finished daily again earns nothing more, but it counts in each server where it is opened.
    for player in [&ben, &ben.in_server(77 << 22)] {
        player.command("daily", &[("game", "Tune Sleuth")]).await.private();
    }
    overall(&ben).await.has("Ben · **5** ⭐");
    overall(&ben.in_server(77 << 22)).await.has("Ben · **3** ⭐");
}

#[tokio::test]
async fn a_day_has_a_limit_that_no_change_of_zone_lifts() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    score_in_simon(&ada, 2).await;
    for earned in ["+2", "+2", "+1"] {
        beat(&ada, &ben).await.has(&format!("**{earned}** · **#1**"));
    }
    // It is the 24th in the first of these, and still the 25th in the others.
    for zone in ["UTC-11", "Kiritimati", "UTC"] {
        ada.as_admin().command("setup", &[("timezone", zone)]).await;
        score_in_simon(&ada, 2).await.has("All earned for today");
    }
    solve_daily(&ada).await.has("+3");
    parlor.pass(DAY).await;
    score_in_simon(&ada, 2).await.has("+1");
    overall(&ada).await.has("Ada · **10** ⭐");
}

#[tokio::test]
async fn one_leaderboard_reaches_every_table_and_period_by_touch_and_lists_nobody_for_nothing() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    beat(&ada, &ben).await;
    let mut board = overall(&ben).await;
    let names = |list: &Message| {
        Vec::from_iter(
            list.rows().concat().iter().map(|button| button["label"].as_str().unwrap().to_owned()),
        )
    };
    let tables = names(&ben.press(&board, "🎮").await.redrawn());
    assert_eq!(tables.len(), 10);
    for table in tables {
        let list = ben.press(&board, "🎮").await.redrawn();
        let id = list.rows().concat().into_iter().find(|button| button["label"] == table).unwrap()
            ["custom_id"]
            .take();
        board = ben.answer(ben.tap_id(&list, id.as_str().unwrap())).await.redrawn();
        board.has(&format!("{table} · "));
    }
    board = ben.press(&ben.press(&board, "🎮").await.redrawn(), "Connect Four").await.redrawn();
    board.has("Ada · **1 win**").lacks("`2.`");
    for period in names(&ben.press(&board, "📅").await.redrawn()) {
        board = ben.press(&ben.press(&board, "📅").await.redrawn(), &period).await.redrawn();
        board.has(&format!("Connect Four · {period}"));
    }
    board.has("`2.` Ben · **1338?**");
}

#[tokio::test]
async fn a_managers_commands_cover_the_stars() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let admin = ada.as_admin();
    beat(&ada, &ben).await;
    let export = admin.command("scores export", &[]).await.private();
    assert!(
        str::from_utf8(&export.attachments[0].bytes)
            .unwrap()
            .contains(r#""Ada","stars",2,"","","2026-12-25""#)
    );
    admin
        .press(&admin.command("scores remove", &[("name", "Ben")]).await.private(), "✅")
        .await
        .redrawn();
    overall(&ada).await.has("Ada").lacks("Ben");
    admin
        .press(&admin.command("scores reset", &[("game", "Overall")]).await.private(), "✅")
        .await
        .redrawn();
    overall(&ada).await.has("Nobody");
    ada.leaderboard("Connect Four").await.has("Ada");
}

#[tokio::test]
async fn overall_is_filled_from_stored_results_once_and_a_kill_in_the_middle_loses_nothing() {
    let parlor = Parlor::prepare().await;
    fixture::install(&parlor, "schema-10-titles").await;
    let mut parlor = parlor.started().await;

    let all_time = async |parlor: &Parlor| {
        fixture::players(parlor)[0]
            .command("leaderboard", &[("period", "All time")])
            .await
            .public()
            .text()
    };
    let filled = all_time(&parlor).await;
    assert!(filled.contains("🥇 Ada") && filled.contains("Dev · **"), "{filled}");
    parlor.stop().await;

    let players = 6000;
    let again = format!(
        "DELETE FROM results WHERE leaderboard = 'overall'; DELETE FROM standings WHERE leaderboard = 'overall'; INSERT INTO overall_fill VALUES (0);
         {} INSERT INTO results (scope_id, leaderboard, match_id, user_id, recorded_at, points, hints, millis) SELECT 5, 'simon', n, n % {players} + 1, n, 2, 0, 0 FROM numbers",
        numbers(players * 7)
    );
    parlor.database.query(&again).await;
    let bot = parlor.spawn_bot();
    bot.logged("filling in the Overall leaderboard").await;
    eventually("a step", async || {
        parlor.database.count("overall_fill WHERE last_user_id = 0").await == 0
    })
    .await;
    bot.kill().await;
    parlor.restart().await;
    assert_eq!(all_time(&parlor).await, filled);
    assert_eq!(
        parlor
            .database
            .count("standings WHERE scope_id = 5 AND leaderboard = 'overall' AND stars = 6")
            .await,
        3 * players as usize
    );
    assert_eq!(parlor.database.count("overall_fill").await, 0);
}
