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
        let parlor = Parlor::start().await;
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
    one_message_waits_alone(20028).await;
}

#[tokio::test]
async fn an_old_message_that_must_wait_holds_up_no_other() {
    one_message_waits_alone(30046).await;
}

async fn one_message_waits_alone(code: u32) {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    ask_for_daily_posts(&ada).await;
    let post = parlor.posted("Daily puzzles").await;
    let edits = format!("PATCH /messages/{}", post.id);
    parlor.inject(&edits, u32::MAX, Effect::MessageLimit(code, MINUTE * 19));
    plays::solve_daily(&ada).await;
    parlor.pass(SECOND * 3).await;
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

#[tokio::test]
async fn a_board_that_cannot_be_read_back_waits_for_a_press() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    parlor.inject("POST /callback", 1, Effect::NoContent);
    parlor.inject("GET @original", 1, Effect::Fail(404, 10008));
    let board = ada.command("simon", &[]).await.public();
    parlor.bot().logged("would not say where it is").await;
    ada.press(&board, "▶️").await.redrawn().has("💡");
    assert!(parlor.requests("POST /webhooks").is_empty());
}

#[tokio::test]
async fn a_missing_locale_means_english_and_the_log_names_any_other_missing_field() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let ada = parlor.player("Ada").speaking("de");
    parlor.sandbox.with(|world| world.omitted_field = Some("locale"));
    ada.command("simon", &[]).await.public().has("press ▶️ to start");
    parlor.sandbox.with(|world| world.omitted_field = Some("username"));
    ada.send_command("simon", &[], &[]);
    parlor.bot().logged("missing field `username`").await;
}

#[tokio::test]
async fn the_reason_for_which_the_gateway_closed_is_logged() {
    let parlor = Parlor::start().await;
    parlor
        .sandbox
        .with(|world| world.gateway.disturb(parlor::sandbox::Disturbance::Close(Some(4000))));
    parlor.bot().logged("code 4000 (\"Closed by the sandbox\")").await;
}

#[tokio::test]
async fn a_ban_on_follow_ups_freezes_no_party_and_leaves_nothing_thinking() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let party = ada.command("party", &[("game", "Connect Four")]).await.public();
    ben.press(&party, "✋").await.redrawn();
    parlor.inject("/webhooks", u32::MAX, Effect::Block(429, HOUR));
    ada.press(&party, "▶️").await.redrawn();
    let (round, [right, _]) = plays::question(&parlor, &party, "Round 1").await;
    ada.press(&round, &right).await;
    parlor.pass(SECOND * 25).await;
    parlor.shows(&party, "Right answers").await;
    parlor.pass(SECOND * 10).await;
    parlor.shows(&party, "Round 2").await;

    let refused = ada.answer(ada.send_command("tunesleuth", &[("mode", "Melody")], &[])).await;
    refused.says_privately("isn't taking files");
    let dare = ada.command("dare", &[]).await.public();
    ben.press(&dare, "▶️").await.says_privately("Simon");
    assert_eq!(parlor.requests("/webhooks").len(), 1);
}

#[tokio::test]
async fn a_press_that_is_made_while_the_host_sleeps_is_ignored() {
    let mut parlor = Parlor::start().await;
    parlor.may_drop_answers = true;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada, &ben).await;
    // A sleep moves the host's time of day, and not its steady clock. The press is from the middle of it.
    parlor.bot().tell("jump 600000").await;
    parlor.sandbox.with(|world| world.clock_ahead_millis += 300_000);
    duel.red.click(&duel.board, "7");
    parlor.sandbox.with(|world| world.clock_ahead_millis += 300_000);
    duel.board = duel.red.answer(duel.red.click(&duel.board, "4")).await.redrawn();
    assert_eq!(duel.board.grid()[5][6], '⚪');
    assert_eq!(duel.board.discs(), 3);
}
