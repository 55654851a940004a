//! The daily post: its question, who has played, the week's goal and last week's results. The clock starts
//! at 08:30 UTC on Friday 25 December.

use crate::support::eye::right_and_wrong;
use crate::support::plays::{
    answer_question, beat, flip, forget, moderate, post_dailies, score_in_simon, set_up,
    solve_daily,
};
use crate::support::*;

/// The post as it is once the bot has caught up with what has happened.
async fn redrawn(parlor: &Parlor, post: &Message) -> Message {
    parlor.pass(SECOND * 3).await;
    parlor.outbox_done().await;
    parlor.message(post.id)
}

async fn next_post(parlor: &Parlor, days: u32, date: &str) -> Message {
    parlor.pass(DAY * days).await;
    let post = parlor.posted(date).await;
    parlor.outbox_done().await;
    post
}

#[tokio::test]
async fn one_press_answers_the_question_once_for_each_date_in_any_server() {
    let mut parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let post = post_dailies(&parlor, &ada).await;
    assert!(post.has("Nobody has played yet").has("**0**/7").attachments.is_empty());
    let [right, wrong] = right_and_wrong(&post, &[]);

    let before = parlor.requests("/").len();
    let reply = ada.press(&post, &right).await.private();
    assert_eq!(parlor.requests("/").len(), before + 1);
    reply.has("That's right").has("✅ Column").has("⭐ **+1**").has("**1** of 1");
    ada.press(&reply, "🔴").await.private().has("Win in");
    parlor.pass(MOMENT).await;
    ben.press(&post, &wrong)
        .await
        .private()
        .has("💥")
        .has("✅ Column")
        .has("**1** of 2")
        .lacks("⭐");

    parlor.restart().await;
    ben.press(&post, &right).await.private().has("one answer a day").has("💥").has("**1** of 2");
    let elsewhere = ben.in_server(77 << 22);
    let overview = elsewhere.command("daily", &[]).await.private();
    elsewhere
        .press(overview.has("Question of the day**: not solved").lacks("Streak"), "❓")
        .await
        .redrawn()
        .has("💥");
    parlor.pass(MOMENT).await;
    let question = cleo.press(&cleo.command("daily", &[]).await.private(), "❓").await.redrawn();
    assert_eq!(question.grid(), post.grid());
    cleo.press(&question, &right).await.redrawn().has("**2** of 3");

    redrawn(&parlor, &post).await.has("Cleo, Ben, Ada").has("**3**/7").lacks("✅");
    ada.leaderboard("Overall").await.has("Ada · **1** ⭐").lacks("Ben");
    ada.leaderboard("Daily streaks").await.lacks("Ada ·");
    ben.command("stats", &[]).await.public();
    assert!(parlor.posts("").iter().all(|message| message.pings.is_empty()));
}

#[tokio::test]
async fn nobody_who_can_still_answer_is_shown_the_answer() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let post = post_dailies(&parlor, &ada).await;
    let [right, _] = right_and_wrong(&post, &[]);
    let mut looks = Vec::from_iter(
        post.rows()[..2].concat().into_iter().filter(|button| button["disabled"] != true),
    );
    for button in &mut looks {
        button["emoji"].take();
        button["custom_id"] =
            button["custom_id"].as_str().unwrap().rsplit_once(',').unwrap().0.into();
    }
    assert!(looks.len() > 1 && looks.iter().all(|button| *button == looks[0]));

    answer_question(&cleo, &post, false).await;
    forget(&cleo).await;
    cleo.press(&post, &right).await.private().has("You erased your data").lacks("✅");

    // It is still the 25th in Hawaii.
    let west = ben.in_server(77 << 22);
    set_up(&west, &[("timezone", "Honolulu")]).await;
    let next = next_post(&parlor, 1, "2026-12-26").await;
    let todays = ben.press(&post, &right).await.private();
    assert_eq!(todays.has("has closed").lacks("✅").grid(), next.grid());
    let table = ben.press(&next, "📊").await.private();
    assert!(
        !ben.press(&table, "✅").await.redrawn().grid().windows(6).any(|grid| grid == post.grid())
    );
    let question = west.press(&west.command("daily", &[]).await.private(), "❓").await.redrawn();
    west.press(&question, &right).await.redrawn().has("That's right");
}

#[tokio::test]
async fn the_question_is_outside_the_days_limit_and_the_statistics_of_puzzles() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let post = post_dailies(&parlor, &ada).await;
    answer_question(&ben, &post, true).await;
    for _ in 0..4 {
        beat(&ada, &ben).await;
    }
    answer_question(&ada, &post, true).await.has("⭐ **+1**");
    ada.leaderboard("Overall").await.has("Ada · **7** ⭐").has("Ben · **5** ⭐");
    ada.command("stats", &[]).await.public().lacks("puzzle");
    set_up(&ada, &[]).await.has("players **2** (0), games **4** (0)");
    let export = ada.as_admin().command("scores export", &[]).await.private();
    assert_eq!(
        String::from_utf8_lossy(&export.attachments[0].bytes)
            .matches("Question of the day")
            .count(),
        2
    );
}

