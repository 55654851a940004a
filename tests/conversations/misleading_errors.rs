//! Answers from Discord that do not mean what they seem to.

use crate::support::plays::Duel;
use crate::support::*;

async fn ask_for_daily_posts(admin: &Player) -> Message {
    admin.as_admin().command("setup", &[("channel", &CHANNEL_ID.to_string())]).await.private()
}

fn daily_posts(parlor: &Parlor) -> usize {
    parlor.sandbox.with(|world| {
        let public = world.messages.values().filter(|each| each.private_to.is_none());
        public.filter(|each| each.text().contains("Daily puzzles")).count()
    })
}

#[tokio::test]
async fn a_challenge_that_was_shown_plays_though_its_answer_was_called_unknown() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    parlor.inject("callback", 1, Effect::FailAfterwards(404, 10062));
    let challenge = ada.challenge(&ben, &[]).await.public();
    parlor.bot().logged("(code 10062)").await;
    ben.press(&challenge, "✅").await.redrawn().has("to move");
}

#[tokio::test]
async fn a_ban_on_follow_ups_holds_up_no_first_answer() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    parlor.inject("/webhooks/", u32::MAX, Effect::Block(429, HOUR));
    ada.answer(ada.send_command("tunesleuth", &[("mode", "Melody")], &[])).await;
    parlor.bot().logged("no follow-ups are sent for 3600 s").await;
    Duel::start(&ada, &ben, &[]).await.play("1212121").await.has("🏆");
    assert_eq!(parlor.requests("/webhooks/").len(), 1);
}

#[tokio::test]
async fn a_429_that_names_no_pause_is_a_ban_and_is_not_tried_again() {
    let parlor = Parlor::start().await;
    parlor.inject("POST /channels/", u32::MAX, Effect::Ban);
    ask_for_daily_posts(&parlor.player("Ada")).await;
    assert!(parlor.bot().logged("banned this host's address").await.contains("for 60 s"));
    eventually("the post to be put off", async || {
        parlor
            .database
            .count(&format!("outbox WHERE task_key LIKE 'daily%' AND due_at > {}", parlor.now()))
            .await
            == 1
    })
    .await;
    assert_eq!(parlor.requests("POST /channels/").len(), 1);
}

#[tokio::test]
async fn trouble_that_outlasts_the_nonce_leaves_one_daily_post_whether_or_not_the_first_arrived() {
    for trouble in [Effect::FailAfterwards(504, 0), Effect::Fail(504, 0)] {
        let parlor = Parlor::start_paused().await;
        let ada = parlor.player("Ada");
        ada.command("stats", &[]).await.public();
        parlor.inject("POST /channels/", u32::MAX, trouble);
        ask_for_daily_posts(&ada).await;
        parlor.bot().logged("failed, so the next try").await;
        parlor.sandbox.with(|world| world.faults.clear());
        eventually("the post to be noted", async || {
            parlor.pass(MINUTE * 10).await;
            parlor.database.count("setups WHERE post IS NOT NULL").await == 1
        })
        .await;
        assert_eq!(daily_posts(&parlor), 1);
    }
}

#[tokio::test]
async fn todays_post_comes_once_the_permission_is_granted() {
    let parlor = Parlor::start().await;
    let (ada, usual) = (parlor.player("Ada"), parlor.channel(|channel| channel.permissions));
    parlor.channel(|channel| channel.permissions = 0);
    ask_for_daily_posts(&ada).await.has("**View Channel**, **Send Messages**, **Embed Links**");
    eventually("the refusal", async || {
        let tomorrows =
            format!("outbox WHERE task_key LIKE 'daily%' AND due_at > {}", parlor.now());
        parlor.database.count(&tomorrows).await == 1
    })
    .await;
    parlor.channel(|channel| channel.permissions = usual);
    ada.as_admin().command("setup", &[]).await.private().lacks("⚠️");
    parlor.posted("Daily puzzles · 2026-12-25").await;
}

#[tokio::test]
async fn an_announcement_that_must_wait_holds_up_no_other_message() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    ask_for_daily_posts(&ada).await;
    let post = parlor.posted("Daily puzzles").await;
    let edits = format!("PATCH /messages/{}", post.id);
    parlor.inject(&edits, u32::MAX, Effect::AnnouncementLimit(MINUTE * 19));
    plays::solve_daily(&ada).await;
    eventually("the edit", async || parlor.requests(&edits).iter().any(|each| each.status == 429))
        .await;

    let board = Duel::under_way(&ada, &ben).await.board;
    parlor.expire_tokens();
    parlor.pass(MINUTE * 5).await;
    parlor.shows(&board, "ran out of time").await;
    assert_eq!(parlor.requests(&edits).len(), 1);
}

#[tokio::test]
async fn a_refused_voice_message_names_its_permission() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.channel(|channel| channel.permissions &= !(1 << 46));
    let board = ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
    ada.press(&ada.press(&board, "🔊").await.private(), "📱")
        .await
        .says_privately("**Send Voice Messages**");
}