#[tokio::test]
async fn the_goal_counts_each_member_once_a_day_and_its_target_follows_the_last_weeks() {
    let mut parlor = Parlor::start().await;
    let crowd = Vec::from_iter((0..30).map(|number| parlor.player(&format!("Player {number}"))));
    let [ada, ben] = [&crowd[0], &crowd[1]];
    let post = post_dailies(&parlor, ada).await;
    beat(ada, ben).await;
    score_in_simon(ada, 2).await;
    redrawn(&parlor, &post).await.has("**2**/7").has("Nobody has played");
    solve_daily(ada).await;
    answer_question(ada, &post, false).await;
    redrawn(&parlor, &post).await.has("**2**/7").has("Played today: Player 0");

    let post = next_post(&parlor, 1, "2026-12-26").await;
    for (number, player) in crowd.iter().enumerate() {
        answer_question(player, &post, number % 3 == 0).await;
        parlor.pass_unsettled(MOMENT).await;
        if number == 10 {
            parlor.restart().await;
        }
    }
    redrawn(&parlor, &post)
        .await
        .has("goal reached!** 🎉 32/7")
        .has("Player 29, Player 28, Player 27 and 27 more");
    forget(&crowd[29]).await;
    redrawn(&parlor, &post).await.has("31/7").lacks("Player 29");
    let recount = "(SELECT DISTINCT user_id, day FROM results WHERE leaderboard = 'overall' AND scope_id > 0) AS days";
    assert_eq!(parlor.database.count(recount).await, 31);

    // 31 in four weeks are 7.75 a week.
    next_post(&parlor, 2, "2026-12-28").await.has("**0**/9");
    forget(ada).await;
    next_post(&parlor, 1, "2026-12-29").await.has("**0**/9");
    parlor.pass(DAY * 35).await;
    parlor.outbox_done().await;
    assert_eq!(parlor.database.count("days_played").await, 0);
}

#[tokio::test]
async fn the_weeks_first_post_names_three_and_a_newcomer_or_the_most_improved() {
    let mut parlor = Parlor::start().await;
    let players = parlor.players(["Ada", "Ben", "Cleo", "Dev", "Eli"]);
    let post = post_dailies(&parlor, &players[0]).await;
    for player in &players {
        answer_question(player, &post, true).await;
        parlor.pass(MOMENT).await;
    }
    parlor.stop().await;
    parlor.pass(DAY * 4).await;
    parlor.restart().await;
    let tuesday = parlor.posted("2026-12-29").await;
    tuesday.has("🥇\u{a0}Ada 🥈\u{a0}Ben 🥉\u{a0}Cleo").has("Best newcomer: Dev · 1 ⭐");

    for player in [0, 1, 2, 4].map(|number| &players[number]) {
        solve_daily(player).await;
        parlor.pass(MOMENT).await;
    }
    answer_question(&players[3], &tuesday, true).await;
    next_post(&parlor, 1, "2026-12-30").await.lacks("Last week");
    next_post(&parlor, 5, "2027-01-04").await.has("🥉\u{a0}Cleo").has("Most improved: Eli · +2 ⭐");
}

#[tokio::test]
async fn the_post_names_nobody_whom_the_house_rules_keep_off_it() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let post = post_dailies(&parlor, &ada).await;
    moderate(&ada, &cleo, "⛔").await;
    for player in [&ada, &ben, &cleo] {
        answer_question(player, &post, true).await;
    }
    moderate(&ada, &ben, "🙈").await;
    redrawn(&parlor, &post).await.has("Played today: Ada and 1 more").has("**2**/7");
    flip(&ada, &["🏷️"]).await;
    redrawn(&parlor, &post).await.has("Players today: **2**").lacks("Ada");
    next_post(&parlor, 3, "2026-12-28").await.lacks("Ada");
}

#[tokio::test]
async fn a_hidden_name_leaves_yesterdays_post_until_todays_has_come() {
    let parlor = Parlor::start().await;
    let [ada, rude] = parlor.players(["Ada", "Rude"]);
    let post = post_dailies(&parlor, &ada).await;
    answer_question(&rude, &post, true).await;
    redrawn(&parlor, &post).await.has("Rude");
    parlor.pass(HOUR * 18).await;
    parlor.outbox_done().await;
    moderate(&ada, &rude, "🙈").await;
    redrawn(&parlor, &post).await.lacks("Rude");
}

#[tokio::test]
async fn the_fullest_post_has_at_most_60_words() {
    let parlor = Parlor::start().await;
    let names = [
        "A b c d e f g h",
        "I j k l m n o p",
        "Ana de la Cruz",
        "Jo van der Berg",
        "Al",
        "Bo",
        "Cy",
    ];
    let players = parlor.players(names);
    let mut post = post_dailies(&parlor, &players[0]).await;
    players[0].as_admin().command("schedule", &[("day", "Thursday"), ("time", "20:00")]).await;
    let mut kinds = std::collections::BTreeSet::new();
    for (days, date) in [(0, "2026-12-25"), (3, "2026-12-28"), (7, "2027-01-04"), (7, "2027-01-11")]
    {
        post = if days == 0 { post } else { next_post(&parlor, days, date).await };
        for player in players[2..].iter().chain(&players[..2]) {
            answer_question(player, &post, true).await;
            parlor.pass(MOMENT).await;
        }
        let text = redrawn(&parlor, &post).await.has("📅").text();
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        assert!(words.count() <= 60, "{text}");
        kinds.insert(
            text.lines().find(|line| line.starts_with('❓')).unwrap().replace(['🔴', '🟡'], ""),
        );
    }
    assert_eq!(kinds.len(), 3);
}
